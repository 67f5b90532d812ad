from datetime import date

import pytest

from saidwhen.core.terms import stems
from saidwhen.planner.recollections import is_undated, looks_back


@pytest.mark.parametrize(
    ("narration", "method", "doubtful"),
    [
        ("The memo lists remarks from March.", "name", True),
        ("It was her 2016 speech that did it.", "pronoun", True),
        ("Years ago, the mood was different.", "name", True),
        ("The vote is in July, or may slip to September 2019.", "name", False),
        ("The memo lists remarks from March.", "label", False),
    ],
)
def test_an_earlier_time_beside_a_quote_casts_doubt_on_its_assumed_date(narration, method, doubtful):
    assert (is_undated("assumed", method) and looks_back(date(2019, 7, 12), set(stems(narration)), 0, None)) is doubtful


@pytest.mark.parametrize(("start", "genre"), [(9000, None), (0, "opinion")])
def test_an_essay_or_the_end_of_a_long_piece_needs_a_weekday_to_date_a_quote(start, genre):
    assert looks_back(date(2019, 7, 12), set(stems("She promised lower tolls.")), start, genre)
    assert not looks_back(date(2019, 7, 12), set(stems("She promised lower tolls on Monday.")), start, genre)
