"""Words that lean on text which the reader does not get."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..core.articles import Statement
from ..core.evidence import Speaker
from .lexicon import FIRST_PERSON, LEANING_OPENERS, PERSON_NOUNS, PLACE_PREPOSITIONS, PRONOUN_GENDERS
from .reader import names, surname, title_of
from .times import RELATIVE, WEEKDAY
from .verdicts import Unproved

_WORD = re.compile(r"[^\W\d_]+")
_RELATIVE = re.compile(rf"\b{RELATIVE}\b")
_WEEKDAY = re.compile(rf"\b{WEEKDAY}\b")
_AFTER_OBJECT = re.compile(r"$|(?:an?|the|to|of|for|as|on|in|at|that|and|about|with)\b")
# What people say of themselves, and seldom of another.
_OWN_MIND = re.compile(
    r"(?:(?:also|still|now|has|had|was|is|does|did|doesn t|didn t|not|no|never|been|\w+ly) ){0,3}"
    r"(?:would|will|won t|d |ll |hope|think|thought|believ|plan|want|expect|intend|support|oppos|agree|disagree|fe[el]"
    r"|kn[eo]w|underst|regret|doubt|fear|worr|concern|confident|sure|pleased|proud|disappoint|surpris|aware|open|look"
    r"|recall|remember|sp[eo]|met\b|hear|s[ae][we]|consider|welcom|optimis|happy|sorry|going|could ?n|prefer"
    r"|decid|told|found|learn|overh|watch|realiz|reject|wary|alarm|disturb|involved|asked|discuss|reach|sought)"
)
_JUDGES = re.compile(r"(?:(?:is|was|s|has been|had been) (?:an?|guilty|unfit|corrupt|lying)|should|must|ought|lied)\b")
_POINTS_BACK = re.compile(r"\w+ (?:that )?(it|they|them|(?:this|that|these|those)(?= (?:is|was|are|were|would)\b))\b")
_OPENS_POINTING = re.compile(
    r"(?:(?:and|but|well|i think),? )?"
    r"(he|she|his|her|they|it|(?:this|that|these|those)(?=['’]s| (?:is|was|are|were)))\b"
)
_LINK = re.compile(
    r"(?:(?:has|had) )?(?:later|earlier|then|previously|subsequently|instead|likewise|too|also(?! said| told| says))\b"
)
_SOMETHING_SAID = re.compile(
    r"\b(?:the|those|these|such) (?:claim|charge|allegation|accusation|assertion|comment|remark|criticism|suggestion"
    r"|statement|idea|move|decision)s?\b(?! (?:that|of|by|to|from)\b)"
)
_EMPTY_IT = re.compile(r"it\S* (?:\S+ ){1,5}(?:to|that|whether|if|for)\b")


def check_times(narration: str, *, day_is_shown: bool, allow_relative: bool = False) -> None:
    """A weekday is plain beside the full date. "Last week" is refused even there, unless the caller allows it."""
    text = narration.lower()
    found = (not allow_relative and _RELATIVE.search(text)) or (not day_is_shown and _WEEKDAY.search(text))
    if found:
        raise Unproved("left_hanging", f"“{found[0]}”")


def check_people(narration: str, speakers: Iterable[Speaker], subject: Speaker | None = None, before: str = "") -> None:
    """Each "he" and "she" needs someone before it whom it could mean. `before` is the article's previous sentence."""
    known = {surname(speaker.name).split()[-1]: speaker.gender for speaker in speakers if speaker.name.strip()}
    words = _WORD.findall(narration)
    people = dict(_people(words, known))
    genders: set[str | None] = set()
    for at, word in enumerate(words):
        gender = PRONOUN_GENDERS.get(word.lower())
        if gender and not genders & {gender, None}:
            if not subject or subject.gender not in (gender, None) or _means_another(words, at, subject, before, known):
                raise Unproved("left_hanging", f"“{word}”")
        elif at in people:
            genders.add(people[at])


