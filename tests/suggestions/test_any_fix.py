"""What holds for every fix, over the whole lexicon."""

from collections import Counter
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import plainword
from plainword.formats.parsing import parse
from plainword.training.lexicon_source import read_rows
from tests.marks import applied

TERMS = [
    " ".join((row.term, "and", *row.cues[-1:])) if row.cues else row.term
    for path in sorted((Path(__file__).parents[2] / "models/lexicon").glob("*.tsv"))
    for row in read_rows(path.read_text("utf-8"), path.name)
    if row.mode != "leave"
]
SENTENCES = [
    "You may have {}.", "Ask about your {} today.", "Is it a {} problem?", "We will {} it.",
    "{} is common.", "Two {}s were seen.", "Use it {}, then rest.",
]  # fmt: skip
BLOCKS = ["{}", "# {}", "- {}", "> {}", "| a | b |\n| - | - |\n| {} | c |", "<p>{}</p>"]
MARKUP = ["{}", "{}", "**{}**", "[{}](/a)", "“{}”"]

blocks = st.builds(
    lambda block, sentence, markup, term: block.format(sentence.format(markup.format(term))),
    *map(st.sampled_from, (BLOCKS, SENTENCES, MARKUP, TERMS)),
)
documents = st.lists(blocks, min_size=1, max_size=3).map("\n\n".join)


def terms(findings):
    return Counter((finding.code, finding.term) for finding in findings)


def markup(source):
    return [block.role for block in parse(source, "markdown").blocks], [
        sign for sign in source if sign in "*[]|<>#\n“”"
    ]


@settings(max_examples=500)
@given(documents)
def test_a_fix_removes_its_finding_and_does_nothing_else(source):
    findings = plainword.check(source)
    for finding in findings:
        for fix in finding.suggestions:
            result = applied(source, fix)
            before, after = terms(findings), terms(plainword.check(result))
            own = finding.code, finding.term
            assert after[own] < (before[own] if fix.kind == "replace" else 1), result
            assert not after - before, result

            start, end = fix.edits[0].start.offset, fix.edits[-1].end.offset
            assert result.startswith(source[:start])
            assert result.endswith(source[end:])
            assert "\n" not in source[start:end]
            assert markup(result) == markup(source)
