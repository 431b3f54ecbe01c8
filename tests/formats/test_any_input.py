from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

import plainword
from tests.fragments import documents
from tests.marks import applied

languages = st.sampled_from(["markdown", "mdx", "plaintext"])


@settings(max_examples=400)
@given(documents, languages)
def test_findings_are_exact_ordered_and_fixable(source, language):
    findings = plainword.check(source, language)
    assert all(a.start.offset <= b.start.offset for a, b in pairwise(findings))
    for finding in findings:
        assert finding.text == source[finding.start.offset : finding.end.offset] != ""
        for suggestion in finding.suggestions:
            assert all(a.end.offset <= b.start.offset for a, b in pairwise(suggestion.edits))
            assert suggestion.text.split()[-1] in applied(source, suggestion)


@settings(max_examples=200)
@given(documents, languages, st.sampled_from(["\r\n", "\r"]))
def test_line_ends_change_nothing(source, language, end):
    def places(text):
        return [(f.term, f.start.line, f.start.column) for f in plainword.check(text, language)]

    source = source.replace("\r", "")
    assert places(source.replace("\n", end)) == places(source)
