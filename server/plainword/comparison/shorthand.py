"""Write out a clinician's shorthand, so that "CP → 999" reads "if chest pain, contact 999"."""

from plainword.language.tokens import Token
from plainword.lists import class_of_words, rows_of

_WRITTEN_OUT = {written: words.split() for written, words in rows_of("shorthand")}
_HELPERS = class_of_words("helpers") | {"a", "same"}
_LONGEST = 3


def written_out(tokens: list[Token]) -> list[Token]:
    """Each new token keeps the place, and the `written` text, of what it stands for."""
    result: list[Token] = []
    at = 0
    while at < len(tokens):
        stop, words = _shorthand_at(tokens, at)
        if tokens[at].key == "→":
            words = _arrow(result, tokens[at + 1 :])
        if words:
            written = "".join(token.written for token in tokens[at:stop])
            whole = tokens[at]._replace(written=written, end=tokens[stop - 1].end)
            result += (whole._replace(key=word) for word in words)
            # The stop of "temp. above" ends nothing.
            stop += stop + 1 < len(tokens) and tokens[stop].key == "." and tokens[stop].is_attached
        else:
            result.append(tokens[at])
        at = stop
    return result


def _shorthand_at(tokens: list[Token], at: int) -> tuple[int, list[str]]:
    before = tokens[at - 1] if at else None
    for stop in range(min(at + _LONGEST, len(tokens)), at, -1):
        if not all(token.is_attached for token in tokens[at + 1 : stop]):
            continue
        written = "".join(token.written for token in tokens[at:stop])
        if words := _WRITTEN_OUT.get(written.lower()) or _WRITTEN_OUT.get(written):
            # Not the litres of "2 L" and "mmol/L", nor the "+" of "65+", nor "vitamin T".
            is_unit = before and (before.is_number or before.key in ("/", "per", "vitamin"))
            is_unit = is_unit or (stop < len(tokens) and tokens[stop].written == "&")
            is_last = stop == len(tokens) or tokens[stop].key in ".,-"
            if len(written) == 1 and (
                is_last or (is_unit and (written != "+" or tokens[at].is_attached))
            ):
                break
            return stop, words
    return at + 1, []


def _arrow(before: list[Token], after: list[Token]) -> list[str]:
    """It ends a condition, which gets its "if" here."""
    if not before or not after:
        return []
    is_a_call = any(token.key in _HELPERS for token in after[:2]) and after[0].key != "hospital"
    if all(token.key != "if" for token in before):
        before.insert(0, before[0]._replace(key="if", end=before[0].start))
    return [",", "contact"] if is_a_call else [","]
