import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from stories import Says, body, exported, load, person, picture, story

from saidwhen.core.articles import Article, Rejection
from saidwhen.core.errors import InputError
from saidwhen.graph.keys import key
from saidwhen.graph.sources import Stats, article_sources, coverage, export, remark_sources, stats
from saidwhen.ingest import pipeline, statements
from saidwhen.ingest.editing import Editing
from saidwhen.ingest.entities import storing
from saidwhen.ingest.pipeline import IngestReport, ingest
from saidwhen.ingest.rewriting import reindex

FERRY = "The ferry will keep running through the winter."


def article(article_id, text=f"“{FERRY}” Mayor Ida Voss said.", **fields):
    return Article(id=article_id, body=text, published=date(2020, 1, 1), **fields)


def tangle():
    """Stories in which names, namesakes and reprints depend on each other."""
    people = [
        ("Bill Tarn", "Mayor"), ("William Tarn", "Mayor"), ("William H. Tarn", None), ("Tarn", "Mayor"),
        ("Bill Tarn", "coach"), ("Eva Tarn", "Mayor"), ("Tarn", None), ("Ida Voss", "Sen."),
    ]  # fmt: skip
    bodies = [body("Skerry Transit Authority", "STA"), body("STA"), body("Outer Skerry", kind="place")]
    dice = random.Random(7)

    def one(number):
        (name, role), about = dice.choice(people), dice.choice(bodies)
        words = dice.choice([FERRY, f"I have counted {number} boats in the harbour."])
        day = f"{dice.choice([2012, 2020])}-01-0{dice.randint(1, 5)}"
        return story(f"s{number}", day, about, Says(name, words, role, about=(about.name,)))

    return [one(number) for number in range(40)]


def test_a_second_run_changes_nothing_and_a_bad_record_stops_no_other(store):
    bad = Rejection(file="a.jsonl", place="line 2", reason="not JSON")
    records, told = [article("a"), bad, article("half", "\ud83d"), article("b", "Nobody spoke.")], []
    assert ingest(store, records, on_rejection=told.append) == IngestReport(added=2, rejected=2, statements=1)
    assert [rejection.place for rejection in told] == ["line 2", "article 'half'"]
    epoch = store.epoch()
    assert ingest(store, records) == IngestReport(unchanged=2, rejected=2)
    assert store.epoch() == epoch
    assert exported(store, "speaker") == {"a": "Ida Voss"}


def test_an_unchanged_load_needs_no_model(store, cli_environment, tmp_path):
    ingest(store, [article("a")])
    file = tmp_path / "a.jsonl"
    file.write_text(json.dumps({"id": "a", "published": "2020-01-01", "body": article("a").body}))
    script = f"""import sys; from saidwhen.api import Archive
report = Archive({store.archive!r}).ingest({str(file)!r})
print(report.unchanged, "spacy" in sys.modules)"""
    done = subprocess.run([sys.executable, "-c", script], env=cli_environment, capture_output=True, text=True)
    assert done.stdout == "1 False\n", done.stderr


def test_revisions_of_one_article_in_one_load_are_taken_in_turn(store):
    def revision(text, day):
        return article("a", text, updated=datetime(2021, 1, day, tzinfo=UTC))

    ingest(store, [revision("One.", 1)])
    report = ingest(store, [revision("Two.", 2), revision("One.", 3), revision("Stale.", 2)])
    assert (report.updated, report.outdated) == (2, 1)
    assert article_sources(store, {"S1": "a"})[0].text == "One."


def test_a_failed_extraction_is_reported_and_tried_again_next_time(store, monkeypatch):
    real, told = statements.extract, []
    with monkeypatch.context() as patch:
        patch.setattr(statements, "extract", lambda some, _: [real([one])[one.id == "bad"] for one in some])
        report = ingest(store, [article("bad"), article("good")], on_rejection=told.append)
    assert (report.added, report.rejected, json.loads(told[0].record)["id"]) == (1, 1, "bad")
    assert ingest(store, [article("bad"), article("good")]).added == 1


def test_the_order_and_the_batches_of_loading_do_not_matter(store, console, new_archive_name):
    load(store, *tangle())
    other, backwards = replace(store, archive=new_archive_name()), tangle()[::-1]
    for at in range(0, 40, 7):
        load(other, *backwards[at : at + 7])
    assert picture(other, console) == picture(store, console)
    assert any(exported(store, "repeat_of").values())


def test_a_step_of_resolution_reads_a_bounded_number_of_names(store, console, new_archive_name, monkeypatch):
    load(store, *tangle())
    monkeypatch.setattr(storing, "_NAMES_PER_STEP", 1)
    other, steps = replace(store, archive=new_archive_name()), []
    with store.database.tracing(lambda name, params: name == "entities/names" and steps.append(params["blocks"])):
        load(other, *tangle())
    assert len(steps) > 2
    assert {len(blocks) for blocks in steps} == {1}
    assert picture(other, console) == picture(store, console)


