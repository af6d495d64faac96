"""The methods of the Bot API that the daemon uses. They are stricter than Telegram's: a call that
a correct bot would never make is refused as a Mistake, and fails the test."""

import dataclasses
import json
import re
import threading
import time

from chats import Button, Message
from markup import parse_html, readable, utf16_length

BOT = {"id": 7000000001, "is_bot": True, "first_name": "Dominoes", "username": "FamilyDominoBot"}
TOKEN = f"{BOT['id']}:only-the-stand-in-knows-this-token"

DELETE_WITHIN = 48 * 3600
EPHEMERAL_WITHIN = 15
# The sets that a poll may ask for.
UPDATE_KINDS = [{"message", "edited_message", "callback_query", "my_chat_member", "chat_member"}]

ADDRESS = "chat_id message_thread_id disable_notification reply_markup parse_mode"
PANEL = "chat_id receiver_user_id ephemeral_message_id"
TEXT = "text parse_mode link_preview_options reply_markup"
PARAMETERS = {
    "getMe": "",
    "getWebhookInfo": "",
    "getUpdates": "offset limit timeout allowed_updates",
    "setChatMenuButton": "chat_id menu_button",
    "getFile": "file_id",
    "getChatMember": "chat_id user_id",
    "setMyCommands": "commands scope language_code",
    "setMyDescription": "description language_code",
    "setMyShortDescription": "short_description language_code",
    "answerCallbackQuery": "callback_query_id text show_alert url",
    "sendMessage": f"{ADDRESS} {TEXT} ephemeral_message_parameters reply_parameters",
    "sendPhoto": f"{ADDRESS} photo caption",
    "sendDocument": f"{ADDRESS} caption",
    "editMessageText": f"chat_id message_id {TEXT}",
    "editMessageMedia": "chat_id message_id media reply_markup",
    "editMessageReplyMarkup": "chat_id message_id reply_markup",
    "deleteMessage": "chat_id message_id",
    "editEphemeralMessageText": f"{PANEL} {TEXT}",
    "editEphemeralMessageMedia": f"{PANEL} media reply_markup",
    "deleteEphemeralMessage": PANEL,
    "pinChatMessage": "chat_id message_id disable_notification",
    "unpinChatMessage": "chat_id message_id",
}


class Refusal(Exception):
    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


class Mistake(Refusal):
    def __init__(self, description):
        super().__init__(400, f"Bad Request: {description}")


def bad_request(description, **parameters):
    return Refusal(400, f"Bad Request: {description}", **parameters)


def flood(seconds):
    return Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def require(condition, description):
    if not condition:
        raise Mistake(description)


@dataclasses.dataclass(eq=False)
class Tap:
    id: str
    user: int
    at: float = dataclasses.field(default_factory=time.monotonic)
    answered: bool = False
    text: str = ""
    popup: bool = False


def read_text(holder, field, limit):
    text, mentions = holder.get(field, ""), []
    if "parse_mode" in holder:
        require(holder["parse_mode"] == "HTML", "unsupported parse_mode")
        try:
            text, mentions = parse_html(text)
        except ValueError as error:
            raise Mistake(f"can't parse entities: {error}") from None
    require(field == "caption" or readable(text).strip(), "message text is empty")
    require(utf16_length(text) <= limit, f"the {field} is too long")
    require(not re.search("[\0-\x08]", text), f"the {field} has control characters")
    return {"raw_text": text, "mentions": mentions}


