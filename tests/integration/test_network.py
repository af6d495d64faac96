"""Flood waits, outages, and replies that are not what they should be."""

from bot_api import Refusal, bad_request, flood
from harness import EX_CONFIG, DaemonTest
from stand_in import ENDLESS, HANG_UP, SENDS, SENDS_AND_EDITS, SILENCE, Page
from table import AMINA, FAMILY, GUEST, KARIM

PROXY_ERROR = Page(502, b"<html><h1>502 Bad Gateway</h1></html>")
FAILURES = (Refusal(500, "Internal Server Error"), PROXY_ERROR, Page(200, b"<h1>Log in</h1>"),
            Page(403, b"<h1>Forbidden</h1>"), HANG_UP, ENDLESS)


class FloodWaits(DaemonTest):
    def setUp(self):
        super().setUp()
        self.telegram.version = (10, 1)
        self.start()

    def hold(self, table, seconds):
        """Has the chat's next message refused, and returns that call once the daemon knows."""
        self.wait_until_settled()
        fault = self.telegram.fail(flood(seconds), *SENDS_AND_EDITS, chat=table.chat)
        table.say(AMINA, "/board")
        self.wait_for(lambda: fault.hits and self.sql("SELECT 1 FROM chats WHERE hold_until"))
        return next(call for call in self.telegram.calls if call.outcome is fault.outcome)

    def calls_after(self, refused):
        return [call for call in self.telegram.calls
                if call.chat == refused.chat and call.at > refused.at
                and call.method != "getChatMember"]

    def test_the_message_is_sent_when_the_wait_is_over_and_no_sooner(self):
        table = self.table().open()
        refused = self.hold(table, 2)
        retry = self.wait_for(lambda: self.calls_after(refused))[0]
        self.assertGreaterEqual(retry.at - refused.at, 1.99)
        self.assertEqual(retry.parameters, refused.parameters)

    def test_a_wait_outlasts_a_kill_and_holds_up_no_tap_and_no_other_chat(self):
        table = self.table().start()
        turn = self.ready_turn(table)
        refused = self.hold(table, 3600)
        self.daemon.kill()
        self.start()
        self.assertIn("You played", self.telegram.answer_to(table.send_move(turn)).text)
        self.table().start().play(3)
        self.assertEqual(self.calls_after(refused), [])

    def test_of_five_who_join_during_a_wait_four_sit_and_the_fifth_is_next(self):
        table = self.table([AMINA]).open()
        lobby = table.showing("join")
        self.hold(table, 2)
        taps = [self.telegram.tap(person, lobby, lobby.buttons_for("join")[0].data)
                for person in (*FAMILY, GUEST)]
        self.assertIn("you are next", self.telegram.answer_to(taps[-1]).text)
        seated, _ = table.saying("Waiting for a seat: Guest").text.split("Waiting for a seat")
        self.assertEqual([person.name in seated for person in (*FAMILY, GUEST)],
                         [True, True, True, True, False])
        self.wait_for(lambda: all(tap.answered for tap in taps))

    def test_the_poll_and_the_answer_to_a_tap_obey_a_wait_too(self):
        table = self.table([AMINA]).open()
        for person, method in (KARIM, "answerCallbackQuery"), (GUEST, "getUpdates"):
            fault = self.telegram.fail(flood(1), method)
            table.press(person, "join")
            self.wait_for(lambda: fault.hits and not self.telegram.calls_of(method)[-1].outcome)
            calls = self.telegram.calls_of(method)
            refused = [call.outcome for call in calls].index(fault.outcome)
            self.assertGreaterEqual(calls[refused + 1].at - calls[refused].at, 0.99)


