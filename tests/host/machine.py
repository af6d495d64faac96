"""A machine in qemu, with no network card. It starts from a throwaway copy of image.sh's disk."""

import json
import os
import pathlib
import shutil
import socket
import subprocess
import tempfile

HERE = pathlib.Path(__file__).resolve().parent
PATIENCE = 300  # seconds; only a failing test waits this long

# With programs always at the same addresses, qemu translates each of them only once.
KERNEL_ARGUMENTS = "root=/dev/vda rw console=ttyS0 quiet panic=-1 mitigations=off norandmaps"


class Machine:
    def __init__(self, image, files):
        """`files` maps names in its /mnt to files here."""
        self.image = pathlib.Path(image)
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = pathlib.Path(self.scratch.name)
        self.qemu = None
        gifts = self.folder / "gifts"
        shutil.copytree(HERE.parent / "integration", gifts)
        for name, source in {"agent.py": HERE / "agent.py", **files}.items():
            shutil.copy(source, gifts / name)
        subprocess.run(["mkfs.ext4", "-q", "-O", "^has_journal", "-d", gifts,
                        self.folder / "gifts.disk", "16M"], check=True, stdout=subprocess.DEVNULL)
        subprocess.run(["cp", "--sparse=always", self.image / "disk", self.folder], check=True)

    def boot(self):
        self.socket, far_end = socket.socketpair()
        with far_end:
            # What the guest has flushed to its disk stays in this machine's cache when qemu dies.
            self.qemu = subprocess.Popen([
                "qemu-system-x86_64", "-accel", "tcg", "-m", "512", "-nodefaults", "-nic", "none",
                "-display", "none", "-no-reboot",
                "-kernel", self.image / "kernel", "-initrd", self.image / "initrd",
                "-append", KERNEL_ARGUMENTS,
                "-drive", f"file={self.folder}/disk,format=raw,if=virtio,cache=unsafe",
                "-drive", f"file={self.folder}/gifts.disk,format=raw,if=virtio,readonly=on",
                "-serial", f"file:{self.folder}/console",
                "-chardev", f"socket,id=orders,fd={far_end.fileno()}", "-serial", "chardev:orders",
            ], stdin=subprocess.DEVNULL, pass_fds=[far_end.fileno()])
        self.socket.settimeout(PATIENCE)
        self.replies = self.socket.makefile("rb")
        self.hear()

    def cut_power(self):
        """Returns what the agent had said, and nobody had heard yet."""
        self.qemu.kill()
        self.qemu.wait()
        with self.socket, self.replies:
            return [json.loads(line) for line in self.replies if line.endswith(b"\n")]

    def close(self):
        if self.qemu and self.qemu.returncode is None:
            self.cut_power()
        self.scratch.cleanup()

    def tell(self, *order):
        self.socket.sendall(json.dumps(order).encode() + b"\n")

    def hear(self):
        try:
            reply = json.loads(self.replies.readline())
        except (TimeoutError, ValueError):
            console = (self.folder / "console").read_text(errors="replace")
            raise AssertionError(f"the machine is silent. Its console:\n{console}") from None
        if "failure" in reply:
            raise AssertionError(reply["failure"])
        return reply

    def ask(self, *order):
        """Calls a method of the agent."""
        if "TRACE" in os.environ:
            print(*order[:2], flush=True)
        self.tell(*order)
        while "result" not in (reply := self.hear()):
            pass
        return reply["result"]
