import json
import queue
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from newsroom import AGAINST, FALSE_DRAFT, INVENTED, LOOSE_DRAFT, PARAPHRASE, QUESTION, TRUE_DRAFT, ferry_story
from stories import load

from saidwhen.core.errors import Denied, InputError, Unavailable
from saidwhen.desk import Desk, log
from saidwhen.desk.switches import switch_off
from saidwhen.gate import receipts


def only_item(desk):
    (item,) = desk.queue.items()
    return item


def test_repeats_of_a_held_question_are_one_item_and_every_reader_collects_the_signed_answer(desk):
    switch_off(desk.store, "shadow", editor="Ida")
    other_worker = Desk(desk.store)
    held = [desk.ask(QUESTION), desk.ask(QUESTION), other_worker.ask(QUESTION.upper().rstrip("?"))]
    assert {(answer.decision, answer.reason) for answer in held} == {("held", "shadow_mode")}
    item = only_item(other_worker)
    assert (item.times, item.question) == (3, QUESTION)

    desk.editing.approve(item.id, editor="Ida")
    for answer in (other_worker.ask(QUESTION), *(desk.answer(each.receipt_id) for each in held)):
        assert answer.decision == "published"
        assert AGAINST in answer.text
        assert "signed by Ida" in answer.notices[0]
    assert desk.queue.items() == []


def test_an_editor_can_sign_a_paraphrase(desk):
    held = desk.verify(LOOSE_DRAFT)
    item = only_item(desk)
    assert desk.editing.view(item.id).check.signable
    desk.editing.approve(item.id, editor="Ida", note="Fair summary")
    answer = desk.answer(held.receipt_id)
    assert (answer.reason, PARAPHRASE in answer.text) == ("signed", True)
    assert desk.verify(LOOSE_DRAFT) == answer
    assert receipts.replay(desk.receipt(answer.receipt_id)).identical
    (entry,) = log.entries(desk.store)
    assert (entry.editor, entry.action, entry.target, entry.note) == ("Ida", "approve", item.id, "Fair summary")


def test_no_editor_can_sign_a_false_quote(desk):
    held = desk.verify(FALSE_DRAFT)
    item = only_item(desk)
    assert not desk.editing.view(item.id).check.signable
    with pytest.raises(InputError, match="quote_not_in_source") as refusal:
        desk.editing.approve(item.id, editor="Ida")
    assert INVENTED not in str(refusal.value)
    altered = TRUE_DRAFT.text.replace("will not", "will")
    with pytest.raises(InputError, match="gate refuses"):
        desk.editing.edit(item.id, altered, editor="Ida")
    assert "[-not-]" in desk.editing.recheck(item.id, altered).claims[0].nearest.difference
    assert (only_item(desk), log.entries(desk.store)) == (item, [])

    desk.editing.edit(item.id, TRUE_DRAFT.text, editor="Ida")
    assert desk.answer(held.receipt_id).text == TRUE_DRAFT.text


def test_a_signed_answer_is_served_only_until_a_source_changes(desk):
    switch_off(desk.store, "shadow", editor="Ida")
    desk.ask(QUESTION)
    item = desk.editing.approve(only_item(desk).id, editor="Ida")
    load(desk.store, ferry_story("The ferry costs too much for this year."))
    assert desk.ask(QUESTION).decision == "held"
    assert only_item(desk).id == item.id
    assert "corrected" in desk.answer(item.signed_receipt_id).notices[0]


def test_a_waiting_draft_whose_source_changed_cannot_be_signed_and_gives_way_to_a_fresh_one(desk):
    switch_off(desk.store, "shadow", editor="Ida")
    desk.ask(QUESTION)
    item = only_item(desk)
    load(desk.store, ferry_story("The ferry costs too much for this year."))
    with pytest.raises(InputError, match="source_withdrawn"):
        desk.editing.approve(item.id, editor="Ida")
    desk.ask(QUESTION)
    with pytest.raises(InputError, match="newer draft"):
        desk.editing.approve(item.id, editor="Ida", seen=item.receipt_id)
    desk.editing.approve(item.id, editor="Ida")
    assert "for this year" in desk.ask(QUESTION).text


