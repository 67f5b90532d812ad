"""Settings: the environment, and `saidwhen.toml` in the home folder."""

import os
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec
import platformdirs

from .errors import InputError

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Settings:
    home: Path
    neo4j_uri: str | None = None
    neo4j_username: str = "neo4j"
    neo4j_password: str = field(default="", repr=False)
    neo4j_database: str | None = None
    tables: dict[str, Any] = field(default_factory=dict[str, Any], repr=False, hash=False)

    @classmethod
    def load(cls, home: str | os.PathLike[str] | None = None) -> Self:
        folder = Path(home or os.environ.get("SAIDWHEN_HOME") or platformdirs.user_data_path("saidwhen"))
        folder = folder.expanduser().resolve()
        file = folder / "saidwhen.toml"
        try:
            tables = tomllib.loads(file.read_text("utf-8-sig")) if file.exists() else {}
        except ValueError as error:
            raise InputError(f"{file}: {error}. Mend it, and save it as TOML in UTF-8.", code="bad_setting") from error
        return cls(
            home=folder,
            neo4j_uri=os.environ.get("NEO4J_URI") or None,
            neo4j_username=os.environ.get("NEO4J_USERNAME") or "neo4j",
            neo4j_password=os.environ.get("NEO4J_PASSWORD", ""),
            neo4j_database=os.environ.get("NEO4J_DATABASE") or None,
            tables=tables,
        )

    def section(self, name: str, shape: type[T], archive: str | None = None) -> T:
        """The table `[name]`, overlaid by `[archives.ARCHIVE.name]`, checked against a feature's own record."""
        try:
            own = self.tables.get("archives", {}).get(archive, {}).get(name, {})
            return msgspec.convert({**self.tables.get(name, {}), **own}, shape)
        except (msgspec.ValidationError, TypeError, AttributeError) as error:
            message = f"{self.home / 'saidwhen.toml'}, table [{name}]: {error}. See docs/settings.md."
            raise InputError(message, code="bad_setting") from error


def cache_folder() -> Path:
    """Where downloads live, shared by all homes."""
    return platformdirs.user_cache_path("saidwhen")
