"""Keep each archive's lexicon in memory and on disk. It is only a cache, though a large one takes minutes to learn."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np
from filelock import BaseFileLock, FileLock
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file  # pyright: ignore[reportUnknownVariableType]

from ..core.errors import Unavailable
from ..core.terms import words
from ..graph.keys import key
from ..graph.sources import Coverage, coverage
from ..graph.store import Store
from ..language.embeddings import embed
from .learning import Passage, learn
from .lexicon import Lexicon, Lists, Vocabulary

_FORMAT = 3
_SAMPLE_SIZE = 50_000
_FEWEST_PER_ARTICLE = 6
# A day's news is not worth learning again for. The lexicon never decides what exists.
_TOLERATED_GROWTH = 0.02
# On a large archive a reader would have to wait, again and again while a load runs. The load's end refreshes it.
_LARGE_ARCHIVE = 1000
_TOLERATED_FOR_A_READER = 0.5
_LISTS = ("near", "saying", "said")


@dataclass(frozen=True, slots=True)
class _Stamp:
    articles: int
    first: str
    erasures: int = 0
    """So that every machine's lexicon loses an erased article's words, and not only the one that erased it."""

    @classmethod
    def of(cls, covers: Coverage) -> "_Stamp":
        return cls(covers.articles, str(covers.first), covers.erasures)

    def serves(self, now: "_Stamp", *, fresh: bool) -> bool:
        if self.erasures != now.erasures:
            return False
        change = abs(now.articles - self.articles)
        if self.articles >= _LARGE_ARCHIVE and not fresh:
            return change <= self.articles * _TOLERATED_FOR_A_READER
        return self.first == now.first and change <= self.articles * _TOLERATED_GROWTH


class _Held(NamedTuple):
    stamp: _Stamp
    lexicon: Lexicon


_loaded: dict[Path, tuple[int | None, _Held]] = {}
"""With the time of its file, which another process replaces after an erasure."""


def lexicon_for(store: Store, covers: Coverage, *, fresh: bool = False) -> Lexicon:
    file, now = _file(store), _Stamp.of(covers)
    saved, held = _loaded.get(file, (None, None))
    if not (held and held.stamp.serves(now, fresh=fresh) and saved == _saved(file)):
        with _lock(file):
            earlier, held = held, _load(file)
            if not (held and held.stamp.serves(now, fresh=fresh)):
                _save(file, held := _learn(store, now, held or earlier))
            _loaded[file] = _saved(file), held
    return held.lexicon


def relearn_lexicon(store: Store) -> None:
    """For erasure, since the lexicon lists an article's words."""
    file = _file(store)
    with _lock(file):
        earlier = _load(file)
        _loaded.pop(file, None)
        for each in file.parent.glob(_file(store, "*").name):  # earlier releases' too
            each.unlink(missing_ok=True)
        if earlier:
            with suppress(Unavailable):  # the next question learns it, then
                _save(file, _learn(store, _Stamp.of(coverage(store)), earlier))


def _file(store: Store, file_format: int | str = _FORMAT) -> Path:
    return store.settings.home / "cache" / f"lexicon-{file_format}-{key(store.archive)}.safetensors"


def _saved(file: Path) -> int | None:
    with suppress(FileNotFoundError):
        return file.stat().st_mtime_ns


def _lock(file: Path) -> BaseFileLock:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return FileLock(file.with_suffix(".lock"))


def _learn(store: Store, stamp: _Stamp, earlier: _Held | None) -> _Held:
    each = max(_FEWEST_PER_ARTICLE, 2 * _SAMPLE_SIZE // max(stamp.articles, 1))
    sample = [Passage(**row) for row in store.stream("planner/sample", each=each, size=_SAMPLE_SIZE)]
    names: dict[str, int] = {}
    for person in store.stream("planner/quoted_people"):
        for word in words(person["name"]):
            names[word] = max(names.get(word, 0), person["statements"])
    meanings = (earlier.lexicon.meanings_of if earlier else embed)([passage.words for passage in sample])
    return _Held(stamp, learn(sample, meanings, names))


def _save(file: Path, held: _Held) -> None:
    lexicon = held.lexicon
    arrays: dict[str, NDArray[Any]] = {
        name: getattr(lexicon, name) for name in ("prints", "meanings", "places", "profiles", "focus")
    }
    arrays |= {f"{name} {part}": array for name in _LISTS for part, array in getattr(lexicon, name)._asdict().items()}
    arrays["header"] = np.frombuffer(msgspec.msgpack.encode((held.stamp, lexicon.vocabulary)), np.uint8)
    save_file({name: np.ascontiguousarray(array) for name, array in arrays.items()}, file)


def _load(file: Path) -> _Held | None:
    try:
        arrays: dict[str, NDArray[Any]] = load_file(file)
        stamp, vocabulary = msgspec.msgpack.decode(arrays.pop("header").tobytes(), type=tuple[_Stamp, Vocabulary])
    except (OSError, SafetensorError, msgspec.DecodeError):
        return None
    near, saying, said = (Lists(*(arrays.pop(f"{name} {part}") for part in Lists._fields)) for name in _LISTS)
    return _Held(stamp, Lexicon(vocabulary, near, saying, said, **arrays))
