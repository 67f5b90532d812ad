"""Kill switches for an archive, an entity or a topic, and shadow mode."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, cast

import msgspec

from ..core.errors import Denied, InputError, NotFound
from ..core.evidence import Plan
from ..core.terms import stems, words
from ..graph.entities import find_entity, one_entity
from ..graph.keys import key
from ..graph.store import Store
from . import log
from .policy import MOST_NAME_CHARACTERS, checked_text

Scope = Literal["archive", "entity", "topic", "shadow"]

SWITCHED_OFF = "The editors have paused answers on this subject."
_CODE_FIELDS = frozenset({"date_basis", "decision", "genre", "kind", "method", "reason", "standing", "verdict"})
_NAME_FIELDS = frozenset({"about", "name", "speaker", "speaker_name"})


@dataclass(frozen=True, slots=True, kw_only=True)
class Switch:
    id: str
    scope: Scope
    target: str = ""
    """An entity's id, or a topic's words."""
    names: tuple[str, ...] = ()
    """An entity's name and aliases."""
    editor: str
    at: str


class Switches:
    """The switches in force, and the one test of whether something may be shown to a reader."""

    def __init__(self, active: Sequence[Switch] = ()) -> None:
        self.active = tuple(active)
        self.archive_off = any(switch.scope == "archive" for switch in active)
        self.shadow = any(switch.scope == "shadow" for switch in active)
        self._entities = [switch for switch in active if switch.scope == "entity"]
        self._topics = [frozenset(stems(switch.target)) for switch in active if switch.scope == "topic"]

    def blocks(self, value: object) -> bool:
        """Whether any text in `value` (a string, a record, or JSON of any shape) touches a switched-off subject."""
        if self.archive_off or not (self._entities or self._topics):
            return self.archive_off
        fields = set(_fields(msgspec.to_builtins(value, enc_hook=str)))
        texts = {text for _, text in fields}
        if self._topics and any(topic <= found for found in map(set, map(stems, texts)) for topic in self._topics):
            return True
        folded = "\n".join(map(_folded, texts))
        named = [_folded(text) for field, text in fields if field in _NAME_FIELDS]
        return any(switch.target in texts or _mentions(switch, folded, named) for switch in self._entities)

    def check(self, value: object) -> None:
        if self.blocks(value):
            raise Denied(SWITCHED_OFF, code="switched_off")

    def blocks_question(self, question: str) -> bool:
        """A surname alone may mean someone else, so that is judged later, by what the question found."""
        in_full = [replace(switch, names=switch.names[:1]) for switch in self.active]
        return Switches(in_full).blocks(question)

    def blocks_plan(self, plan: Plan | None) -> bool:
        """By the topic's label, which may be a short name for a paused topic; its terms are too wide to judge by."""
        label = plan.topic.label if plan and plan.topic else ""
        asked = set(stems(label))
        short_name = any(asked <= topic and 2 * len(asked) >= len(topic) for topic in self._topics)
        return short_name or self.blocks(plan and (plan.speakers, label))


def _fields(value: Any, field: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        if field not in _CODE_FIELDS or " " in value:
            yield field, value
    elif isinstance(value, dict):
        for name, inner in cast("dict[str, Any]", value).items():
            yield from _fields(inner, name)
    elif isinstance(value, list | tuple):
        for inner in cast("Sequence[Any]", value):
            yield from _fields(inner, field)


def _folded(text: str) -> str:
    return f" {' '.join(words(text))} "


def _mentions(switch: Switch, folded: str, named: Sequence[str]) -> bool:
    """A short name counts, unless someone else here bears it: one Okafor's switch must not silence another."""
    names = [_folded(name) for name in switch.names if words(name)]
    others = [name for name in named if name not in names]
    return any(name in folded and (name == names[0] or not any(name in other for other in others)) for name in names)


def switch_off(store: Store, scope: Scope, target: str = "", *, editor: str, note: str = "") -> Switch:
    """`target` is an entity's name or id, or a topic's words. The scope "shadow" holds every answer for the desk."""
    from ..graph import desk_nodes

    names: tuple[str, ...] = ()
    if scope in ("archive", "shadow"):
        if target:
            raise InputError(f"The scope {scope} takes no target. Leave it out, or choose entity or topic.")
    else:
        target = checked_text(target, "name", MOST_NAME_CHARACTERS)
        if scope == "entity":
            entity = one_entity(store, target)
            target, names = entity.id, (entity.name, *entity.aliases)
        elif not stems(target):
            raise InputError("A topic needs at least one word that carries meaning, such as “harbour”.")
    identity = key(store.archive, "switch", scope, " ".join(stems(target)) if scope == "topic" else target)
    done = log.entry(editor, "switch_off", f"{scope} {target}".strip(), note)
    switch = Switch(id=identity[:10], scope=scope, target=target, names=names, editor=done.editor, at=done.at)
    stored = desk_nodes.Switch.checked(key=identity, **msgspec.to_builtins(switch)) | {"id": switch.id}
    log.record(store, done, lambda tx: tx.run("desk/put_switch", switch=stored))
    return switch


def switch_on(store: Store, switch_id: str, *, editor: str, note: str = "") -> Switch:
    """Lift a switch, named by its id, or by its scope if that is "archive" or "shadow"."""
    for stored in store.read("desk/orders")[0]["switches"]:
        switch = msgspec.convert(stored, Switch)
        if switch_id == switch.id or (switch_id == switch.scope and not switch.target):
            done = log.entry(editor, "switch_on", f"{switch.scope} {switch.target}".strip(), note)
            log.record(store, done, lambda tx, lifted=stored["key"]: tx.run("desk/remove_switch", key=lifted))
            return switch
    raise NotFound("No such switch is in force. `saidwhen desk switches` lists them, with their ids.")


def as_named_today(store: Store, switch: Switch) -> Switch:
    """An entity's switch follows it through a merge or a new name, and keeps the old names too."""
    if switch.scope != "entity" or not (entity := find_entity(store, switch.target)):
        return switch
    return replace(switch, target=entity.id, names=tuple(dict.fromkeys((entity.name, *entity.aliases, *switch.names))))
