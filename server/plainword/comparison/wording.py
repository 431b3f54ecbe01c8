"""Say sentences as an entailment model reads them best: plainly, and each on its own."""

import re
from collections.abc import Sequence

from plainword import thresholds
from plainword.comparison.ideas import Idea
from plainword.comparison.meanings import longest_phrase
from plainword.comparison.statements import Statement, offers_in
from plainword.language.quantities.quantity import Quantity, are_equal
from plainword.language.tokens import Token
from plainword.vocabulary.keys import fold

_PERIODS = {"7": "days", "52": "weeks", "12": "months", "24": "hours"}
_PERIOD = re.compile(rf"([\d.]+)/({'|'.join(_PERIODS)})")


def in_words(
    statements: Sequence[Statement], like: Sequence[Statement] = (), *, explain: bool = False
) -> str:
    """What the sentences `like` say too is put in their words. `explain` adds what jargon means.

    The model takes "14 days" and "2 weeks" for a contradiction, and knows little jargon.
    """
    ordered = sorted(set(statements), key=lambda statement: statement.number)
    return " ".join(_sentence(statement, like, explain) for statement in ordered)


def with_antecedents(statements: Sequence[Statement]) -> list[Statement]:
    """With the sentences that they point back to."""
    return [s for statement in statements for s in (statement.antecedent, statement) if s]


def with_heading(statement: Statement, text: str) -> str:
    """A premise starts with what it stands under."""
    heading = _joined(statement.sentence.heading)
    return f"{heading.rstrip('.:')}: {text}" if heading else text


def _sentence(statement: Statement, like: Sequence[Statement], explain: bool) -> str:
    swaps: dict[int, tuple[int, str]] = {}
    for idea in statement.ideas if like else ():
        if not idea.is_quantity and (swap := _plainer(idea, statement, like, explain)):
            swaps.setdefault(idea.at, swap)
    for quantity in (q for q in statement.quantities if not q.is_implied):
        if words := _same_quantity(quantity, statement, like):
            swaps[quantity.first] = quantity.stop, words
    tokens, at = [], 0
    while at < len(statement.tokens):
        token = statement.tokens[at]
        at, words = swaps.get(at) or (at + 1, "")
        tokens.append(token._replace(key=words, written=words) if words else token)
    text = _joined(tokens)
    return text[:1].upper() + text[1:] + "." * text[-1].isalnum()


def _plainer(
    idea: Idea, statement: Statement, like: Sequence[Statement], explain: bool
) -> tuple[int, str] | None:
    """The other text's name for a drug, or the plain words for jargon that it does not use."""
    if idea.drug:
        names = (
            _joined(s.tokens[i.at : i.stop]) for s in like for i in s.ideas if i.drug == idea.drug
        )
        return (idea.stop, name) if (name := next(names, "")) else None
    offers = offers_in(like)
    if not idea.notion.paraphrases or any(statement.keys[idea.at] in other.forms for other in like):
        return None
    said, is_exact, keys = max(
        (
            sum(n.found_in(offers) for n in notions) / len(notions),
            paraphrase.is_exact,
            paraphrase.keys,
        )
        for paraphrase, notions in idea.notion.paraphrases
    )
    stop = longest_phrase(statement.keys.all, idea.at, statement.meanings.paraphrases)[0]
    # An abbreviation has many readings, and the one that is meant may not be listed.
    is_short = statement.tokens[idea.at].written.isupper()
    if is_exact:
        return (stop, " ".join(keys)) if said >= thresholds.PARTLY_SAID or not is_short else None
    term = _joined(statement.tokens[idea.at : stop])
    return (stop, f"{term} ({' '.join(keys)})") if explain and said >= thresholds.HINTED else None


def _same_quantity(quantity: Quantity, statement: Statement, like: Sequence[Statement]) -> str:
    written = statement.tokens[quantity.first].written
    if quantity.dimension == "frequency" and (readings := statement.meanings.readings(written)):
        return " ".join(readings[0].keys)
    span = statement.keys.text(quantity.first, quantity.stop).replace(" ", "")
    if quantity.dimension == "time" and (period := _PERIOD.fullmatch(span)):
        return f"{period[1]} {_PERIODS[period[2]]}"
    is_range = sum(other.first == quantity.first for other in statement.quantities) > 1
    for other in () if is_range or quantity.bound else like:
        for equal in other.quantities:
            is_single = sum(q.first == equal.first for q in other.quantities) == 1
            if (
                is_single
                and not (equal.is_implied or equal.bound)
                and equal.dimension == quantity.dimension
                and are_equal(quantity, equal)
            ):
                return _joined(other.tokens[equal.first : equal.stop])
    return ""


def _joined(tokens: Sequence[Token]) -> str:
    """Shorthand is written out, and the cells of a row are parted by semicolons."""
    text = ""
    for token in tokens:
        is_as_written = token.is_number or fold(token.written) == token.key
        word = (
            token.written
            if (is_as_written and token.written.isalnum()) or token.is_number
            else token.key.replace("|", ";")
        )
        is_attached = (
            word in ",;:.)"
            or text.endswith("(")
            or (token.is_attached and not (text[-1:].isalpha() and word[0].isalpha()))
        )
        text += word if is_attached else f" {word}"
    return text.strip()
