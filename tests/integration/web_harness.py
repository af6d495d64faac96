"""Runs the daemon with the touch table on."""

import resource
import select
import socket

from faulty_host import FaultyHostTest
from front import reserve_port
from stand_in import PATIENCE
from touch import Visitor, fetch, key_of, web_settings

# Some tests open every connection that the daemon allows.
resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)


def ready(sockets, seconds=0):
    """Those that have something to read, or were closed."""
    poller = select.poll()
    for one in sockets:
        poller.register(one, select.POLLIN)
    found = {descriptor for descriptor, _ in poller.poll(seconds * 1000)}
    return [one for one in sockets if one.fileno() in found]


def read_to_end(connection):
    received = b""
    try:
        while piece := connection.recv(65536):
            received += piece
    except ConnectionResetError:
        pass
    return received


class WebTest(FaultyHostTest):
    def setUp(self):
        super().setUp()
        self.holder = self.keep(reserve_port())
        self.port = self.holder.getsockname()[1]

    def keep(self, part):
        self.addCleanup(part.close)
        return part

    def check_daemons(self):
        super().check_daemons()
        for daemon in self.daemons:
            self.assertNotRegex(daemon.log, "auth_date|hash=|[0-9a-f]{32}")

    def start_web(self, **settings):
        self.start(**{**web_settings(self.port), **settings})

    def visitor(self, table, person):
        return Visitor(self.port, key_of(table), person)

    def connect(self, sent=b""):
        connection = self.keep(socket.create_connection(("127.0.0.1", self.port), PATIENCE))
        connection.sendall(sent)
        return connection

    def go_round(self):
        """Has the daemon deal with all that was sent before."""
        for _ in range(2):
            self.assertEqual(fetch(self.port, "/mark").status, 200)

    def let_pass(self, seconds):
        self.go_round()
        self.host.time_passed += seconds
        self.go_round()
