"""What a receipt holds, who may see each part, and what an erasure takes from it."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from typing import Any

from ..core.answers import Decision
from ..core.articles import Span
from ..core.dates import utc_now
from ..core.evidence import Evidence, Source
from .passages import Passage
from .replays import ReplayResult, replay
from .seals import FORMAT, Part, Receipt, new_key, public_key, seal, without
from .verdicts import VERSION, Review, Ruling

__all__ = [
    "FORMAT", "Part", "Receipt", "ReplayResult", "erase_article", "erase_question", "issue", "new_key", "public_key",
    "readers_copy", "replay", "seal", "values",
]  # fmt: skip

_FROM_THE_QUESTION = ("question", "plan", "queries", "reading")


def issue(
    key: bytes,
    evidence: Evidence,
    *,
    drafts: Sequence[str] = (),
    ruling: Ruling | None = None,
    review: Review | None = None,
    writer: Mapping[str, object] | None = None,
    outcome: tuple[Decision, str] | None = None,
    extra: Iterable[Part] = (),
) -> Receipt:
    """Seal the record of one answer.

    `ruling` is the gate's on the last of `drafts`, under `review`; an abstention has none. `outcome` is the decision
    and reason that the reader got, where the desk overruled the gate. Readers see `writer`.
    """
    if ruling:
        decision, reason = outcome or (ruling.decision, ruling.reason)
    else:
        decision, reason = outcome or (
            "abstained",
            evidence.abstention.reason if evidence.abstention else "no_evidence",
        )
    shown = ruling is not None and decision in ("published", "pruned")
    record = {"decision": decision, "reason": reason, "time": utc_now(), "gate": VERSION, "saidwhen": _release()}
    parts = [
        Part("outcome", record, private=False),
        Part("question", evidence.question, private=False),
        Part("plan", {"plan": evidence.plan, "windows": evidence.windows, "why": evidence.why}, private=False),
        Part("queries", evidence.queries, private=False),
        Part("writer", dict(writer or {}), private=False),
        Part("facts", evidence.facts, private=not shown),
    ]
    if evidence.abstention:
        parts.append(Part("abstention", evidence.abstention, private=False))
    articles = tuple(dict.fromkeys(source.article_id for source in evidence.sources))
    parts += _source_parts(evidence.sources, ruling if shown else None)
    parts += (Part(f"draft/{number}", draft, articles=articles) for number, draft in enumerate(drafts, 1))
    if ruling:
        parts.append(Part("review", review or Review(), articles=articles))
        parts += _ruling_parts(ruling, evidence.sources, articles, shown)
    return seal([*parts, *extra], key)


def readers_copy(receipt: Receipt) -> Receipt:
    """Without drafts, verdicts on sentences that were not published, and text that the answer does not rest on."""
    return without(receipt, lambda part: part["private"], "withheld")


def erase_article(receipt: Receipt, article_id: str) -> Receipt:
    return without(receipt, lambda part: article_id in part["articles"], "erased")


def erase_question(receipt: Receipt) -> Receipt:
    """Without the reader's words, and the plan and queries that were made from them. It still replays."""
    return without(receipt, lambda part: part["name"] in _FROM_THE_QUESTION, "erased")


def values(receipt: Receipt) -> dict[str, Any]:
    """The parts that are present, by name. Nothing is verified."""
    return {part["name"]: part["value"] for part in receipt["parts"] if "salt" in part}


@cache
def _release() -> str:
    return version("saidwhen")


def _ruling_parts(ruling: Ruling, sources: Sequence[Source], articles: tuple[str, ...], shown: bool) -> Iterator[Part]:
    article_of = {source.marker: source.article_id for source in sources}
    yield Part("ruling", {"decision": ruling.decision, "reason": ruling.reason, "coverage": ruling.coverage}, False)
    published: dict[str, None] = {}
    for number, claim in enumerate(ruling.claims, 1):
        # Only a proof tells which articles a sentence's words can have come from.
        own = tuple(dict.fromkeys(article_of[each.marker] for each in claim.evidence if each.marker in article_of))
        holds = own if claim.basis == "proved" else articles
        published |= dict.fromkeys(holds if claim.passed else ())
        yield Part(f"claim/{number}", claim, not (shown and claim.passed), holds)
    yield Part("answer", {"text": ruling.text, "citations": ruling.citations}, not shown, tuple(published))


def _source_parts(sources: Sequence[Source], published: Ruling | None) -> Iterator[Part]:
    used: dict[str, list[Span]] = {}
    for claim in published.claims if published else ():
        for ground in claim.evidence if claim.passed else ():
            if ground.span:
                used.setdefault(ground.marker, []).append(ground.span)
    for number, source in enumerate(sources, 1):
        own = (source.article_id,)
        is_used = source.marker in used
        listing = {
            "marker": source.marker,
            "article_id": source.article_id,
            "version": source.version,
            "published": source.published,
            "text_sha256": hashlib.sha256(source.text.encode()).hexdigest(),
        }
        yield Part(f"source/{number}", listing, not is_used, own)
        yield Part(f"text/{number}", source, True, own)
        if is_used:
            yield Part(f"excerpt/{number}", _excerpt(source, used[source.marker]), False, own)


def _excerpt(source: Source, used: Sequence[Span]) -> Source:
    """Only the paragraphs that the answer rests on, at their own offsets: enough for a reader to rerun the gate."""
    passage = Passage(source)
    text, spans = passage.text, map(passage.in_body, passage.paragraphs)
    kept = [(first, last) for first, last in spans if any(start < last and first < end for start, end in used)]
    offset = at = kept[0][0] if kept else source.offset
    parts: list[str] = []
    for first, last in kept:
        parts += "\n" * (first - at), text[first - source.offset : last - source.offset]
        at = last
    statements = (each for each in source.statements if any(first <= each.start < last for first, last in kept))
    # Who else might have said something is for editors only.
    statements = tuple(replace(each, candidate=None) for each in statements)
    return replace(source, text="".join(parts), offset=offset, statements=statements, noise=())
