"""The model files, each pinned to a revision and a checksum."""

import hashlib
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from plainword.errors import PlainwordError
from plainword.storage.user_folders import NO_HOME, user_folder

_PACKAGES = ("huggingface_hub", "onnxruntime", "safetensors", "tokenizers")
_ENTAILMENT = (
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
)
_EMBEDDING = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"


class ModelFile(NamedTuple):
    """A file on the Hugging Face hub."""

    repository: str
    revision: str
    name: str
    sha256: str

    def folder_in(self, models: Path) -> Path:
        """Each repository has its own."""
        return models / self.repository.partition("/")[2]

    def path_in(self, models: Path) -> Path:
        """Where it is kept."""
        return self.folder_in(models) / self.name

    def is_whole(self, models: Path) -> bool:
        """Whether it is there, with the right checksum."""
        try:
            with self.path_in(models).open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256
        except OSError:
            return False


WEIGHTS = ModelFile(
    *_ENTAILMENT,
    "model.safetensors",
    "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707",
)
WEIGHTS_TOKENIZER = ModelFile(
    *_ENTAILMENT,
    "tokenizer.json",
    "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202",
)
EMBEDDER = ModelFile(
    *_EMBEDDING,
    "onnx/model.onnx",
    "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
)
EMBEDDER_TOKENIZER = ModelFile(
    *_EMBEDDING,
    "tokenizer.json",
    "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
)
FILES = (WEIGHTS, WEIGHTS_TOKENIZER, EMBEDDER, EMBEDDER_TOKENIZER)


def models_folder(setting: str | os.PathLike[str] | None) -> Path:
    """The one that `deep-models` names, or else one in the user's cache."""
    if setting:
        return Path(setting)
    if not (cache := user_folder("cache")):
        raise PlainwordError(f"{NO_HOME} for the second reader's models; set deep-models")
    return cache / "models"


def require_the_extra() -> None:
    """Say how to install it, if it is missing."""
    if not all(map(find_spec, _PACKAGES)):
        raise PlainwordError(
            f"the second reader is not installed; run: {sys.executable} -m pip install "
            '"plainword[deep]", and then: plainword download'
        )


def require_whole(models: Path) -> None:
    """Name the first file that is missing or damaged."""
    for file in FILES:
        if not os.path.isfile(path := file.path_in(models)):  # noqa: PTH113
            raise PlainwordError(
                f"the second reader's models are not in {models}; run: plainword download"
            )
        if not file.is_whole(models):
            raise PlainwordError(f"{path} is damaged; run: plainword download")
