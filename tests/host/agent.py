"""Runs inside the machine. It is Telegram and a family on loopback, and takes its orders over the
second serial port: a JSON line in, a JSON line out."""

import json
import os
import socket
import subprocess
import threading
import time
import traceback
import tty

import bot_api
import stand_in
import touch
from table import AMINA, FAMILY, GUEST, Table

PORT = 8081

stand_in.PATIENCE = touch.PATIENCE = 90


class ServerAtAKnownPort(stand_in.Server):
    def __init__(self, address, handler):
        super().__init__((address[0], PORT), handler)


stand_in.Server = ServerAtAKnownPort
# The release that is upgraded from does not ask who leaves, and spells a panel both ways.
bot_api.PARAMETERS["sendMessage"] += " receiver_user_id callback_query_id"
bot_api.UPDATE_KINDS.append(bot_api.UPDATE_KINDS[0] - {"chat_member"})


class Agent:
    def __init__(self, line):
        self.line = line
        self.writing = threading.Lock()
        self.telegram = stand_in.Telegram()
        # A power cut takes the stand-in down too, and its next updates must not look like repeats.
        self.telegram.next_update_id = int(time.time() * 1000) % 10**9
        self.host_chat = self.telegram.private_chat(AMINA)
        self.table = Table(self.telegram, self.telegram.group(), FAMILY)

    def write(self, **message):
        with self.writing:
            self.line.write(json.dumps(message).encode() + b"\n")
            self.line.flush()

    def shell(self, command, typed):
        done = subprocess.run(["bash", "-c", command], input=typed, text=True, cwd="/home/nephew",
                              user="nephew", group="nephew", extra_groups=[],
                              env={"HOME": "/home/nephew", "PATH": "/usr/bin:/bin"},
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        return done.returncode, done.stdout

    def forget(self):
        """Leaves nothing of an earlier test for the bot to find."""
        with self.telegram.changed:
            self.telegram.queue.clear()
            self.table.chat.messages.clear()
            self.host_chat.messages.clear()
            mistakes, self.telegram.mistakes = self.telegram.mistakes, []
        return mistakes

    def open_link(self, printed):
        """Amina opens the link that a command has printed."""
        self.telegram.open_link(AMINA, self.table.chat, printed)
        self.table.showing("new")

    def is_stranger_served(self):
        stranger = Table(self.telegram, self.telegram.group(), [GUEST])
        stranger.say(GUEST, "/new")
        self.telegram.wait_for(stranger.messages, "a reply to the stranger")
        return bool(stranger.newest("deal"))

    def deal(self):
        self.table.start("1000").turn()

    def resume(self):
        """Asks for the table anew. Returns the position that it shows."""
        for message in self.table.chat.messages:
            message.deleted = True
        self.table.position, self.table.hands = 0, {}
        self.table.say(AMINA, "/board")
        return self.table.turn().position

    def play(self, moves):
        """Reports each move as soon as it has been answered. Returns the next position."""
        for _ in range(moves):
            self.table.move()
            self.write(moved=self.table.position)
        return self.table.turn().position

    def play_on_page(self, port):
        """Returns the statuses of the page and of a move there, and whether the chat followed."""
        turn = self.table.turn()
        player = touch.Visitor(port, touch.key_of(self.table), turn.person)
        statuses = [touch.fetch(port, "/").status, player.move(player.view()).status]
        self.table.position = turn.position
        return [*statuses, self.table.turn().position > turn.position]

    def told(self, words):
        """Keeps the bot awake until the host has a message with these words."""
        def messages():
            return [one.text for one in self.host_chat.visible() if words in one.text]

        for _ in range(stand_in.PATIENCE):
            if messages():
                break
            self.table.say(AMINA, "/score")
            time.sleep(1)
        return messages()

    def serve(self, orders):
        self.write(result="ready")
        for order in map(json.loads, orders):
            try:
                self.write(result=getattr(self, order[0])(*order[1:]))
            except Exception:
                self.write(failure=traceback.format_exc())


def main():
    port = os.open("/dev/ttyS1", os.O_RDWR | os.O_NOCTTY)
    tty.setraw(port)
    agent = Agent(open(port, "wb", closefd=False))
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])
    agent.serve(open(port, "rb"))


if __name__ == "__main__":
    main()
