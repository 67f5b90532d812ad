from fastapi.testclient import TestClient
from stories import Says, exported, load, story

from saidwhen.api.http.app import create_app
from saidwhen.desk import log, tokens


def test_only_an_editor_decides_and_the_log_names_them(database, store):
    load(store, story("a", "2020-01-01", Says("Ida Voss", "The ferry will run."), Says("Karl Tarn", "It will not.")))
    secret = tokens.create(store, "editor", "Pat", editor="Sam").secret
    with TestClient(create_app(database), base_url=f"http://127.0.0.1/v1/{store.archive}/desk") as client:
        renaming = {"entity": "Karl Tarn", "name": "Karl Tarne", "note": "Misspelt"}
        assert client.post("/entities/rename", json=renaming).status_code == 401
        client.headers["Authorization"] = f"Bearer {secret}"
        assert client.post("/entities/rename", json=renaming).json()["editor"] == "Pat"
        assert exported(store, "speaker") == {"a": "Karl Tarne"}
        assert (log.entries(store)[0].action, log.entries(store)[0].note) == ("rename", "Misspelt")
        last = client.get("/entities/statements", params={"article_id": "a"}).json()[-1]
        client.post("/entities/suppress", json={"statement": last["key"]})
        assert exported(store, "speaker") == {"a": "Ida Voss"}
        assert [found["id"] for found in client.get("/entities", params={"name": 'voss "('}).json()] == ["ida-voss"]
        assert client.post("/entities/undo", json={"decision": 2}).status_code == 200
        assert client.post("/entities/undo", json={"decision": 2}).status_code == 409
        assert client.post("/entities/merge", json={"entity": "nobody", "other": "ida-voss"}).status_code == 404
