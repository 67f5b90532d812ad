"""Whether the text under an answer still stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from ..core.answers import Citation
from ..core.evidence import Source
from ..graph.sources import article_sources, changed_sources
from ..graph.store import Store

Change = Literal["corrected", "retracted", "reattributed"]

_BATCH = 2_000
_WORDING: dict[Change, str] = {
    "corrected": "has been corrected since this answer was given",
    "retracted": "has been withdrawn since this answer was given",
    "reattributed": "is no longer attributed as this answer has it",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class ChangedAnswer:
    receipt_id: str
    given: str
    articles: tuple[str, ...]
    """Those of its sources that have since been corrected, retracted or erased."""


def changes(store: Store, rests_on: Sequence[tuple[str, str]], citations: Sequence[Citation]) -> dict[str, Change]:
    """By article id."""
    today = {source.article_id: source for source in article_sources(store, {id: id for id, _ in rests_on})}
    found: dict[str, Change] = {}
    for article_id, version in rests_on:
        source = today.get(article_id)
        if not source or source.standing == "retracted":
            found[article_id] = "retracted"
        elif source.version != version:
            found[article_id] = "corrected"
        elif not all(_still_attributed(each, source) for each in citations if each.article_id == article_id):
            found[article_id] = "reattributed"
    return found


def as_they_stand(store: Store, recorded: Sequence[Source]) -> list[Source]:
    """A receipt's sources with today's standing, and today's attributions where the text is unchanged."""
    today = {each.marker: each for each in article_sources(store, {each.marker: each.article_id for each in recorded})}
    sources: list[Source] = []
    for old in recorded:
        new = today.get(old.marker)
        if not new or new.standing == "retracted":
            sources.append(replace(old, standing="retracted"))
        elif new.version != old.version:
            sources.append(replace(old, standing="corrected"))
        else:
            end = old.offset + len(old.text)
            within = (each for each in new.statements if old.offset <= each.sentence[0] and each.sentence[1] <= end)
            sources.append(replace(old, statements=tuple(within), speakers=new.speakers, standing=new.standing))
    return sources


def notices(changed: dict[str, Change], citations: Sequence[Citation]) -> list[str]:
    found: list[str] = []
    for article_id, change in changed.items():
        markers = dict.fromkeys(each.marker for each in citations if each.article_id == article_id)
        which = f"Source {', '.join(markers)}" if markers else "A source"
        found.append(f"{which} {_WORDING[change]}. Ask again for the record as it stands.")
    return found


def changed_answers(store: Store, since: date = date.min) -> list[ChangedAnswer]:
    """Answers that readers were given, newest first."""
    versions = [
        (row["article_id"], row["version"]) for row in store.read("desk/versions_cited", since=since.isoformat())
    ]
    changed: list[str] = []
    for start in range(0, len(versions), _BATCH):
        changed += (
            f"{version} {article}" for article, version in changed_sources(store, versions[start : start + _BATCH])
        )
    rows = store.read("desk/answers_citing", since=since.isoformat(), changed=dict.fromkeys(changed, True))
    return [ChangedAnswer(receipt_id=row["id"], given=row["created"], articles=tuple(row["articles"])) for row in rows]


def _still_attributed(citation: Citation, source: Source) -> bool:
    """An editor may have suppressed or reassigned the statement. A new name for the same person changes nothing."""
    if citation.kind == "extract" or not citation.speaker:
        return True
    same = {citation.speaker}
    same.update(
        each.name for each in source.speakers if each.id == citation.speaker_id or citation.speaker in each.aliases
    )
    return any(
        statement.start < citation.end and citation.start < statement.end and statement.speaker in same
        for statement in source.statements
    )
