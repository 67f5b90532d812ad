"""The tag after a quote that opens a sentence. Any verb will do there, and the speaker's name may come late."""

from dataclasses import replace
from itertools import pairwise

from .clauses import PASSES_ON, before_verb_group
from .names import GIVEN_NAMES, TITLES
from .subjects import BREAKS, ENDS_PHRASE, JOINING, NOUNS, PEOPLE, PREPOSITIONS, Subject, has_verb, is_adverb, phrase_at
from .tokens import EDGE, Token
from .verbs import FORMS, REPORTING_FORMS, Cue
from .words import GRAMMAR, VERBS

_LONGEST_TITLE = 14
_TELLS = frozenset(form for form in REPORTING_FORMS if form in VERBS["past"] or form.endswith("ed")) | {"writes"}
"""Verbs of speech that are never nouns."""


def with_tag(tokens: list[Token], cues: list[Cue]) -> list[Cue]:
    """A sentence's cues, the first of them read anew as a tag."""
    quote = tokens[1].quote
    if not quote:
        return cues
    cues[:1] = [_whole_tag(tokens, cue) for cue in cues[:1]]
    cues = cues if cues and not cues[0].shared else _other_tags(tokens) + cues
    subject = cues[0].subject if cues and cues[0].first == 2 else None
    is_named = subject and subject.sure and tokens[subject.after - 1].is_person and subject.kind == "name"
    is_modifier = subject and cues[0].inverted and _qualifies_next(tokens, subject.after)
    if quote.is_tagged and (is_modifier or not (is_named and cues[0].reports)) and (tag := _named_late(tokens)):
        return [tag, *(cue for cue in cues if cue.verb > tag.verb and cue.first >= tag.after)]
    if subject and is_modifier:
        cues[0].subject = replace(subject, sure=False)
    return cues


def _qualifies_next(tokens: list[Token], at: int) -> bool:
    """Okafor, in "wrote Okafor biographer Lou Vance"."""
    key = tokens[at].key
    is_other = key in ENDS_PHRASE or key in GRAMMAR["times"] or key in GRAMMAR["determiners"] or key.endswith("ing")
    return key.isalpha() and not is_other and tokens[at + 1].is_person


def _named_late(tokens: list[Token]) -> Cue | None:
    """ "Harbour School of Law professor Ana Okafor said", "said party lawyer and fundraiser Ana Okafor"."""
    is_inverted = tokens[2].key in REPORTING_FORMS and FORMS.get(tokens[2].key, ("", ""))[1] in ("past", "s")
    if not (subject := _titled_person(tokens, 2 + is_inverted)):
        return None
    verb = 2
    if not is_inverted:
        verb = next((at for at in range(subject.after, len(tokens)) if tokens[at].key in _TELLS), 0)
        last, helpers = before_verb_group(tokens, verb)
        if not verb or not _only_describes(tokens[subject.after : last + 1]) or any(map(_is_auxiliary, helpers)):
            return None
    stem, form = FORMS.get(tokens[verb].key, ("", ""))
    after = subject.after if is_inverted else verb + 1
    return Cue(stem, verb, subject, 2, after, is_inverted, present=form == "s") if form in ("past", "s") else None


def _only_describes(aside: list[Token]) -> bool:
    """What stands between a name and its verb, with or without its closing comma: "of Dayton, Ohio", ", a nurse"."""
    keys = [each.key for each in aside]
    is_shared = any(one == "," and other in ("and", "along", "joined") for one, other in pairwise(keys))
    has_rival = any(each.is_person or each.quote or each.key in GRAMMAR["pronouns"] for each in aside)
    is_closed = keys[-1:] == [","] or (GRAMMAR["relatives"] | PASSES_ON | JOINING - {"and"}).isdisjoint(keys)
    return not aside or (keys[0] in (",", "of") and is_closed and not (is_shared or has_rival))


def _is_auxiliary(word: str) -> bool:
    return any(word in GRAMMAR[kind] for kind in ("be", "auxiliaries", "modals", "negations"))


