"""Whether the claim's words are a fair use of the place that has them. The gate has the last word."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ... import gate
from ...core.evidence import Source
from ...core.terms import words
from ...gate.cues import CUE_TIME
from ...planner.wording import OFFICES
from .intake import Claim
from .sightings import Sighting
from .vocabulary import ASSERTING, FINITE, GOVERNING, SUBJECTS
from .wording import Word, places, read_words

_FILLERS = re.compile(
    r"(?:(?:and|but|so|well|look|now|frankly|honestly|yes|oh|listen|folks|again|also|because|of course|you know|i mean"
    r"|in fact|(?:i|we) (?:\w+ly |do |just )?(?:think|believe|know)(?: that)?|the (?:fact|truth|reality) is(?: that)?"
    r"|let me be clear) ?)*"
)
_CLAUSE_BEFORE = re.compile(r"(?:;|,? (?:and|but)|, so)\W*$", re.IGNORECASE)
_CLAUSE_AFTER = re.compile(r"\W*?(?:;|,? (?:and|because|so)\b|, which\b)", re.IGNORECASE)
_ONLY_A_TIME = re.compile(CUE_TIME)
_FEWEST_IN_A_PART = 4


@dataclass(frozen=True, slots=True)
class Proof:
    """The source's own whole sentences, as the gate would publish them."""

    source: Source
    draft: str
    ruling: gate.Ruling


def prove(claim: Claim, sighting: Sighting) -> Proof | None:
    source = sighting.source
    for draft in _drafts(claim, sighting):
        draft = f"{draft} [{source.marker}]"
        if (ruling := gate.check(draft, [source], ())).decision == "published":
            return Proof(source, draft, ruling)
    return None


def is_reported_fact(claim: Claim, sighting: Sighting) -> bool:
    """Whether the words are whole sentences of the reporter's, which can be read apart from the article."""
    passage, (start, end) = sighting.passage, sighting.sentences
    before, after = passage.text[start : sighting.span[0]], passage.text[sighting.span[1] : end]
    is_title = OFFICES.issuperset(words(before)) and claim.what[:1].isupper()
    left_out = (" ".join(words(each)) for each in ("" if is_title else before, after))
    if "?" in after or not all(not each or _ONLY_A_TIME.fullmatch(each) for each in left_out):
        return False
    quoted = passage.quoted(passage.paragraph_at(start))
    if any(each.start <= sighting.span[0] and sighting.span[1] <= each.end for each in quoted):
        return False
    return sighting.source.genre != "opinion" and gate.stands_alone(sighting.source, passage.in_body((start, end)))


def _drafts(claim: Claim, sighting: Sighting) -> Iterator[str]:
    statement, source = sighting.statement, sighting.source
    if not (statement and statement.speaker):
        return
    if statement.kind == "direct" and claim.has_verb_of(sighting.narration()):
        for sentences in gate.quotable(source, statement.remark):
            for quote in _covering(claim, sentences):
                yield f"{statement.speaker} said: “{quote}”"
    predicate = (statement.kind == "indirect" or statement.fragment) and gate.reported_words(source, statement)
    if predicate and _keeps_the_report(claim, predicate, sighting):
        yield f"{statement.speaker} {predicate}"


def _covering(claim: Claim, sentences: Sequence[str]) -> Iterator[str]:
    """The whole sentences around each fair use of the words."""
    text = " ".join(sentences)
    ends = [len(" ".join(sentences[: count + 1])) for count in range(len(sentences))]
    for first, last in _uses(claim, read_words(text)):
        start = max((end + 1 for end in ends if end < first), default=0)
        stop = min(end for end in ends if end >= last)
        if _is_fair_cut(claim, text[start:first], text[last:stop]):
            yield text[start:stop]


def _uses(claim: Claim, found: Sequence[Word]) -> Iterator[tuple[int, int]]:
    for each in places(claim.words, found, reported=not claim.quoted):
        # Half of a contraction is no place to stop: "I do" is not in "I don't".
        if each.last == len(found) or found[each.last].start != found[each.last - 1].start:
            yield found[each.first].start, found[each.last - 1].end


def _keeps_the_report(claim: Claim, predicate: str, sighting: Sighting) -> bool:
    verb, _, rest = re.sub(r"^(?:has|had|also) ", "", predicate).partition(" ")
    if not (verb == claim.verb or (claim.asserts and verb in ASSERTING)):
        return False
    rest = rest.removeprefix("that ")
    for first, last in _uses(claim, read_words(rest)):
        before, after = rest[:first], rest[last:]
        if claim.quoted and not _is_within_marks(sighting):
            continue
        if _is_fair_cut(claim, before, "" if _ONLY_A_TIME.fullmatch(" ".join(words(after))) else after):
            return True
        whole_fragment = before.endswith(tuple("“\"‘'")) and re.match(r"[.,!]?[”\"’']", after)
        if whole_fragment and len(claim.words) >= _FEWEST_IN_A_PART and not _may_govern(f"{before} {after}", "but"):
            return True
    return False


def _is_within_marks(sighting: Sighting) -> bool:
    """A reporter's paraphrase does not prove a quotation."""
    passage = sighting.passage
    direct = [passage.span_of(each) for each in passage.overlapping(sighting.span) if each.kind == "direct"]
    return any(start <= sighting.span[0] and sighting.span[1] <= end for start, end in direct)


def _is_fair_cut(claim: Claim, before: str, after: str) -> bool:
    """Only fillers, or whole clauses that cannot govern the rest, may be left out of a sentence."""
    if "?" in after and "?" not in claim.what[-2:]:
        return False
    if not words(before + after):
        return True
    if len(claim.words) < _FEWEST_IN_A_PART or re.search('[“"‘]', before):
        return False
    if not _FILLERS.fullmatch(" ".join(words(before))):
        opens_a_clause = claim.words[0].form in SUBJECTS
        if not (opens_a_clause and _CLAUSE_BEFORE.search(before)) or _may_govern(before):
            return False
    if not words(after):
        return True
    if not (link := _CLAUSE_AFTER.match(after)):
        return False
    following = [word.form for word in read_words(after[link.end() :])]
    is_clause = bool(following) and (following[0] in SUBJECTS or following[0] in FINITE)
    # "I oppose it because ..." stands without its reason; "I did not resign because ..." does not.
    denies_the_reason = "because" in link[0] and _may_govern(claim.what)
    takes_back = {
        "but",
        "if",
        "unless",
        "until",
        "only",
        "except",
        "wrong",
        "false",
        "untrue",
        "true",
        "lie",
        "kidding",
    }
    return is_clause and not denies_the_reason and takes_back.isdisjoint(following)


def _may_govern(text: str, *more: str) -> bool:
    return any(word.form.rstrip(",") in GOVERNING or word.form in more for word in read_words(text))
