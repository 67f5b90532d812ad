"""Claude as auditor. Code checks that each passage it offers is really in the source."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

import msgspec

from ..core.evidence import Source
from ..core.sentences import sentences as split_sentences
from ..language.claude import Claude, ModelReply
from . import prompts
from .briefing import MOST_TEXT_BYTES, Item, clean_text, fit_sources, size
from .opinions import Audit, Said, Stance, StanceLabel, Verdict, citable

T = TypeVar("T")

_BATCH = 25
_MOST_BATCH_BYTES = 32_000
_PLAIN_MARKS = str.maketrans("“”‘’", "\"\"''")
_Chance = Annotated[float, msgspec.Meta(ge=0, le=1)]


class _Audited(msgspec.Struct):
    number: int
    marker: str | None
    passage: str | None
    verdict: Verdict
    confidence: _Chance


class _Audits(msgspec.Struct):
    audits: list[_Audited]


class _Labelled(msgspec.Struct):
    number: int
    label: StanceLabel
    confidence: _Chance


class _Labels(msgspec.Struct):
    labels: list[_Labelled]


@dataclass(frozen=True, slots=True)
class ClaudeAuditor:
    claude: Claude
    threshold: float

    @property
    def model(self) -> str:
        return self.claude.settings.model

    labeller = model

    def audit(self, sentences: Sequence[str], sources: Sequence[Source]) -> ModelReply[tuple[Audit, ...]]:
        def judge(batch: list[Item]) -> ModelReply[list[tuple[int, Audit]]]:
            needed = {source.marker: source for item in batch for source in citable(item["text"], sources)}
            shown, cut = fit_sources(_shown(source) for source in needed.values())
            seen = [needed[item["marker"]] for item in shown]
            allowed = {item["number"]: citable(item["text"], seen) for item in batch}
            return self.claude.ask(prompts.AUDIT, {"sources": shown, "sentences": batch}, _Audits).then(
                lambda got: [(each.number, self._checked(each, allowed.get(each.number, []))) for each in got.audits],
                cut,
            )

        return self._in_batches(sentences, judge, Audit())

    def stances(self, proposition: str, statements: Sequence[Said]) -> ModelReply[tuple[Stance, ...]]:
        def judge(batch: list[Item]) -> ModelReply[list[tuple[int, Stance]]]:
            return self.claude.ask(prompts.STANCE, {"proposition": proposition, "statements": batch}, _Labels).then(
                lambda got: [(each.number, Stance(label=each.label, score=each.confidence)) for each in got.labels]
            )

        if size(proposition) > MOST_TEXT_BYTES:
            return ModelReply(failure="too_long", model=self.model)
        return self._in_batches([each.words for each in statements], judge, Stance())

    def _checked(self, said: _Audited, allowed: Sequence[Source]) -> Audit:
        source = next((source for source in allowed if source.marker == said.marker), None)
        passage = _find(said.passage or "", clean_text(source)) if source else None
        if passage is None:
            return Audit()
        score = said.confidence if said.verdict == "supported" else min(1 - said.confidence, 0.5)
        verdict = "unsupported" if said.verdict == "supported" and score < self.threshold else said.verdict
        return Audit(verdict=verdict, score=score, marker=said.marker, passage=passage)

    def _in_batches(
        self, texts: Sequence[str], judge: Callable[[list[Item]], ModelReply[list[tuple[int, T]]]], unjudged: T
    ) -> ModelReply[tuple[T, ...]]:
        """One opinion for each text, or a failure. The tokens of every call count either way."""
        batches, cut = _batches(texts)
        total: ModelReply[tuple[T, ...]] = ModelReply(model=self.model, cut=cut)
        found: dict[int, T] = {}
        for batch in batches:
            reply = judge(batch)
            total = replace(
                total,
                input_tokens=total.input_tokens + reply.input_tokens,
                output_tokens=total.output_tokens + reply.output_tokens,
                cut=tuple(dict.fromkeys(total.cut + reply.cut)),
            )
            opinions = reply.value or []
            if sorted(number for number, _ in opinions) != [item["number"] for item in batch]:
                return replace(total, failure=reply.failure or "bad_reply")
            found.update(opinions)
        return replace(total, value=tuple(found.get(number, unjudged) for number in range(1, len(texts) + 1)))


def _batches(texts: Sequence[str]) -> tuple[list[list[Item]], tuple[str, ...]]:
    batches: list[list[Item]] = []
    too_long = 0
    for number, text in enumerate(texts, 1):
        item = {"number": number, "text": text}
        if size(text) > MOST_TEXT_BYTES:
            too_long += 1
        elif batches and len(batches[-1]) < _BATCH and size([*batches[-1], item]) <= _MOST_BATCH_BYTES:
            batches[-1].append(item)
        else:
            batches.append([item])
    return batches, (f"{too_long} of the texts did not fit in {MOST_TEXT_BYTES:,} bytes",) if too_long else ()


def _shown(source: Source) -> Item:
    return {
        "marker": source.marker,
        "outlet": source.outlet,
        "published": source.published,
        "people": [speaker.name for speaker in source.speakers],
        "text": clean_text(source),
    }


def _find(passage: str, text: str) -> str | None:
    """The whole sentences of `text` that hold the passage, so that the editor sees a "not" that the model left off."""
    wanted = " ".join(passage.translate(_PLAIN_MARKS).split())
    spans = split_sentences(text)
    plain = [" ".join(text[start:end].translate(_PLAIN_MARKS).split()) for start, end in spans]
    joined = " ".join(plain)
    if not any(map(str.isalnum, wanted)) or (first := joined.find(wanted)) < 0:
        return None
    held: list[int] = []
    at = 0
    for span, sentence in zip(spans, plain, strict=True):
        if at < first + len(wanted) and at + len(sentence) > first:
            held.extend(span)
        at += len(sentence) + 1
    return text[held[0] : held[-1]]
