"""Runs $DOMINOBOT_BINARY against the stand-in. Every test also checks that the daemon made no
mistaken call, logged no secret, and stops cleanly, which under ASan means without a leak."""

import contextlib
import json
import os
import pathlib
import re
import resource
import signal
import sqlite3
import subprocess
import tempfile
import unittest

from bot_api import TOKEN
from chats import TILE
from stand_in import PATIENCE, Telegram
from table import FAMILY, POSITIONS_A_ROUND, Table, position_of

BINARY = os.environ["DOMINOBOT_BINARY"]
ROOT = pathlib.Path(__file__).resolve().parents[2]
EX_TEMPFAIL, EX_CONFIG = 75, 78

QUICK = {"pacing": "off", "cpu_movetime_ms": 1, "log_level": "debug"}

# Some tests crash the daemon on purpose.
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


class Daemon:
    """One run of the program. `settings` are those of the config file."""

    def __init__(self, url, folder, environment=None, **settings):
        settings = {"config": os.devnull, "token": TOKEN, "db": folder / "games.db", **QUICK,
                    **settings, "api_url": url}
        inherited = {name: value for name, value in os.environ.items()
                     if name in ("PATH", "LD_LIBRARY_PATH") or name.endswith("SAN_OPTIONS")
                     or name.startswith("G_")}
        environment = {**inherited, "HOME": folder, **(environment or {}),
                       **{f"DOMINOBOT_{name.upper()}": value for name, value in settings.items()}}
        with tempfile.NamedTemporaryFile(dir=folder, suffix=".log", delete=False) as log:
            self.log_path = pathlib.Path(log.name)
            self.process = subprocess.Popen(
                [BINARY, "run"], env={name: str(value) for name, value in environment.items()},
                cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def wait(self):
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        return self.wait()

    def kill(self):
        self.process.kill()
        return self.wait()


class DaemonTest(unittest.TestCase):
    allowed_chats = "everyone"

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name).resolve()
        self.db = self.folder / "games.db"
        self.telegram = Telegram()
        self.addCleanup(self.telegram.close)
        self.daemons = []
        self.addCleanup(self.check_daemons)

    def check_daemons(self):
        statuses = {daemon: daemon.stop() for daemon in self.daemons
                    if daemon.process.returncode is None}
        with contextlib.suppress(FileNotFoundError):
            self.status_file().unlink()  # left by a kill
        for daemon in self.daemons:
            self.assertEqual(statuses.get(daemon, 0), 0, daemon.log)
            self.assertNotIn("Sanitizer", daemon.log)
            self.assertNotIn(TOKEN.split(":")[1], daemon.log)
            self.assertNotRegex(daemon.log, rf"{TILE.pattern}|hands=|update_id|first_name")
        self.assertEqual(self.telegram.mistakes, [])

    def status_file(self):
        db = self.db.stat()
        return pathlib.Path(f"/dev/shm/dominobot-{db.st_dev}-{db.st_ino}")

    def launch(self, **settings):
        settings = {"allowed_chats": self.allowed_chats, **settings}
        self.daemon = Daemon(self.telegram.url, self.folder, **settings)
        self.daemons.append(self.daemon)
        return self.daemon

    def start(self, **settings):
        """Launches the daemon, and waits until it has reached Telegram."""
        self.settings = settings
        self.launch(**settings)
        self.wait_for_log("running as")

    def stop(self):
        self.assertEqual(self.daemon.stop(), 0, self.daemon.log)
        self.telegram.end_poll()

    def restart(self, **changes):
        self.stop()
        self.start(**{**self.settings, **changes})

    def dominobot(self, *arguments, status=0, **settings):
        settings = {"config": os.devnull, "db": self.db, "api_url": self.telegram.url,
                    "token": TOKEN, "allowed_chats": self.allowed_chats, **settings}
        environment = {**os.environ, "no_proxy": "127.0.0.1",
                       **{f"DOMINOBOT_{name.upper()}": str(value)
                          for name, value in settings.items()}}
        done = subprocess.run([BINARY, *arguments], env=environment, cwd=self.folder, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=60)
        if status is not None:
            self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def status(self, status, **settings):
        return json.loads(self.dominobot("status", "--json", status=status, **settings))

    def wait_for(self, condition, what="a condition"):
        return self.telegram.wait_for(condition, what)

    def wait_for_log(self, words):
        self.wait_for(lambda: words in self.daemon.log or self.daemon.process.poll() is not None,
                      f"{words!r} in the log")
        self.assertIn(words, self.daemon.log)

    def table(self, people=FAMILY, chat=None, topic=0):
        """In a new group, unless a chat is given."""
        return Table(self.telegram, chat or self.telegram.group(), people, topic)

    def sql(self, statement, *values):
        """Write only while the daemon is stopped."""
        with contextlib.closing(sqlite3.connect(self.db, timeout=PATIENCE)) as db, db:
            return db.execute(statement, values).fetchall()

    def is_settled(self):
        return not self.telegram.queue and not self.sql(
            "SELECT 1 FROM posts WHERE due_at UNION SELECT 1 FROM daemon WHERE NOT profile_digest")

    def wait_until_settled(self):
        """Until every update is confirmed, and all that followed is sent and recorded."""
        self.wait_for(self.is_settled, "the daemon to come to rest")

    def ready_turn(self, table):
        """The next turn, once its player has seen their tiles and the daemon is at rest."""
        turn = table.turn()
        table.choose(turn)
        self.wait_until_settled()
        return turn

    def assert_moves_are_stored(self, table):
        """Each move is where it was made, and each round is scored once."""
        (game, *score), = self.sql("SELECT id, score0, score1 FROM games WHERE key = ?",
                                   int(table.played[0].words[1]))
        rounds = self.sql("SELECT record, side, points FROM rounds WHERE game = ? ORDER BY number",
                          game)
        for button in table.played:
            number, choice = divmod(position_of(button), POSITIONS_A_ROUND)
            moves = re.findall(r" \d:(\d)-(\d)", rounds[number - 1][0])
            self.assertEqual(moves[choice:choice + 1], TILE.findall(button.label))
        self.assertEqual(score, [sum(points for _, winner, points in rounds if winner == side)
                                 for side in (0, 1)])
