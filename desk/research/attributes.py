"""Speakers' attributes, such as party, from a researcher's file."""

from dataclasses import dataclass
from pathlib import Path

from ...core.errors import Denied, InputError, NotFound
from ...graph.keys import key
from ...graph.store import Transaction
from .. import log
from .sheets import Faults, read_sheet
from .visits import Visit

_WHO = ("speaker_id", "id", "speaker", "name", "full_name", "speaker_name", "person")
_MOST_ATTRIBUTES = 100
_LONGEST_VALUE = 500


@dataclass(frozen=True, slots=True, kw_only=True)
class AttributesLoaded:
    attributes: list[str]
    speakers: int
    unmatched: list[str]
    """A line for each row whose name means nobody, or several. The other rows are stored."""


def load_attributes(visit: Visit, file: Path, *, editor: str) -> AttributesLoaded:
    """Every column but those that name the speaker is an attribute. An empty cell removes a value."""
    store, faults = visit.store, Faults(file)
    values: dict[str, dict[str, str]] = {}
    places: dict[str, str] = {}
    spellings: dict[tuple[str, str], str] = {}
    unmatched: list[str] = []
    for place, row in read_sheet(file, [_WHO]):
        try:
            speaker = _speaker(visit, [row[column] for column in _WHO if row.get(column)])
        except (NotFound, InputError, Denied) as error:
            unmatched.append(f"{file}, {place}: {error}")
            continue
        for name, cell in ((name, " ".join(cell.split())) for name, cell in row.items() if name not in _WHO):
            # "labor" and "Labor" are one party.
            value = spellings.setdefault((name, cell.casefold()), cell)
            if len(value) > _LONGEST_VALUE:
                faults.add(place, f"its {name} has over {_LONGEST_VALUE} characters")
            elif values.setdefault(name, {}).setdefault(speaker, value) != value:
                faults.add(place, f"{places[speaker]} gives {speaker} another {name}; keep one")
        places.setdefault(speaker, place)
    if places and not 0 < len(values) <= _MOST_ATTRIBUTES:
        faults.add("the header", f"it needs from 1 to {_MOST_ATTRIBUTES} columns besides the speaker's")
    faults.refuse()

    def change(tx: Transaction) -> None:
        for name, given in values.items():
            tx.run("research/put_attribute", key=key(store.archive, "attribute", name), name=name, given=given)

    if values:
        log.record(store, log.entry(editor, "load_attributes", ", ".join(values)), change)
    return AttributesLoaded(attributes=sorted(values), speakers=len(places), unmatched=unmatched)


def _speaker(visit: Visit, names: list[str]) -> str:
    """A file's own `id` column may be nothing of ours, so each naming cell is tried."""
    ids = visit.scope.catalogue.entity_numbers
    name = next((each for each in names if each in ids), names[-1] if names else "")
    if not name:
        raise InputError("The row names no speaker.")
    return visit.entity(name).id
