"""The hub's client is replaced, so that nothing here opens a connection."""

import hashlib

import pytest

import plainword
from plainword.deep import download, files

CONTENT = b"weights"
FILE = files.ModelFile("maker/model", "0" * 40, "w.bin", hashlib.sha256(CONTENT).hexdigest())


@pytest.fixture
def hub(monkeypatch):
    """What it will serve, in order."""
    huggingface_hub, answers = pytest.importorskip("huggingface_hub"), []

    def fetch(_repository, name, *, local_dir, **_):
        if isinstance(answer := answers.pop(0), Exception):
            raise answer
        local_dir.mkdir(parents=True, exist_ok=True)
        (local_dir / name).write_bytes(answer)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", fetch)
    for module in (download, files):
        monkeypatch.setattr(module, "FILES", (FILE,))
    return answers


def test_a_file_is_fetched_once_and_again_if_it_is_damaged(hub, tmp_path):
    hub += [CONTENT, CONTENT]
    told = []
    download.download(tmp_path, told.append)
    download.download(tmp_path, told.append)
    FILE.path_in(tmp_path).write_bytes(CONTENT[:3])
    with pytest.raises(plainword.PlainwordError, match=r"w\.bin is damaged; run: plainword down"):
        files.require_whole(tmp_path)
    download.download(tmp_path, told.append)
    assert [message.split()[-1] for message in told] == [str(FILE.path_in(tmp_path)), "again"]
    assert FILE.is_whole(tmp_path)


@pytest.mark.parametrize(
    ("answer", "cause"), [(b"other", "wrong checksum"), (OSError("no route"), "no route; try")]
)
def test_a_failed_download_names_its_cause(hub, tmp_path, answer, cause):
    hub.append(answer)
    with pytest.raises(plainword.PlainwordError, match=cause):
        download.download(tmp_path, lambda _: None)


@pytest.mark.usefixtures("hub")
def test_without_the_models_or_the_extra_the_message_gives_the_command(tmp_path, monkeypatch):
    settings = plainword.Settings(deep=True, deep_models=tmp_path)
    with pytest.raises(plainword.PlainwordError, match="run: plainword download"):
        plainword.compare("Rest.", "Rest.", settings=settings)
    monkeypatch.setattr(files, "find_spec", lambda _name: None)
    with pytest.raises(plainword.PlainwordError, match=r'pip install "plainword\[deep\]"'):
        plainword.compare("Rest.", "Rest.", settings=settings)
