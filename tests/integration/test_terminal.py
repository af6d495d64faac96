"""`dominobot play`, driven through pipes as a person would type at it."""

import os
import re
import subprocess
import tempfile
import unittest

BINARY = os.environ["DOMINOBOT_BINARY"]
TILE = r"\[\d\|\d\]"


class Terminal:
    def __init__(self, db, language="C"):
        env = {**os.environ, "DOMINOBOT_PACING": "off", "DOMINOBOT_CPU_MOVETIME_MS": "1",
               "LANGUAGE": language}
        self.process = subprocess.Popen([BINARY, "play", "--db", db], env=env,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.screen = self.read()

    def read(self):
        output = b""
        while not output.endswith(b"\n> "):
            more = os.read(self.process.stdout.fileno(), 65536)
            if not more:
                raise AssertionError(f"it ended after {output.decode()!r}")
            output += more
        return output.decode()

    def type(self, line):
        self.process.stdin.write((line if isinstance(line, bytes) else line.encode()) + b"\n")
        self.process.stdin.flush()
        self.screen = self.read()
        return self.screen

    def press(self, label):
        return self.type(re.findall(rf"(\d+)\) (?:\W+ )?{label}", self.screen)[-1])

    def moves(self):
        return re.findall(r"\d\) \[(\d)\|(\d)\]", self.screen)

    def hand(self):
        return re.findall(TILE, self.screen.rsplit("Your tiles:", 1)[1].split("1)")[0])

    def quit(self):
        self.process.communicate(b"q\n", timeout=30)
        return self.process.returncode


class TerminalGame(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.db = os.path.join(folder.name, "terminal.db")

    def open(self, **options):
        terminal = Terminal(self.db, **options)
        self.addCleanup(lambda: terminal.process.poll() is None and terminal.quit())
        return terminal

    def start(self, rules):
        terminal = self.open()
        terminal.type(f"/new {rules}")
        terminal.press("Deal")
        return terminal

    def test_a_partnership_match_is_played_by_numbers_and_goes_into_the_tally(self):
        terminal = self.open()
        for label in "New game", "Options", "Length", "To 50", "Deal":
            terminal.press(label)
        while "Rematch" not in terminal.screen:
            terminal.press(TILE)
        self.assertIn("The match goes to", terminal.screen)
        self.assertRegex(terminal.type("/score"), "1–0")
        self.assertEqual(terminal.quit(), 0)

    def test_a_draw_game_is_played_by_typing_tiles(self):
        terminal = self.start("draw")
        while "Rematch" not in terminal.screen:
            touching, other = terminal.moves()[0]
            self.assertIn(f"played [{touching}|{other}]",
                          terminal.type(f"{other}-{touching} on {touching}"))

    def test_the_next_start_resumes_the_same_hand_even_after_a_kill(self):
        terminal = self.start("500")
        terminal.press(TILE)
        hand, moves = terminal.hand(), terminal.moves()
        terminal.process.kill()
        terminal.process.communicate()
        again = self.open()
        self.assertEqual((again.hand(), again.moves()), (hand, moves))

    def test_nonsense_gets_an_answer_and_leaves_the_moves_on_offer(self):
        terminal = self.start("500")
        moves = terminal.moves()
        for line in "hello", "9-9", "/chess", b"\xff\xfe", "999":
            self.assertIn("did not understand", terminal.type(line))
            self.assertEqual(terminal.moves(), moves)

    def test_a_name_cannot_send_the_terminal_an_escape(self):
        screen = self.open().type("/name \x1b]0;x\x07Ami\u202ena")
        self.assertIn("calls you )0;xAmina.", screen)
        self.assertNotRegex(screen, "[\x00-\x09\x0b-\x1f\u200e\u202e\u2068]")

    def test_the_usual_words_for_leaving_all_leave(self):
        for word in b"Q", b"quit", b"/exit":
            output, _ = self.open().process.communicate(word + b"\n/help\n", timeout=30)
            self.assertEqual(output, b"\n")

    def test_it_speaks_the_language_of_the_locale(self):
        self.assertIn("Nouvelle partie", self.open(language="fr_FR").screen)

    def test_a_second_terminal_on_the_same_file_is_refused(self):
        self.open()
        second = subprocess.run([BINARY, "play", "--db", self.db], input="", text=True,
                                capture_output=True, timeout=30)
        self.assertEqual(second.returncode, 78)
        self.assertIn("another dominobot is using", second.stderr)
