"""The desk's commands. They run in this process, since each start would cost a second."""

import json

import httpx2
import msgspec
import pytest
from click.testing import CliRunner
from newsroom import FALSE_DRAFT, QUESTION, TRUE_DRAFT, running_server, stock

from saidwhen.api.cli import cli


@pytest.fixture
def run(store, configure, cli_environment):
    configure(f"[archives.{stock(store).archive}.desk]\nsample_rate = 0")

    def run(*arguments, status=0, **options):
        arguments = [*map(str, arguments), "--archive", store.archive]
        result = CliRunner(env=cli_environment).invoke(cli, arguments, catch_exceptions=False, **options)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout) if "--json" in arguments else result.output

    return run


def test_verify_reports_a_bad_line_and_an_editor_mends_the_held_draft(run, tmp_path):
    drafts = tmp_path / "drafts.jsonl"
    drafts.write_bytes(b"not json\n" + msgspec.json.encode(FALSE_DRAFT))
    assert "drafts.jsonl, line 1: This is not valid JSON" in run("verify", drafts, "--dry-run", status=1)
    assert run("desk", "queue", "--json") == []
    held = run("verify", drafts, "--json", status=1)
    assert (held["decision"], "zeppelin" in str(held)) == ("held", False)

    (item,) = run("desk", "queue", "--json")
    assert item["id"] in run("desk", "queue")
    assert "quote_not_in_source" in run("desk", "show", item["id"])
    assert "gate refuses" in run("desk", "approve", item["id"], status=1)
    assert "can sign" in run("desk", "edit", item["id"], "-", "--dry-run", input=TRUE_DRAFT.text)
    run("desk", "edit", item["id"], "-", "--editor", "Ida", input=TRUE_DRAFT.text)
    assert run("answer", held["receipt_id"], "--json")["text"] == TRUE_DRAFT.text
    assert "is rejected" in run("desk", "reject", item["id"])
    assert "is open" in run("desk", "reopen", item["id"])
    assert "Ida" in run("desk", "log")


def test_a_saved_receipt_replays_until_it_is_edited(run, tmp_path):
    receipt_id, file = run("ask", QUESTION, "--json")["receipt_id"], tmp_path / "receipt.json"
    saved = run("receipt", receipt_id)
    file.write_text(saved, "utf-16")
    assert run("replay", file, "--key", run("key").strip(), "--json")["identical"]
    assert not run("replay", file, "--key", "00" * 32, "--json", status=1)["identical"]
    assert run("replay", file).count("publisher") == 1, "without --key, one warning"
    file.write_text(saved.replace("will not fund", "will fund"))
    assert "changed after signing" in run("replay", file, status=1)


def test_records_and_erasure(run):
    receipt_id = run("ask", QUESTION, "--json")["receipt_id"]
    assert run("report", receipt_id, "--note", "Wrong.", "--json") == {"received": True}
    assert "100.0%" in run("desk", "shares")
    assert "0 of 2,000,000" in run("desk", "spend")
    assert run("desk", "forget", "--days", 0, "--json") == {"forgotten": 1}
    assert "ferry-1 is erased" in run("erase", "ferry-1")
    assert receipt_id in run("desk", "changed")
    assert "has no article" in run("erase", "ferry-9", status=1)
    assert [each["name"] for each in run("guardrails", "--json") if not each["active"]] == ["figures_from_query"]


def test_every_worker_of_a_real_server_obeys_a_switch_and_a_revocation(run, store, cli_environment):
    token = run("tokens", "create", "reader", "The", "website", "--json")
    assert "The website" in run("tokens", "list")
    with running_server(cli_environment, "--workers", "2") as url:

        def replies():
            """A new connection each time, so that they spread over the workers."""
            limits, headers = httpx2.Limits(max_keepalive_connections=0), {"Authorization": f"Bearer {token['secret']}"}
            with httpx2.Client(limits=limits, headers=headers, timeout=120, trust_env=False) as client:
                return [client.post(f"{url}/v1/{store.archive}/ask", json={"question": QUESTION}) for _ in range(10)]

        assert {reply.json()["decision"] for reply in replies()} == {"published"}
        run("desk", "pause", "topic", "ferry")
        assert {reply.json()["reason"] for reply in replies()} == {"switched_off"}
        run("desk", "resume", run("desk", "switches", "--json")[0]["id"])
        run("desk", "shadow")
        assert {reply.json()["reason"] for reply in replies()} == {"shadow_mode"}
        run("tokens", "revoke", token["id"])
        assert {reply.status_code for reply in replies()} == {401}
