import pytest
from fastapi.testclient import TestClient

from saidwhen.api.http.app import create_app
from saidwhen.desk import log, tokens
from saidwhen.graph.sources import export

STORY = {"id": "https://gull.example/dock", "published": "2019-03-14"}


def story(words, updated, **fields):
    return STORY | {"body": f"“We will {words} the dock,” Mayor Ines Roca said.", "updated": updated} | fields


def bearer(store, role):
    return {"Authorization": f"Bearer {tokens.create(store, role, 'CMS', editor='Tom Fry').secret}"}


@pytest.fixture
def client(database, store):
    address = f"http://127.0.0.1/v1/{store.archive}"
    with TestClient(create_app(database), base_url=address, headers=bearer(store, "editor")) as client:
        yield client


def quoted(store):
    return [statement["text"].split()[2] for statement in export(store)]


def test_a_cms_adds_corrects_withdraws_and_retracts(client, store):
    assert client.post("/articles", json=story("build", "2019-03-14")).json()["added"] == 1
    client.post("/articles", json=story("sell", "2019-03-16"))
    assert client.post("/articles", json=story("paint", "2019-03-15")).json()["outdated"] == 1
    assert quoted(store) == ["sell"]
    client.post("/articles", json={"id": STORY["id"], "status": "withdrawn"})
    assert quoted(store) == []
    client.post("/articles", json=story("sell", "2019-03-17"))
    assert client.delete(f"/articles/{STORY['id']}", params={"reason": "Wrong"}).json()["statements"] == 1
    assert quoted(store) == []
    assert (log.entries(store)[0].action, log.entries(store)[0].editor) == ("retract", "CMS")
    assert client.delete("/articles/unknown").status_code == 404


def test_a_rejection_is_never_a_success(client, store):
    reply = client.post("/articles", json=[story("build", None), {"id": "b", "body": "It is not dated."}])
    assert (reply.status_code, reply.json()["added"], reply.json()["rejections"][0]["place"]) == (422, 1, "record 2")
    for junk in (b"", b"{", b"<rss", b"\x00\x81"):
        assert client.post("/articles", content=junk).status_code == 422


def test_only_an_editors_token_writes(client, store):
    researcher = bearer(store, "researcher")
    assert client.post("/articles", json=story("build", None), headers=researcher).status_code == 403
    del client.headers["Authorization"]
    assert client.post("/articles", json=story("build", None)).status_code == 401
    assert client.delete("/articles/a").status_code == 401
    assert quoted(store) == []
