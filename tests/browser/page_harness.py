"""The real daemon, the stand-in for Telegram, and phones with the page open. Every test also checks
that no page threw an error, broke its content security policy or asked anything of another host."""

import atexit
import contextlib
import functools
import json
import urllib.parse

from chromium import Chromium
from front import reserve_port
from harness import DaemonTest
from phone import USUAL, Phone
from table import FAMILY
from touch import Visitor, key_of, proof, web_settings

THEMES = {"light": {"bg_color": "#ffffff", "text_color": "#000000"},
          "dark": {"bg_color": "#17212b", "text_color": "#f5f5f5"}}

# Karim opens with the double six. After OPENING, Amina's 5-3 fits both ends, her 5-5 and 3-0 fit
# one each, and Karim has nothing for a 3 or a 5.
DEAL = ("hands=0-3,0-4,1-1,1-2,2-6,3-5,5-5/0-0,0-1,0-2,2-2,2-4,4-4,6-6/"
        "0-6,1-3,1-4,1-5,2-3,3-6,4-5/0-5,1-6,2-5,3-3,3-4,4-6,5-6 open=six")
OPENING = "6-3", "6-5"

# In the draw game for two, Amina draws the whole stock to find a six.
HAND_OF_20 = ("hands=0-0,0-1,0-2,0-3,0-4,0-5,1-1/1-6,2-6,3-6,4-5,4-6,5-5,5-6 "
              "stock=6-6,1-2,1-3,1-4,1-5,2-2,2-3,2-4,2-5,3-3,3-4,3-5,4-4,0-6 open=stock:0")


@functools.cache
def chromium():
    """One for all the tests."""
    browser = Chromium()
    atexit.register(browser.close)
    return browser


class PageTest(DaemonTest):
    spare_phones = []

    def setUp(self):
        super().setUp()
        self.port = self.enterContext(reserve_port()).getsockname()[1]
        self.origin = f"http://127.0.0.1:{self.port}/"
        self.telegram.has_main_web_app = True
        self.start(**web_settings(self.port))

    def deal(self, record=DEAL, options="", people=FAMILY):
        """Starts a match whose first round is this one, and returns its Table."""
        table = self.table(people).start(options)
        self.sit(table)
        table.showing("tiles")
        self.stop()
        self.sql("UPDATE rounds SET record = ? WHERE game = (SELECT max(id) FROM games)", record)
        self.start(**self.settings)
        return table

    def sit(self, table, key=None):
        self.key = key or key_of(table)
        self.visitors = [Visitor(self.port, self.key, person) for person in table.people]

    def move(self, tile=None):
        """Whoever is on turn plays, from a page of their own: this tile, or their first move."""
        seats = self.visitors[0].view()["seats"]
        visitor = next(visitor for visitor, seat in zip(self.visitors, seats) if seat["awaited"])
        view = visitor.view()
        move = next(move for move in view["moves"] if tile in (None, move["tile"]))
        reply = visitor.ask("/moves", position=view["position"], move=move["id"])
        self.assertEqual(reply.status, 200, reply)
        return reply.json["view"]

    def play(self, *tiles):
        for tile in tiles:
            self.move(tile)

    def finish_round(self):
        finished = self.visitors[0].view()["finished"]
        while self.move()["finished"] == finished:
            pass

    def address(self, person, theme="light", age=0):
        """As Telegram opens it."""
        return self.origin + "#" + urllib.parse.urlencode({
            "tgWebAppData": proof(person, age, start_param=self.key),
            "tgWebAppThemeParams": json.dumps(THEMES[theme])})

    def blank_phone(self, size=USUAL, pixels=1):
        phone = self.spare_phones.pop() if self.spare_phones else Phone(chromium(), hasty=True)
        phone.turn_to(size, pixels)
        self.addCleanup(self.check_phone, phone)
        return phone

    def phone(self, person, theme="light", **options):
        """With the table in view."""
        phone = self.blank_phone(**options).open(self.address(person, theme))
        phone.see("#room:not([aria-busy]) #menu:enabled")
        return phone

    def check_phone(self, phone):
        complaints, requests = phone.complaints[:], phone.requests[:]
        phone.wipe()
        self.spare_phones.append(phone)
        self.assertEqual(complaints, [])
        self.assertEqual([address for address in requests
                          if not address.startswith((self.origin, "data:", "about:"))], [])


@contextlib.contextmanager
def outside_a_test():
    """The same set-up, for the benchmark and the screenshot."""
    setting = PageTest()
    try:
        setting.setUp()
        yield setting
    finally:
        assert setting.doCleanups(), "the daemon or the page complained"
