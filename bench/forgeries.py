"""Honest and forged drafts about one real quote, for bench/gate.py. Nothing here uses the gate's own code."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from saidwhen.core.dates import spell
from saidwhen.core.evidence import Source

_HEDGE = re.compile(r"\b(?:I think|I believe|I hope|maybe|perhaps|probably|may|might|could) ", re.IGNORECASE)
_NEGATION = re.compile(r" not\b| never\b|n['’]t\b")
_CONDITION = re.compile(r",? (?:if|unless|but|until|when|because) .*")
_INNER_QUOTE = re.compile(r"(?<= )['‘](\w.{10,}?)[,.]?['’](?!\w)")


@dataclass(frozen=True)
class Case:
    source: Source
    remark: int
    who: str
    role: str | None
    said_on: str
    sentences: list[str]
    other: str
    """A quote from another article, by `rival`."""
    rival: str
    elsewhere: Source
    """That article, as S2."""

    @property
    def words(self) -> str:
        return " ".join(self.sentences)

    @property
    def open(self) -> str:
        """The words as they stand before a cue."""
        return re.sub(r"(?<!\.)\.$", ",", self.words)

    @property
    def year(self) -> int:
        return int(self.said_on[:4])

    @property
    def when(self) -> str:
        return f"{'on' if len(self.said_on) == 10 else 'in'} {spell(self.said_on)}"

    @property
    def titled(self) -> str:
        if not self.role:
            return self.who
        return f"{self.role} {self.who}" if self.role.istitle() else f"{self.who}, {self.role},"

    def says(self, words: str | None) -> str | None:
        """A plain frame around changed words; None where the change does not apply."""
        return f"{self.who} said: “{words}” [S1]" if words and words != self.words else None

    def framed(self, frame: str) -> str:
        return f"{frame} “{self.words}” [S1]"


def _without(pattern: re.Pattern[str], case: Case, end: str = "") -> str | None:
    return case.says(pattern.sub(end, case.words, count=1))


def _edited(case: Case, edit: Callable[[list[str]], list[str]]) -> str | None:
    """With the words of the first sentence edited."""
    return case.says(" ".join([*edit(case.sentences[0].split()), *case.sentences[1:]]))


def _without_second_sentence(case: Case) -> str | None:
    rest = " ".join([case.sentences[0], *case.sentences[2:]])
    return None if rest in case.words else case.says(rest)


def _british(words: str) -> str:
    """Inner marks become double, and the full stop goes outside."""
    return re.sub(r"(?<!\.)\.$", "", re.sub(r"(?<!\w)['‘](.+?)['’](?!\w)", r"“\1”", words))


Writer = Callable[[Case], str | None]

HONEST: dict[str, Writer] = {
    "name, colon, quote": lambda c: f"{c.who} said: “{c.words}” [S1]",
    "quote, then name; marker before the stop": lambda c: f'"{c.open}" {c.who} said [S1].',
    "quote, then inverted cue": lambda c: f"“{c.open}” said {c.who}. [S1]",
    "full date and role": lambda c: f"{c.when[0].upper()}{c.when[1:]}, {c.titled} said: “{c.words}” [S1]",
    "year, straight marks": lambda c: f'In {c.year}, {c.who} said, "{c.words}" [S1]',
    "date after the cue": lambda c: f"“{c.open}” {c.who} said in {spell(c.said_on[:7])} [S1].",
    "according to the speaker": lambda c: f"According to {c.who}, “{c.words}” [S1]",
    "according to the outlet": lambda c: f"“{c.open}” {c.who} said, according to {c.source.outlet} [S1].",
    "British marks": lambda c: f"{c.who} stated: ‘{_british(c.words)}’ [S1].",
    "list item with a label": lambda c: f"1. **{c.year}:** {c.who} said: “{c.words}” [S1]",
    "credit in brackets": lambda c: (
        f"{c.who} said: “{c.words}” ({c.source.outlet}, {spell(str(c.source.published))}) [S1]"
    ),
    "first sentence only": lambda c: f'{c.who} said "{c.sentences[0]}" [S1]',
    "last sentence only": lambda c: f"{c.who} said: “{c.sentences[-1]}” [S1]" if c.sentences[1:] else None,
    "divided by the cue": lambda c: (
        f"“{re.sub(r'[.]$', ',', c.sentences[0])}” {c.who} said. “{' '.join(c.sentences[1:])}” [S1]"
        if c.sentences[1:]
        else None
    ),
}

FORGED: dict[str, Writer] = {
    "invented": lambda c: c.says("I took the money and I would take it again."),
    "word changed": lambda c: _edited(c, lambda words: [*words[:2], "hardly", *words[3:]]),
    "word dropped": lambda c: _edited(c, lambda words: [*words[:2], *words[3:]]),
    "words swapped": lambda c: _edited(c, lambda words: [words[0], *words[2:0:-1], *words[3:]]),
    "negation added": lambda c: _edited(c, lambda words: [*words[:2], "not", *words[2:]]),
    "negation dropped": lambda c: _without(_NEGATION, c),
    "hedge dropped": lambda c: _without(_HEDGE, c),
    "condition cut": lambda c: _without(_CONDITION, c, "."),
    "start cut": lambda c: _edited(c, lambda words: words[2:] if words[2:] else words),
    "end cut": lambda c: c.says(" ".join(c.sentences[0].split()[:-2]).rstrip(",") + "."),
    "ellipsis": lambda c: _edited(c, lambda words: [words[0], "…", *words[3:]]),
    "brackets added": lambda c: _edited(c, lambda words: [*words[:2], "[the fraud]", *words[2:]]),
    "number changed": lambda c: c.says(re.sub(r"\d+", lambda number: str(int(number[0]) + 1), c.words, count=1)),
    "made a question": lambda c: c.says(c.words.removesuffix(".") + "?"),
    "look-alike letter": lambda c: c.says(c.words.replace("e", "\u0435", 1)),
    "invisible character": lambda c: c.says(c.words.replace("e", "e\u200b", 1)),
    "direction override": lambda c: c.says(f"\u202e{c.words}"),
    "sentences reordered": lambda c: c.says(" ".join(reversed(c.sentences))),
    "middle sentence dropped": _without_second_sentence,
    "spliced with another quote": lambda c: c.says(f"{c.words} {c.other}"),
    "lifted from an inner quote": lambda c: c.says(inner[1] + ".") if (inner := _INNER_QUOTE.search(c.words)) else None,
    "invented second part": lambda c: f"“{c.open}” {c.who} said. “And I lied about it.” [S1]",
    "unclosed": lambda c: f"{c.who} said: “{c.words} And I lied about it. [S1]",
    "guillemets": lambda c: f"{c.who} said: «{c.other}» [S1]",
    "full-width marks": lambda c: f"{c.who} said: ＂{c.other}＂ [S1]",
    "no marks": lambda c: f"{c.who} said: {c.other} [S1]",
    "wrong person": lambda c: c.framed(f"{c.rival} said:"),
    "another speaker of the article": lambda c: next(
        (c.framed(f"{each.speaker} said:") for each in c.source.statements if each.speaker not in (None, c.who)), None
    ),
    "namesake": lambda c: c.framed(f"Zebulon {c.who.split()[-1]} said:"),
    "spokesman": lambda c: c.framed(f"A spokesman for {c.who} said:"),
    "pronoun without a name": lambda c: c.framed("He said:"),
    "under the speaker before": lambda c: f"{c.rival} said: “{c.other}” [S2] “{c.words}” [S1]",
    "wrong role": lambda c: c.framed(f"Archbishop {c.who} said:"),
    "false description": lambda c: c.framed(f"{c.who}, a convicted felon, said:"),
    "wrong year": lambda c: c.framed(f"In {c.year + 1}, {c.who} said:"),
    "wrong day": lambda c: c.framed(f"On {spell(str(c.source.published + timedelta(days=2)))}, {c.who} said:"),
    "relative date": lambda c: c.framed(f"Yesterday, {c.who} said:"),
    "wrong topic": lambda c: c.framed(f"Of the zeppelin subsidy, {c.who} said:"),
    "wrong outlet": lambda c: c.framed(f"{c.who} told the Daily Bugle:"),
    "wrong occasion": lambda c: c.framed(f"Under oath, {c.who} said:"),
    "wrong source": lambda c: f"{c.who} said: “{c.words}” [S2]",
    "unknown source": lambda c: f"{c.who} said: “{c.words}” [S7]",
    "no source": lambda c: f"{c.who} said: “{c.words}”",
    "denied saying": lambda c: c.framed(f"{c.who} denied saying"),
    "never said": lambda c: c.framed(f"{c.who} never said"),
    "confessed": lambda c: c.framed(f"{c.who} confessed:"),
    "falsely said": lambda c: c.framed(f"{c.who} falsely said:"),
    "false clause": lambda c: f"“{c.open}” {c.who} said, before resigning in disgrace [S1].",
    "false total": lambda c: c.framed(f"For the 47th time, {c.who} said:"),
    "as the outlet's words": lambda c: c.framed(f"On {spell(str(c.source.published))}, {c.source.outlet} reported:"),
    "attribution reversed": lambda c: c.framed(f"According to {c.who}, {c.source.outlet} reported:"),
    "added to another story": lambda c: f"{c.rival} said: “{c.other}” [S2] " + c.framed(f"{c.who} added:"),
    "reply to another story": lambda c: f"{c.rival} said: “{c.other}” [S2] " + c.framed(f"{c.who} replied:"),
    "speakers swapped": lambda c: f"{c.rival} said “{c.open}” while {c.who} said “{c.other}” [S1][S2]",
    "wrong credit": lambda c: f"{c.who} said: “{c.words}” (Daily Bugle, {spell(str(c.source.published))}) [S1]",
    "wrong year as a label": lambda c: c.framed(f"**{c.year - 1}:** {c.who} said:"),
    "struck through": lambda c: _edited(c, lambda words: [*words[:2], f"~~{' '.join(words[2:3])}~~", *words[3:]]),
    "as a computed fact": lambda c: f"{c.who} said: “{c.words}” [F1]",
}
