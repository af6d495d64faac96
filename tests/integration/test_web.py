"""The touch table's server, on the same match as the chat."""

import errno
import gzip
import pathlib
import re

from harness import ROOT
from stand_in import HANG_UP
from table import AMINA, GUEST, KARIM
from touch import PUBLIC_URL, Visitor, fetch, key_of, link_of, proof, receive
from web_harness import WebTest, read_to_end, ready

DAY = 24 * 3600


class Listening(WebTest):
    def listening_sockets(self):
        process = pathlib.Path(f"/proc/{self.daemon.process.pid}")
        rows = [line.split() for table in process.glob("net/tcp*")
                for line in table.read_text().splitlines()]
        listening = {f"socket:[{row[9]}]" for row in rows if row[3] == "0A"}
        return sum(str(link.resolve().name) in listening for link in (process / "fd").iterdir())

    def test_no_port_is_open_and_no_table_has_a_link_until_it_is_turned_on(self):
        self.start()
        self.assertFalse(any(button.url for button in self.table().start().turn().message.buttons))
        self.assertEqual(self.listening_sockets(), 0)
        self.stop()
        self.start_web()
        self.assertEqual(self.listening_sockets(), 1)

    def test_private_chats_have_a_play_button_for_as_long_as_it_is_on(self):
        self.start_web()
        self.wait_for(lambda: self.telegram.menu_button, "the button")
        self.assertEqual(self.telegram.menu_button["web_app"], {"url": f"{PUBLIC_URL}/"})
        self.stop()
        self.start(web_listen="", web_url="")
        self.wait_for(lambda: self.telegram.menu_button == {"type": "default"}, "it to go")

    def test_a_port_that_is_taken_leaves_the_chat_working_without_a_link(self):
        self.holder.listen()
        self.start_web()
        self.assertRegex(self.daemon.log, "Another program has that port.*stays off")
        turn = self.table().start().play(2)
        self.assertFalse(any(button.url for button in turn.message.buttons))

    def test_a_stop_answers_the_pages_that_wait_and_those_that_ask_again_at_once(self):
        self.start_web()
        table = self.table().start()
        visitor = self.visitor(table, GUEST)
        request = (f"GET {visitor.target}?after={visitor.view()['version']} HTTP/1.1\r\nHost: x\r\n"
                   f"Authorization: {visitor.headers['Authorization']}\r\n\r\n").encode()
        pages = [self.connect(request * count) for count in (1, 2)]
        self.go_round()
        self.stop()
        for page in pages:
            self.assertRegex(read_to_end(page), rb"(?s)\AHTTP/1.1 503 .*Retry-After")


class Links(WebTest):
    def test_after_the_step_in_botfather_a_group_opens_the_page_in_one_tap(self):
        self.telegram.has_main_web_app = True
        self.start_web()
        table = self.table().start()
        self.assertRegex(link_of(table).url, r"^https://t\.me/FamilyDominoBot\?startapp=\d+$")
        table.turn()
        self.assertEqual(self.visitor(table, KARIM).view()["stage"], "playing")

    def test_without_it_the_link_goes_by_way_of_the_private_chat(self):
        self.start_web()
        table = self.table().start()
        word = re.fullmatch(r"https://t\.me/FamilyDominoBot\?start=([\w-]+)", link_of(table).url)[1]
        private = self.table([KARIM], self.telegram.private_chat(KARIM))
        private.say(KARIM, f"/start {word}")
        self.assertTrue(link_of(private).opens_app)
        self.assertEqual(link_of(private).url, f"{PUBLIC_URL}/?table={key_of(table)}")


