import json
import random
import re
import runpy
import shutil
import subprocess
from pathlib import Path

import council
import msgspec
import pytest
from council import BOARD, NORA, TOMAS
from stories import Says, load, story

from saidwhen.core.errors import Denied, InputError, NotFound
from saidwhen.desk.research import Research
from saidwhen.ingest.corrections import retract

ROOT = Path(__file__).parents[3]


def rows(research, **intent):
    return [tuple(row.values()) for row in research.query({"op": "count"} | intent).rows]


@pytest.mark.parametrize(
    ("intent", "expected"),
    [
        ({}, 8),
        ({"reprints": True}, 10),
        ({"speaker": NORA}, 5),
        ({"speaker": ["nora quill", "Quill, Nora", "Mayor Quill", "nora-quill", "Quill"]}, 5),
        ({"about": [TOMAS, BOARD, "Gull Point"], "speaker": NORA}, 1),
        ({"speaker": NORA, "topic": "ferry, costs, pier", "to": 2015}, 1),
        ({"from": "2017", "to": "2017"}, 1),
        ({"from": "2017-01", "to": "2017-06"}, 0),
        ({"from": "2015-03", "to": "2015-03"}, 1),
        ({"speaker": NORA, "topic": "ferries"}, 4),
        ({"speaker": NORA, "topic": "ferries", "match": "words"}, 3),
        ({"topic": "place earned"}, 1),
        ({"topic": '"place earned"'}, 0),
        ({"topic": "“earned its place”"}, 1),
        ({"topic": ["schools", "library"]}, 2),
        ({"topic": 'ferry AND (9/11 "'}, 0),
        ({"topic": "moon"}, 0),
        ({"role": "mayor"}, 5),
        ({"role": "former mayor"}, 1),
        ({"outlet": "coast wire"}, 2),
        ({"outlet": "coast wire", "reprints": True}, 4),
        ({"kind": "indirect"}, 0),
        ({"as_of": "2016-05-09"}, 2),
        ({"as_of": "2016-05"}, 3),
        ({"of": "entities"}, 3),
        ({"of": "articles"}, 11),
        ({"of": "articles", "topic": "ferry", "to": "2016"}, 5),
        ({"of": "articles", "speaker": NORA}, 5),
    ],
)
def test_counts(research, intent, expected):
    assert rows(research, **intent) == [(expected,)]


def test_a_count_by_year_has_the_shape_of_the_contract(research):
    intent = {"op": "count", "of": "statements", "kind": "direct", "speaker": NORA, "from": "2014", "to": "2016"}
    assert research.query(intent | {"by": "year"}).rows == [{"year": 2015, "count": 1}, {"year": 2016, "count": 1}]


def test_a_year_alone_falls_in_no_month(research):
    assert rows(research, speaker=NORA, by="month", to="2017") == [("2015-03", 1), ("2016-05", 1), (None, 1)]


def test_zeros_and_denominators(research):
    found = rows(research, speaker=NORA, topic="ferry", by="year", zeros=True, per="articles", to="2018")
    assert found == [(2015, 1, 4, 0.25), (2016, 1, 1, 1.0), (2017, 0, 0, None), (2018, 0, 1, 0.0)]


def test_rank_gives_ties_one_place_and_share_divides_by_all(research):
    ranked = research.query({"op": "rank", "by": "speaker", "from": "2021"}).rows
    assert [(row["rank"], row["speaker"]) for row in ranked] == [(1, NORA), (2, "Ivo Marsh"), (2, TOMAS)]
    assert rows(research, op="share", by="outlet") == [("Coast Wire", 2, 8, 0.25), ("Harbour Post", 6, 8, 0.75)]


