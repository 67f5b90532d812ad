"""What a reader gets. It is always made from a receipt's public parts, so it can hold nothing else."""

from typing import Any

import msgspec

from ..core.answers import Answer
from ..gate import receipts
from ..gate.receipts import Receipt

HELD = "This answer has to be checked by an editor before it can be shown."
REJECTED = "An editor has decided that this answer is not to be shown."
ERASED = "This answer rested on text that has since been erased from the archive."
_FORGOTTEN = "No answer was given, and the question has since been erased."
PRUNED = "Sentences that could not be proved from the archive were left out."
AUDITED = "Part of this answer is a paraphrase. A model found it supported; it is not proved, and no editor signed it."
PARTLY_PAUSED = "Some passages were left out, because the editors have paused a subject that they touch."


def answer_of(receipt: Receipt) -> Answer:
    parts = receipts.values(receipts.readers_copy(receipt))
    outcome, planned = parts["outcome"], parts.get("plan", {})
    fields: dict[str, Any] = {"decision": outcome["decision"], "reason": outcome["reason"], "receipt_id": receipt["id"]}
    cited: set[str] = set()
    essential = "draft/" if outcome["decision"] == "held" else "answer"
    if any(part.get("absent") == "erased" and part["name"].startswith(essential) for part in receipt["parts"]):
        return Answer(decision="abstained", reason="erased", text=ERASED, receipt_id=receipt["id"])
    if outcome["decision"] == "held":
        fields["text"] = REJECTED if outcome["reason"] == "rejected" else HELD
    elif outcome["decision"] == "abstained":
        fields |= parts.get("abstention", {"text": _FORGOTTEN})
    else:
        cited = {marker for name, part in parts.items() if name.startswith("claim/") for marker in part["markers"]}
        fields |= {
            "text": parts["answer"]["text"],
            "sources": parts["answer"]["citations"],
            "facts": [fact for fact in parts["facts"] if fact["marker"] in cited],
            "notices": parts.get("notices", ()),
        }
    windows = [
        window | {"markers": [marker for marker in window["markers"] if marker in cited]}
        for window in planned.get("windows", ())
    ]
    return msgspec.convert(fields | {"plan": planned.get("plan"), "windows": windows}, Answer)


def is_shown(answer: Answer) -> bool:
    return answer.decision in ("published", "pruned")
