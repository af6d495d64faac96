"""The daemon's latency and memory. Usage: daemon.py BUILD_FOLDER [latency|memory|score]...

The subjects of a comparison take turns, so that whatever else the machine does falls on all alike.
Databases go in the temporary folder: TMPDIR chooses the disk."""

import contextlib
import pathlib
import statistics
import subprocess
import sys
import tempfile

from subjects import Daemon, Floor, group_id

WARM_UP, TURNS, EACH_TURN = 1200, 40, 50
LONG_RUN, IDLE_SECONDS = 100_000, 10
BOOK_MATCHES, OTHER_BOOKS, SCORE_GROUP = 10_000, 9, 100


def compare(subjects):
    """Prints each one's median and 99th percentile, beside the first's."""
    samples = {name: [] for name in subjects}
    for _ in range(TURNS):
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
             f"/score, beside {OTHER_BOOKS} such groups": lambda: daemons[1].score(SCORE_GROUP)})


def main(build, *names):
    parts = {part.__name__: part for part in (latency, memory, score)}
    for name in names or parts:
        with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
            parts[name](pathlib.Path(build).resolve(), pathlib.Path(folder),
                        lambda subject: stack.enter_context(contextlib.closing(subject)))


if __name__ == "__main__":
    main(*sys.argv[1:])
