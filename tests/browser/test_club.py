"""The book with its charts, a pad, and a tournament."""

import dataclasses
import re

from layout import faults_of
from page_harness import PageTest
from phone import SMALL
from table import AMINA, FAMILY, GUEST, KARIM

NAMES = [person.name for person in FAMILY] + ["Zohra"]


class Book(PageTest):
    def test_it_leads_from_people_to_a_match_and_each_chart_has_its_table(self):
        self.fill_book(self.deal(), NAMES)
        phone = self.home(AMINA)
        self.assertFalse(any("book.js" in name for name in phone.run(
            "performance.getEntriesByType('resource').map((file) => file.name)")))
        phone.press("Score book")
        phone.see(".chart")
        self.assertEqual(phone.each("figure", "e.querySelector('caption').textContent"),
                         ["The ladder over time", "Who wins with whom"])
        self.assertEqual(len(phone.each(".series polyline", "1")), len(NAMES))
        tally, = phone.texts(".item.you b")
        phone.tap(".item.you")
        phone.see(".hero", tally)
        phone.press("Past matches")
        phone.tap("button.item", "2024")
        phone.see(".totals", "Amina")
        for title in "Past matches", "Amina", "Score book", "Home":
            phone.app_says("back_button_pressed")
            phone.see(".bar", title)

    def test_a_match_has_its_running_score_and_its_replays(self):
        self.deal(options="1000")
        self.finish_round()
        self.finish_round()
        phone = self.home(AMINA)
        phone.go(f"tables/{self.key}/score")
        phone.see(".chart")
        self.assertEqual(phone.each("figure tr:last-child td", "Number(e.textContent)"),
                         [side["score"] for side in self.visitors[0].view()["sides"]])
        phone.press("Round 2")
        phone.see(".replay")

    def test_names_stay_text_in_charts(self):
        names = ["<a>K</a>", "</text><g>", "<img src=x>", "Y"]
        table = self.deal(people=[dataclasses.replace(person, name=name)
                                  for person, name in zip(FAMILY, names)])
        self.fill_book(table, names)
        phone = self.home(table.people[0])
        phone.press("Score book")
        phone.see(".key", names[2])
        self.assertIn(names[2], " ".join(phone.texts(".chart text")))
        self.assertEqual(phone.run("document.querySelectorAll('img, a, text *').length"), 0)


class RealTable(PageTest):
    def test_a_round_that_is_written_on_one_phone_is_on_the_other_and_in_the_chat(self):
        table = self.deal()
        table.say(AMINA, "/pad Amina & Lina vs Karim & Yacine")
        table.saying("Score pad")
        amina, karim = phones = self.home(AMINA, size=SMALL), self.home(KARIM)
        for phone in phones:
            phone.tap("button.item", "Score pad")
        karim.tap(".pad-side.side-1")
        amina.tap(".pad-side.side-1")
        for key in "2", "2", "7", "⌫", "Add":
            amina.tap(".keypad button", key)
        karim.see(".alert", "+22")
        karim.press("Close")
        karim.see(".pad-side.side-1 b", "22")
        table.saying("22")
        karim.tap(".pad-side.side-0")
        for key in "1", "0", "0", "Add":
            karim.tap(".keypad button", key)
        amina.see(".totals", "🏆 100")


class Tournament(PageTest):
    def test_it_is_joined_and_dealt_on_the_page_and_leads_to_her_match(self):
        table = self.table()
        table.say(AMINA, "/tournament 1")
        for person in FAMILY[1:]:
            table.press(person, "t-join")
        table.say(GUEST, "/help")
        self.wait_until_settled()
        guest, amina = self.home(GUEST), self.home(AMINA)
        guest.press("Tournament", "Join")
        amina.press("Tournament")
        amina.see(".standings", GUEST.name)
        amina.press("Deal")
        guest.see(".page", "Schedule")
        self.assertEqual(len(guest.texts(".page .item")), 5)
        playing = guest if "Go to my match" in guest.texts(".page")[0] else amina
        playing.press("Go to my match")
        playing.see(".hand .slot")


class Puzzles(PageTest):
    def open_puzzle(self, person):
        """By the link under the group's puzzle. Returns the phone, and the answer's tile."""
        table = self.table()
        table.say(person, "/puzzle")
        message = table.saying("Which move")
        self.key = next(button.url for button in message.buttons if button.url).split("=")[1]
        date = re.search(r"\d{8}", message.buttons[0].data)[0]
        answer = self.dominobot("puzzle", "--day", date).split("answer=")[1].strip()
        return table, self.phone(person, size=SMALL), answer

    def play(self, phone, move=None):
        """This move or any. Her one try takes a second tap, as does a tile that fits both ends."""
        [position] = phone.each(".room", "e.dataset.position")
        if move:
            phone.tap_tile("-".join(sorted(move.split("-"))[::-1]))
        else:
            phone.tap(".playable")
        phone.wait_for(lambda: phone.has(".end.lit, .sent")
                       or not phone.has(f'[data-position="{position}"]'), "the tap to tell")
        if phone.has(".end.lit"):
            phone.tap(".end.lit", move[0] if move else "")
        phone.see_no(f'[data-position="{position}"]')

    def test_her_try_is_told_to_the_group_and_played_out_and_can_be_begun_again(self):
        table, phone, answer = self.open_puzzle(AMINA)
        self.assertEqual(faults_of(phone), [])
        hand = phone.tiles(".hand")
        self.play(phone, answer)
        phone.see(".notes, .result", "Well done")
        table.saying("Solved by")
        while phone.see(".playable, .result") and not phone.has(".result"):
            self.play(phone)
        self.assertEqual(faults_of(phone), [])
        phone.press("The proof")
        phone.see(".sheet", "What is certain")
        phone.press("Close", "Start again")
        phone.see(".notes", "had your try")
        self.assertEqual(phone.tiles(".hand"), hand)
        phone.press("Earlier days", "20")
        phone.see("h1", "for practice")
