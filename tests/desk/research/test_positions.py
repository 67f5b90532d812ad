import csv
import io
from dataclasses import replace
from datetime import date

import council
import pytest
from claude_server import error, stances
from council import NORA, PROPOSITION, TOMAS
from stories import load, person

from saidwhen.core.articles import Article, Extraction, Statement
from saidwhen.core.errors import Denied, InputError, NotFound
from saidwhen.desk import Desk, log
from saidwhen.desk.research import Research
from saidwhen.desk.research.sheets import csv_chunks
from saidwhen.ingest.corrections import erase


def record(research, speakers=NORA, **options):
    return research.positions(speakers, "ferry", widen=False, proposition=PROPOSITION, **options)


def labels(research):
    return [each.stance and (each.stance.label, each.stance.origin) for each in record(research).remarks]


def sheet(rows):
    return b"".join(csv_chunks(list(rows[0]), rows))


@pytest.fixture
def audited(own, configure, claude_server):
    configure(claude_server.toml("auditor"))
    claude_server.reply("stance", stances(lambda text: "opposes" if "not" in text or "No " in text else "supports"))
    return own


def test_the_whole_record_without_a_model(research):
    found = record(research, [NORA, TOMAS])
    assert [each.article_id for each in found.remarks] == ["a1", "b1", "a2", "a4", "a5"]
    assert (found.unlabelled, found.turning_points, found.truncated) == (5, [], False)
    assert research.label(NORA, "ferry", PROPOSITION).failure == "no_auditor"
    assert research.query(found.intent).rows == [{"count": 5}]
    assert found.frame().speaker.tolist() == [NORA, TOMAS, NORA, NORA, NORA]
    page = record(research, limit=1, offset=1)
    assert ([each.article_id for each in page.remarks], page.truncated) == (["a2"], True)
    assert sum(month.remarks for month in page.volume) == page.remarks_matched == 4


def test_a_split_quote_is_one_remark_without_its_noise(store):
    text = "🎓 “The ferry is late,” Nora Quill READ MORE said, “and it leaks.”"

    def span(words):
        return text.index(words), text.index(words) + len(words)

    shared = {"kind": "direct", "remark": 0, "sentence": (0, len(text)), "speaker": NORA, "said_on": "2020"}
    parts = [Statement(start=a, end=b, **shared) for a, b in map(span, ("The ferry is late,", "and it leaks."))]
    extraction = Extraction(mentions=(person(NORA),), statements=tuple(parts), noise=(span("READ MORE "),))
    load(store, (Article(id="x", body=text, published=date(2020, 5, 1)), extraction))
    research = Research(store)
    (remark,) = research.positions(NORA, "leaks", widen=False).remarks
    assert remark.text == text.replace("READ MORE ", "")
    assert [remark.text[slice(*each)] for each in remark.spans] == ["The ferry is late,", "and it leaks."]
    assert research.query({"op": "count", "topic": "leaks"}).rows == [{"count": 2}]
    (row,) = research.query({"op": "list", "of": "remarks"}).rows
    assert (row["text"], row["end"]) == ("The ferry is late, … and it leaks.", parts[1].end)


def test_a_model_labels_each_remark_once_and_turning_points_quote_both_sides(audited, claude_server):
    assert audited.label(NORA, "ferry", PROPOSITION, widen=False, most=3).remaining == 1
    assert audited.label(NORA, "ferry", PROPOSITION.upper() + ".", widen=False).labelled == 1
    assert audited.label(NORA, "ferry", PROPOSITION, widen=False).labelled == 0
    assert len(claude_server.requests) == 2
    found = record(audited)
    assert {(each.stance.origin, each.stance.by) for each in found.remarks} == {("model", "claude-opus-5-6")}
    (turn,) = found.turning_points
    assert (turn.before.article_id, turn.after.article_id, turn.confirmed) == ("a2", "a4", False)
    assert [each.article_id for each in record(audited, stance="supports").remarks] == ["a4", "a5"]
    assert audited.propositions(NORA)[0]["remarks"] == 4


def test_a_failed_model_stores_nothing(own, configure, claude_server):
    configure(claude_server.toml("auditor"))
    claude_server.reply("stance", error(401))
    done = own.label(NORA, "ferry", PROPOSITION, widen=False)
    assert (done.labelled, done.remaining, done.failure) == (0, 4, "key_refused")
    assert labels(own) == [None] * 4


def test_the_log_names_a_labelled_remark_for_as_long_as_it_is_stored(own):
    remark = record(own).remarks[0]
    own.confirm(remark.id, PROPOSITION, "opposes", editor="Ida")
    told = f"{remark.speaker} ({remark.said_on}, in {remark.article_id})"
    assert log.entries(own.store)[0].target == f"{told} opposes: {PROPOSITION}"
    erase(own.store, remark.article_id)
    assert log.entries(own.store)[0].target == f"A remark that is no longer stored opposes: {PROPOSITION}"


