"""A host's home folder, and a server that knows only the calls of `setup` and `check`."""

import http.server
import json
import os
import pathlib
import subprocess
import tempfile
import threading
import unittest

BINARY = os.environ["DOMINOBOT_BINARY"]
SECRET = "a-secret-that-is-not-a-real-token"
TOKEN = f"420000:{SECRET}"

EX_USAGE, EX_UNAVAILABLE, EX_CANTCREAT, EX_IOERR, EX_CONFIG = 64, 69, 73, 74, 78


class Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        bot, method = self.path.rsplit("/", 1)
        self.server.calls.append(method)
        status, body = self.server.answer(bot, method)
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Server(http.server.HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls = []
        self.behind_broken_proxy = False
        self.results = {
            "getMe": {"id": 420000, "is_bot": True, "first_name": "Dominoes",
                      "username": "family_domino_bot", "can_join_groups": True},
            "getWebhookInfo": {"url": "", "pending_update_count": 0},
        }

    def answer(self, bot, method):
        if self.behind_broken_proxy:
            return 502, f"<html>Bad gateway for {bot}</html>".encode()
        if bot != f"/bot{TOKEN}":
            reply = {"ok": False, "error_code": 401, "description": "Unauthorized"}
        elif method not in self.results:
            reply = {"ok": False, "error_code": 404, "description": "Not Found"}
        else:
            reply = {"ok": True, "result": self.results[method]}
        return reply.get("error_code", 200), json.dumps(reply).encode()


class HostTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = pathlib.Path(folder.name).resolve()
        self.server = Server()
        threading.Thread(target=self.server.serve_forever, args=(0.01,)).start()
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)
        self.config = self.home / "bot.conf"
        self.config.write_text(f"db = games.db\napi_url = {self.server.url}\n")
        self.db = self.home / "games.db"
        self.env = {name: value for name, value in os.environ.items()
                    if not name.startswith(("DOMINOBOT_", "XDG_", "SUDO_"))
                    and not name.endswith("_DIRECTORY")}
        self.env.update(HOME=str(self.home), DOMINOBOT_CONFIG=str(self.config),
                        no_proxy="127.0.0.1")

    def dominobot(self, *arguments, status=0, typed=""):
        """Runs the program, and returns all that it printed."""
        done = subprocess.run([BINARY, *map(str, arguments)], env=self.env, cwd=self.home,
                              input=typed, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              encoding="utf-8", timeout=60)
        self.assertEqual(done.returncode, status, done.stdout)
        self.assertNotIn(SECRET, done.stdout)
        return done.stdout
