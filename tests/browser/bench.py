"""The page's size, and how long after a cold start a player can tap her tile."""

import gzip
import statistics
import time

from page_harness import OPENING, chromium, outside_a_test
from phone import Phone
from table import AMINA
from test_files import served_files

LOADS = 7

# The milliseconds that each request waits, and the bits a second.
NETWORKS = {"Lighthouse's slow 4G": (150, 1_600_000), "DevTools' slow 4G": (562.5, 1_440_000)}

STOPWATCH = """window.usable = new Promise((stop) => {
    const look = () => document.querySelector(".playable")
        ? setTimeout(() => stop(performance.now())) : requestAnimationFrame(look);
    look();
});"""


def cold_start(address, latency_ms, bits_a_second):
    """Milliseconds from the navigation to the frame that shows her playable tiles."""
    phone = Phone(chromium())
    # The new window has work of its own to finish.
    time.sleep(1)
    phone.before_each_page(STOPWATCH)
    phone.set_network(latency_ms=latency_ms, bits_a_second=bits_a_second)
    milliseconds = phone.open(address).run("usable")
    phone.close()
    return milliseconds


def main():
    files = [file.read_bytes() for file in served_files()]
    print(f"The page: {len(files)} files, {sum(map(len, files)) / 1000:.1f} KB,"
          f" or {sum(len(gzip.compress(file)) for file in files) / 1000:.1f} KB as sent.")
    print(f"From a cold start until a tile can be played, over {LOADS} loads:")
    with outside_a_test() as setting:
        setting.deal()
        setting.play(*OPENING)
        for name, network in NETWORKS.items():
            times = [cold_start(setting.address(AMINA), *network) for _ in range(LOADS)]
            print(f"  {name:22} median {statistics.median(times):5.0f} ms"
                  f"   from {min(times):.0f} to {max(times):.0f}")


if __name__ == "__main__":
    main()
