"""axe-core, on the report and on the browser page."""

from pathlib import Path

from tests.programs import missing

AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"


def load_axe(tab):
    if not AXE.exists():
        missing("`npm --prefix tests ci`")
    tab.evaluate(AXE.read_text("utf-8"))


def assert_accessible(tab, width):
    violations = tab.evaluate("axe.run().then((result) => result.violations)")
    assert [(found["id"], found["nodes"][0]["html"]) for found in violations] == []
    assert tab.evaluate("document.documentElement.scrollWidth") <= width
