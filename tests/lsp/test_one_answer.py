import dataclasses
import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import plainword
from tests.fragments import documents, insertions

LEAFLET = (Path(__file__).parents[2] / "examples" / "leaflet.md").read_text("utf-8")


def shown(diagnostics):
    return [(d["range"], d["code"], d["message"], d["severity"] != 4) for d in diagnostics]


def expected(client, text, findings):
    return [
        (client.range(text, f.start.offset, f.end.offset), f.code, f.message, f.first_use)
        for f in findings
    ]


def test_the_command_line_the_library_and_the_server_agree(client, project):
    text = (LEAFLET + "\n💊 Tell us about syncope.\n").replace("\n", "\r\n")
    page = project("page.md", text)
    project("plainword.toml", 'allow = ["erythema"]')
    project(".plainword-dictionary.txt", "dyspnoea")
    findings = plainword.check_file("page.md")
    assert [f.term for f in findings] == ["prior to", "analgesic", "analgesic", "edema", "syncope"]

    command = [sys.executable, "-m", "plainword", "check", "--output-format", "json"]
    printed = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    assert printed == json.loads(json.dumps([dataclasses.asdict(f) for f in findings]))

    diagnostics = client.initialize().open(text, uri=page.as_uri())
    assert shown(diagnostics) == expected(client, text, findings)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_after_any_edits_the_findings_are_those_of_a_fresh_check(client, encoding):
    client.initialize(general={"positionEncodings": [encoding]})
    edits = st.tuples(st.floats(0, 1), st.integers(0, 12), insertions)
    bursts = st.lists(st.lists(edits, min_size=1, max_size=3), max_size=5)

    @settings(max_examples=40)
    @given(documents, st.sampled_from(["markdown", "mdx", "plaintext"]), bursts)
    def edit_and_compare(text, language, bursts):
        text = "Take an analgesic.\n\n" + text + "\n\n💊 Your dyspnoea."
        client.open(text, language)
        for burst in bursts:
            changes = []
            for place, length, new in burst:
                start = int(place * len(text))
                # No position stands between CR and LF.
                start, end = (
                    offset - (offset > 0 and text[offset - 1 : offset + 1] == "\r\n")
                    for offset in (start, min(start + length, len(text)))
                )
                changes.append({"range": client.range(text, start, end), "text": new})
                text = text[:start] + new + text[end:]
            diagnostics = client.diagnostics(client.change(*changes))
            assert shown(diagnostics) == expected(client, text, plainword.check(text, language))

    edit_and_compare()
