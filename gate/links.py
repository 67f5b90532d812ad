"""Words that point back, and so would tie a sentence to whatever a writer has put before it."""

import re

from ..core.articles import Span, Statement
from ..core.terms import STOP_WORDS
from .lexicon import BODIES, OCCASIONS, PRONOUN_GENDERS, SHORT_TITLES
from .passages import Passage
from .reader import Proof, names, surname, title_of
from .verdicts import Unproved

_BODIES = "company|firm|bank|club|team|side|group|union|agency|charity|school|hospital|airline|retailer"
_PEOPLE = ("player", "coach", "manager", "striker", "suspect", "defendant", "man", "woman", "pair", "couple")
_SOMEONE = f"{_BODIES}|{'|'.join(_PEOPLE)}"
_SOMETHING = "bill|law|plan|deal|proposal|project|report|study|case|match|game|city|town"
_OFFICES = "|".join(sorted(SHORT_TITLES | {"president", "minister", "judge", "chairman"}))
_SAYINGS = "(?:claim|charge|allegation|accusation|assertion|comment|remark|criticism|suggestion|statement|idea|view)s?"
_UNQUALIFIED = r"\b(?! (?:that|of|by|to|from)\b)"

POINTS_BACK = re.compile(
    r"\b(?:him|them|his|her|their|its|it|this|that|these|those|same|response|reply|turn|return)\b"
    rf"|\bthe (?:time|event|{_SAYINGS}|{_SOMEONE}|{_SOMETHING}|{_OFFICES}|{'|'.join(sorted(OCCASIONS))})$"
)
"""For an occasion, a listener or a topic that a frame borrows from the article."""
_ROLE_POINTS_BACK = re.compile(rf"(?:his|her|their|its|(?P<body>{_BODIES}))\b(?:'s)? ")
_YEAR = re.compile("[0-9]{4}")

_OPENS_REPORT = re.compile(r"\w+ (?:that )?(it|they|them|(?:this|that|these|those)(?= (?:is|was|are|were|would)\b))\b")
_OPENS_QUOTE = re.compile(
    r"(?:(?:and|but|well|i think),? )?"
    r"(he|she|his|her|they|it|you(?=['’]re| are| were)|(?:this|that|these|those)(?=['’]s| (?:is|was|are|were)))\b"
)
_EMPTY_IT = re.compile(r"it\S* (?:\S+ ){1,5}(?:to|that|whether|if|for)\b")
_TOO_FEW_FOR_A_SUBJECT = 10
"""Words. A longer quote shows what its "it" is."""
_LINK = re.compile(
    r"(?i)^(?:(?:has|had) )?(?:later|earlier|then|previously|subsequently|instead|likewise|also(?! said| told| says)"
    r"|(?:dis)?agreed(?! (?:to|with)\b)|echoed|concurred|(?:shot|fired|hit|pushed) back)\b"
    r"|\b(?:in (?:turn|return|response|reply)(?! (?:to|for)\b)|the latter|the former(?= (?:is|was|has|had)\b))\b"
)
_OPENS_ON_SAYING = re.compile(rf"^(?:The|Those|These|Such) (?:{_SAYINGS}|move|decision){_UNQUALIFIED}")
_UNDATED_LINK = re.compile(
    rf"\b(?:the|those|these|such|this) (?:{_SAYINGS}|move|decision){_UNQUALIFIED}|\bthere(?=[.,])"
)
_NOUN = re.compile(rf"\b[Tt]he (?:{_SOMEONE})\b")
_UNDATED_NOUN = re.compile(rf"\b[Tt]he (?:{_SOMEONE}|{_SOMETHING})\b")
_COMMON = STOP_WORDS | BODIES | {"act", "bill", "city", "united"}
_CAPITALISED = re.compile(r"\b[A-Z]\w{2,}")


def check_opening(narration: str) -> None:
    """After another passage, the "it" of "said it was a fraud" would be taken for the subject of that one."""
    if (opening := _OPENS_REPORT.match(narration)) and not _EMPTY_IT.match(narration, opening.start(1)):
        raise Unproved("left_hanging", f"“{opening[1]}”")


def check_first_word(quote: str) -> None:
    """The same for "He is a liar" and "It was a fraud"."""
    opening = _OPENS_QUOTE.match(quote.lower())
    if not opening or _EMPTY_IT.match(quote.lower(), opening.start(1)):
        return
    if opening[1] in PRONOUN_GENDERS or len(quote.split()) <= _TOO_FEW_FOR_A_SUBJECT:
        raise Unproved("left_hanging", f"“{opening[1]}” would seem to mean the sentence before: give the date.")


def check_links(narration: str, *, is_dated: bool) -> None:
    """After another passage, "later said" and "denied the claim" would tie the two together."""
    if link := _LINK.search(narration) or (_OPENS_ON_SAYING if is_dated else _UNDATED_LINK).search(narration):
        raise Unproved("left_hanging", f"“{link[0]}”")


def role_points_back(role: str, frame: str) -> bool:
    """After another story, "his lawyer" or an undated "club captain" would belong to that one."""
    opening = _ROLE_POINTS_BACK.match(role)
    return bool(opening and not (opening["body"] and _YEAR.search(frame)))


def check_role_nouns(narration: str, text: str, heard: Statement | None) -> None:
    """After Senator Bell's quote, "the senator" of a paragraph without him would be taken for Bell."""
    if heard and heard.speaker and heard.role:
        phrase = f"the {title_of(heard.role)}"
        if names(narration.lower(), phrase) and not names(text, surname(heard.speaker)):
            raise Unproved("left_hanging", f"“{phrase}”")


def check_nouns(narration: str, passage: Passage, span: Span, heard: Proof | None, *, is_dated: bool) -> None:
    """After a sentence on Acme, "the company" of a passage on another would be taken for Acme."""
    noun = (_NOUN if is_dated else _UNDATED_NOUN).search(narration)
    if not (noun and heard and heard.passage):
        return
    speaker = _names_in(heard.statement.speaker or "") if heard.statement else set[str]()
    met = _names_in(heard.passage.words(heard.span))
    if heard.passage.source.article_id != passage.source.article_id:
        met = met | speaker if noun[0].endswith(_PEOPLE) else met - speaker or met
        is_another = not any(each in passage.text for each in met)
    else:
        met -= speaker
        near = _names_in(passage.words(passage.sentence_before(span[0]))) - speaker
        is_another = not is_dated and bool(near) and met.isdisjoint(near | _names_in(passage.words(span)))
    if met and is_another:
        raise Unproved("left_hanging", f"“{noun[0]}”")


def _names_in(text: str) -> set[str]:
    return {each for each in _CAPITALISED.findall(text) if each.lower() not in _COMMON}
