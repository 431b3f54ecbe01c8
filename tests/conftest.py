import os
import sysconfig
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from tests.programs import CHROMIUM_FLAGS, program

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


# Each variable that tells a program where the user's folders are, and where it points in a test.
USER_FOLDERS = {
    "HOME": "",
    "USERPROFILE": "",
    "XDG_CONFIG_HOME": "config",
    "XDG_CACHE_HOME": "cache",
    "XDG_DATA_HOME": "data",
    "XDG_STATE_HOME": "state",
    "APPDATA": "roaming",
    "LOCALAPPDATA": "config",
    # platformdirs asks Windows itself, unless these are set.
    "WIN_PD_OVERRIDE_APPDATA": "roaming",
    "WIN_PD_OVERRIDE_LOCAL_APPDATA": "config",
}
REGISTRY_SETTINGS = {"PIP_CONFIG_FILE": ".config/pip/pip.conf", "NPM_CONFIG_USERCONFIG": ".npmrc"}


def move_home(home, monkeypatch):
    for name, folder in USER_FOLDERS.items():
        monkeypatch.setenv(name, str(home / folder))


@pytest.fixture(autouse=True, scope="session")
def _shared_home(tmp_path_factory):
    """For fixtures that are made before a test has a home folder of its own."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        # A test that builds must still find the mirror of packages that the user has chosen.
        for name, file in REGISTRY_SETTINGS.items():
            if name not in os.environ and (Path.home() / file).is_file():
                monkeypatch.setenv(name, str(Path.home() / file))
        move_home(tmp_path_factory.mktemp("home"), monkeypatch)
        yield


@pytest.fixture(autouse=True)
def user_folder(tmp_path_factory, monkeypatch):
    """Keep the folders and terminal of whoever runs the tests out of them."""
    home = tmp_path_factory.mktemp("home")
    move_home(home, monkeypatch)
    for name in ("FORCE_COLOR", "NO_COLOR", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)
    folder = home / "config" / "plainword"
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Writes files into an empty working folder."""
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def installed(monkeypatch):
    """Puts `plainword` on PATH."""
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)


@pytest.fixture
def browser():
    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
