"""Stage 4: compare wording, speaker, time and figures. TRUE and FALSE are given only with a proof."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from ...core.dates import Period
from . import doubts
from .context import Context, Weighed
from .intake import Claim
from .proofs import Proof, is_reported_fact, prove
from .records import Verdict
from .sightings import Sighting
from .wording import figures

NEAR_MISS = 0.8
_SAME_REPORT = timedelta(3)
_TOO_LONG_TO_SHARE = 12
"""Words that two people do not both say by chance, nor as a slogan."""
_ROUNDING = 0.1


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: Verdict
    reason: str
    supporting: Sequence[Weighed] = ()
    contradicting: Sequence[Weighed] = ()
    related: Sequence[Weighed] = ()
    proof: Proof | None = None
    near_miss: bool = False

    @property
    def deciding(self) -> Sighting | None:
        order = (self.contradicting, self.supporting) if self.verdict == "FALSE" else (self.supporting,)
        return next((each.sighting for group in (*order, self.contradicting, self.related) for each in group), None)


def verify(claim: Claim, context: Context) -> Outcome:
    evidence = context.evidence
    if claim.hedged:
        return Outcome("UNVERIFIABLE", "unclear_claim", related=evidence)
    if claim.verb and not claim.named.candidates:
        return Outcome("UNVERIFIABLE", "unknown_person" if claim.has_subject else "missing_speaker", related=evidence)
    outcome = _Case(claim, context).decide()
    if not claim.negated:
        return outcome
    if outcome.verdict == "TRUE":
        return Outcome("FALSE", "was_said", contradicting=outcome.supporting, proof=outcome.proof)
    return Outcome("UNVERIFIABLE", "denial_unprovable", related=evidence)


class _Case:
    def __init__(self, claim: Claim, context: Context) -> None:
        self.claim, self.context = claim, context
        self.exact = [each for each in context.evidence if each.sighting.match == "exact"]
        self.refigured = [each for each in context.evidence if each.sighting.match == "figure"]
        self.near = [each for each in context.evidence if each.sighting.match == "near"]
        self.proofs: dict[int, Proof] = {}

    def decide(self) -> Outcome:
        faults = [(each, self._fault(each.sighting)) for each in self.exact if self._is_own(each.sighting)]
        if supporting := [each for each, fault in faults if not fault]:
            return self._unless_disputed(sorted(supporting, key=lambda each: -each.authority))
        if faults:
            return self._misdated() or self._unproved(faults[0][1] or "", [each for each, _ in faults])
        return self._wrong_figure() or self._misattributed() or self._nearest()

    def _is_own(self, sighting: Sighting) -> bool:
        return doubts.is_claimed_speaker(self.claim, sighting) if self.claim.verb else True

    def _fault(self, sighting: Sighting) -> str | None:
        """Why this place does not prove the claim, figures apart."""
        claim = self.claim
        if claim.verb and (doubt := doubts.name_doubt(claim, sighting)):
            return doubt
        if claim.period and (fault := self._date_fault(claim.period, sighting)):
            return fault
        if not claim.verb:
            if not is_reported_fact(claim, sighting):
                return "not_reported_as_fact"
        elif proof := prove(claim, sighting):
            self.proofs[id(sighting)] = proof
        else:
            return "needs_context"
        return None if doubts.setting_holds(claim, sighting) else "setting_unproved"

    def _date_fault(self, claimed: Period, sighting: Sighting) -> str | None:
        if not sighting.when or not claimed.covers(sighting.when):
            return "date_differs" if sighting.when and not claimed.overlap(sighting.when) else "date_unsure"
        if doubts.may_be_recalled(sighting, claimed, reach=False):
            return "date_unsure"
        is_assumed = sighting.statement and sighting.statement.date_basis == "assumed"
        # An article that repeats older words without a date does not show that they were said again.
        earlier = (each.sighting for each in self.exact if each.sighting.day < claimed.first)
        if is_assumed and any(self._is_own(each) or not each.speaker for each in earlier):
            return "date_unsure"
        return None

    def _unless_disputed(self, supporting: list[Weighed]) -> Outcome:
        """Another report of the same occasion may have another figure, or another speaker."""
        best = supporting[0]
        articles = {each.sighting.source.article_id for each in supporting}

        def disputes(other: Weighed) -> bool:
            sighting = other.sighting
            return sighting.source.article_id not in articles and abs(sighting.day - best.sighting.day) <= _SAME_REPORT

        rivals: list[Weighed] = []
        reason = "figures_disagree"
        if doubts.is_distinctive(self.claim) and doubts.is_one_occasion([each.sighting for each in supporting]):
            rivals = [each for each in self.refigured if disputes(each) and self._has_other_figure(each.sighting)]
            others = [each for each in self.exact if each.sighting.speaker and not self._is_own(each.sighting)]
            is_slogan = len({each.sighting.speaker for each in others}) > 1 or not all(map(disputes, others))
            if not rivals and not is_slogan and len(self.claim.words) >= _TOO_LONG_TO_SHARE - 4:
                rivals = [each for each in others if not doubts.is_retold(each.sighting)]
                reason = "speakers_disagree"
        rivals.sort(key=lambda each: -each.authority)
        if not rivals or rivals[0].authority < best.authority:
            found = "said" if self.claim.verb else "reported"
            return Outcome("TRUE", found, supporting, rivals, proof=self.proofs.get(id(best.sighting)))
        if rivals[0].authority == best.authority:
            return Outcome("CONFLICTING_EVIDENCE", reason, supporting, rivals)
        return Outcome("FALSE", "outranked", supporting, rivals)

    def _has_other_figure(self, sighting: Sighting) -> bool:
        """A rounded figure is no other figure, and "no one" has none."""
        pairs = [(float(a), float(b)) for a, b in zip(figures(self.claim.words), sighting.figures, strict=True)]
        differs = any(own != real and not _rounds(real, own) for own, real in pairs)
        return differs and self._is_own(sighting) and not self._fault(sighting)

    def _traces_to_one_remark(self, found: Sequence[Weighed]) -> bool:
        sightings = [each.sighting for each in found]
        if not (self.context.complete and doubts.is_distinctive(self.claim)) or any(map(doubts.is_retold, sightings)):
            return False
        if self.claim.verb and not all(self.claim.has_verb_of(each.narration()) for each in sightings):
            return False
        in_news = any(each.source.genre != "opinion" for each in sightings)
        return in_news and len({each.speaker.id for each in sightings if each.speaker}) <= 1

    def _said_much_the_same(self, period: Period | None) -> bool:
        """The claim may be a loose memory of the speaker's own words."""
        close = (each.sighting for each in (*self.near, *self.refigured) if each.sighting.likeness >= NEAR_MISS - 0.1)
        return any(self._is_own(each) and (not period or _may_fall_in(each, period)) for each in close)

    def _misdated(self) -> Outcome | None:
        claimed = self.claim.period
        if not (claimed and self.claim.verb and self._traces_to_one_remark(self.exact)):
            return None
        own = [each for each in self.exact if self._is_own(each.sighting) and each.sighting.when]
        if not doubts.is_one_occasion([each.sighting for each in own]) or self._said_much_the_same(claimed):
            return None
        if any(_may_fall_in(each.sighting, claimed) for each in self.exact):
            return None
        if any(doubts.name_doubt(self.claim, each.sighting) for each in own):
            return None
        return Outcome("FALSE", "misdated", contradicting=own)

    def _wrong_figure(self) -> Outcome | None:
        own = [each for each in self.refigured if self._is_own(each.sighting)]
        voices = {each.sighting.speaker.id for each in self.refigured if each.sighting.speaker}
        if self.exact or len(voices) > 1 or not self.context.complete or len(self.claim.words) < doubts.FEWEST_WORDS:
            return None
        if all(each.sighting.source.genre == "opinion" for each in own):
            return None
        # Where speaker and date already point to the remark, the words need not be rare.
        if not (self.claim.period and self.claim.verb) and not doubts.is_distinctive(self.claim):
            return None
        wanted = set(figures(self.claim.words))
        if any(self._is_own(each.sighting) and wanted <= set(each.sighting.figures) for each in self.near):
            return None
        proved = [each for each in own if self._has_other_figure(each.sighting)]
        if not proved or len({each.sighting.figures for each in self.refigured}) > 1:
            return None
        return Outcome("FALSE", "wrong_figure", contradicting=proved, proof=self.proofs.get(id(proved[0].sighting)))

    def _misattributed(self) -> Outcome | None:
        claim = self.claim
        others = [each for each in self.exact if each.sighting.speaker]
        if not (claim.verb and self.exact):
            return None
        sightings = [each.sighting for each in self.exact]
        if any(doubts.speaks_for(claim, each) for each in sightings):
            return self._unproved("spokesperson", self.exact)
        if not others or claim.named.by == "office" or any(doubts.may_be_claimed_speaker(claim, s) for s in sightings):
            return self._unproved("speaker_unsure", self.exact)
        once = len(claim.words) >= _TOO_LONG_TO_SHARE or doubts.is_one_occasion([each.sighting for each in others])
        if not (once and self._traces_to_one_remark(self.exact)) or self._said_much_the_same(None):
            return Outcome("UNVERIFIABLE", "common_wording", related=self.context.evidence)
        return Outcome("FALSE", "misattributed", contradicting=others)

    def _nearest(self) -> Outcome:
        closest = sorted(
            self.context.evidence, key=lambda each: (-each.sighting.likeness, not self._is_own(each.sighting))
        )
        if closest[0].sighting.likeness >= NEAR_MISS:
            return self._unproved("wording_differs", closest)
        return Outcome("UNVERIFIABLE", "no_proof", related=self.context.evidence)

    def _unproved(self, reason: str, closest: Sequence[Weighed]) -> Outcome:
        rest = [each for each in self.context.evidence if not any(each is other for other in closest)]
        outcome = Outcome("UNVERIFIABLE", reason, related=[*closest, *rest])
        return replace(outcome, near_miss=doubts.is_distinctive(self.claim))


def _may_fall_in(sighting: Sighting, claimed: Period) -> bool:
    """Whether the words may have been said in a year that the claim gives."""
    published, when = sighting.source.published, sighting.when
    if claimed.first.year > max(published, when.last if when else published).year:
        return False
    if not when or (claimed.first.year <= when.last.year and when.first.year <= claimed.last.year):
        return True
    return claimed.last < when.first and doubts.may_be_recalled(sighting, claimed, reach=True)


def _rounds(real: float, claimed: float) -> bool:
    """Whether the claimed figure is the real one to fewer digits. A year is never rounded."""
    is_year = real.is_integer() and 1800 <= real <= 2100
    shorter = (float(f"{real:.{digits}g}") for digits in range(1, 5))
    return not is_year and claimed in shorter and abs(claimed - real) <= _ROUNDING * abs(real)
