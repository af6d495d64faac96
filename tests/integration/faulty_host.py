"""Steers faulty_host.c, which is preloaded into the daemon."""

import ctypes
import mmap
import os
import pathlib

from harness import BINARY, DaemonTest

KILL = 0
FOR_EVER = 2**30


class Plan(ctypes.Structure):
    _fields_ = [(name, ctypes.c_int32) for name in """writes fail_from fail_until error only_syncs
                has_struck clock_ahead time_passed sorts sorts_crash""".split()]

    def fail(self, error, after=0, count=FOR_EVER, only_syncs=False):
        """Lets `after` more writes through, and fails the next `count` with an errno or KILL."""
        self.mend()
        self.has_struck = False
        self.error, self.only_syncs, self.fail_from = error, only_syncs, self.writes + after
        self.fail_until = self.fail_from + count

    def mend(self):
        self.fail_until = 0


class FaultyHostTest(DaemonTest):
    def setUp(self):
        super().setUp()
        with open(self.folder / "plan", "w+b") as file:
            file.truncate(ctypes.sizeof(Plan))
            self.host = Plan.from_buffer(mmap.mmap(file.fileno(), 0))

    def launch(self, **settings):
        return super().launch(**settings, environment={
            "FAULTY_HOST": self.folder / "plan",
            "LD_PRELOAD": pathlib.Path(BINARY).with_name("faulty_host.so"),
            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"})
