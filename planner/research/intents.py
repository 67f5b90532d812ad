"""The typed query that users and models fill in, in place of Cypher."""

import json
import re
from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, Literal, TypeVar, cast, get_args

import msgspec
from msgspec import Meta

from ...core.articles import EntityKind, Genre, StatementKind
from ...core.dates import Period
from ...core.errors import Denied, InputError
from ...core.evidence import Topic
from ...core.terms import stems

SCHEMA = 1
DEFAULT_ROWS = 100
MOST_ROWS = 1_000
MOST_INTENT_BYTES = 100_000
TIME = ("year", "quarter", "month", "day")
GROUPS = (*TIME, "speaker", "about", "role", "outlet", "genre", "kind")
ATTRIBUTE = "speaker."

Operation = Literal["list", "count", "group", "rank", "share", "first", "last"]
Unit = Literal["statements", "remarks", "articles", "entities"]
Text = Annotated[str, Meta(min_length=1, max_length=500)]
Texts = Text | Annotated[tuple[Text, ...], Meta(min_length=1, max_length=200)]

_MOST_GROUPS = 3
_MOST_TOPIC_WORDS = 200
_POLICY_WORDS = frozenset({"policy", "operations", "allow", "allowed", "allow_list", "archive", "cypher", "switches"})
_TERM = re.compile(r"[^\W_]+(?: (?:\+ )?[^\W_]+)*")
_PHRASE = re.compile(r'["“”]([^"“”]*)["“”]')
_ALTERNATIVES = re.compile(r'(?:["“”][^"“”]*["“”]|\d,\d|[^,])+')


