"""The package on a machine with a real systemd, used by a host who has sudo."""

import json
import os
import pathlib
import re
import subprocess
import sys
import unittest

from machine import Machine

ROOT = pathlib.Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests" / "integration"))
from bot_api import TOKEN  # noqa: E402
from table import AMINA  # noqa: E402

SETTINGS = "/etc/dominobot/dominobot.conf"
STATE = "/var/lib/dominobot"
STAND_IN = "api_url = http://127.0.0.1:8081\npacing = off\n"
OPEN = "allowed_chats = everyone\n"
WEB = "web_listen = 127.0.0.1:{}\nweb_url = https://127.0.0.1:8443\n"
EX_UNAVAILABLE, EX_CONFIG = 69, 78

machine = None


def setUpModule():
    global machine
    machine = Machine(os.environ["MACHINE"], {
        "new.deb": os.environ["DEB"], "release.deb": os.environ["RELEASE_DEB"]})
    unittest.addModuleCleanup(machine.close)
    machine.boot()


def manual():
    """The commands that docs/hosting.md sets apart, in order, by the heading above them."""
    text = (ROOT / "docs" / "hosting.md").read_text()
    sections = {section.split("\n")[0]: re.findall(r"^    (sudo .*)", section, re.MULTILINE)
                for section in re.split(r"^#+ ", text, flags=re.MULTILINE)}
    return {heading: commands for heading, commands in sections.items() if commands}


class MachineTest(unittest.TestCase):
    def sh(self, command, status=0, typed=""):
        """Runs a command as the host. Returns all that it printed."""
        found, printed = machine.ask("shell", command, typed)
        if status is not None:
            self.assertEqual(found, status, f"{command}\n{printed}")
        self.assertNotIn(TOKEN.split(":")[1], printed)
        return printed

    def as_root(self, script, status=0):
        return self.sh("sudo sh -e", status, typed=script)

    door = ""

    def set(self, settings=""):
        self.sh(f"sudo tee {SETTINGS}", typed=STAND_IN + self.door + settings)

    def install(self):
        """As the manual has it, with nobody there to answer a question."""
        return self.sh("mkdir -p build; cp /mnt/new.deb build/dominobot_1.deb;"
                       "sudo apt install ./build/dominobot_*.deb")

    def wipe(self, then=""):
        self.as_root(f"""
            systemctl stop dominobot dominobot-backup.timer || true
            systemctl reset-failed
            rm -rf {STATE} /var/lib/private/dominobot /root/.local /home/nephew/*.db \\
                /home/nephew/.local /home/nephew/.config
            {then}""")
        self.assertEqual(machine.ask("forget"), [])

    def log(self):
        """Of the service's latest start."""
        return self.sh("sudo journalctl --sync; sudo journalctl -o cat _SYSTEMD_INVOCATION_ID="
                       "$(systemctl show --value -p InvocationID dominobot)")

    def start(self):
        self.sh("sudo systemctl restart dominobot")


class Package(unittest.TestCase):
    def test_it_is_newer_than_any_before_it_and_asks_for_a_libcurl_that_will_do(self):
        def field(name):
            return subprocess.check_output(["dpkg-deb", "-f", os.environ["DEB"], name], text=True)

        self.assertRegex(field("Version"), r"\+\d{8}\.\d{6}\n")
        least = re.search(r"libcurl4\S* \(>= (\d+)\.(\d+)", field("Depends"))
        self.assertGreaterEqual(tuple(map(int, least.groups())), (7, 80))
        self.assertIn("libmicrohttpd12", field("Depends"))


class A_Manual(MachineTest):
    """First, since it begins on a machine without the package."""

    def follow(self, heading):
        return "".join(self.sh(command, typed=TOKEN if "setup" in command else "y\n")
                       for command in self.manual.pop(heading))

    def shut_out_and_let_in(self):
        """As root, beside a service that has a user of its own."""
        group = re.search(r"(-\d+) +group +let in", self.sh("sudo dominobot chats"))[1]
        self.assertIn("shut out", self.sh(f"sudo dominobot chats --shut-out={group}"))
        self.sh("sudo systemctl stop dominobot")
        self.assertIn("let in", self.sh(f"sudo dominobot chats --let-in={group}"))
        self.start()

    def test_each_command_works_as_written(self):
        self.manual = manual()
        self.assertIn("sudo dominobot setup", self.install())
        self.sh(f"grep '^#allowed_chats' {SETTINGS}")
        self.set()
        printed = self.follow("Start the service")
        self.assertFalse(machine.ask("is_stranger_served"))
        self.assertIn("?startgroup=", self.sh("sudo dominobot status"))
        self.assertIn("?startgroup=", self.log())
        machine.ask("open_link", printed)
        machine.ask("deal")
        self.assertRegex(self.follow("Who is let in"), r"(?s)startgroup=.*group +let in")
        self.assertIn("allowed_chats =\n", self.follow("Settings"))
        self.shut_out_and_let_in()
        self.follow("Behind a proxy")
        self.follow("Turn it on")
        position = machine.ask("play", 2)
        self.assertIn("Saved games-copy.db", self.follow("Back up"))
        machine.ask("play", 2)
        self.assertIn(f"Restored {STATE}/games.db", self.follow("Restore"))
        self.assertEqual(machine.ask("resume"), position)
        self.assertRegex(self.follow("Watch it"), r"open tables +1\n")
        self.assertEqual(len(machine.ask("told", "This is a trial")), 1)
        self.assertRegex(self.follow("When something is wrong"), r"service +is running\n")
        self.follow("Upgrade and remove")
        self.assertEqual(self.manual, {})
        self.sh(f"test ! -e /etc/dominobot && sudo test -s {STATE}/games.db")


