"""What an operator sees of a server with several workers: metrics that add up, and logs that hold no question."""

import json

from prometheus_client.parser import text_string_to_metric_families

SECRET = "Zebulon Quillfeather"


def test_metrics_add_up_over_workers_and_nothing_of_a_reader_is_kept(serving, environment, store, tmp_path):
    store.write("archive/raise_epoch")
    (tmp_path / "saidwhen.toml").write_text("[log]\nlevel = 'debug'")
    own = {"SAIDWHEN_HOME": str(tmp_path), "SAIDWHEN_METRICS_TOKEN": "sesame"}
    with serving(environment | own, "--workers", 2) as client:
        client.headers["Connection"] = "close"
        for _ in range(12):
            assert client.ask(store.archive, question=f"What did {SECRET} say?").is_success
        client.ask(store.archive, question=SECRET * 100)
        client.get(f"/{SECRET}", params={"q": SECRET})

        proxied = {"X-Forwarded-For": "127.0.0.2"}
        for wrong in ({}, {"Authorization": "Bearer barley"}, {"Authorization": b"Bearer \xe9"}):
            assert client.get("/metrics", headers=proxied | wrong).status_code == 401
        text = client.get("/metrics", headers=proxied | {"Authorization": "Bearer sesame"}).text

    families = text_string_to_metric_families(text)
    values = {(each.name, *sorted(each.labels.values())): each.value for family in families for each in family.samples}
    assert values["saidwhen_requests_total", "/v1/{archive}/ask", "200", "POST"] == 12
    assert values["saidwhen_request_seconds_count", "/v1/{archive}/ask"] == 13
    assert values["saidwhen_decisions_total", "abstained"] == 12
    assert (values["saidwhen_neo4j_up",], values["saidwhen_queue_waiting", store.archive]) == (1, 0)

    log = client.log.read_text()
    lines = [json.loads(line) for line in log.splitlines() if line.startswith("{")]
    assert sum(line.get("route") == "/v1/{archive}/ask" for line in lines) == 13
    assert "Zebulon" not in log + text
    assert "127.0.0.2" not in log + text
