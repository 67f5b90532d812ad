"""Verbs of speech with their subjects: "Okafor said", "said the mayor", "according to the club"."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from ...core.articles import Span
from .subjects import (
    BREAKS,
    NOUNS,
    PREPOSITIONS,
    Subject,
    has_verb,
    is_adverb,
    main_subject,
    opens_clause,
    phrase_at,
    subject_ending,
)
from .tokens import EDGE, NAME, QUOTE, Sentence, Token
from .words import GRAMMAR, VERBS

Form = Literal["plain", "s", "past", "ing"]


def _forms() -> dict[str, tuple[str, Form]]:
    forms: dict[str, tuple[str, Form]] = {}
    for stem in sorted(VERBS["reporting"] | VERBS["quoting"]):
        root = re.sub(r"(?<=[^aeiou])y$", "i", stem)
        forms[stem] = stem, "plain"
        forms[root + "es" if re.search(r"(?:[sxo]|[cs]h|i)$", root) else stem + "s"] = stem, "s"
        for base in (stem, stem + stem[-1]):  # quipped, labelled: spellings that do not exist do no harm
            forms[base.removesuffix("e") + "ing"] = stem, "ing"
            forms[(root if base == stem else base).removesuffix("e") + "ed"] = stem, "past"
        forms[stem + "ing"] = stem, "ing"
    return forms | {form: (stem, "past") for form, stem in (pair.split(":") for pair in VERBS["irregular"])}


FORMS = _forms()
REPORTING_FORMS = frozenset(form for form, (stem, _) in FORMS.items() if stem in VERBS["reporting"]) | {"according"}
_PARTICLES = dict(pair.split(":") for pair in VERBS["particles"])
_BEFORE_PARTICIPLE = frozenset({",", "—", "by", "while", "before", "after", "and", "as", "but", "upon", EDGE, QUOTE})
_BEFORE_INFINITIVE = frozenset({"on", "twitter", "quick", "this"})
_BEFORE_NOUN = (GRAMMAR["determiners"] - GRAMMAR["quantities"]) | PREPOSITIONS | {"'s", EDGE}
_UNREAL = GRAMMAR["hypothetical"] | GRAMMAR["modals"] | {"did", "whatever"}
_SKIPPED = GRAMMAR["auxiliaries"] | GRAMMAR["modals"] | GRAMMAR["negations"] | GRAMMAR["be"] | GRAMMAR["times"]


@dataclass(slots=True, eq=False)
class Cue:
    stem: str
    verb: int
    subject: Subject
    first: int
    after: int
    """The tokens from `first` to before `after` hold the verb and its subject."""
    inverted: bool = False
    real: bool = True
    """False where the words were not said: "did not say", "would say", "if she says"."""
    perfect: bool = False
    """ "Has said": at some time."""
    shared: bool = False
    """The subject is that of an earlier verb: "and said", "saying"."""
    present: bool = False
    relative: Span | None = None
    """Where "who" stands for the subject."""

    @property
    def reports(self) -> bool:
        return self.stem in VERBS["reporting"] or self.stem == "according"


def find_cues(sentence: Sentence) -> list[Cue]:
    tokens = sentence.tokens
    cues: list[Cue] = []
    for at, token in enumerate(tokens):
        cue = None
        if token.key == "according" and tokens[at + 1].key == "to":
            if subject := phrase_at(tokens, at + 2):
                cue = Cue("according", at, subject, at, subject.after, inverted=True)
        elif token.key in FORMS and (not token.capital or tokens[at - 1].key in (EDGE, QUOTE)):
            stem, form = FORMS[token.key]
            wanted = sentence.quotes or stem in VERBS["reporting"] or tokens[-2].key == ":"
            close_behind = [each.key for each in tokens[at + 1 : at + 3]]
            if wanted and (stem not in _PARTICLES or _PARTICLES[stem] in close_behind):
                cue = _inverted(tokens, at, stem, form) or _upright(tokens, at, stem, form, cues)
                if cue:
                    cue.present = form == "s"
        elif token.key == "words" and tokens[at - 1].key == "'s" and tokens[max(0, at - 3)].key == "in":
            if subject := phrase_at(tokens, at - 2, at - 1):
                cue = Cue("according", at, subject, at - 3, at + 1, inverted=True)
        if cue:
            cues.append(cue)
    return cues if cues and not cues[0].shared else _other_tags(tokens) + cues


def _inverted(tokens: list[Token], at: int, stem: str, form: Form) -> Cue | None:
    before = tokens[at - 1]
    if form not in ("past", "s") or stem in VERBS["addressing"] or before.key not in (QUOTE, ",", "—", EDGE):
        return None
    if before.key == EDGE and (stem not in ("say", "add", "write") or not any(token.quote for token in tokens)):
        return None
    if before.quote and not before.quote.is_tagged and (stem != "say" or tokens[at].capital or at > 2):
        return None
    subject = phrase_at(tokens, at + 1)
    if (
        not subject
        or subject.head in GRAMMAR["times"]
        or (subject.kind == "pronoun" and tokens[subject.after].key not in BREAKS)
    ):
        return None
    if before.key in (",", "—") and tokens[at - 2].key != QUOTE:
        # "Okafor, the mayor, said Brandt was wrong" has its subject in front.
        following = tokens[subject.after].key
        if stem not in VERBS["reporting"] or following not in (",", EDGE, "(", "of") or subject_in_front(tokens, at):
            return None
    return Cue(stem, at, subject, at, subject.after, inverted=True)


def subject_in_front(tokens: list[Token], verb: int) -> bool:
    subject = subject_ending(tokens, verb - 1, _floor(tokens, verb, []))
    return subject is not None and (subject.kind == "name" or subject.head in NOUNS)


def _floor(tokens: list[Token], verb: int, earlier: list[Cue]) -> int:
    """Where a verb's own clause can start: after a finished quote, a colon or an earlier report."""
    for at in range(verb - 1, 0, -1):
        token = tokens[at]
        if token.key in (";", ":") or (token.quote and token.quote.is_tagged and not token.quote.is_fragment):
            return at + 1
    last = earlier[-1] if earlier else None
    if (
        last
        and last.reports
        and not last.inverted
        and tokens[last.subject.after].key != ","
        and last.verb + 1 < verb - 1
    ):
        return last.verb + 1
    return 1


