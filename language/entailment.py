"""The local entailment models, from the optional extra "audit"."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from threading import Lock
from typing import Any, NamedTuple

from ..core.errors import InputError, Unavailable


class Model(NamedTuple):
    name: str
    revision: str


AUDITING = Model("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "6f5cf0a2b59cabb106aca4c287eed12e357e90eb")
LABELLING = Model("MoritzLaurer/deberta-v3-large-zeroshot-v2.0", "cf44676c28ba7312e5c5f8f8d2c22b3e0c9cdae2")
"""Trained to classify, so it reads a stance far better. It knows no contradiction, which an audit needs."""
_MOST_TOKENS = 512
_BATCH = 16
_locks = {AUDITING: Lock(), LABELLING: Lock()}


class Entailment(NamedTuple):
    """The chances that a premise implies a hypothesis, and that it rules it out."""

    entails: float
    contradicts: float


def entailment(chosen: Model, pairs: Sequence[tuple[str, str]]) -> list[Entailment | None]:
    """For each (premise, hypothesis). None where the pair is too long: a cut could drop the word that matters."""
    if not pairs:
        return []
    found: list[Entailment | None] = [None] * len(pairs)
    with _locks[chosen]:
        tokenizer, model = _loaded(chosen)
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
                of = {name: chances[number] for name, number in label.items()}
                found[at] = Entailment(of["entailment"], of.get("contradiction", 0.0))
    return found


@cache
def _loaded(chosen: Model) -> tuple[Any, Any]:
    name, revision = chosen
    try:
        torch: Any = import_module("torch")
        transformers: Any = import_module("transformers")
    except ImportError as error:
        message = "The local auditor needs the optional extra. Install it with: pip install 'saidwhen[audit]'"
        raise InputError(message, code="missing_extra") from error
    try:
        # Else a "[SEP]" in an article would end the premise.
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, revision=revision, split_special_tokens=True)
        model = transformers.AutoModelForSequenceClassification.from_pretrained(
            name, revision=revision, use_safetensors=True, dtype=torch.float32
        )
    except OSError as error:
        raise Unavailable(f"Could not download {name} from Hugging Face. Check the network and try again.") from error
    return tokenizer, model.eval().requires_grad_(False)
