"""Chats that change under the bot, and servers with or without panels."""

import itertools

from bot_api import BOT, Refusal, bad_request, flood
from chats import tiles_in
from harness import DaemonTest
from stand_in import HANG_UP, SENDS
from table import AMINA, FAMILY, GUEST, KARIM, tile_of


class Upheavals(DaemonTest):
    def setUp(self):
        super().setUp()
        self.telegram.version = (10, 1)
        self.start()

    def move_into(self, table, upheaval):
        """Makes a move whose table meets the upheaval. Returns the turn that was taken."""
        turn = self.ready_turn(table)
        with self.telegram.changed:
            upheaval(turn.message)
            self.assertFalse(self.telegram.answer_to(table.send_move(turn)).popup)
        return turn

    def assert_play_goes_on(self, table, turn):
        self.assertEqual(table.turn().position, turn.position + 1)
        table.play(1)
        self.assert_moves_are_stored(table)

    def test_a_table_that_is_deleted_or_cannot_be_edited_is_posted_anew(self):
        for upheaval in (
                lambda message: setattr(message, "deleted", True),
                lambda _: self.telegram.fail(bad_request("message can't be edited"),
                                             "editMessageText"),
                lambda _: self.telegram.fail(bad_request("NEW_ERROR"), "editMessageText")):
            table = self.table().start()
            turn = self.move_into(table, upheaval)
            self.assertGreater(table.turn().message.id, turn.message.id)
            self.assert_play_goes_on(table, turn)

    def test_an_old_table_that_cannot_be_deleted_loses_its_buttons(self):
        table = self.table().start()
        old = table.turn().message
        old.date -= 3 * 24 * 3600
        table.say(AMINA, "/board")
        self.wait_until_settled()
        self.assertEqual((old.deleted, old.buttons), (False, []))
        self.assertIsNot(table.turn().message, old)

    def test_a_muted_or_kicked_bot_has_its_game_when_it_is_back(self):
        for count, status in enumerate(("restricted", "kicked"), 1):
            table = self.table().start()
            turn = self.move_into(
                table, lambda _: self.telegram.set_bot_status(AMINA, table.chat, status))
            self.wait_for(lambda: self.daemon.log.count("its games are kept") >= count)
            self.table([AMINA]).open()
            self.assertIsNone(table.waiting_turn())
            self.telegram.set_bot_status(AMINA, table.chat, "member")
            self.assert_play_goes_on(table, turn)

    def test_a_closed_topic_keeps_its_game_and_holds_up_no_other(self):
        forum = self.telegram.group(topics=[17, 23])
        table = self.table(FAMILY, forum, 17).start()

        def close(message):
            message.deleted, forum.topics[17] = True, False

        turn = self.move_into(table, close)
        self.table(FAMILY, forum, 23).start().play(2)
        self.assertIsNone(table.waiting_turn())
        forum.topics[17] = True
        self.telegram.post(AMINA, forum, 17, forum_topic_reopened={})
        self.assert_play_goes_on(table, turn)

    def test_the_table_of_a_deleted_topic_moves_to_the_main_one(self):
        forum = self.telegram.group(topics=[17, 23])
        table = self.table(FAMILY, forum, 17).start()

        def delete(message):
            message.deleted = True
            del forum.topics[17]

        turn = self.move_into(table, delete)
        table.topic = 0
        self.assert_play_goes_on(table, turn)

    def test_a_game_follows_its_group_to_a_supergroup_whatever_comes_first(self):
        notices = {
            "to": lambda old, new: self.telegram.post(AMINA, old, migrate_to_chat_id=new.id),
            "from": lambda old, new: self.telegram.post(AMINA, new, migrate_from_chat_id=old.id),
            "member": lambda _, new: self.telegram.set_bot_status(AMINA, new, "member", "left"),
        }
        for order in *itertools.permutations(notices), ():
            with self.subTest(order):
                old, new = self.telegram.group("group"), self.telegram.group()
                table = self.table(chat=old).start()
                turn = table.turn()
                self.wait_until_settled()
                old.moved_to = new.id
                if not order:
                    table.say(AMINA, "/board")
                for name in order:
                    notices[name](old, new)
                    self.wait_until_settled()
                table.chat = new
                self.assertEqual(table.turn().position, turn.position)
                self.wait_until_settled()
                self.assertEqual(table.messages(), [table.turn().message])
                table.play(1)
                self.assert_moves_are_stored(table)

    def test_telegram_is_asked_who_is_an_admin_and_no_answer_means_no(self):
        table = self.table([AMINA]).open()
        table.chat.admins.add(AMINA.id)

        def erase(person):
            self.wait_until_settled()
            table.tap(person, table.showing("deal"), "?erase-book")
            self.wait_until_settled()
            return table.press(person, "erase-book").text

        self.assertIn("admin", erase(KARIM))
        outage = self.telegram.fail(HANG_UP, "getChatMember", times=10**6)
        self.assertIn("having trouble", erase(AMINA))
        outage.end()
        self.assertNotRegex(erase(AMINA), "admin|having trouble")
        table.saying("erased")

    def test_someone_who_has_blocked_the_bot_plays_on_in_the_group(self):
        private = self.telegram.private_chat(KARIM)
        self.telegram.say(KARIM, private, "/start")
        self.wait_for(private.visible)
        private.bot_status = "kicked"
        self.table([AMINA, KARIM]).start("1").finish()
        refused = [call for call in self.telegram.calls_of(*SENDS, chat=private) if call.outcome]
        self.assertEqual(len(refused), 1)

    def test_a_command_for_another_bot_is_ignored(self):
        table = self.table()
        table.say(AMINA, "/help@OtherBot")
        table.say(AMINA, f"/NEW@{BOT['username'].upper()}")
        self.wait_until_settled()
        self.assertEqual(table.messages(), [table.showing("deal")])


