import msgspec
import pytest
from newsroom import AGAINST, FOR, LOOSE_DRAFT, OTHER_QUESTION, QUESTION, TRUE_DRAFT
from stories import Says, load, story

from saidwhen.core.errors import Denied, InputError, NotFound, SaidwhenError
from saidwhen.desk import Desk, log
from saidwhen.desk.switches import switch_off, switch_on
from saidwhen.ingest.editing import Editing


@pytest.mark.parametrize(("scope", "target"), [("archive", ""), ("entity", "nora quill"), ("topic", "Ferries")])
def test_a_switch_stops_caches_links_receipts_and_signed_answers_in_every_worker(desk, scope, target):
    cached = desk.ask(QUESTION)
    held = desk.verify(LOOSE_DRAFT)
    signed = desk.editing.approve(desk.queue.items()[0].id, editor="Ida").signed_receipt_id

    switch = switch_off(desk.store, scope, target, editor="Ida")
    for worker in (desk, Desk(desk.store)):
        answers = [worker.ask(QUESTION), worker.ask("What has the mayor said?"), worker.verify(TRUE_DRAFT)]
        answers += [worker.verify(LOOSE_DRAFT), *map(worker.answer, (cached.receipt_id, held.receipt_id, signed))]
        assert {answer.reason for answer in answers} == {"switched_off"}
        assert b"costs too much" not in msgspec.json.encode(answers)
        for receipt_id in (cached.receipt_id, signed):
            with pytest.raises(Denied):
                worker.receipt(receipt_id)
        assert worker.ask(OTHER_QUESTION).decision == ("abstained" if scope == "archive" else "published")

    switch_on(desk.store, switch.id, editor="Ida")
    assert desk.ask(QUESTION).text == cached.text
    assert [entry.action for entry in log.entries(desk.store)] == ["switch_on", "switch_off", "approve"]


def test_a_wider_question_is_answered_without_the_paused_subject_and_says_so(desk):
    load(desk.store, story("ferry-3", "2019-01-05", Says("Tomas Brandt", "The ferry timetable is a muddle.")))
    switch_off(desk.store, "entity", "Nora Quill", editor="Ida")
    answer = desk.ask("Who has spoken about the ferry?")
    assert "muddle" in answer.text
    assert "paused" in answer.notices[0]
    seen = msgspec.json.encode([answer, desk.receipt(answer.receipt_id)]).decode()
    assert not any(words in seen for words in ("Quill", AGAINST, FOR))


def test_a_short_name_for_a_paused_topic_is_paused_too(desk):
    switch_off(desk.store, "topic", "ferry subsidy", editor="Ida")
    assert desk.ask(QUESTION).reason == "switched_off"


def test_a_switch_follows_its_person_to_a_new_name(desk):
    switch_off(desk.store, "entity", "Nora Quill", editor="Ida")
    Editing(desk.store, "Ida").rename("nora-quill", "Eleanor Ashby")
    for question in (QUESTION, "What has Eleanor Ashby said?", "Who has spoken about the ferry?"):
        assert desk.ask(question).reason == "switched_off"


def test_an_answer_says_so_when_its_speaker_has_been_put_right(desk):
    answer = desk.ask(QUESTION)
    editing = Editing(desk.store, "Ida")
    editing.reassign(editing.statements("ferry-1")[0].key, "Tomas Brandt")
    assert "no longer attributed" in desk.answer(answer.receipt_id).notices[0]


def test_a_namesake_is_not_silenced(desk):
    load(desk.store, story("goal", "2020-02-02", Says("Victor Quill", "We need a stronger goalkeeper this season.")))
    with pytest.raises(SaidwhenError, match="victor-quill"):
        switch_off(desk.store, "entity", "Quill", editor="Ida")
    switch_off(desk.store, "entity", "Nora Quill", editor="Ida")
    assert desk.ask("What has Victor Quill said?").decision == "published"


def test_shadow_mode_holds_answers_that_were_given_before_it(desk):
    answer = desk.ask(QUESTION)
    switch_off(desk.store, "shadow", editor="Ida")
    assert desk.answer(answer.receipt_id).decision == desk.verify(TRUE_DRAFT).decision == "held"
    switch_on(desk.store, "shadow", editor="Ida")
    assert desk.answer(answer.receipt_id) == answer


def test_a_switch_that_would_do_nothing_is_refused(desk):
    with pytest.raises(NotFound):
        switch_off(desk.store, "entity", "Zed Nobody", editor="Ida")
    for scope, target, editor in [("topic", "the", "Ida"), ("archive", "ferry", "Ida"), ("archive", "", " ")]:
        with pytest.raises(InputError):
            switch_off(desk.store, scope, target, editor=editor)
    assert desk.orders().switches.active == ()
