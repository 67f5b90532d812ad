"""Keep each archive's lexicon in memory and on disk. It is only a cache: deleting it costs seconds."""

from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
from filelock import FileLock
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file  # pyright: ignore[reportUnknownVariableType]

from ..core.terms import words
from ..graph.keys import key
from ..graph.sources import Coverage
from ..graph.store import Store
from .lexicon import Lexicon, Passage, Vocabulary, learn

_FORMAT = 2
_SAMPLE_SIZE = 50_000
_FEWEST_PER_ARTICLE = 6
# Learning takes seconds, so a day's news does not start it again. The lexicon never decides what exists.
_TOLERATED_GROWTH = 0.02
# On a large archive a reader would have to wait, again and again while a load runs. The load's end refreshes it.
_LARGE_ARCHIVE = 1000
_TOLERATED_FOR_A_READER = 0.5


@dataclass(frozen=True, slots=True)
class _Stamp:
    articles: int
    first: str

    def serves(self, now: "_Stamp", *, fresh: bool) -> bool:
        change = abs(now.articles - self.articles)
        if self.articles >= _LARGE_ARCHIVE and not fresh:
            return change <= self.articles * _TOLERATED_FOR_A_READER
        return self.first == now.first and change <= self.articles * _TOLERATED_GROWTH


_loaded: dict[Path, tuple[_Stamp, Lexicon]] = {}


def lexicon_for(store: Store, coverage: Coverage, *, fresh: bool = False) -> Lexicon:
    file, now = _file(store), _Stamp(coverage.articles, str(coverage.first))
    held = _loaded.get(file)
    if not (held and held[0].serves(now, fresh=fresh)):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(file.with_suffix(".lock")):
            held = _load(file)
            if not (held and held[0].serves(now, fresh=fresh)):
                held = now, _learn(store, coverage.articles)
                _save(file, *held)
        _loaded[file] = held
    return held[1]


def forget_lexicon(store: Store) -> None:
    """For erasure, since the lexicon lists an article's words."""
    _loaded.pop(_file(store), None)
    for file in _file(store).parent.glob(_file(store, "*").name):  # earlier releases' too
        file.unlink(missing_ok=True)


def _file(store: Store, file_format: int | str = _FORMAT) -> Path:
    return store.settings.home / "cache" / f"lexicon-{file_format}-{key(store.archive)}.safetensors"


def _learn(store: Store, articles: int) -> Lexicon:
    each = max(_FEWEST_PER_ARTICLE, 2 * _SAMPLE_SIZE // max(articles, 1))
    sample = [Passage(**row) for row in store.stream("planner/sample", each=each, size=_SAMPLE_SIZE)]
    names: dict[str, int] = {}
    for person in store.stream("planner/quoted_people"):
        for word in words(person["name"]):
            names[word] = max(names.get(word, 0), person["statements"])
    return learn(sample, names)


def _save(file: Path, stamp: _Stamp, lexicon: Lexicon) -> None:
    arrays = {name: getattr(lexicon, name) for name in ("starts", "postings", "passages", "profiles", "meanings")}
    header = np.frombuffer(msgspec.msgpack.encode((stamp, lexicon.vocabulary)), np.uint8)
    save_file({"header": header} | {name: np.ascontiguousarray(array) for name, array in arrays.items()}, file)


def _load(file: Path) -> tuple[_Stamp, Lexicon] | None:
    try:
        arrays = load_file(file)
        stamp, vocabulary = msgspec.msgpack.decode(arrays.pop("header").tobytes(), type=tuple[_Stamp, Vocabulary])
    except (OSError, SafetensorError, msgspec.DecodeError):
        return None
    return stamp, Lexicon(vocabulary, **arrays)
