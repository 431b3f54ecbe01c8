"""JUnit XML: a suite for each page, and a failed case for each term."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from plainword.checking.marks import Mark
from plainword.cli.formats.ci import repository_path
from plainword.cli.formats.parts import CheckedPage, Failure
from plainword.cli.terminal import printable

_NOT_IN_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")
# GitLab and Jenkins take this in a case's output for a file to attach.
_ATTACHMENT = "[[ATTACHMENT|"


class _Suite(NamedTuple):
    xml: str
    tests: int
    failures: int
    errors: int


def render(page: CheckedPage) -> _Suite:
    """A page with no finding is one case that passes."""
    name = repository_path(page.path)
    by_term: dict[tuple[str, str], list[Mark]] = {}
    for finding in page.findings:
        by_term.setdefault((finding.code, finding.term), []).append(finding)
    cases = []
    for (code, term), uses in by_term.items():
        case = _case(name, f"{code}: {term}")
        case.set("line", str(uses[0].start.line))
        # JUnit has no warning, so one is a case that passes, with its message as output.
        if page.only_warns(uses[0]):
            said = SubElement(case, "system-out")
        else:
            said = SubElement(case, "failure", type=code, message=_text(uses[0].message))
        said.text = "\n".join(
            _text(f"{name}:{use.start.line}:{use.start.column}: {use.message}") for use in uses
        )
        cases.append(case)
    failures = sum(not page.only_warns(uses[0]) for uses in by_term.values())
    return _suite(name, cases or [_case(name, "nothing to report")], failures=failures)


def restore(stored: list[Any]) -> _Suite:
    """From its form as JSON."""
    return _Suite(*stored)


def write(parts: Iterable[_Suite | Failure]) -> None:
    """The totals come first, so the suites are held until the end."""
    suites = [_unread(part) if isinstance(part, Failure) else part for part in parts]
    totals = (f'{key}="{sum(getattr(s, key) for s in suites)}"' for key in _Suite._fields[1:])
    print('<?xml version="1.0" encoding="UTF-8"?>')
    print(f'<testsuites name="plainword" {" ".join(totals)}>')
    print(*(f"  {suite.xml}" for suite in suites), "</testsuites>", sep="\n")


def _unread(failure: Failure) -> _Suite:
    name = repository_path(failure.path) if failure.path else failure.message
    case = _case(name, "could not be read")
    SubElement(case, "error", message=_text(failure.message)).text = _text(failure.message)
    return _suite(name, [case], errors=1)


def _case(page: str, name: str) -> Element:
    return Element("testcase", classname=_text(page), name=_text(name), file=_text(page))


def _suite(name: str, cases: list[Element], failures: int = 0, errors: int = 0) -> _Suite:
    counts = {"tests": len(cases), "failures": failures, "errors": errors}
    suite = Element("testsuite", {"name": _text(name)} | {k: str(n) for k, n in counts.items()})
    suite.extend(cases)
    indent(suite, level=1)
    # In ASCII, so that no terminal's encoding can damage it.
    return _Suite(tostring(suite, "us-ascii").decode(), **counts)


def _text(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", printable(text)).replace(_ATTACHMENT, "[[ATTACHMENT |")
