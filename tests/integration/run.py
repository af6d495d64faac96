"""Runs the integration tests, several at a time. Arguments keep those whose names hold them."""

import concurrent.futures
import functools
import itertools
import multiprocessing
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


@functools.cache
def discover():
    return {test.id(): test for test in flatten(unittest.TestLoader().discover(HERE))}


def run(name):
    """Returns what went wrong, and the seconds that it took."""
    result = unittest.TestResult()
    started = time.monotonic()
    unittest.TestSuite([discover()[name]]).run(result)
    problems = [f"{test}\n{trace}" for test, trace in result.errors + result.failures]
    return "".join(problems), time.monotonic() - started


def new_pool(workers):
    """Without a plain fork, which is unsafe once another pool has started its thread."""
    return concurrent.futures.ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))


def main(words):
    names = [name for name in discover() if not words or any(word in name for word in words)]
    # A review runs at the lowest priority, so its tests go last, when the cores come free.
    names.sort(key=lambda name: ".Reviews." in name)
    # Those that wait out a real time limit all start at once, and take no other test's place.
    slow = [name for name in names if ".Slow" in name]
    quick = [name for name in names if name not in slow]
    failed = 0
    with new_pool(len(slow) or 1) as slow_pool, new_pool(AT_ONCE) as pool:
        results = itertools.chain(slow_pool.map(run, slow), pool.map(run, quick))
        for name, (problems, seconds) in zip(slow + quick, results):
            if problems or words:
                print(f"{'FAILED' if problems else 'ok'} {name} ({seconds:.1f} s)", flush=True)
                print(problems, end="")
            failed += bool(problems)
    print(f"{len(names) - failed} passed, {failed} failed")
    return 1 if failed or not names else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
