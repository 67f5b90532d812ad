from dataclasses import fields, replace
from datetime import date

import pytest

from saidwhen.core.dates import Period
from saidwhen.planner.ranking import Remark
from saidwhen.planner.remarks import _without_echoes

BLANK = Remark(**dict.fromkeys((each.name for each in fields(Remark)), False))
STEMS = ["harbour", "toll", "scrap", "work", "famili", "afford", "anoth", "winter"]


@pytest.mark.parametrize(("is_undated", "years"), [(True, [2015]), (False, [2015, 2020])])
def test_words_that_come_back_keep_their_first_date_unless_the_report_dates_them(is_undated, years):
    first = replace(BLANK, day=date(2015, 6, 1), stems=STEMS, score=0.1)
    again = replace(first, day=date(2020, 2, 12), score=2.0, is_undated=is_undated)
    ranked = _without_echoes({Period.of("2015"): [first], Period.of("2020"): [again]})
    assert [remark.day.year for own in ranked.values() for remark in own] == years
