"""The extractor as one archive uses it: with the publisher's noise patterns, under a version that covers them."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from ..core.articles import NEVER_EVIDENCE, Article, Extraction
from ..core.errors import InputError
from ..core.settings import Settings
from .rows import Derived, derive


class IngestSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The table [ingest]."""

    noise_patterns: tuple[str, ...] = ()


def noise_patterns(settings: Settings, archive: str | None = None) -> tuple[str, ...]:
    patterns = settings.section("ingest", IngestSettings, archive).noise_patterns
    for pattern in patterns:
        try:
            re.compile(pattern)
        except re.error as error:
            place = f"{settings.home / 'saidwhen.toml'}, table [ingest], noise_patterns"
            message = f"{place}: {pattern!r} is not a regular expression ({error}). Mend or remove it."
            raise InputError(message, code="bad_setting") from error
    return patterns


@dataclass(frozen=True, slots=True)
class Extractor:
    """Sent to the workers, and called there."""

    archive: str
    patterns: tuple[str, ...]

    @property
    def version(self) -> str:
        from .statements import VERSION

        digest = hashlib.sha256(msgspec.json.encode(sorted(self.patterns))).hexdigest()[:8]
        return f"{VERSION}+{digest}" if self.patterns else str(VERSION)

    def __call__(self, articles: Sequence[Article]) -> list[Derived]:
        from .statements import extract

        found = iter(extract([article for article in articles if article.genre not in NEVER_EVIDENCE], self.patterns))
        return [self.derive(one, Extraction() if one.genre in NEVER_EVIDENCE else next(found)) for one in articles]

    def derive(self, article: Article, extraction: Extraction) -> Derived:
        return derive(self.archive, article, extraction, self.version)


def fetch_model() -> None:
    from ..language.spacy_model import fetch

    fetch()
