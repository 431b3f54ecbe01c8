"""Run the two models with onnxruntime, on this machine."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer, Truncation

from plainword.comparison.second_reading import Entailment
from plainword.deep.files import EMBEDDER, EMBEDDER_TOKENIZER, WEIGHTS, WEIGHTS_TOKENIZER, ModelFile

WORD_VECTORS = "deberta.embeddings.word_embeddings.weight"
"""Half of the weights. They stay in the file, and only the words of a text are looked up."""

_LONGEST_INPUT = 384
_ANSWERS_KEPT = 1 << 13


class OnnxReader:
    """`graph` is the entailment model without its weights, which come from the hub's file."""

    def __init__(self, models: Path, graph: bytes) -> None:
        onnxruntime.disable_telemetry_events()
        self._models = models
        # First, since it needs much more memory while it loads than afterwards.
        self._entailment, self._vectors = _entailment(WEIGHTS.path_in(models), graph)
        self._pair_tokenizer = self._tokenizer(WEIGHTS_TOKENIZER)
        self._text_tokenizer = self._tokenizer(EMBEDDER_TOKENIZER)
        self._embedder = onnxruntime.InferenceSession(EMBEDDER.path_in(models), _options())
        self._judged = lru_cache(_ANSWERS_KEPT)(self._judge)
        self._embedding = lru_cache(_ANSWERS_KEPT)(self._embed)

    def judge(self, premise: str, hypothesis: str) -> Entailment:
        """Whether one text follows from another, or goes against it."""
        return self._judged(premise, hypothesis)

    def similarity(self, one: Sequence[str], other: Sequence[str]) -> float:
        """The cosine of the mean embeddings of two texts' sentences."""
        first, second = (np.sum([*map(self._embedding, text)], axis=0) for text in (one, other))
        return float(first @ second / np.linalg.norm(first) / np.linalg.norm(second))

    def _judge(self, premise: str, hypothesis: str) -> Entailment:
        ids = self._pair_tokenizer((_encodable(premise), _encodable(hypothesis)))
        words = np.concatenate([self._vectors[at : at + 1] for at in ids], dtype=np.float32)
        (logits,) = self._entailment.run(None, {"vectors": words[None]})[0]
        odds = np.exp(logits - logits.max())
        entails, _, contradicts = odds / odds.sum()
        return Entailment(float(entails), float(contradicts))

    def _embed(self, text: str) -> NDArray[np.float32]:
        ids = np.array([self._text_tokenizer(_encodable(text))], np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        mean: NDArray[np.float32] = self._embedder.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    def _tokenizer(self, file: ModelFile) -> Callable[[str | tuple[str, str]], list[int]]:
        encode = Tokenizer.from_file(str(file.path_in(self._models))).compile().encode
        return lambda text: list(
            encode(text, padding=None, truncation=Truncation(_LONGEST_INPUT)).ids
        )


def _entailment(path: Path, graph: bytes) -> tuple[Any, Any]:
    """The model, and its word vectors."""
    options = _options()
    with safe_open(path, "numpy") as file:
        stored = file.keys()
        names = [name for name in stored if name != WORD_VECTORS and not name.endswith("_ids")]
        arrays = [file.get_tensor(name).astype(np.float32) for name in names]
    options.add_external_initializers(
        names, list(map(onnxruntime.OrtValue.ortvalue_from_numpy, arrays))
    )
    weights: Any = safe_open(path, "numpy")
    return onnxruntime.InferenceSession(graph, options), weights.get_slice(WORD_VECTORS)


def _options() -> Any:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    # Threads that spin between lines would take the core that typing needs.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
