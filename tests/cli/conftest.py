import io
import sys

import pytest

from plainword.cli.main import main


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    """Runs the command line in the project; gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return main(arguments), *capsys.readouterr()

    return run
