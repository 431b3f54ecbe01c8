"""The signs that a Word formula draws, and that its text on one line needs."""

from plainword.formats.word.markup import Element

_SIGN_BEFORE = {"m:num": "", "m:den": "/", "m:sup": "^", "m:sub": "_", "m:deg": "root "}
PARTS_OF_A_FORMULA = frozenset((*_SIGN_BEFORE, "m:d", "m:rad", "m:nary"))


def signs_around(part: Element, text: str) -> tuple[str, str]:
    """A half is "1/2" and not "12", and a sum over 2 is "(a+b)/2"."""
    if part.name == "m:d":
        return _sign(part, "m:begChr", "("), _sign(part, "m:endChr", ")")
    if part.name == "m:rad":
        return "√(", ")"
    if part.name == "m:nary":
        return _sign(part, "m:chr", "∫"), ""
    sign, is_one_term = _SIGN_BEFORE[part.name], text.lstrip("-−").replace(".", "").isalnum()
    before, after = (sign, "") if is_one_term else (f"{sign}(", ")")
    return before, after + " of " * (part.name == "m:deg")


def _sign(part: Element, name: str, usual: str) -> str:
    properties = part.child(f"{part.name}Pr")
    chosen = properties.child(name) if properties else None
    return chosen.attributes.get("m:val", usual) if chosen else usual
