import time
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from stories import Says, body, exported, load, picture, story

from saidwhen.core.articles import Withdrawal
from saidwhen.core.errors import InputError, NotFound
from saidwhen.graph.entities import find_entity
from saidwhen.graph.sources import Coverage, Stats, article_sources, changed_sources, coverage, stats
from saidwhen.ingest.corrections import Erasure, erase, reinstate, retract
from saidwhen.ingest.editing import Editing
from saidwhen.ingest.embargoes import release_due
from saidwhen.ingest.pipeline import ingest


def at(day):
    return datetime.fromisoformat(day).replace(tzinfo=UTC)


def homes(count, **fields):
    return story("homes", "2022-11-17", Says("Ida Voss", f"We will build {count} homes.", "Mayor"), **fields)


def text(store):
    return exported(store, "text").get("homes")


def as_of(store, console, day):
    query = """MATCH (s:Statement {archive: $archive}) WHERE s.opened <= $day AND coalesce(s.closed > $day, true)
        RETURN s.text"""
    return [record[0] for record in console(query, archive=store.archive, day=date.fromisoformat(day))]


def test_a_correction_is_a_new_version_and_the_old_one_is_kept_for_as_of(store, console):
    load(store, homes(870))
    (old,), epoch = article_sources(store, {"S1": "homes"}), store.epoch()
    assert changed_sources(store, [("homes", old.version)]) == {}
    assert load(store, homes(780, updated=at("2022-11-20"))).updated == 1
    assert store.epoch() > epoch
    assert (text(store), stats(store)) == ("We will build 780 homes.", Stats(1, 1, 1))
    assert changed_sources(store, [("homes", old.version)]) == {("homes", old.version): "corrected"}
    assert as_of(store, console, "2022-11-16") == []
    assert as_of(store, console, "2022-11-19") == ["We will build 870 homes."]
    assert as_of(store, console, "2022-11-20") == ["We will build 780 homes."]
    picture(store, console)


def test_coverage_follows_every_change_without_reading_the_articles(store, console):
    days = {name: date(year, 5, 1) for name, year in (("old", 2015), ("middle", 2018), ("new", 2021))}
    stories = {name: story(name, str(day), Says("Ida Voss", f"The {name} pier.")) for name, day in days.items()}
    load(store, stories["middle"])
    reads = store.profile("sources/coverage").db_hits
    load(store, *stories.values())
    assert coverage(store) == Coverage(3, days["old"], days["new"], 0)
    assert store.profile("sources/coverage").db_hits == reads
    retract(store, "new")
    assert coverage(store) == Coverage(2, days["old"], days["middle"], 0)
    reinstate(store, "new")
    erase(store, "middle")
    assert coverage(store) == Coverage(2, days["old"], days["new"], 1)
    load(store, story("old", str(days["middle"]), Says("Ida Voss", "The old pier.")))
    assert coverage(store) == Coverage(2, days["middle"], days["new"], 1)
    console("MATCH (l:GraphLock {archive: $archive}) REMOVE l.articles, l.first, l.last", archive=store.archive)
    assert coverage(store) == Coverage(2, days["middle"], days["new"], 1)
    retract(store, "old")
    retract(store, "new")
    assert coverage(store) == Coverage(0, None, None, 1)


def test_loading_the_old_file_again_does_not_undo_a_correction(store):
    load(store, homes(870), homes(780))
    assert load(store, homes(870)).outdated == 1
    assert text(store) == "We will build 780 homes."
    load(store, homes(870, updated=at("2023-01-01")))
    assert text(store) == "We will build 870 homes."


def test_a_retracted_story_leaves_profiles_and_counts_and_no_load_brings_it_back(store, console):
    other = story("bridge", "2019-05-01", Says("Ida Voss", "The bridge is safe.", "Councilwoman"))
    load(store, homes(870), other)
    assert retract(store, "homes", on=date(2023, 1, 1)).statements == 1
    assert load(store, homes(871, updated=at("2024-01-01"))).outdated == 1
    voss = find_entity(store, "ida-voss")
    assert (voss.statements, voss.articles, [role.role for role in voss.roles]) == (1, 1, ["Councilwoman"])
    assert (text(store), stats(store)) == (None, Stats(1, 1, 1))
    assert article_sources(store, {"S1": "homes"})[0].standing == "retracted"
    assert len(as_of(store, console, "2022-12-31")) == 2
    assert picture(store, console)[0]["ida-voss"]["last_day"].to_native() == date(2019, 5, 1)
    assert reinstate(store, "homes").statements == 1
    with pytest.raises(InputError, match="not retracted"):
        reinstate(store, "homes")
    with pytest.raises(NotFound, match="no article 'hoems'"):
        retract(store, "hoems")


def test_a_withdrawal_holds_until_a_newer_revision_in_whichever_order_they_come(store):
    assert ingest(store, [Withdrawal(id="homes", reason="private", updated=at("2023-02-01"))]).withdrawn == 0
    load(store, homes(870, updated=at("2023-01-01")))
    assert text(store) is None
    load(store, homes(870, updated=at("2023-03-01")))
    assert text(store)
    assert ingest(store, [Withdrawal(id="homes", reason="no longer listed")]).withdrawn == 1
    load(store, homes(870, updated=at("2023-03-01")))
    assert stats(store) == Stats(0, 0, 0)


def test_an_embargo_hides_everything_and_lifts_on_time(store, console):
    load(store, homes(870))
    load(store, homes(870, embargo_until=datetime.now(UTC) + timedelta(days=1)))
    assert (release_due(store), stats(store), article_sources(store, {"S1": "homes"})) == (0, Stats(0, 0, 0), [])
    assert as_of(store, console, "2022-12-01") == []
    soon = datetime.now(UTC) + timedelta(seconds=1.5)
    load(store, homes(870, embargo_until=soon))
    time.sleep(max(0, (soon - datetime.now(UTC)).total_seconds()))
    release_due(store)
    assert (text(store), release_due(store)) == ("We will build 870 homes.", 0)
    picture(store, console)


def test_erasing_every_article_leaves_no_orphan_nodes_and_no_text(store, console):
    stories = [
        homes(870),
        homes(780),
        story(
            "board",
            "2020-01-01",
            body("Harbour Board"),
            Says("Voss", "We will see.", "Mayor", about=("Harbour Board",)),
        ),
        story("later", "2020-01-01", Says("Karl Tarn", "Not yet."), embargo_until=at("2999-01-01")),
    ]
    load(store, *stories)
    Editing(store, "Pat").suppress(exported(store, "key")["homes"])
    assert erase(store, "homes") == Erasure("homes", versions=2, statements=2)
    assert erase(store, "homes") == Erasure("homes", versions=0, statements=0)
    erase(store, "board")
    erase(store, "later")
    assert load(store, *stories, (replace(stories[0][0], title="New"), stories[0][1])).outdated == 5
    left = console("MATCH (n {archive: $archive}) RETURN DISTINCT labels(n)[0]", archive=store.archive)
    assert {record[0] for record in left} == {"Archive", "Change", "GraphLock", "LogEntry"}
