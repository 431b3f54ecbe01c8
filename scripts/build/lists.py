"""Compile the lists that the code reads on import. It needs no data, and none of that code."""

from typing import Any

from plainword.storage import envelope
from scripts import ROOT

LISTS = ROOT / "models/lists"
BUILT_LISTS = ROOT / "models/plainword_models/lists.msgpack"
PLAIN_TABLES = ("details", "numbers", "phrases", "shorthand", "signs", "units")


def listed(name: str) -> list[list[str]]:
    """The rows of a list, less its header."""
    lines = (LISTS / f"{name}.tsv").read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines[1:]]


def compile_lists() -> bytes:
    """The content of `lists.msgpack`. Meanings and examples are left out."""
    tables: dict[str, Any] = {name: listed(name) for name in PLAIN_TABLES}
    classes = listed("classes") + listed("style-classes")
    tables["classes"] = {name: words.split("|") for name, _, words in classes}
    tables["cues"] = {}
    for category, cue, value, _ in listed("cues"):
        tables["cues"].setdefault(category, {})[cue] = value
    return envelope.pack("lists", 1, tables)


if __name__ == "__main__":
    BUILT_LISTS.write_bytes(compile_lists())
