"""Tests go from text in to text out."""

import plainword
from plainword.formats.parsing import parse
from plainword.language.words import Words
from plainword.project.models import shipped_vocabulary


def prose(source, language="markdown"):
    """The words taken as prose, with a bar between blocks."""
    blocks = (
        " ".join(Words(block.text, shipped_vocabulary()).written)
        for block in parse(source, language).blocks
    )
    return " | ".join(filter(None, blocks))


def marked(source, language="markdown", **settings):
    """The source text of each finding."""
    findings = plainword.check(source, language, settings=plainword.Settings(**settings))
    assert [f.text for f in findings] == [source[f.start.offset : f.end.offset] for f in findings]
    return [finding.text for finding in findings]


def applied(source, suggestion):
    for edit in reversed(suggestion.edits):
        source = source[: edit.start.offset] + edit.text + source[edit.end.offset :]
    return source


def fixed(source, language="markdown", kind="replace", **settings):
    """The source after its first finding's first fix of that kind, or None if there is none."""
    finding = plainword.check(source, language, settings=plainword.Settings(**settings))[0]
    return next((applied(source, s) for s in finding.suggestions if s.kind == kind), None)


def target(case):
    """A case's text without its square brackets, and the span that they marked."""
    start, end = case.index("["), case.index("]") - 1
    return case.replace("[", "", 1).replace("]", "", 1), start, end


def codes_on(case, language="markdown", **settings):
    """The codes of the findings that touch the part in brackets. Each must cover all of it."""
    text, start, end = target(case)
    findings = plainword.check(text, language, settings=plainword.Settings(**settings))
    touching = [f for f in findings if f.start.offset < end and start < f.end.offset]
    assert all(f.start.offset <= start and end <= f.end.offset for f in touching), touching
    return [finding.code for finding in touching]
