import io
import sys

import pytest

from plainword.cli.main import main


@pytest.fixture
def run(project, capsys, monkeypatch):
    """Runs the command line in the project; gives its status, output and errors."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return main(arguments), *capsys.readouterr()

    return run
