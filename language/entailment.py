"""The local entailment model, from the optional extra "audit"."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from threading import Lock
from typing import Any, NamedTuple

from ..core.errors import InputError, Unavailable

MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
_MOST_TOKENS = 512
_BATCH = 8
_lock = Lock()


class Entailment(NamedTuple):
    """The chances that a premise implies a hypothesis, and that it rules it out."""

    entails: float
    contradicts: float


def entailment(pairs: Sequence[tuple[str, str]]) -> list[Entailment | None]:
    """For each (premise, hypothesis). None where the pair is too long: a cut could drop the word that matters."""
    if not pairs:
        return []
    found: list[Entailment | None] = [None] * len(pairs)
    with _lock:
        tokenizer, model = _model()
        label = model.config.label2id
        tokens = [
            tokenizer(*(text.encode(errors="replace").decode() for text in pair), verbose=False) for pair in pairs
        ]
        lengths = [len(each["input_ids"]) for each in tokens]
        # Pairs of like length go together, so that little is spent on padding.
        order = sorted((at for at, length in enumerate(lengths) if length <= _MOST_TOKENS), key=lengths.__getitem__)
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            logits = model(**tokenizer.pad([tokens[at] for at in batch], return_tensors="pt")).logits
            for at, chances in zip(batch, logits.softmax(1).tolist(), strict=True):
                found[at] = Entailment(chances[label["entailment"]], chances[label["contradiction"]])
    return found


@cache
def _model() -> tuple[Any, Any]:
    try:
        torch: Any = import_module("torch")
        transformers: Any = import_module("transformers")
    except ImportError as error:
        message = "The local auditor needs the optional extra. Install it with: pip install 'saidwhen[audit]'"
        raise InputError(message, code="missing_extra") from error
    try:
        # Else a "[SEP]" in an article would end the premise.
        tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL, revision=REVISION, split_special_tokens=True)
        model = transformers.AutoModelForSequenceClassification.from_pretrained(
            MODEL, revision=REVISION, use_safetensors=True, dtype=torch.float32
        )
    except OSError as error:
        raise Unavailable(f"Could not download {MODEL} from Hugging Face. Check the network and try again.") from error
    return tokenizer, model.eval().requires_grad_(False)
