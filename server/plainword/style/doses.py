"""Ways of writing a dose that have been misread: "5.0 mg" as 50 mg, and "125µg" as 125 mg."""

import re
from collections.abc import Iterator

from plainword.language.words import Words
from plainword.lists import any_of, class_of_words
from plainword.style.fault import StyleFault
from plainword.style.phrasebook import OWN, QUIET, FoundPhrase, fault_of
from plainword.text.addresses import hide_addresses
from plainword.vocabulary.kinds import DRUG

_SURE_UNITS = class_of_words("units-of-a-dose")
_FORMS = class_of_words("dose-forms")
_ALL_UNITS = _SURE_UNITS | class_of_words("units-of-anything")
_UNITS = any_of(_ALL_UNITS)
_SPACE = r"[^\S\u2028]{0,20}+"
_NUMBER = r"\d{1,3}(?:,\d{3})++(?:\.\d++)?|\d++(?:[.·,]\d++)?|\.\d++"
_AMOUNT = re.compile(
    rf"""(?<![\d.,·]) (?:(?P<low>{_NUMBER}) {_SPACE} (?:[-–]|to|or) {_SPACE})?
    (?P<number>{_NUMBER}) (?P<space>{_SPACE}-?) (?P<unit>(?i:{_UNITS}|[µμ]g|i\.u\.)) (?![\w²³])
    (?P<per> {_SPACE} (?:/|per\b) {_SPACE} (?P<volume>[\d.]*+) {_SPACE} (?P<of>[a-zA-Zµμ]++) )?""",
    re.VERBOSE,
)
# Most blocks hold no amount, and this is much quicker to look for.
_HINT = re.compile(rf"\d{_SPACE}-?(?i:[{''.join({unit[0] for unit in _ALL_UNITS})}µμ])")
_MICROGRAM_SIGN = re.compile(r"(?<![^\W\d])[µμ]g\b(?!\s*+(?:/|per))")
_SIGN_BEFORE = re.compile(rf"(?<![-=<>])(?P<sign>[<>]/?=?|[≤≥@]){_SPACE}\Z")
_AT_AFTER = re.compile(r"(?<=\s)@(?=\s*+\d|\s)|(?<=[a-z])@(?=\d)")
_NAME_BEFORE = re.compile(r"[^\W\d_]{4,}+\Z")
_COUNT_BEFORE = re.compile(r"(?<![\w.,/:-])([1-9])\s\Z")
_FORM_AFTER = re.compile(rf"\s++(?:\w++\s++)?{any_of(_FORMS)}\b")
_SIGNS_IN_WORDS = {
    ">": "more than", "<": "less than", "≥": "at least", ">=": "at least", ">/=": "at least",
    "≤": "no more than", "<=": "no more than", "</=": "no more than", "@": "at",
}  # fmt: skip
_OF_A_SAMPLE = class_of_words("per-a-sample")
_MEASURED = class_of_words("measuring-words")
_DOSING = class_of_words("dosing-words") | _FORMS
_LABELS = class_of_words("numbered-things") | {"day", "week", "step", "type", "dose", "month"}
_NEARBY = 40
_GROUP = 3
_MOST_UNGROUPED = 4


def unsafe_doses(words: Words, found: list[FoundPhrase], style: str | None) -> Iterator[StyleFault]:
    """`found` holds the listed shorthand, such as "QOD"."""
    has_doses = False
    for amount in doses_in(words):
        has_doses = True
        yield from _around(amount, words, style)
        yield from _within(amount, style)
    text = words.prose
    for sign in _AT_AFTER.finditer(text) if has_doses and "@" in text else ():
        if _is_about_dosing(words, sign.start()):
            yield _sign_fault("@", sign.start(), sign.end(), text)
    for sign in _MICROGRAM_SIGN.finditer(text) if "µ" in text or "μ" in text else ():
        if not text[max(sign.start() - _NEARBY, 0) : sign.start()].rstrip()[-1:].isdigit():
            yield StyleFault(
                *sign.span(), f'can be misread as "mg". Write "{_micrograms("", style)}".'
            )
    for each in found:
        if each.row.kind not in (OWN, QUIET) and _is_shorthand(each, words):
            fault = fault_of(each, words)
            yield fault._replace(fix=each.row.fix or None) if each.first else fault


