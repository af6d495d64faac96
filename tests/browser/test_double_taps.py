"""Every button of each screen is tapped twice. The second tap must do nothing, whatever has come to
lie under it, and however long the answer to the first has taken."""

import json
import shutil

from page_harness import OPENING, PageTest
from phone import SMALL
from table import AMINA, FAMILY

# A keypad's keys and a replay's arrows are meant to be repeated.
BUTTONS = ("#layers > :last-child button, "
           "#screen:not([aria-hidden]) button:not(.repeats, :disabled), #waiting button")

# What the page has done, and whether a tap has reached anything.
DEEDS = """[fetched.filter((request) => request.startsWith("POST")).length, history.state.path,
    layers.children.length, document.querySelector(".chosen")?.value, taps]"""


class DoubleTaps(PageTest):
    def tap_twice(self, phone, index):
        """Returns whether the server was asked to do anything."""
        phone.run(f"[...document.querySelectorAll({json.dumps(BUTTONS)})]"
                  f".filter((e) => e.getClientRects().length)[{index}].id = 'target'")
        place = phone.aim("#target")
        label = phone.each("#target", "e.ariaLabel ?? e.innerText")
        phone.run("window.held = [], window.taps = 0, document.onpointerup = () => { taps++ }")
        deeds = []
        for _ in range(2):
            phone.tap_at(place)
            phone.settle()
            deeds.append(phone.run(DEEDS))
        self.assertEqual(deeds[0][-1], 1, label)
        self.assertEqual(deeds[1], deeds[0], label)
        return deeds[0][0] > 0

    def try_each_button(self, screen, *way_there, address=None):
        """`screen` is a selector, and `way_there` are selectors to tap. Returns the labels."""
        self.stop()
        saved = shutil.copy(self.db, self.folder / "saved")
        self.start(**self.settings)
        phone = self.blank_phone(size=SMALL)

        def arrive():
            phone.run("location.host && localStorage.clear()")
            phone.open(self.address(AMINA)).see(".room.whole")
            if address:
                phone.go(address)
            for selector in way_there:
                phone.tap(selector)
            phone.see(screen)
            phone.settle()

        arrive()
        labels = phone.each(BUTTONS, "e.ariaLabel ?? e.innerText")
        for index in range(len(labels)):
            if self.tap_twice(phone, index):
                self.stop()
                shutil.copy(saved, self.db)
                self.start(**self.settings)
            arrive()
        return " ".join(labels)

    def test_in_a_lobby_and_its_options(self):
        self.open_lobby(people=FAMILY[:3])
        self.assertIn("Deal", self.try_each_button(".chairs"))
        self.assertIn("Done", self.try_each_button(".sheet", ".holder .button:nth-child(2)"))

    def test_at_her_turn_and_in_its_menu(self):
        self.deal(options="hints=on")
        self.play(*OPENING)
        self.assertIn("Hint", self.try_each_button(".end"))
        self.assertIn("Pause", self.try_each_button(".menu .button:not(.switch)", ".menu-button"))

    def test_on_a_result_its_replay_and_the_ending(self):
        self.deal(options="10")
        self.finish_round()
        self.assertIn("Go on", self.try_each_button(".result"))
        self.assertIn("Back", self.try_each_button(".replay", ".result .button"))
        self.assertIn("Mix the teams", self.try_each_button(".trophy", ".result .primary"))

    def test_at_home_in_the_book_on_a_pad_and_in_a_tournament(self):
        table = self.deal()
        self.fill_book(table, [person.name for person in FAMILY], matches=1)
        for line in "/pad Amina & Lina vs Karim & Yacine", "/pad Amina 20", "/tournament":
            table.say(AMINA, line)
        self.wait_until_settled()
        for address, expected in {"me": "New game", "chats/1/book": "Past matches",
                                  "chats/1/pads/1": "Undo",
                                  "chats/1/tournaments/1": "Leave"}.items():
            self.assertIn(expected, self.try_each_button(".has-paper .page", address=address))
