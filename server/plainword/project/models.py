"""Load the shipped models and the user's own, once each."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, BinaryIO

import plainword_models
from plainword.checking.checker import Checker
from plainword.detection.model import Model
from plainword.project.glossary import load_glossary
from plainword.project.reading import read_bytes, revision_of, unreadable
from plainword.settings import SHIPPED_MODELS, Settings
from plainword.storage.table import unpack_tables
from plainword.vocabulary.lexicon import Lexicon
from plainword.vocabulary.tables import Tables, Vocabulary

if TYPE_CHECKING:
    from plainword.comparison.second_reading import SecondReader

_OPENING_THE_READER = Lock()
SHIPPED = Path(plainword_models.__file__).parent
_LARGEST_MODEL = 256 * 1024 * 1024


def checker_for(settings: Settings) -> Checker:
    """A checker, shared while the settings and the files that they name stay the same."""
    return checker_of(settings, model_for(settings), glossary_for(settings))


@lru_cache(maxsize=16)
def checker_of(settings: Settings, model: Model, glossary: Lexicon | None) -> Checker:
    """The checker for files that are loaded already."""
    return Checker(settings, model, shipped_vocabulary(), glossary, partial(reader_for, settings))


@cache
def shipped_vocabulary() -> Vocabulary:
    """What is known of words, whichever model judges them."""
    return Vocabulary(_shipped_tables)


def _shipped_tables(kind: str) -> Tables:
    with shipped_file(kind) as file:
        return unpack_tables(file, file.name, kind)


@contextmanager
def shipped_file(kind: str) -> Iterator[BinaryIO]:
    """One of the built files, open for reading."""
    path = SHIPPED / f"{kind}.msgpack"
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise unreadable(path, error) from error


def reader_for(settings: Settings) -> "SecondReader | None":
    """The second reader, if the settings ask for it. One is kept while the process lives."""
    if not settings.deep:
        return None
    from plainword.deep.files import models_folder  # noqa: PLC0415 - few runs need it

    with _OPENING_THE_READER:
        return _open_reader(models_folder(settings.deep_models).absolute())


@lru_cache(maxsize=1)
def _open_reader(models: Path) -> "SecondReader":
    from plainword.deep.files import require_the_extra, require_whole  # noqa: PLC0415

    require_the_extra()
    require_whole(models)
    from plainword.deep.reader import OnnxReader  # noqa: PLC0415 - it imports the extra

    return OnnxReader(models, read_bytes(SHIPPED / "entailment.onnx"))


def glossary_for(settings: Settings) -> Lexicon | None:
    """The glossary that the settings name, if they name one."""
    return load_glossary(settings.glossary, shipped_vocabulary()) if settings.glossary else None


def model_for(settings: Settings) -> Model:
    """The model that the settings name."""
    if settings.model in SHIPPED_MODELS:
        return _open_model(SHIPPED / f"{settings.model}.msgpack", None)
    path = Path(settings.model)
    return _open_model(path, revision_of(path, 'a model is "default", "pomona" or a model file'))


@lru_cache(maxsize=4)
def _open_model(path: Path, _revision: object) -> Model:
    return Model.read(BytesIO(model_bytes(path)), str(path))


def model_bytes(path: Path) -> bytes:
    """A model file's content."""
    return read_bytes(path, _LARGEST_MODEL)
