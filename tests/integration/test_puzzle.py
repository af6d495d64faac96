"""The daily puzzle, from the command line and in a group."""

import re
import subprocess

from harness import BINARY, DaemonTest
from table import AMINA, KARIM


class Puzzles(DaemonTest):
    def test_the_engine_reads_each_days_line_and_its_expert_finds_the_answer(self):
        lines = [self.dominobot("puzzle", "--day", f"2027-01-0{day}") for day in (4, 6, 9)]
        positions, answers = zip(*(line.split(" answer=") for line in lines))
        replies = subprocess.run([BINARY, "engine"], text=True, capture_output=True,
                                 input="".join(f"move {position}\n" for position in positions))
        self.assertEqual(replies.stdout, "".join(answers))
        self.assertEqual(len(set(lines)), len(lines))

    def test_a_day_that_is_none_is_refused(self):
        for day in "2027-02-30", "tomorrow", "":
            self.assertIn("such as 2027-01-01", self.dominobot("puzzle", "--day", day, status=64))

    def test_the_group_has_the_same_one_and_learns_only_who_solved_it(self):
        self.start()
        table = self.table()
        table.say(AMINA, "/puzzle")
        message = table.showing("solve")
        moves = {"-".join(re.findall(r"\d", button.label)): button.data
                 for button in message.buttons_for("solve")}
        day = message.buttons[0].data.split()[2]
        right = moves.pop(self.dominobot("puzzle", "--day", day).split("answer=")[1].strip())
        self.assertIn("can lose", table.tap(KARIM, message, moves.popitem()[1]).text)
        self.assertIn("Well done", table.tap(AMINA, message, right).text)
        self.assertNotIn("Karim", table.saying("Solved by").text)
        self.wait_until_settled()
        self.assertEqual(len(table.messages()), 1)
