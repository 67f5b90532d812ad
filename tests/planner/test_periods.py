from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saidwhen.core.dates import Period, spell
from saidwhen.core.errors import InputError
from saidwhen.planner.periods import find_period

TODAY = date(2026, 5, 20)
DATE_WORDS = "from to since before in the last past 2014 1999 2014-13 March 31 00s 90s early - / , 0 years İ"


@pytest.mark.parametrize(
    ("question", "first", "last"),
    [
        ("fares from 2014 to 2025", "2014", "2025"),
        ("fares between 2019 and 2013", "2013", "2019"),
        ("fares 2014-2016", "2014", "2016"),
        ("fares in 2014-16", "2014", "2016"),
        ("fares since 2013", "2013", None),
        ("fares 2013 vs more recently", "2013", None),
        ("fares from 2013 on", "2013", None),
        ("fares after 2013", "2014", None),
        ("fares before March 2018", None, "2018-02"),
        ("fares until 2018", None, "2018"),
        ("fares after 2014 but before 2018", "2015", "2017"),
        ("fares in March 2014", "2014-03", "2014-03"),
        ("fares feb 2018", "2018-02", "2018-02"),
        ("fares on 12 March 2014", "2014-03-12", "2014-03-12"),
        ("fares from March to June 2015", "2015-03", "2015-06"),
        ("fares in the 2010s", "2010", "2019"),
        ("fares in the 90s", "1990", "1999"),
        ("fares in early 2020", "2020-01", "2020-04"),
        ("fares in the summer of 2018", "2018-06", "2018-09"),
        ("fares in the first half of 2014", "2014-01", "2014-06"),
        ("fares at the end of 2014", "2014-09", "2014-12"),
        ("fares before the end of 2019", None, "2019"),
        ("fares after the start of 2019", "2019", None),
        ("fares between spring and fall 2019", "2019-03", "2019-12"),
        ("fares and the Harbour Spring of 2011", "2011", "2011"),
        ("fares through 2018", None, "2018"),
        ("fares changed through 2018", "2018", "2018"),
        ("fares last year", "2025", "2025"),
        ("fares last month", "2026-04", "2026-04"),
        ("fares from 2016 to now", "2016", None),
        ("fares in June", "2025-06", "2025-06"),
    ],
)
def test_reads_the_period_and_leaves_the_rest(question, first, last):
    found = find_period(question, TODAY)
    assert found.period == Period.between(first, last)
    assert found.rest.split()[0] == "fares"
    assert not any(letter.isdigit() for letter in found.rest)


@pytest.mark.parametrize("question", ["9/11", "a $2000 rebate", "the 2010 water law", "may she speak", "route 12000"])
def test_a_number_that_names_a_thing_is_no_period(question):
    assert find_period(question, TODAY).period is None


def test_a_day_outside_the_calendar_is_refused():
    with pytest.raises(InputError, match="calendar"):
        find_period("fares on February 30, 2019", TODAY)


@settings(derandomize=True, max_examples=150)
@given(st.dates(date(1900, 1, 1), date(2099, 12, 31)), st.sampled_from([4, 7, 10]))
def test_a_spelt_date_keeps_its_precision(day, length):
    when = day.isoformat()[:length]
    assert find_period(f"what was said in {spell(when)}?", TODAY).period == Period.of(when)


@settings(derandomize=True, max_examples=400)
@given(st.lists(st.sampled_from(DATE_WORDS.split())))
def test_any_words_give_an_ordered_period_or_a_plain_refusal(parts):
    question = " ".join(parts)
    try:
        found = find_period(question, TODAY)
    except InputError:
        return
    assert len(found.rest) == len(question)
    assert not found.period or found.period.first <= found.period.last


@pytest.mark.parametrize(
    ("spelt", "period"), [("6/2013", "2013-06"), ("25/6/2013", "2013-06-25"), ("6/25/2013", "2013-06-25")]
)
def test_a_date_in_figures(spelt, period):
    assert find_period(f"tolls in {spelt}", TODAY).period == Period.of(period)


def test_a_date_that_can_be_read_two_ways_is_refused():
    with pytest.raises(InputError, match="two ways"):
        find_period("tolls on 5/6/2013", TODAY)
