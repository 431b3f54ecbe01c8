import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_wheel_holds_its_models_and_runs_outside_the_checkout(project, tmp_path):
    # `build` makes the wheel from the source archive, so that is tested too.
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    assert (tmp_path / "site/plainword/py.typed").exists()
    assert (tmp_path / "site/plainword_models/index.msgpack").stat().st_size <= 20_000_000

    project("page.md", "Take an analgesic.")
    program = (
        "import plainword, plainword_models\n"
        "print(plainword.__file__, plainword_models.__file__)\n"
        "for model in ('default', 'pomona'):\n"
        "    print(plainword.check_file('page.md', settings=plainword.Settings(model=model)))\n"
        "print(plainword.suggest('a gargantuan task', 2, 12))\n"
        "print(plainword.compare('Take 6 mg.', 'Take 5 mg.', method='opi'))"
    )
    output = subprocess.run(
        [sys.executable, "-c", program],
        env={**os.environ, "PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    assert output.count(str(tmp_path / "site")) == 2
    assert output.count("text='analgesic'") == 2
    assert "text='a painkiller'" in output
    assert "source='thesaurus'" in output
    assert "kind='number'" in output
