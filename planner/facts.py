"""Sentences that code fills in from counts and dates. None holds a word of the question."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from ..core.dates import Period, spell
from ..core.evidence import Fact, FactKind, Speaker
from .trails import Trail


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)


def spell_period(period: Period) -> str:
    """ "in 2014", "in March 2014", "from 2014 to 2016" or "up to May 2016": to the month at the finest."""
    whole_years = (period.first.month, period.first.day, period.last.month, period.last.day) == (1, 1, 12, 31)
    first, last = (spell(day.isoformat()[: 4 if whole_years else 7]) for day in (period.first, period.last))
    if period.first == date.min:
        return "at any date" if period.last == date.max else f"up to {last}"
    if period.last == date.max:
        return f"from {first} on"
    return f"in {first}" if first == last else f"from {first} to {last}"


def _by(speaker: Speaker | None) -> str:
    return f" by {speaker.name}" if speaker else ""


@dataclass
class Facts:
    found: list[Fact] = field(default_factory=list[Fact])

    def add(self, kind: FactKind, sentence: str, **basis: Any) -> None:
        self.found.append(Fact(marker=f"F{len(self.found) + 1}", kind=kind, sentence=sentence, basis=basis))

    def meant(self, speaker: Speaker, others: Sequence[Speaker]) -> None:
        rest = [other.name for other in others if other.name != speaker.name][:2]
        sentence = f"This answer is about {speaker.name}" + (f", not {listed(rest, 'or')}." if rest else ".")
        sentence = sentence.replace("..", ".")  # after "Jr."
        self.add("meant", sentence, speaker=speaker.id, others=[other.id for other in others])

    def assumed(self, speaker: Speaker, subject: str) -> None:
        """`subject` is made of the speaker's stored words."""
        sentence = f"No topic was named, so this answer follows one that {speaker.name} often spoke of: {subject}."
        self.add("meant", sentence, speaker=speaker.id, topic=subject)

    def by_role(self) -> None:
        self.add("meant", "This answer keeps to speakers whose role, as an article gives it, fits the question.")

    def sided(self, *, by_wording: bool) -> None:
        """A list of speakers after "who opposed it?" would otherwise say that each of them did."""
        if by_wording:
            sentence = (
                "These remarks were found by their wording, which neither proves a side nor finds all who took it."
            )
        else:
            sentence = "No remark was found that takes this side outright. These are only on its subject."
        self.add("meant", sentence)

    def no_report(self) -> None:
        self.add("meant", "No sentence that answers this was found. These remarks are only on its subject.")

    def dated(self, period: Period, *, by_the_archive: bool = True) -> None:
        ends = [("from", period.first), ("up to", period.last)]
        span = " ".join(f"{word} {spell(day.isoformat())}" for word, day in ends if day not in (date.min, date.max))
        opening = "Going by the archive’s own dates, this" if by_the_archive else "This"
        sentence = f"{opening} answer covers the time {span}."
        self.add("meant", sentence, first=period.first.isoformat(), last=period.last.isoformat())

    def coverage(self, trail: Trail, *, of_a_group: bool) -> None:
        """Related terms find far more than is on the subject, so the count by the reader's words goes beside it."""
        articles, exact, reported = trail.articles, trail.articles_word_for_word, trail.reported
        at_least = "at least " * bool(trail.crowded_years)
        whose = " by anyone" if of_a_group else _by(trail.speaker)
        sentence = f"The search matched remarks{whose} in {at_least}{count(articles, 'article')}"
        sentence += f", published {spell_period(reported)}"
        basis = {
            "articles": articles,
            "or_more": bool(at_least),
            "first": str(reported.first),
            "last": str(reported.last),
        }
        if 0 < exact < articles:
            sentence += f"; in {at_least}{exact:,} of them the passage has the question’s own words"
            basis["word_for_word"] = exact
        self.add("coverage", f"{sentence}.", **basis)

    def unquotable(self, speaker: Speaker | None) -> None:
        self.add("gap", f"Remarks{_by(speaker)} were found, but none can be quoted fairly apart from its article.")

    def gaps(self, speaker: Speaker | None, gaps: Sequence[Period], *, on_topic: bool) -> None:
        spans = [spell_period(gap).removeprefix("in ").replace("from ", "the time from ") for gap in gaps]
        whose, about = f" from {speaker.name}" if speaker else "", " on this topic" * on_topic
        sentence = f"Nothing{whose}{about} was found for {listed(spans, 'or')}."
        self.add("gap", sentence, gaps=[[gap.first.isoformat(), gap.last.isoformat()] for gap in gaps])

    def edge(self, kind: FactKind, day: date, *, of_the_quotable: bool) -> None:
        """Never "the first time": an archive can only show the earliest that it holds."""
        verb = "begins" if kind == "earliest" else "ends"
        month = spell(day.isoformat()[:7])
        found = "that can be quoted from" if of_the_quotable else "found in"
        self.add(kind, f"This is the {kind} such remark {found} this archive, which {verb} in {month}.", day=str(day))