def _people(words: Sequence[str], known: Mapping[str, str | None]) -> Iterator[tuple[int, str | None]]:
    """The place of each word that may name a person, and their gender."""
    padded = ["", "", *words, ""]
    for at, word in enumerate(words):
        second_last, last, _, following = padded[at : at + 4]
        if word in known:
            yield at, known[word]
        elif word in PERSON_NOUNS or (
            word.istitle()
            and last.istitle()
            and not following.istitle()
            and not _WEEKDAY.match(word.lower())
            and PLACE_PREPOSITIONS.isdisjoint((last.lower(), second_last.lower()))
        ):
            yield at, None


def _means_another(
    words: Sequence[str], at: int, subject: Speaker, before: str, known: Mapping[str, str | None]
) -> bool:
    """Whether a pronoun that a reader would take for the speaker may be someone whom the article has just named."""
    word, rest = words[at].lower(), " ".join(words[at + 1 : at + 6])
    if word == "him" or (word == "her" and _AFTER_OBJECT.match(rest)):
        return at < 3 or not {"he", "she"}.isdisjoint(words[max(0, at - 4) : at])  # "called him", "he would back him"
    if word not in ("he", "she") or at > 5 or _OWN_MIND.match(rest):
        return False
    earlier, own = _WORD.findall(before), _WORD.findall(subject.name)
    others = {gender for place, gender in _people(earlier, known) if earlier[place] not in own}
    if _JUDGES.match(rest):
        others |= {PRONOUN_GENDERS[each] for each in earlier if each in ("him", "her")}
    elif not set(own).isdisjoint(earlier):
        return False  # the story is on the speaker
    return bool(others & {PRONOUN_GENDERS[word], None})


def check_opening(narration: str) -> None:
    """After another passage, the "it" of "said it was a fraud" would be taken for the subject of that one."""
    if (opening := _POINTS_BACK.match(narration)) and not _EMPTY_IT.match(narration, opening.start(1)):
        raise Unproved("left_hanging", f"“{opening[1]}”")


def check_first_word(quote: str) -> None:
    """The same for "He is a liar" and "It was a fraud"."""
    opening = _OPENS_POINTING.match(quote.lower())
    if opening and not _EMPTY_IT.match(quote.lower(), opening.start(1)):
        raise Unproved("left_hanging", f"“{opening[1]}” would seem to mean the sentence before: give the date.")


def check_links(narration: str, *, is_dated: bool) -> None:
    """After another passage, "later said" and "denied the claim" would tie the two together."""
    if link := _LINK.match(narration) or (not is_dated and _SOMETHING_SAID.search(narration)):
        raise Unproved("left_hanging", f"“{link[0]}”")


def check_role_nouns(narration: str, text: str, heard: Statement | None) -> None:
    """After Senator Bell's quote, "the senator" of a paragraph without him would be taken for Bell."""
    if heard and heard.speaker and heard.role:
        phrase = f"the {title_of(heard.role)}"
        if names(narration.lower(), phrase) and not names(text, surname(heard.speaker)):
            raise Unproved("left_hanging", f"“{phrase}”")


def check_things(narration: str, *, is_opinion: bool) -> None:
    """An extract cannot open by pointing back, and "it" and "they" need a noun before them."""
    words = _WORD.findall(narration)
    if words and words[0].lower() in LEANING_OPENERS:
        raise Unproved("left_hanging", f"“{words[0]}”")
    has_thing = has_plural = False
    for word in words:
        lower = word.lower()
        is_writer = lower in FIRST_PERSON and word != "US" and not (is_opinion and lower in ("we", "us", "our"))
        if (
            is_writer
            or (lower in ("it", "its", "this") and not has_thing)
            or (lower in ("they", "them", "their", "these") and not has_plural)
        ):
            raise Unproved("left_hanging", f"“{word}”")
        has_thing |= lower in ("the", "a", "an")
        has_plural |= lower in ("and", "people", "police", "men", "women", "children") or (
            len(word) > 4 and word.endswith("s")
        )
