import msgspec
import pytest
from claude_server import FAILURES, INPUT_TOKENS, OUTPUT_TOKENS, audits
from newsroom import AGAINST, FALSE_DRAFT, LOOSE_DRAFT, OTHER_QUESTION, PARAPHRASE, QUESTION, TRUE_DRAFT

from saidwhen.core.errors import InputError
from saidwhen.desk import Desk
from saidwhen.desk.switches import switch_off
from saidwhen.gate import receipts


def parts(desk, answer):
    return receipts.values(desk.receipt(answer.receipt_id, full=True))


def test_a_rejected_draft_is_mended_once_and_both_are_in_the_receipt(desk_with, claude_server):
    desk = desk_with(claude_server.toml("writer"))
    claude_server.reply("write", {"text": FALSE_DRAFT.text})
    claude_server.reply("mend", {"text": TRUE_DRAFT.text})
    answer = desk.ask(QUESTION)
    recorded = parts(desk, answer)
    assert answer.text == TRUE_DRAFT.text
    assert (recorded["draft/1"], recorded["draft/2"]) == (FALSE_DRAFT.text, TRUE_DRAFT.text)
    assert recorded["writer"]["tokens"] == desk.budget.today().tokens_today == 2 * (INPUT_TOKENS + OUTPUT_TOKENS)
    assert "quote_not_in_source" in claude_server.requests[-1].data["faults"][0]
    assert b"zeppelin" not in msgspec.json.encode(desk.receipt(answer.receipt_id))
    assert receipts.replay(desk.receipt(answer.receipt_id, full=True)).identical


def test_a_draft_that_stays_false_is_held_and_repeats_cost_nothing(desk_with, claude_server, caplog):
    desk = desk_with(claude_server.toml("writer"))
    for task in ("write", "mend"):
        claude_server.reply(task, {"text": FALSE_DRAFT.text})
    with caplog.at_level("DEBUG", "saidwhen"):
        assert [desk.ask(QUESTION).decision for _ in range(2)] == ["held", "held"]
    assert [request.task for request in claude_server.requests] == ["write", "mend"]
    assert desk.editing.view(desk.queue.items()[0].id).earlier_drafts == (FALSE_DRAFT.text,)
    assert "zeppelin" not in caplog.text


@pytest.mark.parametrize(("task", "failure"), [("write", "refusal"), ("write", "overloaded"), ("mend", "bad_reply")])
def test_a_failed_call_falls_back_to_the_composer_and_the_receipt_says_so(desk_with, claude_server, task, failure):
    desk = desk_with(claude_server.toml("writer"))
    claude_server.reply("write", {"text": FALSE_DRAFT.text})
    claude_server.reply(task, FAILURES[failure])
    answer = desk.ask(QUESTION)
    writer = receipts.values(desk.receipt(answer.receipt_id))["writer"]
    assert (answer.decision, writer["name"], writer["fallback"]) == ("published", "composer", failure)


def test_the_daily_cap_is_shared_by_all_workers(desk_with, claude_server):
    desk = desk_with(claude_server.toml("writer"), daily_model_tokens=1)
    claude_server.reply("write", {"text": TRUE_DRAFT.text})
    desk.ask(QUESTION)
    answer = Desk(desk.store).ask(OTHER_QUESTION)
    assert (answer.decision, parts(desk, answer)["writer"]["fallback"]) == ("published", "daily_cap")
    assert len(claude_server.requests) == 1


def test_advice_is_asked_for_a_question_that_the_planner_cannot_place(desk_with, claude_server):
    desk = desk_with(claude_server.toml("writer"))
    reading = {"kind": "position", "speakers": ["Nora Quill"], "topic": "ferry", "synonyms": []}
    claude_server.reply("advise", reading | {"first": None, "last": None})
    claude_server.reply("write", {"text": TRUE_DRAFT.text})
    assert desk.ask("What has Nora Quill said about the hovercraft?").decision == "published"
    assert [request.task for request in claude_server.requests] == ["advise", "write"]


@pytest.mark.parametrize("act", ["switch", "erase"])
def test_what_an_editor_does_while_the_model_writes_is_obeyed(desk_with, claude_server, act):
    desk = desk_with(claude_server.toml("writer"))

    def interrupted(_):
        if act == "switch":
            switch_off(desk.store, "topic", "ferry", editor="Ida")
        else:
            desk.erase("ferry-1", editor="Ida")
        return {"text": TRUE_DRAFT.text}

    claude_server.reply("write", interrupted, FAILURES["refusal"])
    assert AGAINST not in desk.ask(QUESTION).text
    assert desk.store.read("desk/receipts_holding", article_id="ferry-1") == []


def test_an_auditor_advises_the_editor_and_cannot_publish(desk_with, claude_server):
    desk = desk_with(claude_server.toml("auditor"))
    claude_server.reply("audit", audits("supported", "S1", AGAINST))
    assert desk.verify(LOOSE_DRAFT).decision == "held"
    check = desk.editing.view(desk.queue.items()[0].id).check
    opinion = check.audits[check.claims[1].text]
    assert (opinion.verdict, AGAINST in opinion.passage) == ("supported", True)


def test_an_auditor_can_demote_a_proved_sentence_and_an_editor_overrule_it(desk_with, claude_server):
    desk = desk_with(claude_server.toml("auditor"))
    claude_server.reply("audit", audits("contradicted", "S1", AGAINST))
    answer = desk.verify(TRUE_DRAFT)
    assert (answer.decision, answer.reason) == ("held", "demoted")
    desk.editing.approve(desk.queue.items()[0].id, editor="Ida")
    assert desk.answer(answer.receipt_id).decision == "published"


def test_the_audited_policy_publishes_marked_paraphrase_but_no_false_quote(desk_with, claude_server):
    desk = desk_with(claude_server.toml("auditor"), paraphrase="audited")
    claude_server.reply("audit", audits("supported", "S1", AGAINST))
    answer = desk.verify(LOOSE_DRAFT)
    assert (answer.reason, PARAPHRASE in answer.text) == ("audited", True)
    assert "not proved" in answer.notices[0]
    assert receipts.replay(desk.receipt(answer.receipt_id)).identical
    assert desk.verify(FALSE_DRAFT).decision == "held"
    claude_server.reply("audit", FAILURES["bad_reply"])
    assert desk.verify(LOOSE_DRAFT).decision == "held"


def test_the_audited_policy_needs_an_auditor(desk_with):
    with pytest.raises(InputError, match="needs an auditor"):
        desk_with(paraphrase="audited")
