"""The commands with which a host sets the bot up and looks after it."""

import contextlib
import json
import os
import pathlib
import pty
import re
import shutil
import signal
import sqlite3
import subprocess
import tempfile
import termios
import unittest

from host_support import (BINARY, EX_CANTCREAT, EX_CONFIG, EX_IOERR, EX_UNAVAILABLE, EX_USAGE,
                          SECRET, TOKEN, HostTest)

ROOT = pathlib.Path(__file__).resolve().parents[2]
SERVICE, NEPHEW = 61234, 61235  # users who have no name and no home

as_root = unittest.skipUnless(os.geteuid() == 0, "only root can act for another user")


class CommandLine(HostTest):
    def test_every_command_has_help_even_when_the_settings_are_broken(self):
        self.config.write_text("nonsense")
        commands = re.findall(r"^  (\w+) ", self.dominobot("--help"), re.MULTILINE)
        self.assertLessEqual({"setup", "run", "play", "check", "backup"}, set(commands))
        for command in commands:
            self.assertIn(f"dominobot {command} [OPTION", self.dominobot(command, "--help"))

    def test_the_version_is_printed(self):
        self.assertRegex(self.dominobot("--version"), r"^dominobot \d+\.\d+\.\d+\n$")

    def test_a_mistake_points_to_the_help(self):
        self.assertIn("Usage:", self.dominobot(status=EX_USAGE))
        for mistake in (["start"], ["backup"], ["check", "now"], ["check", f"--token={TOKEN}"],
                        ["setup", TOKEN]):
            self.assertRegex(self.dominobot(*mistake, status=EX_USAGE), r"^error: .*--help`\n$")

    def test_a_bad_setting_is_one_line_and_a_status_that_stops_restarts(self):
        self.config.write_text("\npacing = sometimes\n")
        self.assertEqual(
            self.dominobot("check", status=EX_CONFIG),
            f'error: {self.config}, line 2: pacing must be on or off, not "sometimes"\n')

    def test_the_printed_settings_are_those_in_force(self):
        self.env["DOMINOBOT_ALLOWED_CHATS"] = "-5 -1001234567890"
        printed = self.dominobot("check", "--settings", "--db", "other.db")
        self.assertIn("allowed_chats = -5, -1001234567890\n", printed)
        self.assertIn("db = other.db\n", printed)

    @as_root
    def test_a_user_without_a_home_raises_no_false_alarm(self):
        os.chown(self.home, SERVICE, SERVICE)
        program = shutil.copy(BINARY, self.home)

        def run(**environment):
            return subprocess.run([program, "check", "--has-token", "--config", os.devnull],
                                  env={"GCOV_ERROR_FILE": os.devnull, **environment},
                                  user=SERVICE, text=True, capture_output=True).stderr

        self.assertEqual(run(STATE_DIRECTORY=str(self.home)), "")
        self.assertRegex(run(), r"\Aerror: .*no home folder.*--db\n\Z")

    def test_output_that_is_lost_is_a_failure(self):
        with open("/dev/full", "w") as full:
            done = subprocess.run([BINARY, "--version"], stdout=full, stderr=subprocess.DEVNULL)
        self.assertEqual(done.returncode, EX_IOERR)


