"""A real server takes and gives what docs/openapi.json says, on every route."""

import base64
import json
import random
import urllib.error
import urllib.request

from conftest import ROOT
from jsonschema import Draft202012Validator

import storytable

API = json.loads((ROOT / "docs" / "openapi.json").read_bytes())
TABLE = "/api/tables/{id}"


def check(value, schema):
    Draft202012Validator({**schema, "components": API["components"]}).validate(value)


class Client:
    def __init__(self, address):
        self.address, self.answered, self.places = address, set(), {}

    def call(self, method, route, body=None, token=None, **places):
        """Gives a success's body, or None for a refusal."""
        operation = API["paths"][route][method]
        places = {it["name"]: {**self.places, **places}[it["name"]] for it in operation.get("parameters", [])}
        assert token or {} in operation.get("security", [{}])
        if isinstance(body, dict):
            check(body, operation["requestBody"]["content"]["application/json"]["schema"])
            body = json.dumps(body).encode()
        headers = {"Origin": self.address, **({"Authorization": f"Bearer {token}"} if token else {})}
        request = urllib.request.Request(self.address + route.format(**places), body, headers, method=method.upper())
        try:
            answer = urllib.request.urlopen(request)
        except urllib.error.HTTPError as refusal:
            with refusal:
                check(json.load(refusal), {"$ref": "#/components/schemas/ErrorBody"})
            return None
        with answer:
            text, media = answer.read().decode(), answer.headers.get_content_type()
        self.answered.add((method, route))
        described = operation["responses"][str(answer.status)]
        if not text:
            return "content" not in described
        values = [json.loads(line) for line in text.splitlines()] if "/json" in media else [text]
        for value in values:
            check(value, described["content"][media]["schema"])
        return values[-1]


def visit(client, name):
    call, luck = client.call, random.Random(1)
    first = call("get", "/api/games/{game}", game=name)["characters"][0]["id"]
    assert call("get", "/api/games/{game}/daily/{date}", game=name, date="2026-12-27")["par"] > 0
    checked = call("get", "/api/games/{game}/edition", game=name)
    puzzle = call("get", "/api/games/{game}/puzzles", game=name)["puzzles"][0]
    assert call("post", "/api/games/{game}/puzzles", {"id": puzzle["id"], "help": True}, game=name)["help"]
    call("post", "/api/editions/read", checked["toml"].encode())
    link = call("post", "/api/editions/check", {"edition": checked["edition"]})["catalog"]["link"]
    call("post", "/api/editions/unpack", {"link": link})
    sheet = base64.b64encode(checked["csv"].encode()).decode()
    assert call("post", "/api/editions/import", {"edition": checked["edition"], "sheet": sheet})["edition"]
    assert "report" in call(
        "post", "/api/lab", {"edition": checked["edition"], "players": [2], "bot": "casual", "games": 2}
    )

    seats = [{"character": first, "player": "here"}, {"player": "invited"}, {"player": "invited"}]
    created = call("post", "/api/tables", {"game": name, "seats": seats, "pace": 0})
    client.places["id"], host = created["id"], created["host"]
    tokens = [host, call("post", f"{TABLE}/seats/{{n}}", {"name": "Ana"}, n=1)["token"]]
    guest = call("post", f"{TABLE}/seats", {"token": "k" * 32})["token"]
    call("patch", f"{TABLE}/seats/{{n}}", {"name": "Ben"}, guest, n=2)
    call("delete", f"{TABLE}/seats/{{n}}", None, guest, n=2)
    assert call("post", f"{TABLE}/seats/{{n}}/bot", {"bot": "casual"}, host, n=2)["waiting"]
    call("post", f"{TABLE}/seats/{{n}}/reclaim", None, host, n=0)
    call("post", f"{TABLE}/start", {}, host)
    call("get", f"{TABLE}/catalog")
    call("post", f"{TABLE}/standing", {"standing": []}, host)
    assert call("post", f"{TABLE}/signals", {"signal": "emote", "id": "wow"}, host)
    while (now := call("get", TABLE))["winners"] is None:
        token = tokens[now["to_act"] % 2]
        now = call("get", TABLE, token=token)
        if now["asked"]:
            if luck.random() < 0.2:
                call("post", f"{TABLE}/preview", {}, token)
                call("post", f"{TABLE}/observation", {"version": now["version"], "layout": 1}, token)
            if luck.random() < 0.03 or ("post", f"{TABLE}/hint") not in client.answered:
                call("post", f"{TABLE}/hint", {}, token)
            now = call("post", f"{TABLE}/moves", {"version": now["version"], "move": luck.choice(now["legal"])}, token)
            if now and now["can_undo"] and luck.random() < 0.2:
                call("post", f"{TABLE}/undo", {"version": now["version"]}, token)

    record = call("get", f"{TABLE}/record")
    call("post", "/api/replays", {"record": record, "from": record.count("\n") - 20})
    call("post", "/api/records/read", record.encode())
    call("post", "/api/reviews", {"record": record})
    client.places["id"] = call("post", f"{TABLE}/rematch", {}, host)["id"]
    call("post", f"{TABLE}/seats/{{n}}/link", None, host, n=1)
    call("post", f"{TABLE}/pace", {"pace": 550}, host)

    gathering = call("post", "/api/tables", {"game": name, "gathering": True})
    rules = {"edition": checked["edition"], "options": {}, "hints": False}
    assert call("post", f"{TABLE}/rules", rules, gathering["host"], id=gathering["id"])["edition_changes"] == 1


def test_every_route_answers_as_described(server):
    client = Client(server[1])
    for name in storytable.GAMES:
        visit(client, name)
    for route in ("/api/health", "/metrics", "/api/lan"):
        client.call("get", route)
    # The socket's snapshots are those of `GET`, this server's address is fixed, and no table here is slow.
    refused = {("get", f"{TABLE}/live"), ("post", "/api/lan"), ("post", f"{TABLE}/go-ahead")}
    assert [client.call(method, route, token="k" * 32) for method, route in refused] == [None] * 3
    assert client.answered | refused == {(method, route) for route in API["paths"] for method in API["paths"][route]}
