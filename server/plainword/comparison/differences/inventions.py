"""`addition` of an instruction that the reference does not give."""

from collections.abc import Iterator

from plainword import thresholds
from plainword.comparison.differences.help_calls import sends_for_help
from plainword.comparison.differences.places import Found, Place, in_doubt
from plainword.comparison.ideas import coverage, offers_of, weighty
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.language.moods import instructs, is_command

_PROMISES = frozenset(("will", "help", "good", "fine", "safe", "longer", "need"))


def differences(links: Links) -> Iterator[Found]:
    """Each one whose words are new, and that says nothing of the reference which others do not."""
    # A text that only explains may also say what "is required", or what "will help".
    is_addressed = any(
        not s.forms.isdisjoint(("you", "your", "should")) or is_command(s, s.clauses[0])
        for s in links.rewrite
    )
    for statement in links.rewrite:
        links.pause()
        is_advice = instructs(statement) or not statement.forms.isdisjoint(_PROMISES)
        if not is_advice or statement.sentence.is_heading or not (new := links.unsaid(statement)):
            continue
        sources = dict.fromkeys(
            (*links.of(statement), *links.prospects[statement][:1], *links.beside(statement))
        )
        spare = [idea for source in sources for idea in links.spare(source, but=statement)]
        if coverage(weighty(statement.own_ideas), offers_of(spare)) > thresholds.PARTLY_SAID:
            continue
        found = invention(statement)
        # The reference may have its own words for it, which nothing else in the rewrite says.
        strays = (
            s for s in links.beside(statement) if not any(links.is_firm(s, p) for p in links.of(s))
        )
        room = max((2 * len(links.unsaid(s)) for s in (*links.of(statement), *strays)), default=0)
        is_new = len(new) > 1 or (is_command(statement, statement.clauses[0]) and new[0].at == 0)

        is_sure = (
            is_new
            and is_addressed
            and not any(links.is_close(statement, source) for source in links.of(statement)[:1])
            and room <= len(new)
            and not sends_for_help(statement)
            and not statement.sentence.own
            and "|" not in statement.forms
        )
        yield found if is_sure else in_doubt(found)


def invention(statement: Statement) -> Found:
    """The difference that a sentence is if it has no source."""
    whole = Place.whole(statement)
    message = f"The rewrite gives advice that the reference does not: {whole.quote}."
    return Found("addition", True, message, None, whole)
