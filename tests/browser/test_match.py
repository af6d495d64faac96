"""Whole matches and rounds: results, the replay, what follows a match, and faults on the way."""

import dataclasses
import re

from selenium.webdriver import Keys

from page_harness import OPENING, PageTest
from table import AMINA, GUEST, KARIM, LINA
from touch import Visitor

MOVES_BEFORE_THE_KILL = 7


class MixedMatch(PageTest):
    """Amina and Karim play on the page, and Lina and Yacine in the chat."""

    def read_results(self, seat, finished):
        phone, titles = self.phones[seat], self.titles[seat]
        while len(titles) < finished:
            phone.see(".result h2", f"Round {len(titles) + 1} ")
            titles += phone.texts(".result h2")
            phone.go_on()

    def move_on_page(self, phone, position):
        phone.tap(f'[data-position="{position}"] .playable')
        phone.see(f'.end.lit, .sent, .result, .room:not([data-position="{position}"])')
        if phone.has(".end.lit"):
            phone.tap(".end.lit")

    def move_in_chat(self, table, position):
        turn = self.wait_for(lambda: (turn := table.waiting_turn()) and turn.position == position
                             and turn, "the chat to show the turn")
        self.assertFalse(self.telegram.answer_to(table.send_move(turn)).popup)

    def survive_a_kill(self):
        self.daemon.kill()
        for phone in self.phones:
            phone.see("#offline", "No connection")
        self.telegram.end_poll()
        self.start(**self.settings)
        for phone in self.phones:
            phone.see("#offline:empty")

    def test_two_on_the_page_and_two_in_the_chat_finish_a_match_through_a_kill(self):
        table = self.table().start("40")
        self.sit(table)
        self.phones, self.titles = [self.phone(AMINA), self.phone(KARIM)], [[], []]
        watcher = Visitor(self.port, self.key, GUEST)
        view, moves = watcher.view(), 0
        while view["stage"] == "playing":
            seat = [seat["awaited"] for seat in view["seats"]].index(True)
            position = view["position"]
            if seat < len(self.phones):
                self.read_results(seat, view["finished"])
                self.move_on_page(self.phones[seat], position)
            else:
                self.move_in_chat(table, position)
            view = watcher.wait_for(lambda view: view["position"] != position)
            if (moves := moves + 1) == MOVES_BEFORE_THE_KILL:
                self.survive_a_kill()

        self.assertGreater(moves, MOVES_BEFORE_THE_KILL)
        ending = table.saying("The match goes to").text.splitlines()[0]
        scores = [str(score) for score in self.sql("SELECT score0, score1 FROM games")[0]]
        for seat, phone in enumerate(self.phones):
            self.read_results(seat, view["finished"])
            phone.see(".holder", ending)
            self.assertEqual(phone.texts(".scores b"), scores)
            for title in self.titles[seat]:
                table.saying(title)
        self.assertEqual(len(self.titles[0]), len(self.sql("SELECT 1 FROM rounds")))


class Rounds(PageTest):
    def test_a_result_turns_the_hands_up_and_waits_though_the_next_round_has_begun(self):
        self.deal()
        phone = self.phone(AMINA)
        self.finish_round()
        self.move()
        result = self.visitors[0].ask("/rounds/1").json
        phone.see(".result", "The round is worth")
        self.assertEqual(phone.tiles(".seats .open"), sum(result["steps"][-1]["hands"], []))
        self.assertEqual(phone.texts(".weight"), [str(pips) for pips in result["pips"]])
        self.assertEqual(len(phone.tiles(".line")), len(result["steps"][-1]["line"]))
        phone.go_on()
        phone.see("h1", "Round 2")
        phone.wait_for(lambda: len(phone.tiles(".line")) == 1, "the new round's first tile")
        self.assertEqual(phone.tiles(".hand"), self.visitors[0].view()["hand"])

    def test_each_result_is_shown_after_a_lost_connection_and_none_twice(self):
        self.deal(options="1000")
        phone = self.phone(AMINA)
        phone.set_network(offline=True)
        phone.see("#offline", "No connection")
        self.finish_round()
        self.finish_round()
        phone.set_network(offline=False)
        for number in 1, 2:
            phone.see(".result h2", f"Round {number} ")
            phone.go_on()
        phone.see("h1", "Round 3")
        self.assertEqual(phone.texts("#offline"), [""])
        phone.open(self.address(AMINA))
        phone.see("h1", "Round 3")

    def test_the_replay_steps_through_a_round_with_open_hands(self):
        self.deal()
        self.finish_round()
        phone = self.phone(AMINA)
        phone.press("Watch again")
        phone.see("h1", "Move ")
        phone.run("document.querySelector('.replay input').focus()")
        phone.type(Keys.HOME)
        phone.see("h1", "The start")
        phone.wait_for(lambda: len(phone.tiles(".line")) == 1, "the line to follow the heading")
        self.assertEqual((phone.tiles(".line"), len(phone.tiles(".open"))), (["6-6"], 27))
        phone.tap('[aria-label="Next move"]')
        phone.see(".replay", "Lina played")
        phone.wait_for(lambda: len(phone.tiles(".line")) > 1, "the line to follow the words")
        self.assertEqual((len(phone.tiles(".line")), len(phone.tiles(".open"))), (2, 26))
        phone.tap('[aria-label="Previous move"]')
        phone.see("h1", "The start")
        phone.app_says("back_button_pressed")
        phone.see(".result", "Round 1 ")

    def test_an_old_result_keeps_its_own_score_and_turns_and_shows_that_play_goes_on(self):
        self.deal(options="1000")
        phone = self.phone(AMINA)
        self.finish_round()
        phone.see(".result")
        score = phone.texts(".scores b")
        self.finish_round()
        phone.see(".sign:not(:empty)")
        self.assertEqual(phone.texts(".scores b"), score)
        sides = self.visitors[0].view()["sides"]
        self.assertNotEqual([str(side["score"]) for side in sides], score)
        phone.tap(".menu-button")
        phone.press("The round so far")
        phone.see(".sheet", "Karim opened")
        self.assertEqual(phone.tiles(".sheet")[:2], ["6-6", "6-0"])
        phone.press("Close", "Go on")
        phone.see(".result", "Round 2")
        phone.tap(".menu-button")
        phone.press("Rounds and reviews", "Round 1", "Review")
        phone.see(".sheet", "Review of round 1")

    def test_a_change_of_language_changes_all_of_a_result(self):
        self.deal()
        phone = self.phone(dataclasses.replace(AMINA, language="ar"))
        self.finish_round()
        phone.see(".result")
        phone.tap(".menu-button")
        phone.press("🌐", "English")
        phone.see(".result h2", "Round 1")
        phone.settle()
        self.assertNotRegex(phone.texts("#screen")[0], "[\u0600-\u06ff]")
        self.assertEqual(phone.run("document.dir"), "ltr")


