import subprocess

import pytest

from tests.editors.story import ROOT
from tests.programs import missing, program


@pytest.fixture(scope="session")
def extension_source():
    source = ROOT / "vscode-extension"
    if not (source / "node_modules").exists():
        missing("`npm ci` to be run in vscode-extension")
    return source


@pytest.fixture(scope="session")
def extension(extension_source, tmp_path_factory):
    packed = tmp_path_factory.mktemp("packed") / "plainword.vsix"
    subprocess.run([program("node"), "pack.mjs", packed], cwd=extension_source, check=True)
    return packed
