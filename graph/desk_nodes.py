"""The schema of the desk's single records.

Each is written by a named query, in one transaction with its log entry and the new epoch. neomodel checks the
properties on their way in. It is slow to import, so callers import this module when they write.
"""

from typing import Any

from neomodel import ArrayProperty, StringProperty, StructuredNode


def _one_of(*values: str) -> StringProperty:
    return StringProperty(required=True, choices={value: value for value in values})


class _Record(StructuredNode):
    __abstract_node__ = True

    @classmethod
    def checked(cls, **values: Any) -> dict[str, Any]:
        """The properties to store, as a query's parameter."""
        return cls.deflate(values)  # pyright: ignore[reportUnknownMemberType, reportUnknownVariableType]


class QueueItem(_Record):
    """Its draft and verdicts are in its receipt, so that an erasure has one place to look."""

    key = StringProperty(required=True)
    kind = _one_of("held", "draft", "sample", "report", "claim")
    reason = StringProperty(required=True)
    subject = StringProperty(required=True)
    question = StringProperty()
    receipt_id = StringProperty(required=True)
    notes = ArrayProperty(StringProperty(), default=list)
    opened = StringProperty(required=True)


class LogEntry(_Record):
    at = StringProperty(required=True)
    editor = StringProperty(required=True)
    action = StringProperty(required=True)
    target = StringProperty(required=True)
    note = StringProperty(default="")


class Switch(_Record):
    key = StringProperty(required=True)
    scope = _one_of("archive", "entity", "topic", "shadow")
    target = StringProperty(default="")
    names = ArrayProperty(StringProperty(), default=list)
    editor = StringProperty(required=True)
    at = StringProperty(required=True)


class Token(_Record):
    key = StringProperty(required=True)
    """The SHA-256 of the secret, which is never stored."""
    role = _one_of("reader", "researcher", "editor")
    name = StringProperty(required=True)
    created = StringProperty(required=True)
