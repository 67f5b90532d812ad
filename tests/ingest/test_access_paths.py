"""The queries of a load must cost the same in an archive of any size."""

import re
from pathlib import Path

import pytest
from stories import Says, load, story

from saidwhen import cypher
from saidwhen.graph.keys import key
from saidwhen.graph.sources import export

MANUAL = Path(__file__).parents[2] / "docs" / "graph.md"


@pytest.mark.parametrize("folder", ["ingest", "entities", "sources"])
def test_no_query_scans_a_label(demo_store, folder):
    def operators(name):
        steps = [demo_store.database.plan(name, {}, profile=False)]
        for step in steps:
            steps.extend(step.get("children", ()))
        return " ".join(step["operatorType"] for step in steps)

    assert [name for name in cypher.names(folder) if "Scan" in operators(name)] == []


def test_a_look_up_by_key_names_its_index():
    """While a database is nearly empty, Neo4j would rather go through the archive's whole index, for each key."""
    unhinted = [
        name
        for name in cypher.names("")
        for text in [cypher.load(name)]
        for node, label in re.findall(r"MATCH \((\w+):(Article|Entity) \{key:", text)
        if f"{node}.archive" in text and f"USING INDEX SEEK {node}:{label}(key)" not in text
    ]
    assert unhinted == []


def test_a_passage_costs_a_seek_and_its_own_article(demo_store):
    lead = next(line["key"] for line in export(demo_store) if line["speaker_id"] == "elena-reyes")
    profile = demo_store.profile("sources/remarks", keys=[lead])
    assert "NodeUniqueIndexSeek" in profile.operators
    assert profile.db_hits < 400


def test_a_speakers_window_is_a_seek(demo_store):
    window = {"speaker": "elena-reyes", "former": [], "roles": ["Mayor"], "first": None, "last": None}
    assert "NodeIndexSeek" in demo_store.profile("planner/days_in_role", **window).operators


def test_one_more_article_costs_no_more_for_a_much_quoted_speaker(store):
    def remark(number):
        return story(str(number), "2020-01-01", Says("Ida Voss", f"{number} boats came in, and I counted {number}."))

    def hits():
        versions = {"versions": [key(store.archive, "0", 1)]}
        return [
            store.profile("ingest/link", scope="", **versions).db_hits,
            store.profile("ingest/uncount_entities", **versions).db_hits,
            store.profile("ingest/owe_repeats", **versions).db_hits,
            store.profile("entities/names", blocks=["person voss"]).db_hits,
        ]

    load(store, remark(0))
    few = hits()
    load(store, *map(remark, range(1, 150)))
    assert all(later <= first + 10 for first, later in zip(few, hits(), strict=True))


def test_the_manuals_examples_find_something(demo_store, console):
    examples = re.findall(r"```cypher\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert len(examples) > 5
    assert [example for example in examples if not console(example, archive=demo_store.archive)] == []