@pytest.mark.parametrize("fatal", ["ingest/create_statements", "entities/move_names", "ingest/link", "ingest/fold"])
def test_a_load_that_dies_leaves_whole_articles_and_the_next_finishes_it(
    store, console, new_archive_name, monkeypatch, fatal
):
    monkeypatch.setattr(pipeline, "_BATCH_RECORDS", 25)
    monkeypatch.setattr(pipeline, "_SMALL_BATCH", 0)
    undisturbed, calls = replace(store, archive=new_archive_name()), []
    load(undisturbed, *tangle())

    def die(name, _):
        calls.append(name)
        if calls.count(fatal) > (fatal == "ingest/create_statements"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), store.database.tracing(die):
        load(store, *tangle())
    assert stats(store).articles == stats(store).statements == (25 if fatal == "ingest/create_statements" else 40)
    load(store, *tangle())
    assert picture(store, console) == picture(undisturbed, console)


def test_loads_at_once_neither_double_nor_cross(store, console, new_archive_name):
    other = replace(store, archive=new_archive_name())
    jobs = [(store, tangle()), (store, tangle()[::-1]), (other, [story("s1", "2020-01-01", Says("Ida Voss", FERRY))])]
    with ThreadPoolExecutor() as threads:
        reports = list(threads.map(lambda job: load(job[0], *job[1]), jobs))
    assert reports[0].added + reports[1].added == stats(store).articles == 40
    assert (stats(other), exported(other, "repeat_of")) == (Stats(1, 1, 1), {"s1": None})
    assert remark_sources(other, [exported(store, "key")["s1"]]) == []
    picture(store, console)


def test_an_agencys_initials_in_four_loads_are_one_entity(store, console):
    for number, name in enumerate([body("STA"), body("S.T.A."), body("Skerry Transit Authority", "STA"), body("STA")]):
        load(store, story(str(number), "2020-01-01", name))
    (entity,) = picture(store, console)[0].values()
    assert (entity["name"], entity["articles"]) == ("Skerry Transit Authority", 4)


def test_a_given_speaker_is_used_as_given(store):
    ingest(store, [article("a", f"Thank you all for coming. {FERRY}", genre="speech", speaker="Ida Voss")])
    assert {line["speaker"] for line in export(store)} == {"Ida Voss"}


@pytest.mark.parametrize("genre", ["satire", "sponsored"])
def test_satire_and_sponsored_text_are_in_no_index(store, console, genre):
    load(store, story("a", "2020-01-01", Says("Ida Voss", FERRY), genre=genre))
    search = "CALL db.index.fulltext.queryNodes('article_text', $search) YIELD node RETURN node"
    assert not console(search, search=f"scope:{key(store.archive)}")
    assert stats(store) == Stats(1, 0, 0)
    assert article_sources(store, {"S1": "a"})[0].genre == genre


def test_a_passage_keeps_its_offsets_past_characters_outside_the_basic_plane(store):
    made = story(
        "a", "2020-01-01", "🎉 𝒜 opening.", "Before 🎉.", Says("Ida Voss", FERRY), person("Karl Tarn"), "Last."
    )
    load(store, made)
    (source,) = remark_sources(store, [exported(store, "key")["a"]])
    assert source.text == f"Before 🎉.\n\n“{FERRY}” Ida Voss said.\n\nKarl Tarn was there."
    assert source.statements == made[1].statements
    assert source.words((source.statements[0].start, source.statements[0].end)) == FERRY
    assert coverage(store).first == date(2020, 1, 1)


def test_reindex_applies_new_noise_patterns_and_keeps_decisions(store, configure, console):
    text = f"“{FERRY}” Mayor Ida Voss said.\n\nOur pick: “The soup is always worth the trip,” Karl Tarn said."
    ingest(store, [article("a", text)])
    editing = Editing(store, "Pat")
    editing.reassign(editing.statements("a")[0].key, "Eva Roth", new=True)
    assert [line["speaker"] for line in export(store)] == ["Eva Roth", "Karl Tarn"]
    assert reindex(store).versions == 0
    configure("[ingest]\nnoise_patterns = ['^Our pick:.*']")
    assert ingest(store, [article("a", text)]).stale == 1
    assert (reindex(store).versions, reindex(store).versions) == (1, 0)
    assert [line["speaker"] for line in export(store)] == ["Eva Roth"]
    assert "karl-tarn" not in picture(store, console)[0]
    configure("[ingest]\nnoise_patterns = ['(']")
    with pytest.raises(InputError, match=r"saidwhen\.toml.*not a regular expression"):
        reindex(store)
