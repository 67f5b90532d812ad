from concurrent.futures import ThreadPoolExecutor
from datetime import date

import msgspec
import pytest
from newsroom import AGAINST, FALSE_DRAFT, FOR, LOOSE_DRAFT, OTHER_QUESTION, PRUNABLE_DRAFT, QUESTION, TRUE_DRAFT

from saidwhen.core.answers import Draft
from saidwhen.core.errors import InputError, NotFound
from saidwhen.desk import Desk
from saidwhen.desk.shares import shares
from saidwhen.gate import receipts


def test_an_answer_is_published_and_both_copies_of_its_receipt_replay(desk):
    answer = desk.ask(QUESTION)
    assert answer.decision == "published"
    assert AGAINST in answer.text
    assert FOR in answer.text
    assert {marker for window in answer.windows for marker in window.markers} == {s.marker for s in answer.sources}
    for full in (False, True):
        assert receipts.replay(desk.receipt(answer.receipt_id, full=full), desk.public_key()).identical
    assert Desk(desk.store).answer(answer.receipt_id) == answer


def test_an_abstention_has_a_receipt_too(desk):
    answer = desk.ask("What has Nora Quill said about the library?")
    assert (answer.decision, answer.sources) == ("abstained", ())
    assert receipts.replay(desk.receipt(answer.receipt_id)).identical


def test_as_of_and_follow_ups_are_other_questions_than_the_plain_one(desk):
    whole = desk.ask(QUESTION)
    assert FOR not in desk.ask(QUESTION, as_of=date(2016, 1, 1)).text
    assert FOR in desk.ask("And in 2021?", previous=whole.plan).text
    assert FOR not in desk.ask("And in 2021?", previous=desk.ask(OTHER_QUESTION).plan).text


@pytest.mark.parametrize(
    ("draft", "decision", "secret"),
    [(FALSE_DRAFT, "held", b"zeppelin"), (LOOSE_DRAFT, "held", b"zigzag"), (PRUNABLE_DRAFT, "pruned", b"zigzag")],
)
def test_a_reader_gets_no_byte_of_what_was_not_published(desk, draft, decision, secret):
    answer = desk.verify(draft)
    assert answer.decision == decision
    assert secret in msgspec.json.encode(desk.receipt(answer.receipt_id, full=True))
    assert secret not in msgspec.json.encode([answer, desk.answer(answer.receipt_id), desk.receipt(answer.receipt_id)])


def test_another_archive_has_neither_the_article_nor_the_receipt(desk, database, new_archive_name):
    other = Desk(database.store(new_archive_name()))
    assert other.verify(TRUE_DRAFT).reason == "unknown_marker"
    with pytest.raises(NotFound):
        other.receipt(desk.verify(TRUE_DRAFT).receipt_id)
    assert other.public_key() != desk.public_key()


def test_a_new_question_costs_the_desk_two_queries_and_a_repeat_one(desk, database):
    desk.ask(OTHER_QUESTION)
    names = []
    with database.tracing(lambda name, _: names.append(name)):
        first = desk.ask(QUESTION)
        assert [name for name in names if name.startswith(("desk/", "archive/"))] == [
            "archive/epoch",
            "desk/add_receipt",
        ]
        names.clear()
        assert desk.ask(QUESTION) == first
    assert names == ["archive/epoch"]


def test_a_crowd_with_one_new_question_gets_one_answer(desk):
    with ThreadPoolExecutor(8) as pool:
        assert len({answer.receipt_id for answer in pool.map(desk.ask, [QUESTION] * 8)}) == 1


def test_a_rehearsal_leaves_nothing_behind(desk):
    assert desk.ask(QUESTION, record=False).decision == "published"
    assert desk.verify(FALSE_DRAFT, record=False).decision == "held"
    assert desk.queue.items() == []
    assert sum(share.answers for share in shares(desk.store)) == 0


def test_shares_count_questions_by_decision(desk):
    for question in (QUESTION, OTHER_QUESTION, "What has Nora Quill said?", "What has Zed Nobody said?"):
        desk.ask(question)
    assert {s.decision: s.share for s in shares(desk.store) if s.answers} == {"published": 0.75, "abstained": 0.25}
    assert not any(share.answers for share in shares(desk.store, date(2999, 1, 1)))


def test_input_past_a_limit_is_refused_without_being_repeated(desk):
    for question in ("  ", "zeppelin " * 200, "zeppelin \ud800"):
        with pytest.raises(InputError) as refusal:
            desk.ask(question)
        assert "zeppelin" not in str(refusal.value)
    with pytest.raises(InputError, match="limit"):
        desk.verify(Draft(text="Text.", sources={f"S{n}": "ferry-1" for n in range(101)}))
