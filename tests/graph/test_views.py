import random
from dataclasses import fields, replace
from datetime import UTC, datetime

import council
import networkx as nx
import numpy as np
from stories import Says, exported, load, person, story

from saidwhen.desk.desk import Desk
from saidwhen.desk.switches import switch_off
from saidwhen.graph.columns import read_catalogue, read_statements
from saidwhen.graph.database import Database
from saidwhen.graph.networks import MOST_STEPS, Links, best_path
from saidwhen.graph.views import view_of
from saidwhen.ingest.corrections import erase, reinstate, retract
from saidwhen.ingest.editing import Editing


def test_columns_are_read_once_for_each_change_of_content(store):
    council.stock(store)
    view = view_of(store)
    assert len(view.statements(["tomas-brandt"]).key) == 2
    whole = view.statements()
    switch_off(store, "shadow", editor="Ida")
    assert view_of(store) is view

    with Database(store.settings) as other:
        other.connect()
        names = []
        with other.tracing(lambda name, _: names.append(name)):
            from_disk = view_of(replace(store, database=other)).statements(["tomas-brandt"])
        assert names == ["archive/epoch", "research/content"]
        assert from_disk.key.tolist() == whole.key.tolist()

    load(store, story("new", "2023-01-01", "Nothing happened."))
    assert "new" in view_of(store).catalogue.article_ids


def test_a_damaged_cache_is_rebuilt(store):
    council.stock(store)
    expected = view_of(store).statements().key.tolist()
    files = list((store.settings.home / "cache").glob("columns-*/*"))
    assert len(files) == 1
    for file in files:
        file.write_bytes(file.read_bytes()[:200])
    with Database(store.settings) as other:
        assert view_of(replace(store, database=other)).statements().key.tolist() == expected


def test_columns_read_during_a_change_say_so_and_are_put_right(store):
    view = view_of(council.stock(store))
    assert view.catalogue
    load(store, council.correction(), story("new", "2023-01-01", Says("Una Bell", "Nothing happened.")))
    view.statements()
    assert not view.settled
    assert_followed(store)


def assert_followed(store):
    """The columns equal a fresh build, though the archive was not read whole."""
    names = []
    with store.database.tracing(lambda name, _: names.append(name)):
        view = view_of(store)
        followed = view.catalogue, view.statements()
    assert view.settled
    assert not {"research/versions", "research/entities", "research/statements"} & set(names)
    catalogue = read_catalogue(store)
    for table, fresh in zip(followed, (catalogue, read_statements(store, catalogue)), strict=True):
        for name in (field.name for field in fields(table)):
            ours, theirs = getattr(table, name), getattr(fresh, name)
            assert np.array_equal(ours, theirs), name
            assert getattr(ours, "dtype", None) == getattr(theirs, "dtype", None), name


def test_columns_follow_every_kind_of_change(store):
    view_of(council.stock(store)).statements()
    editing = Editing(store, "Pat")
    una = Says("Una Bell", "Tomas Brandt is wrong.", "Clerk", about=(council.TOMAS,))
    for change in (
        lambda: load(store, story("0", "2014-01-01", person(council.TOMAS), una, source="Argus")),
        lambda: load(store, story("scoop", "2015-03-01", council.REPRINTED), council.correction()),
        lambda: retract(store, "scoop"),
        lambda: reinstate(store, "scoop"),
        lambda: editing.rename("tomas-brandt", "Aaron Brandt"),
        lambda: editing.merge("ivo-marsh", "nora-quill"),
        lambda: editing.undo(editing.decisions()[-1].id),
        lambda: editing.split("nora-quill", articles=["a4"]),
        lambda: editing.reassign(exported(store, "key")["a3"], "Zed Orr", new=True),
        lambda: editing.suppress(exported(store, "key")["b2"]),
        lambda: erase(store, "0"),
        lambda: [erase(store, each) for each in set(exported(store, "key"))],
    ):
        change()
        assert_followed(store)


def test_columns_follow_random_changes_from_the_disk_too(store):
    chance, names = random.Random(7), ["Una Bell", "Ivo Marsh", "Marsh", "I. Marsh", "Zed Orr"]
    words = [f"The {thing} will cost this town far more than it can ever pay." for thing in ("pier", "tram", "dam")]

    def random_story(step):
        cast = chance.sample(names, 3)
        said = [
            Says(name, chance.choice(words), chance.choice([None, "Mayor"]), chance.choice([None, "2019"]), (cast[0],))
            for name in cast[1:]
        ]
        fields = {"source": chance.choice(["Argus", "Bugle", None]), "updated": datetime(2021, 1, step, tzinfo=UTC)}
        return story(str(chance.randrange(9)), f"2020-01-0{chance.randint(1, 3)}", person(cast[0]), *said, **fields)

    load(store, random_story(1))
    view_of(store).statements()
    for step in range(2, 12):
        load(store, *(random_story(step) for _ in range(chance.randint(1, 3))))
        if step % 4 == 0:
            retract(store, chance.choice(sorted(exported(store, "key"))))
        with Database(store.settings) as other:
            assert_followed(replace(store, database=other) if step % 3 == 0 else store)


def test_an_erased_article_leaves_the_saved_columns(store):
    view_of(council.stock(store)).statements()
    [file] = (store.settings.home / "cache").glob("columns-*/*")
    assert b"Ivo Marsh" in file.read_bytes()
    Desk(store).erase("c1", editor="Ida")
    assert b"Ivo Marsh" not in file.read_bytes()
    assert_followed(store)


def test_a_change_that_the_journal_lacks_is_not_missed(store):
    view_of(council.stock(store)).statements()
    load(store, story("new", "2023-01-01", "Nothing happened."))
    store.write("research/clear_journal")
    load(store, story("newer", "2023-01-02", "Nothing happened again."))
    assert {"new", "newer"} <= set(view_of(store).catalogue.article_ids)


def test_paths_are_as_short_as_networkx_finds_and_take_the_heavier_way():
    chance = random.Random(3)
    for _ in range(50):
        pairs = [chance.sample(range(30), 2) for _ in range(32)]
        graph = nx.Graph(pairs)
        start, end = chance.sample(sorted(graph), 2)
        found = best_path(Links(30, *np.array(pairs).T, np.arange(32)), start, end)
        steps = nx.single_source_shortest_path_length(graph, start, MOST_STEPS).get(end, -1)
        assert len(found) - 1 == steps
        assert not found or nx.is_path(graph, found)
    diamond = np.array([(0, 1), (1, 3), (0, 2), (2, 0), (3, 2)]).T
    assert best_path(Links(4, *diamond, np.arange(5)), 0, 3) == [0, 2, 3]
