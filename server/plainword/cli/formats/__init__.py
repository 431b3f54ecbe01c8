"""Output formats. Each writes pages as they come, so that memory holds one at a time."""

from collections.abc import Callable, Iterable

from plainword.cli.formats import concise, full, json
from plainword.cli.formats.page import Page

FORMATS: dict[str, Callable[[Iterable[Page]], None]] = {
    "full": full.write,
    "concise": concise.write,
    "json": json.write,
}
