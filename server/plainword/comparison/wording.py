"""Say sentences as an entailment model reads them best: plainly, and each on its own."""

from collections.abc import Sequence

from plainword import thresholds
from plainword.comparison.ideas import Idea
from plainword.comparison.meanings import longest_phrase
from plainword.comparison.statements import Statement, offers_in
from plainword.language.quantities.quantity import Quantity, are_equal
from plainword.language.tokens import Token
from plainword.vocabulary.keys import fold


def in_words(statements: Sequence[Statement], like: Sequence[Statement] = ()) -> str:
    """With what they point back to. What the sentences `like` say too is put in their words.

    The model takes "14 days" and "2 weeks" for a contradiction, and knows little jargon.
    """
    every = {s for statement in statements for s in (statement, statement.antecedent) if s}
    ordered = sorted(every, key=lambda statement: statement.number)
    return " ".join(_sentence(statement, like) for statement in ordered)


def with_heading(statement: Statement, text: str) -> str:
    """A premise starts with what it stands under."""
    heading = _joined(statement.sentence.heading)
    return f"{heading.rstrip('.:')}: {text}" if heading else text


def _sentence(statement: Statement, like: Sequence[Statement]) -> str:
    swaps: dict[int, tuple[int, str]] = {}
    for idea in statement.ideas if like else ():
        if not idea.is_quantity and (swap := _plainer(idea, statement, like)):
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


def _plainer(idea: Idea, statement: Statement, like: Sequence[Statement]) -> tuple[int, str] | None:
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
    if is_exact:
        return stop, " ".join(keys)
    term = _joined(statement.tokens[idea.at : stop])
    return (stop, f"{term} ({' '.join(keys)})") if said >= thresholds.HINTED else None


def _same_quantity(quantity: Quantity, statement: Statement, like: Sequence[Statement]) -> str:
    is_range = sum(other.first == quantity.first for other in statement.quantities) > 1
    for other in () if is_range else like:
        for equal in other.quantities:
            is_single = sum(q.first == equal.first for q in other.quantities) == 1
            if (
                is_single
                and not equal.is_implied
                and equal.bound == quantity.bound
                and are_equal(quantity, equal)
            ):
                return _joined(other.tokens[equal.first : equal.stop])
    written = statement.tokens[quantity.first].written
    readings = statement.meanings.readings(written) if quantity.dimension == "frequency" else ()
    return " ".join(readings[0].keys) if readings else ""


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
            or (token.is_attached and (is_as_written or not word[0].isalpha()))
        )
        text += word if is_attached else f" {word}"
    return text.strip()