class Panels(DaemonTest):
    def deal(self, version):
        self.telegram.version = version
        self.start()
        self.group = self.table().start()
        self.turn = self.group.turn()
        self.player = self.turn.person

    def panel(self):
        return self.wait_for(lambda: [message for message in self.group.chat.visible(self.player.id)
                                      if message.buttons_for("play")], "a panel")[-1]

    def assert_no_hand_was_sent(self):
        for call in self.telegram.calls_of("sendMessage", "editMessageText"):
            self.assertLessEqual(tiles_in(call.parameters["text"]), {(6, 6)})

    def test_a_panel_is_private_and_can_play(self):
        self.deal((10, 3))
        hand = self.group.look(self.player)
        panel = self.panel()
        self.assertEqual(tiles_in(panel.text), hand | {(6, 6)})
        self.assert_no_hand_was_sent()
        self.assertEqual(self.group.messages(), [self.turn.message])
        answer = self.group.tap(self.player, panel, panel.buttons_for("play")[0].data)
        self.assertIn("You played", answer.text)

    def test_a_placeholder_that_comes_back_public_is_deleted_and_not_tried_again(self):
        self.deal((10, 2))
        tiles = self.turn.message.buttons_for("tiles")[0].data
        for _ in range(2):
            with self.telegram.changed:
                taps = [self.telegram.tap(person, self.turn.message, tiles) for person in FAMILY]
            for tap in taps:
                self.assertTrue(self.telegram.answer_to(tap).popup and tiles_in(tap.text))
            self.wait_until_settled()
            self.restart()
        self.assertEqual([(message.text, message.deleted) for message in self.group.chat.messages
                          if not message.buttons], [("One moment…", True)])
        self.assertEqual(self.telegram.calls_of("editEphemeralMessageText"), [])
        self.assert_no_hand_was_sent()

    def test_a_server_that_loses_its_panels_is_sent_no_hand(self):
        self.deal((10, 3))
        self.group.look(self.player)
        self.panel()
        self.telegram.version = (10, 1)
        self.assertEqual(len(self.group.look(self.player)), 7)
        self.wait_until_settled()
        self.assertEqual(self.group.messages(), [self.turn.message])
        self.assert_no_hand_was_sent()

    def test_a_new_panel_replaces_the_old(self):
        self.deal((10, 3))
        self.group.look(self.player)
        old = self.panel()
        self.group.look(self.player)
        self.wait_for(lambda: old.deleted)
        self.assertIsNot(self.panel(), old)

    def test_a_panel_is_filled_after_a_failure(self):
        self.deal((10, 3))
        self.telegram.fail(Refusal(502, "Bad Gateway"), "editEphemeralMessageText")
        self.telegram.fail(flood(1), "editEphemeralMessageText")
        self.assertLessEqual(self.group.look(self.player), tiles_in(self.panel().text))

    def test_a_panel_that_is_gone_or_told_to_wait_never_delays_the_table(self):
        self.deal((10, 3))
        for outcome in bad_request("MESSAGE_ID_INVALID"), flood(3600):
            fault = self.telegram.fail(outcome, "editEphemeralMessageText", times=10**6)
            self.group.look(self.player)
            self.wait_for(lambda: fault.hits)
            self.group.play(3)
            fault.end()