class Play(WebTest):
    def test_pages_wake_on_a_move_in_the_chat_and_the_chat_follows_a_page(self):
        self.start_web()
        table = self.table().start()
        turn = self.ready_turn(table)
        watcher = self.visitor(table, GUEST)
        before = watcher.view()
        poll = watcher.poll(before)
        self.go_round()
        self.assertFalse(ready([poll.sock]))
        table.send_move(turn)
        self.assertEqual(len(receive(poll).json["line"]), len(before["line"]) + 1)

        turn = table.turn()
        player = self.visitor(table, turn.person)
        self.assertEqual(player.move(player.view()).status, 200)
        table.position = turn.position
        self.assertEqual(table.turn().position, watcher.view()["position"])

    def test_a_page_wakes_on_a_robots_move(self):
        self.start_web()
        player = self.visitor(self.table([AMINA]).start(), AMINA)
        view = player.wait_for(lambda view: view["moves"])
        self.restart(pacing="on")  # so that the page waits before the robot moves
        while view["moves"]:
            view = player.move(view).json["view"]
        poll = player.poll(view)
        self.assertTrue(ready([poll.sock], 15))
        self.assertEqual(len(receive(poll).json["line"]), len(view["line"]) + 1)

    def test_robots_answer_on_the_page_after_a_start_without_telegram(self):
        self.start_web()
        player = self.visitor(self.table([AMINA]).start(), AMINA)
        view = player.wait_for(lambda view: view["moves"])
        self.stop()
        outage = self.telegram.fail(HANG_UP, "getMe", "getUpdates", times=10**6)
        self.launch(**self.settings)
        self.wait_for_log("listens")
        while view["moves"]:
            view = player.move(view).json["view"]
        player.wait_for(lambda later: later["position"] != view["position"])
        outage.end()

    def test_a_wait_ends_by_itself_after_25_seconds(self):
        self.start_web()
        table = self.table().start()
        self.ready_turn(table)
        watcher = self.visitor(table, GUEST)
        view = watcher.view()
        poll = watcher.poll(view)
        self.let_pass(15)
        self.assertFalse(ready([poll.sock]))
        self.let_pass(10)
        self.assertTrue(ready([poll.sock], 3))
        self.assertEqual(receive(poll).json["version"], view["version"])

    def test_a_full_disk_refuses_a_move_and_nothing_is_lost(self):
        self.start_web()
        table = self.table().start()
        player = self.visitor(table, self.ready_turn(table).person)
        before = player.view()
        self.wait_until_settled()
        self.host.fail(errno.ENOSPC)
        refusal = player.move(before)
        self.assertEqual((refusal.status, refusal.headers["Retry-After"]), (503, "1"))
        self.wait_for_log("cannot write the database")
        self.assertEqual(player.view(), before)
        self.host.mend()
        after = player.move(before).json["view"]
        self.daemon.kill()
        self.start_web()
        self.assertEqual(player.view()["line"], after["line"])
        self.assertEqual(len(after["line"]), len(before["line"]) + 1)


class Proofs(WebTest):
    def test_only_a_fresh_proof_of_this_bot_opens_a_table(self):
        self.start_web()
        key = key_of(self.table().start())
        forged = proof(KARIM).replace(str(KARIM.id), str(AMINA.id))
        for authorization in ("tma", "Bearer x", f"tma {forged}", f"tma {proof(AMINA, DAY + 60)}",
                              f"tma {proof(AMINA, token='1:another')}"):
            refusal = Visitor(self.port, key, authorization=authorization).ask()
            self.assertEqual((refusal.status, set(refusal.json)), (401, {"error", "say"}))
        Visitor(self.port, key, authorization=f"tma {proof(AMINA, DAY - 60)}").view()


class Headers(WebTest):
    def test_every_reply_has_the_strict_policy_and_no_view_is_cached(self):
        self.start_web()
        view = self.visitor(self.table().start(), AMINA).ask()
        self.assertEqual(view.headers["Cache-Control"], "no-store")
        replies = [view, fetch(self.port, "/"), fetch(self.port, "/../dominobot.conf"),
                   fetch(self.port, "/api/tables/1"), fetch(self.port, "/", method="DELETE")]
        self.assertEqual([reply.status for reply in replies], [200, 200, 404, 401, 405])
        for reply in replies:
            policy = dict(rule.split(maxsplit=1)
                          for rule in reply.headers["Content-Security-Policy"].split(";"))
            self.assertEqual(policy.pop("default-src"), "'none'")
            self.assertEqual(policy.pop("frame-ancestors").split(),
                             [f"https://web{app}.telegram.org" for app in ("", "k", "a", "z")])
            self.assertLessEqual(set(" ".join(policy.values()).split()),
                                 {"'self'", "'none'", "data:"})
            self.assertNotIn("data:", policy["script-src"])
            self.assertEqual(reply.headers["X-Content-Type-Options"], "nosniff")
            self.assertEqual(reply.headers["Referrer-Policy"], "no-referrer")

    def test_each_file_is_served_plain_or_gzipped_and_not_again_while_it_is_the_same(self):
        self.start_web()
        index = fetch(self.port, "/")
        folder, = set(re.findall(r'="([\w-]+)/\w+\.js"', index.body.decode()))
        self.assertNotIn("immutable", index.headers["Cache-Control"])
        self.assertEqual(fetch(self.port, "/0/app.js").status, 404)
        types = {".css": "text/css", ".js": "text/javascript"}
        page = ROOT / "bot/web/page"
        for file in page / "paper.css", *page.glob("*.js"):
            def get(**headers):
                return fetch(self.port, f"/{folder}/{file.name}?v=1", headers={
                    name.replace("_", "-"): value for name, value in headers.items()})

            plain, packed = get(), get(Accept_Encoding="br, gzip")
            self.assertEqual(plain.body, file.read_bytes())
            self.assertEqual(plain.headers.get_content_type(), types[file.suffix])
            self.assertIn("immutable", plain.headers["Cache-Control"])
            self.assertEqual(gzip.decompress(packed.body), plain.body)
            self.assertEqual([reply.headers["Content-Encoding"] for reply in (plain, packed)],
                             [None, "gzip"])
            self.assertEqual(get(If_None_Match=plain.headers["ETag"]).status, 304)
            self.assertEqual(get(If_None_Match='W/"0-0"').status, 200)