def test_of_several_editors_at_once_one_decides(desk):
    desk.verify(LOOSE_DRAFT)
    item = only_item(desk)
    with ThreadPoolExecutor(4) as pool:
        tries = [pool.submit(desk.editing.approve, item.id, editor=name) for name in "ABCD"]
    assert sorted(getattr(each.exception(), "code", "") for each in tries) == ["", *["already_decided"] * 3]
    assert len(log.entries(desk.store)) == 1


def test_rejecting_a_reported_answer_takes_it_down_everywhere_until_it_is_reopened(desk):
    answer = desk.ask(QUESTION)
    for note in ("She never said that.", "Wrong year."):
        desk.report(answer.receipt_id, note)
    item = only_item(desk)
    assert (item.kind, item.times, item.notes) == ("report", 2, ("She never said that.", "Wrong year."))

    desk.editing.reject(item.id, editor="Ida")
    for again in (
        desk.ask(QUESTION),
        desk.ask("What did Nora Quill say about the ferry?"),
        desk.answer(answer.receipt_id),
    ):
        assert (again.decision, again.reason, again.sources) == ("held", "rejected", ())
    with pytest.raises(Denied):
        desk.receipt(answer.receipt_id)
    assert desk.queue.items() == []

    desk.editing.reopen(item.id, editor="Ida")
    assert desk.ask(QUESTION).text == answer.text


def test_a_withdrawn_signature_is_served_nowhere(desk):
    held = desk.verify(LOOSE_DRAFT)
    item = desk.editing.approve(only_item(desk).id, editor="Ida")
    desk.editing.reject(item.id, editor="Olu")
    for answer in (desk.verify(LOOSE_DRAFT), desk.answer(held.receipt_id), desk.answer(item.signed_receipt_id)):
        assert answer.decision == "held"


def test_a_sample_of_published_answers_waits_and_an_edit_replaces_one(desk_with):
    desk = desk_with(sample_rate=1)
    answer = desk.ask(QUESTION)
    item = only_item(desk)
    assert (answer.decision, item.kind) == ("published", "sample")
    desk.editing.edit(item.id, TRUE_DRAFT.text.replace("S1", "S9"), {"S9": "ferry-1"}, editor="Ida")
    assert desk.answer(answer.receipt_id).text == desk.ask(QUESTION).text == TRUE_DRAFT.text.replace("S1", "S9")


def test_a_flood_of_one_kind_fills_only_its_own_room_and_publishes_nothing(desk_with):
    desk = desk_with(queue_limit=2)
    for number in range(4):
        assert desk.verify(replace(FALSE_DRAFT, text=FALSE_DRAFT.text + " " * number + "Yes.")).decision == "held"
    published = [desk.verify(TRUE_DRAFT).receipt_id for _ in range(3)]
    desk.report(published[0])
    desk.report(published[1])
    with pytest.raises(Unavailable, match="too many reports"):
        desk.report(published[2])
    assert desk.queue.counts() == {"draft": 2, "report": 2}


def test_the_webhook_rings_once_for_an_item_and_carries_no_text(desk_with):
    events = queue.Queue()

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            events.put(self.rfile.read(int(self.headers["content-length"])).decode())
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Hook) as hook:
        threading.Thread(target=hook.serve_forever, args=(0.01,), daemon=True).start()
        desk = desk_with(webhook=f"http://127.0.0.1:{hook.server_port}/")
        for _ in range(2):
            desk.verify(FALSE_DRAFT)
        for thread in threading.enumerate():
            if thread.name == "webhook":
                thread.join()
        hook.shutdown()
    (event,) = events.queue
    assert json.loads(event)["item"] == only_item(desk).id
    assert "zeppelin" not in event
