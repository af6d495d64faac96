"""`dominobot export`, beside a running daemon."""

import csv
import dataclasses
import io
import json
import os
import subprocess

from harness import BINARY, EX_CONFIG, DaemonTest
from table import AMINA, KARIM, LINA, YACINE

EX_USAGE, EX_IOERR = 64, 74


class Export(DaemonTest):
    def export(self, *arguments, status=0, stdout=subprocess.PIPE):
        command = [BINARY, "export", "--config", os.devnull, "--db", self.db, *arguments]
        done = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, encoding="utf-8",
                              timeout=60)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def test_it_writes_finished_matches_while_the_next_is_being_played(self):
        self.start()
        self.assertEqual(self.export().stdout, "")
        people = [dataclasses.replace(AMINA, name='=1+1,"x"'),
                  dataclasses.replace(KARIM, name="كريم"), LINA, YACINE]
        table = self.table(people).start("1")
        table.finish()
        table = self.table(people, table.chat).start("1")

        match, = map(json.loads, self.export().stdout.splitlines())
        self.assertEqual([seat["name"] for seat in match["seats"]],
                         ['=1+1,"x"', "كريم", "Lina", "Yacine"])
        text = self.export("--format", "csv").stdout.removeprefix("\ufeff")
        rows = list(csv.DictReader(io.StringIO(text)))
        self.assertEqual([(row["player1"], row["player2"]) for row in rows],
                         [("'=1+1,\"x\"", "Lina"), ("كريم", "Yacine")])
        self.assertEqual([int(row["score"]) for row in rows],
                         [side["score"] for side in match["sides"]])
        self.assertEqual(rows[match["winner"]]["result"], "won")
        self.assertIs(match["conceded"], False)
        self.assertEqual([(row["conceded"], row["tournament"], row["player2_guest"])
                          for row in rows], [("0", "", "0")] * 2)

    def test_among_several_chats_it_asks_which_and_writes_only_that_one(self):
        self.start()
        tables = [self.table().start("1"), self.table().start("latin 1")]
        for table in tables:
            table.finish()
        for arguments in [], ["--chat=-1"]:
            refusal = self.export(*arguments, status=EX_USAGE)
            self.assertEqual(refusal.stdout, "")
            for table in tables:
                self.assertIn(f"--chat={table.chat.id}", refusal.stderr)
        chosen = f"--chat={tables[1].chat.id}"
        self.assertEqual(json.loads(self.export(chosen).stdout)["book"], "latin")
        with open("/dev/full", "w") as full:
            self.export(chosen, status=EX_IOERR, stdout=full)

    def test_a_mistake_is_explained_and_makes_no_database(self):
        self.assertIn("jsonl or csv", self.export("--format", "xls", status=EX_USAGE).stderr)
        self.assertIn("cannot read the database", self.export(status=EX_CONFIG).stderr)
        self.assertFalse(self.db.exists())
