import io
import time
from dataclasses import astuple, replace
from datetime import UTC, datetime, timedelta

import msgspec
import networkx as nx
import pytest
from council import ADA, BOARD, IVO, NORA, TOMAS
from stories import Says, load, person, story

from saidwhen.core.errors import Denied, NotFound
from saidwhen.desk.research import Research
from saidwhen.desk.switches import switch_off, switch_on


def names(network):
    return [node.name for node in network.nodes]


def test_profile(research):
    found = research.profile("Quill")
    assert (found.spoke, found.spoken_of) == (5, 1)
    assert [msgspec.to_builtins(role) for role in found.roles] == [
        {"role": "Mayor", "remarks": 4, "first": "2015-03-02", "last": "2021-06-07"},
        {"role": "former Mayor", "remarks": 1, "first": "2022-02-01", "last": "2022-02-01"},
    ]
    assert found.topics == ["ferry"]
    assert research.profile(NORA, first="2021", last="2021").volume == [
        {"period": "2021-06", "spoke": 1, "spoken_of": 0},
        {"period": "2021-09", "spoke": 0, "spoken_of": 1},
    ]


def test_a_profile_has_each_title_once_and_topics_as_whole_phrases(store):
    titles = ["Sen.", "Senator", "Senator", "senator"]
    said = [
        Says(NORA, f"{n} of us want the Coastal Ferry Safety Act by itself.", role) for n, role in enumerate(titles)
    ]
    load(store, *(story(str(n), f"201{n}-01-01", each) for n, each in enumerate(said)))
    found = Research(store).profile(NORA)
    assert [astuple(role) for role in found.roles] == [("Senator", 4, "2010-01-01", "2013-01-01")]
    assert found.topics == ["coastal ferry safety act"]


def test_neighbours_keep_to_the_period_and_every_edge_leads_to_its_remarks(research):
    found = research.neighbours(NORA)
    assert names(found) == [NORA, TOMAS, BOARD]
    assert len(found.edges) == 3
    for edge in found.edges:
        (remark,) = research.edge(edge.source, edge.target).remarks
        assert (edge.remarks, edge.first, remark.speaker_id) == (1, remark.said_on, edge.source)
    assert names(research.neighbours(NORA, first="2020")) == [NORA, TOMAS]
    assert names(research.neighbours(NORA, first="2023")) == [NORA]
    assert names(research.neighbours(NORA, kinds="place")) == [NORA, "Gull Point"]
    cut = research.neighbours(NORA, limit=1, offset=1)
    assert (names(cut), cut.nodes_matched, cut.truncated) == ([NORA, BOARD], 3, True)


def test_paths(research):
    found = research.path(ADA, BOARD)
    assert names(found) == [ADA, TOMAS, NORA, BOARD]
    assert [edge.target for edge in found.edges[::3]] == ["ada-lindqvist", "org.harbour-board"]
    assert names(research.path(ADA, BOARD, first="2016")) == names(research.path(IVO, NORA)) == []
    assert names(research.path(IVO, NORA, kinds=["place"])) == [IVO, "Gull Point", NORA]
    assert names(research.path(IVO, IVO)) == [IVO]
    assert research.path(IVO, NORA).notices == (f"No chain of up to 6 remarks joins {IVO} and {NORA}.",)


def test_central_figures_communities_and_files(research):
    found = research.network()
    either_way = nx.MultiGraph([(edge.source, edge.target) for edge in found.edges for _ in range(edge.remarks)])
    expected = nx.pagerank(either_way)
    assert {node.id: node.centrality for node in found.nodes} == pytest.approx(expected, abs=1e-4)
    assert all(node.community for node in found.nodes)
    for kind, read in (("graphml", nx.read_graphml), ("gexf", nx.read_gexf)):
        graph = read(io.BytesIO(found.xml(kind)))
        assert set(graph.edges) == {(edge.source, edge.target) for edge in found.edges}
        assert graph.nodes["nora-quill"]["name"] == NORA
    assert research.network(limit=2).truncated


def test_two_who_speak_only_of_each_other_are_not_central(store):
    def says(number, who, whom):
        return story(str(number), "2020-01-01", person(whom), Says(who, f"Point {number}.", about=(whom,)))

    crowd = [(f"{name} Voss", NORA) for name in ("Una", "Bea", "Cy", "Dov")]
    load(store, *(says(n, *pair) for n, pair in enumerate([*crowd, (NORA, ADA), (ADA, IVO), (IVO, ADA)])))
    assert names(Research(store).network())[0] == NORA


