"""The touch table as its host meets it: `check`, `status` and `play --web`."""

import os
import re
import signal
import subprocess

from front import Front, reserve_port
from harness import BINARY, EX_CONFIG
from host_support import EX_UNAVAILABLE, HostTest
from stand_in import PATIENCE
from table import GUEST
from touch import Visitor, fetch, web_settings
from web_harness import WebTest

OK, WARNING = 0, 1


class Check(WebTest):
    def check(self, status, **changes):
        """The public address is always on loopback, since `check` fetches it."""
        return self.dominobot("check", status=status, **{
            **web_settings(self.port), "web_url": f"https://127.0.0.1:{self.port}", **changes})

    def test_before_the_start_it_tries_the_port_and_explains_botfathers_step(self):
        self.assertRegex(self.dominobot("check"), r"ok +web +the touch table is off\n")
        self.assertRegex(self.check(OK), r"(?s)ok +web .* is free.*ok +Mini App .*private chat"
                         rf".*Configure Mini App, give it https://127.0.0.1:{self.port}/ ")
        self.telegram.has_main_web_app = True
        self.assertIn("the address that @BotFather has", self.check(OK))
        self.holder.listen()
        self.assertRegex(self.check(EX_CONFIG), "PROBLEM +web .*Another program has that port")

    def test_it_follows_the_public_address_to_this_bot_and_no_other(self):
        self.start_web()
        front = self.keep(Front(f"http://127.0.0.1:{self.port}", self.folder))
        public = {"web_url": front.url, "ca_file": front.ca_file}
        self.assertRegex(self.check(OK, **public), "the bot listens on .*\nok +web_url .*reaches")
        self.assertIn("certificate", self.check(EX_UNAVAILABLE, web_url=front.url))
        self.assertIn("answers (status 404), but not from this bot",
                      self.check(EX_CONFIG, **{**public, "web_url": f"{front.url}/elsewhere"}))
        self.assertIn("answers (status 200), but not from this bot",
                      self.check(EX_CONFIG, **public, token="7000000001:another"))
        other_port = self.keep(reserve_port()).getsockname()[1]
        self.assertIn("Restart it", self.check(EX_CONFIG, web_listen=f"127.0.0.1:{other_port}"))


class Status(WebTest):
    def test_it_counts_the_pages_that_are_open(self):
        self.start_web()
        table = self.table().start()
        self.ready_turn(table)
        watcher = self.visitor(table, GUEST)
        for _ in range(2):
            self.keep(watcher.poll(watcher.view()))
        self.go_round()
        self.assertIn(f"touch table  listening on port {self.port}, 2 pages open\n",
                      self.dominobot("status"))
        self.let_pass(25)
        report = self.status(OK)
        self.assertEqual((report["web_port"], report["pages_open"]), (self.port, 0))

    def test_it_says_why_the_bot_does_not_listen(self):
        settings = web_settings(self.port)
        self.start()
        self.ready_turn(self.table().start())
        self.assertIn("Restart the bot", self.status(WARNING, **settings)["problems"][0])
        self.holder.listen()
        self.restart(**settings)
        self.assertRegex(self.dominobot("status", status=WARNING, **settings),
                         "(?s)touch table +not listening\n.*PROBLEM .*Address already in use")


class PlayAlone(HostTest):
    def play(self):
        """Returns the process, and the page that its address opens."""
        process = subprocess.Popen([BINARY, "play", "--web"], env={
            **self.env, "DOMINOBOT_CONFIG": os.devnull, "DOMINOBOT_CPU_MOVETIME_MS": "1",
            "DOMINOBOT_PACING": "off"}, stdout=subprocess.PIPE, text=True)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        address = next(line for line in process.stdout if line.startswith("http"))
        port, secret, key = re.fullmatch(
            r"http://127\.0\.0\.1:(\d+)/#secret=(\w{32})&tgWebAppStartParam=(\d+)\n",
            address).groups()
        return process, Visitor(int(port), key, authorization=f"Bearer {secret}")

    def leave(self, process):
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_it_needs_its_secret_and_its_own_name_and_resumes_the_saved_game(self):
        process, page = self.play()
        buttons = page.view()["lobby"]["buttons"]
        page.ask("/actions", action=next(one["action"] for one in buttons
                                         if one["action"].startswith("deal")))
        self.assertEqual(page.move(page.wait_for(lambda view: view["moves"])).status, 200)
        before = page.wait_for(lambda view: view["moves"])
        self.assertEqual(fetch(page.port, page.target).status, 401)
        for host in "rebound.example", f"rebound.example:{page.port}", "":
            for target in "/", page.target:
                self.assertEqual(
                    fetch(page.port, target, headers={**page.headers, "Host": host}).status, 421)
        self.leave(process)

        process, again = self.play()
        after = again.view()
        self.assertEqual((after["hand"], after["line"]), (before["hand"], before["line"]))
        self.assertEqual(fetch(again.port, again.target, headers=page.headers).status, 401)
        self.leave(process)
