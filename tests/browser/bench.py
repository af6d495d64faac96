"""The page's size, and how long after opening it a player can tap her tile."""

import gzip
import statistics
import time

from page_harness import OPENING, outside_a_test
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


def time_to_play(phone, address):
    """Milliseconds from the navigation to the frame that shows her playable tiles."""
    phone.driver.get("about:blank")
    # The window has work of its own to finish.
    time.sleep(1)
    return phone.open(address).run("usable")


def main():
    files = [file.read_bytes() for file in served_files()]
    print(f"The page: {len(files)} files, {sum(map(len, files)) / 1000:.1f} KB,"
          f" or {sum(len(gzip.compress(file)) for file in files) / 1000:.1f} KB as sent.")
    print(f"Until a tile can be played, over {LOADS} loads:")
    with outside_a_test() as setting:
        setting.deal()
        setting.play(*OPENING)
        phone = Phone()
        phone.before_each_page(STOPWATCH)
        for name, (latency_ms, bits_a_second) in NETWORKS.items():
            phone.set_network(latency_ms=latency_ms, bits_a_second=bits_a_second)
            times = {"first": [], "again": []}
            for _ in range(LOADS):
                phone.call("Network.clearBrowserCache")
                for samples in times.values():
                    samples.append(time_to_play(phone, setting.address(AMINA)))
                    phone.see(".room.whole")
            for kind, samples in times.items():
                median = statistics.median(samples)
                print(f"  {name:22} {kind} median {median:5.0f} ms, {median / latency_ms:.1f}× a"
                      f" round trip   from {min(samples):.0f} to {max(samples):.0f}")


if __name__ == "__main__":
    main()