def test_words_whose_speaker_is_in_doubt_make_no_edge_and_are_not_marked_as_spoken(store):
    article, found = story("a", "2020-01-01", person(ADA), Says(NORA, "Yes."), Says(NORA, "Ada lies.", about=(ADA,)))
    sure, unsure = found.statements
    load(store, (article, replace(found, statements=(sure, replace(unsure, remark=sure.remark, speaker=None)))))
    assert names(Research(store).neighbours(NORA)) == [NORA]
    [remark] = Research(store).positions(NORA).remarks
    assert [remark.text[start:end] for start, end in remark.spans] == ["Yes."]


def test_an_embargo_that_ends_is_lifted_by_the_next_query(store):
    research, ends = Research(store), datetime.now(UTC) + timedelta(seconds=2)
    load(store, story("a", "2020-01-01", Says(NORA, "Not yet."), embargo_until=ends))
    assert research.query({"op": "count"}).rows == [{"count": 0}] or datetime.now(UTC) > ends
    time.sleep(max(0, (ends - datetime.now(UTC)).total_seconds()))
    assert research.query({"op": "count"}).rows == [{"count": 1}]


def test_changes(research):
    found = research.changes("2015..2016", "2021")
    assert (found.remarks_before, found.remarks_after) == (3, 3)
    assert [(row["speaker"], row["before"], row["after"]) for row in found.speakers] == [(IVO, 0, 1), (NORA, 2, 1)]
    assert [(row["speaker"], row["about"]) for row in found.edges if row["share_change"] > 0] == [(TOMAS, NORA)]


def test_suggestions(research):
    assert [(each.id, each.role) for each in research.suggest("qui NO")] == [("nora-quill", "Mayor")]
    assert [each.name for each in research.suggest("", speakers_only=True)] == [NORA, TOMAS, IVO]
    assert research.suggest('*" OR (') == []


def test_readers_get_passages_and_never_the_article(research):
    page = research.article("a1")
    assert [page.body[each.start : each.end][:15] for each in page.statements] == ["The ferry costs"]
    reader = Research(research.store, reader=True)
    page = reader.article("a1")
    assert (page.body, page.statements, len(page.passages)) == (None, (), 1)
    assert b"was there" not in msgspec.json.encode(page)
    with pytest.raises(Denied):
        reader.query({"op": "list"})
    with pytest.raises(NotFound):
        reader.article("missing")


def test_what_a_guardrail_holds_does_not_reach_a_reader(own):
    load(
        own.store, story("e1", "2020-01-01", person(TOMAS), Says(IVO, "Tomas Brandt committed fraud.", about=(TOMAS,)))
    )
    reader = Research(own.store, reader=True)
    assert len(own.edge(IVO, TOMAS).remarks) == 1
    found = reader.edge(IVO, TOMAS)
    assert (found.remarks, found.withheld, reader.article("e1").passages) == ([], True, ())


def every_way_in(research):
    return [
        lambda: research.query({"op": "list"}),
        lambda: research.query({"op": "list", "of": "articles"}),
        lambda: research.query({"op": "rank", "by": ["speaker", "about"]}),
        lambda: list(research.export({"op": "list", "of": "entities"})),
        lambda: research.suggest(""),
        lambda: research.positions(NORA),
        lambda: research.profile(NORA),
        lambda: research.neighbours(NORA),
        lambda: research.path(NORA, ADA),
        lambda: research.edge(NORA, BOARD),
        lambda: research.network(),
        lambda: research.changes("2015", "2021"),
    ]


@pytest.mark.parametrize(
    ("scope", "target", "trace", "named", "left"),
    [
        ("entity", TOMAS, b"brandt", {"speaker": "Brandt"}, 5),
        ("topic", "ferries", b"ferry", {"topic": "ferry fares"}, 3),
    ],
)
def test_a_switch_holds_on_every_way_in(own, scope, target, trace, named, left):
    def traces():
        return sum(trace in msgspec.json.encode(call()).lower() for call in every_way_in(own))

    assert traces() > 3
    switch = switch_off(own.store, scope, target, editor="Ida")
    for call in (lambda: own.query({"op": "count"} | named), lambda: own.article("a1")):
        with pytest.raises(Denied):
            call()
    assert traces() == 0
    result = own.query({"op": "count"})
    assert (result.rows, result.withheld) == ([{"count": left}], True)
    switch_on(own.store, switch.id, editor="Ida")
    assert own.query({"op": "count"}).rows == [{"count": 8}]


def test_shadow_mode_stops_readers_and_the_archive_switch_stops_everyone(own):
    switch_off(own.store, "shadow", editor="Ida")
    assert own.suggest("nora")
    with pytest.raises(Denied):
        Research(own.store, reader=True).suggest("nora")
    started = own.export({"op": "list"})
    switch_off(own.store, "archive", editor="Ida")
    for call in (*every_way_in(own), lambda: own.article("a1"), lambda: list(started)):
        with pytest.raises(Denied):
            call()
