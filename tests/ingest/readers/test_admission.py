from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saidwhen.core.articles import Article, Withdrawal
from saidwhen.core.errors import InputError
from saidwhen.ingest.readers import ReadOptions
from saidwhen.ingest.readers.dates import Calendar

DAY = date(2019, 3, 14)


@pytest.mark.parametrize(
    "spelling",
    [
        "2019-03-14T23:30:00-05:00", "2019-03-14 23:30", "2019/3/14", "14/03/2019", "3/14/2019 11:30 PM", "3/14/19",
        "14.03.2019", "14. 3. 2019", "14-Mar-19", "March 14th, 2019", "Thursday, 14 March 2019", "20190314",
        "Thu, 14 Mar 2019 23:30:00 EST", "20190314T233000+1100", "Published 11:11 PM EST Mar 14, 2019", 43538, 43538.9,
        "Thu Mar 14 2019 23:30:00 GMT-0500 (Eastern Standard Time)", "14 March 2019 at 23:30 AEDT", 1552564800,
        1552564800000, {"$date": "2019-03-14T12:00:00Z"}, " 2019-03-14 ",
    ],
)  # fmt: skip
def test_usual_spellings_of_a_day(one, spelling):
    assert one(published=spelling).published == DAY


@pytest.mark.parametrize(
    "spelling",
    ["", None, "March 2019", "2019", "2019-03", "March 14", "Thursday", "2 days ago", "0000-00-00 00:00:00",
     "2019-02-30", "03/04/2019", "19-03-14", "3019-03-14", "0019-03-14", "11:30"],
)  # fmt: skip
def test_a_day_is_never_invented(one, spelling):
    assert "date" in one(published=spelling).reason


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.dates(date(1700, 1, 1), date(2025, 12, 31)),
    st.sampled_from(["%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%b %d, %Y", "%a, %d %b %Y 23:59:00 -0800", "%d/%m/%Y"]),
)
def test_any_day_survives_its_spelling(day, spelling):
    assert Calendar("dmy").moment(day.strftime(spelling)).date() == day


def test_the_order_of_day_and_month_comes_from_anywhere_in_the_file(load):
    def days(*spellings, **options):
        table = "body,date\n" + "".join(f"It is the news that they have.,{it}\n" for it in spellings)
        return [getattr(it, "published", None) for it in load("a.csv", table, **options)]

    assert days("03/04/2019", "25/04/2019")[0] == date(2019, 4, 3)
    assert days("03/04/2019", "04/25/2019")[0] == date(2019, 3, 4)
    assert days("03/04/2019", "04/04/2019") == [None, date(2019, 4, 4)]
    assert days("03/04/2019", "25/04/2019", "04/25/2019")[0] is None
    assert days("03/04/2019", date_order="mdy") == [date(2019, 3, 4)]


def test_the_day_is_the_publishers(one, notes):
    late, chicago = "2019-03-15T02:30:00Z", {"timezone": "America/Chicago"}
    assert one(chicago, published=late).published == DAY
    assert one(published=late, url="https://gull.example/2019/03/14/dock").published == DAY
    assert one(chicago, published="2019-03-14T00:00:00Z").published == DAY
    assert not notes
    assert one(published=late, url="https://gull.example/2019/03/01/dock").published == date(2019, 3, 15)
    assert "--timezone" in notes[0]


@pytest.mark.parametrize(
    "fields",
    [{"status": "Draft"}, {"post_status": "private"}, {"status": "published", "visibility": "private"}, {"draft": True},
     {"is_published": 0}, {"password": "gull"}, {"deleted_at": "2020-01-01"}, {"status": "embargoed"},
     {"embargo": True}, {"state": "killed"}, {"published": False, "date": "2019-03-14"},
     {"status": "withdrawn", "body": "", "published": None, "updated": "soon"}],
)  # fmt: skip
def test_what_is_not_public_is_withdrawn(one, fields):
    assert isinstance(one(**fields), Withdrawal)


@pytest.mark.parametrize(
    "fields", [{"status": "PUBLISH"}, {"draft": "false"}, {"state": "Ohio"}, {"password": ""}, {"deleted_at": None}]
)
def test_what_is_public_loads(one, fields):
    assert isinstance(one(**fields), Article)


def test_an_unknown_status_is_not_taken_for_public(one):
    assert "--map status=" in one(status="with legal").reason
    assert isinstance(one({"columns": {"status": ""}}, status="with legal"), Article)


def test_an_empty_publication_date_is_not_replaced_by_the_day_of_creation(one):
    assert "no publication date" in one(published=None, created_at="2019-03-01").reason


def test_an_embargo_without_a_zone_ends_when_it_has_ended_everywhere(one):
    assert one(embargo="2030-01-01 09:00").embargo_until == datetime(2030, 1, 1, 21, tzinfo=UTC)
    assert one({"timezone": "Europe/Paris"}, embargo="2030-01-01 09:00").embargo_until.astimezone(UTC).hour == 8
    assert "embargo" in one(embargo="until the speech").reason
    assert "embargo" in one(status="embargoed", embargo="n/a").reason


def test_a_story_dated_ahead_waits(one):
    soon = datetime.now(UTC) + timedelta(hours=2)
    assert one(published=soon.isoformat()).embargo_until == soon


def test_other_languages_are_reported(one):
    spanish = "La alcaldesa dijo que no votará el plan del puerto hasta que los vecinos conozcan todos los costes. "
    english = "The mayor said that she would not vote for the plan until they have seen the costs. "
    assert "language: es" in one(body=spanish, language="en").reason
    assert "not in English" in one(body="市长表示，在居民了解全部费用之前，她不会投票支持港口计划。").reason
    assert isinstance(one(body=english, language="de"), Article)
    assert isinstance(one(body=spanish * 9 + english * 9), Article)
    assert isinstance(one(body="Real Orilla 2 (Quiroga 12, Benavides 80) Puerto Viejo 1 (Salcedo 33)"), Article)


def test_genre_and_speaker_are_kept(one):
    assert one(section="Opinion/Letters").genre == "opinion"
    assert one(genre="interview", sponsored=True).genre == "sponsored"
    assert one(categories=["News", "Satire"]).genre == "satire"
    assert one(section="Sport").genre is None
    speech = one({"genre": "speech"}, speaker="Ines Roca")
    assert (speech.genre, speech.speaker) == ("speech", "Ines Roca")


def test_plain_text_is_stored_exactly(one):
    body = (
        "  She said x < y &amp; that <i>it</i> was so.\r\n\r\n" + "The dock\u00a0opens, and they have boats.  \n" * 20
    )
    assert one(body=body).body == body
    assert one({"body_format": "text"}, body="<p>It is.</p>").body == "<p>It is.</p>"


def test_html_becomes_paragraphs(one):
    body = (
        "<p>She said <q>we <b>will</b>\n build</q> &amp; left.<script>x()</script></p><figure><figcaption>A dock"
        "</figcaption></figure><p hidden>Secret</p><p>It costs <del>$9</del> $8,<br>and more.<br><br>Ends.</p>"
    )
    assert one(body=body).body == "She said “we will build” & left.\n\nIt costs $8, and more.\n\nEnds."


def test_articles_without_ids_do_not_replace_each_other(one):
    assert one(id=None, url="https://gull.example/a").id == "https://gull.example/a"
    assert one(id=None, title="Letters").id != one(id=None, title="Letters", body="It is not that.").id
    assert "rounded" in one(id="1.23457E+17").reason


@pytest.mark.parametrize("options", [{"timezone": "Mars/Base"}, {"encoding": "hex"}, {"columns": {"bdy": "x"}}])
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        ReadOptions(**options)
