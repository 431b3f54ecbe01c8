"""A source read to blocks, and what any format must be able to do."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from plainword.text.appearance import Appearance, StandIn, Unprose
from plainword.text.blocks import Block, Change, Comment
from plainword.text.directives import Directives
from plainword.text.lines import Lines

MAX_SIZE = 32 * 1024 * 1024
"""The most that is checked: bytes of a file, or characters of a text."""
TOO_LARGE = "larger than the limit of 32 MB; split it into smaller documents"


@dataclass(frozen=True)
class Document:
    """Spans in its blocks and directives point into `lines.unified`."""

    format: "Format"
    lines: Lines
    blocks: list[Block]
    directives: Directives
    title: Block | None
    titled_abbreviations: set[int]
    """Where each abbreviation starts whose long form the markup gives, as `<abbr title>` does."""
    appearance: Appearance = field(default_factory=Appearance, kw_only=True)


class Format(ABC):
    """The boundary: nothing outside a format looks at its markup."""

    name: str

    @abstractmethod
    def read(self, lines: Lines) -> Document:
        """Find the prose in a source."""

    @abstractmethod
    def changes(self, document: Document, block: Block, changes: list[Change]) -> list[Change]:
        """Turn changes of a block's text into changes of the source; none if that is not safe."""

    @abstractmethod
    def new_comment(self, document: Document, text: str, after: Comment | None = None) -> Change:
        """Add a comment that readers do not see, after another or else near the top."""

    @abstractmethod
    def longer_comment(self, document: Document, comment: Comment, text: str) -> Change | None:
        """Add to the end of a comment's text."""

    @abstractmethod
    def stand_in(self, written: str, kind: Unprose = "") -> StandIn:
        """What to show a reviewer for the source of a gap in a block's text, or for an inset."""

    def as_seen(self, document: Document, block: Block) -> str:  # noqa: ARG002
        """A block's text, of the same length, without what was put there only for the checks."""
        return block.text
