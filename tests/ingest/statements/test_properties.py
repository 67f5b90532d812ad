"""Whatever the text, offsets index it and dates are real."""

import calendar
import cProfile
from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saidwhen.core.articles import Article
from saidwhen.core.dates import MONTHS, WEEKDAYS, Period
from saidwhen.ingest.statements import extract

SEEDED = settings(derandomize=True, max_examples=250, deadline=None, database=None)
PIECES = (
    *"“ ” \" ' ‘ ’ '' , . : ; ? ( ) — 🙂 é Jr. 's MORE ADVERTISEMENT PM: Q. Okafor: 2013 May Monday".split(),  # noqa: SIM905
    *"said told saying adding called who that and but not she he the mayor statement in to of according".split(),  # noqa: SIM905
    *("\n", "\n\n", "\r\n", "\t", "\xa0", "\u2028", "Mayor Ana Okafor", "Okafor", "Rita Vance", "Ana OkaforFares"),
    *("“We must act now,”", "“It is late.", "the pier was unsafe", "last year", "at the time", "Related: fares"),
)
BODIES = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", " ", " ", ""])), max_size=45).map(
    lambda parts: "".join(piece + gap for piece, gap in parts)
)
DAYS = st.dates(date(1990, 1, 1), date(2040, 1, 1))


def article(body, published=date(2017, 6, 15), **fields):
    return Article(id="a", body=body, published=published, **fields)


@SEEDED
@given(BODIES | st.text(max_size=80), DAYS, st.sampled_from([None, None, "Ana Okafor", "-"]))
def test_every_offset_name_and_date_is_sound(body, published, speaker):
    [found] = extract([article(body, published, speaker=speaker)])
    names = {mention.name for mention in found.mentions}
    for each in found.statements:
        words = body[each.start : each.end]
        assert 0 <= each.sentence[0] <= each.start < each.end <= each.sentence[1] <= len(body)
        assert words == words.strip()
        assert "\n" not in words
        assert not any(start < each.end and each.start < end for start, end in found.noise)
        assert each.source_span is None or body[slice(*each.source_span)].strip()
        assert {each.speaker, each.candidate, each.on_behalf_of, *each.about} - {None} <= names
        assert (each.said_on is None) == (each.date_basis == "unknown")
        assert each.said_on is None or Period.of(each.said_on)
    assert all(one.end <= other.start and one.remark <= other.remark for one, other in pairwise(found.statements))


@settings(SEEDED, max_examples=30)
@given(st.lists(BODIES, min_size=2, max_size=4))
def test_an_article_does_not_depend_on_its_batch(bodies):
    articles = [article(body) for body in bodies]
    assert extract(articles) == [extract([each])[0] for each in articles]


@SEEDED
@given(DAYS, st.integers(0, 3000), st.sampled_from(["🙂 ", "Café. ", "", "ADVERTISEMENT\r\n"]), st.integers(0, 3))
def test_a_day_however_it_is_spelt_is_found_again(published, back, before, form):
    day = published - timedelta(back % 7 if form == 0 else back % 300 if form == 1 else back)
    month = MONTHS[day.month - 1]
    when, length = (
        (f"on {WEEKDAYS[calendar.weekday(day.year, day.month, day.day)]}", 10),
        (f"on {month} {day.day}", 10),
        (f"on {day.day} {month} {day.year}", 10),
        (f"in {month} {day.year}", 7),
    )[form]
    body = f"{before}“The tolls must go,” Mayor Ana Okafor said {when}."
    [statement] = extract([article(body, published)])[0].statements
    assert body[statement.start : statement.end] == "The tolls must go,"
    assert statement.said_on == day.isoformat()[:length]


@pytest.mark.parametrize(
    "piece",
    ["“", "“We must act,” she said. ", "Ana Okafor, ", "said ", "A" * 40, " ", "Okafor: Yes.\n", "x MORE ", "' "],
)
def test_work_grows_with_the_text_and_no_faster(piece):
    def calls(length):
        profile = cProfile.Profile()
        profile.runcall(extract, [article("Mayor Ana Okafor spoke. " + piece * (length // len(piece)))])
        return sum(entry.callcount for entry in profile.getstats())

    calls(100)
    assert calls(20_000) < 5 * calls(5_000)
