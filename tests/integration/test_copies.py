"""The copies of the database that the bot makes: partial ones, old ones, and where they are."""

import errno
import fcntl
import os
import shutil
import signal
import tempfile
import time

from faulty_host import KILL, FaultyHostTest
from harness import EX_TEMPFAIL, ROOT
from host_support import EX_USAGE

DAY = 24 * 3600


def stamp(days_ago):
    return time.strftime("%Y%m%d-%H%M%S", time.gmtime(time.time() - days_ago * DAY))


def make(path, days_ago=0):
    path.touch()
    os.utime(path, (time.time() - days_ago * DAY,) * 2)
    return path


class Upgrade(FaultyHostTest):
    def setUp(self):
        super().setUp()
        shutil.copy(ROOT / "tests" / "releases" / "format-1.db", self.db)
        self.sql("UPDATE daemon SET owner = 0")
        self.sql("PRAGMA journal_mode = WAL")

    def copies(self):
        return sorted(path.name for path in self.folder.glob("games.db.before*"))

    def test_kills_during_the_copy_leave_nothing_behind(self):
        for _ in range(3):
            self.host.fail(KILL, after=20)
            self.assertEqual(self.launch().wait(), -signal.SIGKILL)
            self.assertEqual(len(list(self.folder.glob("*.partial-??????"))), 1)
        make(self.folder / "games.db.before-v9.partial-abc123")
        self.host.mend()
        self.start()
        self.assertEqual(self.copies(), ["games.db.before-v2"])

    def test_no_room_for_the_copy_has_a_status_that_lets_systemd_try_again(self):
        self.host.fail(errno.ENOSPC, after=20, count=1)
        self.assertEqual(self.launch().wait(), EX_TEMPFAIL, self.daemon.log)
        self.assertRegex(self.daemon.log, "before upgrading it: .*full. Make room")
        self.assertEqual(self.copies(), [])
        self.start()

    def test_a_running_bot_deletes_its_copies_after_14_days(self):
        make(self.folder / f"games.db.before-restore-{stamp(15)}")
        young = make(self.folder / f"games.db.before-restore-{stamp(1)}", days_ago=100)
        self.start()
        self.assertEqual(self.copies(), [young.name, "games.db.before-v2"])
        self.host.clock_ahead = 14 * DAY + 60
        self.table().open()
        self.wait_for(lambda: not self.copies(), "the copies to go")


class Backups(FaultyHostTest):
    def setUp(self):
        super().setUp()
        self.start()
        self.backups = self.folder / "backups"
        self.backups.mkdir()

    def test_the_timers_copies_expire_by_age_too_and_only_once_there_is_a_newer_one(self):
        unit = (ROOT / "systemd" / "dominobot-backup.service").read_text()
        command = next(line for line in unit.splitlines() if line.startswith("ExecStart="))
        arguments = [*command.split()[1:-1], self.backups]
        old, young = (make(self.backups / f"games-{stamp(days)}.db") for days in (15, 13))
        self.dominobot(*arguments, status=None, db=self.folder / "missing.db")
        self.dominobot("backup", "--days", "1", self.backups, status=EX_USAGE)
        self.assertTrue(old.exists())
        self.dominobot(*arguments)
        self.assertEqual((old.exists(), young.exists()), (False, True))

    def test_a_backup_sweeps_up_after_one_that_was_killed_but_not_one_under_way(self):
        dead = [make(self.backups / f"games-{stamp(1)}.db.partial-abc123{ending}")
                for ending in ("", "-journal")] + [make(self.folder / "mine.db.partial-abc123")]
        live = self.backups / f"games-{stamp(0)}.db.partial-def456"
        with open(live, "w") as writing:
            fcntl.flock(writing, fcntl.LOCK_EX)
            self.dominobot("backup", self.backups)
            self.dominobot("backup", "mine.db")
        self.assertEqual([path for path in (*dead, live) if path.exists()], [live])

    def test_check_says_when_every_copy_is_on_one_disk(self):
        self.assertRegex(self.dominobot("check"), "note +copies +there is no backup")
        self.dominobot("backup", self.backups)
        self.assertRegex(self.dominobot("check"), "note +copies +the database and .* on one disk")
        if os.stat("/dev/shm").st_dev == self.db.stat().st_dev:
            self.skipTest("there is no second file system")
        with tempfile.TemporaryDirectory(dir="/dev/shm") as elsewhere:
            self.dominobot("backup", elsewhere)
        self.dominobot("backup", "near.db")
        self.assertRegex(self.dominobot("check"), f"ok +copies +a recent one went to {elsewhere}")
        make(self.folder / "games.db-backup-elsewhere", days_ago=40.5)
        self.assertRegex(self.dominobot("check"), "note +copies .*last 40 days is on one disk")
