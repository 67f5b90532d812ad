"""Types for the names that no rule could type, from spaCy, which reads only a few words around each."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...core.articles import EntityKind
from ...language import spacy_model
from .introductions import find_introductions
from .names import JOBS, Name
from .people import is_nickname
from .words import NAMES, ROLES, any_of

_KINDS: dict[str, EntityKind] = {"PERSON": "person", "ORG": "organisation", "GPE": "place", "LOC": "place"}
_BEFORE = re.compile(r"(?:\S+ ){0,2}\S*$")
_AFTER = re.compile(r"\S*(?: \S+){0,2}")
_SPEAKS = re.compile(
    r"(?:, \d\d,)? (?:said|says|told|added|wrote"
    r"|(?:argued|noted|explained|tweeted|replied|insisted|warned)(?! by| in))\b"
)
_HUMAN = re.compile(
    r",? (?:who\b|\d\d,|\(?[DR]-[A-Z])| (?:said|says|added|wrote|and|told \w+) (?:that )?(?:s?he|his|her)\b"
)
_DESCRIBED = re.compile(
    r", (?:an?|the|[A-Z]\w+['’]s) ((?:[\w-]+ ){0,4}?[\w-]+)(?=[,.]| (?:of|for|at|in|with|who|from) )"
)
_POST_BEFORE = re.compile(r"\b([A-Za-z]+) (?:of|at|for|with) (?:the )?(?:[A-Z][\w'’-]* (?:and |of )?)*[A-Z][\w'’-]*, $")
_BEFORE_THING = re.compile(r"\b(?:[Tt]he|in|at) $")
_BODY_DOES = re.compile(r" (?:(?:said|says) (?:that )?its? (?!was|is)|(?:first )?reported\b)")
_OWN_PRONOUN = re.compile(r"(?: [a-z]+,?){1,6}? (its|itself|s?he|his|her|himself|herself)\b")
_LEADS = re.compile(
    r" (?:administration|campaign|presidency|regime|supporters?|loyalists?|tweeted|himself|herself|told reporters)\b"
    r"|['’]s (?:wife|husband|son|daughter|father|mother|presidency|candidacy|inauguration|tweets?|speech|remarks)\b"
)
_FIRST_PERSON_QUOTE = re.compile(r"\b(?:I|[Mm]y)\b[^\"“”\n]*+(?<=,)[\"”] (?:said |says )?$")
_BUSINESS_AFTER = re.compile(
    r"\b(?:owner|founder|manager|president|director|executive) (?:of|at) $|\b(?:owns|runs|works at) $"
)
_CROWD = re.compile(r"[A-Z][a-z]{3,}(?:er|or|ist|ant|ent|ial|ic|ee)s")
_REST_OF_HEADING = re.compile(r"[^\n.:,]{0,80}+(?<![\"”?!])(?:\n|$)")
_COMMON_NOUNS = NAMES["organisations"] | NAMES["places"] | NAMES["fields"] | ROLES["modifiers"] | ROLES["jobs"]
_SURNAME_FORM = re.compile(r"(?:Ma?c|O['’]|D[aei]|L[ae])?[A-Z][a-zà-ÿ]+(?:-[A-Z][a-zà-ÿ]+)?")
_ACTS = re.compile(
    r"(?:, [^.,\n]{2,60},)? (?:[a-z]+ly |also |later |then |now )?"
    r"(?:ha[sd]|is|was|will|would|said|told|wrote|spoke|[a-z]{3,}ed|[a-z]{3,}s)\b"
)
_BODY = any_of(NAMES["bodies"])
_BODY_BEFORE = re.compile(rf"\b(?:at|in|via|inside|{_BODY},?) $")
_BODY_AFTER = re.compile(
    r"(?:['’]s?)? (?:(?:[a-z]+ )?(?:CEO|[Cc]hief [Ee]xecutive)|shares|stock|customers|users|employees|executives"
    r"|polls?|survey|study|editorial|report(?:s|ed|er)|found|Inc|Corp|Co|Ltd)\b"
    rf"|, which\b|, (?:an?|the) [^,.]{{0,40}}\b{_BODY}\b| (?:[a-z]+ ){{1,3}}its\b| [a-z]+ (?:that )?it\b"
)
_BODY_NEARBY = re.compile(rf"\bThe {_BODY}\b|\bthe {_BODY}(?:['’]s| (?:also )?(?:said|says|added|wrote|told))\b")
_REST_OF_NAME = re.compile(r"(?: [A-Z][a-z]+){1,3}")
_NEARBY = 400
_MOST_PLACES = 40
_MOST_WINDOWS = 400


def type_names(texts: Sequence[str], names: Sequence[list[Name]]) -> None:
    """Set `kind` where it is missing and can be found. All articles go through the model as one batch."""
    asked = [(text, same) for text, own in zip(texts, names, strict=True) for same in _untyped(text, own)]
    windows = [_window(text, _clearest(same)) for text, same in asked]
    answers = spacy_model.entities([window for _, window in windows])
    for (text, same), (offset, _), found in zip(asked, windows, answers, strict=True):
        name = _clearest(same)
        labels = (label for start, end, label in found if start + offset <= name.start + 4 and end + offset >= name.end)
        kind = _weigh(_KINDS.get(next(labels, "")), text, same)
        for each in same:
            each.kind = kind
    for text, own in zip(texts, names, strict=True):
        find_introductions(text, own)
    _doubt_bodies([same for text, same in asked if same[0].kind == "organisation" and _may_be_surname(text, same)])


def _doubt_bodies(unshown: list[list[Name]]) -> None:
    """Ask again, with each word where a person would stand. The model stays firm mostly on firms that it knows."""
    answers = spacy_model.entities([f"When John met {same[0].text}, he smiled." for same in unshown])
    for same, found in zip(unshown, answers, strict=True):
        is_known = any(label == "ORG" for *_, label in found)
        for name in same:
            name.is_guess, name.kind = True, name.kind if is_known else None


def _untyped(text: str, names: list[Name]) -> Iterator[list[Name]]:
    """Each distinct name that is worth a question, with all its places. The rest are settled here."""
    kinds: dict[str, EntityKind] = {name.text: name.kind for name in names if name.kind}
    people = {word for name in names if name.kind == "person" for word in name.text.split()}
    places: defaultdict[str, list[Name]] = defaultdict(list)
    by_last_word: defaultdict[str, list[Name]] = defaultdict(list)
    for name in names:
        if not name.kind:
            places[name.text].append(name)
        if " " not in name.text and name.kind in (None, "person"):
            by_last_word[name.text].append(name)
    alone = {word for word, same in places.items() if any(_is_quoted(text, name) for name in same)}
    surnames = alone | people
    asked = 0
    kind: EntityKind | None
    for spelling, same in places.items():
        words = spelling.split()
        if spelling in kinds and len(words) > 1:
            kind = kinds[spelling]
        elif spelling in people or spelling.lower() in _COMMON_NOUNS or all(_is_chance(text, name) for name in same):
            continue
        elif spelling.isupper():
            is_initials = 2 < len(spelling) < 6 and spelling.isalpha()
            kind = "organisation" if is_initials and (spelling in alone or _in_prose(text, same)) else None
        elif len(words) == 2 and len(same) == 1 and _comes_late(same[0], by_last_word[words[1]], words[1] in surnames):
            continue  # "Wizard Okafor": a story gives a first name before it uses the surname so much
        elif len(words) < 4 and _acts_human(text, same, surname_speaks=len(words) > 1 and words[-1] in surnames):
            kind = "person"
        else:
            unclear = len(words) == 1 and spelling not in alone and not _is_worth_typing(text, same)
            if not unclear and len(words) < 6 and (asked := asked + 1) <= _MOST_WINDOWS:
                yield same
            continue
        for name in same:
            name.kind = kind


def _comes_late(name: Name, by_surname: list[Name], is_surname: bool) -> bool:
    return is_surname and len(by_surname) > 3 and by_surname[3].start < name.start


def _acts_human(text: str, same: list[Name], *, surname_speaks: bool) -> bool:
    words = same[0].text.split()
    if len(words) > 1 and any(text.endswith(("the ", "The "), 0, name.start) for name in same):
        return False
    if surname_speaks or any(_HUMAN.match(text, name.end) for name in same):
        return True
    if len(words) == 2 and is_nickname(words[0]) and any(_is_quoted(text, name) for name in same):
        return True
    if len(words) > 1 and any(_is_holder(text, name) for name in same[:_MOST_PLACES]):
        return True
    described = (_DESCRIBED.match(text, name.end) for name in same if len(words) > 1)
    return any(job and not JOBS.isdisjoint(job[1].lower().split()[-2:]) for job in described)


def _is_holder(text: str, name: Name) -> bool:
    """ "The chair of the Harbour Trust, Ana Okafor, says"."""
    post = text.startswith(", sa", name.end) and _POST_BEFORE.search(text, max(0, name.start - 90), name.start)
    return bool(post) and post[1].lower() in JOBS - ROLES["agents"]


def _in_prose(text: str, same: list[Name]) -> bool:
    """Initials stand among words in lower case, and are not a shouted word or a label."""
    return any(re.search(r"[a-z] \(?$", text[max(0, name.start - 3) : name.start]) for name in same)


def _clearest(same: list[Name]) -> Name:
    return next((name for name in same if not name.opens_sentence), same[0])


def _window(text: str, name: Name) -> tuple[int, str]:
    before = _BEFORE.search(text, max(0, name.start - 30), name.start)
    after = _AFTER.match(text, name.end, name.end + 30)
    start, end = before.start() if before else name.start, after.end() if after else name.end
    return start, text[start:end].encode(errors="replace").decode()


def _is_quoted(text: str, name: Name) -> bool:
    return bool(_SPEAKS.match(text, name.end)) or text.endswith((" said ", " says "), 0, name.start)


def _is_worth_typing(text: str, same: list[Name]) -> bool:
    """One word met once is typed wrongly too often, unless it is somewhere to be in or from."""
    name = _clearest(same)
    return not name.opens_sentence and (len(same) > 1 or text.endswith((" in ", " from "), 0, name.start))


def _is_chance(text: str, name: Name) -> bool:
    """Capitals that show no name: "Backers" at the start of a sentence, any words of a heading."""
    if " " not in name.text:
        return name.opens_sentence and bool(_CROWD.fullmatch(name.text))
    starts_line_nearby = name.start < 80 or text.rfind("\n", name.start - 80, name.start) >= 0
    return starts_line_nearby and bool(_REST_OF_HEADING.match(text, name.end))


def _signs_of_person(text: str, same: list[Name]) -> int:
    """ "Okafor defended her plan", "the Okafor administration"."""
    says_i = any(_FIRST_PERSON_QUOTE.search(text, max(0, name.start - 300), name.start) for name in same[:20])
    leads = {found[0] for name in same if (found := _LEADS.match(text, name.end))}
    return len(_own_pronouns(text, same)) + says_i + len(leads)


def _own_pronouns(text: str, same: list[Name]) -> list[str]:
    subjects = (name for name in same if name.opens_sentence or text.endswith((", ", '" ', "” "), 0, name.start))
    return [found[1] for name in subjects if (found := _OWN_PRONOUN.match(text, name.end))]


def _may_be_surname(text: str, same: list[Name]) -> bool:
    """The model takes many a surname for a firm. One word that acts is a body only where the story shows that."""
    word, same = same[0].text, same[:_MOST_PLACES]
    acting = [name for name in same if name.opens_sentence or _ACTS.match(text, name.end) or _is_quoted(text, name)]
    if not (acting and _SURNAME_FORM.fullmatch(word)):
        return False
    if any(_LEADS.match(text, name.end) or text.endswith(("pro-", "anti-"), 0, name.start) for name in same):
        return True
    return not (
        _starts_longer_name(text, word)
        or any(text.endswith(("the ", "The "), 0, name.start) for name in acting)
        or any(_BODY_BEFORE.search(text, max(0, name.start - 20), name.start) for name in same)
        or any(_BODY_AFTER.match(text, name.end) for name in same)
        or 3 * sum(bool(_BODY_NEARBY.search(text, name.end, name.end + _NEARBY)) for name in acting) >= len(acting)
    )


def _starts_longer_name(text: str, word: str) -> bool:
    """ "Marlowe", after "Marlowe Research Center"."""
    rests = map(_REST_OF_NAME.match, text.split(word, _MOST_PLACES)[1:])
    return any(rest and not NAMES["organisations"].isdisjoint(rest[0].lower().split()) for rest in rests)


def _weigh(guess: EntityKind | None, text: str, same: list[Name]) -> EntityKind | None:
    """The model sees a few words; how the whole article uses a name can overrule it."""
    words = same[0].text.split()
    speaks = any(_is_quoted(text, name) for name in same)
    if len(words) > 1 and words[0] in ("U.S.", "U.N.", "U.K.", "US", "UN", "UK"):
        return "organisation" if guess in ("person", "organisation") else guess
    acts_as_body = any(_BODY_DOES.match(text, name.end) for name in same) or words[0].lower() in NAMES["organisations"]
    acts_as_body = acts_as_body or (len(words) == 1 and not {"its", "itself"}.isdisjoint(_own_pronouns(text, same)))
    signs = _signs_of_person(text, same) if len(words) == 1 and not acts_as_body else 0
    if signs + speaks > 1:
        return "person"
    if signs and guess == "organisation":
        return "person" if len(same) > 2 else None
    if guess == "person" and any(_BUSINESS_AFTER.search(text, max(0, name.start - 16), name.start) for name in same):
        return "organisation"
    if len(words) == 1 and f" {words[0].lower()} " in text:
        return None if guess == "person" else guess
    if acts_as_body and (speaks or guess != "place"):
        return "organisation" if guess or speaks else None
    if len(words) == 1 and guess == "person" and any(text.startswith(" reports", name.end) for name in same):
        return None  # a correspondent, or an outlet that bears its founder's name
    is_thing = any(_BEFORE_THING.search(text, max(0, name.start - 6), name.start) for name in same)
    if speaks and not is_thing and guess != "organisation" and len(words) < 4:
        return "person" if guess or len(words) > 1 else "organisation"
    return guess
