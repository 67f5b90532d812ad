"""The subject of a verb or of a sentence, by the word order of news prose."""

from dataclasses import dataclass, replace
from typing import Literal

from ...core.articles import Span
from .names import JOBS
from .people import Reference
from .tokens import EDGE, NAME, QUOTE, Token
from .words import GRAMMAR, NAMES, ROLES, VERBS

PREPOSITIONS = GRAMMAR["prepositions"]
PEOPLE = JOBS | ROLES["persons"] | ROLES["agents"] | ROLES["titles"]
PEOPLE_PLURAL = frozenset({"people", "they", "police", "authorities", *(f"{noun}s" for noun in PEOPLE)})
_NOUNS = PEOPLE | GRAMMAR["documents"] | NAMES["organisations"] | NAMES["newspapers"] | GRAMMAR["sources"]
NOUNS = _NOUNS | {f"{noun}s" for noun in _NOUNS}
FINITE = (GRAMMAR["be"] | GRAMMAR["auxiliaries"] | GRAMMAR["modals"] | VERBS["past"]) - {"being", "be", "been"}
BREAKS = frozenset({",", ":", ";", "—", "(", ")", "[", "]", "?", "!", "•", "*", "|", EDGE, QUOTE})
_JOINING = GRAMMAR["subordinators"] | GRAMMAR["coordinators"] | {"after", "before"}
_ENDS_CLAUSE = BREAKS | _JOINING | GRAMMAR["pronouns"]
_ENDS_PHRASE = _ENDS_CLAUSE | PREPOSITIONS | GRAMMAR["relatives"] | FINITE
_LEADS_TAIL = frozenset({"for", "of", "to", "at", "with", "from", "in"})
_SPANS_OF_TIME = frozenset(
    f"{unit}{s}" for unit in ("moment", "minute", "hour", "day", "week", "month", "year") for s in ("", "s")
)
_OPENS_NOUN_PHRASE = GRAMMAR["determiners"] | {NAME}
_NO_SUBJECT = PREPOSITIONS | GRAMMAR["subordinators"] | GRAMMAR["relatives"] | GRAMMAR["fronted"]


@dataclass(frozen=True, slots=True)
class Subject:
    kind: Literal["name", "pronoun", "description"]
    span: Span
    first: int
    after: int
    """The indexes of its first token and of the token after its last."""
    words: tuple[str, ...] = ()
    """The pronoun, or the words of the description, its noun last."""
    reference: Reference | None = None
    owner: Reference | None = None
    """Whose spokesman, office or letter it is."""
    sure: bool = True

    @property
    def head(self) -> str:
        return self.words[-1] if self.words else ""

    @property
    def may_speak(self) -> bool:
        """Whether an unnamed subject is a kind of thing that can be quoted."""
        return self.kind != "description" or self.head in NOUNS or self.head.endswith("s") or self.head.isdigit()


def is_adverb(token: Token) -> bool:
    key = token.key
    return key in GRAMMAR["adverbs"] or (key.endswith("ly") and key not in GRAMMAR["not_adverbs"])


def _is_verb(tokens: list[Token], at: int) -> bool:
    key, before = tokens[at].key, tokens[at - 1].key
    if tokens[at].capital and at > 1:
        return False
    if at > 2 and before.endswith("ly") and tokens[at - 2].key in ("the", "a"):  # "the newly elected"
        return key in FINITE
    is_adjective = before in GRAMMAR["determiners"] or before in BREAKS or before in PREPOSITIONS or before == "'s"
    return key in FINITE or (key.endswith("ed") and not is_adjective)


def phrase_at(tokens: list[Token], first: int, limit: int | None = None) -> Subject | None:
    """The noun phrase that starts at a token, as far as its head or a name in apposition."""
    limit = len(tokens) - 1 if limit is None else limit
    phrase = _bare_phrase(tokens, first, limit)
    return (phrase and phrase.kind == "description" and _named_next(tokens, phrase, limit)) or phrase


