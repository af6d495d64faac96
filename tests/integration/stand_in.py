"""A stand-in for Telegram on loopback: the Bot API over HTTP, faults on demand, and people."""

import dataclasses
import http.server
import itertools
import json
import re
import sys
import threading
import time
import traceback

from bot_api import BOT, TOKEN, BotApi, Mistake, Refusal, Tap
from chats import Chat

PATIENCE = 30  # seconds; only a failing test waits this long

SENDS = ("sendMessage", "sendPhoto")
SENDS_AND_EDITS = (*SENDS, "editMessageText", "editMessageMedia", "editMessageReplyMarkup")


@dataclasses.dataclass
class Page:
    """A reply that is not Telegram's."""
    status: int
    body: bytes


# The other things that a fault can do instead of replying.
HANG_UP, SILENCE, ENDLESS = "hang up", "silence", "endless"


@dataclasses.dataclass
class Call:
    method: str
    parameters: dict
    at: float
    outcome: object = None  # a Refusal or a fault's, if it failed

    @property
    def chat(self):
        return self.parameters.get("chat_id")

    @property
    def is_private(self):
        return "ephemeral_message_parameters" in self.parameters

    @property
    def is_paced(self):
        return self.method in SENDS_AND_EDITS and not self.is_private


@dataclasses.dataclass(eq=False)
class Fault:
    outcome: object
    methods: tuple
    chat: Chat
    times: float
    takes_effect: bool
    hits: int = 0

    def applies_to(self, call):
        return (self.hits < self.times and call.method in self.methods
                and (not self.chat or call.chat == self.chat.id))

    def end(self):
        self.times = 0


def read_form(body, boundary):
    parameters, files = {}, {}
    for part in body.split(b"--" + boundary)[1:-1]:
        head, value = part[:-2].split(b"\r\n\r\n", 1)
        name = re.search(rb' name="(\w+)"', head)[1].decode()
        if b"filename=" in head:
            files[name] = value
        elif name in ("photo", "caption", "parse_mode"):
            parameters[name] = value.decode()
        else:
            parameters[name] = json.loads(value.decode())
    return parameters, files


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        body = self.rfile.read(length)
        if len(body) < length:
            raise ConnectionAbortedError
        if self.headers.get_content_type() == "multipart/form-data":
            parameters, files = read_form(body, self.headers.get_boundary().encode())
        else:
            parameters, files = json.loads(body.decode()), {}
        outcome = self.server.telegram.serve(self.path, parameters, files)
        self.close_connection = not isinstance(outcome, Page)
        if outcome is SILENCE:
            self.rfile.read()
        elif outcome is ENDLESS:
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            while True:
                self.wfile.write(b" " * 65536)
        elif outcome is not HANG_UP:
            self.wfile.write(b"HTTP/1.1 %d -\r\nContent-Length: %d\r\n\r\n%s"
                             % (outcome.status, len(outcome.body), outcome.body))

    def do_GET(self):
        page = self.server.telegram.serve_file(self.path)
        self.wfile.write(b"HTTP/1.1 %d -\r\nContent-Length: %d\r\n\r\n%s"
                         % (page.status, len(page.body), page.body))

    def parse_request(self):
        # A daemon that is killed can leave half a request.
        return self.raw_requestline.endswith(b"\n") and super().parse_request()


class Server(http.server.ThreadingHTTPServer):
    request_queue_size = 1024

    def handle_error(self, *_):
        if not isinstance(sys.exc_info()[1], ConnectionError):
            self.telegram.mistakes.append(traceback.format_exc())


