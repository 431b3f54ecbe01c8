"""The models that a check is handed."""

from dataclasses import dataclass

from plainword.detection.model import Model
from plainword.vocabulary.forms import WordForms
from plainword.vocabulary.lexicon import Lexicon


@dataclass(frozen=True)
class Knowledge:
    """Everything that was worked out at build time."""

    model: Model
    lexicon: Lexicon
    forms: WordForms