def doses_in(words: Words) -> Iterator[re.Match[str]]:
    """Amounts of a medicine: "5 mg" and "10 mg/5 ml", but not "1.0 mg/dL" or "lost 500 ml"."""
    prose, shown = words.prose, ""
    for amount in _AMOUNT.finditer(prose) if _HINT.search(prose) else ():
        shown = shown or hide_addresses(prose)
        is_address = shown[amount.start("unit")] != prose[amount.start("unit")]
        if (not is_address or _is_mistaken_for_an_address(amount)) and _is_a_dose(amount, words):
            yield amount


def _is_mistaken_for_an_address(amount: re.Match[str]) -> bool:
    """ "@5ml" looks like a user's name."""
    text = amount.string
    return text[amount.start() - 1] == "@" and not re.match(
        r"\.\w", text[amount.end() : amount.end() + 2]
    )


def _is_a_dose(amount: re.Match[str], words: Words) -> bool:
    unit, per = amount["unit"].lower(), (amount["of"] or "").lower()
    if per in _OF_A_SAMPLE or (per == "ml" and unit == "ng"):
        return False
    before = amount.string[max(amount.start() - _NEARBY, 0) : amount.start()]
    # "B12 units" and "SN2030U" are names.
    if before[-1:].isalpha() and not _NAME_BEFORE.search(before) and before[-1] != "x":
        return False
    bases = _bases_around(words, amount.start())
    is_measured = not _MEASURED.isdisjoint(bases)
    if per == "ml" and not amount["volume"] and is_measured:
        return False
    is_dosing = _is_about_dosing(words, amount.start())
    # "Measure 10 cc of the syrup" measures a dose, and not a sample.
    if is_measured and not _FORMS.isdisjoint(bases) and _MEASURED & bases == {"measure"}:
        return True
    if unit in _SURE_UNITS or unit[0] in "µμ":
        return is_dosing or not is_measured
    return is_dosing and not (is_measured and _MEASURED & _bases_around(words, amount.start(), 3))


def _bases_around(words: Words, offset: int, reach: int = _NEARBY) -> set[str]:
    index = min(words.index_at(offset), len(words) - 1)
    sentence = words.sentences.around(index)
    near = words.records[max(sentence.start, index - reach) : min(sentence.stop, index + reach + 2)]
    return {"drug name" if word.kind & DRUG else word.base for word in near}


def _is_about_dosing(words: Words, offset: int) -> bool:
    bases = _bases_around(words, offset)
    return "drug name" in bases or not _DOSING.isdisjoint(bases)


def _is_shorthand(found: FoundPhrase, words: Words) -> bool:
    """Some is also a word or a condition, as "AS" and "MS" are, so it needs capitals and a dose."""
    start = words.span(found.first, found.stop)[0]
    if found.row.kind == "always":
        return True
    is_shouted = words.sentences.is_title(found.first)
    is_written_so = found.row.kind != "capitals" or words.written[found.first].isupper()
    return is_written_so and not is_shouted and _is_about_dosing(words, start)


def _around(amount: re.Match[str], words: Words, style: str | None) -> Iterator[StyleFault]:
    text, start = words.prose, amount.start()
    earliest = max(start - _NEARBY, 0)
    if sign := _SIGN_BEFORE.search(text, earliest, start):
        is_spaced = sign.end() > sign.end("sign")
        if sign.start() or not is_spaced or sign["sign"] != ">":
            yield _sign_fault(sign["sign"], *sign.span("sign"), text)
    elif name := _NAME_BEFORE.search(text, earliest, start):
        # Its last letter may have been meant as a figure: "Inderal40" is read as 140.
        is_clear = amount[0][0] != "." and not amount["low"] and _safe_number(amount["number"])
        fix = f"{name[0]} {_as_written(amount, style)}" if is_clear else None
        advice = "runs a name into its dose, so a letter can be read as a figure. Put a space in."
        yield StyleFault(name.start(), amount.end("unit"), advice, fix)
    elif (count := _COUNT_BEFORE.search(text, earliest, start)) and _FORM_AFTER.match(
        text, amount.end()
    ):
        index = words.index_at(count.start())
        if not (index and words.keys[index - 1] in _LABELS) and not amount["number"].startswith(
            "0"
        ):
            advice = 'can be read as one number. Write the count as a word: "two 200mg tablets".'
            yield StyleFault(count.start(), amount.end("unit"), advice)


def _sign_fault(sign: str, start: int, end: int, text: str) -> StyleFault:
    said = _SIGNS_IN_WORDS.get(sign, "less than" if "<" in sign else "more than")
    before = " " * text[max(start - 1, 0) : start].isalnum()
    after = " " * (not text[end : end + 1].isspace())
    opens = not text[max(start - _NEARBY, 0) : start].strip()
    fix = before + (said.capitalize() if opens else said) + after
    return StyleFault(start, end, f'is easily misread in a dose. Write "{said}".', fix)


