"""Whole matches through the daemon."""

import dataclasses
import re

from bot_api import bad_request
from chats import tiles_in
from harness import ROOT, DaemonTest
from stand_in import SENDS, Page
from table import AMINA, FAMILY, GUEST, KARIM, LINA

LANGUAGES = sorted(path.stem for path in (ROOT / "bot/text/po").glob("*.po"))
SCORE = re.compile(r"^[🔴🔵].*  (\d+)$", re.MULTILINE)


def scores(message):
    return [int(points) for points in SCORE.findall(message.text)]


class Matches(DaemonTest):
    def setUp(self):
        super().setUp()
        self.start()

    def test_four_people_play_to_the_target_and_the_rounds_add_up(self):
        table = self.table().start("50")
        ending = table.finish()
        self.assertGreaterEqual(max(scores(ending)), 50)
        self.assertLess(min(scores(ending)), 50)
        totals = {"🔴": 0, "🔵": 0}
        for result in table.messages():
            for colour, points in re.findall(r"(?s)goes to ([🔴🔵]).*worth (\d+)", result.text):
                totals[colour] += int(points)
                self.assertEqual(scores(result), list(totals.values()))
                self.assertEqual(len(tiles_in(result.text)), 28)
                self.assertFalse(result.buttons_for("play"))
        self.assertEqual(scores(ending), list(totals.values()))

    def test_a_match_needs_no_typing_and_sounds_only_at_its_start_and_end(self):
        table = self.table([AMINA, KARIM])
        self.telegram.add_bot(AMINA, table.chat)
        table.press(AMINA, "new")
        table.press(KARIM, "join")
        lobby = table.showing("deal")
        table.press(AMINA, "deal")
        ending = table.finish()
        self.assertEqual([message for message in table.messages() if not message.silent],
                         [lobby, ending])
        table.press(KARIM, "rematch")
        self.assertRegex(table.showing("deal").text, "1 · Amina\n.* 2 · Karim")

    def test_the_draw_game_for_one_two_and_three(self):
        for count in 1, 2, 3:
            with self.subTest(people=count):
                ending = self.table(FAMILY[:count]).start("draw").finish()
                self.assertRegex(ending.text, "goes to|Nobody wins")

    def test_each_preset_with_cpu_players(self):
        for options in "partnership 30", "latin 30", "all-pips 60", "draw 30":
            with self.subTest(options):
                ending = self.table([AMINA, KARIM]).start(options).finish()
                self.assertGreaterEqual(max(scores(ending)), int(options.split()[1]))

    def test_six_love(self):
        # Between equal teams this takes over a hundred rounds, so one team starts ahead.
        table = self.table().start("six-love")
        for _ in range(60):
            turn = table.turn()
            if not turn:
                break
            self.stop()
            self.sql("UPDATE games SET score0 = 5, score1 = 0")
            self.start()
            while (later := table.turn()) and later.position // 100 == turn.position // 100:
                table.move()
        self.assertEqual(scores(table.ending()), [6, 0])

    def test_each_topic_of_a_forum_has_its_own_table(self):
        forum = self.telegram.group(topics=[17, 23])
        tables = [self.table([AMINA, KARIM], forum, topic).start("1") for topic in (0, 17, 23)]
        while any([table.move() for table in tables]):
            pass
        keys = {table.ending().buttons_for("rematch")[0].data for table in tables}
        self.assertEqual(len(keys), 3)

    def test_a_private_chat_plays_both_games_with_cpu_players(self):
        for person, options in (AMINA, "30"), (KARIM, "draw"):
            table = self.table([person], self.telegram.private_chat(person)).start(options)
            self.assertRegex(table.finish().text, "goes to|Nobody wins")

    def test_names_stay_text(self):
        people = [dataclasses.replace(AMINA, name="<b>A&amp;"),
                  dataclasses.replace(KARIM, name="كريم 🎲")]
        table = self.table(people).open("1")
        for person in people:
            table.saying(person.name)

    def test_play_goes_on_from_the_same_buttons_after_a_restart(self):
        table = self.table().start()
        turn = table.play(3)
        hands = [table.look(person) for person in FAMILY]
        self.restart()
        self.assertEqual([table.look(person) for person in FAMILY], hands)
        self.assertFalse(self.telegram.answer_to(table.send_move(turn)).popup)
        self.assertEqual(table.turn().position, turn.position + 1)

    def test_a_stranger_and_a_forged_button_change_nothing(self):
        table = self.table().start()
        turn = table.turn()
        legal = table.choose(turn).data
        other = next(person for person in FAMILY if person != turn.person)
        for person, data in ((GUEST, legal), (other, legal), (turn.person, "play 1 2 3"),
                             (turn.person, legal + "9"), (turn.person, "\0\U0001f600")):
            answer = table.tap(person, turn.message, data)
            self.assertTrue(answer.popup and answer.text, data)
        self.assertEqual(table.play(1).position, turn.position + 1)


class Languages(DaemonTest):
    def test_a_match_in_each_language(self):
        self.start()
        endings = set()
        for language in "en", *LANGUAGES:
            with self.subTest(language):
                people = [dataclasses.replace(person, language=language) for person in FAMILY[:3]]
                endings.add(self.table(people).start("20").finish().buttons[0].label)
        self.assertEqual(len(endings), 1 + len(LANGUAGES))

    def test_the_commands_are_registered_in_each_language(self):
        self.start()
        self.wait_for(lambda: len(self.telegram.commands) == 2 * (1 + len(LANGUAGES)))
        for scope, command in ("all_group_chats", "join"), ("all_private_chats", "games"):
            descriptions = {self.telegram.commands[scope, language][command]
                            for language in ("", *LANGUAGES)}
            self.assertEqual(len(descriptions), 1 + len(LANGUAGES))


class Pictures(DaemonTest):
    def setUp(self):
        super().setUp()
        self.start()
        self.group = self.table([AMINA, KARIM, LINA]).open("1")
        self.group.chat.admins.add(AMINA.id)
        self.group.tap(AMINA, self.group.showing("deal"), "pictures 0 1")

    def test_a_match_in_pictures(self):
        self.group.press(AMINA, "deal")
        pictures = []
        while turn := self.group.turn():
            pictures.append(turn.message.photo)
            self.group.move()
        self.assertNotIn(None, pictures)
        self.assertEqual(len(set(pictures)), len(pictures))
        self.assertTrue(self.telegram.calls_of("editMessageMedia"))

    def test_a_failed_upload_goes_as_text_and_the_next_as_a_picture(self):
        self.group.press(AMINA, "deal")
        for outcome in bad_request("IMAGE_PROCESS_FAILED"), Page(413, b"<h1>Too large</h1>"):
            turn = self.group.turn()
            self.assertTrue(turn.message.photo)
            fault = self.telegram.fail(outcome, "sendPhoto", "editMessageMedia", times=99)
            turn = self.group.play(1)
            self.assertIsNone(turn.message.photo)
            self.assertIn((6, 6), tiles_in(turn.message.text))
            fault.end()
            self.group.move()

    def test_a_group_that_forbids_photos_plays_in_text(self):
        self.group.chat.allows_photos = False
        self.group.press(AMINA, "deal")
        self.group.finish()
        self.assertFalse([message for message in self.group.chat.messages if message.photo])
        self.assertIn("sendPhoto", [call.method for call in self.telegram.calls_of(*SENDS)])