class Filters(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Which statements. Several values of one field mean any of them."""

    speaker: Texts | None = None
    about: Texts | None = None
    role: Texts | None = None
    topic: Texts | Topic | None = None
    match: Literal["passage", "words"] = "passage"
    outlet: Texts | None = None
    genre: Genre | Annotated[tuple[Genre, ...], Meta(min_length=1)] | None = None
    kind: StatementKind | None = None
    speaker_kind: EntityKind | None = None
    attributes: Annotated[dict[Text, Texts], Meta(max_length=20)] | None = None
    first: str | int | None = msgspec.field(default=None, name="from")
    last: str | int | None = msgspec.field(default=None, name="to")
    as_of: date | None = None
    reprints: bool = False

    @property
    def period(self) -> Period:
        period = Period.between(*(None if end is None else str(end) or " " for end in (self.first, self.last)))
        if period.first > period.last:
            raise InputError(f"The period runs backwards, from {self.first} to {self.last}.", code="bad_date")
        return period

    @property
    def terms(self) -> tuple[str, ...]:
        return topic_of(self.topic).terms if self.topic else ()


class Intent(Filters, frozen=True, kw_only=True):
    op: Operation
    of: Unit = "statements"
    by: Texts | None = None
    per: Literal["articles"] | None = None
    zeros: bool = False
    limit: Annotated[int, Meta(ge=1, le=MOST_ROWS)] = DEFAULT_ROWS
    offset: Annotated[int, Meta(ge=0, le=10**9)] = 0
    schema: Literal[1] = SCHEMA

    @property
    def groups(self) -> tuple[str, ...]:
        return several(self.by)

    @property
    def counts(self) -> bool:
        return self.op in ("count", "group", "rank", "share")


Shape = TypeVar("Shape", bound=Filters)


def several(value: str | tuple[str, ...] | None) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else value or ()


def read_intent(given: Intent | Mapping[str, Any] | str | bytes) -> Intent:
    """A checked intent, from JSON or from what JSON decodes to."""
    fields = _decoded(given) if isinstance(given, str | bytes) else _plain(given)
    if carried := sorted(_POLICY_WORDS.intersection(fields)):
        message = f"An intent cannot carry `{carried[0]}`: policy is the publisher's, in saidwhen.toml. Remove it."
        raise Denied(message, code="policy_in_intent")
    if isinstance(op := fields.get("op"), str) and op not in get_args(Operation):
        message = f"There is no operation {op[:40]!r}. Choose from {', '.join(get_args(Operation))}."
        raise Denied(message, code="policy_denied_function")
    intent = _converted(fields, Intent)
    if fault := _fault(intent):
        raise InputError(f"{fault} See docs/research.md.", code="bad_intent")
    return intent


def read_filters(given: Mapping[str, Any]) -> Filters:
    """From keywords, where `first` and `last` stand for `from` and `to`."""
    spelt = {"first": "from", "last": "to"}
    fields = {spelt.get(name, name): value for name, value in given.items() if value not in (None, (), [], "")}
    return _converted(_plain(fields), Filters)


def topic_of(given: str | tuple[str, ...] | Topic) -> Topic:
    """As in a search box: all the words must occur, a phrase goes in quotation marks, and a comma means "or"."""
    if isinstance(given, Topic):
        label, terms = given.label, given.terms
        if not all(_TERM.fullmatch(term) and term == term.lower() for term in terms):
            raise InputError("A topic's `terms` are lower-case stems, as a result shows them.", code="bad_topic")
    else:
        label = ", ".join(" ".join(text.split()) for text in several(given))
        terms = [term for text in several(given) for each in _ALTERNATIVES.findall(text) if (term := _term(each))]
    if not terms:
        raise InputError("A topic needs at least one word that carries meaning, such as “harbour”.", code="bad_topic")
    if sum(len(term.replace("+", "").split()) for term in terms) > _MOST_TOPIC_WORDS:
        raise InputError(f"A topic can have {_MOST_TOPIC_WORDS} words at most. Leave some out.", code="bad_topic")
    return Topic(label=label, terms=tuple(sorted(set(terms))))


def _term(text: str) -> str:
    parts = {*(" ".join(stems(phrase)) for phrase in _PHRASE.findall(text)), *stems(_PHRASE.sub(" ", text))}
    return " + ".join(sorted(filter(None, parts)))


def _decoded(text: str | bytes) -> dict[str, Any]:
    if len(text) > MOST_INTENT_BYTES:
        raise InputError(f"An intent can have {MOST_INTENT_BYTES:,} bytes at most.", code="bad_intent")
    try:
        # The standard library tells UTF-8, with or without a mark, from the UTF-16 that PowerShell writes.
        return _plain(json.loads(text, object_pairs_hook=_without_repeats))
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"The intent is not JSON: {error}. Mend it, and save it as UTF-8.", code="bad_intent"
        ) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        raise InputError("The intent gives a field twice. Put several values in one list.", code="bad_intent")
    return fields


def _plain(given: object) -> dict[str, Any]:
    try:
        fields = msgspec.json.decode(msgspec.json.encode(given))
    except (TypeError, ValueError) as error:
        raise InputError(f"The intent cannot be written as JSON: {error}.", code="bad_intent") from None
    if not isinstance(fields, dict):
        raise InputError('An intent is one JSON object, such as {"op": "count"}.', code="bad_intent")
    return cast("dict[str, Any]", fields)


def _converted(fields: dict[str, Any], shape: type[Shape]) -> Shape:
    if isinstance(as_of := fields.get("as_of"), str | int):
        fields["as_of"] = Period.of(str(as_of)).last.isoformat()
    try:
        checked = msgspec.convert(fields, shape)
    except msgspec.ValidationError as error:
        raise InputError(f"{str(error)[:200]}. See docs/research.md.", code="bad_intent") from None
    _ = checked.period, checked.terms
    return checked


def _fault(intent: Intent) -> str | None:
    groups = intent.groups
    if unknown := [name for name in groups if name not in GROUPS and not name.startswith(ATTRIBUTE)]:
        return f"Cannot group by {unknown[0][:40]!r}. Choose from {', '.join(GROUPS)}, or {ATTRIBUTE}ATTRIBUTE."
    if len(groups) > _MOST_GROUPS or len(set(groups)) < len(groups) or len(set(groups) & set(TIME)) > 1:
        return f"`by` takes up to {_MOST_GROUPS} different fields, and one unit of time at most."
    if intent.op in ("group", "rank", "share") and not groups:
        return f"`{intent.op}` needs `by`."
    if intent.op == "list" and groups:
        return "`list` takes no `by`."
    if intent.per and not intent.counts:
        return "`per` goes with count, group, rank and share."
    if intent.zeros and not (intent.counts and len(groups) == 1 and groups[0] in TIME):
        return "`zeros` goes with a count by one unit of time."
    if intent.of == "entities" and intent.op in ("first", "last"):
        return f"`{intent.op}` goes with statements, remarks and articles."
    return None