def _bare_phrase(tokens: list[Token], first: int, limit: int) -> Subject | None:
    if first >= limit:
        return None
    if tokens[first].key in GRAMMAR["pronouns"]:
        return Subject("pronoun", (tokens[first].start, tokens[first].end), first, first + 1, (tokens[first].key,))
    after = first
    while after < limit and after - first < 10 and _goes_on(tokens, first, after):
        after += 1
    if after == first:
        return None
    head, span = tokens[after - 1], (tokens[first].start, tokens[after - 1].end)
    if head.reference:
        joint = tokens[after].key == "and" and after + 1 < limit and _opens_partner(tokens[after + 1])
        return Subject("name", span, first, after, reference=head.reference, sure=not joint)
    if (
        tokens[after].key == "and"
        and tokens[first].key not in GRAMMAR["determiners"]
        and (titled := _second_title(tokens, first, after, limit))
    ):
        return titled
    owner = next((token.reference for token in tokens[first:after] if token.reference), None)
    end = after
    while end + 1 < limit and (
        tokens[end].key in _LEADS_TAIL or (tokens[end].key, tokens[end + 1].key) == ("on", "the")
    ):
        if tokens[end + 1].key == "them":
            end += 2
            break
        if not (tail := _bare_phrase(tokens, end + 1, min(limit, end + 9))):
            break
        if head.key in JOBS and _follows_body(tokens, tail):
            return replace(tail, span=(span[0], tail.span[1]), first=first)
        owner, end = owner or tail.reference or tail.owner, tail.after
    words = tuple(token.key for token in tokens[first:after])
    return Subject("description", span, first, end, words, owner=owner)


def _opens_partner(token: Token) -> bool:
    """Whether "and" brings in a second speaker, and not a second verb."""
    key = token.key
    return (
        (token.capital and key != "i")
        or key in GRAMMAR["determiners"] | ROLES["modifiers"]
        or key in NOUNS
        or key.isdigit()
    )


def _second_title(tokens: list[Token], first: int, after: int, limit: int) -> Subject | None:
    """ "Commissioner and former mayor Ana Okafor", "Law and Justice chair Ana Okafor": one person."""
    at = after + 1
    while is_person_noun(tokens[after - 1].key) and at < min(limit, after + 4) and _may_qualify(tokens, at):
        at += 1
    name = tokens[at]
    if at >= limit or not (name.reference and name.is_person and name.reference.name.role):
        return None
    is_bare = not any(each.is_person or each.key == "'s" for each in tokens[first:after]) and not tokens[
        after - 1
    ].key.endswith("s")
    if not is_bare or tokens[after - 1].key in NOUNS - PEOPLE:  # but "Police and Mayor Ana Okafor"
        return None
    return Subject("name", (tokens[first].start, name.end), first, at + 1, reference=name.reference)


def _may_qualify(tokens: list[Token], at: int) -> bool:
    key = tokens[at].key
    return not (tokens[at].is_person or key in _ENDS_PHRASE or key in GRAMMAR["determiners"] or _is_verb(tokens, at))


def _follows_body(tokens: list[Token], named: Subject) -> bool:
    """ "Chair of the harbour committee Ana Okafor", whose name has no title that would make her someone else."""
    if not (named.reference and tokens[named.after - 1].is_person) or named.reference.name.role:
        return False
    before = tokens[named.after - 2]
    return named.after - named.first > 1 and (
        before.key in NAMES["organisations"] or (before.key == NAME and not before.is_person)
    )


def _goes_on(tokens: list[Token], first: int, at: int) -> bool:
    token, before = tokens[at], tokens[at - 1]
    if token.key in _ENDS_PHRASE or (at > first and before.is_person and is_adverb(token)):
        return False
    if (
        at > first
        and before.is_person
        and token.key.endswith("s")
        and token.key != "'s"
        and tokens[at + 1].key in ("to", "that")
    ):
        return False  # "Okafor plans to"
    if at == first or token.key in NOUNS or token.key in (NAME, "'s") or before.key == "'s":
        return True
    if before.key == "the" and token.key in ("two", "three", "four", "five", "other"):
        return True
    if token.key in GRAMMAR["determiners"] or token.key in GRAMMAR["times"] or _is_verb(tokens, at):
        return False
    if before.key == NAME or before.key in NOUNS:
        following = tokens[at + 1]
        names_next = following.is_person and not token.key.endswith(("s", "ing")) and not before.is_person
        role = following.reference.name.role if following.reference else ""
        names_next |= role[:1].islower() and token.key.endswith(("al", "ive", "ic", "side"))  # "Okafor personal lawyer"
        return token.key in ROLES["modifiers"] or token.capital or following.key in JOBS or names_next
    return True


