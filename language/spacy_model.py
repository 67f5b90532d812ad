"""spaCy's small English model: downloaded once from conda-forge, and loaded without the parts that are not used."""

import tempfile
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from ..core import downloads
from ..core.settings import cache_folder

if TYPE_CHECKING:
    from spacy.language import Language

_PACKAGE = "spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda"
_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
_MODEL = "en_core_web_sm-3.8.0"
_UNUSED = ("tok2vec", "tagger", "parser", "senter", "attribute_ruler", "lemmatizer")


def fetch() -> Path:
    """The model's folder. The first call on a machine downloads it."""
    folder = cache_folder() / "spacy" / _MODEL
    if not folder.is_dir():
        from rattler import Channel, package_streaming

        url = f"{Channel('conda-forge').base_url}noarch/{_PACKAGE}"
        [package] = downloads.fetch([downloads.Download(url, _SHA256, f"spacy/{_PACKAGE}")], "spaCy's English model")
        with tempfile.TemporaryDirectory(dir=folder.parent) as unpacked:
            package_streaming.extract(package, Path(unpacked))
            try:  # a rename, so that the folder is whole or absent
                Path(unpacked, "site-packages", "en_core_web_sm", _MODEL).rename(folder)
            except OSError:
                if not folder.is_dir():  # else another process got there first
                    raise
    return folder


@cache
def _recogniser() -> "Language":
    import spacy

    return spacy.load(fetch(), exclude=_UNUSED)


def entities(texts: Sequence[str]) -> Iterator[list[tuple[int, int, str]]]:
    """The start, end and OntoNotes label of each named entity in each text."""
    if not texts:
        return iter(())
    model = _recogniser()
    with cast(Any, model).memory_zone():  # or else the vocabulary keeps every word of the archive
        found = [[(each.start_char, each.end_char, each.label_) for each in doc.ents] for doc in model.pipe(texts)]
    return iter(found)
