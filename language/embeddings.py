"""Sentence vectors from all-MiniLM-L6-v2, in its 8-bit ONNX form. They help to find evidence, and prove nothing."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core import downloads
from ..core.settings import cache_folder

DIMENSIONS = 384

Vectors = NDArray[np.float32]

_MODEL, _REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
_FOLDER = f"minilm/{_REVISION}"
_SHA256 = {
    "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
}
_MOST_TOKENS = 80
_BATCH = 16
_FEW = 200
"""Among fewer texts than this, batches lose more to padding than they gain."""
_THREADS = ThreadPoolExecutor(os.cpu_count(), thread_name_prefix="embed")


def fetch() -> list[Path]:
    """The tokenizer and the model. The first call on a machine downloads them from Hugging Face."""
    files = [cache_folder() / _FOLDER / name for name in _SHA256]
    if not all(map(downloads.intact, files, _SHA256.values())):
        from huggingface_hub import hf_hub_url

        wanted = [
            downloads.Download(hf_hub_url(_MODEL, name, revision=_REVISION), sha256, f"{_FOLDER}/{name}")
            for name, sha256 in _SHA256.items()
        ]
        downloads.fetch(wanted, "the MiniLM model")
    return files


@cache
def _model() -> tuple[Any, Any]:
    runtime: Any = import_module("onnxruntime")
    tokenizers: Any = import_module("tokenizers")
    runtime.disable_telemetry_events()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = 1
    vocabulary, model = map(str, fetch())
    tokenizer = tokenizers.Tokenizer.from_file(vocabulary)
    # tokenizers 1.0 added this step. The extra "audit" holds the library below 1.0, as transformers requires.
    tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
    return tokenizer, runtime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def embed(texts: Sequence[str]) -> Vectors:
    """One row of unit length for each text. Only its first 60 words or so count."""
    tokenizer, session = _model()
    tokens = [_cut(list(filter(None, tokenizer.encode(text).ids))) for text in texts]  # 0 is padding
    rows = np.zeros((len(texts), DIMENSIONS), np.float32)

    def run(batch: list[int]) -> None:
        ids = np.zeros((len(batch), len(tokens[batch[-1]])), np.int64)
        for row, at in zip(ids, batch, strict=True):
            row[: len(tokens[at])] = tokens[at]
        mask = np.sign(ids)
        (states,) = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0})
        rows[batch] = np.einsum("btd,bt->bd", states, mask.astype(np.float32))

    # Texts of like length go together, so that little is spent on padding.
    order = sorted(range(len(texts)), key=lambda at: len(tokens[at]))
    if len(texts) > _FEW:
        with ThreadPoolExecutor(os.cpu_count()) as pool:  # its own, so that no question queues behind it
            list(pool.map(run, (order[start : start + _BATCH] for start in range(0, len(order), _BATCH))))
    else:
        list((_THREADS.map if len(texts) > 1 else map)(run, ([at] for at in reversed(order))))
    return unit(rows)


def unit(rows: Vectors) -> Vectors:
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), np.float32(1e-9))


def _cut(ids: list[int]) -> list[int]:
    return ids if len(ids) <= _MOST_TOKENS else [*ids[: _MOST_TOKENS - 1], ids[-1]]
