"""Vectors from MiniLM for words and definitions. Only the thesaurus's build needs them."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from scripts import ROOT

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
CACHE = ROOT / ".cache" / "minilm.npz"

_BATCH = 256
_MOST_TOKENS = 48

Vector = NDArray[np.float32]


def embed(texts: Iterable[str]) -> dict[str, Vector]:
    """A unit vector for each text. They take a while, so they are kept in `.cache`."""
    known: dict[str, NDArray[np.float16]] = {}
    if CACHE.exists():
        with np.load(CACHE) as stored:
            names = stored["texts"].tobytes().decode().split("\n")
            known = dict(zip(names, stored["vectors"], strict=True))
    wanted = set(texts)
    if missing := sorted(wanted - known.keys(), key=lambda text: (len(text), text)):
        known.update(zip(missing, _encode(missing), strict=True))
        CACHE.parent.mkdir(exist_ok=True)
        joined = np.frombuffer("\n".join(known).encode(), np.uint8)
        np.savez(CACHE, texts=joined, vectors=np.stack(list(known.values())))
    return {text: known[text].astype(np.float32) for text in wanted}


def _encode(texts: list[str]) -> NDArray[np.float16]:
    import torch  # noqa: PLC0415 - large, and not needed once the vectors are kept
    from transformers import AutoModel, AutoTokenizer  # noqa: PLC0415

    tokenizer, model = AutoTokenizer.from_pretrained(MODEL), AutoModel.from_pretrained(MODEL)
    batches = []
    with torch.inference_mode():
        for at in range(0, len(texts), _BATCH):
            tokens = tokenizer(
                texts[at : at + _BATCH],
                padding=True,
                truncation=True,
                max_length=_MOST_TOKENS,
                return_tensors="pt",
            )
            states = model(**tokens).last_hidden_state * tokens["attention_mask"].unsqueeze(-1)
            batches.append(torch.nn.functional.normalize(states.sum(1)).numpy())
    return np.concatenate(batches).astype(np.float16)
