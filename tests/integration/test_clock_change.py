"""A wait has as long left after the clock is set back as it had before."""

from faulty_host import FaultyHostTest
from table import AMINA

HOUR = 3600


class ClockSetBack(FaultyHostTest):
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

    def test_while_the_bot_runs(self):
        table = self.start_ten_minute_turn()
        self.let_pass(table, -HOUR)
        self.check_that_it_ends_after_ten_minutes(table)

    def test_while_the_bot_is_stopped(self):
        table = self.start_ten_minute_turn()
        self.stop()
        self.host.clock_ahead = -HOUR
        self.start()
        self.check_that_it_ends_after_ten_minutes(table)
