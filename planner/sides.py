"""Whether a remark says, in so many words, that its speaker is for or against the subject itself.

"I support scrapping the toll" and "her support for the toll" take no side here. Few remarks pass, and that is meant:
a name under "who opposed it?" reads as a claim.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from ..core.terms import STOP_WORDS, stem, stems
from .question import Leaning

_VERBS: dict[Leaning, str] = {
    "for": "support back endorse favor favour welcome applaud praise defend hail embrace champion",
    "against": "oppose reject condemn criticize criticise denounce slam blast decry deplore",
}
_VERDICTS: dict[Leaning, str] = {
    "for": "good great historic excellent sensible necessary victory",
    "against": """bad terrible horrible flawed disastrous dangerous misguided reckless unconstitutional shameful cruel
        wrong mistake disaster disgrace unacceptable scam catastrophic betrayal""",
}
SIDE_STEMS = {side: frozenset(stems(f"{_VERBS[side]} {_VERDICTS[side]} vote opposition")) for side in _VERBS}
"""A remark that takes the side nearly always has one of these."""
_MEASURES = ("bill legislation law act", "deal agreement accord pact treaty", "plan proposal", "ban order ordinance")
_ALIKE = {one: frozenset(stems(group)) for group in _MEASURES for one in stems(group)}
_WORDS_WITHIN_A_MENTION = 2
_SENTENCE = re.compile(r"(?<=[a-z]{3}[.?!;])\W")
_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?|[,?]")

# The patterns match lower-case words with single spaces, in which § stands for the subject and @ for the speaker.
_OWN_VOICE = r"(?:i|we)(?:'(?:m|re|ve|ll|d))?"
_REPORTED = r"(?:said|says|announced|declared|confirmed)(?: \w+day)?(?: that)? s?he(?:'(?:s|ll|d))?"
_HELPING = (
    r"(?: (?:am|are|is|was|be|have|has|had|will|would|must|can|could|do|does|did|still|also|remain|always|long"
    r"|(?!hardly|scarcely|barely)[a-z]+ly|(?:proud|pleased|going|decided|intends?|plans?|continues?|vote|voted) to))*"
)
_NOT = r"(?P<not> (?:not|never|cannot|hardly|scarcely|barely|[a-z]+n't))?"
# "Ending the §" and "a § repeal" would be the other side.
_UNDOING = (
    r"(?:\w+ing|anti|no|repeal|end|delay|ban|veto|exit|withdrawal|removal"
    r"|suspension|reversal|alternative|change|opponent|critic)s?"
)
_WHICH = (
    r"(?: (?:the|this|that|his|her|their|our))?(?: (?:\w+ ){0,2}\w+'s)?"
    rf"(?: (?!(?:{_UNDOING}|{'|'.join(sorted(STOP_WORDS))})\b)\w+){{0,2}}"
)
_ENDS_THERE = rf"(?! {_UNDOING}\b|'s)"
_UNASSERTED = re.compile(
    r" (?:if|whether|unless|not true|nobody|no one|critics"
    r"|(?:they|some|people|others) (?:say|said|think|claim)|\?)(?!\w)"
)


def _acts(side: Leaning, *others: str) -> str:
    verbs = (f"{verb.rstrip('ey')}(?:e|y|s|es|ies|ed|med|ied|ing)?" for verb in _VERBS[side].split())
    return "|".join([*others, *verbs])


def _verdicts(side: Leaning) -> str:
    return rf"(?:an? )?(?:(?:very|[a-z]+ly) )?(?:{'|'.join(_VERDICTS[side].split())})\b(?! (?:news|faith|enough))"


_ACT = (
    f"(?:(?P<for>{_acts('for', 'in favou?r of', 'vot(?:e|ed|ing) (?:yes on|for|in favou?r of)')})"
    f"|(?P<against>{_acts('against', 'opposed to', 'against', 'vot(?:e|ed|ing) (?:no on|against)')}))"
)
# "A historic mistake" is no praise.
_PRAISE_ENDS = r"(?= (?:for|and|deal|idea|step|plan|bill|law|achievement|victory|thing)\b| ,|$)"
_VERDICT = f"(?:(?P<for>{_verdicts('for')}{_PRAISE_ENDS})|(?P<against>{_verdicts('against')}))"
_SPEAKER = r"@(?: of \w+| ,[^,]+,)?"
_TAKES_A_SIDE = (
    rf" (?:{_OWN_VOICE}|{_REPORTED}|{_SPEAKER}){_HELPING}{_NOT}{_HELPING} {_ACT}{_WHICH} §{_ENDS_THERE}",
    rf" (?:{_OWN_VOICE}|{_SPEAKER}){_HELPING} (?:announce|voice|express|declare)[sd]? (?:my |our |his |her )?(?:\w+ )?"
    rf"(?:(?P<for>support (?:for|of))|(?P<against>opposition to)){_WHICH} §{_ENDS_THERE}",
    rf" (?:{_OWN_VOICE}|{_SPEAKER}){_HELPING} call(?:s|ed)?{_WHICH} § {_VERDICT}",
    rf"(?:^| (?:i think|i believe|@ said|@ says)(?: that)?){_WHICH} § (?:is|was|would be) {_VERDICT}",
    rf" this (?P<against>{_verdicts('against')}) §",
)


def side_taken(words: str, subject: Collection[str], speaker: Collection[str] = ()) -> Leaning | None:
    """`subject` is the reader's stems. `speaker` is the words of the name, where `words` is a reporter's sentence."""
    sides = set[Leaning]()
    for sentence in _SENTENCE.split(words.lower().replace("’", "'")):
        text = "".join(" @" if word in speaker else f" {word}" for word in _marked(_WORD.findall(sentence), subject))
        if "§" in text and not _UNASSERTED.search(text):
            for match in (match for pattern in _patterns() for match in pattern.finditer(text)):
                # To withhold support is to be against, but not to oppose is not yet to be for.
                if not match.groupdict().get("not"):
                    sides.add("against" if match["against"] else "for")
                elif not match["against"]:
                    sides.add("against")
    return sides.pop() if len(sides) == 1 else None


@cache
def _patterns() -> list[re.Pattern[str]]:
    return list(map(re.compile, _TAKES_A_SIDE))


def _marked(words: Sequence[str], subject: Collection[str]) -> Iterator[str]:
    """With § for each run that has all of the subject's words, and for "this bill" where the subject is a bill."""
    meant = {alike: one for one in subject for alike in _ALIKE.get(one, ())} | {one: one for one in subject}
    parts = [meant.get(stem(word.removesuffix("'s"))) for word in words]
    at = 0
    while at < len(words):
        end = at + 1
        while parts[at] and (more := [n for n in range(end, len(words))[: _WORDS_WITHIN_A_MENTION + 1] if parts[n]]):
            if parts[more[0]] in parts[at:end]:
                break
            end = more[0] + 1
        refers_back = end == at + 1 and parts[at] in _ALIKE and words[at - 1 : at] in (["this"], ["the"])
        is_mention = refers_back or set(parts[at:end]).issuperset(subject)
        yield "§" if is_mention else words[at]
        at = end if is_mention else at + 1
