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
_lock = Lock()


class Entailment(NamedTuple):
    """The chances that a premise implies a hypothesis, and that it rules it out."""

    entails: float
    contradicts: float


def entailment(pairs: Sequence[tuple[str, str]]) -> list[Entailment | None]:
    """For each (premise, hypothesis). None where the pair is too long: a cut could drop the word that matters."""
    found: list[Entailment | None] = []
    # One pair at a time: on a CPU batches gain little, and padding would make a score depend on its neighbours.
    for premise, hypothesis in pairs:
        with _lock:
            tokenizer, model = _model()
            tokens = tokenizer(premise, hypothesis, return_tensors="pt", verbose=False)
            if tokens["input_ids"].shape[1] > _MOST_TOKENS:
                found.append(None)
                continue
            chances = model(**tokens).logits[0].softmax(0).tolist()
        label = model.config.label2id
        found.append(Entailment(chances[label["entailment"]], chances[label["contradiction"]]))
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
        tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL, revision=REVISION)
        model = transformers.AutoModelForSequenceClassification.from_pretrained(
            MODEL, revision=REVISION, use_safetensors=True, dtype=torch.float32
        )
    except OSError as error:
        raise Unavailable(f"Could not download {MODEL} from Hugging Face. Check the network and try again.") from error
    return tokenizer, model.eval().requires_grad_(False)
