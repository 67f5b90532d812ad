"""A proposition, reworded as things that a speaker may be for or against.

"This law is a disaster" does not entail "the law should be repealed", but it does entail that the speaker is against
the law. So the local model is asked about the thing itself wherever the proposition plainly backs or rejects one.
"""

import re
from typing import NamedTuple

from ..core.terms import STOP_WORDS, stem

ANYONE = "The speaker"

_VERBS = {
    "backs": """accept adopt allow approve back build built confirm continue elect enact endorse expand extend fund join
        keep kept legal legalise legalize maintain pass permit preserve proceed protect ratify reelect remain renew
        restore retain sign stay support""",
    "rejects": """abandon abolish ban block cancel close defeat defund dismantle dismiss eliminate end fail fire illegal
        impeach leave oppose outlaw overturn prohibit quit reject remove repeal resign revoke sack scrap shut stop veto
        withdraw withdrawn""",
    "higher": "increase raise rise",
    "lower": "cut decrease fall lower reduce",
}
_SENSES = {stem(verb): sense for sense, verbs in _VERBS.items() for verb in verbs.split()}
_DEMAND = re.compile(
    r"(?P<subject>.+?) (?:should|must|ought(?= to| not)|needs?(?= to))(?P<negated>n[’']t| not| never)?(?: to)?"
    r" (?P<passive>be |(?:stay|remain) (?=\w*legal))?(?P<verb>\w+)(?: down| from| in)?(?: (?P<object>.+))?",
    re.IGNORECASE,
)
_ARTICLE = re.compile(r"^(?:the|an?|its|their|our) ", re.IGNORECASE)
_QUALIFIER = re.compile(
    r"[,;]|\b(?:after|and|at|because|before|but|by|if|next|now|only|open|or|than|to|unless|until|when|while|without)\b",
    re.IGNORECASE,
)


class Sides(NamedTuple):
    """Hypotheses about a speaker."""

    for_it: str
    against_it: str


def sides_of(proposition: str, who: str = ANYONE) -> Sides:
    claim = " ".join(proposition.split()).rstrip(".!")
    first, space, rest = claim.partition(" ")
    if first.istitle() and first != "I" and first.lower() in STOP_WORDS:
        claim = first.lower() + space + rest
    if not (aim := _aim(claim)):
        return Sides(f"{who} thinks {claim}.", f"{who} does not think {claim}.")
    thing, wanted = aim
    backs, rejects = f"{who} supports {thing}.", f"{who} is against {thing}."
    return Sides(backs, rejects) if wanted else Sides(rejects, backs)


def _aim(claim: str) -> tuple[str, bool] | None:
    """The thing at stake, and whether the claim wants it. None where a rewording could lose a condition."""
    demand = _DEMAND.fullmatch(claim)
    if not demand or not (sense := _SENSES.get(stem(demand["verb"].lower()))):
        return None
    thing = demand["object"] or demand["subject"]
    if demand["object"] and (demand["passive"] or _QUALIFIER.search(thing)):
        return None
    if re.search(r"[,;]|\b(?:if|neither|no|nobody|none|not|only|unless)\b", demand["subject"], re.IGNORECASE):
        return None
    if sense in ("higher", "lower"):
        thing = f"{sense} {_ARTICLE.sub('', thing)}"
    return thing, (sense == "rejects") == bool(demand["negated"])
