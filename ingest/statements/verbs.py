"""Verbs of speech in all their forms, and the cue that one makes with its subject."""

import re
from dataclasses import dataclass
from typing import Literal

from ...core.articles import Span
from .subjects import Subject
from .words import VERBS

Form = Literal["plain", "s", "past", "ing"]


def _forms() -> dict[str, tuple[str, Form]]:
    forms: dict[str, tuple[str, Form]] = {}
    for stem in sorted(VERBS["reporting"] | VERBS["quoting"]):
        root = re.sub(r"(?<=[^aeiou])y$", "i", stem)
        forms[stem] = stem, "plain"
        forms[root + "es" if re.search(r"(?:[sxo]|[cs]h|i)$", root) else stem + "s"] = stem, "s"
        for base in (stem, stem + stem[-1]):  # quipped, labelled: spellings that do not exist do no harm
            forms[base.removesuffix("e") + "ing"] = stem, "ing"
            forms[(root if base == stem else base).removesuffix("e") + "ed"] = stem, "past"
        forms[stem + "ing"] = stem, "ing"
    for form, stem in (pair.split(":") for pair in VERBS["irregular"]):
        forms[form] = stem, "past"
    return forms


FORMS = _forms()
REPORTING_FORMS = frozenset(form for form, (stem, _) in FORMS.items() if stem in VERBS["reporting"]) | {"according"}


@dataclass(slots=True, eq=False)
class Cue:
    stem: str
    verb: int
    subject: Subject
    first: int
    after: int
    """The tokens from `first` to before `after` hold the verb and its subject."""
    inverted: bool = False
    real: bool = True
    """False where the words were not said: "did not say", "would say", "if she says"."""
    perfect: bool = False
    """ "Has said": at some time."""
    shared: bool = False
    """The subject is that of an earlier verb: "and said", "saying"."""
    present: bool = False
    relative: Span | None = None
    """Where "who" stands for the subject."""

    @property
    def reports(self) -> bool:
        return self.stem in VERBS["reporting"] or self.stem == "according"
