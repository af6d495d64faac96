"""Importing an old notebook: alone, and while a table plays."""

import datetime
import os
import pathlib
import random
import re
import statistics
import subprocess
import time

from subjects import NAMES, Daemon, group_id

PEOPLE = (*NAMES, "Omar", "Nadia", "Zohra", "Sami", "Meriem")
FORMS = {"a sheet": ("date,team 1,score 1,team 2,score 2\n", "{},{} & {},{},{} & {},{}\n"),
         "lines": ("", "{} {} & {} {} vs {} & {} {}\n")}


def write(path, form, matches):
    dice = random.Random(matches)
    headings, row = FORMS[form]
    with path.open("w") as file:
        file.write(headings)
        for i in range(matches):
            a, b, c, d = dice.sample(PEOPLE, 4)
            day = datetime.date(2020, 1, 1) + datetime.timedelta(i * 1500 // matches)
            file.write(row.format(day, a, b, dice.randint(100, 130), c, d, dice.randint(0, 99)))


def start(build, db, file):
    return subprocess.Popen([build / "dominobot", "import", "--db", db, f"--chat={group_id(0)}",
                             file], env={"DOMINOBOT_CONFIG": os.devnull}, stdout=subprocess.DEVNULL)


def peak_memory(process):
    """Waits for it. Its rusage would count this program's own memory, from before the exec."""
    status, peak = pathlib.Path(f"/proc/{process.pid}/status"), 0
    while process.poll() is None:
        if found := re.search(r"VmHWM:\s+(\d+)", status.read_text()):
            peak = int(found[1]) * 1024
        time.sleep(0.01)
    assert process.returncode == 0
    return peak


def notebook(build, folder, keep):
    print("Importing, with the bot stopped:")
    file = folder / "notebook"
    for form in FORMS:
        for matches in 10_000, 50_000:
            db = folder / f"{form}-{matches}.db"
            Daemon(build / "dominobot", db, 1).close()
            write(file, form, matches)
            started = time.monotonic()
            peak = peak_memory(start(build, db, file))
            print(f"  {matches} matches as {form:8} {time.monotonic() - started:5.1f} s,"
                  f" at most {peak / 1e6:.0f} MB resident")

    print("Moves in another group, while the running bot imports 10000:")
    daemon = keep(Daemon(build / "dominobot", folder / "live.db", 2))
    usual = statistics.median(daemon.move(group=1) for _ in range(1200))
    write(file, "a sheet", 10_000)
    started, importer, waits = time.monotonic(), start(build, folder / "live.db", file), []
    while importer.poll() is None:
        waits.append(daemon.move(group=1))
    assert importer.returncode == 0
    print(f"  done in {time.monotonic() - started:.1f} s; a move's answer: usually"
          f" {usual * 1000:.1f} ms, meanwhile p99"
          f" {statistics.quantiles(waits, n=100)[-1] * 1000:.1f}, at worst {max(waits) * 1000:.1f};"
          f" at most {daemon.status('VmHWM') * 1024 / 1e6:.0f} MB resident")
