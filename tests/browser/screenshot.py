"""Writes the README's picture of the touch table: three phones at one real match."""

import base64
import dataclasses
import pathlib
import sys
import time

from chromium import Tab
from page_harness import OPENING, chromium, outside_a_test
from table import FAMILY

SCREEN, GAP, PIXELS = (375, 720), 20, 1.25
MOVES = 11


def portrait(phone):
    phone.settle()
    time.sleep(1)
    return f"<img src='data:image/png;base64,{base64.b64encode(phone.png()).decode()}'>"


def side_by_side(images):
    tab = Tab(chromium())
    tab.call("Emulation.setDeviceMetricsOverride", height=SCREEN[1], deviceScaleFactor=PIXELS,
             width=len(images) * (SCREEN[0] + GAP) - GAP, mobile=False)
    tab.call("Emulation.setDefaultBackgroundColorOverride", color={"r": 0, "g": 0, "b": 0, "a": 0})
    style = (f"body {{margin: 0; display: flex; gap: {GAP}px}}"
             f"img {{width: {SCREEN[0]}px; border-radius: 20px}}")
    tab.run(f'document.write("<style>{style}</style>{"".join(images)}");'
            "Promise.all([...document.images].map((image) => image.decode()))")
    return tab.png()


def main(path):
    with outside_a_test() as setting:
        setting.deal()
        setting.play(*OPENING)

        def phone_of(seat, theme="light", language="en"):
            person = dataclasses.replace(FAMILY[seat], language=language)
            return setting.phone(person, theme, size=SCREEN, pixels=PIXELS)

        setting.play(*[None] * MOVES)
        seats = [seat["awaited"] for seat in setting.visitors[0].view()["seats"]]
        first = phone_of(seats.index(True))
        first.see(".end")
        images = [portrait(first)]
        seats = [seat["awaited"] for seat in setting.move()["seats"]]
        second = phone_of(seats.index(True), "dark", "ar")
        second.see(".end")
        images.append(portrait(second))
        setting.finish_round()
        first.see(".result")
        first.run("document.activeElement.blur()")
        pathlib.Path(path).write_bytes(side_by_side(images + [portrait(first)]))


if __name__ == "__main__":
    main(*sys.argv[1:])