def test_first_last_and_lists(research):
    def ids(**intent):
        return [row["article_id"] for row in research.query(intent).rows]

    assert ids(op="first", topic="ferry") == ["a1"]
    assert ids(op="last", topic="ferry", by="speaker") == ["a5", "b1"]
    assert ids(op="last", of="articles") == ["a5"]
    assert ids(op="first", topic="zeppelin") == []
    assert ids(op="list", of="articles", to="2015-03") == ["a1", "a1-wire", "a1-later"]
    assert rows(research, op="list", of="entities", limit=1) == [
        (NORA, "nora-quill", "person", 5, 5, "2015-03-02", "2022-02-01")
    ]


def test_pages_declare_the_cut_and_add_up_to_the_export(research):
    pages = [research.query({"op": "list", "limit": 3, "offset": offset}) for offset in (0, 3, 6)]
    assert [(len(page.rows), page.rows_matched, page.truncated) for page in pages] == [(3, 8, True)] * 2 + [
        (2, 8, True)
    ]
    assert [row for page in pages for row in page.rows] == list(research.export({"op": "list", "limit": 1}))
    assert not research.query({"op": "list"}).truncated
    assert len(research.frame({"op": "list"})) == 8
    assert research.query({"op": "count", "by": "month"}).frame().attrs["rows_matched"] == 8


@pytest.mark.parametrize(
    ("intent", "error", "code"),
    [
        ({"op": "delete"}, Denied, "policy_denied_function"),
        ({"op": "count", "policy": {}}, Denied, "policy_in_intent"),
        ({"op": "count", "archive": "other"}, Denied, "policy_in_intent"),
        ({"op": "count", "speakr": NORA}, InputError, "bad_intent"),
        ({"op": "count", "speaker": []}, InputError, "bad_intent"),
        ({"op": "count", "schema": 2}, InputError, "bad_intent"),
        ({"op": "list", "limit": 1001}, InputError, "bad_intent"),
        ({"op": "rank"}, InputError, "bad_intent"),
        ({"op": "count", "by": "text"}, InputError, "bad_intent"),
        ({"op": "count", "from": "03/04/2015"}, InputError, "bad_date"),
        ({"op": "count", "from": ""}, InputError, "bad_date"),
        ({"op": "count", "from": "2016", "to": "2015"}, InputError, "bad_date"),
        ({"op": "count", "topic": "the of"}, InputError, "bad_topic"),
        ({"op": "count", "topic": {"label": "x", "terms": ['a" OR *']}}, InputError, "bad_topic"),
        ({"op": "count", "speaker": "Zebulon Quill"}, NotFound, "unknown_person"),
        ({"op": "count", "outlet": "Harbor Post"}, NotFound, "unknown_value"),
        ({"op": "count", "by": "speaker.party"}, NotFound, "unknown_attribute"),
        (b"[" * 50_000, InputError, "bad_intent"),
        ('{"op": "count", "speaker": "\\ud800"}', InputError, "bad_intent"),
        ('{"op": "count", "speaker": "a", "speaker": "b"}', InputError, "bad_intent"),
    ],
    ids=lambda value: str(value)[:50],
)
def test_refusals(research, intent, error, code):
    with pytest.raises(error) as refusal:
        research.query(intent)
    assert refusal.value.code == code


def test_an_intent_as_windows_saves_it(research):
    for encoding in ("utf-8-sig", "utf-16"):
        assert research.query('{"op": "count"}\r\n'.encode(encoding)).rows == [{"count": 8}]


def test_the_allow_list(under):
    narrow = under('[research]\noperations = ["count", "list", "positions"]\nfields = ["speaker"]')
    for refused, code in [
        (lambda: narrow.query({"op": "rank", "by": "speaker"}), "policy_denied_function"),
        (lambda: narrow.export({"op": "list"}), "policy_denied_function"),
        (lambda: narrow.neighbours(NORA), "policy_denied_function"),
        (lambda: narrow.article("a1"), "policy_denied_function"),
        (lambda: narrow.query({"op": "count", "by": "outlet"}), "policy_denied_field"),
        (lambda: narrow.query({"op": "count", "topic": "ferry"}), "policy_denied_field"),
        (lambda: narrow.positions(NORA), "policy_denied_field"),
    ]:
        with pytest.raises(Denied) as refusal:
            refused()
        assert refusal.value.code == code
    assert not {"text", "outlet", "role"} & narrow.query({"op": "list", "speaker": NORA}).rows[0].keys()