def test_an_editor_outranks_a_coder_and_a_coder_the_model(audited, tmp_path):
    audited.label(NORA, "ferry", PROPOSITION, widen=False)
    rows = record(audited).rows()
    audited.confirm(rows[0]["id"], PROPOSITION, "unclear", editor="Ida")
    rows[0]["code"], rows[1]["code"] = "against", " Supports "
    (file := tmp_path / "coded.csv").write_bytes(sheet(rows))
    assert audited.load_labels(file, coder="Cal") == 2
    assert labels(audited) == [("unclear", "editor"), ("supports", "coder"), *[("supports", "model")] * 2]

    reader = Research(audited.store, reader=True)
    assert labels(reader) == [("unclear", "editor"), None, None, None]
    assert record(reader).remarks[0].stance.by is None
    with pytest.raises(Denied):
        reader.label(NORA, "ferry", PROPOSITION)


@pytest.mark.parametrize(("fault", "message"), [({"code": "maybe"}, "'maybe'"), ({"id": "gone"}, "no standing remark")])
def test_one_bad_row_stores_no_label(own, tmp_path, fault, message):
    rows = [row | {"code": "opposes"} for row in record(own).rows()]
    rows[2] |= fault
    (file := tmp_path / "coded.csv").write_bytes(sheet(rows))
    with pytest.raises(InputError, match=rf"coded.csv, line 4: .*{message}"):
        own.load_labels(file, coder="Cal")
    assert labels(own) == [None] * 4


def test_labels_do_not_outlive_their_words(own, console):
    first, second, *_ = record(own).remarks
    for remark in (first, second):
        own.confirm(remark.id, PROPOSITION, "opposes", editor="Ida")
    load(own.store, council.correction())
    assert own.positions(NORA, "tram", proposition=PROPOSITION, widen=False).remarks[0].stance is None
    with pytest.raises(NotFound):
        own.confirm(second.id, PROPOSITION, "supports", editor="Ida")
    own.query({"op": "count"})
    Desk(own.store).erase("a1", editor="Ida")
    stored = console("MATCH (l:Stance {archive: $archive}) RETURN l.article_id AS id", archive=own.store.archive)
    assert [row["id"] for row in stored] == ["a2"]
    assert not console("MATCH (c:Change {archive: $archive}) RETURN c", archive=own.store.archive)


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", " \t=1", "a;=1+1", "a\n=1+1", '"=1'])
def test_text_stays_text_in_a_spreadsheet(text):
    written = sheet([{"text": text, "count": -3}]).decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(written)))[1][0].replace("'", "") == text
    for separator in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(written), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@")) and cell != "-3"]


def test_attributes_group_and_filter_speakers(own, tmp_path):
    file = tmp_path / "parties.csv"
    file.write_text(
        'Our list\n\nName;Home Party\nNora Quill;Tide\n\n"Brandt, Tomas";tide\nNobody Known;Oak\n', "utf-16"
    )
    loaded = own.load_attributes(file, editor="Ida")
    assert (loaded.attributes, loaded.speakers) == (["home_party"], 2)
    assert "line 7" in loaded.unmatched[0]
    by_party = {"op": "count", "by": "speaker.home_party"}
    assert [tuple(row.values()) for row in own.query(by_party).rows] == [("Tide", 7), (None, 1)]

    file.write_text("speaker,home party\ntomas-brandt,\nIvo Marsh,Oak\n")
    own.load_attributes(file, editor="Ida")
    assert [tuple(row.values()) for row in own.query(by_party).rows] == [("Oak", 1), ("Tide", 5), (None, 2)]
    assert own.query({"op": "count", "attributes": {"Home Party": "oak"}}).rows == [{"count": 1}]

    file.write_text("speaker,home party\nIvo Marsh,Elm\nNora Quill,Oak\nQuill,Tide\n")
    with pytest.raises(InputError, match="line 4: line 3 gives nora-quill another"):
        own.load_attributes(file, editor="Ida")
    assert own.query(by_party).rows[0] == {"speaker.home_party": "Oak", "count": 1}


def test_a_topic_is_widened_unless_the_terms_are_given(demo_store, settings):
    research = Research(replace(demo_store, settings=settings))
    wide, exact = (research.positions("Elena Reyes", "density ordinance", widen=widen) for widen in (True, False))
    assert exact.topic.terms == ("densiti + ordin",)
    assert {each.id for each in exact.remarks} < {each.id for each in wide.remarks}
    assert research.positions("Elena Reyes", wide.topic).remarks == wide.remarks
