from pathlib import Path

import pytest

from plainword.cli.main import main

SOURCE = """# Methotrexate

Take 10 mg of methotrexate once a week. Take it with food. Do not take trimethoprim with it.
You may get a nosebleed. Keep the tablets in their box.
"""
LEAFLET = """<!-- plainword: reference source.md -->
# Methotrexate

You may get a nosebleed (epistaxis). Take 100 mg of methotrexate once a week.
Take it with food. Do not take trimethoprim with it.
"""


@pytest.fixture
def leaflet(project):
    """Its dose is not its source's."""
    project("source.md", SOURCE)
    return project("leaflet.md", LEAFLET)


@pytest.fixture
def opened(browser):
    """Opens a file in a browser of its own. The file may load nothing and log nothing."""
    noise = []

    def open_(name, **options):
        tab, address = browser.new_page(**options), Path(name).absolute().as_uri()
        tab.on("request", lambda request: request.url == address or noise.append(request.url))
        tab.on("console", lambda message: noise.append(message.text))
        tab.on("pageerror", lambda error: noise.append(error.message))
        tab.goto(address)
        return tab

    yield open_
    assert noise == []


@pytest.fixture
def report_of(opened):
    def report(*arguments, **options):
        assert main(["report", *arguments, "--output", "report.html"]) == 0
        return opened("report.html", **options)

    return report
