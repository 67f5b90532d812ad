"""The `[pages]` table, and the questions that are offered to a reader who has not yet asked one."""

from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Self

import msgspec
from msgspec import Meta

from ..core.errors import Denied, NotFound
from ..graph.store import Store
from ..planner import gather
from .desk import Desk
from .orders import Orders
from .policy import MOST_NAME_CHARACTERS, MOST_NOTE_CHARACTERS, MOST_QUESTION_CHARACTERS
from .research import Research

_Question = Annotated[str, Meta(min_length=1, max_length=MOST_QUESTION_CHARACTERS)]
_FORMS = ("What has {name} said about “{topic}”?", "How has {name}’s position on “{topic}” changed?")
_SPEAKERS = 4
_TOPICS_TRIED = 3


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


@lru_cache(maxsize=32)
def _drawn(desk: Desk, epoch: int) -> tuple[str, ...]:
    """The most quoted people, each on a subject of their own for which the planner finds evidence."""
    research, found = Research(desk, reader=True, orders=desk.orders(epoch)), dict[str, str]()
    with suppress(Denied, NotFound):
        for person in research.suggest("", kinds="person", speakers_only=True, limit=_SPEAKERS):
            topics = [topic for topic in research.profile(person.id).topics if topic not in found]
            for topic in topics[:_TOPICS_TRIED]:
                question = _FORMS[len(found) % len(_FORMS)].format(name=person.name, topic=topic)
                if not (desk.guardrails.refusing(question) or gather(desk.store, question, epoch=epoch).abstention):
                    found[topic] = question
                    break
    return tuple(found.values())
