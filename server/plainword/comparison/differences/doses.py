"""Which numbers a patient would act on."""

from plainword.comparison.differences.help_calls import sends_for_help
from plainword.comparison.statements import Statement
from plainword.language import moods
from plainword.language.quantities.quantity import Quantity
from plainword.language.quantities.units import FORMS
from plainword.language.sentence import remembered
from plainword.lists import class_of_words

SCHEDULES = frozenset(("time", "frequency", "times"))

_DOSING = class_of_words("dosing-words")
_NEVER_PRACTICAL = frozenset(("share", "ordinal", "month"))
HELPLINES = frozenset((111, 112, 911, 999))
_GRAM = 1000
_EVERY_MINUTE = 1400


@remembered
def doses_in(statement: Statement) -> list[Quantity]:
    """Those that say how much of a medicine the reader is to have, or how often."""
    return [] if moods.reports_a_study(statement) else anyones_doses_in(statement)


def anyones_doses_in(statement: Statement) -> list[Quantity]:
    """The same, and those that a study's subjects were given."""
    stated = [quantity for quantity in statement.quantities if not quantity.is_implied]
    if not stated:
        return []
    is_dosing = not _DOSING.isdisjoint(statement.forms) or any(t.drug for t in statement.ideas)
    doses = [q for q in stated if _is_amount(q, statement, is_dosing=is_dosing)]
    if is_dosing and (doses or moods.instructs(statement)):
        doses += (
            quantity
            for quantity in stated
            if quantity.dimension == "frequency" and quantity.value < _EVERY_MINUTE
        )
    return doses


def is_practical(quantity: Quantity, statement: Statement) -> bool:
    """Whether it is a dose, or a time or limit in an instruction. A statistic is not."""
    doses = doses_in(statement)
    if quantity in doses or (doses and quantity.dimension in SCHEDULES):
        return True
    # It says who is meant, in the clinician's ideas: "severe (clearance < 30 mL/min)".
    if statement.clause_at(quantity.first).role == "aside" and quantity.dimension not in (
        "time",
        "temperature",
        "count",
    ):
        return False
    if quantity.dimension == "count" and not quantity.bound:
        return quantity.value in HELPLINES and sends_for_help(statement)
    is_statistic = quantity.dimension in _NEVER_PRACTICAL and not quantity.bound
    return not is_statistic and moods.instructs(statement)


def _is_amount(quantity: Quantity, statement: Statement, *, is_dosing: bool) -> bool:
    if quantity.dimension == "count":
        is_taken = statement.keys[quantity.first - 1] in ("take", "give") and moods.instructs(
            statement
        )
        following = (q for q in statement.quantities if q.first == quantity.stop)
        is_rate = (
            any(q.dimension == "frequency" for q in following)
            or statement.keys.text(quantity.stop, quantity.stop + 2) == "in 24"
        )
        return is_taken or (is_rate and (is_dosing or quantity.bound == "upper"))
    # A flow, such as the kidneys' mL/min.
    if (
        quantity.dimension == "volume"
        and statement.keys.text(quantity.stop, quantity.stop + 2) == "/ min"
    ):
        return False
    # Grams and litres are as often of food or blood.
    is_small = quantity.dimension == "mass" and quantity.value < _GRAM * quantity.face
    is_small = is_small and statement.keys[quantity.first] not in ("<", ">", "≥")
    is_medicinal = (
        is_small
        or quantity.dimension in FORMS
        or (quantity.dimension == "units" and moods.instructs(statement))
    )
    return quantity.is_amount and (is_medicinal or is_dosing)