def _within(amount: re.Match[str], style: str | None) -> Iterator[StyleFault]:
    if amount["low"] and (danger := _danger_of(amount["low"])):
        yield _fault(*amount.span("low"), danger, _safe_number(amount["low"]))
    danger = _danger_of(amount["number"]) or _UNSAFE_UNITS.get(_unit_key(amount), ("",))[0]
    if danger:
        fix = _safe_number(amount["number"]) and _as_written(amount, style)
        yield _fault(amount.start("number"), amount.end("unit"), danger, fix)
    if amount["volume"] and (danger := _danger_of(amount["volume"])):
        yield _fault(*amount.span("volume"), danger, _safe_number(amount["volume"]))


def _fault(start: int, end: int, danger: str, fix: str | None) -> StyleFault:
    remedy = (
        f'Write "{fix}".' if fix else "Check the dose, and write it so that it has one reading."
    )
    return StyleFault(start, end, f"{danger}. {remedy}", fix)


def _danger_of(number: str) -> str:
    if _safe_number(number) is None:
        return "can be read as decimals or as thousands"
    if number.startswith(".") or re.fullmatch(r"[\d,]++[.·]\d*0", number):
        return "gives a far larger dose if the point is missed"
    if number.isdigit() and len(number) > _MOST_UNGROUPED:
        return "is easily misread by a zero"
    return ""


def _safe_number(number: str) -> str | None:
    """None for "1.000" and "2,5", whose sign may or may not be a decimal point."""
    if re.fullmatch(r"[1-9]\d{0,2}\.\d\d0|\d++,(?:\d\d?|\d{4,})|0,\d++", number):
        return None
    if number.isdigit():
        return f"{int(number[:_NEARBY]):,}" if len(number) > _MOST_UNGROUPED else number
    whole, point, decimals = number.replace("·", ".").partition(".")
    return f"{whole or 0}{point}{decimals}".rstrip("0").rstrip(".") if point else number


_UNSAFE_UNITS = {
    "ug": ('can be misread as "mg", a thousand times as much', "microgram"),
    "u": ("can be misread as a 0 or a 4", "unit"),
    "iu": ('can be misread as "IV" or as 10', "international unit"),
    "cc": ('can be misread as "00" or as "U"', "ml"),
    "ng": ('can be misread as "mg"', "nanogram"),
}


def _unit_key(amount: re.Match[str]) -> str:
    return re.sub("[µμ]", "u", amount["unit"].lower()).replace(".", "")


def _micrograms(number: str, style: str | None) -> str:
    return "mcg" if style == "us" else "microgram" + "s" * (number != "1")


def _as_written(amount: re.Match[str], style: str | None) -> str:
    """The amount in a safe form, and with the style's habits."""
    number = _safe_number(amount["number"]) or amount["number"]
    unit, key = amount["unit"], _unit_key(amount)
    # "a 50 microgram tablet" has no plural.
    counted = "1" if _FORM_AFTER.match(amount.string, amount.end()) else number
    if key == "ug" or (key == "mcg" and style == "nhs"):
        unit = _micrograms(counted, style)
    elif key == "cc" or (key == "ml" and style):
        unit = "mL" if style == "us" else "ml"
    elif key in _UNSAFE_UNITS:
        unit = _UNSAFE_UNITS[key][1] + "s" * (counted != "1")
    space = amount["space"] if len(amount["space"]) <= 1 else " "
    if space != "-" and (len(unit) > _GROUP or style == "us"):
        space = space or " "
    elif space != "-" and style == "nhs":
        space = ""
    return number + space + unit


def against_habit(words: Words, style: str | None) -> Iterator[StyleFault]:
    """Safe doses that a style writes otherwise: "10mg" for the NHS, and "10 mg" in the US."""
    for amount in doses_in(words) if style else ():
        key, written = _unit_key(amount), amount.string[amount.start("number") : amount.end("unit")]
        is_unsafe = _danger_of(amount["number"]) or key in _UNSAFE_UNITS
        # "50 micrograms (50mcg on the packet)" is as the NHS guide asks.
        is_glossed = key == "mcg" and style == "nhs" and "microgram" in words.text.lower()
        fix = _as_written(amount, style)
        if not (is_unsafe or is_glossed) and fix.split() != written.split():
            guide = "The NHS guide" if style == "nhs" else "ISMP"
            advice = f'is not in your style. {guide} writes "{fix}".'
            yield StyleFault(amount.start("number"), amount.end("unit"), advice, fix)
