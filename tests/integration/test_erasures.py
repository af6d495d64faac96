"""What is erased stays gone, and the book leaves the machine as a file."""

import contextlib
import sqlite3

from bot_api import bad_request
from chats import User
from harness import DaemonTest
from table import AMINA, KARIM

ZOHRA = User(5000000201, "Zohratun")


class BookTest(DaemonTest):
    def setUp(self):
        super().setUp()
        self.start(host_user=AMINA.id)
        self.family = self.table([AMINA, ZOHRA, KARIM])
        self.family.chat.admins.add(AMINA.id)
        self.family.start()
        self.family.say(AMINA, "/pad Amina 104, Zohratun 78 yesterday")
        self.wait_for(lambda: self.sql("SELECT 1 FROM entries"), "the entry")


class Erasures(BookTest):
    def holding(self, name):
        found = []
        for path in self.folder.glob("games.db*"):
            with contextlib.suppress(FileNotFoundError):  # it was on its way to its real name
                found += [path.name] * (name in path.read_bytes())
        return found

    def erase(self, person, what):
        self.family.say(person, "/privacy")
        for button in f"?{what}", what:
            self.wait_until_settled()  # or the tap could overtake the record of its menu
            self.family.press(person, button)

    def test_a_name_leaves_every_file_and_no_restore_brings_it_back(self):
        self.dominobot("backup", "old.db")
        self.erase(ZOHRA, "forget-me")
        self.wait_for(lambda: not self.holding(b"Zohratun"), "her name to go")
        self.stop()
        self.assertIn("erased again: 1 name and 0 score", self.dominobot("restore", "old.db"))
        self.assertEqual(self.holding(b"Zohratun"), [])
        self.start()
        self.family.say(AMINA, "/board")
        self.family.saying("Robot B")
        self.assertEqual(len(self.sql("SELECT 1 FROM entries")), 1)
        self.assertEqual(len(list(self.folder.glob("games.db.before-restore-*[0-9]"))), 1)

    def test_an_erased_book_stays_erased_even_if_the_database_is_lost(self):
        self.dominobot("backup", "old.db")
        self.erase(AMINA, "erase-book")
        self.wait_for((self.folder / "games.db.erasures").exists, "the record of erasures")
        self.stop()
        self.db.write_bytes(b"damaged" * 1000)
        self.assertIn("0 names and 1 score book.", self.dominobot("restore", "old.db"))
        self.assertEqual(self.sql("SELECT 1 FROM entries"), [])

    def test_a_backup_from_after_an_erasure_is_left_as_it_is(self):
        self.erase(AMINA, "erase-book")
        self.family.say(AMINA, "/pad Amina 104, Karim 12 yesterday")
        self.family.saying("12")
        self.wait_for(lambda: not self.sql("SELECT 1 FROM chats WHERE is_erased"), "the erasing")
        self.dominobot("backup", "new.db")
        self.stop()
        self.assertIn("Nothing in this backup", self.dominobot("restore", "new.db"))
        self.assertEqual(len(self.sql("SELECT 1 FROM entries")), 1)

    def test_whoever_was_given_an_erased_person_s_id_is_not_erased_for_them(self):
        self.dominobot("backup", "old.db")
        self.family.say(User(5000000202, "Nadia"), "/help")
        self.family.saying("How to play")
        self.dominobot("backup", "with-nadia.db")
        self.stop()
        self.dominobot("restore", "old.db")
        self.start()
        self.erase(User(5000000203, "Omar"), "forget-me")
        self.stop()
        for copy in self.folder.glob("games.db.before-*"):
            copy.unlink()
        self.dominobot("restore", "with-nadia.db")
        self.assertEqual(len(self.sql("SELECT 1 FROM people WHERE app_name = 'Nadia'")), 1)


class Files(BookTest):
    def document(self, table):
        return self.wait_for(lambda: [one.document for one in table.messages() if one.document],
                             "a file")[0]

    def test_export_sends_what_the_command_writes(self):
        self.family.say(KARIM, "/export")
        self.assertEqual(self.document(self.family).decode().replace("\r\n", "\n"),
                         self.dominobot("export", "--format=csv"))

    def test_in_private_it_is_sent_once_telegram_has_said_that_they_are_a_member(self):
        private = self.table([KARIM], self.telegram.private_chat(KARIM))
        self.stop()
        self.sql("UPDATE members SET confirmed_at = 0")
        self.start(**self.settings)
        asked = len(self.telegram.calls_of("getChatMember"))
        private.say(KARIM, "/export")
        self.assertIn(b"Zohratun", self.document(private))
        self.assertEqual(len(self.telegram.calls_of("getChatMember")), asked + 1)

    def test_a_group_that_forbids_files_is_told_and_goes_on(self):
        self.telegram.fail(bad_request("not enough rights to send documents to the chat"),
                           "sendDocument")
        self.family.say(KARIM, "/export")
        self.family.saying("files may be forbidden")
        self.family.move()

    def test_the_weekly_backup_can_be_restored_and_counts_as_a_copy_elsewhere(self):
        host = self.table([AMINA], self.telegram.private_chat(AMINA))
        host.say(AMINA, "/host")
        host.press(AMINA, "backups")
        sent = self.folder / "sent.db"
        sent.write_bytes(self.document(host))
        self.wait_until_settled()
        self.assertIn("went to the host's private chat", self.dominobot("check"))
        self.dominobot("restore", sent, db=self.folder / "moved.db")
        moved = sqlite3.connect(self.folder / "moved.db")
        self.addCleanup(moved.close)
        self.assertEqual(moved.execute("SELECT count(*) FROM entries").fetchall(), [(1,)])
