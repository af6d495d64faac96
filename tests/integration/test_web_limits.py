"""Each limit of docs/hosting.md gives its refusal, while a table in the chat goes on."""

import json
import time

from chats import User
from stand_in import PATIENCE
from table import AMINA, COUSINS, GUEST, KARIM
from touch import Visitor, fetch, key_of, receive
from web_harness import WebTest, read_to_end, ready

CONNECTIONS, HEADER, BODY, SECONDS_TO_ASK = 2000, 8192, 1024, 30
REQUESTS_AT_ONCE, REACTIONS_AT_ONCE, WAITS_A_PERSON = 60, 3, 8


class Limits(WebTest):
    def open_table(self):
        self.start_web()
        self.family = self.table().start()
        self.ready_turn(self.family)

    def assert_chat_goes_on(self):
        self.assertTrue(self.family.move())

    def status_of(self, request):
        return int(read_to_end(self.connect(request)).split()[1])

    def test_the_size_of_a_header(self):
        def request(size):
            start = b"GET /mark HTTP/1.1\r\nHost: x\r\nConnection: close\r\nFiller: "
            return start.ljust(size - 4, b"x") + b"\r\n\r\n"

        self.open_table()
        self.assertEqual([self.status_of(request(size)) for size in (HEADER, HEADER + 1, 20000)],
                         [200, 431, 431])
        self.assertEqual(self.status_of(b"GET /" + b"x" * 20000), 414)
        self.assert_chat_goes_on()

    def test_the_size_of_a_body_whether_it_is_announced_or_not(self):
        self.open_table()
        player = self.visitor(self.family, AMINA)
        body = json.dumps({"position": 0, "move": 0}).encode()

        def post(body):
            return fetch(self.port, f"{player.target}/moves", body, headers=player.headers).status

        self.assertEqual(post(body.ljust(BODY)), 409)
        self.assertEqual(post(iter([body[:5], body[5:].ljust(BODY - 5)])), 409)
        start = b"POST /api/tables/1/moves HTTP/1.1\r\nHost: x\r\n"
        for length in BODY + 1, 10**12:
            self.assertEqual(self.status_of(start + b"Content-Length: %d\r\n\r\n" % length), 413)
        endless = self.connect(start + b"Transfer-Encoding: chunked\r\n\r\n"
                               + b"%x\r\n%s\r\n" % (BODY, b" " * BODY) + b"1\r\n \r\n")
        self.assertTrue(ready([endless], 10))
        self.assertEqual(read_to_end(endless), b"")
        self.assert_chat_goes_on()

    def test_the_time_to_ask_whether_idle_or_dripping(self):
        self.open_table()
        idle = self.connect()
        dripping = [self.connect(b"GET / HTTP/1.1\r\nFiller: "),
                    self.connect(b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n")]
        self.let_pass(SECONDS_TO_ASK - 10)
        for connection in dripping:
            connection.sendall(b"x")
        self.assert_chat_goes_on()
        self.assertFalse(ready([idle, *dripping]))
        self.let_pass(10)
        for connection in idle, *dripping:
            self.assertTrue(ready([connection], 3))
            self.assertEqual(read_to_end(connection), b"")

    def test_the_requests_and_reactions_of_one_person(self):
        self.open_table()
        self.restart(pacing="on")
        eager, other = (self.visitor(self.family, person) for person in (AMINA, KARIM))
        began, allowed = time.monotonic(), 0
        while (reply := eager.ask("/rounds/9")).status == 404 and allowed < 1000:
            allowed += 1
        self.assertEqual((reply.status, reply.headers["Retry-After"]), (429, "1"))
        self.assertGreaterEqual(allowed, REQUESTS_AT_ONCE)
        self.assertLessEqual(allowed, REQUESTS_AT_ONCE + 10 * (time.monotonic() - began) + 1)
        self.assertEqual([other.ask("/reactions", reaction="laugh").status
                          for _ in range(REACTIONS_AT_ONCE + 1)], [200] * REACTIONS_AT_ONCE + [429])
        self.assert_chat_goes_on()
        self.let_pass(3)
        self.assertEqual(other.ask("/reactions", reaction="laugh").status, 200)
        self.assertEqual(eager.ask().status, 200)

    def test_the_waits_of_one_person_push_out_their_oldest(self):
        self.open_table()
        watcher = self.visitor(self.family, GUEST)
        view, polls = watcher.view(), []
        for _ in range(WAITS_A_PERSON + 1):
            polls.append(watcher.poll(view))
            self.go_round()
        self.assertEqual(ready([poll.sock for poll in polls]), [polls[0].sock])
        self.assert_chat_goes_on()
        self.assertEqual([receive(poll).json["version"] == view["version"] for poll in polls],
                         [True] + [False] * WAITS_A_PERSON)

    def test_when_every_connection_is_taken_the_longest_idle_makes_way(self):
        self.open_table()
        idlers = [self.connect() for _ in range(CONNECTIONS)]
        self.assert_chat_goes_on()
        self.assertFalse(ready(idlers))
        self.visitor(self.family, AMINA).view()
        self.assertEqual(ready(idlers, PATIENCE), idlers[:1])

    def test_when_every_connection_is_a_page_that_waits_one_more_is_closed_at_once(self):
        self.open_table()
        crowded = self.table(COUSINS).start()
        cousins = [User(1 + i, "Cousin") for i in range(CONNECTIONS // WAITS_A_PERSON)]
        for cousin in cousins:
            crowded.say(cousin, "/board")
        self.wait_until_settled()
        self.ready_turn(crowded)
        key = key_of(crowded)
        watchers = [Visitor(self.port, key, cousin) for cousin in cousins]
        view = watchers[0].view()
        polls = [self.keep(watcher.poll(view))
                 for watcher in watchers for _ in range(WAITS_A_PERSON)]
        self.wait_for(lambda: self.status(0)["pages_open"] == CONNECTIONS, "the pages to wait")
        late = self.connect()
        self.assertTrue(ready([late], 10))
        self.assertEqual(read_to_end(late), b"")
        self.assert_chat_goes_on()
        self.assertFalse(ready([poll.sock for poll in polls]))
