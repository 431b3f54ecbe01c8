"""Load the shipped models and the user's own, once each."""

from functools import cache, lru_cache
from pathlib import Path

import plainword_models
from plainword.checking.checker import Checker
from plainword.detection.model import Model
from plainword.errors import PlainwordError
from plainword.project.glossary import load_glossary
from plainword.project.reading import read_bytes, unreadable
from plainword.settings import SHIPPED_MODELS, Settings
from plainword.storage.table import unpack_tables
from plainword.vocabulary.lexicon import Lexicon
from plainword.vocabulary.tables import Vocabulary

_SHIPPED = Path(plainword_models.__file__).parent
_LARGEST_MODEL = 256 * 1024 * 1024


def checker_for(settings: Settings) -> Checker:
    """A checker, shared while the settings and the files that they name stay the same."""
    glossary = load_glossary(settings.glossary, shipped_vocabulary()) if settings.glossary else None
    return _checker(settings, _model(settings), glossary)


@lru_cache(maxsize=16)
def _checker(settings: Settings, model: Model, glossary: Lexicon | None) -> Checker:
    return Checker(settings, model, shipped_vocabulary(), glossary)


@cache
def shipped_vocabulary() -> Vocabulary:
    """What is known of words, whichever model judges them."""
    return Vocabulary(lambda name: unpack_tables(*_content(_SHIPPED / f"{name}.msgpack"), name))


def _model(settings: Settings) -> Model:
    if settings.model in SHIPPED_MODELS:
        return _open_model(_SHIPPED / f"{settings.model}.msgpack", None)
    path = Path(settings.model)
    try:
        status = path.stat()
    except (OSError, ValueError) as error:
        remedy = 'a model is "default", "pomona" or a model file'
        raise PlainwordError(f"{unreadable(path, error)}; {remedy}") from error
    return _open_model(path, (status.st_ino, status.st_size, status.st_mtime_ns))


@lru_cache(maxsize=4)
def _open_model(path: Path, _revision: object) -> Model:
    return Model.from_bytes(*_content(path))


def _content(path: Path) -> tuple[bytes, str]:
    return read_bytes(path, _LARGEST_MODEL), str(path)
