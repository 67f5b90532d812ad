"""The stretches of a sentence in which a date belongs to its verb of speech, and not to what is spoken of."""

from collections.abc import Container, Iterator

from ...core.articles import Span
from .speech import Speech
from .subjects import main_subject
from .tokens import EDGE, QUOTE, Token
from .verbs import Cue
from .words import GRAMMAR, VERBS

_OTHER_CLAUSE = GRAMMAR["relatives"] | GRAMMAR["subordinators"] | {"after", "before", "about", "referring"}
_OPENS_SETTING = frozenset({"in", "on", "at", "during", "last", "this"})
_LEADS_ELSEWHERE = frozenset({"after", "though", "although", "while", "despite", "since", "asked"})


def occasion_spans(tokens: list[Token], cue: Cue, speech: Speech) -> Iterator[Span]:
    """The nearest to the verb comes first."""
    stretches = (_after_verb(tokens, cue, speech), _before_verb(tokens, cue), _opening(tokens, cue, speech))
    return ((tokens[first].start, tokens[after].start) for first, after in stretches if first < after)


def _after_verb(tokens: list[Token], cue: Cue, speech: Speech) -> Span:
    """ "said in a 2013 interview", as token indexes."""
    first = cue.after
    if cue.inverted and tokens[first].key == ",":  # past the speaker's job: 'said Okafor, a nurse, on Monday'
        first = _next(tokens, first + 1, {",", EDGE}) + 1
        if first >= len(tokens) or tokens[first].key not in _OPENS_SETTING:
            return 0, 0
    in_clause = speech.fragment and speech.span[0] > tokens[cue.verb].start and cue.reports
    opens_setting = tokens[first].key in _OPENS_SETTING or tokens[first].key in GRAMMAR["times"]
    if in_clause and cue.stem != "tell" and not opens_setting:
        return 0, 0
    at = first
    while not _ends_setting(tokens, at, speech) and not (in_clause and tokens[at].key in GRAMMAR["pronouns"]):
        if tokens[at].key == "about" or (tokens[at].key == "of" and tokens[at - 1].key in VERBS["past"]):
            first = _next(tokens, at, {"in", "on", "during", EDGE})  # past the topic: "said of the May vote"
        at += 1
    return first, at


def _ends_setting(tokens: list[Token], at: int, speech: Speech) -> bool:
    token = tokens[at]
    if token.key in (EDGE, ";", ":") or speech.span[0] < token.end <= speech.span[1] + 2:
        return True
    if token.key != ",":
        return token.key in _OTHER_CLAUSE and token.key != "about"
    following = tokens[at + 1]
    is_place = following.capital and tokens[at + 2].key == ","
    return not (is_place or following.key.isdigit() or following.key in ("in", "on", "during"))


def _before_verb(tokens: list[Token], cue: Cue) -> Span:
    """ "Okafor on Monday said", and "Okafor resigned on Monday, saying"."""
    if cue.shared:
        return cue.subject.after, min(cue.verb, _next(tokens, cue.subject.after, _OTHER_CLAUSE | {EDGE}))
    first = cue.verb
    while first > cue.subject.after and tokens[first - 1].key not in (",", QUOTE):
        first -= 1
    return first, cue.verb


def _opening(tokens: list[Token], cue: Cue, speech: Speech) -> Span:
    """ "In 2013, Okafor said"."""
    if cue.inverted or (speech.kind == "indirect" and speech.span[0] < tokens[cue.verb].start):
        return 0, 0
    lead = cue.subject.first
    whole_quotes = (at for at, token in enumerate(tokens[:lead]) if token.quote and not token.quote.is_fragment)
    first = max(whole_quotes, default=0) + 1
    subject = main_subject(tokens)
    is_own = subject is None or subject.first >= lead or first > 1 or tokens[lead - 1].key == "when"
    if not is_own or tokens[first].key in _LEADS_ELSEWHERE:
        return 0, 0
    return first, min(lead, _next(tokens, first + 1, _OTHER_CLAUSE - {"when"}))


def _next(tokens: list[Token], start: int, keys: Container[str]) -> int:
    return next((at for at in range(start, len(tokens)) if tokens[at].key in keys), len(tokens) - 1)
