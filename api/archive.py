"""One archive, from Python."""

import os
from functools import cached_property
from typing import TYPE_CHECKING, Self

from ..core.settings import Settings
from ..graph.database import Database

if TYPE_CHECKING:
    from ..desk import Desk


class Archive:
    """A named archive in the Neo4j of a home folder, or of `NEO4J_URI`.

    Pass `database` to share one connection pool between archives; it then stays open when the archive closes.
    """

    def __init__(
        self, name: str = "default", *, home: str | os.PathLike[str] | None = None, database: Database | None = None
    ) -> None:
        self.name = name
        self._owns_database = database is None
        self._database = database or Database(Settings.load(home))
        self.store = self._database.store(name)

    @cached_property
    def desk(self) -> "Desk":
        """The queue, switches and log that an editor works with."""
        from ..desk import Desk

        return Desk(self.store)

    def close(self) -> None:
        if self._owns_database:
            self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
