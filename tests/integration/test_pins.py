"""Pinning the table, where Telegram is in the way."""

from bot_api import flood
from harness import DaemonTest
from stand_in import HANG_UP
from table import AMINA


class Pins(DaemonTest):
    def setUp(self):
        super().setUp()
        self.start()
        self.chat = self.telegram.group()
        self.chat.bot_status = "administrator"

    def pinned_table(self):
        table = self.table(chat=self.chat).start("1000")
        self.wait_for(lambda: table.turn().message.pinned, "a pin")
        self.wait_until_settled()
        return table

    def test_a_pin_waits_out_a_429_and_is_tried_again_after_a_lost_call(self):
        self.telegram.fail(flood(1), "pinChatMessage")
        self.telegram.fail(HANG_UP, "pinChatMessage", times=2)
        self.pinned_table()
        refused, lost, _, _ = self.telegram.calls_of("pinChatMessage")
        self.assertGreater(lost.at - refused.at, 0.9)

    def test_the_notice_of_a_pin_is_cleared_away(self):
        self.pinned_table()
        notice, = [message for message in self.chat.messages if message.is_pin_notice]
        self.wait_for(lambda: notice.deleted, "the notice to be deleted")

    def test_pinning_stops_where_its_notices_cannot_be_deleted(self):
        self.chat.bot_may_delete = False
        table = self.pinned_table()
        message = table.turn().message
        table.play(1)
        self.wait_until_settled()
        self.assertTrue(message.pinned)
        while table.turn().position < 200:
            table.move()
        self.wait_until_settled()
        self.assertFalse(message.pinned)
        self.assertEqual(len(self.telegram.calls_of("pinChatMessage")), 1)
        self.assertEqual(self.telegram.calls_of("editMessageReplyMarkup"), [])

        self.telegram.set_bot_status(AMINA, self.chat, "administrator")
        table.play(1)
        self.wait_for(lambda: table.turn().message.pinned, "a pin under the new rights")
