"""What a rule is, and what it is given."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from plainword.checking.advice import Advice
from plainword.checking.marks import Mark
from plainword.checking.survey import Survey
from plainword.formats.parsing import FormatName
from plainword.settings import Settings

if TYPE_CHECKING:
    from plainword.comparison.second_reading import SecondReader

ReadReference = Callable[[str], tuple[str, FormatName]]
"""From the path in a comment to that file's text. It raises `PlainwordError` with the cause."""
OpenReader = Callable[[], "SecondReader | None"]
"""It gives None unless the settings ask for one. It too raises `PlainwordError`."""


class Draft(NamedTuple):
    """A document that is being checked."""

    advice: Advice
    settings: Settings
    path: str | None = None
    read_reference: ReadReference | None = None
    """Without it, no reference is compared."""
    open_reader: OpenReader = lambda: None
    pause: Callable[[], None] = lambda: None
    """Slow rules call it often. It raises to cancel them."""
    progress: Callable[[int, int], None] = lambda _done, _of: None

    @property
    def survey(self) -> Survey:
        """Its blocks, and its uses of terms."""
        return self.advice.survey


class Rule(NamedTuple):
    """To add one, write `rules/ITS_CODE.py` and add its code to `standards.ALL_RULES`."""

    code: str
    description: str
    severity: Literal["risk", "advice"]
    """A risk could mislead a patient, and not only puzzle one."""
    check: Callable[[Draft], Iterable[Mark]]