def test_the_hash_depends_on_content_alone(research, store):
    for each in reversed(council.stories()):
        load(store, each)
    other = Research(store)
    for intent in ({"op": "list", "topic": "ferry"}, {"op": "share", "by": ["about", "year"], "speaker": "Quill"}):
        result = research.query(intent)
        assert other.query(intent).hash == result.hash == research.query(result.intent).hash
    intent = {"op": "count", "speaker": NORA, "topic": "schools"}
    before = other.query(intent)
    assert other.query(intent | {"topic": "teachers"}).hash != before.hash
    load(store, story("new", "2023-01-01", "Nothing happened."))
    after = other.query(intent)
    assert after.rows == before.rows
    assert after.digest != before.digest
    assert after.hash != before.hash


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
@pytest.mark.parametrize("intent", [{"op": "list"}, {"op": "share", "by": "speaker", "per": "articles", "to": 2016}])
def test_the_documented_javascript_recomputes_the_hash(research, intent):
    (script,) = re.findall(r"```js\n(.*?)```", (ROOT / "docs/research.md").read_text("utf-8"), re.DOTALL)
    result = research.query(intent)
    done = subprocess.run(["node", "-e", script], input=msgspec.json.encode(result), capture_output=True, check=True)
    assert done.stdout.decode().strip() == result.hash


def test_corrections_and_retractions(own):
    assert rows(own) == [(8,)]
    load(own.store, council.correction())
    assert rows(own, topic="tram") == [(1,)]
    assert rows(own, topic="tram", as_of="2018-12-31") == [(0,)]
    assert rows(own, topic="penny ferry", as_of="2018-12-31") == [(1,)]
    retract(own.store, "a1")
    assert own.query({"op": "first"}).rows[0]["article_id"] == "a1-wire"
    retract(own.store, "c1")
    assert rows(own) == [(7,)]
    with pytest.raises(NotFound):
        own.profile("Ivo Marsh")
    assert not own.suggest("ivo")


def test_a_shared_surname_needs_an_id(own):
    load(own.store, story("d1", "2020-01-01", Says("Petra Quill", "Good morning to you all.")))
    with pytest.raises(InputError, match=r"nora-quill.*petra-quill"):
        own.query({"op": "count", "speaker": "Quill"})


def test_an_empty_archive(store):
    research = Research(store)
    for of in ("statements", "remarks", "articles", "entities"):
        assert rows(research, of=of, topic="ferry") == [(0,)]
        assert rows(research, op="list", of=of) == rows(research, op="rank", of=of, by=["year", "outlet"]) == []
    assert research.network().nodes == research.changes("2014", "2015").edges == research.suggest("") == []


@pytest.mark.parametrize(
    "intent",
    [
        *({"op": "list", "of": of} for of in ("statements", "remarks", "articles", "entities")),
        {"op": "first", "by": ["year", "speaker"]},
        {"op": "last", "of": "articles", "by": "outlet"},
        {"op": "rank", "by": ["speaker", "about"]},
        {"op": "share", "by": "year", "per": "articles"},
    ],
)
def test_an_empty_result_has_the_columns_of_a_full_one(research, intent):
    empty = research.frame(intent | {"topic": "moon"})
    assert empty.empty
    assert list(empty) == list(research.query(intent).rows[0])


def test_random_intents_agree_with_pandas_over_the_export(demo_store):
    bench, chance = runpy.run_path(str(ROOT / "bench/research.py")), random.Random(7)
    oracle = bench["Oracle"](demo_store)
    intents = [bench["random_intent"](oracle, chance) for _ in range(60)]
    wrong, not_empty = bench["disagreements"](Research(demo_store), oracle, intents)
    assert json.dumps(wrong) == "[]"
    assert not_empty > 30
