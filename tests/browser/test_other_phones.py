"""Away from a recent Android phone: WebKit, a phone that is too old, and `dominobot play --web`."""

import dataclasses
import os
import subprocess

from harness import BINARY
from page_harness import OPENING, PageTest
from phone import IPhone
from table import AMINA, FAMILY

OVERFLOWS = "e.scrollWidth > e.clientWidth"


class WebKit(PageTest):
    def iphone(self, **options):
        phone = IPhone().open(self.address(AMINA, **options))
        self.addCleanup(phone.driver.get, "about:blank")
        return phone

    def test_she_plays_opens_the_menu_and_reads_a_result(self):
        self.deal()
        self.play(*OPENING)
        phone = self.iphone()
        phone.see(".end")
        phone.tap_tile("5-3")
        phone.tap(".end.lit", "3")
        phone.see(".seat.right .passed")
        phone.tap(".menu-button")
        phone.see(".menu", "Pause")
        self.assertEqual(set(phone.each("body, .sheet, .scroll, .menu", OVERFLOWS)), {False})
        phone.press("Close")
        self.finish_round()
        phone.tap(".board")
        phone.see(".result", "The round is worth")

    def test_she_reads_the_book_and_keeps_a_pad(self):
        table = self.deal()
        self.fill_book(table, [person.name for person in FAMILY] + ["Zohra"])
        table.say(AMINA, "/pad Amina & Lina vs Karim & Yacine")
        phone = self.iphone(at_home=True)
        phone.press("Score book")
        phone.see(".series polyline")
        self.assertEqual(set(phone.each("body, .scroller", OVERFLOWS)), {False})
        phone.tap(".home-button")
        phone.tap("button.item", "Score pad")
        phone.tap(".pad-side")
        for key in "7", "Add":
            phone.tap(".keypad button", key)
        phone.see(".pad-side b", "7")


class TooOld(PageTest):
    def test_it_is_told_so_in_her_language_and_shown_the_way_to_the_chat(self):
        self.deal()
        phone = self.blank_phone()
        script = phone.before_each_page("CSS.supports = () => false")
        self.addCleanup(phone.call, "Page.removeScriptToEvaluateOnNewDocument", **script)
        phone.open(self.address(dataclasses.replace(AMINA, language="fr")))
        phone.see(".too-old", "téléphone")
        phone.tap(".too-old button", "Fermer")
        self.assertIn("web_app_close", phone.asked_of_app())


class Alone(PageTest):
    def test_it_has_a_home_and_a_book_and_says_what_to_do_once_the_program_has_stopped(self):
        self.stop()
        program = self.enterContext(subprocess.Popen(
            [BINARY, "play", "--web"], stdout=subprocess.PIPE, text=True,
            env={"HOME": str(self.folder), "DOMINOBOT_CONFIG": os.devnull,
                 "DOMINOBOT_CPU_MOVETIME_MS": "1"}))
        self.addCleanup(program.terminate)
        address = next(line for line in program.stdout if line.startswith("http"))
        phone = self.blank_phone().open(address.strip())
        phone.press("Deal")
        phone.see(".hand .slot")
        phone.tap(".home-button")
        phone.see(".page", "My tables")
        self.assertNotIn("tournament", phone.texts(".page")[0].lower())
        phone.press("Score book")
        phone.see(".bar", "Score book")
        program.terminate()
        phone.see("#offline", "Run dominobot play --web again")