class Completion(HostTest):
    def offers(self, *words):
        """What bash offers for the last of the words that follow the program's name."""
        script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                    _dominobot "$1" "${@: -1}" "${@: -2:1}"; printf '%s\\n' "${COMPREPLY[@]}" """
        done = subprocess.run(["bash", "-c", script, ROOT / "config" / "completion.sh", BINARY,
                               *words], env=self.env, cwd=self.home, text=True, capture_output=True)
        self.assertEqual(done.stderr, "")
        return sorted(filter(None, done.stdout.split("\n")))

    def test_commands_and_their_flags_are_offered(self):
        self.assertEqual(self.offers("s"), ["setup", "simulate", "status"])
        self.assertEqual(self.offers("status", ""), ["--config", "--db", "--help", "--json"])
        self.assertEqual(self.offers("backup", "--k"), ["--keep"])
        self.assertEqual(self.offers("setup", "--w"), ["--web"])
        self.assertEqual(self.offers("export", "--format", "c"), ["csv"])
        self.assertEqual(self.offers("nonsense", ""), [])

    def test_files_are_offered_where_one_is_wanted_and_only_there(self):
        (self.home / "my games.db").touch()
        for words in (["restore", "my"], ["run", "--db", "my"], ["run", "--db", "=", "my"]):
            self.assertEqual(self.offers(*words), ["my games.db"])
        self.assertEqual(self.offers("backup", "--keep", ""), [])


class Setup(HostTest):
    @contextlib.contextmanager
    def at_the_prompt(self):
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        with subprocess.Popen([BINARY, "setup"], env=self.env, stdin=terminal,
                              stdout=subprocess.PIPE, encoding="utf-8") as process:
            shown = ""
            while not shown.endswith("): "):
                shown += process.stdout.read(1) or self.fail(f"no prompt in {shown!r}")
            self.assertFalse(self.echoes(terminal))
            yield process, keyboard
            process.communicate(timeout=60)
        self.assertTrue(self.echoes(terminal))

    @staticmethod
    def echoes(terminal):
        return termios.tcgetattr(terminal)[3] & termios.ECHO

    def test_the_token_is_stored_for_its_owner_alone_and_found_again(self):
        self.dominobot("check", "--has-token", status=1)
        (self.home / "token").write_text("an older, longer and readable token " * 9)
        printed = self.dominobot("setup", typed=f" {TOKEN}\r\n")
        self.assertRegex(printed, r"https://t.me/family_domino_bot\?startgroup=\w+\n")
        self.assertEqual((self.home / "token").read_text(), TOKEN + "\n")
        self.assertEqual((self.home / "token").stat().st_mode & 0o777, 0o600)
        self.dominobot("check", "--has-token")
        self.dominobot("check")

    def test_the_token_is_typed_without_echo(self):
        with self.at_the_prompt() as (process, keyboard):
            os.write(keyboard, f"{TOKEN}\n".encode())
        self.assertEqual(process.returncode, 0)

    def test_giving_up_at_the_prompt_leaves_the_terminal_usable(self):
        with self.at_the_prompt() as (process, _):
            process.send_signal(signal.SIGINT)
        self.assertEqual(process.returncode, -signal.SIGINT)

    def test_a_token_that_is_not_confirmed_does_not_replace_the_stored_one(self):
        (self.home / "token").write_text(TOKEN)
        self.assertIn("not a bot token", self.dominobot("setup", status=EX_CONFIG))
        self.assertIn("not a bot token", self.dominobot("setup", typed=SECRET, status=EX_CONFIG))
        self.assertEqual(self.server.calls, [])
        self.assertIn("@BotFather", self.dominobot("setup", typed=f"1:{SECRET}", status=EX_CONFIG))
        self.server.behind_broken_proxy = True
        self.assertIn("cannot reach",
                      self.dominobot("setup", typed=f"2:{SECRET}", status=EX_UNAVAILABLE))
        self.assertEqual((self.home / "token").read_text(), TOKEN)

    def test_the_token_goes_to_the_file_that_the_settings_name(self):
        self.env["DOMINOBOT_TOKEN_FILE"] = str(self.home / "secrets" / "bot")
        self.dominobot("setup", typed=TOKEN)
        self.assertEqual((self.home / "secrets" / "bot").read_text(), TOKEN + "\n")

    def test_a_variable_that_would_win_over_the_stored_token_is_pointed_out(self):
        self.env["DOMINOBOT_TOKEN"] = f"1:{SECRET}"
        self.assertIn("unset DOMINOBOT_TOKEN", self.dominobot("setup", typed=TOKEN))

    def test_the_token_is_never_stored_among_the_devices(self):
        printed = self.dominobot("setup", "--config", "/dev/null", "--api-url", self.server.url,
                                 typed=TOKEN, status=EX_CONFIG)
        self.assertIn("token_file", printed)


class WithGames(HostTest):
    def setUp(self):
        super().setUp()
        self.env["DOMINOBOT_TOKEN"] = TOKEN
        self.dominobot("play", "--db", self.db)
        self.alter("UPDATE daemon SET owner = 420000")

    def alter(self, sql):
        with contextlib.closing(sqlite3.connect(self.db)) as db, db:
            db.execute(sql)


class Check(WithGames):
    def test_a_healthy_bot_passes_without_its_updates_or_its_games_being_touched(self):
        before = self.db.read_bytes()
        printed = self.dominobot("check")
        self.assertIn("@family_domino_bot", printed)
        self.assertNotIn("PROBLEM", printed)
        self.assertEqual(self.server.calls, ["getMe", "getWebhookInfo"])
        self.assertEqual(self.db.read_bytes(), before)

    def test_a_database_is_not_created(self):
        self.assertIn("first start", self.dominobot("check", "--db", "new.db"))
        self.assertFalse((self.home / "new.db").exists())
        self.assertIn("cannot write", self.dominobot("check", "--db", "no/x.db", status=EX_CONFIG))

    def test_every_problem_is_reported_in_one_run(self):
        self.alter("PRAGMA user_version = 999")
        self.server.results["getWebhookInfo"]["url"] = "https://example.org/private-path"
        self.server.results["getMe"]["can_join_groups"] = False
        printed = self.dominobot("check", status=EX_CONFIG)
        for advice in ("newer dominobot", "webhook", "/setjoingroups"):
            self.assertIn(advice, printed)
        self.assertNotIn("private-path", printed)

    def test_another_bots_token_is_told_from_a_missing_one(self):
        self.env["DOMINOBOT_TOKEN"] = f"1:{SECRET}"
        printed = self.dominobot("check", status=EX_CONFIG)
        self.assertIn("belongs to bot 420000", printed)
        self.assertIn("does not accept the token", printed)
        del self.env["DOMINOBOT_TOKEN"]
        self.assertIn("no token", self.dominobot("check", status=EX_CONFIG))

    def test_missing_time_zones_are_named_by_their_package(self):
        self.env["TZDIR"] = str(self.home)
        self.assertRegex(self.dominobot("check", status=EX_CONFIG), "PROBLEM .* package tzdata")

    def test_a_certificate_that_cannot_be_read_is_named(self):
        self.env["DOMINOBOT_CA_FILE"] = "missing.pem"
        self.assertRegex(self.dominobot("check", status=EX_CONFIG), "PROBLEM +ca_file .*missing")

    def test_an_outage_is_not_blamed_on_the_token(self):
        self.server.behind_broken_proxy = True
        self.assertIn("cannot reach", self.dominobot("check", status=EX_UNAVAILABLE))


class Backup(WithGames):
    def test_a_backup_can_be_restored(self):
        self.dominobot("backup", "copy.db")
        self.assertIn("exists already", self.dominobot("backup", "copy.db", status=EX_CANTCREAT))
        self.db.write_text("ruined")
        self.dominobot("check", status=EX_CONFIG)
        self.dominobot("restore", "copy.db")
        self.dominobot("check")
        [aside] = self.home.glob("games.db.before-restore-*[0-9]")
        self.assertEqual(aside.read_text(), "ruined")

    @as_root
    def test_what_root_makes_stays_usable_by_the_service(self):
        self.env.update(SUDO_UID=str(NEPHEW), SUDO_GID=str(NEPHEW))
        for path in (self.home, self.db):
            os.chown(path, SERVICE, SERVICE)
        copy = self.dominobot("backup", "--keep", 1, "copies").split()[1]
        self.dominobot("restore", copy)
        self.dominobot("play", "--db", "new.db")
        made = [self.home / "copies", self.home / copy, self.home / "new.db",
                *self.home.glob("games.db*")]
        self.assertEqual({path.name for path in made if path.stat().st_uid != SERVICE}, set())

    @as_root
    def test_a_copy_made_under_sudo_belongs_to_whoever_ran_it(self):
        self.env.update(SUDO_UID=str(NEPHEW), SUDO_GID=str(NEPHEW))
        with tempfile.TemporaryDirectory() as elsewhere:
            self.dominobot("backup", f"{elsewhere}/copy.db")
            self.dominobot("backup", "--keep", 2, f"{elsewhere}/copies")
            self.assertEqual([path.stat().st_uid for path in pathlib.Path(elsewhere).rglob("*")],
                             [NEPHEW] * 3)

    def test_a_bad_setting_costs_no_backup_and_no_older_copy(self):
        names = self.fill_folder()
        self.config.write_text("alowed_chats = -1\n" + self.config.read_text())
        printed = self.dominobot("backup", "--keep", 1, "copies")
        self.assertRegex(printed, rf"warning: .*line 1.*Backing up {self.db} all the same")
        self.assertLess(names, set(os.listdir(self.home / "copies")))

    def fill_folder(self):
        names = {"games-20200101-000000.db", "games-20200102-000000.db", "games-29990101-000000.db",
                 "games-29990102-000000.db", "games-mine.db"}
        (self.home / "copies").mkdir()
        for name in names:
            (self.home / "copies" / name).touch()
        return names

    def test_rotation_keeps_the_newest_copies_and_files_that_are_not_its_own(self):
        self.fill_folder()
        made = os.path.basename(self.dominobot("backup", "--keep", 2, "copies").strip())
        self.assertEqual(set(os.listdir(self.home / "copies")),
                         {made, "games-29990102-000000.db", "games-mine.db"})

    def test_a_failed_backup_rotates_nothing(self):
        names = self.fill_folder()
        self.db.write_bytes(self.db.read_bytes()[:-4096] + b"U" * 4096)
        self.dominobot("backup", "--keep", 1, "copies", status=EX_CONFIG)
        self.dominobot("backup", "--keep", -1, "copies", status=EX_USAGE)
        self.assertEqual(set(os.listdir(self.home / "copies")), names)


class FirstFormat(HostTest):
    def test_upkeep_works_on_what_the_first_release_stored_and_leaves_it_as_it_is(self):
        stored = (ROOT / "tests" / "releases" / "format-1.db").read_bytes()
        self.db.write_bytes(stored)
        self.assertGreater(json.loads(self.dominobot("status", "--json", status=2))["open_tables"],
                           0)
        self.assertRegex(self.dominobot("check", status=EX_CONFIG), "ok +database")
        with contextlib.closing(sqlite3.connect(f"file:{self.db}?mode=ro", uri=True)) as db:
            chat, matches = db.execute("SELECT telegram_id, count(*) FROM entries JOIN chats"
                                       " ON chat = chats.id GROUP BY chat").fetchone()
        self.assertEqual(len(self.dominobot("export", f"--chat={chat}").splitlines()), matches)
        self.dominobot("backup", "copy.db")
        self.assertEqual(self.db.read_bytes(), stored)
        self.dominobot("restore", "copy.db")
        self.assertEqual(list(self.home.glob("*before-v*")), [])
