from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from saidwhen.core.articles import Article, Withdrawal
from saidwhen.ingest.revisions import State, content_hash, instant, judge

NOW = datetime(2024, 6, 1, 12, tzinfo=UTC)
EARLIER, STORED, LATER, TOMORROW = (NOW + timedelta(days) for days in (-3, -2, -1, 1))


def article(body, updated=None, embargo=None):
    return Article(id="a", body=body, published=date(2024, 1, 1), updated=updated, embargo_until=embargo)


def state(**others):
    seen = [content_hash(article("first")), content_hash(article("second"))]
    return State(**{"current": True, "latest": seen[1], "seen": seen, "updated": instant(STORED)} | others)


@pytest.mark.parametrize(
    ("stored", "record", "verdict"),
    [
        (None, article("first"), "store"),
        (None, article("first", embargo=EARLIER), "store"),
        (None, article("first", embargo=TOMORROW), "hold"),
        (None, Withdrawal(id="a", reason=""), "unchanged"),
        (state(), article("second", STORED), "unchanged"),
        (state(), article("second"), "unchanged"),
        (state(), article("second", LATER), "redate"),
        (state(), article("third", LATER), "store"),
        (state(), article("third", STORED), "store"),
        (state(), article("third", EARLIER), "outdated"),
        (state(), article("third", (STORED - timedelta(hours=1)).astimezone(timezone(timedelta(hours=9)))), "outdated"),
        (state(), article("third"), "outdated"),
        (state(), article("first", LATER), "store"),
        (state(updated=None), article("third"), "store"),
        (state(updated=None), article("first"), "outdated"),
        (state(), Withdrawal(id="a", reason="", updated=EARLIER), "outdated"),
        (state(), Withdrawal(id="a", reason=""), "withdraw"),
        (state(current=False), article("second", STORED), "outdated"),
        (state(current=False), article("third", STORED), "outdated"),
        (state(current=False), article("second", LATER), "store"),
        (state(current=False, retracted=True), article("third", LATER), "outdated"),
        (state(current=False, embargo=instant(TOMORROW)), article("second", STORED, TOMORROW), "unchanged"),
        (state(current=False, embargo=instant(TOMORROW)), article("second", EARLIER), "unchanged"),
        (state(current=False, embargo=instant(TOMORROW)), article("second", LATER), "store"),
    ],
)
def test_what_becomes_of_a_record(stored, record, verdict):
    assert judge(stored, record, NOW) == verdict
