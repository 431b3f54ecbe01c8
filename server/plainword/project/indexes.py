"""Load an index when a comparison first needs it, once for each version of it."""

from functools import lru_cache
from pathlib import Path

from plainword.comparison.comparer import Comparer
from plainword.comparison.index import Index
from plainword.comparison.meanings import meanings_of
from plainword.comparison.second_reading import SecondReader
from plainword.errors import PlainwordError
from plainword.project.models import SHIPPED, reader_for, shipped_vocabulary
from plainword.project.reading import revision_of, unreadable
from plainword.settings import Settings

_REBUILD = "build it with `plainword index`, or leave the index setting out"


def comparer_for(settings: Settings) -> Comparer:
    """A comparer on the index that the settings name, or on the shipped one."""
    path = Path(settings.index or SHIPPED / "index.msgpack")
    remedy = _REBUILD if settings.index else "install plainword again"
    return _comparer(path, revision_of(path, remedy), remedy, reader_for(settings))


@lru_cache(maxsize=2)
def _comparer(path: Path, _revision: object, remedy: str, reader: SecondReader | None) -> Comparer:
    try:
        with path.open("rb") as file:
            index = Index(file, str(path))
    except OSError as error:
        raise PlainwordError(f"{unreadable(path, error)}; {remedy}") from error
    except PlainwordError as error:
        raise PlainwordError(f"{error}; {remedy}") from error
    return Comparer(index, meanings_of(shipped_vocabulary()), reader)