class Turns(PageTest):
    def test_turns_that_come_together_are_shown_one_after_another(self):
        self.deal()
        phone = self.phone(AMINA)
        phone.see(".line .tile")
        phone.settle()
        phone.run("""window.seen = [], new MutationObserver(() => seen.push(
            document.querySelector(".line").ariaLabel.split(",").length + " " +
            document.querySelector(".caption").textContent))
            .observe(document.querySelector(".caption"), {childList: true})""")
        phone.app_says("visibility_changed", is_visible=False)
        phone.wait_for(lambda: "away=" in phone.requests[-1], "the page to say that she is away")
        self.play(*OPENING, "5-3")
        phone.wait_for(lambda: "away=still" in phone.requests[-1], "her next poll")
        self.assertEqual(sum("away=1" in address for address in phone.requests), 1)
        self.assertEqual(phone.tiles(".line"), ["6-6"])
        phone.app_says("visibility_changed", is_visible=True)
        phone.see(".seat.right .passed")
        seen = [re.search(r"(\d) \W*(\w+)\W+(\w+)", text).groups() for text in phone.run("seen")]
        self.assertEqual([" ".join(words) for words in dict.fromkeys(seen)][-4:],
                         ["2 Lina played", "3 Yacine played", "4 Amina played", "4 Karim passed"])

    def test_a_returning_player_sees_what_each_has_done_since_her_tile(self):
        self.deal()
        self.play(*OPENING, "5-3")
        phone = self.phone(LINA)
        phone.see(".seat.left .passed", "Passed")
        self.assertEqual([phone.tiles(f".seat.{place}") for place in ("right", "far")],
                         [["6-5"], ["5-3"]])

    def test_an_expired_proof_says_so_and_a_new_one_goes_on_where_she_was(self):
        self.deal()
        self.play(*OPENING)
        phone = self.blank_phone().open(self.address(AMINA, age=2 * 86400))
        phone.see(".alert", "open it again")
        self.assertEqual(phone.tiles("body"), [])
        phone.press("Close")
        self.assertIn("web_app_close", phone.asked_of_app())
        phone.open(self.address(AMINA)).see(".status.on-turn", "a 5 or a 3")

    def test_a_move_made_without_a_connection_says_so_and_can_be_made_again(self):
        self.deal()
        self.play(*OPENING)
        phone = self.phone(AMINA)
        phone.see(".end")
        phone.set_network(offline=True)
        phone.tap_tile("5-5")
        phone.see("#toast", "No connection")
        phone.set_network(offline=False)
        phone.tap_tile("5-5")
        phone.see('.line [data-tile="5-5"]')

    def test_a_module_that_failed_to_come_is_asked_for_again_and_no_result_is_lost(self):
        self.deal()
        phone = self.blank_phone()
        phone.call("Network.setBlockedURLs", urls=["*/result.js"])
        self.addCleanup(phone.call, "Network.setBlockedURLs", urls=[])
        phone.open(self.address(AMINA)).run("window.isFirstLoad = true")
        phone.wait_for(phone.take_complaints, "the failure")
        phone.call("Network.setBlockedURLs", urls=[])
        phone.see(".room.whole")
        self.assertIsNone(phone.run("window.isFirstLoad"))
        self.finish_round()
        phone.see(".result")
        self.assertEqual([text for text in phone.take_complaints() if "result.js" not in text], [])
