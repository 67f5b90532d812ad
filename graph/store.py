"""One archive's view of the database: named queries, each confined to that archive."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from .. import cypher
from ..core.errors import InputError, Unavailable
from ..core.settings import Settings

if TYPE_CHECKING:
    from .database import Database, Run

T = TypeVar("T")
Row = dict[str, Any]

_ARCHIVE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")


@dataclass(frozen=True, slots=True)
class Profile:
    """What a query did, for tests of its plan."""

    operators: tuple[str, ...]  # such as "NodeIndexSeek"
    db_hits: int


@dataclass(frozen=True, slots=True)
class Transaction:
    archive: str
    _run: "Run"

    def run(self, name: str, /, **params: Any) -> list[Row]:
        return self._run(name, _confined(self.archive, name, params))


@dataclass(frozen=True, slots=True)
class Store:
    database: "Database"
    archive: str
    settings: Settings

    def __post_init__(self) -> None:
        if not _ARCHIVE_NAME.fullmatch(self.archive):
            raise InputError(
                f"{self.archive[:80]!r} cannot name an archive. Use up to 64 letters (a to z), digits, hyphens, "
                "underscores and dots, starting with a letter or digit.",
                code="bad_archive_name",
            )

    def read(self, name: str, /, **params: Any) -> list[Row]:
        return self.database.read(name, **_confined(self.archive, name, params))

    def stream(self, name: str, /, **params: Any) -> Iterator[Row]:
        return self.database.stream(name, **_confined(self.archive, name, params))

    def write(self, name: str, /, **params: Any) -> list[Row]:
        return self.transaction(lambda tx: tx.run(name, **params))

    def transaction(self, work: Callable[[Transaction], T]) -> T:
        """All of `work` or none of it. It may be run more than once, so it must have no other effects."""
        return self.database.transaction(lambda run: work(Transaction(self.archive, run)))

    def epoch(self) -> int:
        """Rises with every change that readers can see.

        On a cluster the leader is asked, so the reads that follow see every process's writes up to this epoch.
        """
        (state,) = self.database.execute("archive/epoch", archive=self.archive)
        if state["restoring"]:
            raise Unavailable(
                f"The archive {self.archive!r} is being restored. If `saidwhen restore` has stopped, run it again.",
                code="restoring",
            )
        return state["epoch"]

    def profile(self, name: str, /, **params: Any) -> Profile:
        """Run a query under PROFILE and roll it back."""
        steps = [self.database.plan(name, _confined(self.archive, name, params), profile=True)]
        for step in steps:
            steps.extend(step.get("children", ()))
        operators = tuple(step["operatorType"].partition("@")[0] for step in steps)
        return Profile(operators, sum(step.get("dbHits", 0) for step in steps))


def _confined(archive: str, name: str, params: dict[str, Any]) -> dict[str, Any]:
    if not _uses_archive(name):
        raise ValueError(f"cypher/{name}.cypher does not use $archive; a query over all archives goes through Database")
    if params.setdefault("archive", archive) != archive:
        raise ValueError(f"The store of {archive!r} cannot run {name} on another archive")
    return params


@cache
def _uses_archive(name: str) -> bool:
    code = re.sub(r"(?s:/\*.*?\*/)|//.*", "", cypher.load(name))
    return re.search(r"\$archive\b", code) is not None