class EphemeralCommands(DaemonTest):
    def sit_down(self):
        self.start()
        self.wait_for(lambda: self.telegram.commands.get(("all_group_chats", "")), "the commands")
        table = self.table().start()
        turn = self.ready_turn(table)
        self.wait_until_settled()
        return table, turn

    def panel_saying(self, table, person, words):
        return self.wait_for(lambda: [panel for panel in table.chat.visible(person.id)
                                      if words in panel.text], f"a panel with {words!r}")[-1]

    def test_a_mistyped_tile_and_a_hand_are_seen_by_their_player_alone(self):
        table, turn = self.sit_down()
        self.assertEqual(self.telegram.ephemeral_commands, {"hand", "hint", "play"})
        hand = table.look(turn.person)
        public = [(message.id, message.text) for message in table.messages()]
        missing = next(button.label for button in turn.buttons if tile_of(button) not in hand)
        self.telegram.pick_command(turn.person, table.chat, f"/play {missing}")
        self.panel_saying(table, turn.person, "do not have")
        self.telegram.pick_command(turn.person, table.chat, "/hand")
        self.wait_until_settled()
        self.assertLessEqual(hand, tiles_in(table.chat.visible(turn.person.id)[-1].text))
        self.assertEqual([(message.id, message.text) for message in table.messages()], public)

        button = table.choose(turn)
        self.telegram.pick_command(turn.person, table.chat, f"/play {button.label}")
        table.saying(f"{turn.person.name} played")

    def test_a_server_without_them_gets_the_button_as_before(self):
        self.telegram.version = (10, 1)
        table, turn = self.sit_down()
        self.telegram.pick_command(turn.person, table.chat, "/hand")
        note = self.wait_for(lambda: [message for message in table.messages() if message.id
                                      > turn.message.id and message.buttons_for("tiles")])[-1]
        self.assertEqual(tiles_in(note.text), set())


class Profile(DaemonTest):
    def test_commands_and_descriptions_are_registered_in_each_language_once(self):
        self.start()
        self.wait_until_settled()
        for language in "", "fr", "ar", "es":
            self.assertIn("new", self.telegram.commands["all_group_chats", language])
            self.assertIn(("description", language), self.telegram.descriptions)
        registered = len(self.telegram.calls_of("setMyCommands", "setMyDescription"))
        self.restart()
        self.table([AMINA]).open()
        self.assertEqual(len(self.telegram.calls_of("setMyCommands", "setMyDescription")),
                         registered)


class Admins(DaemonTest):
    def test_a_tap_that_waited_to_be_known_as_a_member_s_is_then_asked_about_as_an_admin_s(self):
        self.start()
        table = self.table().open()
        table.chat.admins.add(GUEST.id)
        table.tap(GUEST, table.showing("join"), "?privacy")
        self.assertIn("Privacy", table.showing("?erase-book").text)

    def test_when_telegram_will_not_name_the_admins_the_answer_says_what_to_do(self):
        self.start()
        self.telegram.fail(bad_request("CHAT_ADMIN_REQUIRED"), "getChatMember")
        table = self.table([AMINA]).open()
        table.tap(AMINA, table.showing("deal"), "?erase-book")
        table.showing("erase-book")
        self.wait_until_settled()
        self.assertIn("Make me an admin", table.press(AMINA, "erase-book").text)
