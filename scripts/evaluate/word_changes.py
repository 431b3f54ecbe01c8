"""Accept or reject plainword's tracked changes, with none of plainword's own code."""

import zipfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree as ET

_UNSEEN = ("rPr", "commentReference")


def _name(element: ET.Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: ET.Element, name: str) -> str | None:
    return next((v for key, v in element.attrib.items() if key.endswith(f"}}{name}")), None)


def _shape(element: ET.Element) -> str:
    """Its name and attributes, less the numbers that a copy cannot share."""
    own = sorted((k, v) for k, v in element.attrib.items() if not k.endswith("}id"))
    return f"{_name(element)}{own}"


def stories_of(path: Path) -> list[ET.Element]:
    """Each XML part that can hold text, less the comments."""
    with zipfile.ZipFile(path) as file:
        parts = sorted(name for name in file.namelist() if name.endswith(".xml"))
        roots = [ET.fromstring(file.read(name)) for name in parts]
    return [r for r in roots if _name(r) in ("document", "footnotes", "endnotes", "hdr", "ftr")]


def letters_of(path: Path, *, accepted: bool) -> list[tuple[str, str]]:
    """Each character or other content of a run, with its formatting and all that encloses it."""

    def inside(parent: ET.Element, context: str) -> Iterator[tuple[str, str]]:
        for child in parent:
            name = _name(child)
            if name in ("ins", "del") and _attribute(child, "author") == "plainword":
                yield from inside(child, context) if (name == "ins") == accepted else ()
            elif name in ("t", "delText"):
                yield from ((letter, context) for letter in child.text or "")
            elif name == "r":
                look = (_shape(e) for own in child if _name(own) == "rPr" for e in own.iter())
                yield from inside(child, context + "".join(look))
            elif name not in _UNSEEN and not name.startswith("commentRange"):
                yield from [("\n" * (name == "p"), _shape(child))] * (name != "ins")
                yield from inside(child, context + _shape(child))

    return [letter for story in stories_of(path) for letter in inside(story, "")]


def faults_in(path: Path) -> list[str]:
    """What a schema lets pass, and Word does not."""
    elements = [element for story in stories_of(path) for element in story.iter()]
    ids = {
        name: Counter(_attribute(e, "id") for e in elements if _name(e) == name)
        for name in ("commentRangeStart", "commentRangeEnd", "commentReference", "ins", "del")
    }
    ours = [e for e in elements if _attribute(e, "author") == "plainword"]
    inner = [
        (_name(outer), _name(each)) for outer in ours for each in outer.iter() if each is not outer
    ]
    checks = {
        "a comment's ends do not pair up": ids["commentRangeStart"] != ids["commentRangeEnd"]
        or bool(ids["commentRangeStart"] - ids["commentReference"]),
        "two changes share a number": any(
            (ids["ins"] + ids["del"])[_attribute(change, "id")] > 1 for change in ours
        ),
        "deleted text is not marked as such": ("del", "t") in inner,
        "an insertion is inside another": any(
            _name(each) == "ins" and each in ours
            for e in elements
            if _name(e) == "ins"
            for each in e
        ),
    }
    return [fault for fault, is_there in checks.items() if is_there]