class B_Upgrade(MachineTest):
    """Second, since the manual ends by removing the package."""

    def test_a_running_release_is_upgraded_without_a_question_and_keeps_everything(self):
        self.wipe(then="dpkg -i /mnt/release.deb")
        self.set("commands_per_minute = 77\n")
        self.sh("sudo dominobot setup", typed=TOKEN)
        self.sh("sudo systemctl start dominobot dominobot-backup.timer")
        self.sh("sudo systemctl start dominobot-backup")
        machine.ask("deal")
        position = machine.ask("play", 2)
        before = self.sh("systemctl show -p MainPID dominobot")

        self.assertIn("1 upgraded", self.install())
        self.assertNotEqual(self.sh("systemctl show -p MainPID dominobot"), before)
        self.assertIn("commands_per_minute = 77", self.sh("sudo dominobot check --settings"))
        self.assertGreater(machine.ask("play", 1), position)
        self.assertRegex(self.sh("sudo dominobot status"), r"last backup .*backups/games-")
        self.assertRegex(self.log(), r"group -\d+ is kept")
        self.assertFalse(machine.ask("is_stranger_served"))


class InstalledTest(MachineTest):
    """The package is installed and has a token, and the service has never run."""

    door = OPEN

    def setUp(self):
        self.wipe(then=f"""
            test -e /usr/bin/dominobot || dpkg -i /mnt/new.deb
            printf '{STAND_IN}{OPEN}' >{SETTINGS}
            echo {TOKEN} >/etc/dominobot/token
            chmod 644 {SETTINGS}
            chmod 600 /etc/dominobot/token""")


class Check(InstalledTest):
    def test_what_the_service_cannot_reach_is_a_problem(self):
        self.as_root("cp /etc/dominobot/token /etc/secret; chmod 600 /etc/secret")
        self.set("token_file = /etc/secret\ndb = /srv/games.db\n")
        printed = self.sh("sudo dominobot check", EX_CONFIG)
        self.assertRegex(printed, r"PROBLEM +token .*a user of its own")
        self.assertRegex(printed, rf"PROBLEM +database .*can write only in {STATE}")
        self.assertRegex(printed, r"service +is not running")
        self.set("db = /var/tmp/games.db\n")
        self.assertIn("is deleted whenever", self.sh("sudo dominobot check", EX_CONFIG))

    def test_a_database_that_root_owns_is_a_problem_and_the_advice_mends_it(self):
        self.start()
        self.as_root(f"systemctl stop dominobot; chown root: {STATE}/games.db")
        self.sh("sudo systemctl start dominobot", 1)
        printed = self.sh("sudo dominobot check", EX_CONFIG)
        self.assertRegex(printed, r"PROBLEM +service +is not running")
        self.sh(re.search(r"sudo chown.*", printed)[0])
        self.start()

    def test_the_hosts_overrides_of_the_unit_count(self):
        folder = "/etc/systemd/system/dominobot.service.d"
        self.as_root(f"""
            mkdir {folder}
            printf '[Service]\\nEnvironment=DOMINOBOT_CPU_THREADS=7\\n' >{folder}/override.conf
            systemctl daemon-reload""")
        self.assertIn("cpu_threads = 7", self.sh("sudo dominobot check --settings"))

    def test_settings_that_only_root_can_read_serve_the_bot_and_its_backup(self):
        self.set(f"db = {STATE}/other.db\n")
        self.sh(f"sudo chmod 600 {SETTINGS}")
        self.start()
        self.assertNotRegex(self.log(), "WARNING|warning")
        self.sh("sudo systemctl start dominobot-backup")
        self.assertIn(f"{STATE}/other.db, on which a bot is", self.sh("sudo dominobot check"))

    def test_a_missing_token_is_called_missing(self):
        self.sh("sudo rm /etc/dominobot/token")
        self.sh("sudo systemctl start dominobot", 1)
        self.assertRegex(self.log(), r"\Ano token: .*sudo dominobot setup`\n\Z")


