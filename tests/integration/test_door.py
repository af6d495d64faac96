"""A bot with no setting changed: claiming it, who is let in, and what an upgrade keeps."""

import re
import shutil
import time

from chats import User
from harness import ROOT, DaemonTest
from host_support import EX_USAGE
from table import AMINA, GUEST, KARIM, LINA

LINK = r"https://t\.me/FamilyDominoBot\?startgroup=[\w-]{16,64}"


class DoorTest(DaemonTest):
    allowed_chats = ""

    def is_served(self, person, chat):
        table = self.table([person], chat)
        before = len(table.messages())
        table.say(person, "/help")
        self.telegram.drain()
        self.wait_for(lambda: not self.sql("SELECT 1 FROM held_updates"), "Telegram's answer")
        self.wait_for(lambda: not self.sql("SELECT 1 FROM posts JOIN chats ON chats.id = chat"
                                           " WHERE due_at AND telegram_id = ?", chat.id), "replies")
        return any("How to play" in message.text for message in table.messages()[before:])

    def claim(self, printed):
        self.family = self.table()
        self.telegram.open_link(AMINA, self.family.chat, printed)
        self.family.saying("you are my host")


class Claiming(DoorTest):
    def test_each_command_prints_a_link_until_one_is_opened(self):
        self.start()
        self.wait_for_log("startgroup")
        printed = [self.daemon.log, self.dominobot("status"), self.dominobot("check")]
        for text in printed:
            self.assertRegex(text, LINK)
        self.assertRegex(printed[2], LINK + r"&admin=pin_messages\+delete_messages\n")
        self.claim(printed[1])

        other = self.telegram.group()
        self.telegram.open_link(GUEST, other, printed[0])
        self.assertFalse(self.is_served(GUEST, other))
        self.restart()
        for text in self.daemon.log, self.dominobot("status"), self.dominobot("check"):
            self.assertNotIn("startgroup", text)
        self.telegram.open_link(GUEST, other, self.dominobot("invite"))
        self.assertTrue(self.is_served(GUEST, other))

    def test_a_link_from_before_the_first_start_works_and_no_refusal_comes_before_it(self):
        printed = self.dominobot("invite")
        self.assertIn("becomes the bot's host", printed)
        self.start(pacing="on")
        family = self.table()
        self.telegram.add_bot(AMINA, family.chat)
        self.telegram.drain()
        family.say(AMINA, "/start " + re.search(r"startgroup=(\w+)", printed)[1])
        family.saying("you are my host")
        self.assertFalse([one for one in family.chat.messages if "own bot" in one.text])

        private = self.telegram.private_chat(AMINA)
        self.dominobot("check", "--tell-host")
        self.assertIn("This is a trial", private.visible()[-1].text)


