"""Writes the README's picture of the touch table: two phones at one real match, and its book."""

import base64
import dataclasses
import pathlib
import sys
import time

from page_harness import OPENING, outside_a_test
from phone import Phone
from table import FAMILY

SCREEN, GAP, PIXELS = (375, 720), 20, 1.25
MOVES, MATCHES = 11, 140


def portrait(phone):
    phone.settle()
    time.sleep(1)
    return f"<img src='data:image/png;base64,{phone.driver.get_screenshot_as_base64()}'>"


def side_by_side(images):
    window = Phone()
    window.call("Emulation.setDeviceMetricsOverride", height=SCREEN[1], deviceScaleFactor=PIXELS,
                width=len(images) * (SCREEN[0] + GAP) - GAP, mobile=False)
    window.call("Emulation.setDefaultBackgroundColorOverride", color=dict.fromkeys("rgba", 0))
    style = (f"body {{margin: 0; display: flex; gap: {GAP}px}}"
             f"img {{width: {SCREEN[0]}px; border-radius: 20px}}")
    window.open("about:blank").run(
        f'document.write("<style>{style}</style>{"".join(images)}"),'
        "Promise.all([...document.images].map((image) => image.decode()))")
    return base64.b64decode(window.call("Page.captureScreenshot")["data"])


def main(path):
    with outside_a_test() as setting:
        group = setting.telegram.group()
        group.title = "The family"
        table = setting.deal(chat=group)
        setting.fill_book(table, [person.name for person in FAMILY] + ["Zohra"], MATCHES)
        setting.play(*OPENING, *[None] * MOVES)

        def phone_on_turn(theme="light", language="en"):
            seat = [seat["awaited"] for seat in setting.visitors[0].view()["seats"]].index(True)
            person = dataclasses.replace(FAMILY[seat], language=language)
            phone = setting.phone(person, theme, size=SCREEN, pixels=PIXELS)
            phone.see(".end")
            return phone

        first = phone_on_turn()
        images = [portrait(first)]
        setting.move()
        images.append(portrait(phone_on_turn("dark", "ar")))
        first.go("chats/1/book")
        first.see(".chart")
        first.run("document.querySelector('figure').parentNode.scrollIntoView(),"
                  " document.querySelector('.scroller').scrollBy(0, -20)")
        pathlib.Path(path).write_bytes(side_by_side(images + [portrait(first)]))


if __name__ == "__main__":
    main(*sys.argv[1:])
