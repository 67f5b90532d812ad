"""Words that one person puts in another's mouth are hearsay, and their speaker is never sure."""

from dataclasses import replace

from .discourse import Discourse
from .reported import is_trailing
from .speech import Voice
from .subjects import PEOPLE_PLURAL
from .tokens import Token
from .verbs import Cue
from .words import VERBS


def voice_of(discourse: Discourse, index: int, cue: Cue, at: int) -> Voice:
    """The voice of a cue whose words stand at the token `at`."""
    voice = discourse.voice(index, cue.subject)
    tokens = discourse.sentences[index].tokens
    for other in discourse.cues(index):
        if other is cue or not other.reports or other.subject == cue.subject:
            continue
        trails = other.verb > max(at, cue.verb) and not other.shared and is_trailing(tokens, other)
        if trails or _wraps(tokens, other, cue):
            teller = discourse.voice(index, other.subject)
            # A transcript or a newspaper only records the words.
            is_record = not teller.is_human and other.subject.head not in PEOPLE_PLURAL and (trails or teller.entity)
            if not teller.is_same(voice) and not is_record:
                voice = voice.by("hearsay", sure=False)
    is_anothers = cue.stem in VERBS["thinking"] or (cue.stem in ("read", "recite") and voice.is_human)
    return replace(voice, span=cue.relative or voice.span).sure_if(cue.real and not is_anothers)


def _wraps(tokens: list[Token], outer: Cue, inner: Cue) -> bool:
    between = tokens[outer.verb : inner.first]
    ends_first = any(token.key in (";", "but", "while") or token.quote for token in between)
    keys = [token.key for token in between]
    # In "When the club announced the plan, Okafor called it", the first clause is over.
    ends_first |= (
        tokens[outer.first - 1].key in ("when", "after")
        and keys[-1:] == [","]
        and ("that" not in keys or (outer.first == 2 and "that" not in keys[-6:]))
    )
    return bool(between) and not (outer.inverted or outer.relative or ends_first)
