"""How a host learns that the bot is well or not: `dominobot status`, and the bot's own word."""

import errno
import os
import time

from faulty_host import FaultyHostTest
from harness import EX_CONFIG, EX_TEMPFAIL, DaemonTest
from stand_in import SILENCE, Page
from table import AMINA, KARIM

OK, WARNING, CRITICAL = 0, 1, 2
EX_UNAVAILABLE, EX_CANTCREAT = 69, 73
HOUR = 3600


class WatchTest(FaultyHostTest):
    def fail_a_backup(self):
        (self.folder / "no folder").touch()
        self.dominobot("backup", "--keep", "2", "no folder", status=EX_CANTCREAT)

    def leave_a_daily_backup(self, hours_ago):
        copy = self.folder / "backups" / "games-20200101-040000.db"
        copy.parent.mkdir(exist_ok=True)
        copy.touch()
        os.utime(copy, (time.time() - hours_ago * HOUR,) * 2)

    def go_round(self):
        """Has the daemon finish two polls, and so whatever it began after the first."""
        for _ in range(2):
            self.telegram.say(KARIM, self.telegram.group(), "hello")
            self.telegram.drain()


class Status(WatchTest):
    def test_a_bot_at_play_is_well_and_one_that_was_killed_is_not(self):
        self.assertFalse(self.status(CRITICAL)["running"])
        self.start()
        self.ready_turn(self.table().start())
        self.dominobot("backup", "copy.db")
        report = self.status(OK)
        for time_of in "last_poll", "last_backup":
            self.assertRegex(report.pop(time_of), r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$")
        self.assertEqual(report, {
            "status": "ok", "running": True, "open_tables": 1, "queue": 0, "failed_backup": None,
            "last_backup_file": str(self.folder / "copy.db"), "problems": [],
            "web_port": None, "pages_open": 0})
        self.assertRegex(self.dominobot("status"), r"\Abot +running\nlast poll +\d+ seconds? ago\n"
                         r"open tables +1\nqueue +0\nlast backup .* ago, .*copy.db\n\Z")
        self.daemon.kill()
        self.assertRegex(self.dominobot("status", status=CRITICAL), "PROBLEM +the bot is not run")

    def test_a_stop_takes_the_status_file_away(self):
        self.start()
        self.wait_for(self.status_file().exists)
        self.stop()
        self.assertFalse(self.status_file().exists())

    def test_messages_that_hang_are_the_queue(self):
        self.start()
        fault = self.telegram.fail(SILENCE, "sendMessage")
        self.table().say(AMINA, "/new")
        self.wait_for(lambda: fault.hits)
        self.assertGreater(self.status(OK)["queue"], 0)

    def test_a_bot_that_has_not_heard_telegram_for_minutes_is_critical(self):
        self.host.clock_ahead = -600
        self.start()
        self.go_round()
        self.assertIn("does not hear Telegram", self.status(CRITICAL)["problems"][0])
        self.host.clock_ahead = 0
        self.go_round()
        self.status(OK)
        self.host.clock_ahead = -600
        self.go_round()
        self.status(CRITICAL)

    def test_a_database_that_cannot_be_written_is_critical_until_it_can(self):
        self.start()
        table = self.table().start()
        turn = self.ready_turn(table)
        self.host.fail(errno.ENOSPC)
        table.send_move(turn)
        self.wait_for(lambda: "cannot write its" in self.dominobot("status", status=None))
        self.status(CRITICAL)
        self.host.mend()
        self.wait_for_log("can be written again")
        self.go_round()
        self.status(OK)

    def test_a_failed_or_overdue_backup_and_a_bad_setting_are_warnings(self):
        self.start()
        self.go_round()
        self.dominobot("backup", "no/such/folder.db", status=EX_CANTCREAT)
        self.leave_a_daily_backup(hours_ago=25)
        self.assertIn("games-2020", self.status(OK)["last_backup_file"])
        self.leave_a_daily_backup(hours_ago=31)
        self.assertIn("overdue", self.status(WARNING)["problems"][0])
        self.fail_a_backup()
        self.assertIn("failed: cannot write no folder", self.status(WARNING)["problems"][0])
        self.dominobot("backup", "--keep", "2", "backups")
        self.status(OK)
        self.assertIn("pacing must be", self.status(WARNING, pacing="twice")["problems"][0])

    def test_a_ruined_database_is_critical_and_has_no_counts(self):
        self.db.write_text("ruined")
        self.assertIsNone(self.status(CRITICAL)["open_tables"])

    def test_polls_that_bring_nothing_change_no_file(self):
        def files():
            return {path.name: path.stat().st_mtime_ns for path in self.folder.glob("games.db*")
                    if not path.name.endswith("-shm")}

        def let_a_poll_end():
            self.host.clock_ahead += 50
            fault = self.telegram.fail(Page(200, b'{"ok":true,"result":[]}'), "getUpdates")
            self.telegram.end_poll()
            self.wait_for(lambda: fault.hits and self.telegram.calls[-1].outcome is None)

        self.start(host_user=AMINA.id)
        self.wait_until_settled()
        for _ in range(2):
            let_a_poll_end()
        before, polled = files(), self.status(OK)["last_poll"]
        let_a_poll_end()
        self.wait_for(lambda: self.status(OK)["last_poll"] > polled)
        self.assertEqual(files(), before)


class Alarms(WatchTest):
    def setUp(self):
        super().setUp()
        self.private = self.telegram.private_chat(AMINA)

    def told(self, count):
        """Waits for so many messages, and makes sure that there are no more."""
        self.go_round()
        self.wait_for(lambda: len(self.private.visible()) >= count, "a word to the host")
        self.go_round()
        self.assertEqual(len(self.private.visible()), count)
        return self.private.visible()[-1].text if count else ""

    def test_failed_backups_are_told_once_a_day_across_restarts(self):
        self.start(host_user=AMINA.id)
        self.told(0)
        self.fail_a_backup()
        self.assertIn("has failed: cannot write no folder", self.told(1))
        self.restart()
        self.fail_a_backup()
        self.told(1)
        self.host.clock_ahead = 21 * HOUR
        self.told(2)
        self.host.clock_ahead = 42 * HOUR
        self.told(2)

    def test_a_daily_backup_that_never_ran_is_told_once_it_has_had_time_to_catch_up(self):
        self.leave_a_daily_backup(hours_ago=40)
        self.start(host_user=AMINA.id)
        self.told(0)
        self.host.clock_ahead = 2 * HOUR
        self.assertIn("overdue", self.told(1))

    def test_a_disk_that_fails_again_and_again_is_told_once_while_it_fails(self):
        self.start(host_user=AMINA.id)
        table = self.table().start()
        for _ in range(2):
            turn = self.ready_turn(table)
            self.host.fail(errno.EIO)
            self.telegram.answer_to(table.send_move(turn))
            self.wait_for(self.private.visible, "a word to the host")
            self.host.mend()
        self.assertIn("full or failing", self.told(1))

    def test_starts_on_a_full_disk_are_told_once(self):
        self.host.fail(errno.ENOSPC)
        for _ in range(3):
            self.assertEqual(self.launch(host_user=AMINA.id).wait(), EX_TEMPFAIL)
        self.assertEqual(len(self.private.visible()), 1)

    def test_a_message_that_was_lost_is_sent_again(self):
        self.start(host_user=AMINA.id)
        self.telegram.fail(Page(502, b"Bad gateway"), "sendMessage", chat=self.private)
        self.fail_a_backup()
        self.wait_for(lambda: self.go_round() or self.private.visible(), "a word to the host")
        self.told(1)

    def test_a_host_who_cannot_be_written_to_is_named_in_the_log_and_not_pestered(self):
        self.private.bot_status = "kicked"
        self.start(host_user=AMINA.id)
        self.fail_a_backup()
        self.go_round()
        self.wait_for_log("press Start")
        self.go_round()
        self.assertEqual(len(self.telegram.calls_of("sendMessage", chat=self.private)), 1)

    def test_the_host_has_a_trial_message_and_nobody_else_is_offered_as_one(self):
        self.start()
        self.telegram.say(AMINA, self.private, "/start")
        self.wait_until_settled()
        printed = self.dominobot("check", "--tell-host", status=EX_CONFIG)
        self.assertIn("dominobot invite", printed)
        self.assertNotIn(str(AMINA.id), printed)
        self.dominobot("check", "--tell-host", host_user=AMINA.id)
        self.assertIn("This is a trial", self.private.visible()[-1].text)
        self.assertIn("press Start", self.dominobot("check", "--tell-host", host_user=KARIM.id,
                                                    status=EX_UNAVAILABLE))


class Starts(DaemonTest):
    def test_the_log_names_the_package_when_time_zones_are_missing(self):
        self.start(environment={"TZDIR": self.folder})
        self.assertIn("package tzdata", self.daemon.log)
        self.restart(environment={})
        self.assertNotIn("tzdata", self.daemon.log)
