import json

from stories import load, story

from saidwhen import data

QUESTION = "How did Mayor Reyes's position on the downtown density ordinance change from 2014 to 2025?"


def test_the_demo_answers_from_three_windows_and_holds_the_invented_promise(run_cli, store):
    done = run_cli("demo", "--no-serve", "--json", "--archive", store.archive)
    answer = json.loads(done.stdout)
    assert answer["decision"] == "published"
    assert sum(bool(window["markers"]) for window in answer["windows"]) >= 3
    queue = run_cli("desk", "queue", "--json", "--archive", store.archive).stdout
    assert "quote_not_in_source" in queue


def test_the_demo_never_mixes_its_fiction_with_real_articles(run_cli, store):
    load(store, story("real", "2020-01-01", "The ferry sailed."))
    done = run_cli("demo", "--no-serve", "--archive", store.archive)
    assert done.returncode == 1
    assert "holds other articles" in done.stderr


def test_ask_explains_itself_and_takes_a_follow_up(run_cli, demo_store):
    shown = run_cli("ask", QUESTION, "--explain", "--archive", demo_store.archive).stdout
    assert all(part in shown for part in ("[S1]", "Published", "planner/window", "Why it was chosen", "densiti"))
    receipt_id = shown.partition("Receipt ")[2].split()[0]
    later = run_cli("ask", "and in 2019?", "--after", receipt_id, "--json", "--archive", demo_store.archive)
    sources = json.loads(later.stdout)["sources"]
    assert {(source["speaker"], source["said_on"][:4]) for source in sources} == {("Elena Reyes", "2019")}


def test_each_labelled_demo_case_gets_its_decision(run_cli, demo_store):
    result = json.loads(run_cli("eval", data.QUESTIONS, "--json", "--archive", demo_store.archive).stdout)
    assert [each for each in result["outcomes"] if each["decision"] != each["expected"]] == []
    assert len(result["outcomes"]) >= 30
    assert {each["decision"] for each in result["outcomes"]} == {"published", "pruned", "held", "abstained"}
    assert result["saidwhen"]["on_target"] > result["top_k"]["on_target"] + 0.3
    assert result["stopped"] == sum(each["expected"] in ("pruned", "held") for each in result["outcomes"])


def test_eval_names_the_bad_line(run_cli, store, tmp_path):
    (tmp_path / "cases.jsonl").write_text('{"question": "tolls"}\n\n{"question": "tolls", "topic_pattern": "("}\n')
    done = run_cli("eval", tmp_path / "cases.jsonl", "--archive", store.archive)
    assert done.returncode == 1
    assert "cases.jsonl, line 3" in done.stderr
