"""What can lie between the daemon and its server: a wire that fails on demand, and proxies.
Each leads to one port on loopback, and nowhere else."""

import base64
import contextlib
import select
import socket
import socketserver
import ssl
import threading
import time

IP_MINTTL = 21  # Linux's


def lose_packets(connection):
    """The kernel drops whatever comes for this socket: no acknowledgement, and no reset."""
    connection.setsockopt(socket.IPPROTO_IP, IP_MINTTL, 255)


class Link(socketserver.BaseRequestHandler):
    """One client's connection."""
    is_open, is_stalled = True, False

    def handle(self):
        relay = self.server
        with contextlib.suppress(OSError), relay.accept(self.request) as self.client:
            self.client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if relay.admit(self.client):
                with socket.create_connection(("127.0.0.1", relay.target)) as self.upstream:
                    self.upstream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    relay.links.append(self)
                    try:
                        self.carry()
                    finally:
                        if self.is_stalled:
                            relay.closed.wait()
        self.is_open = False

    def carry(self):
        while True:
            for source in select.select([self.client, self.upstream], [], [])[0]:
                data = source.recv(65536)
                if not data or self.is_stalled:
                    return
                if source is self.client:
                    self.upstream.sendall(data)
                else:
                    self.server.reply(self.client, data)


class Wire(socketserver.ThreadingTCPServer):
    """Its faults strike the connections that are open. New ones work."""
    daemon_threads = True
    request_queue_size = 1024

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), Link)
        self.target = target
        self.port = self.server_address[1]
        self.name = f"127.0.0.1:{self.port}"
        self.links = []
        self.closed = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def accept(self, connection):
        return connection

    def admit(self, client):
        return True

    def reply(self, client, data):
        client.sendall(data)

    def stall(self):
        """A silent drop further on: this end still acknowledges, but nothing gets through."""
        for link in self.links:
            link.is_stalled = True

    def drop_silently(self):
        """As when a router restarts."""
        self.stall()
        for link in self.links:
            with contextlib.suppress(OSError):
                lose_packets(link.client)

    def hang_up(self):
        for link in self.links:
            with contextlib.suppress(OSError):
                link.client.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.closed.set()
        self.shutdown()
        self.hang_up()
        self.server_close()


class CrossingWire(Wire):
    """A distant server, without TLS, that closes after each reply. Its goodbye takes a while to
    arrive, so the next call is sent before it does, and is never received."""

    def reply(self, client, data):
        lose_packets(client)
        client.sendall(data)
        time.sleep(0.1)
        client.shutdown(socket.SHUT_WR)


def read(client, count):
    data = b""
    while len(data) < count:
        if not (more := client.recv(count - len(data))):
            raise ConnectionAbortedError
        data += more
    return data


class Proxy(Wire):
    """`login` is the b"user:password" that it wants, if any."""

    def __init__(self, target, login=None):
        self.login = login
        self.reaches_server = True
        self.asked_for = set()  # of (host, port)
        super().__init__(target)

    def leads_to(self, host, port):
        self.asked_for.add((host, port))
        return self.reaches_server and port == self.target


class HttpProxy(Proxy):
    def admit(self, client):
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            head += read(client, 1)
        method, address = head.decode().split()[:2]
        if self.login and b"Basic %s\r\n" % base64.b64encode(self.login) not in head:
            status = 407
        elif method != "CONNECT":
            status = 405
        else:
            host, port = address.split(":")
            status = 200 if self.leads_to(host, int(port)) else 502
        client.sendall(b"HTTP/1.1 %d -\r\nContent-Length: 0\r\n\r\n" % status)
        return status == 200


class HttpsProxy(HttpProxy):
    def __init__(self, target, certificates, login=None):
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(certificates.server, certificates.key)
        super().__init__(target, login)

    def accept(self, connection):
        return self.tls.wrap_socket(connection, server_side=True)


class SocksProxy(Proxy):
    """SOCKS5, as in RFCs 1928 and 1929."""
    OPEN, PASSWORD, NO_METHOD = 0, 2, 255
    IPV4, NAME = 1, 3
    GRANTED, HOST_UNREACHABLE = 0, 4

    def admit(self, client):
        def counted():
            return read(client, read(client, 1)[0])

        read(client, 1)
        method = self.PASSWORD if self.login else self.OPEN
        if method not in counted():
            client.sendall(bytes([5, self.NO_METHOD]))
            return False
        client.sendall(bytes([5, method]))
        if self.login:
            read(client, 1)
            is_wrong = b"%s:%s" % (counted(), counted()) != self.login
            client.sendall(bytes([1, is_wrong]))
            if is_wrong:
                return False
        is_named = read(client, 4)[3] == self.NAME
        host = counted().decode() if is_named else socket.inet_ntoa(read(client, 4))
        granted = self.leads_to(host, int.from_bytes(read(client, 2), "big"))
        answer = self.GRANTED if granted else self.HOST_UNREACHABLE
        client.sendall(bytes([5, answer, 0, self.IPV4]) + bytes(6))
        return granted