def _upright(tokens: list[Token], at: int, stem: str, form: Form, earlier: list[Cue]) -> Cue | None:
    last, helpers = _before_verb_group(tokens, at)
    before = tokens[last]
    has_be = not GRAMMAR["be"].isdisjoint(helpers)
    if has_be and form != "ing":
        return None  # passive
    real = GRAMMAR["negations"].isdisjoint(helpers) and GRAMMAR["modals"].isdisjoint(helpers)
    shared, relative = True, None
    if before.key == "to":
        real = real and tokens[last - 1].key in _BEFORE_INFINITIVE
        matters = form == "plain" and (real or stem in VERBS["reporting"] or stem in VERBS["naming"])
        subject = _shared_subject(tokens, last, stem, earlier) if matters else None
    elif form == "ing" and not has_be:
        real = real and before.key not in VERBS["denying"] and before.key not in PREPOSITIONS - _BEFORE_PARTICIPLE
        subject = _participle_subject(tokens, last, stem, earlier)
    elif before.key in GRAMMAR["coordinators"] or (before.key == "," and "then" in helpers):
        subject = _shared_subject(tokens, last, stem, earlier) if form != "plain" or stem in VERBS["plain"] else None
    elif before.key in ("who", "which", "that") and last > 1:
        subject, shared, relative = _antecedent(tokens, last), False, (before.start, before.end)
    elif before.key in _BEFORE_NOUN:
        return None
    else:
        subject, shared = subject_ending(tokens, last, min(last, _floor(tokens, at, earlier))), False
        if subject and not _is_verb_here(tokens, at, stem, form, subject, bool(helpers)):
            return None
    if not subject:
        return None
    opener = tokens[subject.first - 1].key
    real = real and opener not in _UNREAL and tokens[subject.first].key not in GRAMMAR["nobody"]
    real = real and tokens[-2].key != "?" and not (shared and _is_unreal_clause(tokens, subject, last))
    perfect = not {"has", "have", "had", "'ve", "'d"}.isdisjoint(helpers) and not has_be
    first = last + 1 if shared else last if relative else subject.first
    return Cue(stem, at, subject, first, at + 1, real=real, perfect=perfect, shared=shared, relative=relative)


