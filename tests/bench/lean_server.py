"""A Bot API that checks nothing and keeps almost nothing, on the caller's thread. The strict
stand-in's own time would be added to both sides of each ratio, and flatter it."""

import collections
import json
import re
import selectors
import socket
import time

PATIENCE = 60
BOT = {"id": 1, "is_bot": True, "first_name": "Dominoes", "username": "bench_bot"}


class LeanServer:
    def __init__(self):
        self.listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.selector = selectors.DefaultSelector()
        self.selector.register(self.listener, selectors.EVENT_READ)
        self.queue = collections.deque()
        self.last_id = 0
        self.poller = None
        self.delivered_at = 0
        self.answers = {}  # by tap: when it came, and its parameters
        self.messages = {}  # by chat: when the latest send or edit came, its id and parameters
        self.photo_at = 0
        self.calls = 0

    def push(self, **update):
        self.last_id += 1
        self.queue.append((self.last_id, json.dumps({"update_id": self.last_id, **update})))

    def deliver(self):
        if self.poller and self.queue:
            batch = ",".join(self.queue[i][1] for i in range(min(len(self.queue), 100)))
            self.delivered_at = time.perf_counter()
            self.reply(self.poller, f"[{batch}]")
            self.poller = None

    def run_until(self, done):
        while not done():
            if not self.run_once(PATIENCE):
                raise TimeoutError("the program has gone quiet")

    def run_for(self, seconds):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self.run_once(deadline - time.monotonic())

    def run_once(self, seconds):
        self.deliver()
        events = self.selector.select(seconds)
        for key, _ in events:
            if key.fileobj is self.listener:
                connection = self.listener.accept()[0]
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self.selector.register(connection, selectors.EVENT_READ, bytearray())
            else:
                self.read(key.fileobj, key.data)
        return events

    def read(self, connection, buffer):
        try:
            data = connection.recv(65536)
        except ConnectionError:
            data = b""
        now = time.perf_counter()
        if not data:
            self.selector.unregister(connection)
            connection.close()
        buffer += data
        head, gap, body = buffer.partition(b"\r\n\r\n")
        if gap and len(body) == int(re.search(rb"Content-Length: (\d+)", head)[1]):
            buffer.clear()
            self.calls += 1
            method = head.split()[1].rsplit(b"/")[-1].decode()
            self.serve(connection, method, {} if method == "sendPhoto" else json.loads(body), now)

    def serve(self, connection, method, parameters, now):
        result = True
        if method == "getUpdates":
            while self.queue and self.queue[0][0] < parameters.get("offset", 0):
                self.queue.popleft()
            if self.queue or parameters["timeout"]:
                self.poller = connection
                return
            result = []
        elif method == "getMe":
            result = BOT
        elif method == "getChatMember":
            result = {"status": "creator"}
        elif method == "answerCallbackQuery":
            self.answers[parameters["callback_query_id"]] = now, parameters
        elif method == "sendPhoto":
            self.photo_at = now
            result = {"message_id": self.calls}
        elif method in ("sendMessage", "editMessageText"):
            result = {"message_id": parameters.get("message_id", self.calls)}
            # The luck of the deals is edited into a match's ending, perhaps under a newer table.
            is_luck = method == "editMessageText" and "🏆" in parameters["text"]
            # Like a server without ephemeral messages, so hands come as pop-ups.
            if "ephemeral_message_parameters" not in parameters and not is_luck:
                self.messages[parameters["chat_id"]] = now, result["message_id"], parameters
        self.reply(connection, json.dumps(result))

    @staticmethod
    def reply(connection, result):
        body = f'{{"ok":true,"result":{result}}}'.encode()
        connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))
