import json

import pytest
from newsroom import AGAINST, FALSE_DRAFT, LOOSE_DRAFT, OTHER_QUESTION, QUESTION, ferry_story
from stories import Says, load, story

from saidwhen.core.articles import Rejection
from saidwhen.desk import log
from saidwhen.desk.changes import changed_answers
from saidwhen.gate import receipts
from saidwhen.ingest.corrections import bodies, retract
from saidwhen.ingest.readers import rejects


@pytest.fixture
def stored(desk, console):
    """Every property of every node of the archive, as text."""
    query = "MATCH (n {archive: $archive}) RETURN properties(n) AS node"
    return lambda: str([record["node"] for record in console(query, archive=desk.store.archive)])


@pytest.mark.parametrize("word", ["corrected", "withdrawn"])
def test_an_answer_on_changed_text_is_listed_and_says_so_when_opened(desk, word):
    old, untouched = desk.ask(QUESTION), desk.ask(OTHER_QUESTION)
    assert changed_answers(desk.store) == []
    if word == "corrected":
        load(desk.store, ferry_story("The ferry costs too much for this year."))
    else:
        retract(desk.store, "ferry-1")
    assert AGAINST not in desk.ask(QUESTION).text
    assert [(each.receipt_id, each.articles) for each in changed_answers(desk.store)] == [
        (old.receipt_id, ("ferry-1",))
    ]
    assert desk.answer(old.receipt_id).notices[0].startswith(f"Source S1 has been {word}")
    assert desk.answer(untouched.receipt_id).notices == ()


def test_erasure_takes_the_text_from_the_graph_receipts_and_queue(desk, stored):
    published, untouched = desk.ask(QUESTION), desk.ask(OTHER_QUESTION)
    desk.report(published.receipt_id, f"It says: {AGAINST}")
    desk.verify(FALSE_DRAFT)
    held = desk.verify(LOOSE_DRAFT)
    item = next(item for item in desk.queue.items() if item.receipt_id == held.receipt_id)
    desk.editing.approve(item.id, editor="Ida")
    assert "costs too much" in stored()

    done = desk.erase("ferry-1", editor="Ida", note="Court order")
    assert (done.versions, done.statements, len(done.receipts), done.queue_items, done.signed_answers) == (
        1,
        1,
        4,
        3,
        1,
    )
    assert "costs too much" not in stored()
    assert desk.queue.items() == []
    assert desk.editing.view(item.id).check is None
    assert desk.answer(published.receipt_id).reason == desk.answer(held.receipt_id).reason == "erased"
    assert all(receipts.replay(desk.receipt(each, full=True)).verified for each in done.receipts)
    assert receipts.replay(desk.receipt(untouched.receipt_id, full=True)).identical
    assert AGAINST not in desk.ask(QUESTION).text
    assert log.entries(desk.store)[0].note == "Court order"
    assert desk.erase("ferry-1", editor="Ida").receipts == ()


def test_erasure_takes_copies_from_the_rejects_files_and_warns_of_backups(desk):
    archive, (text,) = desk.store.archive, bodies(desk.store, "ferry-1")
    copies = [
        {"Story ID": "ferry-1", "text": "A later draft, with no date."},
        {"slug": "ferry", "content": [{"html": f"<p>{text}</p>"}]},
        '{"id": "ferry-1", "body": "A line that was cu',
    ]
    others = [{"id": "ferry-10", "body": "It follows on from ferry-1."}, "not JSON"]
    file = rejects.folder_in(desk.store.settings.home) / f"{archive}.jsonl"

    def reject(record, into=archive):
        given = record if isinstance(record, str) else json.dumps(record)
        rejects.keep(Rejection(file="a.jsonl", place="line 1", reason="Faulty.", record=given), file, into)

    reject(copies[0], "another")
    for record in others:
        reject(record)
    before = file.read_bytes()
    for record in copies:
        reject(record)
    done = desk.erase("ferry-1", editor="Ida")
    assert (done.rejected_records, file.read_bytes(), file.stat().st_mode & 0o777) == (3, before, 0o600)
    assert "Backups" in done.not_reached[0]

    assert desk.erase("ferry-10", editor="Ida").rejected_records == 1, "one that was never loaded"
    assert load(desk.store, story("ferry-10", "2015-03-09", Says("Nora Quill", AGAINST))).added == 0


def test_old_questions_are_erased_and_their_answers_still_replay(desk_with, stored):
    desk = desk_with(keep_questions_days=1)
    answer = desk.ask(QUESTION)
    unanswered = desk.ask("What has Nora Quill said about the library?")
    desk.report(answer.receipt_id, "My aunt was there.")
    assert desk.forget_old_questions() == 0
    assert QUESTION in stored()
    assert "about library" in stored()

    assert desk_with(keep_questions_days=0).forget_old_questions() == 2
    assert QUESTION not in stored()
    assert "about library" not in stored()
    assert desk.answer(unanswered.receipt_id).reason == unanswered.reason
    assert "My aunt" not in stored()
    assert desk.answer(answer.receipt_id).text == answer.text
    assert receipts.replay(desk.receipt(answer.receipt_id)).identical
