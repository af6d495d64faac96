"""A review that meets a crash or a full disk."""

import errno
import signal

from faulty_host import FaultyHostTest
from stand_in import HANG_UP
from table import AMINA, KARIM

SORTS_A_REVIEW = 2


class Reviews(FaultyHostTest):
    def setUp(self):
        super().setUp()
        self.telegram.version = (10, 1)
        self.start()
        self.game = self.table([AMINA]).start("1000")
        while not self.game.newest("?review"):
            self.game.play(1)
        self.wait_until_settled()

    def test_one_that_crashes_is_set_aside_though_updates_go_through_meanwhile(self):
        self.host.sorts_crash = True
        result = self.game.newest("?review")
        self.telegram.tap(AMINA, result, result.buttons_for("?review")[0].data)
        self.assertEqual(self.daemon.wait(), -signal.SIGABRT)
        for _ in range(2):
            self.game.say(KARIM, "/help")
            self.assertEqual(self.launch().wait(), -signal.SIGABRT)
        self.start()
        self.game.saying("could not go over this round")
        self.assertIn("the review of game 1 is set aside", self.daemon.log)
        self.restart()
        self.game.play(1)
        self.assertEqual(self.host.sorts, 3)

    def test_one_that_is_pending_on_a_full_disk_is_worked_out_once(self):
        self.stop()
        self.sql("INSERT INTO reviews (game, round, done) VALUES (1, 1, 0)")
        outage = self.telegram.fail(HANG_UP, "getMe", times=10**6)
        self.launch()
        self.wait_for(lambda: outage.hits)
        self.host.fail(errno.ENOSPC)
        outage.end()
        self.wait_for_log("cannot write the database")
        for _ in range(4):
            self.host.has_struck = False
            self.wait_for(lambda: self.host.has_struck, "another try")
        self.host.mend()
        self.wait_for(lambda: self.sql("SELECT 1 FROM reviews WHERE done"), "the review")
        self.assertEqual(self.host.sorts, SORTS_A_REVIEW)