def _titled_person(tokens: list[Token], first: int) -> Subject | None:
    """The person who ends a phrase, if all before the name only describes them."""
    for at in range(first, min(len(tokens) - 1, first + _LONGEST_TITLE)):
        token, following = tokens[at], tokens[at + 1]
        if token.key in BREAKS or token.key in GRAMMAR["pronouns"] or token.key in GRAMMAR["relatives"]:
            return None
        if token.key not in ("turned", "named") and has_verb(tokens, at, at + 1):
            return None
        ends = following.key in BREAKS or following.key in PREPOSITIONS or following.key in REPORTING_FORMS
        if token.is_person and token.reference and (ends or is_adverb(following)):
            span = tokens[first].start, token.end
            is_title = at == first or _is_title(tokens[first:at], token.reference.name.role, token.reference.name.text)
            return Subject("name", span, first, at + 1, reference=token.reference) if is_title else None
    return None


def _is_title(words: list[Token], role: str, name: str) -> bool:
    """Not "a lawyer for Okafor", nor "the mayor and Sen. Okafor"."""
    keys = [each.key for each in words]
    if keys[-1] == "named":
        return not any(each.is_person for each in words)
    is_cut = (
        role[:1].isupper() and role.split()[-1].islower() and role.split()[0].lower() not in TITLES
    )  # "Law professor"
    if not PREPOSITIONS.isdisjoint(keys):
        is_body = all(
            each.capital or each.key in ("of", "for", "the", "and") or each.key in NOUNS - PEOPLE for each in words
        )
        return (
            is_body
            and PEOPLE.isdisjoint(keys)
            and not any(each.is_person for each in words)
            and (is_cut or keys[-1] not in PREPOSITIONS)
        )
    if "and" in keys:
        left = words[keys.index("and") - 1]
        is_one = left.key in PEOPLE and keys[0] not in GRAMMAR["determiners"]
        return (is_one and (keys[-1] != "and" or role[:1].islower())) or (
            is_cut and left.capital and not left.is_person and left.key not in GIVEN_NAMES
        )
    return bool(role) or " " in name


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
        if tokens[verb].key in PASSES_ON:
            return []  # the words are those of whoever was quoted
        if tokens[verb].key.endswith("ed") and (quote.last == "," or tokens[verb + 1].key == EDGE):
            return [Cue("utter", verb, subject, 2, verb + 1)]
    if subject and subject.sure and quote.last == "," and _lacks_verb(tokens, subject):
        return [Cue("utter", subject.after - 1, subject, 2, subject.after)]
    return []


def _lacks_verb(tokens: list[Token], subject: Subject) -> bool:
    """A tag that has lost its "said": "Out," Okafor, a nurse."""
    end = next(at for at in range(subject.after, len(tokens)) if tokens[at].key in ("who", EDGE))
    is_named = subject.after == 3 and tokens[2].is_person and tokens[3].key in {",", EDGE, *PREPOSITIONS}
    says_more = any(each.quote or each.is_person or each.key in FORMS for each in tokens[3:end])
    return is_named and not (says_more or has_verb(tokens, 3, end))


def _whole_tag(tokens: list[Token], cue: Cue) -> Cue:
    """A tag starts right after its quote, however long the description of the speaker and wherever its commas are."""
    quote, own = tokens[1].quote, cue.subject
    if not (quote and quote.is_tagged) or cue.inverted or cue.relative or own.first <= 2 or own.kind == "pronoun":
        return cue
    subject = phrase_at(tokens, 2)
    if not subject or subject.kind != "name" or has_verb(tokens, 2, own.first):
        return cue
    is_alone = not any(each.is_person or each.key == "," for each in tokens[2 : own.after - 1])
    if is_alone and own.reference and own.reference.name.role:
        return replace(cue, first=2)  # "U.S. trade expert and author Ana Okafor said"
    is_owned = tokens[own.first].key == "'s" or tokens[own.first - 1].key == "'s"
    if own.reference and (own.reference is subject.reference or (is_owned and not tokens[subject.after - 1].is_person)):
        return replace(cue, first=2)  # "the 89-year-old Okafor said"
    is_clear = subject.sure and own.kind == "description" and tokens[subject.after].key == ","
    return replace(cue, subject=replace(subject, sure=is_clear), first=2, shared=False)
