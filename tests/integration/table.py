"""People at one table. They know only what the screens tell them, and find buttons by their data,
so they can play in any language."""

import random
import typing

from chats import Message, User, tiles_in

AMINA, KARIM, LINA, YACINE, GUEST = (
    User(5000000001 + i, name) for i, name in enumerate("Amina Karim Lina Yacine Guest".split()))
FAMILY = (AMINA, KARIM, LINA, YACINE)
COUSINS = tuple(User(5000000101 + i, name)
                for i, name in enumerate("Omar Sara Nadia Rayan".split()))

POSITIONS_A_ROUND = 100


class Turn(typing.NamedTuple):
    message: Message
    person: User
    position: int
    buttons: list


def tile_of(button):
    return tiles_in(button.label).pop()


def position_of(button):
    return int(button.words[2])


class Table:
    def __init__(self, telegram, chat, people, topic=0):
        self.telegram = telegram
        self.chat = chat
        self.people = people
        self.topic = topic
        self.position = 0  # of the latest move made
        self.played = []  # the button of each move made
        self.hands = {}  # by person and round, as far as they have looked

    def messages(self):
        return [message for message in self.chat.visible() if message.topic == self.topic]

    def newest(self, data):
        """The newest message with a button whose data starts so, or None."""
        return next((message for message in reversed(self.messages())
                     if message.buttons_for(data)), None)

    def showing(self, data):
        return self.telegram.wait_for(lambda: self.newest(data), f"a button {data!r}")

    def saying(self, words):
        return self.telegram.wait_for(
            lambda: [message for message in self.messages() if words in message.text],
            f"a message with {words!r}")[-1]

    def say(self, person, text):
        return self.telegram.say(person, self.chat, text, self.topic)

    def tap(self, person, message, data):
        """Returns the Tap, answered."""
        return self.telegram.answer_to(self.telegram.tap(person, message, data))

    def press(self, person, data):
        with self.telegram.changed:
            message = self.showing(data)
            return self.tap(person, message, message.buttons_for(data)[0].data)

    def find_behind(self, person, page, data):
        """Opens a page. Returns its message, and the data of its last button that starts so."""
        self.press(person, page)
        message = self.telegram.wait_for(
            lambda: self.newest(data) or next((panel for panel in self.chat.visible(person.id)
                                               if panel.buttons_for(data)), None), data)
        return message, message.buttons_for(data)[-1].data

    def open(self, options=""):
        self.position, self.played, self.hands = 0, [], {}
        self.say(self.people[0], f"/new {options}")
        self.showing("deal")
        for person in self.people[1:]:
            self.press(person, "join")
        return self

    def start(self, options=""):
        self.open(options).press(self.people[0], "deal")
        return self

    def waiting_turn(self):
        """The Turn that a person has yet to take, or None."""
        for message in reversed(self.messages()):
            buttons = message.buttons_for("play")
            if buttons and position_of(buttons[0]) > self.position:
                for person in self.people:
                    if person.name in message.text.splitlines()[-1]:
                        return Turn(message, person, position_of(buttons[0]), buttons)
        return None

    def ending(self):
        newest = self.newest("rematch")
        return newest if newest and newest.id > self.started_after() else None

    def started_after(self):
        lobby = self.newest("deal") or self.newest("play")
        return lobby.id if lobby else 0

    def turn(self):
        """Waits for a person's turn. None when the match is over."""
        found = self.telegram.wait_for(lambda: self.waiting_turn() or self.ending(), "a turn")
        return found if isinstance(found, Turn) else None

    def look(self, person):
        return tiles_in(self.press(person, "tiles").text)

    def choose(self, turn):
        """One of the buttons that the person can play."""
        hand = self.hands.setdefault((turn.person, turn.position // POSITIONS_A_ROUND), set())
        if not any(tile_of(button) in hand for button in turn.buttons):
            hand |= self.look(turn.person)
        return random.choice([button for button in turn.buttons if tile_of(button) in hand])

    def send_move(self, turn=None):
        """Taps a legal tile without waiting for the answer. Returns the Tap."""
        turn = turn or self.turn()
        button = self.choose(turn)
        self.position = turn.position
        self.played.append(button)
        return self.telegram.tap(turn.person, turn.message, button.data)

    def move(self):
        """Makes one move. False when the match is over."""
        turn = self.turn()
        if turn:
            answer = self.telegram.answer_to(self.send_move(turn))
            assert not answer.popup, f"a legal move was refused: {answer.text}"
        return bool(turn)

    def play(self, moves):
        """Makes so many moves, and returns the turn after them."""
        for _ in range(moves):
            assert self.move(), "the match ended early"
        return self.turn()

    def finish(self):
        """Plays to the end, and returns the message that names the winner."""
        while self.move():
            pass
        return self.ending()
