"""What the stand-in for Telegram holds: people, chats and the bot's messages."""

import dataclasses
import re
import time

from markup import readable

TILE = re.compile(r"\[([0-6])\|([0-6])\]")


def tiles_in(text):
    """The tiles that a text names, each as (low, high)."""
    return {tuple(sorted(map(int, pips))) for pips in TILE.findall(text)}


@dataclasses.dataclass(frozen=True)
class User:
    id: int
    name: str
    language: str = "en"

    def json(self):
        return {"id": self.id, "is_bot": False, "first_name": self.name,
                "language_code": self.language}


@dataclasses.dataclass(frozen=True)
class Button:
    label: str
    data: str
    url: str = ""
    opens_app: bool = False

    @property
    def words(self):
        return self.data.split(" ")


@dataclasses.dataclass(eq=False)
class Message:
    chat: "Chat" = dataclasses.field(repr=False)
    id: int
    topic: int = 0
    receiver: int = 0  # of an ephemeral message
    silent: bool = False
    raw_text: str = ""
    mentions: list = dataclasses.field(default_factory=list)
    buttons: list = dataclasses.field(default_factory=list)
    photo: bytes = dataclasses.field(default=None, repr=False)
    document: bytes = dataclasses.field(default=None, repr=False)
    deleted: bool = False
    pinned: bool = False
    is_pin_notice: bool = False
    date: float = dataclasses.field(default_factory=time.time)

    @property
    def text(self):
        return readable(self.raw_text)

    def buttons_for(self, start):
        """Those whose data begins with these whole words."""
        return [button for button in self.buttons if f"{button.data} ".startswith(f"{start} ")]

    def json(self):
        message = {"message_id": self.id, "date": int(self.date), "chat": self.chat.json(),
                   "caption" if self.photo else "text": self.raw_text}
        if self.topic:
            message.update(message_thread_id=self.topic, is_topic_message=True)
        if self.receiver:
            message.update(message_id=0, ephemeral_message_id=self.id,
                           receiver_user={"id": self.receiver, "is_bot": False, "first_name": "?"})
        return message


@dataclasses.dataclass(eq=False)
class Chat:
    id: int
    type: str
    messages: list = dataclasses.field(default_factory=list, repr=False)  # deleted ones too
    topics: dict = dataclasses.field(default_factory=dict)  # whether each is open
    admins: set = dataclasses.field(default_factory=set)
    outsiders: set = dataclasses.field(default_factory=set)
    bot_status: str = "member"  # or "restricted", or "kicked", which in private is blocked
    allows_photos: bool = True
    bot_may_delete: bool = True  # the notices of its pins
    moved_to: int = 0
    last_message_id: int = 0
    title: str = "The <family> & co"

    def json(self):
        if self.type == "private":
            return {"id": self.id, "type": self.type}
        return {"id": self.id, "type": self.type, "title": self.title,
                "is_forum": bool(self.topics)}

    def next_message_id(self):
        self.last_message_id += 1
        return self.last_message_id

    def visible(self, receiver=0):
        """What everyone sees, or else one person's ephemeral messages; oldest first."""
        return [message for message in self.messages
                if not message.deleted and message.receiver == receiver]

    def find(self, message_id, receiver=0):
        return next((message for message in reversed(self.messages) if not message.deleted
                     and (message.id, message.receiver) == (message_id, receiver)), None)
