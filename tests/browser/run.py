"""Runs the browser tests, one at a time. Arguments keep those whose names hold them."""

import os
import pathlib
import sys
import unittest

from chromium import find_chromium

HERE = pathlib.Path(__file__).resolve().parent


def main(words):
    if not find_chromium():
        if os.environ.get("REQUIRE_BROWSER") == "1":
            return "The browser tests are required, and no Chromium was found."
        print("Skipped the browser tests: no Chromium was found. CHROMIUM can name one.")
        return 0
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in words] or None
    runner = unittest.TextTestRunner(verbosity=2 if words else 0)
    result = runner.run(loader.discover(str(HERE)))
    return 0 if result.wasSuccessful() and result.testsRun else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
