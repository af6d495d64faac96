"""How the page lies on a screen: small phones, either direction, themes, and people's names."""

import dataclasses
import json

from layout import faults_of
from page_harness import HAND_OF_20, OPENING, THEMES, PageTest
from phone import SIDEWAYS, SMALL, USUAL
from table import AMINA, FAMILY


class Looks(PageTest):
    def assert_fits(self, phone):
        for size in SMALL, SIDEWAYS, USUAL:
            phone.turn_to(size)
            self.assertEqual(faults_of(phone), [], size)

    def test_a_hand_of_twenty_fits_every_phone(self):
        self.deal(HAND_OF_20, "draw", FAMILY[:2])
        phone = self.phone(AMINA, size=SMALL)
        self.assertEqual(len(phone.tiles(".hand")), 20)
        phone.see(".caption", "drew 13 tiles")
        self.assertGreaterEqual(min(box["width"] for box in phone.boxes(".slot")), 44)
        self.assert_fits(phone)
        phone.tap_tile("6-0")
        phone.see('.line [data-tile="6-0"]')

    def test_arabic_reads_from_the_right_and_turns_neither_tiles_nor_seats(self):
        people = [dataclasses.replace(person, name=name, language="ar") for person, name
                  in zip(FAMILY, ("أمينة", "كريم", "لينا", "Yacine"))]
        self.deal(people=people)
        self.play(*OPENING)
        phone = self.phone(people[0], size=SMALL)
        phone.see(".caption", "Yacine")
        self.assertEqual(phone.run("[document.dir, document.documentElement.lang]"), ["rtl", "ar"])
        self.assertEqual(phone.labels(".hand"), ["أحجاري"])
        self.assertGreater(phone.see(".scores li", "أمينة")[0], phone.see(".scores li", "كريم")[0])
        self.assertGreater(phone.see(".seat", "كريم")[0], phone.see(".seat", "Yacine")[0])
        six, five = phone.boxes('.caption [data-tile="6-5"] .half')
        self.assertLess(six["x"], five["x"])
        self.assert_fits(phone)
        self.finish_round()
        phone.see(".result")
        self.assert_fits(phone)

    def test_names_stay_text_and_long_ones_fit(self):
        names = "<img src=x>", "<b>K&amp;", "W" * 60, "[6|6] \u202eY"
        people = [dataclasses.replace(person, name=name) for person, name in zip(FAMILY, names)]
        self.deal(people=people)
        phone = self.phone(people[2], size=SMALL)
        phone.see(".status", "your turn")
        phone.see(".seat", names[1])
        phone.see(".seat", "<img src")
        self.assert_fits(phone)
        self.finish_round()
        phone.see(".result", names[1])
        self.assertEqual(phone.run("document.querySelectorAll('img, bdi *, p b, h2 b').length"), 0)
        self.assert_fits(phone)

    def test_a_toast_covers_neither_her_tiles_nor_whose_turn_it_is(self):
        self.deal()
        self.play(*OPENING)
        phone = self.phone(AMINA, size=SMALL)
        phone.see(".end")
        phone.tap_tile("6-2")
        phone.see("#toast span")
        self.assertLess(phone.boxes("#toast span")[0]["bottom"], phone.boxes(".board")[0]["top"])

    def test_large_text_is_never_cut(self):
        names = "Abdelkrim", "Grandma Zohra", "Marie-Thérèse", "Yacine"
        people = [dataclasses.replace(person, name=name, language="fr")
                  for person, name in zip(FAMILY, names)]
        self.open_lobby(people=people)
        phone = self.phone(people[0])
        phone.enlarge_text()
        phone.see(".chairs")
        self.assert_fits(phone)
        table = self.deal(options="10 hints=on", people=people)
        self.play(*OPENING)
        phone.open(self.address(people[0])).see(".end")
        self.assert_fits(phone)
        self.finish_round()
        phone.see(".result")
        self.assert_fits(phone)
        phone.go_on()
        phone.see(".trophy")
        self.assert_fits(phone)
        self.fill_book(table, names)
        table.say(people[0], "/pad Abdelkrim & Yacine vs Grandma Zohra & Marie-Thérèse")
        table.say(people[0], "/tournament")
        self.wait_until_settled()
        for address in "me", "book", "history", "pads/1", "tournaments/1":
            phone.go(address if address == "me" else f"chats/2/{address}")
            phone.see(".has-paper .page")
            self.assert_fits(phone)

    def test_the_page_takes_the_apps_theme_and_safe_area_and_keeps_a_drag_from_closing_it(self):
        self.deal()
        phone = self.phone(AMINA, theme="dark")
        phone.tap(".menu-button")
        phone.see(".sheet")
        paper = "getComputedStyle(e).backgroundColor"
        self.assertEqual(phone.each(".sheet", paper), ["rgb(23, 33, 43)"])
        phone.app_says("theme_changed", theme_params=THEMES["light"])
        self.assertEqual(phone.each(".sheet", paper), ["rgb(255, 255, 255)"])
        phone.app_says("safe_area_changed", top=40, bottom=30, left=0, right=0)
        self.assertGreaterEqual(phone.boxes("h1")[0]["top"], 40)
        self.assertLessEqual(phone.boxes(".slot")[0]["bottom"], USUAL[1] - 30)
        self.assertIn(["web_app_setup_swipe_behavior", '{"allow_vertical_swipe":false}'],
                      phone.run("asked"))
        self.assertLess({"web_app_ready", "web_app_expand"}, set(phone.asked_of_app()))

    def test_in_a_frame_it_speaks_to_the_app_by_messages(self):
        # The daemon lets only Telegram's site frame the page, so it is fetched without that rule.
        phone = self.blank_phone()
        phone.call("Page.setBypassCSP", enabled=True)
        self.addCleanup(phone.call, "Page.setBypassCSP", enabled=False)
        phone.open(self.origin).run("""window.heard = [],
            onmessage = ({data}) => heard.push(JSON.parse(data)),
            fetch("/", {}).then((reply) => reply.text()).then((page) => { document.body.append(
                Object.assign(document.createElement("iframe"), {srcdoc: page})) })""")
        phone.wait_for(lambda: phone.run("heard.some(e => e.eventType == 'web_app_ready')"), "it")
        self.assertEqual(phone.run("heard[0].eventType"), "iframe_ready")
        event = {"eventType": "theme_changed", "eventData": {"theme_params": THEMES["dark"]}}
        phone.run(f"frames[0].postMessage(JSON.stringify({json.dumps(event)}))")
        phone.wait_for(lambda: phone.run("frames[0].document.documentElement.dataset.theme")
                       == "dark", "the dark theme")

    def test_a_screen_reader_has_a_name_for_everything_and_hears_each_turn(self):
        self.deal()
        phone = self.phone(AMINA)
        self.play(*OPENING)
        phone.see("#spoken", "your turn")
        self.assertEqual(phone.texts("#spoken p")[-3:],
                         ["Lina played 6 3", "Yacine played 6 5", "Amina, your turn: a 5 or a 3"])
        self.assertEqual(phone.labels(".line"), ["The tiles on the table: 5 6, 6 6, 6 3"])
        nodes = [node for node in phone.call("Accessibility.getFullAXTree")["nodes"]
                 if node["role"]["value"] in ("button", "image", "group", "list")]
        self.assertGreater(len(nodes), 15)
        self.assertEqual([node for node in nodes if not node["name"]["value"]], [])
