"""The touch table without a browser: Telegram's proofs, and a person's calls to the routes."""

import hmac
import http.client
import json
import random
import re
import time
import typing
import urllib.parse

from bot_api import TOKEN
from stand_in import PATIENCE

PUBLIC_URL = "https://dominoes.invalid"


def web_settings(port):
    return {"web_listen": f"127.0.0.1:{port}", "web_url": PUBLIC_URL}


def proof(user, age=0, token=TOKEN, **fields):
    """What Telegram gives a Mini App as tgWebAppData, `age` seconds ago."""
    fields = {"user": json.dumps(user.json()), "auth_date": int(time.time() - age), **fields}
    text = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    fields["hash"] = hmac.digest(secret, text.encode(), "sha256").hex()
    return urllib.parse.urlencode(fields, quote_via=urllib.parse.quote)


def link_of(table):
    """The button of a Table that leads to the page."""
    return table.telegram.wait_for(
        lambda: [button for message in table.messages() for button in message.buttons
                 if re.search("startapp=|table[-=]", button.url)], "a link to the page")[-1]


def key_of(table):
    return re.search(r"\d+$", link_of(table).url)[0]


class Reply(typing.NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def send(port, target, body=None, method=None, headers=None):
    """Returns the connection, for receive()."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    connection.request(method or ("GET" if body is None else "POST"), target, body, headers or {})
    return connection


def receive(connection):
    try:
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())
    finally:
        connection.close()


def fetch(*arguments, **options):
    return receive(send(*arguments, **options))


class Visitor:
    """One person with one table open. `authorization` stands in for a proof of theirs."""

    def __init__(self, port, key, user=None, authorization=None):
        self.port = port
        self.target = f"/api/tables/{key}"
        self.headers = {"Authorization": authorization or f"tma {proof(user)}"}

    def send(self, rest="", **body):
        return send(self.port, self.target + rest, json.dumps(body) if body else None,
                    headers=self.headers)

    def ask(self, rest="", **body):
        return receive(self.send(rest, **body))

    def view(self):
        reply = self.ask()
        assert reply.status == 200, reply
        return reply.json

    def poll(self, view):
        """Starts to wait for a view that differs. Returns the connection, for receive()."""
        return self.send(f"?after={view['version']}")

    def wait_for(self, condition):
        """Polls until a view meets the condition, and returns it."""
        deadline, view = time.monotonic() + PATIENCE, self.view()
        while not condition(view):
            assert time.monotonic() < deadline, f"waited in vain, at {view}"
            view = receive(self.poll(view)).json
        return view

    def move(self, view):
        """Plays any of the view's moves, and returns the Reply."""
        return self.ask("/moves", position=view["position"],
                        move=random.choice(view["moves"])["id"])
