"""Each set of labelled cases, and how a case of it is tried. README.md describes the files."""

import json
import re
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import plainword
from plainword.checking.readability import readability_of
from plainword.formats.decoding import decode
from plainword.project.models import checker_for
from plainword.project.reading import format_of
from tests.deep.models import deep_settings
from tests.marks import applied, target

CASES = Path(__file__).with_name("cases")


class Outcome(NamedTuple):
    """What one case gave. `found` is None if the case only asks for silence."""

    case: str
    found: bool | None
    false_alarms: int = 0

    @property
    def is_right(self):
        return self.found is not False and not self.false_alarms


def rows(path):
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()[1:]]


def expanded(text):
    """A long text is written short: `{3 times: Rest.}` is that sentence three times."""
    return re.sub(r"{(\d+) times: (.*?)}", lambda m: f"{m[2]} " * int(m[1]), text).replace(
        "\\n", "\n"
    )


def touching(case, **settings):
    """The text of a case, and its findings on the part in square brackets."""
    text, start, end = target(case.replace("\\n", "\n"))
    findings = plainword.check(text, settings=plainword.Settings(**settings))
    return text, start, end, [f for f in findings if f.start.offset < end and start < f.end.offset]


def detection(kind, expected, case, **settings):
    _, start, end, findings = touching(case, **settings)
    if expected == "mark":
        return Outcome(case, any(f.start.offset <= start and end <= f.end.offset for f in findings))
    if kind == "inside-a-name":
        findings = [f for f in findings if (f.start.offset, f.end.offset) == (start, end)]
    return Outcome(case, None, len(findings))


def rule(code, expected, case):
    """A mark need only touch the brackets, since labellers differ on where a fault ends."""
    *_, findings = touching(case, select=[code])
    return (
        Outcome(case, bool(findings)) if expected == "mark" else Outcome(case, None, len(findings))
    )


def suggestion(kind, case, right, harmful):
    text, start, end, findings = touching(case)
    right, harmful = right.split(";"), harmful.split(";")
    offered = [fix for finding in findings for fix in finding.suggestions]
    swaps = [f for f in (*offered, *plainword.suggest(text, start, end)) if f.kind == "replace"]
    if kind == "no-swap":
        return Outcome(case, None, len(swaps))
    harms = sum(fix.text.lower() in harmful for fix in swaps)
    if kind == "grammar":
        first = [applied(text, fix) for fix in offered[:1] if fix.kind == "replace"]
        return Outcome(case, any(fixed in right for fixed in first), harms)
    meaning = " ".join(finding.explanation or "" for finding in findings).lower()
    everything = " ".join([meaning, *(fix.text.lower() for fix in offered)])
    harms += sum(phrase in meaning for phrase in harmful if " " in phrase)
    return Outcome(case, any(words in everything for words in right), harms)


def bad_fix(_kind, case, bad, _right):
    *_, findings = touching(case)
    return Outcome(case, None, sum(fix.text == bad for f in findings for fix in f.suggestions))


def sense(expected, case, words):
    """The fixes are for `one` sense or `several`, and one holds the words; or there is `none`."""
    *_, findings = touching(case)
    fixes = [fix for finding in findings for fix in finding.suggestions]
    if expected == "none":
        return Outcome(case, None, len(fixes))
    is_open = any(fix.sense for fix in fixes)
    is_there = any(words in fix.text for fix in fixes)
    return Outcome(case, is_there and is_open == (expected == "several"))


def page(case):
    """The page goes through bytes, as a file does."""
    name, source = case["filename"], case["input"]
    try:
        text, language = decode(source.encode(), name), format_of(Path(name))
    except plainword.PlainwordError:
        return Outcome(source, False)
    findings = plainword.check(text, language)
    counts = readability_of(checker_for(plainword.Settings()).survey(text, language)[0]).counts
    marked = [finding.text for finding in findings]
    wanted = [
        *(term in marked for term in case.get("marked", ())),
        *(code in {finding.code for finding in findings} for code in case.get("codes", ())),
        *(getattr(counts, key) == case[key] for key in ("sentences", "syllables") if key in case),
    ]
    alarms = sum(word in mark for word in case.get("not_marked", ()) for mark in marked)
    return Outcome(source, all(wanted) if wanted else None, alarms)