class Claimed(DoorTest):
    def setUp(self):
        super().setUp()
        self.start()
        self.claim(self.dominobot("invite"))

    def test_a_relative_whom_the_bot_has_not_met_is_served_in_private_and_a_stranger_is_not(self):
        self.family.chat.outsiders.add(GUEST.id)
        relative, stranger = (self.table([person], self.telegram.private_chat(person))
                              for person in (LINA, GUEST))
        for _ in range(3):
            relative.say(LINA, "/start")
            stranger.say(GUEST, "/start")
        relative.showing("new")
        stranger.saying("own bot")
        self.assertEqual(len(self.telegram.calls_of("getChatMember")), 2)
        self.assertEqual(self.sql("SELECT 1 FROM people WHERE user_id = ?", GUEST.id), [])

    def test_a_question_waits_for_a_host_who_has_yet_to_open_the_private_chat(self):
        cousins = self.table([KARIM])
        self.telegram.add_bot(KARIM, cousins.chat)
        cousins.saying("waiting")
        self.wait_for_log("cannot be written to")
        host = self.table([AMINA], self.telegram.private_chat(AMINA))
        host.say(AMINA, "/start")
        host.press(AMINA, "let-in")
        cousins.showing("new")

    def test_the_command_line_shuts_a_group_out_and_lets_it_in_while_it_plays(self):
        self.family.start()
        group = self.family.chat.id
        self.assertRegex(self.dominobot("chats"),
                         rf"\n{group} +group +let in +0  The .family. & co\n")
        self.assertIn("shut out", self.dominobot("chats", f"--shut-out={group}"))
        self.assertIn("Nothing was erased", self.family.press(KARIM, "tiles").text)
        self.dominobot("chats", "--let-in", str(group))
        self.family.move()
        self.assertIn("knows no chat", self.dominobot("chats", "--shut-out=-5", status=EX_USAGE))
        self.assertNotIn("cannot write", self.daemon.log)

    def test_a_restore_lets_no_group_back_in_and_no_link_work_twice(self):
        link, cousins = self.dominobot("invite"), self.telegram.group()
        self.dominobot("backup", "old.db")
        self.telegram.open_link(KARIM, cousins, link)
        self.assertTrue(self.is_served(KARIM, cousins))
        self.dominobot("chats", f"--shut-out={self.family.chat.id}")
        self.stop()
        self.dominobot("restore", "old.db")
        self.start()
        self.telegram.open_link(GUEST, self.family.chat, link)
        self.assertFalse(self.is_served(GUEST, self.family.chat))
        self.assertTrue(self.is_served(KARIM, cousins))

    def test_someone_who_leaves_a_big_supergroup_is_let_go(self):
        self.family.start()
        self.telegram.queue_update("chat_member", {
            "chat": self.family.chat.json(), "from": KARIM.json(), "date": int(time.time()),
            "old_chat_member": {"user": KARIM.json(), "status": "member"},
            "new_chat_member": {"user": KARIM.json(), "status": "left"}})
        self.family.saying("Robot B")
        self.assertIn("You have left", self.family.press(KARIM, "tiles").text)


class Upgrade(DoorTest):
    def setUp(self):
        super().setUp()
        shutil.copy(ROOT / "tests" / "releases" / "format-2.db", self.db)
        self.sql("UPDATE daemon SET owner = 0")
        self.sql("DELETE FROM posts")
        [(self.group, self.member)] = self.sql(
            "SELECT telegram_id, user_id FROM chats JOIN members ON chat = chats.id"
            " JOIN people ON people.id = person WHERE present AND NOT is_private AND user_id"
            " AND chats.id IN (SELECT chat FROM entries) LIMIT 1")

    def add_chat(self, chat, is_private):
        """One that has only been used to read the help."""
        self.sql("INSERT INTO chats (telegram_id, former_id, is_private, title, greeted, language,"
                 " rules, level, pictures, zone, quiet_from, quiet_until, reminder_minutes,"
                 " patience_minutes, turned_away_at, budget_at, hold_until)"
                 " VALUES (?, 0, ?, '', 1, 'en', '', 1, 0, '', 0, 0, 0, 0, 0, 0, 0)",
                 chat, is_private)
        self.sql("INSERT INTO members SELECT max(id), 0, 0, 1, 0, 0, 0, 0 FROM chats")

    def test_groups_that_have_played_are_kept_and_the_first_start_says_which(self):
        idle = self.telegram.group()
        self.add_chat(idle.id, False)
        self.add_chat(GUEST.id, True)
        self.start()
        self.wait_for_log("to become the bot's host")
        self.assertIn(f"group {self.group} is kept", self.daemon.log)
        self.assertIn(f"group {idle.id} is shut out", self.daemon.log)
        self.assertIn(f"private chat {GUEST.id} is shut out", self.daemon.log)
        self.assertFalse(self.is_served(KARIM, idle))
        member = User(self.member, "Member")
        self.assertTrue(self.is_served(member, self.telegram.private_chat(member)))
        self.restart()
        self.telegram.drain()
        self.assertNotIn("is kept", self.daemon.log)

    def test_a_group_that_a_list_kept_out_stays_out_when_the_list_goes(self):
        self.start(allowed_chats="-77")
        self.wait_for_log(f"group {self.group} is shut out")
        self.restart(allowed_chats="")
        self.assertRegex(self.dominobot("chats"), rf"{self.group} +group +outside")
