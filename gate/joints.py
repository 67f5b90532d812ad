"""What one clause or label seems to say of the next, though each is true alone."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from ..core.dates import Period
from ..core.evidence import Fact, Source
from .passages import Passage
from .reader import Proof
from .verdicts import Unproved

_GOVERNS_WHAT_FOLLOWS = re.compile(r"\b(?:denie[ds]|if|unless|whether)\b")


def check_clauses(by_clause: Sequence[Sequence[Proof]]) -> None:
    """The clauses of one sentence, each with a proof for each of its markers."""
    if len(by_clause) < 2:
        return
    proofs = [proof for each in by_clause for proof in each]
    for first, second in pairwise(each[0] for each in by_clause):
        _check_joint(first, second)
    _check_shared_date(proofs)
    if proofs[0].reach.is_introduced:
        _check_same_remark(proofs[0], proofs[len(by_clause[0]) :])
    if (last := by_clause[-1][0]).reach.tail == "other":
        _check_same_remark(last, [each[0] for each in by_clause[:-1] if each[0].reach.tail != "other"])


def check_under_label(label: Proof | None, proofs: Sequence[Proof]) -> None:
    if label and label.reach.label == "other":
        _check_same_remark(label, [each for each in proofs if each.passage and not each.reach.label])


def check_fact_follows(fact: Fact, last: Proof | None, passages: Iterable[Passage]) -> None:
    """ "This is the earliest such remark" is true after only one of the sources."""
    if fact.kind in ("earliest", "latest"):
        times = [_time_of(each.source) for each in passages]
        own = _time_of(last.passage.source) if last and last.passage else None
        if not own or any(
            each.last < own.first if fact.kind == "earliest" else own.last < each.first for each in times
        ):
            raise Unproved("left_hanging", f"It must follow the {fact.kind} remark.")


def _time_of(source: Source) -> Period:
    said = next((each.said_on for each in source.statements if each.remark == source.remark), None)
    return Period.of(said) if said else Period(source.published, source.published)


def _check_joint(first: Proof, second: Proof) -> None:
    """After "and" or "while", words without a speaker before them go on with what the first speaker said."""
    opening = second.reach.opens_with
    if first.form != "fact" and opening != "frame" and not opening == first.reach.opens_with == "words":
        raise Unproved("frame_not_proved", "A second clause must open with its own speaker.")
    if first.reach.is_sequenced and not (second.shown or second.reach.is_sequenced or second.when == first.when):
        raise Unproved("wrong_date", "A clause without a date takes that of the other.")
    if first.form == "reported" and _GOVERNS_WHAT_FOLLOWS.search(first.narration):
        raise Unproved("frame_not_proved", "The second clause would read as part of the denial or condition.")


def _check_shared_date(proofs: Sequence[Proof]) -> None:
    """In "In 2014, Reyes said … and Bell said …", the year is Bell's too. So is one that ends the sentence."""
    shown = proofs[-1].shown if proofs[-1].reach.tail else None
    for proof in proofs:
        shown = proof.shown or shown
        if shown and not proof.shown and not (proof.when and shown.covers(proof.when)):
            raise Unproved("wrong_date", "A clause without a date takes that of the other.")


def _check_same_remark(first: Proof, later: Sequence[Proof]) -> None:
    """In "In an interview, Reyes said … and Bell said …", the interview is Bell's too."""
    for proof in later:
        remarks = {each.statement and each.statement.remark for each in (first, proof)}
        if proof.passage is not first.passage or len(remarks) > 1:
            raise Unproved("wrong_outlet", "The occasion, outlet or topic would govern the other quote too.")
