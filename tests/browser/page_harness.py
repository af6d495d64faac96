"""The real daemon, the stand-in for Telegram, and phones with the page open. Every test also checks
that no page threw an error or broke its content security policy."""

import contextlib
import datetime
import json
import random
import urllib.parse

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

# Amina leads the spinner, and after three more tiles it has four ends.
FIVES = ("hands=0-0,1-1,1-5,2-6,3-5,4-4,5-5/0-1,0-2,0-4,0-5,0-6,2-5,6-6 "
         "stock=0-3,1-2,1-3,1-4,1-6,2-2,2-3,2-4,3-3,3-4,3-6,4-5,4-6,5-6 needs=150,150 open=seat:0")


class PageTest(DaemonTest):
    spare_phones = []

    def setUp(self):
        super().setUp()
        self.port = self.enterContext(reserve_port()).getsockname()[1]
        self.origin = f"http://127.0.0.1:{self.port}/"
        self.telegram.has_main_web_app = True
        self.start(**web_settings(self.port))

    def deal(self, record=DEAL, options="", people=FAMILY, chat=None):
        """Starts a match, and returns its Table. `record` is its first round, or a function that
        makes that from the one which was dealt."""
        table = self.table(people, chat).start(options)
        self.sit(table)
        table.showing("tiles")
        self.stop()
        if callable(record):
            record = record(self.sql("SELECT record FROM rounds ORDER BY game DESC")[0][0])
        self.sql("UPDATE rounds SET record = ? WHERE game = (SELECT max(id) FROM games)", record)
        self.start(**self.settings)
        return table

    def sit(self, table, key=None):
        self.key = key or key_of(table)
        self.visitors = [Visitor(self.port, self.key, person) for person in table.people]

    def open_lobby(self, options="", people=FAMILY):
        table = self.table(people).open(options)
        self.wait_until_settled()
        self.sit(table, str(self.sql("SELECT key FROM games ORDER BY id DESC")[0][0]))
        return table

    def fill_book(self, table, names, matches=40):
        """Brings in seeded matches among these people, one a week."""
        dice = random.Random(1)
        rows = ["date,player 1,player 2,score 1,player 3,player 4,score 2"]
        for week in range(matches):
            a, b, c, d = dice.sample(names, 4)
            day = datetime.date(2024, 1, 5) + datetime.timedelta(weeks=week)
            rows.append(f"{day},{a},{b},{dice.randint(100, 125)},{c},{d},{dice.randint(0, 95)}")
        (self.folder / "old.csv").write_text("\n".join(rows))
        self.wait_until_settled()
        self.stop()
        self.dominobot("import", f"--chat={table.chat.id}", "old.csv")
        self.start(**self.settings)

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

    def address(self, person, theme="light", age=0, at_home=False):
        """As Telegram opens it."""
        key = {} if at_home else {"start_param": self.key}
        return self.origin + "#" + urllib.parse.urlencode({
            "tgWebAppData": proof(person, age, **key),
            "tgWebAppThemeParams": json.dumps(THEMES[theme])})

    def blank_phone(self, size=USUAL, pixels=1):
        phone = self.spare_phones.pop() if self.spare_phones else Phone(hasty=True)
        phone.turn_to(size, pixels)
        self.addCleanup(self.check_phone, phone)
        return phone

    def phone(self, person, theme="light", **options):
        """With the table in view."""
        phone = self.blank_phone(**options).open(self.address(person, theme))
        phone.see(".room.whole")
        return phone

    def home(self, person, theme="light", **options):
        phone = self.blank_phone(**options).open(self.address(person, theme, at_home=True))
        phone.see(".has-paper .page")
        return phone

    def check_phone(self, phone):
        complaints = phone.take_complaints()
        phone.wipe()
        self.spare_phones.append(phone)
        self.assertEqual(complaints, [])


@contextlib.contextmanager
def outside_a_test():
    """The same set-up, for the benchmark and the screenshot."""
    setting = PageTest()
    try:
        setting.setUp()
        yield setting
    finally:
        assert setting.doCleanups(), "the daemon or the page complained"
