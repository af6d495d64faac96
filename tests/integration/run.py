"""Runs the integration tests, several at a time. Arguments keep those whose names hold them."""

import concurrent.futures
import os
import pathlib
import sys
import time
import unittest

HERE = str(pathlib.Path(__file__).resolve().parent)

# Most tests spend most of their time waiting.
AT_ONCE = min(4 * (os.cpu_count() or 1), 16)


def flatten(suite):
    for test in suite:
        yield from flatten(test) if isinstance(test, unittest.TestSuite) else [test]


def discover():
    return {test.id(): test for test in flatten(unittest.TestLoader().discover(HERE))}


def run(name):
    """Returns what went wrong, and the seconds that it took."""
    result = unittest.TestResult()
    started = time.monotonic()
    unittest.TestSuite([discover()[name]]).run(result)
    problems = [f"{test}\n{trace}" for test, trace in result.errors + result.failures]
    return "".join(problems), time.monotonic() - started


def main(words):
    names = [name for name in discover() if not words or any(word in name for word in words)]
    # Those that wait out a real time limit go first.
    names.sort(key=lambda name: ".Slow" not in name)
    failed = 0
    with concurrent.futures.ProcessPoolExecutor(AT_ONCE) as pool:
        for name, (problems, seconds) in zip(names, pool.map(run, names)):
            if problems or words:
                print(f"{'FAILED' if problems else 'ok'} {name} ({seconds:.1f} s)", flush=True)
                print(problems, end="")
            failed += bool(problems)
    print(f"{len(names) - failed} passed, {failed} failed")
    return 1 if failed or not names else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
