"""The `[pages]` table, and the questions that are offered to a reader who has not yet asked one."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Self

import msgspec
from msgspec import Meta

from ..core.errors import Denied, NotFound
from ..graph.store import Store
from ..narrative.composer import compose
from ..planner import gather
from .desk import Desk
from .orders import Orders
from .policy import MOST_NAME_CHARACTERS, MOST_NOTE_CHARACTERS, MOST_QUESTION_CHARACTERS
from .research import Research

_Question = Annotated[str, Meta(min_length=1, max_length=MOST_QUESTION_CHARACTERS)]
_FORMS = ("What has {name} said about {subject}?", "How has {name}’s position on {subject} changed?")
_SPEAKERS = 4
_TRIED = 3
_OFTEN = 10


class PagesSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(max_length=MOST_NAME_CHARACTERS)] = ""
    description: Annotated[str, Meta(max_length=MOST_NOTE_CHARACTERS)] = ""
    examples: Annotated[tuple[_Question, ...], Meta(max_length=20)] | None = None

    @classmethod
    def of(cls, store: Store) -> Self:
        return store.settings.section("pages", cls, store.archive)


def example_questions(desk: Desk, orders: Orders) -> list[str]:
    """The publisher's own, or else some that are drawn from the archive."""
    chosen = PagesSettings.of(desk.store).examples
    questions = _drawn(desk, orders.epoch) if chosen is None else chosen
    return [question for question in questions if not orders.switches.blocks(question)]


def rehearse(desk: Desk) -> None:
    """Drawing the examples loads the model and has Neo4j plan a question's queries. Nothing is stored or paid for."""
    _drawn(desk, desk.store.epoch())


@lru_cache(maxsize=32)
def _drawn(desk: Desk, epoch: int) -> tuple[str, ...]:
    """The most quoted people, each on a subject of their own on which an answer can be written."""
    research, found = Research(desk, reader=True, orders=desk.orders(epoch)), dict[str, str]()
    with suppress(Denied, NotFound):
        for person in research.suggest("", kinds="person", speakers_only=True, limit=_SPEAKERS):
            for subject in (each for each in _subjects(research, person.id) if each not in found):
                question = _FORMS[len(found) % len(_FORMS)].format(name=person.name, subject=subject)
                if not desk.guardrails.refusing(question) and compose(gather(desk.store, question, epoch=epoch)):
                    found[subject] = question
                    break
    return tuple(found.values())


def _subjects(research: Research, speaker: str) -> Iterator[str]:
    """Those whom the speaker often speaks of come first: telling words may be mere turns of phrase."""
    near = research.neighbours(speaker, kinds="person")
    names = {node.id: node.name for node in near.nodes}
    often = [edge for edge in near.edges if edge.source == speaker and edge.remarks >= _OFTEN]
    yield from (names[edge.target] for edge in often[:_TRIED])
    yield from (f"“{topic}”" for topic in research.profile(speaker).topics[:_TRIED])