def read_button(key, chat):
    require(key["text"].strip(), "a button has no text")
    require(len(key.keys() & {"callback_data", "url", "web_app"}) == 1,
            "a button needs exactly one purpose")
    require(key.get("style", "primary") in ("primary", "success", "danger"), "unknown style")
    label = readable(key["text"])
    if "callback_data" in key:
        require(1 <= len(key["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")
        return Button(label, key["callback_data"])
    require("url" in key or chat.type == "private", "BUTTON_TYPE_INVALID")
    url = key.get("web_app", key)["url"]
    require(re.fullmatch(r"https://[!-~]+", url), "BUTTON_URL_INVALID")
    return Button(label, "", url, opens_app="web_app" in key)


def read_keyboard(parameters, chat):
    rows = parameters.get("reply_markup", {"inline_keyboard": []})["inline_keyboard"]
    require(all(1 <= len(row) <= 8 for row in rows), "a row has no buttons, or too many")
    keys = [key for row in rows for key in row]
    require(len(keys) <= 100, "too many buttons")
    return {"buttons": [read_button(key, chat) for key in keys]}


def read_photo(chat, reference, files):
    photo = files.get(reference.removeprefix("attach://"), b"")
    require(photo.startswith(b"\x89PNG\r\n\x1a\n") and photo[-8:-4] == b"IEND",
            "IMAGE_PROCESS_FAILED")
    if not chat.allows_photos:
        raise bad_request("not enough rights to send photos to the chat")
    return {"photo": photo}


def change(message, **content):
    if all(getattr(message, field) == value for field, value in content.items()):
        raise bad_request("message is not modified: specified new message content and reply"
                          " markup are exactly the same")
    vars(message).update(content)
    return message.json()


class BotApi:
    """Hold `changed` to use it. `version` decides how ephemeral messages are spelt, if at all."""

    def __init__(self):
        self.changed = threading.Condition()
        self.version = (10, 3)
        self.has_main_web_app = False  # the step in BotFather
        self.chats = {}
        self.menu_button = None
        self.taps = {}
        self.files = {}  # that people sent, by id
        self.queue = []  # of (update id, JSON text)
        self.next_update_id = 500
        self.commands = {}  # by scope and language
        self.ephemeral_commands = set()  # in groups
        self.unseen = {}  # when each ephemeral command was sent, by its sender and id
        self.descriptions = {}  # by method's field and language
        self.polls = 0

    def call(self, method, parameters, files):
        if method not in PARAMETERS or ("Ephemeral" in method and self.version < (10, 2)):
            raise Refusal(404, "Not Found")
        unknown = set(parameters) - set(PARAMETERS[method].split())
        require(not unknown, f"{method} does not take {unknown}")
        handler = getattr(self, re.sub("[A-Z]", lambda letter: f"_{letter[0].lower()}", method))
        return handler(parameters, files) if files else handler(parameters)

    def queue_text(self, members):
        """Queues an update, given the text that follows its id. Returns what was queued."""
        with self.changed:
            update = (self.next_update_id, b'{"update_id":%d,%s}' % (self.next_update_id, members))
            self.next_update_id += 1
            self.queue.append(update)
            self.changed.notify_all()
        return update

    def queue_update(self, kind, content):
        return self.queue_text(f'"{kind}":{json.dumps(content)}'.encode())

    def get_me(self, _):
        return {**BOT, "can_join_groups": True, "has_main_web_app": self.has_main_web_app}

    def get_webhook_info(self, _):
        return {"url": "", "pending_update_count": len(self.queue)}

    def get_updates(self, parameters):
        """Returns the updates as they were queued, which need not be JSON."""
        offset = parameters.get("offset", 0)
        require(offset >= 0, "a negative offset discards updates")
        require(set(parameters.get("allowed_updates", ())) in UPDATE_KINDS,
                "allowed_updates sticks")
        if self.queue and offset <= self.queue[-1][0] + 10:
            self.queue = [update for update in self.queue if update[0] >= offset]
        self.polls += 1
        poll = self.polls
        self.changed.notify_all()
        self.changed.wait_for(lambda: self.queue or self.polls != poll,
                              min(parameters.get("timeout", 0), 50))
        if self.polls != poll:
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        texts = [text for _, text in self.queue[:parameters.get("limit", 100)]]
        return b"[" + b",".join(texts) + b"]"

    def set_chat_menu_button(self, parameters):
        button = self.menu_button = parameters["menu_button"]
        require(button["type"] in ("default", "commands") or
                button["text"] and button["web_app"]["url"].startswith("https://"), "a bad button")
        return True

    def get_file(self, parameters):
        file_id = parameters["file_id"]
        require(file_id in self.files, "invalid file_id")
        return {"file_id": file_id, "file_path": f"documents/{file_id}"}

    def get_chat_member(self, parameters):
        chat, user = self.reachable_chat(parameters), parameters["user_id"]
        status = ("administrator" if user in chat.admins
                  else "left" if user in chat.outsiders else "member")
        return {"status": status, "user": {"id": user, "is_bot": False, "first_name": "?"}}

    def set_my_commands(self, parameters):
        for entry in parameters["commands"]:
            require(re.fullmatch("[a-z0-9_]{1,32}", entry["command"]), "BOT_COMMAND_INVALID")
            require(1 <= len(entry["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
        language = parameters.get("language_code", "")
        require(re.fullmatch("([a-z]{2})?", language), "invalid language code")
        self.commands[parameters["scope"]["type"], language] = {
            entry["command"]: entry["description"] for entry in parameters["commands"]}
        if parameters["scope"]["type"] == "all_group_chats" and self.version >= (10, 3):
            self.ephemeral_commands = {entry["command"] for entry in parameters["commands"]
                                       if entry.get("is_ephemeral")}
        return True

    def describe(self, parameters, field, limit):
        require(1 <= len(parameters[field]) <= limit, "BOT_DESC_INVALID")
        self.descriptions[field, parameters.get("language_code", "")] = parameters[field]
        return True

    def set_my_description(self, parameters):
        return self.describe(parameters, "description", 512)

    def set_my_short_description(self, parameters):
        return self.describe(parameters, "short_description", 120)

    def answer_callback_query(self, parameters):
        require(isinstance(parameters["callback_query_id"], str), "a tap's id is a string")
        text = parameters.get("text", "")
        require(utf16_length(text) <= 200, "MESSAGE_TOO_LONG")
        tap = self.taps.get(parameters["callback_query_id"])
        if not tap or tap.answered:
            raise bad_request("query is too old and response timeout expired or query ID is"
                              " invalid")
        tap.answered, tap.text, tap.popup = True, readable(text), "show_alert" in parameters
        return True

    def reachable_chat(self, parameters):
        require(isinstance(parameters["chat_id"], int), "a chat's id is a whole number")
        chat = self.chats.get(parameters["chat_id"])
        if not chat and parameters["chat_id"] > 0:
            raise Refusal(403, "Forbidden: bot can't initiate conversation with a user")
        if not chat:
            raise bad_request("chat not found")
        if chat.bot_status == "kicked":
            raise Refusal(403, "Forbidden: bot was blocked by the user" if chat.type == "private"
                          else "Forbidden: bot was kicked from the supergroup chat")
        return chat

    def new_message(self, parameters):
        chat = self.reachable_chat(parameters)
        topic = parameters.get("message_thread_id", 0)
        if chat.moved_to:
            raise bad_request("group chat was upgraded to a supergroup chat",
                              migrate_to_chat_id=chat.moved_to)
        if chat.bot_status == "restricted":
            raise bad_request("not enough rights to send text messages to the chat")
        if "message_thread_id" in parameters and topic not in chat.topics:
            raise bad_request("message thread not found")
        if topic and not chat.topics[topic]:
            raise bad_request("TOPIC_CLOSED")
        return Message(chat, chat.next_message_id(), topic,
                       silent=parameters.get("disable_notification", False),
                       **read_keyboard(parameters, chat))

    def old_message(self, parameters, verb):
        chat = self.reachable_chat(parameters)
        message = None if chat.moved_to else chat.find(parameters["message_id"])
        if not message:
            raise bad_request(f"message to {verb} not found")
        if verb == "edit" and chat.bot_status == "restricted":
            raise bad_request("CHAT_WRITE_FORBIDDEN")
        return message

    def receiver_of(self, parameters):
        """Fails open: whatever this version does not understand goes to the whole group."""
        if self.version < (10, 3):
            return 0
        asked = parameters.get("ephemeral_message_parameters", {})
        receiver = asked.get("receiver_user_id", 0)
        tap = self.taps.get(asked.get("callback_query_id"))
        command = parameters.get("reply_parameters", {}).get("ephemeral_message_id")
        asked_at = tap.at if tap and tap.user == receiver else self.unseen.get((receiver, command))
        if receiver and not (asked_at and time.monotonic() - asked_at < EPHEMERAL_WITHIN):
            raise bad_request("BOT_NOT_ADMIN")
        return receiver

    def send_message(self, parameters):
        message = self.new_message(parameters)
        message.receiver = self.receiver_of(parameters)
        change(message, **read_text(parameters, "text", 1024 if message.receiver else 4096))
        message.chat.messages.append(message)
        return message.json()

    def send_photo(self, parameters, files):
        message = self.new_message(parameters)
        change(message, **read_photo(message.chat, parameters["photo"], files),
               **read_text(parameters, "caption", 1024))
        message.chat.messages.append(message)
        return message.json()

    def send_document(self, parameters, files):
        message = self.new_message(parameters)
        require(0 < len(files["document"]) <= 50_000_000, "the file is empty, or too big")
        change(message, document=files["document"], **read_text(parameters, "caption", 1024))
        message.chat.messages.append(message)
        return message.json()

    def edit_message_text(self, parameters):
        message = self.old_message(parameters, "edit")
        if message.photo:
            raise bad_request("there is no text in the message to edit")
        return change(message, **read_text(parameters, "text", 4096),
                      **read_keyboard(parameters, message.chat))

    def edit_message_media(self, parameters, files):
        message = self.old_message(parameters, "edit")
        media = parameters["media"]
        require(media["type"] == "photo", "unsupported media type")
        return change(message, **read_photo(message.chat, media["media"], files),
                      **read_text(media, "caption", 1024),
                      **read_keyboard(parameters, message.chat))

    def edit_message_reply_markup(self, parameters):
        message = self.old_message(parameters, "edit")
        return change(message, **read_keyboard(parameters, message.chat))

    def delete_message(self, parameters):
        message = self.old_message(parameters, "delete")
        if (time.time() - message.date > DELETE_WITHIN
                or message.is_pin_notice and not message.chat.bot_may_delete):
            raise bad_request("message can't be deleted")
        message.deleted = True
        return True

    def pin_chat_message(self, parameters):
        require(parameters.get("disable_notification"), "a pin would notify the whole group")
        message = self.old_message(parameters, "pin")
        if message.chat.bot_status != "administrator":
            raise bad_request("not enough rights to manage pinned messages in the chat")
        message.pinned = True
        self.tell_of_pin(message)
        return True

    def tell_of_pin(self, message):
        """A pin posts a notice from the bot, which also comes as an update."""
        chat = message.chat
        notice = Message(chat, chat.next_message_id(), message.topic, silent=True,
                         is_pin_notice=True)
        chat.messages.append(notice)
        self.queue_update("message", {"message_id": notice.id, "date": int(notice.date),
                                      "from": BOT, "chat": chat.json(),
                                      "pinned_message": message.json()})

    def unpin_chat_message(self, parameters):
        self.old_message(parameters, "unpin").pinned = False
        return True

    def ephemeral_message(self, parameters):
        require(parameters["receiver_user_id"], "an ephemeral message has a receiver")
        message = self.reachable_chat(parameters).find(parameters["ephemeral_message_id"],
                                                       parameters["receiver_user_id"])
        if not message:
            raise bad_request("MESSAGE_ID_INVALID")
        return message

    def edit_ephemeral_message_text(self, parameters):
        message = self.ephemeral_message(parameters)
        require(not message.photo, "there is no text to edit")
        change(message, **read_text(parameters, "text", 1024),
               **read_keyboard(parameters, message.chat))
        return True

    def edit_ephemeral_message_media(self, parameters, files):
        if self.version < (10, 3):
            raise bad_request("can't upload a new file to an ephemeral message")
        message, media = self.ephemeral_message(parameters), parameters["media"]
        change(message, **read_photo(message.chat, media["media"], files),
               **read_text(media, "caption", 1024), **read_keyboard(parameters, message.chat))
        return True

    def delete_ephemeral_message(self, parameters):
        self.ephemeral_message(parameters).deleted = True
        return True
