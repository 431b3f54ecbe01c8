import json
import re
from zipfile import ZipFile

from tests.editors.story import ROOT


def test_it_states_the_licence_of_all_that_it_bundles(extension):
    with ZipFile(extension) as packed:
        manifest, licence, notices, code = (
            packed.read(f"extension/{name}").decode()
            for name in ("package.json", "LICENSE.txt", "dist/NOTICES.md", "dist/extension.js")
        )
    models = re.findall(r"^\| `(\w+\.\w+)` \|.*\| (.*) \|$", notices, re.MULTILINE)
    shipped = {file.name for file in (ROOT / "models/plainword_models").glob("*.msgpack")}
    assert shipped <= dict(models).keys()
    stated = json.loads(manifest)["license"].split(" AND ")
    for name in dict(models).values():
        assert name.replace(" ", "-") in stated
        assert name in licence
    assert "Princeton University" in notices
    packages = set(re.findall(r"^// .*node_modules/([\w.-]+)/", code, re.MULTILINE))
    assert "vscode-languageclient" in packages
    assert packages <= set(re.findall(r"^## (\S+) \d.*\n\n    \S", notices, re.MULTILINE))