def comparison(expected, serious, reference, rewrite):
    """`none` allows no serious difference and no omission."""
    case = f"{reference} => {rewrite}"
    texts = map(expanded, (rewrite, reference))
    found = plainword.compare(*texts).differences
    if expected == "none":
        return Outcome(case, None, sum(d.serious or d.kind == "omission" for d in found))
    has_kind = any(d.kind == expected and d.serious == (serious == "yes") for d in found)
    return Outcome(case, has_kind, sum(d.serious for d in found) if serious == "no" else 0)


def serious_messages(rewrite, reference):
    return [d.message for d in plainword.compare(rewrite, reference).differences if d.serious]


def difference(case):
    name = f"{case['reference']} => {case['rewrite']}"
    found = serious_messages(case["rewrite"], case["reference"])
    return Outcome(name, bool(found)) if case["serious"] else Outcome(name, None, len(found))


def line(expected, reference, rewrite, settings=None):
    """`expected` is the gravest status among the lines. `faithful` allows any but `differs`."""
    texts = map(expanded, (rewrite, reference))
    comparison = plainword.compare(*texts, settings=settings)
    statuses = {line.status for line in comparison.lines}
    status = next(status for status in ("differs", "check", "linked") if status in statuses)
    is_right = expected == (comparison.band if comparison.band == "not compared" else status)
    case = f"{reference} => {rewrite}"
    if expected == "faithful":
        return Outcome(case, None, int(status == "differs"))
    return (
        Outcome(case, None, int(not is_right)) if expected == "linked" else Outcome(case, is_right)
    )


def second_reading(*row):
    return line(*row, deep_settings())


def leaflets(folder):
    errors = rows(folder / "errors.tsv")
    for name in dict.fromkeys(row[0] for row in errors):
        texts = [
            (folder / f"{name}.{side}.md").read_text("utf-8") for side in ("leaflet", "source")
        ]
        faithful = cache(partial(serious_messages, *texts))
        yield name, partial(faithful_leaflet, name, faithful)
        for _, _, old, new in (row for row in errors if row[0] == name):
            case = f"{name}: {old} => {new}"
            yield case, partial(leaflet_error, case, faithful, *texts, (old, new))


def faithful_leaflet(name, faithful):
    return Outcome(name, None, len(faithful()))


def leaflet_error(case, faithful, leaflet, source, change):
    """It is found if it brings a serious difference that the faithful leaflet lacks."""
    assert change[0] in leaflet
    found = serious_messages(leaflet.replace(*change), source)
    return Outcome(case, not set(found) <= set(faithful()))


def each_row(try_case, path):
    return ((" | ".join(row), partial(try_case, *row)) for row in rows(path))


def each_object(try_case, path):
    cases = json.loads(path.read_text("utf-8"))
    return ((repr(c.get("input") or c["rewrite"]), partial(try_case, c)) for c in cases)


_SCORERS = {
    "bad-fixes": partial(each_row, bad_fix),
    "comparisons": partial(each_row, comparison),
    "detection": partial(each_row, detection),
    "differences": partial(each_object, difference),
    "leaflets": leaflets,
    "lines": partial(each_row, line),
    "markup": partial(each_object, page),
    "reading": partial(each_object, page),
    "rules": partial(each_row, rule),
    "second-reader": partial(each_row, second_reading),
    "senses": partial(each_row, sense),
    "sentences": partial(each_object, page),
    "suggestions": partial(each_row, suggestion),
}
SETS = sorted(path.name for path in CASES.iterdir())


def trials_of(name):
    """Each case's text, and a function that tries it. A set called `more-X` is tried as `X` is."""
    return _SCORERS[Path(name).stem.removeprefix("more-").removeprefix("blind-")](CASES / name)


def outcomes_of(name):
    return [trial() for _, trial in trials_of(name)]
