"""The programs under measurement, each with a server of its own and people who play on it."""

import pathlib
import random
import re
import subprocess

from lean_server import LeanServer

NAMES = ("Amina", "Karim", "Lina", "Yacine")
POSITIONS_A_ROUND = 100
TOKEN = "1:not-a-real-token"


def tiles_in(text):
    return {frozenset(pips) for pips in re.findall(r"\[(\d)\|(\d)\]", text)}


def group_id(group):
    return -1 - group


def place(group):
    return {"id": group_id(group), "type": "group", "title": "Family"}


def person(group, seat):
    return {"id": 1000 + group * len(NAMES) + seat, "is_bot": False, "first_name": NAMES[seat]}


class Subject:
    def __init__(self, server=None):
        self.server = server or LeanServer()
        self.process = None

    def tap(self, group, seat, message_id, data):
        """Returns the seconds until the answer, and the answer."""
        server, tap = self.server, str(self.server.last_id)
        server.run_until(lambda: server.poller)
        server.push(callback_query={"id": tap, "from": person(group, seat), "data": data,
                                    "message": {"message_id": message_id, "chat": place(group)}})
        server.run_until(lambda: tap in server.answers)
        at, answer = server.answers.pop(tap)
        return at - server.delivered_at, answer

    def status(self, field):
        """A number from /proc, summed over the threads where each has its own."""
        tasks = pathlib.Path(f"/proc/{self.process.pid}/task").iterdir()
        values = [int(re.search(rf"^{field}:\s*(\d+)", (task / "status").read_text(), re.M)[1])
                  for task in tasks]
        return values[0] if field.startswith(("Vm", "Rss")) else sum(values)

    def close(self):
        self.process.kill()
        self.process.wait()


class Floor(Subject):
    def __init__(self, program, db):
        super().__init__()
        self.process = subprocess.Popen([program, self.server.url, db], env={})

    def move(self):
        seconds, _ = self.tap(0, 0, 1, "play 12345678901234 101 6 3")
        self.server.run_for(0.001)
        return seconds


class Daemon(Subject):
    def __init__(self, program, db, matches, server=None, settings=None):
        super().__init__(server)
        self.settings = settings or {}
        self.start(program, db, pacing="off")
        self.matches = matches
        self.hands = {}
        self.random = random.Random(1)
        for group in range(matches):
            self.open(group)
        self.server.run_until(lambda: not self.server.queue)
        for group in range(matches):
            self.server.run_until(lambda: self.position(group))

    def start(self, program, db, pacing):
        self.process = subprocess.Popen(
            [program, "run", "--db", db, "--api-url", self.server.url],
            env={"DOMINOBOT_CONFIG": "/dev/null", "DOMINOBOT_TOKEN": TOKEN,
                 "DOMINOBOT_PACING": pacing, "DOMINOBOT_ALLOWED_CHATS": "everyone",
                 "DOMINOBOT_LOG_LEVEL": "warning",
                 "HOME": str(db.parent),
                 **{f"DOMINOBOT_{name.upper()}": value for name, value in self.settings.items()}})

    def say(self, group, seat, text):
        self.server.push(message={"from": person(group, seat), "chat": place(group), "text": text})

    def open(self, group):
        for seat, text in (0, "/new 5000"), (1, "/join"), (2, "/join"), (3, "/join"), (0, "/deal"):
            self.say(group, seat, text)

    def buttons(self, group):
        _, _, message = self.server.messages.get(group_id(group), (0, 0, {}))
        rows = message.get("reply_markup", {}).get("inline_keyboard", [])
        return [button for row in rows for button in row if "callback_data" in button]

    def position(self, group):
        """0 unless the group's latest message is a table."""
        words = next((button["callback_data"].split() for button in self.buttons(group)), [""])
        return int(words[2]) if words[0] == "play" else 0

    def is_over(self, group):
        return any(button["text"] == "Rematch" for button in self.buttons(group))

    def choose(self, group, seat, message_id):
        moves, (my_tiles,) = ([button for button in self.buttons(group)
                               if button["callback_data"].split()[0] == verb]
                              for verb in ("play", "tiles"))
        round_ = self.position(group) // POSITIONS_A_ROUND
        if self.hands.get((group, seat), (0,))[0] != round_:
            _, answer = self.tap(group, seat, message_id, my_tiles["callback_data"])
            self.hands[group, seat] = round_, tiles_in(answer["text"])
        return self.random.choice([move["callback_data"] for move in moves
                                   if tiles_in(move["text"]) <= self.hands[group, seat][1]])

    def move(self, pause=0.001, group=None):
        """One move at any table, until that table shows it. Returns the seconds to its answer."""
        group = self.random.randrange(self.matches) if group is None else group
        _, message_id, table = self.server.messages[group_id(group)]
        last_line, position = table["text"].splitlines()[-1], self.position(group)
        seat = next(seat for seat, name in enumerate(NAMES) if name in last_line)
        seconds, answer = self.tap(group, seat, message_id, self.choose(group, seat, message_id))
        assert answer["text"].startswith("You played"), answer
        self.server.run_until(lambda: self.position(group) > position or self.is_over(group))
        if self.is_over(group):
            self.open(group)
            self.server.run_until(lambda: self.position(group))
        self.server.run_for(pause)
        return seconds

    def score(self, group):
        """The seconds from /score to the page."""
        server = self.server
        server.run_until(lambda: server.poller)
        server.messages.pop(group_id(group), None)
        self.say(group, 0, "/score")
        server.run_until(lambda: group_id(group) in server.messages)
        at, _, page = server.messages[group_id(group)]
        seconds = at - server.delivered_at
        assert re.search(r"\d{3}–\d{3}", page["text"]), page["text"]
        server.run_for(0.003)
        return seconds

    def page(self, group, data):
        """The seconds from a tap to the page that it opens, as a new message."""
        server = self.server
        server.messages.pop(group_id(group), None)
        self.tap(group, 0, 0, data)
        asked_at = server.delivered_at
        server.run_until(lambda: group_id(group) in server.messages)
        seconds = server.messages[group_id(group)][0] - asked_at
        server.run_for(0.003)
        return seconds

    def card(self, group, data):
        """The same for a picture."""
        self.server.photo_at = 0
        self.tap(group, 0, 0, data)
        asked_at = self.server.delivered_at
        self.server.run_until(lambda: self.server.photo_at)
        return self.server.photo_at - asked_at
