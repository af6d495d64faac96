"""A wait has as long left after a sleep, or after the clock is set back, as it had before."""

from bot_api import flood
from faulty_host import FaultyHostTest
from table import AMINA

HOUR = 3600


class Clocks(FaultyHostTest):
    def start_ten_minute_turn(self):
        self.start()
        table = self.table().start()
        table.turn()
        self.stop()
        self.sql("UPDATE chats SET patience_minutes = 10")
        self.sql("UPDATE games SET notices = 1, noticed_at = shown_at, wake_at = 1")
        self.start()
        self.let_pass(table, 0)
        return table

    def let_pass(self, table, seconds):
        self.host.clock_ahead += seconds
        table.say(AMINA, "hello")
        self.wait_until_settled()

    def check_that_it_ends_after_ten_minutes(self, table):
        position = table.turn().position
        for _ in range(5):
            self.let_pass(table, 100)
        self.assertEqual(table.turn().position, position)
        for _ in range(2):
            self.let_pass(table, 100)
        self.wait_for(lambda: table.turn().position > position, "a move by the clock")

    def test_a_clock_set_back_while_the_bot_runs(self):
        table = self.start_ten_minute_turn()
        self.let_pass(table, -HOUR)
        self.check_that_it_ends_after_ten_minutes(table)

    def test_a_clock_set_back_while_the_bot_is_stopped(self):
        table = self.start_ten_minute_turn()
        self.stop()
        self.host.clock_ahead = -HOUR
        self.start()
        self.check_that_it_ends_after_ten_minutes(table)

    def test_time_that_the_machine_slept_counts_against_nobody(self):
        table = self.start_ten_minute_turn()
        position = table.turn().position
        for seconds in 7200, 100, 100, 100:
            self.let_pass(table, seconds)
        self.assertEqual(table.turn().position, position)
        for _ in range(4):
            self.let_pass(table, 100)
        self.wait_for(lambda: table.turn().position > position, "a move by the clock")

    def test_a_clock_that_is_set_back_does_not_stop_the_poll(self):
        self.telegram.fail(flood(2), "getUpdates")
        self.start()
        self.wait_for_log("cannot get updates")
        self.host.clock_ahead = -3600
        self.table([AMINA]).open()

    def test_a_clock_that_is_set_back_does_not_stop_the_start(self):
        self.telegram.fail(flood(1), "getMe")
        self.launch()
        self.wait_for_log("cannot reach Telegram")
        self.host.clock_ahead = -3600
        self.table([AMINA]).open()
