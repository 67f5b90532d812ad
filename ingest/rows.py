"""An article and its extraction, worked up into the properties that are stored. This runs in the workers."""

import zlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from ..core.articles import NEVER_EVIDENCE, Article, Extraction, Span, Statement
from ..core.dates import Period
from ..core.sentences import blanked, paragraphs, sentences
from ..core.terms import stems
from ..graph.keys import key
from .entities.decisions import Decision, edit
from .entities.groups import grouped
from .entities.names import Name, names_of
from .statements.owners import own_speaker
from .wordings import fingerprints

_REACH = 1500
"""The most characters of a passage on each side of its remark, for text without paragraph breaks."""


@dataclass(frozen=True, slots=True)
class Derived:
    """All that a version holds beyond its text."""

    fields: dict[str, Any]
    names: list[Name]
    statements: list[dict[str, Any]]


def pack(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value), 3)


def unpack_extraction(packed: bytes) -> Extraction:
    return msgspec.json.decode(zlib.decompress(packed), type=Extraction)


def derive(
    archive: str, article: Article, extraction: Extraction, extractor: str, decisions: Sequence[Decision] = ()
) -> Derived:
    fields: dict[str, Any] = {
        "extractor": extractor,
        "extraction": pack(extraction),
        "noise": [offset for span in extraction.noise for offset in span],
        "statements": 0,
    }
    if article.genre in NEVER_EVIDENCE:
        return Derived(fields, [], [])
    edited = edit(article.body, extraction, decisions)
    page = _Page(article.body, extraction.noise)
    names = names_of(archive, edited, article.published)
    numbers = {mention.name: number for number, mention in enumerate(extraction.mentions)}
    ordered = sorted(edited.extraction.statements, key=lambda statement: (statement.start, statement.end))
    # In someone's own speeches and releases, and in interviews, whole paragraphs really are said again.
    is_news = not own_speaker(article) and article.genre not in ("speech", "release", "interview")
    rows: list[dict[str, Any]] = []
    for remark, parts in grouped(ordered, lambda statement: statement.remark).items():
        own = [_row(article.body, part, numbers, edited.speakers.get(remark)) for part in parts]
        for row in own if remark in edited.suppressed else ():
            row["suppressed"] = True
        lead, spoken = own[0], page.spoken(parts)
        lead |= page.around(parts) | {"lead": True, "terms": " ".join(stems(spoken))}
        lead["parts"] = [row["suffix"] for row in own[1:]] or None
        lead["spoken"] = spoken if spoken != lead["text"] else None
        if "speaker_number" in lead and "day" in lead:
            speaker = names[int(lead["speaker_number"])]
            lead["ymd"] = lead["day"].replace("-", "")
            lead |= fingerprints(f"{archive} {speaker.block}", page.text, parts, lead["passage"], is_news)
        rows += own
    if edited.suppressed:
        fields["noise"] = [
            at for span in sorted({*extraction.noise, *_unsaid(ordered, edited.suppressed)}) for at in span
        ]
    terms = " ".join([*stems(article.title), *filter(None, page.stems)])
    fields |= {"scope": key(archive), "ymd": f"{article.published:%Y%m%d}", "terms": terms}
    rows = list({row["suffix"]: row for row in reversed(rows)}.values())[::-1]
    fields["statements"] = sum("suppressed" not in row for row in rows)
    return Derived(fields, names, rows)


def _row(body: str, statement: Statement, numbers: dict[str, int], reassigned: int | None) -> dict[str, Any]:
    """Only what has a value, since nulls would be packed, sent and unpacked for nothing."""
    row = msgspec.to_builtins(statement)
    speaker, about = row.pop("speaker"), row.pop("about")
    row |= {
        "suffix": f"-{statement.start}-{statement.end}",
        "text": body[statement.start : statement.end],
        "lead": False,
        "speaker_number": numbers.get(speaker) if reassigned is None else reassigned,
        "about_numbers": [numbers[name] for name in about if name in numbers],
    }
    if statement.said_on:
        days = Period.of(statement.said_on)
        row |= {"day": days.first.isoformat(), "last_day": days.last.isoformat()}
    return {name: value for name, value in row.items() if value is not None}


def _unsaid(statements: Sequence[Statement], suppressed: set[int]) -> Iterator[Span]:
    """Suppressed words count as noise, or they could be shown again as a sentence of the reporter's."""
    kept = [one for one in statements if one.remark not in suppressed]
    for one in statements:
        if one.remark in suppressed:
            shared = any(other.start < one.sentence[1] and one.sentence[0] < other.end for other in kept)
            yield (one.start, one.end) if shared else one.sentence


class _Page:
    """An article's paragraphs, with its noise blanked out."""

    def __init__(self, body: str, noise: Sequence[Span]) -> None:
        self.text = blanked(body, noise)
        self._spans = paragraphs(self.text)
        self._starts = [start for start, _ in self._spans]
        self.stems = [" ".join(stems(self.text[start:end])) for start, end in self._spans]

    def spoken(self, parts: Sequence[Statement]) -> str:
        """A remark's words. A fragment or reported speech means little without the reporter's sentence."""
        leans = parts[0].fragment or parts[0].kind == "indirect"
        pieces: list[str] = []
        at = 0
        for start, end in sorted(part.sentence if leans else (part.start, part.end) for part in parts):
            pieces += self.text[max(at, start) : end].split()
            at = max(at, end)
        return " ".join(pieces)

    def around(self, parts: Sequence[Statement]) -> dict[str, Any]:
        """The remark's paragraphs and one on each side."""
        start = min(min(part.start, part.sentence[0]) for part in parts)
        end = max(max(part.end, part.sentence[1]) for part in parts)
        first = max(0, bisect_right(self._starts, start) - 2)
        last = min(len(self._spans) - 1, bisect_right(self._starts, end - 1))
        whole = min(start, self._spans[first][0]), max(end, self._spans[last][1])
        if start - whole[0] <= _REACH >= whole[1] - end:
            return {"passage": list(whole), "context": " ".join(filter(None, self.stems[first : last + 1]))}
        near = sentences(self.text, max(whole[0], start - _REACH), min(whole[1], end + _REACH))
        near = near[start - whole[0] > _REACH : len(near) - (whole[1] - end > _REACH)] or [(start, end)]
        passage = [min(start, near[0][0]), max(end, near[-1][1])]
        return {"passage": passage, "context": " ".join(stems(self.text[passage[0] : passage[1]]))}
