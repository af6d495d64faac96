"""Updates that are repeated, out of order, unreadable or deadly."""

import json
import signal

from faulty_host import FaultyHostTest
from harness import DaemonTest
from table import AMINA, FAMILY, GUEST, KARIM, LINA


class Updates(DaemonTest):
    def setUp(self):
        super().setUp()
        self.start(max_reply_kb=16)

    def test_ids_may_go_down_with_or_without_a_restart(self):
        table = self.table().start()
        for next_id, restart in (2**31 - 1, False), (300, False), (7, True):
            table.play(1)
            self.telegram.drain()
            if restart:
                self.restart()
            self.telegram.next_update_id = next_id
        table.play(2)
        self.telegram.drain()
        self.assert_moves_are_stored(table)

    def test_a_repeated_update_counts_once_even_after_a_kill(self):
        table = self.table()
        update = table.say(AMINA, "/hand")
        for kill in False, True:
            self.wait_until_settled()
            if kill:
                self.daemon.kill()
                self.start()
            with self.telegram.changed:
                self.telegram.queue.append(update)
                self.telegram.changed.notify_all()
        self.wait_until_settled()
        self.assertEqual(len(table.messages()), 1)

    def join_around(self, queue_bad_update):
        table = self.table([AMINA]).open()
        with self.telegram.changed:
            table.say(KARIM, "/join")
            queue_bad_update(table)
            table.say(LINA, "/join")
        self.assertIn("Karim", table.saying("Lina").text)
        self.telegram.drain()

    def test_an_unreadable_update_is_set_aside_and_its_neighbours_count(self):
        for members in (b'"message":{"text":oops}', b'"message":' + b"[" * 2000 + b"]" * 2000,
                        b'"callback_query":{"id":4}', b'"message":{"text":"%s"}' % (b"a" * 20000)):
            self.join_around(lambda _: self.telegram.queue_text(members))
        self.assertEqual(self.daemon.log.count("is set aside: it cannot be read"), 4)

    def test_an_update_that_the_database_refuses_is_undone_and_its_neighbours_count(self):
        self.stop()
        self.sql("CREATE TRIGGER bug BEFORE INSERT ON seats"
                 " WHEN NEW.owner = (SELECT id FROM people WHERE app_name = 'Guest')"
                 " BEGIN SELECT raise(ABORT, 'a bug'); END")
        self.start()
        self.join_around(lambda table: table.say(GUEST, "/join"))
        self.assertIn("is set aside: a bug", self.daemon.log)
        self.assertEqual(self.sql("SELECT app_name FROM people ORDER BY id"),
                         [("Amina",), ("Karim",), ("Lina",)])

    def test_a_name_that_is_not_unicode_is_mended(self):
        for name in rb"Ya\ud83dcine", b"Ya\xffcine", rb"Ya\u0000cine":
            table = self.table([AMINA]).open()
            self.telegram.queue_text(
                b'"message":{"chat":%s,"from":{"id":9,"first_name":"%s"},"text":"/join"}'
                % (json.dumps(table.chat.json()).encode(), name))
            self.assertRegex(table.saying("cine").text, "Ya.?cine")

    def test_a_backlog_too_long_for_one_reply_is_taken_in_parts(self):
        self.stop()
        table = self.table()
        table.say(AMINA, "/new")
        for person in FAMILY[1:]:
            for _ in range(60):
                table.say(person, "chatter " * 20)
            table.say(person, "/join")
        self.start(**self.settings)
        lobby = table.saying("Yacine").text
        self.assertEqual([person for person in FAMILY if person.name not in lobby], [])
        self.assertNotIn("set aside", self.daemon.log)

    def test_a_tap_without_its_message_still_plays(self):
        table = self.table().start()
        for message in None, {"chat": table.chat.json(), "message_id": 1, "date": 0}:
            turn = table.turn()
            self.telegram.queue_update("callback_query", {
                "id": "1", "from": turn.person.json(), "data": table.choose(turn).data,
                **({"message": message} if message else {})})
            table.position = turn.position
            self.assertEqual(table.turn().position, turn.position + 1)


class Crashes(FaultyHostTest):
    def crash(self, times):
        for _ in range(times):
            self.assertEqual(self.launch().wait(), -signal.SIGABRT)

    def test_an_update_is_set_aside_after_three_crashes_and_so_is_a_second_one(self):
        table = self.table()
        table.say(AMINA, "/new")
        poisons = [table.say(KARIM, "POISON")[0] for _ in range(2)]
        table.say(LINA, "/join")
        self.crash(6)
        self.start()
        table.saying("Lina")
        for poison in poisons:
            self.assertIn(f"update {poison} is set aside: it was in hand", self.daemon.log)
        self.assertFalse((self.folder / "games.db-crashes").exists())

    def test_a_message_is_set_aside_after_three_crashes_and_other_chats_go_on(self):
        self.table().say(AMINA, "/name VENOM")
        self.crash(3)
        self.start()
        self.wait_for_log("message 1 is set aside")
        self.table([KARIM]).open()

    def test_crashes_between_updates_are_blamed_on_none(self):
        for _ in range(3):
            self.start()
            self.daemon.process.send_signal(signal.SIGABRT)
            self.daemon.wait()
        self.start()
        self.table([AMINA]).open()
        self.assertNotIn("set aside", self.daemon.log)
