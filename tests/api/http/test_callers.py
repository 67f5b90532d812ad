"""Who may call what. A "public" application is only told that it is: these tests open no socket."""

import re

import pytest
from fastapi.testclient import TestClient
from newsroom import bearer, client_of

from saidwhen.core.errors import InputError
from saidwhen.desk import tokens

PUBLIC = "0.0.0.0"


@pytest.fixture
def me(store):
    store.write("archive/raise_epoch")
    return f"/v1/{store.archive}/me"


@pytest.fixture
def routes(settings, store):
    """Every route of an archive, as its method and a path."""
    with client_of(settings) as client:
        paths = client.get("/openapi.json").json()["paths"]
    return [
        (method, re.sub(r"{\w+}", "x", path.replace("{archive}", store.archive)))
        for path, operations in paths.items()
        for method in operations
        if path.startswith("/v1/")
    ]


def test_on_a_public_address_no_route_answers_without_this_archives_token(
    routes, me, configure, database, new_archive_name
):
    foreign = bearer(database.store(new_archive_name()), "editor")
    with client_of(configure("[access]\nanonymous_per_minute = 1000"), PUBLIC) as client:
        for headers in ({}, foreign):
            assert {client.request(*route, headers=headers).status_code for route in routes} == {401}
        assert client.get("/v1/no-such-archive/me", headers=foreign).status_code == 401
        assert [client.get(path).status_code for path in ("/health", "/openapi.json")] == [200, 404]


def test_desk_routes_need_an_editors_token_even_on_loopback(routes, settings, store):
    desk_routes = [route for route in routes if "/desk/" in route[1]]
    with client_of(settings) as client:
        for headers, status in (({}, 401), (bearer(store, "researcher"), 403)):
            assert {client.request(*route, headers=headers).status_code for route in desk_routes} == {status}


def test_only_the_opened_reader_routes_of_that_archive_are_public(me, store, configure):
    settings = configure(f'[archives.{store.archive}.access]\nopen_routes = ["me", "verify", "desk"]')
    with client_of(settings, PUBLIC) as client:
        assert client.get(me).json() == {"archive": store.archive, "role": "reader", "name": None}
        closed = [client.get(me.replace("/me", "/key")), client.post(me.replace("/me", "/verify"))]
        closed += [client.get(me.replace("/me", "/desk/log")), client.get("/v1/default/me")]
        assert {reply.status_code for reply in closed} == {401}


def test_a_token_is_stored_as_a_hash_and_stops_at_its_revocation(me, store, settings, console):
    token = tokens.create(store, "reader", "The website", editor="Ida")
    headers = {"Authorization": f"Bearer {token.secret}"}
    nodes = console("MATCH (n {archive: $archive}) RETURN properties(n)", archive=store.archive)
    assert token.secret not in str([record.data() for record in nodes])
    with client_of(settings, PUBLIC) as client:
        assert client.get(me, headers=headers).json()["name"] == "The website"
        tokens.revoke(store, token.id, editor="Ida")
        assert client.get(me, headers=headers).json()["error"]["code"] == "bad_token"


def test_readers_and_wrong_tokens_are_rate_limited_and_editors_are_not(me, store, configure):
    limits = 'open_routes = ["*"]\nanonymous_per_minute = 2\ntoken_per_minute = 3'
    settings = configure(f"[archives.{store.archive}.access]\n{limits}")
    reader, editor = bearer(store, "reader"), bearer(store, "editor")
    with client_of(settings, PUBLIC) as client:
        callers = ({}, reader, {"Authorization": "Bearer mistyped"}, editor)
        statuses = [[client.get(me, headers=headers).status_code for _ in range(4)] for headers in callers]
    assert statuses == [[200, 200, 429, 429], [200, 200, 200, 429], [401, 401, 429, 429], [200] * 4]


def test_a_request_through_a_proxy_or_under_another_name_is_not_local(me, settings, configure):
    with client_of(settings) as client:
        assert client.get(me).json()["role"] == "researcher"
        assert client.get(me, headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 401
        assert client.get(me, headers={"Host": "news.example"}).status_code == 421
    with client_of(configure('[server]\nhosts = ["news.example"]')) as client:
        assert client.get(me).status_code == client.get(me, headers={"Host": "news.example"}).status_code == 401


def test_a_proxy_that_shows_only_by_speaking_http_1_0_is_not_local(me, settings, store):
    with client_of(settings) as direct:

        async def proxy(scope, receive, send):
            await direct.app(scope | {"http_version": "1.0"}, receive, send)

        proxied = TestClient(proxy, base_url="http://127.0.0.1:8000")
        proxied.portal = direct.portal
        assert direct.get(me).json()["role"] == "researcher"
        assert proxied.get(me).json()["error"]["code"] == "token_required"
        assert proxied.get(me, headers=bearer(store, "reader")).json()["role"] == "reader"


def test_only_allowed_origins_may_call_and_never_the_desk(me, store, configure):
    allowed = {"Origin": "https://news.example"}
    with client_of(configure(f'[archives.{store.archive}.access]\norigins = ["https://news.example"]')) as client:
        for reply in (client.options(me, headers=allowed), client.get(me, headers=allowed)):
            assert (reply.is_success, reply.headers["access-control-allow-origin"]) == (True, "https://news.example")
        assert client.get(me, headers={"Origin": "http://localhost"}).is_success
        refused = [
            client.get(me, headers={"Origin": "https://other.example"}),
            client.get("/v1/default/me", headers=allowed),
        ]
        refused += [client.get(me.replace("/me", "/desk/log"), headers=allowed | bearer(store, "editor"))]
        assert {reply.json()["error"]["code"] for reply in refused} == {"origin_not_allowed"}


def test_a_faulty_setting_of_any_archive_stops_the_start(configure):
    settings = configure('[archives.shop.guardrails]\ntools = ["price_lookup"]')
    with pytest.raises(InputError, match="missing tool"), client_of(settings):
        pass
