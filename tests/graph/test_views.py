import random
from dataclasses import replace

import council
import networkx as nx
import numpy as np
from stories import load, story

from saidwhen.desk.switches import switch_off
from saidwhen.graph.database import Database
from saidwhen.graph.networks import MOST_STEPS, Links, best_path
from saidwhen.graph.views import view_of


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
    assert len(files) == 2
    for file in files:
        file.write_bytes(file.read_bytes()[:200])
    with Database(store.settings) as other:
        assert view_of(replace(store, database=other)).statements().key.tolist() == expected


def test_columns_read_during_a_change_say_so_and_are_not_kept(store):
    view = view_of(council.stock(store))
    load(store, story("new", "2023-01-01", "Nothing happened."))
    view.statements()
    assert not view.settled
    assert not list((store.settings.home / "cache").glob("columns-*/*"))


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
