"""A person's phone with the page open: it is touched and read as she would."""

import json
import unicodedata

from selenium.common.exceptions import TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from browsers import open_chromium, webkit

PATIENCE = 30
SMALL, USUAL, SIDEWAYS = (320, 568), (390, 844), (568, 320)

# What Telegram's own apps give a page. It notes what the page asks of them, and of the server.
APP = """window.asked = [];
if (parent === window) window.TelegramWebviewProxy = {postEvent: (...event) => asked.push(event)};
window.fetched = [];
window.unanswered = 0;
{
    const send = fetch;
    window.fetch = (address, options) => {
        const counts = !address.includes("after=");
        fetched.push(`${options.method ?? "GET"} ${address}`);
        unanswered += counts;
        return send(address, options).finally(() => unanswered -= counts);
    };
}"""

# The page's pauses are for people. What is longer, a toast or a time limit, stays as it is. While
# `held` is a list, its half seconds do not pass at all: that is how long it guards a tap. Nor does
# the second after which it asks again for an unfinished review, which would pass for a tap's deed.
HASTE = """{
    const [later, now] = [setTimeout, performance.now.bind(performance)];
    window.setTimeout = (action, ms) => window.held && (ms === 500 || ms === 1000)
        ? -held.push(action) : later(action, ms < 3500 ? ms / 20 : ms);
    performance.now = () => now() * 20;
}"""

# Scrolls the first that has the words into view, and gives its centre once a tap would reach it.
AIM = """(selector, words) => {
    const plain = (text) => text.replace(/\\p{Cf}/gu, "").replaceAll("\\xa0", " ");
    const found = [...document.querySelectorAll(selector)].find((e) =>
        e.getClientRects().length && plain(e.innerText ?? "").includes(plain(words)));
    found?.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = found?.getBoundingClientRect() ?? {};
    const centre = [x + width / 2, y + height / 2];
    return found?.contains(document.elementFromPoint(...centre)) && !found.disabled &&
        !document.querySelector(".guarded") && centre;
}"""


def plain(text):
    """Without the marks of direction, and with one kind of space."""
    return "".join(c for c in text if unicodedata.category(c) != "Cf").replace("\xa0", " ")


class Window:
    """What any browser can do."""

    def __init__(self, driver):
        self.driver = driver

    def run(self, expression):
        """The value of some JavaScript, awaited."""
        return self.driver.execute_script(f"return {expression}")

    def open(self, address):
        # An address that differs only after its # would load nothing.
        self.driver.get("about:blank")
        self.driver.get(address)
        return self

    def wait_for(self, condition, what):
        try:
            return WebDriverWait(self.driver, PATIENCE, 0.01).until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(f"waited in vain for {what}; the page says:\n"
                                 f"{self.run('document.body.innerText')}") from None

    def each(self, selector, expression):
        """An expression's value for each element `e` that matches and is displayed."""
        return self.run(f"[...document.querySelectorAll({json.dumps(selector)})]"
                        f".filter(e => e.getClientRects().length).map(e => {expression})")

    def texts(self, selector):
        return list(map(plain, self.each(selector, "e.innerText ?? e.textContent")))

    def labels(self, selector):
        return list(map(plain, self.each(selector, "e.getAttribute('aria-label')")))

    def tiles(self, selector):
        return self.each(f"{selector} .tile", "e.dataset.tile")

    def boxes(self, selector):
        return self.each(selector, "e.getBoundingClientRect().toJSON()")

    def has(self, selector):
        return bool(self.each(selector, "1"))

    def see(self, selector, words=""):
        """Waits for such an element with these words, and returns its centre."""
        def centre():
            found = self.each(selector, "[e.innerText ?? '', e.getBoundingClientRect().toJSON()]")
            for text, box in found:
                if plain(words) in plain(text):
                    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return self.wait_for(centre, f"{selector} {words}")

    def see_no(self, selector):
        self.wait_for(lambda: not self.has(selector), f"{selector} to go")

    def aim(self, selector, words=""):
        return self.wait_for(lambda: self.run(f"({AIM})(...{json.dumps([selector, words])})"),
                             f"a way to tap {selector} {words}")

    def tap(self, selector, words=""):
        self.tap_at(self.aim(selector, words))

    def press(self, *labels):
        """Taps these buttons in turn, wherever they lie on top."""
        for words in labels:
            self.tap("#layers > :last-child button, #screen:not([aria-hidden]) button", words)

    def go(self, address):
        """To a screen, as its button would."""
        self.run("import(document.querySelector('[href$=\"state.js\"]').href)"
                 f".then((state) => state.go({json.dumps(address)}))")
        self.see_no("[aria-busy]")

    @property
    def address(self):
        return self.run("history.state.path")

    def tap_tile(self, tile):
        self.tap(f'.slot[value="{tile}"]')

    def go_on(self):
        """Leaves a result."""
        self.see(".result")
        title = self.texts(".result h2")
        self.tap(".result .primary")
        self.wait_for(lambda: self.texts(".result h2") != title, "the result to go")


