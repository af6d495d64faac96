"""An old notebook, from the command line and as a file in private; and the cards."""

import datetime
import json
import os

from bot_api import bad_request
from harness import DaemonTest
from table import AMINA, FAMILY

EX_USAGE, EX_DATAERR = 64, 65
HEADINGS = "date,team 1,score 1,team 2,score 2\n"
ROW = "2024-04-02,Amina & Lina,104,Karim & Bob,78\n"


def many_matches(count):
    first = datetime.date(2020, 1, 1)
    return HEADINGS + "".join(
        f"{first + datetime.timedelta(i // 5)},Amina & Lina,{100 + i % 5},Karim & Bob,7\n"
        for i in range(count))


class Import(DaemonTest):
    def gather(self, **settings):
        self.start(**settings)
        self.group = self.table()
        self.private = self.table(chat=self.telegram.private_chat(AMINA))
        for person in FAMILY:
            self.group.say(person, "/score")
        self.wait_until_settled()

    def bring_in(self, text, *flags, status=0):
        (self.folder / "old.csv").write_text(text)
        return self.dominobot("import", f"--chat={self.group.chat.id}", *flags, "old.csv",
                              status=status)

    def exported(self):
        lines = self.dominobot("export", f"--chat={self.group.chat.id}").splitlines()
        return [json.loads(line) for line in lines]

    def test_a_dry_run_prints_the_preview_and_a_second_run_adds_nothing(self):
        self.gather()
        self.stop()
        preview = self.bring_in(HEADINGS + ROW, "--dry-run")
        self.assertIn("New guests\nBob\n", preview)
        self.assertEqual(self.exported(), [])
        self.assertEqual(self.bring_in(HEADINGS + ROW), preview + "\nImported 1 match.\n")
        self.assertIn("in the score book already", self.bring_in(HEADINGS + ROW))
        match, = self.exported()
        self.assertEqual((match["ended_at"], match["source"]), ("2024-04-02T12:00:00Z", "table"))
        self.start()
        self.group.saying("The host brought an old notebook")

    def test_what_is_ambiguous_is_refused_with_the_flag_that_settles_it(self):
        self.gather()
        self.stop()
        lines = "2/4/2024 Amina 104 - 78 Karin\n"
        self.assertIn("--dates=day-first", self.bring_in(lines, status=EX_DATAERR))
        asked = self.bring_in(lines, "--dates=month-first", status=EX_DATAERR)
        self.assertIn('--name="Karin=Karim"', asked)
        self.assertNotIn("\x1b", self.bring_in(HEADINGS + "\x1b[2J,a,1,b,2", status=EX_DATAERR))
        self.bring_in(lines, "--dates=sideways", status=EX_USAGE)
        self.bring_in(lines, "--dates=month-first", "--name=Karin=Karim", "--game=block")
        match, = self.exported()
        self.assertEqual((match["date"], match["book"], match["sides"][1]["players"][0]["name"]),
                         ("2024-02-04", "block", "Karim"))

    def test_a_file_in_private_is_fetched_and_a_kill_loses_none_of_it(self):
        self.gather()
        self.telegram.send_file(AMINA, many_matches(3000).encode())
        self.private.press(AMINA, "i-agree")
        self.wait_for(lambda: self.sql("SELECT 1 FROM entries"), "the first entries")
        self.daemon.kill()
        self.telegram.end_poll()
        self.assertIn(len(self.exported()), (0, 3000))
        self.start()
        self.group.saying("Amina brought an old notebook")
        self.assertEqual(len(self.exported()), 3000)

    def test_a_file_that_is_too_big_is_never_fetched_and_a_failure_is_told(self):
        self.gather()
        self.telegram.send_file(AMINA, bytes(11 << 20))
        self.private.saying("10 MB at most")
        self.assertEqual(self.telegram.calls_of("getFile"), [])
        self.telegram.fail(bad_request("wrong file_id"), "getFile")
        self.telegram.send_file(AMINA, ROW.encode())
        self.private.saying("Please send it again")

    def end_a_season(self):
        self.group.say(AMINA, "/season رمضان 🌙")
        self.group.say(AMINA, "/pad Amina & Lina vs Karim & Yacine 50")
        self.group.say(AMINA, "/pad Lina 60")
        self.group.say(AMINA, "/season end")
        return self.group.saying("Champions\nAmina, Lina")

    def test_a_season_ends_with_a_picture(self):
        self.gather()
        self.assertTrue(self.end_a_season().photo.startswith(b"\x89PNG"))

    def test_without_fonts_the_words_go_out_and_check_names_the_package(self):
        fonts = self.folder / "fonts.conf"
        fonts.write_text("<fontconfig/>")
        self.gather(environment={"FONTCONFIG_FILE": fonts})
        self.assertIsNone(self.end_a_season().photo)
        self.assertNotIn("fonts-noto-core", self.dominobot("check", status=None))
        os.environ["FONTCONFIG_FILE"] = str(fonts)
        self.addCleanup(os.environ.pop, "FONTCONFIG_FILE")
        self.assertIn("fonts-noto-core", self.dominobot("check", status=None))
