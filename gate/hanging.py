"""Words that lean on text which the reader does not get."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..core.articles import Statement
from ..core.evidence import Speaker
from .lexicon import FIRST_PERSON, LEANING_OPENERS, PERSON_NOUNS, PLACE_PREPOSITIONS, PRONOUN_GENDERS
from .reader import surname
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
# What a coach, a doctor or a lawyer says of someone else.
_BEFALLS = re.compile(
    r"(?:(?:will|would|ll|d|won t) (?:\w+ ){0,2}?"
    r"(?:miss|play|start|return|recover|need|face|plead|be (?:out|back|fit|\w+ed))"
    r"|contract|injur\w+|condition|knee|ankle|hamstring|form|fitness|future|death|arrest|conduct|behaviou?r|departure"
    r"|resignation|dismissal|suspension|performance|actions|sentence|conviction)\b"
)
_JUDGES = re.compile(r"(?:(?:is|was|s|has been|had been) (?:an?|guilty|unfit|corrupt|lying)|should|must|ought|lied)\b")
_OPENS_ON_PERSON = re.compile(r"(?:[a-z]\S* ){1,3}(he|she|his|her) ")
_RELATION = "(?:lawyer|attorney|counsel|agent|father|mother|son|daughter|brother|sister|wife|husband|friend|aide)"
_TIED_TO_ANOTHER = re.compile(rf"\b{_RELATION} (?:for|of|to) [A-Z]|['’]s {_RELATION}|\brepresent(?:s|ing|ed) [A-Z]")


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
    befalls = _BEFALLS.match(rest)
    if at > 5 or not (befalls or (word in ("he", "she") and not _OWN_MIND.match(rest))):
        return False
    earlier, own = _WORD.findall(before), _WORD.findall(subject.name)
    others = {gender for place, gender in _people(earlier, known) if earlier[place] not in own}
    if _JUDGES.match(rest):
        others |= {PRONOUN_GENDERS[each] for each in earlier if each in ("him", "her")}
    elif not set(own).isdisjoint(earlier):
        return False  # the story is on the speaker
    return bool(others & {PRONOUN_GENDERS[word], None})


def check_principal(narration: str, statement: Statement, frame: str, description: str) -> None:
    """A spokeswoman or a lawyer who "said she was ill" meant someone else, whom the frame must then name."""
    if opening := _OPENS_ON_PERSON.match(narration):
        is_tied = _TIED_TO_ANOTHER.search(description) and not _TIED_TO_ANOTHER.search(frame)
        if (statement.on_behalf_of and statement.on_behalf_of not in frame) or (
            is_tied and not _OWN_MIND.match(narration, opening.end())
        ):
            raise Unproved("left_hanging", f"“{opening[1]}”")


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
            or (lower in ("them", "their", "these") and not has_plural)
            or (lower == "they" and not has_plural and "police" not in narration.lower())
        ):
            raise Unproved("left_hanging", f"“{word}”")
        has_thing |= lower in ("the", "a", "an")
        has_plural |= lower in ("and", "people", "men", "women", "children") or (len(word) > 4 and word.endswith("s"))
