"""The `[research]` table: the operations and fields that an archive allows."""

from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta

from ...core.errors import Denied
from ...graph.store import Store
from .intents import ATTRIBUTE, Filters, Intent, Operation

Function = Literal[Operation, "export", "positions", "label", "explore", "article"]
Field = Literal["speaker", "about", "role", "topic", "outlet", "genre", "kind", "attributes", "as_of", "text"]

_FIELD_OF = {
    "speaker_id": "speaker",
    "speaker_kind": "speaker",
    "about_id": "about",
    "title": "text",
}


class ResearchPolicy(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    operations: frozenset[Function] = frozenset(get_args(Function))
    fields: frozenset[Field] = frozenset(get_args(Field))
    most_labels: Annotated[int, Meta(ge=1)] = 500
    """Remarks that one call may send to the auditor."""

    @staticmethod
    def of(store: Store) -> "ResearchPolicy":
        return store.settings.section("research", ResearchPolicy, store.archive)

    def allows(self, name: str) -> bool:
        """Whether a filter, a grouping or a column may be used. Dates and counts always may."""
        field = "attributes" if name.startswith(ATTRIBUTE) else _FIELD_OF.get(name, name)
        return field in self.fields or field not in get_args(Field)

    def check(self, function: Function, filters: Filters | None = None, *shown: Field) -> None:
        if function not in self.operations:
            raise Denied(f"This archive does not allow the operation `{function}`.", code="policy_denied_function")
        used = [name for name in Filters.__struct_fields__ if getattr(filters, name, None)]
        if isinstance(filters, Intent):
            used += [*filters.groups, *(["speaker"] if filters.of == "entities" else [])]
        for name in (*used, *shown):
            if not self.allows(name):
                raise Denied(f"This archive does not allow the field `{name[:40]}`.", code="policy_denied_field")
