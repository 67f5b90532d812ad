"""Claude as the planner's adviser and as a writer. The planner checks its advice, and the gate its drafts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from .. import gate
from ..core.dates import Period
from ..core.errors import InputError
from ..core.evidence import Advice, Evidence, QuestionKind
from ..core.settings import Settings
from ..language.claude import Claude, ClaudeSettings, ModelReply
from . import prompts
from .briefing import MOST_TEXT_BYTES, Item, brief, size

MOST_DRAFT_CHARACTERS = 12_000
_MOST_FAULTS = 40
_MOST_FAULT_CHARACTERS = 1_000

_Phrase = Annotated[str, Meta(max_length=100)]


class WriterSettings(ClaudeSettings, frozen=True, kw_only=True):
    use: Literal["composer", "claude"] = "composer"


class _Reading(msgspec.Struct):
    kind: QuestionKind | None
    speakers: Annotated[tuple[_Phrase, ...], Meta(max_length=6)]
    topic: _Phrase | None
    synonyms: Annotated[tuple[_Phrase, ...], Meta(max_length=12)]
    first: str | None
    last: str | None

    def advice(self) -> Advice | None:
        try:
            period = Period.between(self.first, self.last)
        except InputError:
            return None
        return Advice(**msgspec.structs.asdict(self)) if period.first <= period.last else None


class _Draft(msgspec.Struct):
    text: Annotated[str, Meta(max_length=MOST_DRAFT_CHARACTERS)]


@dataclass(frozen=True, slots=True)
class ModelWriter:
    claude: Claude

    @property
    def model(self) -> str:
        return self.claude.settings.model

    def advise(self, question: str) -> ModelReply[Advice]:
        if size(question) > MOST_TEXT_BYTES:
            return ModelReply(failure="too_long", model=self.model)
        return self.claude.ask(prompts.ADVISE, {"question": question}, _Reading).then(_Reading.advice)

    def write(self, evidence: Evidence, instructions: Sequence[str] = ()) -> ModelReply[str]:
        """`instructions` are the publisher's house rules. They join the task, so a reader's words never go there."""
        return self._draft(evidence, instructions, prompts.WRITE, {})

    def mend(
        self, evidence: Evidence, draft: str, faults: Sequence[str], instructions: Sequence[str] = ()
    ) -> ModelReply[str]:
        """A second draft. The first and its faults go as data, since both repeat articles' text."""
        sent = {
            "rejected_draft": draft[:MOST_DRAFT_CHARACTERS],
            "faults": [fault[:_MOST_FAULT_CHARACTERS] for fault in faults[:_MOST_FAULTS]],
        }
        whole = sent == {"rejected_draft": draft, "faults": list(faults)}
        cut = () if whole else ("the rejected draft or its faults were shortened",)
        return self._draft(evidence, instructions, f"{prompts.WRITE}\n\n{prompts.MEND}", sent).then(str, cut)

    def _draft(self, evidence: Evidence, instructions: Sequence[str], task: str, more: Item) -> ModelReply[str]:
        data, cut = brief(evidence)
        if size(evidence.question) > MOST_TEXT_BYTES or (cut and not data["sources"] and not data["facts"]):
            return ModelReply(failure="too_long", model=self.model, cut=cut)
        task = task.format(forms=gate.FORMS)
        if instructions:
            task += "\n\n" + "\n- ".join([prompts.HOUSE_RULES, *instructions])
        return self.claude.ask(task, data | more, _Draft).then(lambda draft: draft.text.strip() or None, cut)


def writer_for(settings: Settings, archive: str) -> ModelWriter | None:
    """None unless the publisher chose Claude. A key in the environment switches nothing on."""
    chosen = settings.section("writer", WriterSettings, archive)
    return ModelWriter(Claude(chosen)) if chosen.use == "claude" else None
