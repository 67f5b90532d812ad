"""Editors' decisions. They are anchored to what articles say, not to nodes, so they outlast any reload."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import msgspec

from ...core.articles import Extraction, Mention, Statement
from ...graph.store import Row
from .spellings import slug_of

Action = Literal["merge", "split", "rename", "alias", "dismiss", "reassign", "suppress"]


@dataclass(frozen=True, slots=True)
class Anchor:
    """An entity, by the way in which articles most often name it."""

    kind: Literal["person", "organisation", "place"]
    name: str
    office: str = ""
    apart: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    id: int
    action: Action
    summary: str
    editor: str
    at: str
    reason: str = ""
    anchors: tuple[Anchor, ...] = ()
    """The entity; for a merge, then the one that it joins."""
    text: str = ""
    """The new name, the alias, the statement's words, or the ids of a dismissed pair."""
    occurrence: int = 0
    """How often those words occur earlier in the article."""
    spellings: tuple[str, ...] = ()
    articles: tuple[str, ...] = ()
    follows: int | None = None
    """The decision that this one carries over to another report of the same remark."""
    undone_by: str | None = None
    undone_at: str | None = None


def decisions_in(rows: Sequence[Row]) -> list[Decision]:
    stored = (row["decision"] for row in rows)
    return [msgspec.convert(one | {"anchors": msgspec.json.decode(one["anchors"])}, Decision) for one in stored]


def in_force(rows: Sequence[Row]) -> list[Decision]:
    return [decision for decision in decisions_in(rows) if not decision.undone_by]


class Edited(msgspec.Struct):
    """One article's extraction, under the decisions about that article."""

    extraction: Extraction
    apart: dict[int, int] = {}
    """From a mention's number to the decision that splits it off."""
    offices: dict[int, str] = {}
    """For a mention that an editor added: what tells it from its namesakes."""
    speakers: dict[int, int] = {}
    """From a remark to the number of the mention that an editor gave it to."""
    suppressed: set[int] = set()


def edit(body: str, extraction: Extraction, decisions: Sequence[Decision]) -> Edited:
    edited = Edited(extraction)
    for decision in decisions:
        if decision.action == "split":
            for number, mention in enumerate(extraction.mentions):
                if (
                    mention.kind == decision.anchors[0].kind
                    and slug_of(mention.kind, mention.name) in decision.spellings
                ):
                    edited.apart[number] = decision.id
        elif decision.action == "suppress":
            edited.suppressed |= _remarks(body, extraction.statements, decision)
        elif decision.action == "reassign":
            _reassign(edited, _remarks(body, extraction.statements, decision), decision.anchors[0])
    return edited


def _remarks(body: str, statements: Sequence[Statement], decision: Decision) -> set[int]:
    """The remark that holds the decision's words, wherever a correction or a newer extractor has moved it."""
    start = body.find(decision.text)
    for _ in range(decision.occurrence):
        start = max(start, body.find(decision.text, start + 1))
    end = start + len(decision.text)
    touching = [one for one in statements if start >= 0 and one.start < end and start < one.end]
    exact = [one for one in touching if (one.start, one.end) == (start, end)]
    return {statement.remark for statement in exact or touching}


def _reassign(edited: Edited, remarks: set[int], to: Anchor) -> None:
    if not remarks:
        return
    mentions, statements = edited.extraction.mentions, edited.extraction.statements
    edited.speakers |= dict.fromkeys(remarks, len(mentions))
    edited.apart[len(mentions)] = to.apart
    edited.offices[len(mentions)] = to.office
    role = next((mention.roles[0] for mention in mentions if mention.name == to.name and mention.roles), None)
    given = {"speaker": to.name, "role": role, "on_behalf_of": None, "method": "editor", "confidence": 1.0}
    edited.extraction = replace(
        edited.extraction,
        mentions=(*mentions, Mention(name=to.name, kind=to.kind)),
        statements=tuple(replace(one, **given) if one.remark in remarks else one for one in statements),
    )
