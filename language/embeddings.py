"""Static text vectors: the mean of WordLlama's token vectors, as 8-bit bytes.

They rank evidence and propose terms. They never decide a count.
"""

from collections.abc import Sequence
from functools import cache
from importlib.metadata import distribution
from typing import Any

import numpy as np
import tokenizers
from numpy.typing import NDArray
from safetensors import safe_open

DIMENSIONS = 256
MODEL = "wordllama/l2_supercat_256"

Vectors = NDArray[np.float32]


@cache
def _model() -> tuple[Any, NDArray[np.float16]]:
    # Only the wheel's files are used: its own loader predates tokenizers 1.0, and may go to the network.
    locate = distribution("wordllama").locate_file
    tokenizer: Any = tokenizers.Tokenizer.from_file(  # pyright: ignore
        str(locate("wordllama/tokenizers/l2_supercat_tokenizer_config.json"))
    )
    weights: Any = safe_open(str(locate("wordllama/weights/l2_supercat_256.safetensors")), framework="np")
    # tokenizers 1.0 added this step. The extra "audit" holds the library below 1.0, as transformers requires.
    return tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer, weights.get_tensor("embedding.weight")


def embed(texts: Sequence[str]) -> Vectors:
    """One row of unit length for each text; an empty text gives zeros."""
    tokenizer, table = _model()
    rows = np.zeros((len(texts), DIMENSIONS), np.float32)
    for row, text in zip(rows, texts, strict=True):
        table[tokenizer.encode(text, add_special_tokens=False).ids].sum(axis=0, dtype=np.float32, out=row)
    return _unit(rows)


def pack(vectors: Vectors) -> list[bytes]:
    peaks = np.abs(vectors).max(axis=1, keepdims=True, initial=1e-9)
    return [row.tobytes() for row in np.rint(vectors * (127 / peaks)).astype(np.int8)]


def unpack(packed: Sequence[bytes]) -> Vectors:
    return _unit(np.frombuffer(b"".join(packed), np.int8).reshape(-1, DIMENSIONS).astype(np.float32))


def _unit(rows: Vectors) -> Vectors:
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), np.float32(1e-9))