def _named_next(tokens: list[Token], described: Subject, limit: int) -> Subject | None:
    """ "The mayor's spokeswoman, Ana Okafor,"."""
    at = described.after
    if tokens[at].key not in (",", "—") or at + 1 >= limit or not _may_be_person(described):
        return None
    name = tokens[at + 1]
    if not name.is_person or tokens[at + 2].key not in BREAKS | {"said", "told", "of", "who"}:
        return None
    # In "a lawyer for the driver, Ana Okafor," the name may be the driver's.
    either = at - described.first > len(described.words) and tokens[at - 1].key in PEOPLE
    either = either and not (tokens[at - 1].key in ROLES["leading"] and described.words[0] in ("a", "an"))
    return replace(
        described,
        kind="name",
        span=(described.span[0], name.end),
        after=at + 2,
        reference=name.reference,
        sure=not either,
    )


def main_subject(tokens: list[Token], limit: int | None = None) -> Subject | None:
    """The subject of the sentence's main clause, past any opening phrases."""
    limit = len(tokens) - 1 if limit is None else limit
    in_opening = False
    for start, end in _segments(tokens, 1, limit):
        at = _past_openers(tokens, start, end)
        if at == end:
            continue
        if _is_fronted(tokens, at):
            in_opening = True
            if tokens[at].key in PREPOSITIONS and (subject := _after_phrase(tokens, at, end)):
                return subject
        elif (subject := phrase_at(tokens, at, limit)) and not (in_opening and _is_aside(tokens, subject, end)):
            return subject
    return None


def _after_phrase(tokens: list[Token], start: int, end: int) -> Subject | None:
    """ "On Monday Okafor left": an opening phrase with no comma after it."""
    for at in range(start + 2, min(end, start + 7)):
        before = tokens[at - 1].key
        may_end = before in GRAMMAR["times"] or before in GRAMMAR["occasions"] or before.isdigit()
        if may_end and (tokens[at].is_person or tokens[at].key in ("he", "she")):
            return phrase_at(tokens, at)
    return None


def _segments(tokens: list[Token], start: int, limit: int) -> list[Span]:
    found: list[Span] = []
    for at in range(start, limit + 1):
        if at == limit or tokens[at].key in BREAKS:
            if at > start:
                found.append((start, at))
            start = at + 1
    return found


def _past_openers(tokens: list[Token], at: int, end: int) -> int:
    while at < end and (
        tokens[at].key in GRAMMAR["coordinators"] or tokens[at].key in GRAMMAR["times"] or is_adverb(tokens[at])
        or (tokens[at].key == "this" and tokens[at + 1].key in GRAMMAR["times"])
    ):  # fmt: skip
        at += 1
    return at


def _is_fronted(tokens: list[Token], at: int) -> bool:
    key = tokens[at].key
    if key in ("that", "here", "there", "more", "most"):
        following = tokens[at + 1].key
        return key == "here" or following in GRAMMAR["times"] or following == ","
    for index in range(at, min(at + 4, len(tokens) - 1)):  # "A few hours later"
        if tokens[index].key in _SPANS_OF_TIME:
            return tokens[index + 1].key in ("later", "earlier", "ago", "after", "before", "into")
        if tokens[index].key == NAME or tokens[index].key in _ENDS_PHRASE:
            break
    return key in _NO_SUBJECT or (key.endswith(("ing", "ed")) and key not in ROLES["modifiers"] and key not in NOUNS)


