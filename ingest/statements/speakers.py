"""Whom a subject means: a name, or the person that a pronoun or a description points back to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...core.articles import Span
from .cast import Cast, Entity, Gender, gender_of, office_of
from .cues import Cue, find_cues
from .subjects import Subject, is_person_noun, main_subject, opens_clause
from .tokens import Sentence
from .words import GRAMMAR, ROLES

_UNNAMED = ROLES["persons"] | ROLES["anonymous"]
_LOOK_BACK = 8
"""Sentences within which a pronoun finds its person."""


@dataclass(frozen=True, slots=True)
class Voice:
    """Who speaks, by which words and on what grounds."""

    span: Span | None
    entity: Entity | None = None
    method: str = "none"
    sure: bool = False
    principal: Entity | None = None
    """Whom they speak for."""
    gender: Gender | None = None
    is_human: bool = False

    def by(self, method: str, *, sure: bool = True) -> "Voice":
        return replace(self, method=method if self.entity else "none", sure=self.sure and sure)

    def is_same(self, other: "Voice") -> bool:
        return self.entity is other.entity and (self.entity is not None or self.span == other.span)


class Discourse:
    """The sentences of an article, each read only when a statement needs it."""

    def __init__(self, sentences: Sequence[Sentence], cast: Cast) -> None:
        self.sentences = sentences
        self._cast = cast
        self._cues: dict[int, list[Cue]] = {}
        self._voices: dict[Span, Voice] = {}
        self._depth = 0

    def cues(self, index: int) -> list[Cue]:
        if index not in self._cues:
            self._cues[index] = find_cues(self.sentences[index])
        return self._cues[index]

    def topic(self, index: int) -> Voice | None:
        """Whom a sentence is about: its first speaker, or else its subject."""
        subject = main_subject(self.sentences[index].tokens)
        cue = next((cue for cue in self.cues(index) if cue.reports or self.sentences[index].quotes), None)
        if cue and (not subject or not cue.shared):
            voice = self.voice(index, cue.subject)
            if voice.is_human or not subject:
                return voice
        return subject and self.voice(index, subject)

    def voice(self, index: int, subject: Subject) -> Voice:
        if subject.span not in self._voices:
            self._voices[subject.span] = Voice(subject.span)
            if self._depth < 30:  # a long run of "He ... He ..." is followed only so far
                self._depth += 1
                self._voices[subject.span] = self._resolve(index, subject)
                self._depth -= 1
        voice = self._voices[subject.span]
        return voice if subject.sure else replace(voice, sure=False)

    def _resolve(self, index: int, subject: Subject) -> Voice:
        owner = subject.owner.entity if subject.owner and subject.owner.sure else None
        principal = owner if not ROLES["agents"].isdisjoint(subject.words) else None
        if subject.reference:
            entity = subject.reference.entity
            sure = subject.reference.sure and entity.kind != "place"
            return Voice(subject.span, entity, "name", sure, principal, entity.likely_gender, entity.kind == "person")
        if subject.kind == "pronoun":
            gender = gender_of(subject.head)
            return self._pronoun(index, subject, gender) if gender else Voice(subject.span)
        if subject.head in GRAMMAR["documents"] and owner and subject.words[-2:-1] == ("'s",):
            return Voice(subject.span, owner, "document", True)
        is_human = is_person_noun(subject.head) and subject.head not in ROLES["offices"]
        unnamed = Voice(subject.span, None, "none", False, principal, gender_of(subject.head), is_human)
        if is_human and subject.words[0] not in ("a", "an", "one", "another", "his", "her") and not principal:
            return self._holder(index, subject) or unnamed
        return unnamed

    def _pronoun(self, index: int, subject: Subject, gender: Gender) -> Voice:
        found = self._antecedent(index, subject, gender)
        if not found:
            return Voice(subject.span, gender=gender, is_human=True)
        if found.entity and found.sure and found.entity.gender is None:
            found.entity.gender = gender
        return replace(found.by("pronoun"), span=subject.span, gender=gender)

    def _antecedent(self, index: int, subject: Subject, gender: Gender | None) -> Voice | None:
        """The latest person in focus, who is sure unless another has been brought in beside or since."""
        rivals: list[Voice] = []
        for at in range(index, max(-1, index - _LOOK_BACK), -1):
            sentence = self.sentences[at]
            named = self._named(sentence, subject.span[0] if at == index else sentence.end, gender)
            focus = self._focus_before(at, subject) if at == index else self.topic(at)
            if focus and focus.is_human and _fits(focus, gender):
                others = [each for each in named if each.entity is not focus.entity]
                spoke = at == index or any(cue.subject.span == focus.span for cue in self.cues(at))
                clear = not any(self._competes(sentence, each, spoke=spoke) for each in others)
                clear = clear and not any(each.entity is not focus.entity for each in rivals)
                if rivals and not clear:
                    return replace(rivals[0], sure=False)
                return replace(focus, sure=focus.sure and clear)
            if at < index and named and not rivals and all(each.entity is named[0].entity for each in named):
                if self._is_only_one(at, named[0], gender) and not (focus and focus.is_human and gender is None):
                    return named[0]
            if at < index:
                rivals += named
        return replace(rivals[0], sure=False) if rivals else None

    def _competes(self, sentence: Sentence, other: Voice, *, spoke: bool) -> bool:
        """Whether a second person in a sentence could take the next pronoun from its subject."""
        tokens = sentence.tokens
        at = next(index for index, token in enumerate(tokens) if (token.start, token.end) == other.span)
        following = tokens[at + 1 + (tokens[at + 1].key == ",")].key
        if following == "who" or tokens[at - 1].key in ("asked", "by", "from", "quoted", "interviewed"):
            return True
        if spoke:
            return self._is_introduced(other) and tokens[at + 1].key == "," and not sentence.quotes
        return self._is_introduced(other) or opens_clause(tokens, at) or tokens[at + 1].key == "'s"

    def _is_only_one(self, index: int, voice: Voice, gender: Gender | None) -> bool:
        """Someone named in passing takes a pronoun only if nobody who spoke lately could."""
        if any(token.key in _UNNAMED for token in self.sentences[index].tokens):
            return False
        if self._is_introduced(voice) and voice.gender == gender:
            return True
        for at in range(index - 1, max(-1, index - 5), -1):
            focus = self.topic(at)
            if focus and focus.is_human and _fits(focus, gender):
                return focus.entity is voice.entity
        return voice.gender == gender or self._is_introduced(voice)

    def _spoke_last(self, index: int, voice: Voice) -> bool:
        """Whether the sentence before was theirs, and this one opens with more of their words."""
        spoke = any(self.voice(index - 1, cue.subject).entity is voice.entity for cue in self.cues(index - 1))
        return spoke and self.sentences[index].tokens[1].quote is not None

    def _focus_before(self, index: int, subject: Subject) -> Voice | None:
        """Whom the sentence was about before it came to this subject."""
        tokens = self.sentences[index].tokens
        earlier = [cue.subject for cue in self.cues(index) if cue.subject.first < subject.first and cue.reports]
        own = earlier[0] if earlier else main_subject(tokens, subject.first)
        return self.voice(index, own) if own and own.first < subject.first else None

    def _named(self, sentence: Sentence, limit: int, gender: Gender | None) -> list[Voice]:
        return [
            Voice((token.start, token.end), entity, "name", token.reference.sure, None, entity.likely_gender, True)
            for token in sentence.tokens
            if token.reference and token.end <= limit and (entity := token.reference.entity).may_be(gender)
        ]

    def _is_introduced(self, voice: Voice) -> bool:
        """Whether the article brings the person in at this very place."""
        first = voice.entity and voice.entity.first_seen
        return voice.span is not None and first is not None and voice.span[0] <= first < voice.span[1]

    def _holder(self, index: int, subject: Subject) -> Voice | None:
        """ "The governor": the one person to whom the article gives that office, or else the person in focus."""
        office = office_of(" ".join(subject.words))
        former = not ROLES["past"].isdisjoint(subject.words)
        holders = self._cast.holders(office, former=former)
        focus = self._antecedent(index, subject, gender_of(subject.head))
        text, at = self.sentences[index].text, subject.span[0]
        stranger = re.search(
            rf"\b(?:[Aa]n?|[Oo]ne|[Aa]nother) (?:(?!the |of |for |to |with )[\w.-]+ ){{0,3}}{re.escape(subject.head)}\b",
            text[max(0, at - 1500) : at],
        )
        if focus and focus.entity in holders:
            return replace(
                focus, span=subject.span, method="role", sure=focus.sure or (len(holders) == 1 and not stranger)
            )
        if subject.head in _UNNAMED or subject.words[0] != "the":
            return None
        if len(holders) == 1 and holders[0].first_seen is not None:
            is_plain = not subject.owner and subject.after - subject.first <= len((office or "").split()) + 1
            is_near = holders[0].first_seen < at and (
                subject.head in ROLES["unique"] or at - (holders[0].last_seen or 0) < 1500
            )
            sure = (
                is_plain
                and not stranger
                and subject.head in ROLES["sole"]
                and (is_near or subject.head in ROLES["unique"])
            )
            sure = sure and (
                subject.head in ROLES["unique"]
                or not (focus and focus.entity and focus.sure and not focus.entity.offices)
            )
            sure = sure and not self._cast.is_overshadowed(holders[0])
            return Voice(subject.span, holders[0], "role", sure, None, holders[0].likely_gender, True)
        if focus and focus.entity and (former or subject.head not in ROLES["unique"]):
            # An epithet, "the Ohio Democrat", stands for the person whom the last sentence was about.
            is_epithet = len(subject.words) > 2 or subject.head in ROLES["sole"] or not focus.entity.offices
            last = next(filter(None, (self.topic(back) for back in range(index - 1, max(-1, index - 3), -1))), None)
            sure = (
                focus.sure
                and is_epithet
                and not holders
                and not stranger
                and bool(last and last.entity is focus.entity)
            )
            if subject.head in ("republican", "democrat") and focus.entity.party != subject.head[0].upper():
                nearby = (
                    each
                    for sentence in self.sentences[max(0, index - 2) : index]
                    for each in self._named(sentence, at, None)
                )
                rivals = [
                    each
                    for each in nearby
                    if each.entity is not focus.entity and each.entity and each.entity.party == subject.head[0].upper()
                ]
                sure = sure and not focus.entity.party and (not rivals or self._spoke_last(index, focus))
            return replace(
                focus,
                span=subject.span,
                method="description",
                sure=sure and not (subject.owner and subject.owner.entity.kind == "person"),
            )
        return None


def _fits(voice: Voice, gender: Gender | None) -> bool:
    own = voice.entity.likely_gender if voice.entity else voice.gender
    return gender is None or own in (None, gender)
