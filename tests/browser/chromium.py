"""Drives a headless Chromium through its DevTools protocol, over a pair of pipes."""

import base64
import itertools
import json
import os
import queue
import shutil
import subprocess
import tempfile
import threading

PATIENCE = 30

FLAGS = ["--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic", "--mute-audio",
         "--no-first-run", "--no-proxy-server", "--disable-background-networking", "--disable-sync",
         "--disable-component-update", "--disable-dev-shm-usage", "--hide-scrollbars",
         "--disable-site-isolation-trials", "--disable-extensions",
         "--disable-features=BackForwardCache,RenderDocument,SpareRendererForSitePerProcess,"
         "ProactivelySwapBrowsingInstance,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"]


def find_chromium():
    """$CHROMIUM, or the one on the PATH, or None."""
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else ["chromium", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


class Chromium:
    def __init__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        # It reads descriptor 3 and writes 4. As root it does not start with its sandbox.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", find_chromium(), *FLAGS,
             f"--user-data-dir={self.profile.name}", *["--no-sandbox"] * (os.geteuid() == 0)],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.ids = itertools.count(1)
        self.answers = {}
        self.listeners = {}  # by session
        self.writing = threading.Lock()
        threading.Thread(target=self.read, daemon=True).start()

    def read(self):
        pending = b""
        while chunk := self.process.stdout.read1():
            *messages, pending = (pending + chunk).split(b"\0")
            for message in map(json.loads, messages):
                if "id" in message:
                    self.answers.pop(message["id"]).put(message)
                elif listener := self.listeners.get(message.get("sessionId")):
                    listener(message["method"], message["params"])

    def call(self, method, session=None, **params):
        number = next(self.ids)
        answer = self.answers[number] = queue.SimpleQueue()
        message = {"id": number, "method": method, "params": params}
        with self.writing:
            self.process.stdin.write(
                json.dumps({**message, "sessionId": session} if session else message).encode())
            self.process.stdin.write(b"\0")
            self.process.stdin.flush()
        reply = answer.get(timeout=PATIENCE)
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]

    def close(self):
        self.process.stdin.close()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.profile.cleanup()


class Tab:
    """A window with a cache and a storage of its own."""

    def __init__(self, chromium):
        self.chromium = chromium
        self.requests = []  # every address asked for
        self.complaints = []  # exceptions, and breaches of the content security policy
        self.context = chromium.call("Target.createBrowserContext")
        target = chromium.call("Target.createTarget", url="about:blank", **self.context)
        self.session = chromium.call("Target.attachToTarget", flatten=True, **target)["sessionId"]
        chromium.listeners[self.session] = self.hear
        for domain in "Page", "Runtime", "Network", "Log":
            self.call(f"{domain}.enable")

    def call(self, method, **params):
        return self.chromium.call(method, self.session, **params)

    def hear(self, method, params):
        if method == "Network.requestWillBeSent":
            self.requests.append(params["request"]["url"])
        elif method == "Runtime.exceptionThrown":
            self.complaints.append(json.dumps(params["exceptionDetails"]))
        elif method == "Log.entryAdded" and params["entry"]["source"] == "security":
            self.complaints.append(params["entry"]["text"])

    def run(self, expression):
        """The value of some JavaScript, awaited."""
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                          awaitPromise=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{expression}: {reply['result'].get('description')}")
        return reply["result"].get("value")

    def before_each_page(self, script):
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def set_network(self, offline=False, latency_ms=0, bits_a_second=0):
        self.call("Network.emulateNetworkConditions", offline=offline, latency=latency_ms,
                  downloadThroughput=bits_a_second / 8 or -1, uploadThroughput=-1)

    def png(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def close(self):
        self.chromium.call("Target.disposeBrowserContext", **self.context)
