"""Failing disks, and databases that are not the daemon's to use."""

import errno
import itertools
import signal
import socket

from faulty_host import KILL, FaultyHostTest
from harness import EX_CONFIG, EX_TEMPFAIL, DaemonTest
from table import AMINA, KARIM


class Disks(FaultyHostTest):
    def setUp(self):
        super().setUp()
        self.telegram.version = (10, 1)
        self.start()

    def fail_each_write_of_a_move(self, error, writes, recover=None):
        table = self.table().start("1000")
        for write in writes:
            turn = self.ready_turn(table)
            self.host.fail(error, after=write, count=1)
            tap = table.send_move(turn)
            self.wait_for(lambda: self.host.has_struck or self.is_settled())
            self.host.mend()
            if not self.host.has_struck:
                break
            if recover:
                recover()
            self.assertIn("You played", self.telegram.answer_to(tap).text)
        self.assertGreater(write, 10)
        self.assert_moves_are_stored(table)
        self.assertEqual(self.sql("PRAGMA integrity_check"), [("ok",)])


class SlowDisks(Disks):
    """Each failure costs a second, so the writes are shared between two tests."""

    def test_each_even_write_of_a_move_may_fail(self):
        self.fail_each_write_of_a_move(errno.EIO, itertools.count(0, 2))

    def test_each_odd_write_of_a_move_may_fail(self):
        self.fail_each_write_of_a_move(errno.ENOSPC, itertools.count(1, 2))

    def test_cpu_players_go_on_after_a_failed_write(self):
        table = self.table([AMINA]).start("1000")
        for write in range(20, 120, 12):
            turn = self.ready_turn(table)
            self.host.fail(errno.ENOSPC, after=write, count=1)
            table.send_move(turn)
            self.ready_turn(table)
        self.assertIn("cannot write the database", self.daemon.log)
        self.assert_moves_are_stored(table)


class FullDisks(Disks):
    def test_a_kill_may_come_in_the_middle_of_each_write_of_a_move(self):
        def start_again():
            self.assertEqual(self.daemon.wait(), -signal.SIGKILL)
            self.start()

        self.fail_each_write_of_a_move(KILL, itertools.count(), start_again)

    def test_a_move_is_neither_confirmed_nor_shown_until_the_disk_has_room(self):
        table = self.table().start()
        turn = self.ready_turn(table)
        self.host.fail(errno.ENOSPC)
        self.assertIn("having trouble", self.telegram.answer_to(table.send_move(turn)).text)
        self.assertEqual(len(self.telegram.queue), 1)
        self.assertIsNone(table.waiting_turn())
        self.host.mend()
        self.assertEqual(table.turn().position, turn.position + 1)
        self.assert_moves_are_stored(table)
        self.wait_for_log("can be written again")
        self.assertEqual(self.daemon.log.count("error: cannot write the database"), 1)

    def test_a_move_is_synced_before_it_is_answered(self):
        table = self.table().start()
        turn = self.ready_turn(table)
        self.host.fail(errno.EIO, only_syncs=True)
        self.assertIn("having trouble", self.telegram.answer_to(table.send_move(turn)).text)
        self.host.mend()
        self.assertEqual(table.turn().position, turn.position + 1)

    def test_a_start_on_a_full_disk_has_a_status_that_lets_systemd_try_again(self):
        table = self.table().start()
        turn = self.ready_turn(table)
        self.daemon.kill()
        self.host.fail(errno.ENOSPC)
        self.assertEqual(self.launch().wait(), EX_TEMPFAIL, self.daemon.log)
        self.assertRegex(self.daemon.log, r"\Aerror: .*No space left.*Make room.*\n\Z")
        self.host.mend()
        self.start()
        self.assertEqual(table.play(1).position, turn.position + 1)


class Databases(DaemonTest):
    def setUp(self):
        super().setUp()
        self.start()
        self.group = self.table().start()
        self.turn = self.group.play(1)
        self.wait_until_settled()

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.glob("games.db*")
                if path.stat().st_size and not path.name.endswith("-shm")}

    def assert_refused(self, words, **settings):
        before = self.files()
        refused = self.launch(**settings)
        self.assertEqual(refused.wait(), EX_CONFIG)
        self.assertRegex(refused.log, rf"\Aerror: .*{words}.*\n\Z")
        self.assertTrue(self.files() == before, "the database was changed")

    def test_a_second_daemon_is_refused_and_the_first_plays_on(self):
        self.assert_refused("another dominobot")
        self.group.play(1)
        self.assertEqual(len(self.telegram.calls_of("getMe")), 1)

    def test_another_bots_token_is_refused_even_after_a_kill(self):
        self.daemon.kill()
        self.assert_refused("belongs to bot 7000000001", token="7000000002:another-bots-token")

    def test_a_database_from_a_newer_version_is_refused(self):
        self.stop()
        self.sql("PRAGMA user_version = 999")
        self.assert_refused("newer")

    def test_a_round_that_does_not_replay_is_voided_and_the_match_goes_on(self):
        self.stop()
        self.sql("UPDATE rounds SET record = record || ' 0:6-6'")
        self.start()
        self.group.say(KARIM, "/board")
        self.group.position = self.turn.position
        self.assertEqual(self.group.turn().position // 100, 2)
        self.group.play(1)
        self.group.saying("my record of this round was damaged")
        self.assertIn("does not replay", self.daemon.log)


class Systemd(DaemonTest):
    def test_it_is_told_of_the_start_and_the_stop_and_its_watchdog_is_fed(self):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
            systemd.bind(str(self.folder / "notify"))
            systemd.settimeout(30)
            self.launch(environment={"NOTIFY_SOCKET": self.folder / "notify",
                                     "WATCHDOG_USEC": 200000})
            notices = (systemd.recv(256).decode() for _ in itertools.count())
            self.assertIn("READY=1\nSTATUS=Running as @FamilyDominoBot", notices)
            self.assertEqual([next(notices) for _ in range(3)], ["WATCHDOG=1"] * 3)
            self.daemon.process.terminate()
            self.assertIn("STOPPING=1", notices)
        self.assertEqual(self.daemon.wait(), 0)
