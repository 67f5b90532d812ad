"""Reasons to stop short of TRUE or FALSE, though the words were found: the graph may be wrong, or tell too little."""

import re
from collections.abc import Sequence
from datetime import timedelta

from rapidfuzz import fuzz

from ...core.dates import Period
from ...core.terms import stem, stems, words
from ...gate.prose import quotations
from ...gate.reader import surname
from ...planner import wording
from ...planner.people import role_stems
from .intake import Claim
from .sightings import Sighting
from .vocabulary import AIDES
from .wording import content

FEWEST_WORDS = 6
_SAME_OCCASION = timedelta(31)
_CLEAR_LEAD = 3
_REACH = 1200
_COMMON = frozenset(map(stem, wording.ASKING | {"people", "good", "great", "right", "way", "need", "lot", "sure"}))
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_RECALLS = re.compile(
    r"\b(?:once|previously|famously|infamously|recall\w*|resurfac\w+|unearth\w+|at the time|back then|in the past|then-"
    r"|(?:years?|months|decades?) (?:ago|earlier|before)|last (?:year|spring|summer|fall|autumn|winter)"
    r"|(?:had|has) (?:\w+ )?(?:said|told|written|called|promised|vowed)|(?:old|earlier|past) (?:remark|comment|tweet)s?"
    r"|as an? (?:candidate|senator|student|young)|while (?:running|campaigning)|the late)\b",
    re.IGNORECASE,
)
_RETELLS = re.compile(r"\b(?:said|says?|saying|told|tells?|wrote|quot\w+|words of|put it|promised)\b", re.IGNORECASE)


def is_distinctive(claim: Claim) -> bool:
    """Anyone may have said "I don't think that is going to happen"."""
    telling = content(claim.words)
    is_long = len(claim.words) >= 2 * FEWEST_WORDS and len(telling) >= FEWEST_WORDS - 2
    return is_long or (len(claim.words) >= FEWEST_WORDS and len(telling - _COMMON) >= 2)


def is_one_occasion(sightings: Sequence[Sighting]) -> bool:
    dated = [each.when for each in sightings if each.when]
    return bool(dated) and max(each.first for each in dated) - min(each.last for each in dated) <= _SAME_OCCASION


def is_claimed_speaker(claim: Claim, sighting: Sighting) -> bool:
    speaker = sighting.speaker
    return bool(speaker) and any(speaker and speaker.id == each.speaker.id for each in claim.named.candidates)


def name_doubt(claim: Claim, sighting: Sighting) -> str | None:
    """For words of someone whom the claim may mean: would a reader take the claim to mean another?"""
    named = claim.named
    own = next(each for each in named.candidates if sighting.speaker and each.speaker.id == sighting.speaker.id)
    titles = [role_stems(word) for word in named.words & wording.OFFICES - set(words(own.speaker.name))]
    if own.roles and not all(map(own.called, titles)):
        return "role_differs"
    genders = {wording.HONORIFICS.get(word) for word in named.words} - {None}
    if own.speaker.gender and genders - {own.speaker.gender}:
        return "ambiguous_name"
    likeliest = named.candidates[0]
    return "ambiguous_name" if named.by == "surname" and own.statements * _CLEAR_LEAD < likeliest.statements else None


def setting_holds(claim: Claim, sighting: Sighting) -> bool:
    """Whether the article has all else that the claim says: a place, a listener, what the words were about."""
    if not claim.setting:
        return True
    source, text = sighting.source, sighting.passage.text
    known = set(stems(f"{text} {source.title} {source.outlet or ''}"))
    roles = {term for each in claim.named.candidates for role in each.roles for term in stems(role)}
    if any(known.issuperset(stems(place)) for place in claim.places):
        known.update(stems(claim.place or ""))
    near = stems(f"{source.title} {text[max(0, sighting.span[0] - _REACH) : sighting.span[1] + _REACH // 4]}")
    return claim.setting <= known | roles and claim.topic <= roles.union(near)


def may_be_recalled(sighting: Sighting, claimed: Period, *, reach: bool) -> bool:
    """Whether words that only their publication dates may be older. With `reach`, fainter signs count."""
    if sighting.statement and sighting.statement.date_basis != "assumed":
        return False
    near = sighting.narration() if sighting.statement else sighting.passage.words(sighting.sentences)
    wide = sighting.narration(_REACH, _REACH // 4) if reach else near
    years = {year for year in map(int, _YEAR.findall(wide)) if year < sighting.source.published.year}
    if reach:
        is_close = sighting.source.published - claimed.last <= _SAME_OCCASION
        has_year = any(claimed.first.year <= year <= claimed.last.year for year in years)
        return (
            is_close or has_year or sighting.source.genre == "opinion" or bool(_RECALLS.search(sighting.narration(300)))
        )
    return any(year < claimed.first.year for year in years) or bool(_RECALLS.search(near))


def is_retold(sighting: Sighting) -> bool:
    """Whether the speaker may be giving another's words, or their own of another day."""
    passage, statement = sighting.passage, sighting.statement
    if not statement:
        return False
    start, end = passage.span_of(statement)
    inner = quotations(passage.text, start, end) if statement.kind == "direct" else []
    if any(each.start <= sighting.span[0] and sighting.span[1] <= each.end for each in inner):
        return True
    return bool(_RETELLS.search(passage.text, max(start, sighting.span[0] - 120), sighting.span[0]))


def speaks_for(claim: Claim, sighting: Sighting) -> bool:
    """Whether the words may have been said in the claimed speaker's name."""
    statement, speaker = sighting.statement, sighting.speaker
    if not (statement and speaker):
        return False
    if _names_claimed(claim, statement.on_behalf_of or ""):
        return True
    is_aide = not AIDES.isdisjoint(words(f"{statement.role or ''} {speaker.role or ''}")) or statement.on_behalf_of
    is_body = speaker.id.startswith(("org.", "place."))
    claims_a_body = not claim.named.candidates[0].is_person
    return bool(is_aide or is_body or claims_a_body) and _names_claimed(claim, sighting.passage.text)


def may_be_claimed_speaker(claim: Claim, sighting: Sighting) -> bool:
    """Whether words that the graph gives to another, or to nobody, may be the claimed speaker's after all."""
    passage, statement, speaker = sighting.passage, sighting.statement, sighting.speaker
    if not (statement and speaker):
        return _names_claimed(claim, f"{sighting.source.title} {sighting.narration(_REACH, _REACH // 4)}")
    own = words(speaker.name)
    for other in (words(each.speaker.name) for each in claim.named.candidates):
        if fuzz.ratio(own[-1], other[-1]) >= 80 or set(own) <= set(other) or set(other) <= set(own):
            # Two of one family name are told apart only by an article that has the one first name and not the other.
            given = set(words(passage.text))
            if own[0][0] == other[0][0] or len(own) < 2 or len(other) < 2 or own[0] not in given or other[0] in given:
                return True
            return claim.named.by != "full_name"
        if len(own) > 1 < len(other) and own[0] == other[0] and own[-1] in other:
            return True
    cue = passage.attribution(statement) or passage.attribution(passage.remarks[statement.remark][0])
    if cue and set(words(surname(speaker.name))) <= set(words(passage.words(cue))):
        return _names_claimed(claim, passage.narration(passage.sentence_at(cue[0])))
    return _names_claimed(claim, sighting.narration(_REACH, _REACH // 4))


def _names_claimed(claim: Claim, text: str) -> bool:
    found = set(words(text))
    names = [each.speaker.name for each in claim.named.candidates]
    return any(found.issuperset(words(surname(name))) for name in names)
