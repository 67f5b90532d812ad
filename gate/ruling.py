"""From a draft and its sources to a verdict on each sentence, and the decision."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ..core.answers import Citation
from ..core.articles import NEVER_EVIDENCE
from ..core.evidence import Fact, Source
from .drafts import Clause, Sentence, read_draft, without_markers
from .extracts import prove_extract
from .joints import check_clauses, check_fact_follows, check_under_label
from .nearest import nearest
from .paraphrases import check_paraphrase, is_unmarked_quote
from .passages import Passage
from .prose import LIST_MARK, QUOTE, moves_marks, unstopped
from .quotes import prove_quote, why_no_quote
from .reader import Cast, Proof, Reader
from .reports import prove_report
from .verdicts import HOLDING_REASONS, Allowance, Claim, Ground, Review, Ruling, Unproved

LEAST_COVERAGE = 0.6
MOST_CHARACTERS = 50_000
MOST_SENTENCES = 300
MOST_MARKERS = 600
MOST_SOURCE_CHARACTERS = 2_000_000
_MOST_NEAREST = 10
_LIST_MARK = re.compile(f"^{LIST_MARK}")
_NO_REVIEW = Review()
_MESSAGES = {
    "proved": "Proved from the stored text.",
    "signed": "A paraphrase that an editor signed.",
    "audited": "A paraphrase that an auditor found supported, published under the archive's policy.",
}


def check(text: str, sources: Sequence[Source], facts: Sequence[Fact] = (), review: Review = _NO_REVIEW) -> Ruling:
    """Rule on a draft. The same arguments always give the same ruling, and no draft makes it raise."""
    if len(text) > MOST_CHARACTERS or sum(len(source.text) for source in sources) > MOST_SOURCE_CHARACTERS:
        return Ruling(decision="held", reason="too_large")
    by_marker = {fact.marker: fact for fact in facts}
    sentences = read_draft(text, by_marker)
    markers = sum(len(clause.markers) for sentence in sentences for clause in sentence.clauses)
    if len(sentences) > MOST_SENTENCES or markers > MOST_MARKERS:
        return Ruling(decision="held", reason="too_large")
    if not sentences:
        return Ruling(decision="held", reason="empty_draft")

    hearing = _Hearing(sources, by_marker, review)
    claims = tuple(map(hearing.judge, sentences))
    coverage = sum(claim.passed for claim in claims) / len(claims)
    held = Ruling(decision="held", reason="low_coverage", coverage=round(coverage, 4), claims=claims)
    if fault := next((claim for claim in claims if claim.holds), None):
        return replace(held, reason=fault.reason)
    if coverage < LEAST_COVERAGE:
        return held
    kept = _kept_text(sentences, claims)
    if coverage == 1:
        reason = next(
            (basis for basis in ("audited", "signed") if any(each.basis == basis for each in claims)), "proved"
        )
        return replace(
            held, decision="published", reason=reason, text=kept, citations=tuple(hearing.citations.values())
        )

    # Sentences that have become neighbours may read differently, so the rest must pass as a draft of its own.
    rehearing = _Hearing(sources, by_marker, review)
    if not all(rehearing.judge(sentence).passed for sentence in read_draft(kept, by_marker)):
        return replace(held, reason="broken_by_pruning")
    citations = tuple(rehearing.citations.values())
    return replace(held, decision="pruned", reason="unproved_removed", text=kept, citations=citations)


def _kept_text(sentences: Sequence[Sentence], claims: Sequence[Claim]) -> str:
    kept: list[tuple[int, str]] = []
    for index, (sentence, claim) in enumerate(zip(sentences, claims, strict=True)):
        if claim.passed:
            lost_markers = sentence.lender is not None and not claims[index + sentence.lender].passed
            markers = " " + "".join(f"[{marker}]" for marker in claim.markers) if lost_markers else ""
            kept.append((sentence.paragraph, sentence.text + markers))
    return "\n\n".join(" ".join(text for _, text in group) for _, group in groupby(kept, key=lambda each: each[0]))


class _Hearing:
    """One reading of a draft, from its first sentence to its last."""

    def __init__(self, sources: Sequence[Source], facts: dict[str, Fact], review: Review) -> None:
        self.citations: dict[tuple[str, int, int], Citation] = {}
        self._passages = {source.marker: Passage(source) for source in sources}
        self._facts = facts
        self._demoted = set(map(without_markers, review.demoted))
        signed_last = sorted(review.allowed, key=lambda allowance: allowance.basis == "signed")
        self._allowed = {without_markers(allowance.sentence): allowance for allowance in signed_last}
        self._reader = Reader(Cast(sources))
        self._paragraph = -1
        self._label_is_item = False
        self._failed_quotes = 0

    def judge(self, sentence: Sentence) -> Claim:
        if sentence.paragraph != self._paragraph:
            self._paragraph, self._reader.last = sentence.paragraph, None
            is_item = bool(_LIST_MARK.match(sentence.text))
            if self._label_is_item or not is_item:  # a label before a list governs its items
                self._reader.label = None
            self._label_is_item = is_item and not self._reader.label
        words = without_markers(sentence.text) if self._allowed or self._demoted else ""
        allowance = self._allowed.get(words)
        demoted = words in self._demoted and not (allowance and allowance.basis == "signed")
        before = self._reader.copy() if demoted or len(sentence.clauses) > 1 else self._reader
        try:
            by_clause = [self._prove_clause(clause) for clause in sentence.clauses]
            proofs = [proof for each in by_clause for proof in each]
            check_clauses(by_clause)
        except Unproved as fault:
            self._reader = before
            return self._judge_unproved(sentence, fault, None if demoted else allowance)
        if demoted:
            self._reader = before
            return replace(self._failed(sentence, Unproved("demoted")), form=proofs[0].form)
        return self._passed(sentence, proofs, None)

    def _prove_clause(self, clause: Clause) -> list[Proof]:
        """Every marker must bear out the whole clause."""
        if not all(quotation.closed for quotation in clause.quoted):
            raise Unproved("quote_unclosed")
        passages = self._cited(clause.markers)
        last = self._reader.last
        if not clause.markers and clause.frame.strip(" .") == QUOTE and last and last.passage:
            passages = [last.passage]  # “A,” she said [S1]. “B.”
        facts = [self._facts[marker] for marker in clause.markers if marker in self._facts]
        proofs = [_prove_fact(clause, fact) for fact in facts]
        proofs += [_prove_from(clause, passage, self._reader) for passage in passages]
        if not proofs:
            raise Unproved("quote_without_source" if clause.quoted else "paraphrase")
        check_under_label(self._reader.label, proofs)
        for fact in facts:
            check_fact_follows(fact, self._reader.spoken, self._passages.values())
        self._reader.hear(proofs[0])
        return proofs

    def _cited(self, markers: Sequence[str]) -> list[Passage]:
        for marker in markers:
            if marker not in self._passages and marker not in self._facts:
                raise Unproved("unknown_marker", f"[{marker}]")
        passages = [self._passages[marker] for marker in markers if marker in self._passages]
        for passage in passages:
            if fault := _unfit(passage.source):
                raise Unproved(fault, f"[{passage.source.marker}]")
        return passages

    def _judge_unproved(self, sentence: Sentence, fault: Unproved, allowance: Allowance | None) -> Claim:
        if sentence.has_quote or fault.reason in HOLDING_REASONS:
            return self._failed(sentence, fault)
        words = without_markers(sentence.text)
        try:
            passages = self._cited(sentence.markers) or [
                passage for passage in self._passages.values() if not _unfit(passage.source)
            ]
            proof = check_paraphrase(
                words, passages, [*self._facts.values()], cite=bool(allowance and sentence.markers)
            )
        except Unproved as wrong:
            return self._failed(sentence, wrong)
        if not allowance or not words.isprintable() or is_unmarked_quote(words):
            return self._failed(sentence, fault)
        self._reader.hear(proof)
        return self._passed(sentence, [proof], allowance)

    def _passed(self, sentence: Sentence, proofs: Sequence[Proof], allowance: Allowance | None) -> Claim:
        for citation in (citation for proof in proofs for citation in proof.citations):
            self.citations.setdefault((citation.marker, citation.start, citation.end), citation)
        basis = allowance.basis if allowance else "proved"
        return Claim(
            text=sentence.text,
            markers=sentence.markers,
            form=proofs[0].form,
            basis=basis,
            reason=basis,
            message=_MESSAGES[basis],
            by=allowance.by if allowance else "",
            evidence=tuple(ground for proof in proofs for ground in proof.evidence),
        )

    def _failed(self, sentence: Sentence, fault: Unproved) -> Claim:
        quote = " ".join(quote for clause in sentence.clauses for quote in clause.quotes)
        self._failed_quotes += bool(quote)
        cited = [self._passages[marker] for marker in sentence.markers if marker in self._passages]
        shown = [passage for passage in cited or self._passages.values() if not _unfit(passage.source)]
        near = nearest(quote, shown) if quote and self._failed_quotes <= _MOST_NEAREST else None
        return Claim(
            text=sentence.text,
            markers=sentence.markers,
            form="quote" if sentence.has_quote else "paraphrase",
            basis=None,
            reason=fault.reason,
            message=fault.message,
            holds=sentence.has_quote or fault.reason in HOLDING_REASONS,
            evidence=(Ground(near.marker, near.span),) if near else (),
            nearest=near,
        )


def _unfit(source: Source) -> str | None:
    if source.standing != "current":
        return "source_withdrawn"
    return "source_not_evidence" if source.genre in NEVER_EVIDENCE else None


def _prove_fact(clause: Clause, fact: Fact) -> Proof:
    if unstopped(_LIST_MARK.sub("", clause.text))[0] != unstopped(fact.sentence)[0]:
        raise Unproved("fact_altered")
    return Proof(form="fact", evidence=(Ground(fact.marker),), narration=clause.text)


def _prove_from(clause: Clause, passage: Passage, reader: Reader) -> Proof:
    faults: list[Unproved] = []
    for prove in (prove_quote, prove_report, prove_extract):
        try:
            if proof := prove(clause, passage, reader):
                words = " ".join(clause.quotes) if proof.form == "quote" else clause.text
                if moves_marks(words, passage.text[slice(*proof.span)]):
                    raise Unproved("quote_not_in_source", "The quotation marks are not where the source has them.")
                reader.check_surnames(proof, words, passage.source)
                return proof
        except Unproved as fault:
            faults.append(fault)
    if faults:
        raise faults[0]
    raise why_no_quote(clause.quotes, passage) if clause.quoted else Unproved("paraphrase")