def subject_ending(tokens: list[Token], last: int, floor: int) -> Subject | None:
    """The subject whose last token, or that of a description after it, is `last`. It starts no earlier than `floor`."""
    token = tokens[last]
    if token.key in GRAMMAR["pronouns"]:
        return phrase_at(tokens, last)
    if token.key in (",", "—"):
        return _before_apposition(tokens, last, floor)
    named = next((at for at in range(last - 2, floor, -1) if tokens[at].key == ","), floor) - 1
    is_tag = named > floor and tokens[named].is_person and tokens[named - 1].key == ","
    if is_tag and has_verb(tokens, floor, named) and _is_unclosed_job(tokens, named + 2, last):
        return phrase_at(tokens, named, named + 1)  # "It is safe, Okafor, head of the port told them"
    comma = floor + 3 if tokens[floor + 1].key == "of" and floor + 3 < last else floor + 1
    if tokens[floor].is_person and tokens[comma].key == "," and _is_unclosed_job(tokens, comma + 1, last):
        return phrase_at(tokens, floor)
    start = last
    while start > floor and tokens[start - 1].key not in BREAKS and not _joins_clauses(tokens, start - 1):
        start -= 1
    if token.reference and (own := _name_as_subject(tokens, start, last)):
        return own
    start = _past_openers(tokens, start, last)
    keys = [each.key for each in tokens[start : last + 1]]
    if (
        token.key in VERBS["issuing"]
        and tokens[last - 1].key in GRAMMAR["documents"]
        and not _is_fronted(tokens, start)
    ):
        return subject_ending(tokens, last - 1, floor)  # "A statement issued Tuesday said"
    if not GRAMMAR["relatives"].intersection(keys[1:]) and (
        _is_fronted(tokens, start) or has_verb(tokens, start + 1, last)
    ):
        # A clause that no comma sets off: "On Monday the mayor said", "a plan the mayor called".
        if token.reference and start > floor + 1 and tokens[start - 1].key == ",":
            return _doubtful(_before_apposition(tokens, start - 1, floor))
        start = last
        while tokens[start].key not in GRAMMAR["determiners"] and tokens[start - 1].key not in _ENDS_PHRASE:
            start -= 1
        return _doubtful(phrase_at(tokens, start, last + 1))
    subject = phrase_at(tokens, start, last + 1)
    if subject and subject.after <= last and tokens[subject.after].key not in PREPOSITIONS | GRAMMAR["relatives"]:
        return _doubtful(subject)
    is_list = any(
        tokens[at].key == "and" and tokens[at + 1].is_person for at in range(subject.after if subject else start, last)
    )
    return _doubtful(subject) if is_list else subject


def _is_unclosed_job(tokens: list[Token], first: int, last: int) -> bool:
    """ "Okafor, a nurse at the clinic said": a comma is missing."""
    if first >= last or tokens[first].key not in {"a", "an", "the", *JOBS, *ROLES["modifiers"]}:
        return False
    keys = [token.key for token in tokens[first : last + 1]]
    if tokens[last].is_person and tokens[last - 1].key not in PREPOSITIONS:
        return False
    who = first + keys.index("who") if "who" in keys else last
    has_one_clause = who == last or (last - who > 2 and _ENDS_CLAUSE.isdisjoint(keys[who - first :]))
    return any(map(is_person_noun, keys[: who - first + 1])) and not has_verb(tokens, first, who) and has_one_clause


def _doubtful(subject: Subject | None) -> Subject | None:
    return subject and replace(subject, sure=False)


def _joins_clauses(tokens: list[Token], at: int) -> bool:
    key = tokens[at].key
    if key == "and":
        return tokens[at - 1].key != NAME and tokens[at - 1].key not in NOUNS and tokens[at + 1].key not in NOUNS
    if key in ("which", "whom"):  # "to which voters said", but not "which was built"
        return tokens[at + 1].key in _OPENS_NOUN_PHRASE or tokens[at + 1].key.isdigit()
    return key in _JOINING


def _name_as_subject(tokens: list[Token], start: int, last: int) -> Subject | None:
    """A name right before the verb is its subject, unless it is the object of something else."""
    first = last
    while first > start and (
        tokens[first - 1].key in NOUNS or tokens[first - 1].key in ROLES["modifiers"]
        or tokens[first - 1].key in ("the", "'s", "his", "her")
        or (tokens[first - 1].capital and tokens[first - 1].key not in GRAMMAR["times"] and first > 2)
    ):  # fmt: skip
        first -= 1
    before = tokens[first - 1]
    if first > start and before.key not in GRAMMAR["times"]:
        has_relative = any(token.key in ("who", "those", "people") for token in tokens[start : first - 1])
        is_employer = not tokens[last].is_person and tokens[start].is_person and not has_verb(tokens, start, first)
        if before.key in PREPOSITIONS or before.key.endswith("ing") or has_relative or is_employer:
            return None
    joint = (
        first > start
        and before.key in ("and", "or")
        and (tokens[first - 2].is_person or tokens[first - 2].key in ("he", "she"))
    )
    owner = next((token.reference for token in tokens[first:last] if token.reference), None)
    words = tuple(token.key for token in tokens[first:last])
    span = tokens[first].start, tokens[last].end
    return Subject("name", span, first, last + 1, words, tokens[last].reference, owner, not joint)


