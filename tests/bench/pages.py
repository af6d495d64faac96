"""People who play on the touch table, and strangers who flood it. They speak HTTP on bare sockets,
since a client's own time is added to both sides of each ratio, and flatters it."""

import json
import multiprocessing
import pathlib
import random
import re
import resource
import selectors
import socket
import subprocess
import sys
import time

from lean_server import PATIENCE
from subjects import NAMES, TOKEN, Daemon, Subject, person

sys.path.append(str(pathlib.Path(__file__).resolve().parents[1] / "integration"))
from chats import User  # noqa: E402
from front import reserve_port  # noqa: E402
from touch import proof, web_settings  # noqa: E402

resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)

# The room for the line, on the four players' phones.
FELTS = ((304, 230), (344, 330), (374, 380), (396, 420))
LENGTH = re.compile(rb"Content-Length: (\d+)")
# For the pages to be waiting again, and the server idle, before the next move.
PAUSE = 0.002


class Connection:
    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def receive(self):
        """Returns the next reply's header and body."""
        head, _, body = self.socket.recv(65536).partition(b"\r\n\r\n")
        length = int(LENGTH.search(head)[1])
        while len(body) < length:
            body += self.socket.recv(65536)
        return head, body


class Page(Connection):
    """It always has a request waiting for the next view."""

    def __init__(self, port, key, group, seat, token=TOKEN):
        super().__init__(port)
        self.key, self.felt = key, "width={}&height={}".format(*FELTS[seat])
        self.proof = proof(User(person(group, seat)["id"], NAMES[seat]), token=token)
        self.socket.sendall(self.request())

    def request(self, path="", query="", body=""):
        return (f"{'POST' if body else 'GET'} /api/tables/{self.key}{path}?{self.felt}{query}"
                f" HTTP/1.1\r\nHost: bench\r\nAuthorization: tma {self.proof}\r\n"
                f"Content-Length: {len(body)}\r\n\r\n{body}").encode()

    def show(self, reply):
        head, self.text = reply
        assert head.startswith(b"HTTP/1.1 200"), reply
        self.view = json.loads(self.text)
        self.socket.sendall(self.request(query=f"&after={self.view['version']}"))


class Players:
    """Four pages at each table. `tend` gives the subject so many seconds for its other work."""

    def __init__(self, port, keys, tend):
        self.port, self.tend = port, tend
        self.random = random.Random(1)
        self.selector = selectors.DefaultSelector()
        self.tables = [[Page(port, key, group, seat) for seat in range(len(NAMES))]
                       for group, key in enumerate(keys)]
        for table in self.tables:
            for page in table:
                page.show(page.receive())
                self.selector.register(page.socket, selectors.EVENT_READ, page)
        self.tapper, self.tapped_at = None, 0

    def settle(self, pause):
        self.tend(pause or 0.0001)
        while events := self.selector.select(0):
            for key, _ in events:
                key.data.show(key.data.receive())
            self.tend(pause or 0.0001)

    def move(self, pause=PAUSE):
        """Returns the seconds from a tap until the last of the three others has its view."""
        table = self.random.choice(self.tables)
        if time.monotonic() - self.tapped_at > 10:
            self.tapper = Connection(self.port)
        self.tapped_at = time.monotonic()
        self.settle(pause)
        while not (mover := next((page for page in table if page.view["moves"]), None)):
            assert time.monotonic() - self.tapped_at < PATIENCE, "nobody can move"
            self.settle(pause)
        others = [page for page in table if page is not mover]
        tap = mover.request("/moves", body=json.dumps({
            "position": mover.view["position"],
            "move": self.random.choice(mover.view["moves"])["id"]}))

        started = time.perf_counter()
        self.tapper.socket.sendall(tap)
        replies = [page.receive() for page in others]
        seconds = time.perf_counter() - started

        assert self.tapper.receive()[0].startswith(b"HTTP/1.1 200")
        for page, reply in zip(others, replies):
            page.show(reply)
        self.settle(pause)
        return seconds


class WebFloor(Subject):
    def __init__(self, program, db, tables, view):
        super().__init__()
        with reserve_port() as holder:
            port = holder.getsockname()[1]
            self.process = subprocess.Popen([program, str(port), db, view], env={})
            time.sleep(1)
        self.players = Players(port, range(tables), self.server.run_for)


class WebDaemon(Daemon):
    def __init__(self, program, db, matches):
        with reserve_port() as holder:
            self.port = holder.getsockname()[1]
            super().__init__(program, db, matches, settings=web_settings(self.port))
        self.keys = [self.buttons(group)[0]["callback_data"].split()[1] for group in range(matches)]

    def open_pages(self):
        self.players = Players(self.port, self.keys, self.tend)

    def tend(self, seconds):
        """This server ends a poll only for an update, and the daemon would give up on it."""
        if time.perf_counter() - self.server.delivered_at > 20 and not self.server.queue:
            self.server.push()
        self.server.run_for(seconds)


class Reader(Connection):
    """Someone with the score book open."""

    def __init__(self, daemon, group):
        daemon.score(group)
        super().__init__(daemon.port)
        self.tend = daemon.tend
        self.proof = proof(User(person(group, 0)["id"], NAMES[0]), token=TOKEN)
        self.chat = f"chats/{self.get('me')['chats'][0]['key']}"

    def get(self, address):
        self.socket.sendall(f"GET /api/{address} HTTP/1.1\r\nHost: bench\r\n"
                            f"Authorization: tma {self.proof}\r\n\r\n".encode())
        head, body = self.receive()
        assert head.startswith(b"HTTP/1.1 200"), (head, body)
        return json.loads(body)

    def read(self, address):
        self.tend(PAUSE)
        started = time.perf_counter()
        self.get(address)
        return time.perf_counter() - started


class Flood:
    """Another process, in which each connection asks for a view again as soon as it is answered."""

    def __init__(self, port, key, connections, token):
        context = multiprocessing.get_context("fork")
        self.answered = context.RawValue("q")
        self.process = context.Process(target=self.run, args=(port, key, connections, token))
        self.process.start()
        while self.answered.value < 2 * connections:
            assert self.process.is_alive()
            time.sleep(0.01)

    def run(self, port, key, connections, token):
        selector = selectors.DefaultSelector()
        for stranger in range(connections):
            page = Page(port, key, 1000 + stranger, 0, token)
            selector.register(page.socket, selectors.EVENT_READ, (page, page.request()))
        while True:
            for key, _ in selector.select():
                page, request = key.data
                page.receive()
                page.socket.sendall(request)
                self.answered.value += 1

    def close(self):
        self.process.kill()
        self.process.join()
