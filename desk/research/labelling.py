"""Three ways in for a stance label: the auditor model, a coder's file, and an editor's confirmation."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import get_args

from ...core.errors import InputError, NotFound
from ...core.terms import words
from ...graph.store import Store, Transaction
from ...narrative.auditors import auditor_for
from ...planner.research.intents import Filters
from ...planner.research.stances import Label, StanceLabel, label_row
from .. import log
from ..policy import MOST_NAME_CHARACTERS, checked_text
from .positions import CODE_COLUMN, entries_of, remarks_of
from .sheets import Faults, read_sheet
from .visits import Visit

_BATCH = 25
_MOST_PROPOSITION_CHARACTERS = 300
_SPELLINGS: dict[str, StanceLabel] = {
    **dict.fromkeys(("supports", "support", "for"), "supports"),
    **dict.fromkeys(("opposes", "oppose", "against"), "opposes"),
    **dict.fromkeys(("unclear", "neutral"), "unclear"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Labelling:
    model: str | None
    labelled: int = 0
    remaining: int = 0
    failure: str | None = None
    """`no_auditor`, `daily_cap`, or why the model gave nothing. What it labelled before that is kept."""


def checked_proposition(text: str) -> str:
    proposition = " ".join(checked_text(text, "proposition", _MOST_PROPOSITION_CHARACTERS).split())
    if not words(proposition):
        raise InputError("A proposition is a sentence, such as “the ordinance should pass”.", code="proposition_empty")
    return proposition


def label_with_model(
    visit: Visit, filters: Filters, proposition: str, most: int, progress: Callable[[int, int], None] | None
) -> Labelling:
    """Label the remarks that have no label, or only another model's. With too many, an even spread over the record."""
    auditor = auditor_for(visit.store.settings, visit.store.archive)
    entries = entries_of(visit, filters, proposition)
    if not auditor:
        return Labelling(model=None, remaining=sum(not entry.stance for entry in entries), failure="no_auditor")
    due = [e for e in entries if not e.stance or (e.stance.origin == "model" and e.stance.by != auditor.labeller)]
    taken = min(most, len(due))
    remarks = remarks_of(visit, [due[number * len(due) // taken] for number in range(taken)])
    done, failure, remaining = 0, None, len(due) - taken + len(remarks)
    while done < len(remarks) and not failure:
        batch = remarks[done : done + _BATCH]
        ask = partial(auditor.stances, proposition, [remark.said for remark in batch])
        stances, call = visit.desk.budget.call("stance", auditor.labeller, ask)
        failure = call.failure
        if stances:
            labels = {
                remark.id: Label(label=stance.label, origin="model", by=auditor.labeller, score=round(stance.score, 3))
                for remark, stance in zip(batch, stances, strict=True)
            }
            visit.store.transaction(partial(_put, visit.store, proposition, labels))
        done += 0 if failure else len(batch)
        if progress and not failure:
            progress(done, len(remarks))
    return Labelling(model=auditor.labeller, labelled=done, remaining=remaining - done, failure=failure)


def confirm(store: Store, remark: str, proposition: str, label: StanceLabel, *, editor: str, note: str = "") -> Label:
    if label not in get_args(StanceLabel):
        raise InputError(f"A label is supports, opposes or unclear, not {label[:40]!r}.", code="bad_label")
    remark, proposition = checked_text(remark, "name", MOST_NAME_CHARACTERS), checked_proposition(proposition)
    done = log.entry(editor, "confirm_label", f"{remark} {label}: {proposition}", note)
    given = Label(label=label, origin="editor", by=done.editor)

    def change(tx: Transaction) -> Label:
        if not _put(store, proposition, {remark: given}, tx):
            raise NotFound("No standing remark has that id. `saidwhen positions` shows the ids.", code="unknown_remark")
        return given

    return log.record(store, done, change)


def load_coded(store: Store, file: Path, *, coder: str) -> int:
    """Store the filled cells of the column `code`: all of them, or none if any is at fault."""
    coder, faults = checked_text(coder, "name", MOST_NAME_CHARACTERS), Faults(file)
    coded: dict[str, dict[str, Label]] = {}
    places: dict[str, str] = {}
    for place, row in read_sheet(file, [("id",), ("proposition",), (CODE_COLUMN,)]):
        if not (code := row[CODE_COLUMN]):
            continue
        if not (label := _SPELLINGS.get(" ".join(words(code)))):
            faults.add(place, f"the code {code[:40]!r} is not supports, opposes or unclear")
        elif not (words(row["proposition"]) and row["id"]):
            faults.add(place, "it needs its id and its proposition")
        else:
            given, remark = Label(label=label, origin="coder", by=coder), row["id"].lower()
            if coded.setdefault(checked_proposition(row["proposition"]), {}).setdefault(remark, given) != given:
                faults.add(place, f"{places[remark]} codes the same remark otherwise")
            places[remark] = place
    faults.refuse()

    def work(tx: Transaction) -> int:
        gone = Faults(file)
        for proposition, labels in coded.items():
            stored = set(_put(store, proposition, labels, tx))
            for remark in (each for each in labels if each not in stored):
                gone.add(places[remark], "no standing remark has this id; if its article changed, remove the row")
        gone.refuse()
        return sum(map(len, coded.values()))

    return store.transaction(work)


def _put(store: Store, proposition: str, labels: Mapping[str, Label], tx: Transaction) -> Sequence[str]:
    """Returns the remarks that were found."""
    rows = [label_row(store, proposition, remark, given) for remark, given in labels.items()]
    confirmed = all(given.origin == "editor" for given in labels.values())
    return tx.run("research/put_labels", rows=rows, wording=proposition, confirmed=confirmed)[0]["stored"]