def _before_apposition(tokens: list[Token], comma: int, floor: int) -> Subject | None:
    """The first stretch between commas that is a noun phrase and no more: "Okafor, a nurse, of Leeds, said"."""
    in_opening = False
    for start, end in _segments(tokens, floor, comma):
        at = _past_openers(tokens, start, end)
        if at == end:
            continue
        at += tokens[at].key == "as" and end == at + 2 and tokens[at + 1].is_person  # "As Okafor, the mayor, put it"
        relative = next((index for index in range(at, end) if tokens[index].key in ("who", "whose", "that")), end)
        if not _is_fronted(tokens, at) and not has_verb(tokens, at, relative):
            subject = phrase_at(tokens, at, comma + 1)
            if (
                subject
                and tokens[end].key not in (":", ";", QUOTE)
                and not (in_opening and _is_aside(tokens, subject, end))
            ):
                return _with_rest(tokens, subject, end, comma)
        elif tokens[end - 1].is_person and end < comma and _starts_clause(tokens, at, end - 1):
            return phrase_at(tokens, end - 1, end)
        in_opening = True
    return None


def _with_rest(tokens: list[Token], subject: Subject, end: int, comma: int) -> Subject:
    """What follows a subject in commas may name it, or add a second person to it."""
    name = tokens[end + 1]
    is_epithet = subject.reference and subject.reference.entity.is_faint and not subject.reference.entity.has_full_name
    if is_epithet and comma == end + 2 and name.reference and name.is_person and name.reference.name.role:
        return Subject("name", (subject.span[0], name.end), subject.first, comma, reference=name.reference)
    if subject.kind == "description" and comma == end + 2 and name.is_person and is_person_noun(subject.head):
        rest = tokens[subject.first + len(subject.words) : end]
        if not any(each.is_person or is_person_noun(each.key) for each in rest):
            return Subject("name", (subject.span[0], name.end), subject.first, comma, reference=name.reference)
    is_joint = any(
        tokens[at].key == "," and tokens[at + 1].key in ("and", "along", "joined") and not has_verb(tokens, end, at)
        and any(each.is_person for each in tokens[at + 2 : min(comma, at + 4)])
        for at in range(end, comma)
    )  # fmt: skip
    return replace(subject, sure=False) if is_joint else subject


def _starts_clause(tokens: list[Token], start: int, at: int) -> bool:
    before = tokens[at - 1].key
    is_noun = before.isalpha() and before not in _ENDS_PHRASE and tokens[start].key in ("when", "asked")
    return is_noun or before in GRAMMAR["times"] or (at - 1 > start and before in _JOINING and before != "and")


def has_verb(tokens: list[Token], start: int, end: int) -> bool:
    return any(_is_verb(tokens, at) for at in range(start, end))


def opens_clause(tokens: list[Token], at: int) -> bool:
    """Whether a person or a pronoun is the subject of a verb that follows."""
    if tokens[at].key in ("he", "she", "i", "we", "they", "who"):
        return True
    if not tokens[at].is_person or tokens[at - 1].key in PREPOSITIONS - {"after", "before"}:
        return False
    following = at + 1 + is_adverb(tokens[at + 1])
    if tokens[following].key == "," and tokens[at - 1].key in _JOINING - {"and", "or"}:
        return True
    return _is_verb(tokens, following) or tokens[following].key in VERBS["present"]


def _is_aside(tokens: list[Token], subject: Subject, end: int) -> bool:
    """The state in "In Dayton, Ohio, Okafor left", or the year after a day."""
    if subject.after < end or tokens[end].key != ",":
        return False
    entity = subject.reference and subject.reference.entity
    if entity and tokens[end + 1].is_person and _is_verb(tokens, end + 2):
        return True  # "After meeting the mayor, Lou Vance, Okafor left"
    return entity.kind == "place" if entity else subject.head not in NOUNS


def _may_be_person(described: Subject) -> bool:
    is_short = described.words[0] in ("the", "one", "their", "his", "her") and len(described.words) < 4
    return is_person_noun(described.head) or (
        is_short and described.head not in NOUNS and described.head not in GRAMMAR["times"] and described.first > 1
    )


def is_person_noun(noun: str) -> bool:
    return (
        noun in PEOPLE
        or noun in NAMES["peoples"]
        or (noun.endswith(("ist", "ian", "man", "eer", "ler", "-old")) and len(noun) > 5)
    )