class Outages(DaemonTest):
    def play_through_failures(self, *methods, takes_effect=False):
        self.start()
        table = self.table().start("1000")
        for outcome in FAILURES:
            self.ready_turn(table)
            times = 2 if outcome is HANG_UP else 1  # the first is repeated at once
            fault = self.telegram.fail(outcome, *methods, times=times, takes_effect=takes_effect)
            table.move()
            self.wait_for(lambda: fault.hits == times)
        table.play(1)
        self.assert_moves_are_stored(table)

    def test_a_table_that_did_not_get_through_is_sent_again(self):
        self.play_through_failures("editMessageText")

    def test_a_table_whose_reply_was_lost_does_no_harm(self):
        self.play_through_failures("editMessageText", takes_effect=True)

    def test_the_poll_goes_on_after_any_failure(self):
        self.play_through_failures("getUpdates")

    def test_an_answer_that_did_not_get_through_is_sent_again(self):
        self.play_through_failures("answerCallbackQuery")

    def test_a_message_whose_reply_was_lost_appears_twice_and_both_copies_work(self):
        self.start()
        self.telegram.fail(HANG_UP, "sendMessage", takes_effect=True)
        table = self.table([AMINA]).open()
        self.wait_until_settled()
        first, second = table.messages()
        table.tap(KARIM, first, first.buttons_for("join")[0].data)
        self.assertIs(table.saying("Karim"), second)

    def test_a_start_during_an_outage_waits_for_it_to_end(self):
        self.telegram.fail(PROXY_ERROR, "getMe", times=2)
        self.start()
        self.assertIn("cannot reach Telegram: HTTP 502", self.daemon.log)
        self.table().start().play(1)

    def test_a_stop_does_not_wait_for_a_silent_server(self):
        for method in "getMe", "sendMessage":
            fault = self.telegram.fail(SILENCE, method)
            self.table().say(AMINA, "/new")
            self.launch()
            self.wait_for(lambda: fault.hits)
            self.stop()
            self.assertNotIn("Timeout", self.daemon.log)

    def test_an_answer_that_comes_too_late_costs_no_move(self):
        self.start()
        table = self.table().start()
        turn = self.ready_turn(table)
        self.telegram.fail(bad_request("query is too old"), "answerCallbackQuery")
        tap = table.send_move(turn)
        self.assertEqual(table.turn().position, turn.position + 1)
        self.stop()
        self.assertFalse(tap.answered)

    def test_a_burst_of_taps_is_answered_in_full_while_answers_are_slow(self):
        self.start()
        table = self.table([AMINA]).open()
        lobby = table.showing("join")
        fault = self.telegram.fail(flood(1), "answerCallbackQuery", times=10**6)
        with self.telegram.changed:
            taps = [self.telegram.tap(GUEST, lobby, "nonsense") for _ in range(600)]
        self.wait_for(lambda: fault.hits >= 600)
        self.assertGreaterEqual(len(self.telegram.queue), 200)
        fault.end()
        self.wait_for(lambda: all(tap.answered for tap in taps))


class SlowServer(DaemonTest):
    def test_a_call_that_is_never_answered_holds_up_no_other_chat_and_is_given_up(self):
        self.start()
        stuck = self.table([AMINA])
        fault = self.telegram.fail(SILENCE, *SENDS, chat=stuck.chat)
        stuck.say(AMINA, "/new")
        self.wait_for(lambda: fault.hits)
        self.table([AMINA]).open()
        self.assertEqual(stuck.messages(), [])
        stuck.showing("deal")


class Rivals(DaemonTest):
    def test_a_webhook_or_a_second_poller_is_named_and_waited_out(self):
        for description, advice in (
                ("Conflict: can't use getUpdates method while webhook is active", "has a webhook"),
                ("Conflict: terminated by other getUpdates request", "another program is polling")):
            fault = self.telegram.fail(Refusal(409, description), "getUpdates", times=10**6)
            self.start()
            self.wait_for_log(advice)
            fault.end()
            self.table([AMINA]).open()
            self.stop()

    def test_a_revoked_token_stops_the_daemon_and_the_new_one_finds_the_games(self):
        self.start()
        table = self.table().start()
        turn = table.play(1)
        self.telegram.token += "-renewed"
        self.telegram.end_poll()
        self.daemon.wait()
        self.launch().wait()
        for daemon in self.daemons:
            self.assertEqual(daemon.process.returncode, EX_CONFIG)
            self.assertIn("does not accept the token", daemon.log.splitlines()[-1])
        self.start(token=self.telegram.token)
        self.assertEqual(table.play(1).position, turn.position + 1)

    def test_one_refusal_of_the_token_is_not_believed(self):
        fault = self.telegram.fail(Refusal(401, "Unauthorized"), "getUpdates", times=2)
        self.start()
        self.table([AMINA]).open()
        self.assertEqual(fault.hits, 2)
