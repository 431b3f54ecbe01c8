"""Seeded slips in a rewrite: one number, unit or negation. It uses none of plainword's parsing."""

import re
from collections.abc import Callable
from random import Random

# Not the figure in a name such as COVID-19, nor the (2) of a list.
_NUMBER = re.compile(
    r"(?<![\w.,])(?<![^\W\d]-)(?<![^\W\d]\d-)(?!(?<=\()\d\))\d+(?:,\d{3})*(?:\.\d+)?(?![\w]|[.,]\d)"
)
_OTHER_UNITS = {
    "mg": ("mcg", "g", "mL"), "g": ("mg", "kg"), "kg": ("g", "lb"), "ml": ("mg", "L"),
    "mm": ("cm",), "cm": ("mm",), "minutes": ("hours",), "hours": ("minutes", "days"),
    "days": ("hours", "weeks"), "weeks": ("days", "months"), "months": ("weeks", "years"),
    "years": ("months",),
}  # fmt: skip
_WITH_UNIT = re.compile(rf"\b(\d+(?:\.\d+)?)[ -]?({'|'.join(_OTHER_UNITS)})\b", re.IGNORECASE)
_NEGATION = re.compile(r"\b(?:not|no|never) (?!only\b)|(?<=\bcan)not\b|n['’]t\b", re.IGNORECASE)
_AUXILIARY = re.compile(r"\b(?:is|are|was|were|can|should|may|must|will)(?= (?:a |an |be )?(\w+))")
_ROOT = 5


def number(source: str, rewrite: str, random: Random) -> str | None:
    """A figure that both texts have is doubled, multiplied by ten or raised by half."""
    shared = set(_NUMBER.findall(source))
    found = [m for m in _NUMBER.finditer(rewrite) if m[0] in shared and m[0].strip("0.")]
    if not found:
        return None
    match = random.choice(found)
    value = float(match[0].replace(",", "")) * random.choice((1.5, 2, 10))
    return _with(rewrite, match.span(), f"{value:.10g}")


def unit(source: str, rewrite: str, random: Random) -> str | None:
    """The unit of a figure that both texts have becomes another."""
    shared = set(_NUMBER.findall(source))
    found = [match for match in _WITH_UNIT.finditer(rewrite) if match[1] in shared]
    if not found:
        return None
    match = random.choice(found)
    return _with(rewrite, match.span(2), random.choice(_OTHER_UNITS[match[2].lower()]))


def lost_negation(source: str, rewrite: str, random: Random) -> str | None:
    """Where the two texts have as many negations as each other, one is deleted."""
    found = list(_NEGATION.finditer(rewrite))
    if not found or len(found) != len(_NEGATION.findall(source)):
        return None
    return _with(rewrite, random.choice(found).span(), "")


def added_negation(source: str, rewrite: str, random: Random) -> str | None:
    """In texts with no negation, "not" goes before a word that the source has too."""
    if _NEGATION.search(source) or _NEGATION.search(rewrite):
        return None
    roots = {word[:_ROOT] for word in re.findall(r"\w{4,}", source.lower())}
    # Brackets mostly hold explanations that the source lacks, and "not only" denies nothing.
    outside = re.sub(r"\([^()]*\)", lambda match: "_" * len(match[0]), rewrite)
    found = [m for m in _AUXILIARY.finditer(outside) if m[1].lower()[:_ROOT] in roots - {"only"}]
    return _with(rewrite, (end := random.choice(found).end(), end), " not") if found else None


ALTERATIONS: dict[str, Callable[[str, str, Random], str | None]] = {
    "number": number,
    "unit": unit,
    "lost negation": lost_negation,
    "added negation": added_negation,
}


def _with(text: str, span: tuple[int, int], new: str) -> str:
    return text[: span[0]] + new + text[span[1] :]
