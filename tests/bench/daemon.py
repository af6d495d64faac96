"""The daemon's latency and memory. Usage: daemon.py BUILD_FOLDER [PART]...

The subjects of a comparison take turns, so that whatever else the machine does falls on all alike.
Databases go in the temporary folder: TMPDIR chooses the disk."""

import contextlib
import functools
import pathlib
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time

from load import CALL, Crowd
from notebook import notebook
from pages import Flood, Reader, WebDaemon, WebFloor
from subjects import TOKEN, Daemon, Floor, group_id

WARM_UP, TURNS, EACH_TURN = 1200, 40, 50
LONG_RUN, IDLE_SECONDS = 100_000, 10
BOOK_MATCHES, OTHER_BOOKS, SCORE_GROUP = 10_000, 9, 100
BOOK_TURNS = 6
BOOK_PAGES = ("?people", "?teams", "?records", "?ladder", "?history", "?history 0 0 3",
              "?profile 0 3", "?vs 0 3 4", "?tonight", "?when")
ERASED_MATCHES = 100_000
PAGE_TURNS, CROWD_OF_TABLES, FLOOD_SECONDS = 10, 250, 3


def compare(subjects, turns=TURNS):
    """Prints each one's median and 99th percentile, beside the first's."""
    samples = {name: [] for name in subjects}
    for _ in range(turns):
        for name, measure in subjects.items():
            samples[name] += [measure() * 1000 for _ in range(EACH_TURN)]
    base = statistics.median(next(iter(samples.values())))
    for name, times in samples.items():
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(f"  {name:44} median {median:6.3f} ms  {median / base:5.2f}×   p99 {p99:6.3f} ms")


def megabytes(subject, field):
    return f"{subject.status(field) * 1024 / 1e6:.1f} MB"


def latency(build, folder, keep):
    print("From a move's tap to its answer:")
    subjects = {"the floor": keep(Floor(build / "tests/bench/floor", folder / "floor.db"))}
    for matches in 1, 2000, 20_000:
        daemon = Daemon(build / "dominobot", folder / f"{matches}.db", matches)
        subjects[f"{matches} open"] = keep(daemon)
    # Until its log has wrapped around once, each commit also has to grow the file.
    for subject in subjects.values():
        for _ in range(WARM_UP):
            subject.move()
    compare({name: subject.move for name, subject in subjects.items()})
    for name, subject in subjects.items():
        print(f"  {name:44} at most {megabytes(subject, 'VmHWM')} resident")


