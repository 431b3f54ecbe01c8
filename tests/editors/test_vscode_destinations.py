"""Where a click in the comparison leads. "|" is a cursor, and brackets are a selection."""

import pytest

from tests.editors.modules import bundled, evaluate
from tests.lsp.client import URI, Client

TABLETS, HEAT = "Take 250 mg of naproxen with food.", "Keep the box away from heat."
CLINIC, DRIVE = "Come back to the clinic in six weeks.", "Do not drive if you feel dizzy."
CASES = [
    (f"{TABLETS} {HEAT} {CLINIC}", f"{TABLETS}| {CLINIC}"),
    (f"{HEAT} {TABLETS} {CLINIC}", f"|{TABLETS} {CLINIC}"),
    (f"{TABLETS} {CLINIC} {HEAT}", f"{TABLETS} {CLINIC}|"),
    (f"{TABLETS}\n\n{HEAT} {CLINIC}", f"{TABLETS}\n\n|{CLINIC}"),
    (f"{HEAT}\n\n{DRIVE} {TABLETS}", f"{HEAT}\n\n|{TABLETS}"),
    ("Do not eat cheese, liver or grapefruit.", "Do not eat cheese or liver.|"),
    ("If you feel sick, take one tablet.", "Take one tablet.|"),
    (TABLETS, "Take [25 mg] of naproxen with food."),
]


@pytest.fixture(scope="module")
def led_to(extension_source, tmp_path_factory):
    file = bundled(extension_source, "destinations", tmp_path_factory.mktemp("bundle"))
    with Client() as client:
        client.initialize()

        def marked(reference, rewrite):
            client.open(rewrite)
            argument = {"uri": URI, "reference": {"text": reference}}
            command = {"command": "plainword.compare", "arguments": [argument]}
            comparison = client.request("workspace/executeCommand", **command)["result"]
            call = """given.differences.length ? module.ofDifference(given, given.differences[0])
                : module.ofLine(given, given.lines.find((line) => !line.rewrite))"""
            found = evaluate(file, call, comparison)
            start, end = (found["place"][edge]["offset"] for edge in ("start", "end"))
            if edge := found.get("edge"):
                at = start if edge == "start" else end
                return f"{rewrite[:at]}|{rewrite[at:]}"
            return f"{rewrite[:start]}[{rewrite[start:end]}]{rewrite[end:]}"

        yield marked


@pytest.mark.parametrize(("reference", "expected"), CASES)
def test_only_words_that_are_wrong_are_selected(led_to, reference, expected):
    assert led_to(reference, expected.translate(str.maketrans("", "", "|[]"))) == expected
