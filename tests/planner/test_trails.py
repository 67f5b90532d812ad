"""A crowded subject is searched within a limit, and still shows every year and proves every gap."""

from datetime import date

import pytest

from saidwhen.core.dates import Period
from saidwhen.planner import gather, remarks, trails
from saidwhen.planner.search import Search
from saidwhen.planner.windows import without_years


@pytest.fixture
def small_limit(monkeypatch):
    monkeypatch.setattr(trails, "MOST_HITS", 12)
    monkeypatch.setattr(trails, "_ENOUGH_IN_A_YEAR", 3)


@pytest.mark.parametrize("matching", ["", 'context:"densiti"', 'context:"flood"'])
@pytest.mark.parametrize("period", [Period(), Period(date(2016, 6, 1), date(2022, 3, 1))])
def test_a_limit_loses_no_year_and_says_which_it_cut(demo_store, small_limit, monkeypatch, matching, period):
    limited = trails.follow(Search(demo_store), matching, None, period)
    monkeypatch.setattr(trails, "MOST_HITS", 100_000)
    whole = trails.follow(Search(demo_store), matching, None, period)
    assert limited.crowded_years
    assert not whole.crowded_years
    assert {day.year for day in limited.days} == {day.year for day in whole.days}
    assert [day for day in limited.days if day.year not in limited.crowded_years] == [
        day for day in whole.days if day.year not in limited.crowded_years
    ]


def test_a_count_that_was_cut_is_not_given_as_exact(demo_store, small_limit):
    evidence = gather(demo_store, "How did the debate on density change?")
    (coverage,) = (fact for fact in evidence.facts if fact.kind == "coverage")
    assert "in at least" in coverage.sentence
    assert any(window.or_more for window in evidence.windows)


def test_the_first_remark_is_found_however_crowded_the_subject(demo_store, small_limit):
    evidence = gather(demo_store, "When did Priya Raman first speak about the density ordinance?")
    assert {source.published for source in evidence.sources} == {date(2014, 1, 22)}


@pytest.mark.parametrize("question", ["What is the latest from Elena Reyes?", "When did anyone first speak of floods?"])
def test_an_end_of_a_crowded_trail_is_that_of_the_whole_one(demo_store, monkeypatch, question):
    whole = gather(demo_store, question)
    monkeypatch.setattr(trails, "MOST_HITS", 6)
    monkeypatch.setattr(trails, "_ENOUGH_IN_A_YEAR", 2)
    monkeypatch.setattr(remarks, "_STEP", 3)
    limited = gather(demo_store, question)
    assert any(window.or_more for window in limited.windows)
    assert [each.published for each in limited.sources[:1]] == [whole.sources[0].published]


def test_years_are_cut_out_of_a_period():
    period = Period(date(2014, 5, 1), date(2019, 2, 1))
    assert without_years(period, {2015, 2016, 2019}) == [
        Period(date(2014, 5, 1), date(2014, 12, 31)),
        Period(date(2017, 1, 1), date(2018, 12, 31)),
    ]
    assert without_years(Period(), ()) == [Period()]