def memory(build, folder, keep):
    print("Resident memory, with 2000 matches open:")
    daemon = keep(Daemon(build / "dominobot", folder / "memory.db", 2000))
    for moves in range(1, LONG_RUN + 1):
        daemon.move(pause=0)
        if moves % (LONG_RUN // 5) == 0:
            print(f"  after {moves:6} moves  {megabytes(daemon, 'VmRSS')}")

    print(f"Idle for {IDLE_SECONDS} s, with a match open:")
    daemon = keep(Daemon(build / "dominobot", folder / "idle.db", 1))
    daemon.server.run_for(1)
    calls, wakes = daemon.server.calls, daemon.status("voluntary_ctxt_switches")
    daemon.server.run_for(IDLE_SECONDS)
    wakes = daemon.status("voluntary_ctxt_switches") - wakes
    print(f"  {daemon.server.calls - calls} calls, {wakes} wake-ups")


def score(build, folder, keep):
    print(f"From /score to its page, in a group with {BOOK_MATCHES} finished matches:")
    daemons = []
    for others in 0, OTHER_BOOKS:
        db = folder / f"books-{others}.db"
        groups = [str(group_id(SCORE_GROUP + i)) for i in range(1 + others)]
        subprocess.run([build / "tests/bench/fill_books", db, str(BOOK_MATCHES), *groups],
                       check=True)
        daemons.append(keep(Daemon(build / "dominobot", db, 1)))
        for _ in range(WARM_UP):
            daemons[-1].move()
    compare({"a move": daemons[0].move,
             "/score": lambda: daemons[0].score(SCORE_GROUP),
             f"/score, beside {OTHER_BOOKS} such groups": lambda: daemons[1].score(SCORE_GROUP),
             **{page: functools.partial(daemons[0].page, SCORE_GROUP, page)
                for page in BOOK_PAGES}}, BOOK_TURNS)
    print(f"  before any picture: {megabytes(daemons[0], 'VmRSS')} resident,"
          f" {megabytes(daemons[0], 'RssAnon')} of it anonymous")
    for card in "card 0", "card 0", "card 0 0 0 3":
        print(f"  {card:44} {daemons[0].card(SCORE_GROUP, card) * 1000:6.0f} ms")
    print(f"  after them: {megabytes(daemons[0], 'VmRSS')} resident,"
          f" {megabytes(daemons[0], 'RssAnon')} of it anonymous")


def load(build, folder, keep):
    print(f"With pacing on and {CALL * 1000:.0f} ms a call; waits in calls' time:")
    for busy, waiting in (100, 0), (300, 0), (20, 20_000):
        crowd = keep(Crowd(build / "dominobot", folder / f"load-{busy}.db", busy, waiting))
        waits = crowd.measure()
        print(f"  {busy} busy tables, {crowd.notices} of {waiting} notices sent,"
              f" at most {megabytes(crowd, 'VmHWM')} resident")
        for kind, (count, median, p95) in waits.items():
            print(f"    {count:5} {kind}: median {median:5.1f}   p95 {p95:5.1f}")
        crowd.close()


def erase(build, folder, keep):
    print(f"Moves in another group, while a book of {ERASED_MATCHES} matches is erased:")
    db = folder / "erase.db"
    subprocess.run([build / "tests/bench/fill_books", db, str(ERASED_MATCHES),
                    str(group_id(SCORE_GROUP))], check=True)
    daemon = keep(Daemon(build / "dominobot", db, 1))
    usual = statistics.median(daemon.move() for _ in range(WARM_UP))
    for page in *BOOK_PAGES, "?history 0 9999", "?erase-book":
        print(f"  before: the page {page:18} {daemon.page(SCORE_GROUP, page) * 1000:6.1f} ms")
    menu = daemon.server.messages[group_id(SCORE_GROUP)][1]
    started = time.monotonic()
    waits = [daemon.tap(SCORE_GROUP, 0, menu, "erase-book")[0]]
    with contextlib.closing(sqlite3.connect(db)) as reader:
        while reader.execute("SELECT 1 FROM entries WHERE id <= ? LIMIT 1",
                             (ERASED_MATCHES,)).fetchall():
            waits += [daemon.move() for _ in range(200)]
    p99 = statistics.quantiles(waits, n=100)[-1]
    print(f"  deleted in {time.monotonic() - started:.0f} s; a move's answer: usually"
          f" {usual * 1000:.1f} ms, meanwhile p99 {p99 * 1000:.1f},"
          f" at worst {max(waits) * 1000:.1f}; at most {megabytes(daemon, 'VmHWM')} resident")


def page(build, folder, keep):
    for tables in 1, CROWD_OF_TABLES:
        print(f"From a tap on the page to the three others' views, with {4 * tables} pages open:")
        daemon = keep(WebDaemon(build / "dominobot", folder / f"page-{tables}.db", tables))
        daemon.open_pages()
        views = []
        for _ in range(100):
            views += [page.text for page in daemon.players.tables[0] if page.view["moves"]]
            daemon.players.move()
        floor = keep(WebFloor(build / "tests/bench/web_floor", folder / f"floor-{tables}.db",
                              tables, sorted(views, key=len)[len(views) // 2]))
        for _ in range(WARM_UP // 4):  # the daemon's log wraps around much sooner
            for subject in floor, floor, floor, floor, daemon:
                subject.players.move(pause=0)
        compare({"the floor": floor.players.move, "the daemon": daemon.players.move}, PAGE_TURNS)
        print(f"  the daemon: at most {megabytes(daemon, 'VmHWM')} resident")
        daemon.close()


def book(build, folder, keep):
    print(f"The page's replies, in a group with {BOOK_MATCHES} finished matches:")
    subprocess.run([build / "tests/bench/fill_books", folder / "book.db", str(BOOK_MATCHES),
                    str(group_id(SCORE_GROUP))], check=True)
    daemon = keep(WebDaemon(build / "dominobot", folder / "book.db", 1))
    reader = Reader(daemon, SCORE_GROUP)
    whole = reader.get(f"{reader.chat}/book")
    addresses = ["me", f"{reader.chat}/book", whole["periods"][1]["go"], whole["people"][0]["go"],
                 f"{reader.chat}/history"]
    compare({address: functools.partial(reader.read, address) for address in addresses}, BOOK_TURNS)


def flood(build, folder, keep):
    print("From a move's tap in the chat to its answer, while the page is flooded:")
    daemon = keep(WebDaemon(build / "dominobot", folder / "flood.db", 20))
    for _ in range(WARM_UP):
        daemon.move(pause=0)
    for name, connections, token in (
            ("no flood", 0, TOKEN), ("100 connections, forged proofs", 100, "1:forged"),
            ("100 connections, good proofs", 100, TOKEN),
            ("2000 connections, forged proofs", 2000, "1:forged"),
            ("2000 connections, good proofs", 2000, TOKEN)):
        with contextlib.closing(Flood(daemon.port, daemon.keys[0], connections, token)) as crowd:
            started, answered, times = time.monotonic(), crowd.answered.value, []
            while time.monotonic() - started < FLOOD_SECONDS:
                times.append(daemon.move() * 1000)
            rate = (crowd.answered.value - answered) / (time.monotonic() - started)
        print(f"  {name:32} {rate:6.0f} requests a second   median {statistics.median(times):5.1f}"
              f" ms   worst of {len(times):4} {max(times):5.1f} ms")
    print(f"  at most {megabytes(daemon, 'VmHWM')} resident")


def main(build, *names):
    parts = {part.__name__: part
             for part in (latency, memory, score, notebook, load, erase, page, book, flood)}
    for name in names or parts:
        with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
            parts[name](pathlib.Path(build).resolve(), pathlib.Path(folder),
                        lambda subject: stack.enter_context(contextlib.closing(subject)))


if __name__ == "__main__":
    main(*sys.argv[1:])
