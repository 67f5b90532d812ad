"""Whom a subject means: a name, or the person that a pronoun or a description points back to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...core.articles import Span
from .cast import Cast, Entity, Gender, gender_of, office_of
from .cues import Cue, find_cues
from .subjects import PEOPLE, Subject, main_subject
from .tokens import Sentence
from .words import GRAMMAR, ROLES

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
        is_human = subject.head in PEOPLE and subject.head not in ROLES["offices"]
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
            limit = subject.span[0] if at == index else sentence.end
            named = self._named(sentence, limit, gender)
            focus = self._focus_before(at, subject) if at == index else self.topic(at)
            if focus and focus.is_human and _fits(focus, gender):
                spoke = any(cue.subject.span == focus.span for cue in self.cues(at))
                others = [each for each in named if each.entity is not focus.entity]
                newcomer = any(self._is_introduced(each) for each in others)
                clear = (spoke and not (newcomer and not sentence.quotes)) or not others or at == index
                clear = clear and all(rival.entity is focus.entity for rival in rivals)
                return replace(focus, sure=focus.sure and clear)
            if named and not rivals and len({id(each.entity) for each in named}) == 1 and at < index:
                unnamed = self._mentions_unnamed(sentence) or (focus is not None and focus.is_human)
                if named[0].gender == gender or self._is_introduced(named[0]):
                    return replace(named[0], sure=named[0].sure and not unnamed and self._is_introduced(named[0]))
            if at < index:
                rivals += named
        return replace(rivals[0], sure=False) if rivals else None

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

    @staticmethod
    def _mentions_unnamed(sentence: Sentence) -> bool:
        return any(token.key in ROLES["persons"] or token.key in ROLES["anonymous"] for token in sentence.tokens)

    def _holder(self, index: int, subject: Subject) -> Voice | None:
        """ "The governor": the one person to whom the article gives that office."""
        office = office_of(" ".join(subject.words))
        former = not ROLES["past"].isdisjoint(subject.words)
        holders = [
            person
            for person in self._cast.holders(office, former=former)
            if person.first_seen is not None and person.first_seen < subject.span[0] + 1500
        ]
        focus = self._antecedent(index, subject, gender_of(subject.head))
        if focus and focus.entity in holders:
            return replace(focus, span=subject.span, method="role", sure=focus.sure or len(holders) == 1)
        if subject.head in ROLES["anonymous"] or subject.head in ROLES["persons"]:
            return None
        if len(holders) == 1 and subject.words[0] == "the":
            sure = (
                subject.head in ROLES["sole"]
                and not subject.owner
                and len(subject.words) <= len((office or "").split()) + 1
            )
            return Voice(subject.span, holders[0], "role", sure, None, holders[0].likely_gender, True)
        if focus and focus.entity and subject.words[0] == "the" and subject.head not in ROLES["sole"]:
            return replace(focus, span=subject.span, method="description", sure=False)
        return None


def _fits(voice: Voice, gender: Gender | None) -> bool:
    own = voice.entity.likely_gender if voice.entity else voice.gender
    return gender is None or own in (None, gender)
