"""Runs the daemon against the stand-in behind TLS, a wire or a proxy."""

import contextlib

from front import Front, slow_down
from harness import DaemonTest
from table import AMINA, GUEST, KARIM, LINA


class FrontTest(DaemonTest):
    def setUp(self):
        super().setUp()
        self.parts = contextlib.ExitStack()
        self.addCleanup(self.parts.close)

    def keep(self, part):
        return self.parts.enter_context(contextlib.closing(part))

    def open_front(self, **options):
        self.front = self.keep(Front(self.telegram.url, self.folder, **options))
        return self.front

    def start_at(self, url, **settings):
        self.telegram.url = url
        self.start(**settings)

    def table_in_pictures(self):
        """A match of one round."""
        table = self.table([AMINA, KARIM, LINA]).open("1")
        table.chat.admins.add(AMINA.id)
        table.tap(AMINA, table.showing("deal"), "pictures 0 1")
        table.press(AMINA, "deal")
        return table

    def tap_at_once(self, message, count):
        with self.telegram.changed:
            taps = [self.telegram.tap(GUEST, message, "nonsense") for _ in range(count)]
        self.wait_for(lambda: all(tap.answered for tap in taps), "the answers")

    def fill_pool(self, message):
        """Leaves the daemon with many idle connections."""
        serve = self.telegram.serve
        slow_down(self.telegram, 0.3, 0.3)
        self.tap_at_once(message, 12)
        self.telegram.serve = serve
        self.wait_until_settled()

    def assert_no_call_failed(self):
        self.assertNotRegex(self.daemon.log, "warning|error|connection|could not|as text|is gone")
