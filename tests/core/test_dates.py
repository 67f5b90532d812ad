from datetime import date

import pytest

from saidwhen.core.dates import Period, spell
from saidwhen.core.errors import InputError


@pytest.mark.parametrize(
    ("when", "first", "last", "spelt"),
    [
        ("2014", date(2014, 1, 1), date(2014, 12, 31), "2014"),
        ("2016-02", date(2016, 2, 1), date(2016, 2, 29), "February 2016"),
        ("2014-03-02", date(2014, 3, 2), date(2014, 3, 2), "March 2, 2014"),
    ],
)
def test_a_date_keeps_its_precision(when, first, last, spelt):
    assert Period.of(when) == Period(first, last)
    assert spell(when) == spelt


@pytest.mark.parametrize("when", ["", "14", "2014-13", "2014-00", "2015-02-29", "2014-3", "0000", "２０１４", "2014\n"])
def test_what_is_no_date_is_refused(when):
    with pytest.raises(InputError, match="2014-03-12"):
        Period.of(when)
