import json
import time
from contextlib import closing
from datetime import UTC, datetime

import pytest

from saidwhen.core.errors import Denied, InputError, Unavailable
from saidwhen.graph.sources import export, stats
from saidwhen.ingest import sync as syncing
from saidwhen.ingest.pipeline import ingest
from saidwhen.ingest.readers import read_bytes
from saidwhen.ingest.sync import Arc, Feed, mirror, sync
from saidwhen.ingest.sync.client import Client

EVERY_KIND = pytest.mark.parametrize("kind", ["wordpress", "arc", "feed"])
EVERY_CMS = pytest.mark.parametrize("kind", ["wordpress", "arc"])


@pytest.fixture
def run(store, cms):
    def once(kind, **options):
        cms.requests.clear()
        cms.fetched.clear()
        source = cms.source(kind)
        with closing(source.client):
            return sync(store, source, **options)

    return once


@EVERY_KIND
def test_a_round_loads_only_what_is_new_or_corrected(run, cms, store, kind):
    assert run(kind).added == 7
    assert run(kind).records == 0
    assert len(cms.requests) <= 3
    cms.publish(2, "We will never build the dock")
    cms.publish(8)
    report = run(kind)
    assert (report.added, report.updated, report.records) == (1, 1, 2)
    assert sum("never" in statement["text"] for statement in export(store)) == 1
    assert run(kind, full=True).unchanged == 8


@EVERY_CMS
def test_a_removal_retracts_and_a_return_restores(run, cms, store, kind):
    run(kind)
    del cms.stories[3]
    cms.publish(8)
    assert run(kind).withdrawn == 1
    assert (stats(store).articles, cms.fetched) == (7, [8])
    cms.publish(3)
    run(kind)
    assert stats(store).articles == 8


def test_an_entry_that_leaves_a_feed_stays(run, cms, store):
    run("feed")
    cms.stories.clear()
    run("feed")
    assert stats(store).articles == 7


def test_wordpress_passwords_and_scheduled_posts(run, cms):
    run("wordpress")
    cms.publish(1, locked=True)
    cms.publish(8, at=datetime(2019, 1, 1), first=datetime.now(UTC).replace(tzinfo=None))
    report = run("wordpress")
    assert (report.withdrawn, report.added) == (1, 1)


def test_a_post_that_came_from_an_export_is_retracted_too(run, cms, store):
    exported = [cms._post(1), cms._post(2)]
    ingest(store, read_bytes("posts.json", json.dumps(exported).encode()))
    del cms.stories[1]
    report = run("wordpress")
    assert (report.withdrawn, report.unchanged, report.added) == (1, 1, 5)


@EVERY_CMS
def test_an_empty_or_failed_reply_retracts_nothing(run, cms, store, kind):
    run(kind)
    for reply in [(500, "", {}), (404, {}, {}), (200, "<html>Back soon</html>", {}), (200, "", {}), (200, {}, {})]:
        cms.fault = lambda *_, reply=reply: reply
        with pytest.raises(Unavailable):
            run(kind)
    cms.fault = lambda *_: None
    cms.stories.clear()
    assert run(kind).records == 0
    assert stats(store).articles == 7


@EVERY_CMS
def test_a_story_that_a_list_skips_is_not_retracted(run, cms, kind):
    run(kind)
    ended = (200, [] if kind == "wordpress" else {"content_elements": []}, {})
    cms.fault = lambda _, query: ended if query.get("page") == "2" or "scrollId" in query else None
    assert run(kind, full=True).withdrawn == 0
    del cms.stories[7]
    cms.fault = lambda _, query: (
        (404, "<html></html>", {}) if "7" in (query.get("_id"), query.get("rest_route", " ")[-1]) else None
    )
    assert run(kind).withdrawn == 0


@EVERY_CMS
def test_a_stopped_round_goes_on_where_it_was(run, cms, store, kind, monkeypatch):
    monkeypatch.setattr(mirror, "_FETCHED_AT_ONCE", 2)
    monkeypatch.setattr(syncing, "_RECORDS_A_CHECKPOINT", 3)
    cms.fault = lambda _, query: (503, "", {}) if "5" in query.get("include", query.get("ids", "")) else None
    with pytest.raises(Unavailable, match="503"):
        run(kind)
    assert stats(store).articles == 4
    cms.fault = lambda *_: None
    assert (run(kind).added, cms.fetched) == (3, [5, 6, 7])


def test_a_feed_that_fails_half_way_is_read_to_its_end_later(run, cms, store):
    cms.fault = lambda _, query: (200, "<html></html>", {}) if "from" in query else None
    with pytest.raises(Unavailable):
        run("feed")
    cms.fault = lambda *_: None
    run("feed")
    assert stats(store).articles == 7


def test_requests_are_paced_and_retried(cms):
    faults = [(429, "", {"Retry-After": 1}), (502, "", {}), (200, "cut", {"Content-Length": 99})]
    cms.fault = lambda *_: faults.pop(0) if faults else None
    started = time.monotonic()
    with closing(Client(per_minute=600)) as client:
        assert client.get(f"{cms.url}/feed").status == 200
    assert len(cms.requests) == 4
    assert time.monotonic() - started >= 1.2


def test_secrets_stay_out_of_messages(run, cms):
    cms.fault = lambda *_: (403, "", {})
    with pytest.raises(Denied) as refusal:
        run("feed")
    assert "hush" not in str(refusal.value)
    assert len(cms.requests) == 1


def test_addresses_are_checked_before_any_request():
    with pytest.raises(InputError, match="https"):
        Arc("http://arc.invalid", "gull", "dummy")
    with pytest.raises(InputError, match="https"):
        Feed("feed.xml")


def test_the_command(run_cli, cms, store):
    command = ("sync", "wordpress", cms.url, "--archive", store.archive, "--per-minute", 60_000, "--json")
    preview = run_cli(*command, "--dry-run")
    assert [json.loads(line)["kind"] for line in preview.stdout.splitlines()] == ["article"] * 5
    assert json.loads(run_cli(*command).stdout)["added"] == 7
