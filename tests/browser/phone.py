"""A person's phone with the page open: it is touched and read as she would."""

import json
import time
import unicodedata

from chromium import PATIENCE, Tab

SMALL, USUAL, SIDEWAYS = (320, 568), (390, 844), (568, 320)

# What Telegram's own apps give a page. It notes what the page asks of them.
APP = """window.asked = [];
if (parent === window) window.TelegramWebviewProxy = {postEvent: (...event) => asked.push(event)};
"""

# The page's pauses are for people. What is longer, a toast or a time limit, stays as it is.
HASTE = """{
    const [later, now] = [setTimeout, performance.now.bind(performance)];
    window.setTimeout = (action, ms) => later(action, ms < 3500 ? ms / 20 : ms);
    performance.now = () => now() * 20;
}"""

KEY_CODES = {"Enter": 13, "Escape": 27, "Home": 36, "ArrowLeft": 37, "ArrowRight": 39}


def plain(text):
    """Without the marks of direction, and with one kind of space."""
    return "".join(c for c in text if unicodedata.category(c) != "Cf").replace("\xa0", " ")


class Phone(Tab):
    def __init__(self, chromium, hasty=False):
        """A hasty phone has no animation and short pauses."""
        super().__init__(chromium)
        self.turn_to(USUAL)
        self.call("Emulation.setTouchEmulationEnabled", enabled=True)
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.before_each_page(APP + HASTE * hasty)
        if hasty:
            self.call("Emulation.setEmulatedMedia",
                      features=[{"name": "prefers-reduced-motion", "value": "reduce"}])

    def turn_to(self, size, pixels=1):
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                  deviceScaleFactor=pixels, mobile=True)

    def open(self, address):
        # An address that differs only after its # would load nothing.
        self.call("Page.navigate", url="about:blank")
        self.call("Page.navigate", url=address)
        self.wait_for(lambda: self.run("document.readyState == 'complete' && location.host"),
                      "the page to load")
        return self

    def wipe(self):
        """Makes it as new, which is much quicker than opening another."""
        self.run("location.host && localStorage.clear()")
        self.call("Page.navigate", url="about:blank")
        self.set_network()
        self.requests, self.complaints = [], []

    def wait_for(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            if time.monotonic() > deadline:
                raise AssertionError(f"waited in vain for {what}; the page says:\n"
                                     f"{self.run('document.body.innerText')}\n{self.complaints}")
            time.sleep(0.01)
        return found

    def each(self, selector, expression):
        """An expression's value for each element `e` that matches and is displayed."""
        return self.run(f"[...document.querySelectorAll({json.dumps(selector)})]"
                        f".filter(e => e.getClientRects().length).map(e => {expression})")

    def texts(self, selector):
        return list(map(plain, self.each(selector, "e.innerText")))

    def labels(self, selector):
        return list(map(plain, self.each(selector, "e.ariaLabel")))

    def tiles(self, selector):
        return self.each(f"{selector} .tile", "e.dataset.tile")

    def boxes(self, selector):
        return self.each(selector, "e.getBoundingClientRect().toJSON()")

    def has(self, selector):
        return bool(self.each(selector, "1"))

    def see(self, selector, words=""):
        """Waits for such an element with these words, and returns its centre."""
        def centre():
            found = self.each(selector, "[e.innerText, e.getBoundingClientRect().toJSON()]")
            for text, box in found:
                if plain(words) in plain(text):
                    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return self.wait_for(centre, f"{selector} {words}")

    def see_no(self, selector):
        self.wait_for(lambda: not self.has(selector), f"{selector} to go")

    def settle(self):
        """Waits until the line has been laid out for the room that it now has."""
        looks = []

        def is_still():
            self.run("new Promise(drawn => requestAnimationFrame(drawn))")
            looks.append((len(self.requests), self.boxes("#line .tile")))
            return looks[-4:] == looks[-1:] * 4
        self.wait_for(is_still, "the line to lie still")

    def touch(self, kind, *points):
        self.call("Input.dispatchTouchEvent", type=f"touch{kind}",
                  touchPoints=[{"x": x, "y": y} for x, y in points])

    def tap_at(self, point):
        self.touch("Start", point)
        self.touch("End")

    def tap(self, selector, words=""):
        self.tap_at(self.see(selector, words))

    def press(self, words):
        """Taps a button of the open dialog, or else of the table."""
        self.tap("dialog[open] button" if self.has("dialog[open]") else "button", words)

    def tap_tile(self, tile):
        self.tap(f'.slot[value="{tile}"]')

    def go_on(self):
        """Leaves a result. Its button ignores a tap in its first moment."""
        self.see(".result")
        time.sleep(0.03)
        title = self.texts(".result h2")
        self.tap(".result .primary")
        self.wait_for(lambda: self.texts(".result h2") != title, "the result to go")

    def drag(self, start, end):
        self.touch("Start", start)
        for step in 0.3, 0.7, 1:
            self.touch("Move", [a + (b - a) * step for a, b in zip(start, end)])
        self.touch("End")

    def key(self, name):
        for kind in "keyDown", "keyUp":
            self.call("Input.dispatchKeyEvent", type=kind, key=name, text="\r" * (name == "Enter"),
                      windowsVirtualKeyCode=KEY_CODES[name])

    def asked_of_app(self):
        return [name for name, _ in self.run("asked")]

    def app_says(self, event, **data):
        self.run(f"Telegram.WebView.receiveEvent({json.dumps(event)}, {json.dumps(data)})")
