"""Whom a subject means: a name, or the person that a pronoun or a description points back to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from ...core.articles import Span
from .bodies import TEXTS, author_of, body_called, stands_alone
from .cast import Cast
from .cues import find_cues
from .names import JOBS, is_in_headline
from .people import Entity, Gender, gender_of
from .rivals import (
    closes_report,
    competes,
    is_bystander,
    is_impersonal,
    is_in_passing,
    is_introduced,
    is_past_verb,
    is_source_of_clause,
    is_subject_of_quote,
    is_subordinate,
    leads_later_clause,
    may_bring_in,
    opens_with,
    people_in,
    voice_named,
)
from .roles import office_of
from .speech import Voice
from .subjects import NOUNS, PEOPLE_PLURAL, Subject, is_adverb, is_person_noun, main_subject
from .tokens import NAME, Sentence, within
from .verbs import FORMS, Cue
from .words import GRAMMAR, NAMES, ROLES, VERBS

_UNNAMED = ROLES["persons"] | ROLES["anonymous"]
_A_STRANGER = re.compile(r"\b(?:[Aa]n?|[Oo]ne|[Aa]nother)((?: (?!the |of |for |to |with )[\w.-]+){1,4})")
_ISSUED = re.compile(r"(?:\b(?:[Ii]n|issued|released|sent|posted) (?:an?|the|his|her|its)|[”\"] the)((?: [\w-]+){1,3})")
_LOOK_BACK = 8
"""Sentences within which a pronoun finds its person."""
_NEARBY = 1500
"""Characters within which a reader still has someone in mind."""
_DEEPEST = 30


class Discourse:
    """The sentences of an article, each read only when a statement needs it."""

    def __init__(self, sentences: Sequence[Sentence], cast: Cast) -> None:
        self.sentences = sentences
        self.owner = cast.owner
        self.title = cast.title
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
        quoting = (
            cue
            for cue in self.cues(index)
            if self.sentences[index].quotes and (cue.subject.sure or cue.stem != "utter")
        )
        cues = [*quoting, *(cue for cue in self.cues(index) if cue.reports)]
        if subject and self.voice(index, subject).is_human:
            cues = [cue for cue in cues if not is_subordinate(self.sentences[index].tokens, cue, subject)]
        cue = min(cues, key=lambda cue: cue.verb, default=None)
        if tag := next((each for each in cues if closes_report(self.sentences[index].tokens, each)), None):
            cue = tag if self.voice(index, tag.subject).is_human else cue
        if cue and (not subject or not cue.shared):
            voice = self.voice(index, cue.subject)
            tag = next((each for each in self.cues(index) if each.inverted and each.stem == "say"), None)
            voice = self.voice(index, tag.subject) if tag and not voice.is_human else voice
            if voice.is_human or not subject:
                return voice
        return subject and self.voice(index, subject)

    def voice(self, index: int, subject: Subject) -> Voice:
        if subject.span not in self._voices:
            self._voices[subject.span] = Voice(subject.span)
            if self._depth < _DEEPEST:  # a long run of "He ... He ..." is followed only so far
                self._depth += 1
                self._voices[subject.span] = replace(self._resolve(index, subject), span=subject.span)
                self._depth -= 1
        return self._voices[subject.span].sure_if(subject.sure)

    def _resolve(self, index: int, subject: Subject) -> Voice:
        owner = subject.owner.entity if subject.owner and subject.owner.sure else None
        principal = None if ROLES["agents"].isdisjoint(subject.words) else owner
        if subject.reference:
            voice = voice_named(subject.reference.entity, subject.span, subject.reference.sure)
            return replace(voice, principal=principal).sure_if(stands_alone(self.sentences[index].tokens, subject))
        if subject.kind == "pronoun":
            return self._pronoun(index, subject)
        if subject.head in TEXTS and (
            author := author_of(self.sentences[index].tokens, subject.first + len(subject.words) - 1)
        ):
            return author
        if owner and subject.words[:-1] == (NAME, "'s") and subject.head in GRAMMAR["papers"]:
            told = [*takewhile(lambda token: not token.quote, self.sentences[index].tokens[subject.after :])]
            # In "Okafor's complaint says the foreman shouted ...", the words are the foreman's.
            is_anothers = any(each.key in GRAMMAR["be"] for each in told[:1]) or any(
                each.key in FORMS for each in told[2:]
            )
            return Voice(None, owner, "document", owner.kind != "place" and not is_anothers)
        if subject.head in GRAMMAR["documents"] | {"remarks"} and subject.words[0] in ("his", "her"):
            owner_found = self._antecedent(index, subject, gender_of(subject.words[0]))
            return replace(owner_found.by("document"), is_human=False) if owner_found else Voice(None)
        is_outlet = subject.words[0] == "the" and subject.head in GRAMMAR["outlets"] and subject.words[1] == NAME
        if is_outlet and owner and owner.kind == "organisation" and subject.words[2:-1] in ((), ("news",)):
            return voice_named(owner, None, subject.head != "agency" or "news" in subject.words)
        is_human = is_person_noun(subject.head) and subject.head not in ROLES["offices"]
        unnamed = Voice(None, principal=principal, gender=gender_of(subject.head), is_human=is_human)
        is_plural = is_human and (subject.head in PEOPLE_PLURAL or subject.head.endswith("men"))
        if principal or is_plural or subject.words[0] != "the":
            return unnamed
        return (self._described(index, subject) if is_human else self._thing(index, subject)) or unnamed

    def _pronoun(self, index: int, subject: Subject) -> Voice:
        if not (gender := gender_of(subject.head)):
            return (subject.head == "it" and self._last_body(index, subject)) or Voice(None)
        if not (found := self._antecedent(index, subject, gender)):
            return Voice(None, gender=gender, is_human=True)
        if found.entity and found.entity.likely_gender is None and not found.entity.has_full_name:
            # A bare surname fits either pronoun, which may be that of a name that was not recognised.
            found = found.sure_if(found.entity.speaks or found.entity.count > 2)
        if found.entity and found.sure and found.entity.gender is None:
            found.entity.gender = gender
        return replace(found.by("pronoun"), gender=gender)

    def _last_body(self, index: int, subject: Subject) -> Voice | None:
        """ "It added", after an organisation or a statement has been quoted."""
        if self._focus_before(index, subject) or not self.sentences[index].quotes:
            return None
        at = next(self._told_before(index, 3), None)
        if at is None or not (topic := self.topic(at)) or not topic.entity or topic.is_human:
            return None
        cues = [cue for cue in self.cues(at) if not cue.shared and cue.subject.head != "it"]
        if any(cue.stem == "according" or self.voice(at, cue.subject).entity is not topic.entity for cue in cues):
            return None
        may_be_text = any(token.key in GRAMMAR["sources"] for token in self.sentences[at].tokens)
        return topic.by("pronoun", sure=bool(cues) or not may_be_text)

    def _told_before(self, index: int, count: int) -> Iterator[int]:
        """The last sentences that are the reporter's, latest first."""
        return (at for at in range(index - 1, max(-1, index - 1 - count), -1) if not self.sentences[at].is_all_quote)

    def _antecedent(self, index: int, subject: Subject, gender: Gender | None) -> Voice | None:
        """The latest person in focus, who is sure unless another has been brought in beside or since."""
        since: list[Voice] = []
        is_misnamed = False  # only a first name says that the last speaker is not meant, and it may mislead
        passed: list[int] = []  # the reporter's sentences between the person and the pronoun
        for at in range(index, max(-1, index - _LOOK_BACK), -1):
            sentence = self.sentences[at]
            named = people_in(sentence, subject.span[0], gender)
            if at < index and named and is_in_headline(sentence.text, sentence.start):
                return named[0].sure_if(False)  # it may head this section, or be a link to another story
            focus = self._focus_before(at, subject) if at == index else self.topic(at)
            if focus and focus.fits(gender):
                if any(each.entity is not focus.entity and not is_bystander(each, focus) for each in since):
                    break
                spoke = at == index or self._spoke(at, focus)
                others = [each for each in named if each.entity is not focus.entity]
                may_be_misled = is_misnamed and not (spoke and index - at < 4)
                has_rival = any(competes(sentence, each, focus, spoke=spoke) for each in others)
                has_rival = has_rival or (at < index and self._has_second_speaker(at, focus, gender))
                is_spoken_of = at == index and self._is_spoken_of(index, subject, focus, gender)
                is_lost = self._has_drifted(passed, focus, gender, spoke=spoke)
                has_newcomer = any(is_introduced(each) and each.entity and each.entity.has_full_name for each in others)
                is_main = self._cast.is_main_speaker(focus.entity, gender) and not (has_rival and has_newcomer)
                is_unsettled = (has_rival or is_lost) and not is_main
                return focus.sure_if(not (may_be_misled or is_spoken_of or is_unsettled))
            if at >= index - 1 and focus and focus.entity and focus.is_human and focus.entity.gender is None:
                is_misnamed = is_misnamed or (at == index or self._spoke(at, focus))
            if at < index:
                is_alone = named and all(each.entity is named[0].entity for each in (*named, *since))
                if is_alone and self._is_only_one(at, named[0], gender):
                    is_lost = self._has_drifted(passed, named[0], gender, spoke=False) or is_in_passing(
                        sentence, named[0]
                    )
                    return named[0].sure_if(not is_lost)
                since += named
                passed += [] if sentence.is_all_quote else [at]
            elif is_source_of_clause(sentence, named, subject.first):
                return named[0]
            else:  # in "When Okafor lost, she said", but not in "Asked about Okafor, she said"
                since += [
                    each
                    for each in named
                    if gender is None or opens_with(sentence, each) or competes(sentence, each, None, spoke=False)
                ]
        else:
            if since and all(each.entity is since[0].entity for each in since):
                return since[0].sure_if(self._cast.is_main_speaker(since[0].entity, gender))
        return since[0].sure_if(False) if since else None

    def _is_spoken_of(self, index: int, pronoun: Subject, focus: Voice, gender: Gender | None) -> bool:
        """In "Vance should wait, he said", the last speaker may be going on about Vance."""
        tokens, cues = self.sentences[index].tokens, self.cues(index)
        if is_subject_of_quote(tokens, focus, pronoun, cues):
            return True
        if not (focus.method == "name" and cues and cues[0].subject == pronoun and closes_report(tokens, cues[0])):
            return False
        last = next((topic for topic in self._topics_before(index, 4) if topic.fits(gender)), None)
        return last is not None and last.entity is not focus.entity

    def _has_drifted(self, passed: list[int], person: Voice, gender: Gender | None, *, spoke: bool) -> bool:
        """Whether the story may have turned to someone else in the sentences since it was about a person."""
        holds_floor = spoke and len(passed) < 3 and all(is_impersonal(self.sentences[at], person) for at in passed)
        if passed and not holds_floor and person.entity and self._cast.is_minor(person.entity, gender):
            return True
        for at in passed:
            topic = self.topic(at)
            is_unclear = topic and topic.is_human and not (topic.sure and topic.entity and topic.entity.has_full_name)
            is_other = any(each.entity is not person.entity for each in people_in(self.sentences[at], None, gender))
            if is_unclear or is_other or may_bring_in(self.sentences[at], person):
                return True
        return False

    def _has_second_speaker(self, index: int, focus: Voice, gender: Gender | None) -> bool:
        """ "Okafor said it would do, but Vance disagreed": either may speak next."""
        sentence = self.sentences[index]
        return any(
            each.entity is not focus.entity and leads_later_clause(sentence, each, focus)
            for each in people_in(sentence, None, gender)
        )

    def _spoke(self, index: int, focus: Voice) -> bool:
        """Whether the subject of a sentence speaks in it, also as in "denied that" or "criticised Vance"."""
        if any(cue.subject.span == focus.span for cue in self.cues(index)):
            return True
        rest = [token for token in self.sentences[index].tokens if focus.span and token.start >= focus.span[1]]
        verbs = (
            token.key
            for at, token in enumerate(rest)
            if is_past_verb(token) and (at == 0 or rest[at - 1].key == "," or is_adverb(rest[at - 1]))
        )
        return FORMS.get(next(verbs, ""), ("ask",))[0] not in VERBS["prompting"]

    def _focus_before(self, index: int, subject: Subject) -> Voice | None:
        """Whom the sentence was about before it came to this subject."""
        earlier = [cue.subject for cue in self.cues(index) if cue.subject.first < subject.first and cue.reports]
        for each in earlier[1:]:
            self.voice(index, each)  # in their order, as the first pronoun may settle a gender
        own = earlier[0] if earlier else main_subject(self.sentences[index].tokens, subject.first)
        return self.voice(index, own) if own and own.first < subject.first else None

    def _is_only_one(self, index: int, voice: Voice, gender: Gender | None) -> bool:
        """Someone named in passing takes a pronoun only if nobody lately in focus could."""
        if any(token.key in _UNNAMED for token in self.sentences[index].tokens):
            return False
        before = (token.key for token in self.sentences[index].tokens if voice.span and token.end <= voice.span[0])
        if is_introduced(voice) and voice.gender == gender and {"while", "whereas"}.isdisjoint(before):
            return True
        if focus := next((topic for topic in self._topics_before(index, 4) if topic.fits(gender)), None):
            return focus.entity is voice.entity
        return voice.gender == gender or is_introduced(voice)

    def _topics_before(self, index: int, count: int) -> Iterator[Voice]:
        return filter(None, map(self.topic, range(index - 1, max(-1, index - 1 - count), -1)))

    def _described(self, index: int, subject: Subject) -> Voice | None:
        """ "The governor": the one person to whom the article gives that office, or else the person in focus."""
        office, former = office_of(" ".join(subject.words)), not ROLES["past"].isdisjoint(subject.words)
        holders = self._cast.holders(office, former=former)
        focus = self._antecedent(index, subject, gender_of(subject.head))
        if office in ("republican", "democrat") and focus and focus.sure and focus.entity not in holders:
            holders = []  # a party has many members
        strangers = _A_STRANGER.findall(self.sentences[index].text, max(0, subject.span[0] - _NEARBY), subject.span[0])
        no_stranger = subject.head in ROLES["leading"] or not any(subject.head in words.split() for words in strangers)
        last = self._last_topic(index, subject) if no_stranger else None
        if last and last.entity and self._is_called(index, last.entity, subject, holders):
            return last.by("role" if last.entity in holders else "description")
        if focus and focus.entity in holders:
            is_sure = focus.sure or (len(holders) == 1 and no_stranger)
            return replace(focus, method="role", sure=is_sure and self._may_be_meant(focus.entity, subject))
        if subject.head in _UNNAMED or subject.head in ROLES["kin"]:
            return None
        if len(holders) == 1 and holders[0].last_seen is not None:
            return voice_named(holders[0], None, no_stranger and self._is_holder(holders[0], subject, focus)).by("role")
        if focus and focus.entity and (former or subject.head not in ROLES["unique"]):
            return focus.by(
                "description", sure=no_stranger and not holders and self._is_epithet(index, subject, focus.entity)
            )
        return None

    def _last_topic(self, index: int, subject: Subject) -> Voice | None:
        """Whom the story was surely about just before a subject."""
        own = self._focus_before(index, subject)
        if not (last := own if own and own.is_human else None):
            for at in self._told_before(index, 3):
                last = self.topic(at)
                if (last and last.is_human) or people_in(self.sentences[at], None, None):
                    break
        return last if last and last.sure and last.fits(gender_of(subject.head)) else None

    def _is_called(self, index: int, person: Entity, subject: Subject, holders: list[Entity]) -> bool:
        """Whether an office means the person in focus, as no other holder is near or the story is all about them."""
        if subject.head not in ROLES["sole"] | {"secretary"} or (
            subject.owner and subject.owner.entity.kind != "place"
        ):
            return False
        if subject.head in ROLES["unique"] and person not in holders:
            is_plain = subject.words[1:-1] in ((), ("us",), ("u.s",), (NAME,)) and subject.after - subject.first < 4
            is_plain = is_plain and subject.head == "president" and not self._stands_beside_office(index, person)
            return is_plain and self._cast.needs_no_title(person, holders)
        near = within(self._cast.references, (subject.span[0] - _NEARBY // 2, subject.span[0]))
        if any(each.entity is not person and each.entity in holders for each in near):
            return False
        office = office_of(" ".join(subject.words))
        is_qualified = len(subject.words) > 2 and not person.offices and person.speaks
        return (office in person.offices or is_qualified) and self._may_be_meant(person, subject)

    def _stands_beside_office(self, index: int, person: Entity) -> bool:
        """ "Vance met the president" and "the president told Vance" speak of two people."""
        for at in (index, *self._told_before(index, 3)):
            tokens = self.sentences[at].tokens
            has_office = any(one.key == "the" and other.key == "president" for one, other in pairwise(tokens))
            if has_office and any(each.entity is person for each in people_in(self.sentences[at], None, None)):
                return True
        return False

    def _may_be_meant(self, holder: Entity, subject: Subject) -> bool:
        """ "The Danish minister" is not any minister, nor "the president" that of a club, in a story of another."""
        peoples = NAMES["peoples"].intersection(subject.words) - NAMES["parties"]
        if peoples and not any(word in role.lower() for role in holder.roles for word in peoples):
            return False
        is_plain = subject.after - subject.first == 2 and subject.head in ROLES["leading"]
        return not (is_plain and self._cast.is_overshadowed(holder))

    def _is_holder(self, holder: Entity, subject: Subject, focus: Voice | None) -> bool:
        is_plain = subject.after - subject.first <= len((office_of(" ".join(subject.words)) or "").split()) + 1
        if not is_plain or subject.head not in ROLES["sole"] or self._cast.is_overshadowed(holder):
            return False
        focus_may_hold = bool(focus and focus.entity and focus.sure and not focus.entity.offices)
        is_near = (holder.first_seen or 0) < subject.span[0] < (holder.last_seen or 0) + _NEARBY
        return subject.head in ROLES["unique"] or (is_near and not focus_may_hold)

    def _is_epithet(self, index: int, subject: Subject, person: Entity) -> bool:
        """ "The Ohio Democrat" stands for the person whom the last sentence was about."""
        last = next(self._topics_before(index, 2), None)
        is_tag = self.sentences[index].tokens[subject.first - 1].quote is not None
        if is_tag and len(subject.words) > 2 and (not person.offices or subject.head in ROLES["epithets"]):
            last = next((topic for topic in self._topics_before(index, 3) if topic.is_human), None)
        if not last or last.entity is not person or (subject.owner and subject.owner.entity.kind == "person"):
            return False
        body = subject.owner.entity if subject.owner and subject.owner.entity.kind == "organisation" else None
        if body and subject.head in JOBS - ROLES["epithets"] and subject.head not in person.offices:
            return False  # "the Harbour Police officer" is whoever stopped her
        party = subject.head[0].upper() if subject.head in ("republican", "democrat") else ""
        if party and person.party != party:
            # With no party beside the name, only a quote that carries on from theirs is safe.
            return not person.party and self.sentences[index].tokens[1].quote is not None
        is_other_job = subject.head in JOBS and subject.head not in ROLES["sole"] and bool(person.offices)
        return len(subject.words) > 2 or not is_other_job

    def _thing(self, index: int, subject: Subject) -> Voice | None:
        """ "The statement" is that of whoever has just issued one, and "the company" the one just spoken of."""
        if len(subject.words) != 2:
            return None
        is_proper = self.sentences[index].tokens[subject.first + 1].capital
        if subject.after - subject.first == 2 and subject.head in TEXTS and not is_proper:
            return self._issuer(index, subject.head)
        if subject.owner:
            return None
        at = next(self._told_before(index, 3), None)
        topic = None if at is None or is_proper else self.topic(at)
        if body := body_called(self._cast, subject, is_proper=is_proper):
            others = (each.entity for each in self._topics_before(index, 3) if each.entity and not each.is_human)
            return voice_named(body, None, is_proper or next(others, body) is body).by("description")
        if at is None or not topic or not topic.entity:
            return None
        sentence = self.sentences[at]
        if subject.head in GRAMMAR["bodies"] and topic.entity.kind == "organisation":
            bodies = {
                one.reference.entity
                for one, following in pairwise(sentence.tokens)
                if one.reference and one.reference.entity.kind == "organisation" and following.key not in NOUNS
            }
            return topic.by("description", sure=bodies <= {topic.entity})
        return None

    def _issuer(self, index: int, document: str) -> Voice | None:
        """Whose is the statement or letter that was last mentioned."""
        for passed, at in enumerate(self._told_before(index, _LOOK_BACK)):
            tokens, topic = self.sentences[at].tokens, self.topic(at)
            noun = next((each for each, token in enumerate(tokens) if token.key == document), 0)
            if not noun:
                if passed > 1 or any(cue.reports and not self.voice(at, cue.subject).entity for cue in self.cues(at)):
                    return None
                continue
            if author := author_of(tokens, noun):
                return author
            if quoted := next((cue for cue in self.cues(at) if cue.subject.words == ("the", document)), None):
                return self.voice(at, quoted.subject)
            if tokens[noun - 1].key == "the" and document in GRAMMAR["works"]:
                continue
            issued = _ISSUED.findall(self.sentences[at].text, self.sentences[at].start, self.sentences[at].end)
            is_theirs = any(document in words.split() for words in issued) and len(self.cues(at)) < 3
            if not (topic and topic.entity and is_theirs) or (topic.is_human and document in GRAMMAR["works"]):
                return None
            is_clear = passed == 0 or not any(self.cues(each) for each in range(at + 1, index))
            return replace(topic.by("document", sure=is_clear), is_human=False)
        return None
