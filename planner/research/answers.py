"""Facts for an answer: figures from a typed query, and stances that an editor confirmed."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from ...core.dates import Period, spell
from ...core.errors import Denied
from ...core.evidence import Fact, QueryRun, Speaker, Topic
from ...core.terms import words
from ...graph.columns import day_number
from ...graph.views import view_of
from ..facts import Facts, count, listed, spell_period
from ..search import Row, Search, holds
from .intents import Intent, read_intent
from .policy import ResearchPolicy
from .queries import run
from .results import result_of
from .selection import Scope
from .stances import Label, turns

_MOST_ROWS = 25
_MOST_RANKED = 5
_MOST_LABEL_FACTS = 4
_RANKS = re.compile(r"^(?:who|which)\b.*\bmost\b")
_BY = re.compile(r"\b(?:(?:by|per|each|every|a|which|what) (year|month|outlet)|(year|month)ly)\b")


def counted(
    search: Search, facts: Facts, question: str, speakers: Sequence[Speaker], topic: Topic | None, period: Period
) -> list[Fact]:
    """Add `figure` facts for a counting question, and return them: none if nothing matched or policy forbids."""
    asked, before = " ".join(words(question)), len(facts.found)
    ranks = bool(_RANKS.search(asked))
    by = "speaker" if ranks else "".join(match.groups("")) if (match := _BY.search(asked)) else "year"
    scope, about = Scope(view_of(search.store, search.epoch)), " on this topic" * bool(topic)
    when = "" if period == Period() else f" {spell_period(period)}"
    shared = {"of": "remarks", "topic": topic, "as_of": search.as_of} | _ends(period)

    def figures(**fields: Any) -> tuple[list[Row], int, dict[str, Any]]:
        return _figures(search, scope, read_intent(shared | fields))

    try:
        if ranks:
            named = {"speaker": [each.id for each in speakers]} if speakers else {"speaker_kind": "person"}
            rows, matched, basis = figures(op="rank", by="speaker", limit=_MOST_RANKED, **named)
            if rows:
                tally = listed([f"{row['speaker']} ({row['count']:,})" for row in rows])
                rest = f", of {matched:,} speakers" * (matched > len(rows))
                facts.add("figure", f"In this archive, the most remarks{about}{when} were by {tally}{rest}.", **basis)
            return facts.found[before:]
        for speaker in speakers or (None,):
            who, whose = ({"speaker": speaker.id}, f" by {speaker.name}") if speaker else ({}, "")
            ((total,), _, basis) = figures(op="count", **who)
            if total["count"] or len(speakers) > 1:
                facts.add(
                    "figure", f"This archive holds {count(total['count'], 'remark')}{whose}{about}{when}.", **basis
                )
            if total["count"]:
                most = _MOST_ROWS // max(len(speakers), 1)
                found = figures(op="rank" if by == "outlet" else "count", by=by, limit=most, **who)
                facts.add("figure", _breakdown(by, *found[:2]), **found[2])
    except Denied:
        del facts.found[before:]
    return facts.found[before:]


def labelled(
    search: Search, facts: Facts, speakers: Sequence[Speaker], topic: Topic | None, period: Period
) -> list[Fact]:
    """Add `label` facts for what editors confirmed of these speakers' remarks on the topic, and return them."""
    before, names = len(facts.found), {speaker.id: speaker.name for speaker in speakers}
    if not (names and topic):
        return []
    rows = search.run(
        "confirmed_labels", speakers=list(names), first=period.first, last=period.last, as_of=search.as_of
    )
    on_topic = [row for row in rows if any(holds(f" {row['stems']} ", term) for term in topic.terms)]
    for (speaker, _), group in groupby(on_topic, lambda row: (row["speaker"], row["proposition"])):
        for sentence, cited in _confirmed(names[speaker], list(group)):
            if len(facts.found) < before + _MOST_LABEL_FACTS:
                remarks = [{name: row[name] for name in ("article_id", "start", "label")} for row in cited]
                facts.add("label", sentence, speaker=speaker, remarks=remarks)
    return facts.found[before:]


def _figures(search: Search, scope: Scope, intent: Intent) -> tuple[list[Row], int, dict[str, Any]]:
    ResearchPolicy.of(search.store).check(intent.op, intent)
    found = run(scope, intent)
    result = result_of(scope, intent, found.page(slice(intent.limit)), found.size)
    search.queries.append(QueryRun(name="research/intent", parameters=result.intent, rows=len(result.rows)))
    return result.rows, found.size, {"hash": result.hash, "rows": result.rows, "rows_matched": found.size}


def _ends(period: Period) -> dict[str, str]:
    ends = {"from": (period.first, Period().first), "to": (period.last, Period().last)}
    return {name: day.isoformat() for name, (day, open_end) in ends.items() if day != open_end}


def _breakdown(by: str, rows: Sequence[Row], matched: int) -> str:
    def place(value: str | int | None) -> str:
        return f"with no known {by}" if value is None else f"in {value if by == 'outlet' else spell(str(value))}"

    tally = listed([f"{row['count']:,} {place(row[by])}" for row in rows])
    cut = f", with {count(matched - len(rows), f'more {by}')} not shown" * (matched > len(rows))
    return f"By {by}, that is {tally}{cut}."


def _confirmed(name: str, rows: Sequence[Row]) -> Iterator[tuple[str, Sequence[Row]]]:
    """One speaker's confirmed remarks on one proposition, in order. Each sentence says only what was confirmed."""
    proposition = rows[-1]["wording"].rstrip(".")
    record = [
        (day_number(row["day"]), day_number(row["last_day"]), Label(label=row["label"], origin="editor", by=None))
        for row in rows
    ]
    changes = turns(record)
    for earlier, later in ((rows[one], rows[other]) for one, other in changes):
        was, now = (f"of {spell(row['said_on'])} {row['label']} it" for row in (earlier, later))
        changed = f"{name} changed position on the proposition ({proposition})"
        yield f"By labels that an editor confirmed, {changed}: a remark {was}, and one {now}.", (earlier, later)
    if not changes and len({row["label"] for row in rows}) == 1:
        last = rows[-1]
        said = f"a remark by {name} of {spell(last['said_on'])} {last['label']}"
        yield f"By a label that an editor confirmed, {said} the proposition ({proposition}).", (last,)