def _before_verb_group(tokens: list[Token], verb: int) -> tuple[int, list[str]]:
    """The last token before a verb's auxiliaries, adverbs and times, and those words."""
    at, helpers = verb - 1, list[str]()
    while at > 0:
        token = tokens[at]
        if token.key in _SKIPPED or is_adverb(token):
            helpers.append(token.key)
        elif token.key in ("on", "this") and tokens[at + 1].key in GRAMMAR["times"]:
            pass
        elif token.key == "'s" and tokens[at - 1].key in ("he", "she"):
            helpers.append("has" if not tokens[verb].key.endswith("ing") else "is")
        elif token.key == ")" and (opening := [i for i in range(max(1, at - 12), at) if tokens[i].key == "("]):
            at = opening[-1]
        else:
            break
        at -= 1
    return at, helpers


def _is_verb_here(tokens: list[Token], at: int, stem: str, form: Form, subject: Subject, has_helper: bool) -> bool:
    """Many verbs of speech are nouns or adjectives too: "the Okafor report", "a plan called"."""
    if (
        tokens[at - 1].quote
        or tokens[subject.first - 1].quote
        or (stem in VERBS["plain"] and (form != "past" or stem in VERBS["reporting"]))
    ):
        return tokens[at - 1].quote is None or stem == "say"
    following = tokens[at + 1].key
    can_speak = subject.kind != "description" or subject.head in NOUNS or subject.head.endswith("s")
    if form == "plain":
        plural = subject.head in ("i", "we", "they", "you") or (subject.head.endswith("s") and subject.head in NOUNS)
        return plural or (has_helper and can_speak and tokens[at - 1].key not in GRAMMAR["times"])
    if form == "s":
        is_person = tokens[at - 1].is_person and tokens[subject.first].key != "the"
        return subject.kind == "pronoun" or is_person or (can_speak and following in ("that", QUOTE, ",", ":", EDGE))
    return following != "by" and (
        can_speak or following in ("that", ",", ":", EDGE) or stem in ("write", "read", "add")
    )


def _shared_subject(tokens: list[Token], before: int, stem: str, earlier: list[Cue]) -> Subject | None:
    """The subject of the clause that a second verb carries on. It is in doubt when there are two such clauses."""
    teller = next((cue for cue in earlier if cue.reports and cue.stem != "according" and not cue.relative), None)
    latest = _latest_subject(tokens, before)
    own = teller.subject if teller else main_subject(tokens, before)
    if not latest or not own:
        return own or latest
    if own.first <= latest.first < own.after or (
        latest.reference and own.reference and latest.reference.entity is own.reference.entity
    ):
        return own
    if latest.first < own.first:
        return own
    goes_on = (
        teller
        and stem in VERBS["going_on"]
        and not any(cue.subject.first > own.after and not cue.shared for cue in earlier)
    )
    if goes_on or (latest.kind == "pronoun" and teller):
        return own
    new_clause = tokens[latest.first - 1].key in ("when", "but", ";", "and", "with", QUOTE)
    if new_clause or tokens[min(latest.after + 1, before)].key == "who":
        return latest if own.kind == "description" and own.head not in NOUNS else replace(latest, sure=False)
    return replace(own, sure=False)


