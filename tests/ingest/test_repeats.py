import itertools
from dataclasses import replace

import pytest
from stories import Says, body, exported, load, picture, story

from saidwhen.graph.sources import export
from saidwhen.ingest.corrections import erase, reinstate, retract

ILSE = "Ilse Marrow"
FIRST = "The ferry will keep running through the winter whatever the county decides to do."
SECOND = "Islanders have a right to reach the hospital."
PROSE = "The harbour board met for three hours in the old customs house, with every seat taken."


def repeats(store):
    """From each article to the article that its last remark is folded into."""
    lines = list(export(store))
    homes = {line["key"]: line["article_id"] for line in lines}
    return {line["article_id"]: homes.get(line["repeat_of"]) for line in lines}


@pytest.mark.parametrize(
    ("published", "later", "folds"),
    [
        ("2020-03-03", Says(ILSE, f"{FIRST} {SECOND}"), True),
        ("2020-03-09", Says(ILSE, FIRST.upper()), True),
        ("2020-03-03", Says(ILSE, SECOND), True),
        ("2024-06-01", Says(ILSE, FIRST, on="2020"), True),
        ("2021-03-02", Says(ILSE, FIRST), False),
        ("2020-03-05", Says(ILSE, f"{FIRST} {SECOND}", on="2020-03-04"), False),
        ("2020-03-03", Says(ILSE, FIRST.replace("will", "will not")), False),
        ("2020-03-03", Says("Tobias Marrow", f"{FIRST} {SECOND}"), False),
    ],
    ids=["reprint", "part", "other part", "recalled", "next year", "stated other day", "reversal", "other speaker"],
)
def test_only_reports_of_one_occasion_fold(store, published, later, folds):
    load(store, story("b", published, later), story("a", "2020-03-02", Says(ILSE, f"{FIRST} {SECOND}")))
    assert repeats(store) == {"a": None, "b": "a" if folds else None}


def test_a_reprint_years_later_is_known_by_the_reporters_words(store):
    load(store, story("a", "2020-03-02", PROSE, Says(ILSE, FIRST)), story("b", "2023-01-09", PROSE, Says(ILSE, FIRST)))
    assert repeats(store) == {"a": None, "b": "a"}


def _three_reports():
    topics = body("Harbour Board"), body("Skerry Ferries"), body("Outer Skerry", kind="place")
    remark = Says(ILSE, FIRST, about=tuple(topic.name for topic in topics))
    return [story(name, f"2020-03-0{day}", *topics, remark) for day, name in enumerate("abc", 2)]


def test_a_statement_with_three_topics_and_two_reprints_counts_once_in_any_order(store, console, new_archive_name):
    pictures = []
    for order in itertools.islice(itertools.permutations(_three_reports()), 1, None, 2):
        other = replace(store, archive=new_archive_name())
        for report in order:
            load(other, report)
        assert repeats(other) == {"a": None, "b": "a", "c": "a"}
        pictures.append(picture(other, console))
    assert pictures[0] == pictures[1] == pictures[2]
    assert pictures[0][0]["ilse-marrow"]["statements"] == 1
    assert len(exported(other, "about")["a"]) == 3


def test_reprints_fold_into_the_earliest_report_that_still_stands(store, console):
    load(store, *_three_reports())
    before = picture(store, console)
    retract(store, "a")
    assert repeats(store) == {"b": None, "c": "b"}
    assert picture(store, console)[0]["ilse-marrow"]["statements"] == 1
    reinstate(store, "a")
    assert picture(store, console) == before
    erase(store, "a")
    erase(store, "b")
    assert repeats(store) == {"c": None}
    assert picture(store, console)[0]["ilse-marrow"]["statements"] == 1


def test_a_catchphrase_brings_up_only_the_uses_of_its_own_season(store):
    load(store, *(story(str(year), f"{year}-05-01", Says(ILSE, FIRST)) for year in range(1990, 2020)))
    searches = []
    with store.database.tracing(lambda name, given: searches.extend(given.get("searches", ()))):
        load(store, story("again", "2005-05-02", Says(ILSE, FIRST)))
    assert len(store.read("ingest/remarks_like", searches=searches)[0]["remarks"]) == 2
    assert {article: first for article, first in repeats(store).items() if first} == {"again": "2005"}


LONG = f"{FIRST} {SECOND} Nobody on this board has ever missed the last boat home."


@pytest.mark.parametrize(
    ("later", "fields", "folds"),
    [
        (Says(ILSE, LONG), {}, True),
        (Says(ILSE, f"{FIRST} {SECOND}"), {}, True),
        (Says(ILSE, f"{LONG} I now withdraw that."), {}, False),
        (Says(ILSE, FIRST), {}, False),
        (Says(ILSE, LONG, on="2023-01-08"), {}, False),
        (Says(ILSE, LONG), {"genre": "release"}, False),
        (Says(ILSE, LONG), {"speaker": ILSE}, False),
    ],
    ids=["whole", "long part", "with news", "stock line", "stated day", "release", "own speech"],
)
@pytest.mark.parametrize("step", [1, -1])
def test_a_long_quote_in_a_later_story_is_recalled_and_not_said_again(store, later, fields, folds, step):
    for report in [story("a", "2020-03-02", Says(ILSE, LONG)), story("b", "2023-01-09", later, **fields)][::step]:
        load(store, report)
    assert repeats(store) == {"a": None, "b": "a" if folds else None}
