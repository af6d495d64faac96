"""Only the people in a table's group see its page."""

import json

from bot_api import bad_request, flood
from chats import User, tiles_in
from stand_in import SILENCE, Page
from table import AMINA, GUEST, KARIM, LINA
from touch import Visitor, key_of, receive
from web_harness import WebTest, ready

STRANGERS = [User(6000000001 + i, "Stranger") for i in range(40)]


class Members(WebTest):
    def setUp(self):
        super().setUp()
        self.start_web()
        self.game = self.table([AMINA, KARIM]).start()
        self.game.showing("tiles")
        self.asked_before = len(self.telegram.calls_of("getChatMember"))

    def answer(self, status, times=1, **more):
        """Has getChatMember say so."""
        reply = {"ok": True, "result": {"status": status, **more}}
        self.telegram.fail(Page(200, json.dumps(reply).encode()), "getChatMember", times=times)

    def questions(self):
        """Since the match began."""
        return len(self.telegram.calls_of("getChatMember")) - self.asked_before

    def assert_refused(self, reply, words):
        self.assertEqual((reply.status, set(reply.json)), (403, {"error", "say"}))
        self.assertIn(words, reply.json["say"])

    def leave(self, person):
        self.telegram.post(person, self.game.chat, left_chat_member=person.json())

    def test_telegram_is_asked_once_about_a_relative_and_not_about_someone_just_confirmed(self):
        self.visitor(self.game, KARIM).view()
        self.assertEqual(self.questions(), 0)
        relative = self.visitor(self.game, GUEST)
        replies = [receive(page) for page in [relative.send() for _ in range(3)]]
        self.assertEqual([reply.status for reply in replies], [200] * 3)
        [call] = self.telegram.calls_of("getChatMember")[self.asked_before:]
        self.assertEqual(call.parameters, {"chat_id": self.game.chat.id, "user_id": GUEST.id})

    def test_a_first_request_that_has_to_wait_is_still_carried_out(self):
        reply = self.visitor(self.game, GUEST).ask("/actions", action="?rules")
        self.assertIn("sheet", reply.json)
        watcher = self.visitor(self.game, STRANGERS[0])
        self.assert_refused(watcher.ask("/moves", position=100, move=1), "watching")

    def test_only_a_status_that_says_so_lets_someone_in(self):
        cases = [("creator", True), ("administrator", True), ("left", False), ("kicked", False),
                 ("restricted", False), ("newfangled", False)]
        for stranger, (status, is_in) in zip(STRANGERS, cases):
            self.answer(status)
            self.assertEqual(self.visitor(self.game, stranger).ask().status,
                             200 if is_in else 403, status)
        self.answer("restricted", is_member=True)
        self.visitor(self.game, GUEST).view()

    def test_an_outsider_is_refused_on_every_route_for_one_question_a_minute(self):
        self.answer("left")
        outsider = self.visitor(self.game, GUEST)
        for reply in (outsider.ask(), outsider.ask("/rounds/1"), outsider.ask("?after=1"),
                      outsider.ask("/actions", action="join")):
            self.assert_refused(reply, "only for the people in its group")
        self.assertEqual(self.questions(), 1)
        self.let_pass(60)
        outsider.view()

    def test_if_telegram_will_not_say_the_answer_is_no_and_its_advice_works(self):
        self.telegram.fail(bad_request("CHAT_ADMIN_REQUIRED"), "getChatMember")
        relative = self.visitor(self.game, GUEST)
        self.assert_refused(relative.ask(), "Send /board there")
        self.game.say(GUEST, "/board")
        self.telegram.drain()
        relative.view()

    def test_a_question_that_hangs_holds_up_nobody_else_and_few_requests(self):
        self.telegram.fail(SILENCE, "getChatMember")
        relative = self.visitor(self.game, GUEST)
        oldest = self.keep(relative.send())
        self.wait_for(self.questions)
        self.visitor(self.game, KARIM).view()
        self.game.play(1)
        self.assertFalse(ready([oldest.sock]))
        for _ in range(8):
            self.keep(relative.send())
        self.assertEqual(receive(oldest).status, 503)
        self.assertEqual(self.questions(), 1)

    def test_one_person_causes_three_questions(self):
        self.answer("left", times=100)
        for _ in range(5):
            self.assertEqual(self.visitor(self.table([AMINA]).start(), GUEST).ask().status, 403)
        self.assertEqual(self.questions(), 3)

    def test_a_crowd_causes_few_questions_and_keeps_out_nobody_known(self):
        self.answer("left", times=100)
        for page in [self.visitor(self.game, stranger).send() for stranger in STRANGERS]:
            self.assertEqual(receive(page).status, 403)
        self.assertIn(self.questions(), range(10, 25))
        self.visitor(self.game, KARIM).view()

    def test_a_429_stops_the_questions_for_as_long_as_it_says(self):
        self.telegram.fail(flood(100), "getChatMember")
        for stranger in STRANGERS[:2]:
            self.assert_refused(self.visitor(self.game, stranger).ask(), "cannot tell")
        self.assertEqual(self.questions(), 1)
        self.let_pass(100)
        self.visitor(self.game, GUEST).view()

    def test_a_waiting_page_is_shut_when_its_person_leaves_whether_known_or_not(self):
        self.game.say(LINA, "/score")
        for person in GUEST, LINA:
            self.ready_turn(self.game)
            visitor = self.visitor(self.game, person)
            poll = visitor.poll(visitor.view())
            self.go_round()
            self.answer("left")
            self.leave(person)
            self.assertTrue(ready([poll.sock], 15))
            self.assert_refused(receive(poll), "only for the people")

    def test_a_departure_that_telegram_does_not_tell_of_is_found_in_five_minutes(self):
        self.ready_turn(self.game)
        relative = self.visitor(self.game, GUEST)
        poll = relative.poll(relative.view())
        self.answer("kicked")
        self.let_pass(300)
        self.assertIn(receive(poll).status, (403, 503))
        self.assert_refused(relative.ask(), "only for the people")

    def leave_unannounced(self, person):
        self.ready_turn(self.game)
        self.game.chat.outsiders.add(person.id)
        self.let_pass(301)

    def test_a_player_who_left_unannounced_loses_the_page_and_his_seat(self):
        self.leave_unannounced(KARIM)
        self.assert_refused(self.visitor(self.game, KARIM).ask(), "only for the people")
        self.assertEqual(len(self.sql("SELECT 1 FROM seats WHERE owner")), 1)

    def test_his_first_tap_on_an_old_button_is_refused(self):
        self.leave_unannounced(KARIM)
        self.assertIn("You have left this group", self.game.press(KARIM, "tiles").text)
        self.assertTrue(tiles_in(self.game.press(AMINA, "tiles").text))

    def test_in_private_he_learns_nothing_of_the_group(self):
        self.leave_unannounced(KARIM)
        alone = self.table([KARIM], self.telegram.private_chat(KARIM))
        alone.say(KARIM, "/hand")
        alone.saying("You have no tiles")

    def test_a_player_is_not_shut_out_when_telegram_will_not_say(self):
        self.game.say(LINA, "/score")
        self.ready_turn(self.game)
        self.stop()
        self.sql("UPDATE members SET confirmed_at = 0, acted_at = 1")
        self.start(**self.settings)
        self.telegram.fail(bad_request("CHAT_ADMIN_REQUIRED"), "getChatMember", times=100)
        self.visitor(self.game, KARIM).view()
        self.assert_refused(self.visitor(self.game, LINA).ask(), "Send /board there")
        self.game.play(1)

    def test_a_tap_that_waits_for_telegrams_answer_outlives_a_kill(self):
        self.telegram.fail(SILENCE, "getChatMember")
        table = self.game.showing("tiles")
        tap = self.telegram.tap(LINA, table, table.buttons_for("join")[0].data)
        self.wait_for(lambda: self.questions() and not self.telegram.queue)
        self.daemon.kill()
        self.telegram.end_poll()
        self.start(**self.settings)
        self.telegram.answer_to(tap)
        self.game.saying("Lina takes over")
        self.assertEqual(self.sql("SELECT * FROM held_updates"), [])

    def test_nothing_is_asked_about_a_private_chat_or_a_group_that_is_not_served(self):
        private = self.table([KARIM], self.telegram.private_chat(KARIM)).start()
        self.assert_refused(self.visitor(private, AMINA).ask(), "someone else's")
        key = key_of(self.game)
        self.restart(allowed_chats=self.telegram.group().id)
        for person in GUEST, KARIM:
            self.assertEqual(Visitor(self.port, key, person).ask().status, 403)
        self.assertEqual(self.questions(), 0)
