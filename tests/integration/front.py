"""nginx with TLS in front of a stand-in, on loopback, as any user."""

import os
import pathlib
import random
import shutil
import socket
import subprocess
import tempfile
import time

NGINX = shutil.which("nginx", path=f"{os.environ.get('PATH', '')}:/usr/sbin")
PATIENCE = 30

CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {{ worker_connections 1000; }}
http {{
    client_body_temp_path .;
    proxy_temp_path .;
    fastcgi_temp_path .;
    scgi_temp_path .;
    uwsgi_temp_path .;
    log_format connections $connection;
    access_log calls.log connections;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_protocols TLSv1.2 TLSv1.3;
        ssl_certificate {certificates.server};
        ssl_certificate_key {certificates.key};
        keepalive_timeout {keep_alive_ms}ms;
        location / {{ proxy_pass {upstream}; }}
    }}
}}
"""


class Certificates:
    """A new CA, and a certificate from it for 127.0.0.1 and localhost."""

    def __init__(self, folder):
        folder = pathlib.Path(tempfile.mkdtemp(dir=folder))
        self.ca, self.server, self.key = folder / "ca.pem", folder / "server.pem", folder / "key"

        def issue(name, certificate, key, *options):
            subprocess.run(
                ["openssl", "req", "-x509", "-config", os.devnull, "-nodes", "-days", "2",
                 "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-subj", f"/CN={name}",
                 "-out", certificate, "-keyout", key, *options], check=True, capture_output=True)

        issue("Test CA", self.ca, folder / "ca.key", "-addext", "basicConstraints=critical,CA:TRUE")
        issue("localhost", self.server, self.key, "-CA", self.ca, "-CAkey", folder / "ca.key",
              "-addext", "subjectAltName=IP:127.0.0.1,DNS:localhost")


def reserve_port():
    """A socket that keeps its port from being given out, and refuses connections to it."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder


class Front:
    """Passes calls on to the URL `upstream`. Its files go under `folder`."""

    def __init__(self, upstream, folder, keep_alive=75):
        assert NGINX, "nginx is missing: run config/packages.sh test"
        self.folder = pathlib.Path(tempfile.mkdtemp(dir=folder))
        self.certificates = Certificates(self.folder)
        self.ca_file = self.certificates.ca
        with reserve_port() as holder:
            self.port = holder.getsockname()[1]
            self.url = f"https://127.0.0.1:{self.port}"
            (self.folder / "nginx.conf").write_text(CONFIG.format(
                port=self.port, certificates=self.certificates, upstream=upstream,
                keep_alive_ms=round(keep_alive * 1000)))
            with open(self.folder / "errors.log", "w") as errors:
                self.process = subprocess.Popen([NGINX, "-p", self.folder, "-c", "nginx.conf"],
                                                stdin=subprocess.DEVNULL, stderr=errors)
            self.wait_until_listening()

    def wait_until_listening(self):
        deadline = time.monotonic() + PATIENCE
        while not (self.folder / "nginx.pid").exists():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.close()
                raise AssertionError((self.folder / "errors.log").read_text())
            time.sleep(0.01)

    def handshakes(self):
        """How many connections have carried a call to its end."""
        return len(set((self.folder / "calls.log").read_text().split()))

    def close(self):
        self.process.kill()
        self.process.wait()


def slow_down(telegram, shortest, longest):
    """Has each call but the poll take between so many seconds."""
    serve = telegram.serve

    def serve_slowly(path, *rest):
        if not path.endswith("/getUpdates"):
            time.sleep(random.uniform(shortest, longest))
        return serve(path, *rest)

    telegram.serve = serve_slowly