def _participle_subject(tokens: list[Token], before: int, stem: str, earlier: list[Cue]) -> Subject | None:
    token = tokens[before]
    if before <= 1 and not token.is_person:
        return main_subject(tokens)
    if token.key == "as" and tokens[before - 1].key in ("quoted", "reported", "cited"):  # "was quoted as saying"
        last, _ = _before_verb_group(tokens, before - 1)
        return subject_ending(tokens, last, 1) if last else None
    if token.key == "as" and tokens[before - 1].key in (NAME, "him", "her"):
        return phrase_at(tokens, before - 1, before)
    if token.is_person:  # "with Okafor adding", but "a letter to Okafor saying"
        named = phrase_at(tokens, before, before + 1)
        if tokens[before - 1].key not in ("to", "at"):
            return named and replace(named, sure=tokens[before - 1].key in ("with", "heard", "shows", "showed"))
    is_own = token.key in GRAMMAR["documents"] or token.key in GRAMMAR["occasions"] or token.key in PREPOSITIONS
    if token.key in _BEFORE_PARTICIPLE or (is_own and stem in ("say", "tell", "call", "accuse", "ask", "urge")):
        return _shared_subject(tokens, before, stem, earlier)
    subject = _shared_subject(tokens, before, stem, earlier) if stem in ("say", "tell") else None
    return subject and replace(subject, sure=False)


def _antecedent(tokens: list[Token], relative: int) -> Subject | None:
    last = relative - 1 - (tokens[relative - 1].key == ",")
    if last < 1:
        return None
    if tokens[last].is_person and tokens[relative].key == "who":
        named = phrase_at(tokens, last, last + 1)
        whole = subject_ending(tokens, last, 1)
        if named and whole and whole.reference is not named.reference and tokens[last - 1].key in ("of", "for", "to"):
            return Subject("name", named.span, last, last + 1, (), named.reference, sure=False)
        return named
    start = last
    while tokens[start - 1].key not in BREAKS:
        start -= 1
    if tokens[start - 1].key == "," and tokens[start - 2].is_person and tokens[relative].key == "who":
        described = phrase_at(tokens, start, last + 1)
        if described and (described.after > last or tokens[start].key in ("a", "an")):
            return phrase_at(tokens, start - 2, start - 1)
    first = last
    while (
        first > start and tokens[first].key not in GRAMMAR["determiners"] and tokens[first - 1].key not in PREPOSITIONS
    ):
        first -= 1
    subject = phrase_at(tokens, first, last + 1)
    return subject if subject and subject.kind == "description" else None


def _other_tags(tokens: list[Token]) -> list[Cue]:
    """After a whole quote and a comma, any verb is a verb of speech: "Out," Okafor barked."""
    quote = tokens[1].quote
    if not quote or quote.is_fragment:
        return []
    signed = phrase_at(tokens, 3) if tokens[2].key == "—" else None
    if signed and signed.reference and tokens[signed.after].key in BREAKS | PREPOSITIONS:
        return [Cue("utter", 2, signed, 2, signed.after, inverted=True)]
    if quote.last not in ",?!":
        return []
    if tokens[2].key.endswith("ed") and (subject := phrase_at(tokens, 3)) and subject.reference:
        return [Cue("utter", 2, subject, 2, subject.after, inverted=True)]
    subject = phrase_at(tokens, 2)
    if subject and subject.head not in ("it", "you") and (subject.kind != "description" or subject.head in NOUNS):
        verb = subject.after + is_adverb(tokens[subject.after])
        if tokens[verb].key.endswith("ed") and (quote.last == "," or tokens[verb + 1].key == EDGE):
            return [Cue("utter", verb, subject, 2, verb + 1)]
    return []


def _is_unreal_clause(tokens: list[Token], subject: Subject, before: int) -> bool:
    """ "Okafor should stand up and say"."""
    return subject.after < before and tokens[subject.after].key in GRAMMAR["modals"] and tokens[before].key != ","


def _latest_subject(tokens: list[Token], before: int) -> Subject | None:
    at = before - 1
    while at > 0:
        if tokens[at].key == "," and has_verb(tokens, at + 1, at + 2):  # a verb after a description in commas
            return subject_ending(tokens, at, _floor(tokens, at, []))
        if opens_clause(tokens, at):
            return _antecedent(tokens, at) if tokens[at].key == "who" else phrase_at(tokens, at)
        at -= 1
    return None
