"""Runs the browser tests, one at a time. Arguments keep those whose names hold them."""

import importlib.util
import os
import pathlib
import shutil
import sys
import unittest

HERE = pathlib.Path(__file__).resolve().parent
PROGRAMS = "chromium", "chromedriver", "WebKitWebDriver", "Xvfb"


def main(words):
    missing = [name for name in PROGRAMS if not shutil.which(name)]
    missing += [] if importlib.util.find_spec("selenium") else ["Selenium"]
    if missing and os.environ.get("REQUIRE_BROWSER") == "1":
        return f"The browser tests are required, and lack: {', '.join(missing)}."
    if missing:
        print(f"Skipped the browser tests, which lack: {', '.join(missing)}.")
        return 0
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in words] or None
    runner = unittest.TextTestRunner(verbosity=2 if words else 0)
    result = runner.run(loader.discover(str(HERE)))
    return 0 if result.wasSuccessful() and result.testsRun else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