class Sudo(InstalledTest):
    def test_a_restore_before_the_first_start_is_what_the_service_starts_with(self):
        self.start()
        machine.ask("deal")
        position = machine.ask("play", 1)
        self.sh("sudo dominobot backup moved.db")
        self.sh("sudo mv moved.db /srv")
        self.wipe()
        self.assertIn(f"Restored {STATE}/games.db", self.sh("sudo dominobot restore /srv/moved.db"))
        self.start()
        self.assertEqual(machine.ask("resume"), position)

    def test_a_run_by_hand_does_not_lock_the_service_out(self):
        # The service makes its folder, and stops before it has a database.
        self.set("pacing = twice\n")
        self.sh("sudo systemctl start dominobot", 1)
        self.set()
        self.as_root("""
            dominobot run 2>/root/log &
            until grep -qs 'running as' /root/log; do sleep 0.1; done
            kill $!; wait $!; rm /root/log""")
        self.start()

    def test_a_backup_is_the_hosts_and_export_without_sudo_suggests_it(self):
        self.start()
        self.assertEqual(self.sh("sudo dominobot backup mine.db >/dev/null; stat -c %U mine.db"),
                         "nephew\n")
        for command in "export", "status":
            self.assertIn(f"`sudo dominobot {command}`", self.sh(f"dominobot {command}", EX_CONFIG))


class TouchTable(InstalledTest):
    def test_the_service_serves_the_page_from_its_sandbox_with_room_for_every_connection(self):
        self.set(WEB.format(8080))
        self.start()
        machine.ask("deal")
        self.assertEqual(machine.ask("play_on_page", 8080), [200, 200, True])
        self.assertIn("listening on port 8080", self.sh("sudo dominobot status"))
        limits = self.sh("sudo cat /proc/$(systemctl show --value -p MainPID dominobot)/limits")
        self.assertGreaterEqual(int(re.search(r"Max open files +(\d+)", limits)[1]), 2576)
        # The machine has no proxy.
        self.assertRegex(self.sh("sudo dominobot check", EX_UNAVAILABLE),
                         r"the bot listens on 127.0.0.1:8080\nPROBLEM +web_url +cannot reach")

    def test_a_port_that_only_root_may_have_leaves_the_chat_working(self):
        self.set(WEB.format(443))
        self.start()
        machine.ask("deal")
        self.assertIn("could not listen", self.sh("sudo dominobot status", 1))
        self.assertIn("a port above 1023", self.sh("sudo dominobot check", EX_CONFIG))


class Trouble(InstalledTest):
    def test_a_bad_setting_does_not_cost_the_nightly_backup(self):
        self.start()
        self.set("alowed_chats = -1\n")
        self.sh("sudo systemctl start dominobot-backup")
        self.assertIn("games-", self.sh(f"sudo ls {STATE}/backups"))

    def test_the_host_hears_of_a_failed_backup_and_of_a_disk_that_is_really_full(self):
        self.set(f"host_user = {AMINA.id}\n")
        self.start()
        machine.ask("deal")
        self.sh(f"sudo mkdir {STATE}/backups; sudo systemctl start dominobot-backup", 1)
        self.assertEqual(len(machine.ask("told", "A backup of the games has failed")), 1)

        self.addCleanup(self.sh, "sudo rm -f /filler")
        self.as_root("fallocate -l 2G /filler || true; cat /dev/zero >>/filler || true")
        self.assertEqual(len(machine.ask("told", "is full or failing")), 1)
        status = json.loads(self.sh("sudo dominobot status --json", 2))
        self.assertTrue(status["running"] and status["failed_backup"], status)
        self.sh("sudo rm /filler")
        machine.ask("resume")
        machine.ask("play", 1)

    def test_power_cuts_in_mid_play_lose_no_move_that_was_answered(self):
        self.sh("sudo systemctl enable --now --no-reload dominobot && sync")
        machine.ask("deal")
        for moves in 3, 7:
            machine.tell("play", 1000)
            heard = [machine.hear() for _ in range(moves)] + machine.cut_power()
            machine.boot()
            self.assertGreater(machine.ask("resume"), heard[-1]["moved"])
        machine.ask("play", 1)
        self.assertNotIn("PROBLEM", self.sh("sudo dominobot check"))
