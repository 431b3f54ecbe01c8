import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.web.driving import served
from scripts.web.folder import build
from tests.programs import program
from tests.web.host import Host

expect.set_options(timeout=40_000)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    program("node")
    build(folder := tmp_path_factory.mktemp("built"))
    return folder


@pytest.fixture
def host(built, tmp_path):
    """A server that sets no headers of its own, with the page some folders down."""
    own = Host(tmp_path / "site")
    shutil.copytree(built, own.folder, copy_function=lambda old, new: Path(new).hardlink_to(old))
    with served(own.root, own.handler()) as own.origin:
        yield own


@pytest.fixture
def visit(browser, host):
    """Opens the page in another tab of one browser. No script of it may fail."""
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    context.set_default_timeout(40_000)
    failures = []

    def visit_():
        tab = context.new_page()
        tab.on("pageerror", lambda error: failures.append(error.message))
        tab.on("dialog", lambda leaving: leaving.accept())
        tab.goto(host.address)
        tab.locator("#draft").wait_for()
        return tab

    yield visit_
    assert failures == []


@pytest.fixture
def tab(visit):
    return visit()
