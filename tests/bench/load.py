"""Many families at once, with pacing on and a slow network: what each of them waits for."""

import contextlib
import heapq
import itertools
import json
import random
import sqlite3
import statistics
import time

from lean_server import LeanServer
from subjects import NAMES, Daemon, group_id, person, place, tiles_in

CALL = 0.2
# At first everyone opens a panel, and 400 of those take all the calls of half a minute.
WARM_UP, MEASURED = 45, 45
# A group's budget allows a message every 3.75 seconds.
THINKING = 4, 6
PAGE_EVERY = 1


class SlowServer(LeanServer):
    """Each way takes half a call's time. It has panels, and tells `on_show` what it shows."""

    def __init__(self):
        super().__init__()
        self.timers, self.order = [], itertools.count()
        self.delay = 0
        self.on_show = lambda parameters: None
        self.on_answer = {}

    def after(self, seconds, action):
        heapq.heappush(self.timers, (time.perf_counter() + seconds, next(self.order), action))

    def run_once(self, seconds):
        acted = False
        while self.timers and self.timers[0][0] <= time.perf_counter():
            heapq.heappop(self.timers)[2]()
            acted = True
        if self.timers:
            seconds = min(seconds, self.timers[0][0] - time.perf_counter())
        return super().run_once(0 if acted else max(seconds, 0)) or acted or self.timers

    def reply(self, connection, result):
        def send():
            with contextlib.suppress(OSError):
                LeanServer.reply(connection, result)
        self.after(self.delay / 2, send)

    def serve(self, connection, method, parameters, _):
        self.after(self.delay / 2, lambda: self.arrive(connection, method, parameters))

    def arrive(self, connection, method, parameters):
        receiver = parameters.get("ephemeral_message_parameters", {}).get("receiver_user_id")
        if receiver:
            self.reply(connection, json.dumps({"message_id": 0, "ephemeral_message_id": receiver,
                                               "receiver_user": {"id": receiver}}))
            return
        super().serve(connection, method, parameters, time.perf_counter())
        if method == "answerCallbackQuery":
            self.on_answer.pop(parameters["callback_query_id"], lambda _: None)(parameters)
        elif "reply_markup" in parameters:
            self.on_show(parameters)


def buttons_of(parameters):
    return [button for row in parameters["reply_markup"]["inline_keyboard"] for button in row]


class Family:
    """Four people who keep their panels open, and move a few seconds after each table."""

    def __init__(self, crowd, group, table):
        self.crowd, self.group = crowd, group
        self.position, self.tapped_at, self.hands = 0, None, {}
        self.see(table)

    def tap(self, seat, data, then=None, in_panel=False):
        server, who = self.crowd.server, person(self.group, seat)
        tap, message = str(server.last_id), {"message_id": 0, "chat": place(self.group)}
        if in_panel:
            message["ephemeral_message_id"] = who["id"]
        if then:
            server.on_answer[tap] = then
        server.push(callback_query={"id": tap, "from": who, "data": data, "message": message})

    def see(self, table):
        moves = [b for b in buttons_of(table) if b.get("callback_data", "").startswith("play ")]
        position = int(moves[0]["callback_data"].split()[2]) if moves else None
        if position == self.position:
            return
        if self.tapped_at:
            self.crowd.note("moves", self.tapped_at)
            self.tapped_at = None
        if moves:
            self.position, self.key = position, moves[0]["callback_data"].split()[1]
            seat = next(i for i, name in enumerate(NAMES) if name in table["text"].splitlines()[-1])
            self.crowd.server.after(random.uniform(*THINKING), lambda: self.move(seat, moves))

    def move(self, seat, moves):
        def look(answer):
            self.hands[seat, self.position // 100] = tiles_in(answer["text"])
            self.move(seat, moves)

        hand = self.hands.get((seat, self.position // 100))
        if not hand:
            self.tap(seat, f"tiles {self.key}", look)
            return
        self.tapped_at = time.perf_counter()
        move = random.choice([move for move in moves if tiles_in(move["text"]) <= hand])
        self.tap(seat, move["callback_data"], in_panel=True)


class Crowd(Daemon):
    """`busy` tables are played, while the notices of `waiting` others all fall due."""

    def __init__(self, program, db, busy, waiting):
        super().__init__(program, db, busy + waiting, SlowServer())
        self.server.run_for(1)
        self.close()
        with contextlib.closing(sqlite3.connect(db)) as connection, connection:
            connection.execute("UPDATE games SET shown_at = shown_at - 600000, wake_at = ?"
                               " WHERE id > ?", (int((time.time() + WARM_UP) * 1000), busy))
        self.server.poller, self.server.delay, self.server.on_show = None, CALL, self.on_show
        self.start(program, db, pacing="on")
        self.measure_from = time.perf_counter() + WARM_UP
        self.waits = {"moves": [], "pages": []}
        self.asked, self.notices = {}, 0
        self.families = {}
        for group in range(busy):
            self.server.after(random.uniform(0, THINKING[0]), lambda g=group: self.seat(g))
        self.server.after(WARM_UP, self.ask_for_a_page)

    def seat(self, group):
        table = self.server.messages[group_id(group)][2]
        self.families[group_id(group)] = Family(self, group, table)

    def note(self, kind, since):
        if since >= self.measure_from:
            self.waits[kind].append((time.perf_counter() - since) / CALL)

    def ask_for_a_page(self):
        """In the groups by turns, and never twice within a quarter of a minute in one."""
        chat = next(iter(self.families))
        family = self.families[chat] = self.families.pop(chat)
        if chat not in self.asked:
            self.asked[chat] = time.perf_counter()
            family.tap(random.randrange(len(NAMES)), f"?more {family.key}")
        self.server.after(max(PAGE_EVERY, 15 / len(self.families)), self.ask_for_a_page)

    def on_show(self, parameters):
        chat = parameters["chat_id"]
        if chat not in self.families:
            self.notices += 1
        elif any(button["text"] == "Settings" for button in buttons_of(parameters)):
            if chat in self.asked:
                self.note("pages", self.asked.pop(chat))
        elif "receiver_user_id" not in parameters:
            self.families[chat].see(parameters)

    def measure(self):
        """The median and the 95th percentile of each wait. One that never ended counts too."""
        self.server.run_for(WARM_UP + MEASURED)
        for since in self.asked.values():
            self.note("pages", since)
        for family in self.families.values():
            self.note("moves", family.tapped_at or 0)
        return {kind: (len(waits), statistics.median(waits), statistics.quantiles(waits, n=20)[-1])
                for kind, waits in self.waits.items() if len(waits) > 1}