class IPhone(Window):
    """WebKit, which every iPhone has. Its window is at least 447 px wide, and it has a mouse."""

    def __init__(self):
        super().__init__(webkit())
        self.driver.set_window_size(447, 700)

    def aim(self, selector, words=""):
        """Its animations run, so this waits for the place to stay put."""
        places = []
        return self.wait_for(lambda: places.append(Window.aim(self, selector, words))
                             or places[-3:] == places[-1:] * 3 and places[-1], "it to lie still")

    def tap_at(self, point):
        chain = ActionChains(self.driver, duration=0)
        chain.w3c_actions.pointer_action.move_to_location(*map(round, point)).click()
        chain.perform()


class Phone(Window):
    """Chromium, as a phone with Telegram's app around the page."""

    def __init__(self, hasty=False):
        """A hasty phone has no animation and short pauses."""
        super().__init__(open_chromium())
        self.turn_to(USUAL)
        self.call("Network.enable")
        self.call("Emulation.setTouchEmulationEnabled", enabled=True)
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.before_each_page(APP + HASTE * hasty)
        if hasty:
            self.call("Emulation.setEmulatedMedia",
                      features=[{"name": "prefers-reduced-motion", "value": "reduce"}])

    def call(self, method, **params):
        """For what WebDriver has no word for."""
        return self.driver.execute_cdp_cmd(method, params)

    def before_each_page(self, script):
        return self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def turn_to(self, size, pixels=1):
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                  deviceScaleFactor=pixels, mobile=True)

    def set_network(self, offline=False, latency_ms=0, bits_a_second=0):
        self.call("Network.emulateNetworkConditions", offline=offline, latency=latency_ms,
                  downloadThroughput=bits_a_second / 8 or -1, uploadThroughput=-1)

    @property
    def requests(self):
        """Those to the routes, since the page was loaded."""
        return self.run("fetched")

    def take_complaints(self):
        """Exceptions, and breaches of the content security policy, which allows no other host."""
        return [entry["message"] for entry in self.driver.get_log("browser")
                if entry["source"] in ("javascript", "security")]

    def wipe(self):
        """Makes it as new, which is much quicker than opening another."""
        self.run("location.host && localStorage.clear()")
        self.driver.get("about:blank")
        self.set_network()

    def settle(self):
        """Waits until nothing is on its way, and three frames in a row are the same."""
        looks = []
        look = ("new Promise((drawn) => requestAnimationFrame(() => drawn(unanswered ? "
                "Math.random() : [fetched.length, document.querySelector('#screen').innerHTML,"
                " layers.innerHTML])))")
        self.wait_for(lambda: looks.append(self.run(look)) or looks[-3:] == looks[-1:] * 3,
                      "the page to lie still")

    def touch(self, kind, *points):
        self.call("Input.dispatchTouchEvent", type=f"touch{kind}",
                  touchPoints=[{"x": x, "y": y} for x, y in points])

    def tap_at(self, point):
        self.touch("Start", point)
        self.touch("End")

    def drag(self, start, end):
        self.see_no(".guarded")
        self.touch("Start", start)
        for step in 0.3, 0.7, 1:
            self.touch("Move", [a + (b - a) * step for a, b in zip(start, end)])
        self.touch("End")

    def enlarge_text(self):
        """As its switch would, from the next page on too."""
        self.run("(localStorage.large = true, document.documentElement.classList.add('large'),"
                 " dispatchEvent(new Event('resize')))")

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def asked_of_app(self):
        return [name for name, _ in self.run("asked")]

    def app_says(self, event, **data):
        self.wait_for(lambda: self.run("!!window.Telegram"), "the page to listen")
        self.run(f"Telegram.WebView.receiveEvent({json.dumps(event)}, {json.dumps(data)})")
