"""`setup --web`, and the steps that `setup` suggests. Every address is on loopback."""

import re
import shlex

from front import Front, reserve_port
from host_support import EX_CONFIG, EX_UNAVAILABLE, EX_USAGE, TOKEN, HostTest
from web_harness import WebTest


class SetUp(HostTest):
    def setUp(self):
        super().setUp()
        (self.home / "token").write_text(TOKEN)
        self.nowhere = f"https://127.0.0.1:{self.port()}"

    def port(self):
        holder = reserve_port()
        self.addCleanup(holder.close)
        return holder.getsockname()[1]

    def add(self, text):
        self.config.write_text(self.config.read_text() + text)

    def test_it_tries_the_address_before_the_bot_has_ever_run(self):
        listen = f"127.0.0.1:{self.port()}"
        front = Front(f"http://{listen}", self.home)
        self.addCleanup(front.close)
        self.add(f"web_listen = {listen}\nca_file = {front.ca_file}\n")
        printed = self.dominobot("setup", "--web", f"{front.url}/")
        self.assertRegex(printed, "(?s)ok +web_url .* reaches this bot.*dominobot run\n.*BotFather")
        self.assertNotIn("reverse_proxy", printed)
        self.assertIn(f"web_url = {front.url}\n", self.dominobot("check", "--settings"))
        self.assertIn("not from this bot",
                      self.dominobot("setup", "--web", f"{front.url}/other", status=EX_CONFIG))

    def test_an_address_that_does_not_answer_yet_is_stored_with_what_is_left(self):
        before = self.config.read_text() + "# Mine\n#web_listen = 127.0.0.1:1\n"
        self.config.write_text(before + "Web-URL: http://old\npacing = off")
        self.config.chmod(0o640)
        printed = self.dominobot("setup", "--web", self.nowhere, status=EX_UNAVAILABLE)
        listen = re.search(r"reverse_proxy (127\.0\.0\.1:80\d\d)\n", printed)[1]
        self.assertEqual(self.config.read_text(),
                         before.replace("#web_listen = 127.0.0.1:1", f"web_listen = {listen}")
                         + f"web_url = {self.nowhere}\npacing = off")
        self.assertEqual(self.config.stat().st_mode & 0o777, 0o640)

    def test_a_new_bot_is_asked_for_its_token_first(self):
        (self.home / "token").unlink()
        self.add(f"web_listen = 127.0.0.1:{self.port()}")
        self.dominobot("setup", "--web", self.nowhere, typed=TOKEN, status=EX_UNAVAILABLE)
        self.dominobot("check", "--has-token")
        self.assertIn(f"\nweb_url = {self.nowhere}\n", self.config.read_text())

    def test_a_bad_address_or_another_bad_setting_changes_nothing(self):
        before = self.config.read_text()
        for address in "", "http://127.0.0.1", "127.0.0.1", f"{self.nowhere}\ndb = other.db":
            self.assertIn("https", self.dominobot("setup", "--web", address, status=EX_USAGE))
        self.assertIn("no place", self.dominobot("setup", "--web", self.nowhere, "--config",
                                                 "/dev/null", status=EX_CONFIG))
        self.add("pacing = sometimes\n")
        for flags in [], ["--web", self.nowhere]:
            self.assertIn("pacing must", self.dominobot("setup", *flags, status=EX_CONFIG))
        self.assertEqual(self.config.read_text(), before + "pacing = sometimes\n")

    def test_each_next_step_has_the_same_flags(self):
        del self.env["DOMINOBOT_CONFIG"]
        flags = ["--config", str(self.config.rename(self.home / "my bot's.conf")), "--db", "x.db"]
        printed = (self.dominobot("setup", *flags, typed=TOKEN) +
                   self.dominobot("setup", *flags, "--web", self.nowhere, status=EX_UNAVAILABLE))
        self.assertEqual([shlex.split(line) for line in re.findall(r"  dominobot (.*)", printed)],
                         [["run", *flags], ["run", *flags], ["check", *flags]])


class WhileRunning(WebTest):
    def test_the_running_bot_answers_the_trial(self):
        self.start_web()
        front = self.keep(Front(f"http://127.0.0.1:{self.port}", self.folder))
        config = self.folder / "bot.conf"
        config.write_text(f"web_listen = 127.0.0.1:{self.port}\n")
        self.assertIn("reaches this bot", self.dominobot("setup", "--web", front.url, config=config,
                                                         ca_file=front.ca_file))