class Telegram(BotApi):
    def __init__(self):
        super().__init__()
        self.token = TOKEN
        self.calls = []
        self.faults = []
        self.mistakes = []
        self.ids = itertools.count(1)
        self.server = Server(("127.0.0.1", 0), Handler)
        self.server.telegram = self
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()
        self.end_poll()

    def end_poll(self):
        with self.changed:
            self.polls += 1
            self.changed.notify_all()

    def serve(self, path, parameters, files):
        bot, method = path.rsplit("/", 1)
        with self.changed:
            call = Call(method, parameters, time.monotonic())
            self.calls.append(call)
            fault = next((fault for fault in self.faults if fault.applies_to(call)), None)
            if bot != f"/bot{self.token}":
                outcome = call.outcome = Refusal(401, "Unauthorized")
            elif fault:
                fault.hits += 1
                if fault.takes_effect:
                    self.carry_out(call, files)
                outcome = call.outcome = fault.outcome
            else:
                outcome = self.carry_out(call, files)
            self.changed.notify_all()
        if isinstance(outcome, Refusal):
            return Page(outcome.status, json.dumps(outcome.body).encode())
        return outcome

    def serve_file(self, path):
        content = self.files.get(path.removeprefix(f"/file/bot{self.token}/documents/"))
        return Page(404, b"Not Found") if content is None else Page(200, content)

    def carry_out(self, call, files):
        try:
            result = self.call(call.method, call.parameters, files)
        except Refusal as refusal:
            if isinstance(refusal, Mistake):
                self.mistakes.append(f"{refusal}: {call}")
            call.outcome = refusal
            return refusal
        text = result if isinstance(result, bytes) else json.dumps(result).encode()
        return Page(200, b'{"ok":true,"result":%s}' % text)

    def fail(self, outcome, *methods, chat=None, times=1, takes_effect=False):
        """Has the next such calls end in a Refusal, a Page, HANG_UP, SILENCE or ENDLESS."""
        fault = Fault(outcome, methods, chat, times, takes_effect)
        self.faults.append(fault)
        return fault

    def wait_for(self, condition, what="a condition"):
        """Returns the condition's first true value."""
        deadline = time.monotonic() + PATIENCE
        with self.changed:
            while not (value := condition()):
                if time.monotonic() > deadline:
                    recent = "\n".join(str(call)[:700] for call in self.calls[-6:])
                    raise AssertionError(f"waited in vain for {what}. The last calls:\n{recent}")
                self.changed.wait(0.05)
            return value

    def calls_of(self, *methods, chat=None):
        return [call for call in self.calls
                if call.method in methods and (not chat or call.chat == chat.id)]

    def group(self, kind="supergroup", topics=()):
        chat_id = -next(self.ids) - (1002000000000 if kind == "supergroup" else 4000000000)
        chat = self.chats[chat_id] = Chat(chat_id, kind, topics=dict.fromkeys(topics, True))
        return chat

    def private_chat(self, user):
        return self.chats.setdefault(user.id, Chat(user.id, "private"))

    def post(self, user, chat, topic=0, **content):
        message = {"message_id": chat.next_message_id(), "date": int(time.time()),
                   "from": user.json(), "chat": chat.json(), **content}
        if topic:
            message.update(message_thread_id=topic, is_topic_message=True)
        return self.queue_update("message", message)

    def say(self, user, chat, text, topic=0):
        """Commands in groups carry the bot's name, which privacy mode asks for."""
        if chat.type != "private":
            text = re.sub(r"^/\w+\b(?!@)", rf"\g<0>@{BOT['username']}", text)
        with self.changed:
            return self.post(user, chat, topic, text=text)

    def send_file(self, user, content):
        """In their private chat."""
        with self.changed:
            file_id = f"file_{next(self.ids)}"
            self.files[file_id] = content
            self.post(user, self.private_chat(user),
                      document={"file_id": file_id, "file_size": len(content)})

    def pick_command(self, user, chat, text):
        """From the list of commands, where one that is marked ephemeral stays unseen."""
        name, _, words = text.partition(" ")
        with self.changed:
            if name[1:] not in self.ephemeral_commands:
                return self.say(user, chat, text)
            number = next(self.ids)
            self.unseen[user.id, number] = time.monotonic()
            return self.queue_update("message", {
                "message_id": 0, "ephemeral_message_id": number, "date": int(time.time()),
                "from": user.json(), "chat": chat.json(),
                "text": f"{name}@{BOT['username']} {words}"})

    def tap(self, user, message, data):
        """Returns the Tap, which is yet to be answered."""
        with self.changed:
            tap = Tap(str(4 * 10**18 + next(self.ids)), user.id)
            self.taps[tap.id] = tap
            self.queue_update("callback_query", {
                "id": tap.id, "from": user.json(), "message": message.json(),
                "chat_instance": "1", "data": data})
        return tap

    def answer_to(self, tap):
        self.wait_for(lambda: tap.answered, "the answer to a tap")
        return tap

    def set_bot_status(self, user, chat, status, was=None):
        def member(status):
            return {"user": BOT, "status": status, "is_member": status != "kicked"}

        with self.changed:
            was, chat.bot_status = was or chat.bot_status, status
            self.queue_update("my_chat_member", {
                "chat": chat.json(), "from": user.json(), "date": int(time.time()),
                "old_chat_member": member(was), "new_chat_member": member(status)})

    def add_bot(self, user, chat):
        with self.changed:
            self.set_bot_status(user, chat, "member", was="left")
            self.post(user, chat, new_chat_members=[BOT])

    def open_link(self, user, chat, printed):
        """Opens the first link in what a command has printed."""
        self.add_bot(user, chat)
        self.say(user, chat, "/start " + re.search(r"\?startgroup=([\w-]{16,64})", printed)[1])

    def drain(self):
        """Waits until the daemon has confirmed every update."""
        self.wait_for(lambda: not self.queue, "the updates to be confirmed")
