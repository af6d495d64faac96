"""Connections that are closed while idle, die in silence, or should be used again."""

import time

from bot_api import flood
from chats import tiles_in
from front import slow_down
from front_harness import FrontTest
from relays import CrossingWire, SocksProxy, Wire
from stand_in import HANG_UP, SENDS_AND_EDITS
from table import AMINA


class IdleCloses(FrontTest):
    def assert_a_panel_opens(self, table, person):
        old = table.chat.visible(person.id)
        hand = table.look(person)
        self.wait_for(lambda: [panel for panel in table.chat.visible(person.id)
                               if panel not in old and hand <= tiles_in(panel.text)], "a panel")

    def play_with_pauses(self, pause, moves):
        table = self.table_in_pictures()
        for _ in range(moves):
            turn = self.ready_turn(table)
            self.assertTrue(turn.message.photo, "a picture went as text")
            pause()
            self.assert_a_panel_opens(table, turn.person)
            pause()
            table.move()
        return table

    def test_a_match_through_tls_loses_nothing_when_the_keep_alive_lapses(self):
        front = self.open_front(keep_alive=0.2)
        wire = self.keep(Wire(front.port))
        self.start_at(f"https://{wire.name}", ca_file=front.ca_file)

        def until_only_the_poll_is_connected():
            self.wait_for(lambda: sum(link.is_open for link in wire.links) == 1, "the idle closes")

        table = self.play_with_pauses(until_only_the_poll_is_connected, moves=5)
        self.assert_no_call_failed()
        self.assertGreater(front.handshakes(), 10)
        self.assertRegex(table.finish().text, "goes to|Nobody wins")
        self.assert_moves_are_stored(table)

    def test_a_call_that_crosses_the_servers_goodbye_is_not_lost(self):
        wire = self.keep(CrossingWire(self.telegram.server.server_port))
        self.start_at(f"http://{wire.name}")
        self.play_with_pauses(lambda: None, moves=2)
        self.assert_no_call_failed()

    def test_a_call_that_the_server_drops_is_repeated_at_once_only_once(self):
        self.start()
        self.fill_pool(self.table([AMINA]).open().showing("deal"))
        table = self.table([AMINA])
        self.telegram.fail(HANG_UP, "sendMessage", chat=table.chat, times=2)
        table.open()
        _, repeat, later = self.telegram.calls_of("sendMessage", chat=table.chat)
        self.assertGreater(later.at - repeat.at, 0.24)
        self.assertIn("could not send a message", self.daemon.log)


class Reuse(FrontTest):
    def test_bursts_of_slow_calls_use_the_same_connections(self):
        front = self.open_front()
        self.start_at(front.url, ca_file=front.ca_file)
        lobby = self.table([AMINA]).open().showing("deal")
        slow_down(self.telegram, 0.3, 0.3)
        for _ in range(6):
            self.tap_at_once(lobby, 40)
            time.sleep(0.3)
        self.assertLessEqual(front.handshakes(), 50)
        self.assert_no_call_failed()

    def test_a_flood_of_taps_takes_turns_on_fifty_connections(self):
        front = self.open_front()
        self.start_at(front.url, ca_file=front.ca_file)
        lobby = self.table([AMINA]).open().showing("deal")
        slow_down(self.telegram, 0.1, 0.3)
        self.tap_at_once(lobby, 300)
        self.assertLessEqual(front.handshakes(), 50)
        self.assert_no_call_failed()


class SlowSilentDrops(FrontTest):
    def assert_back_within(self, seconds, drop, late_sends_after):
        """A move is made just after the drop, and other chats' messages fall due later."""
        table = self.table().start("1")
        turn = self.ready_turn(table)
        self.fill_pool(turn.message)
        others = [self.table([AMINA]) for _ in late_sends_after]
        for other, wait in zip(others, late_sends_after):
            self.telegram.fail(flood(wait), *SENDS_AND_EDITS, chat=other.chat)
            other.say(AMINA, "/new")
        self.wait_for(lambda: not self.telegram.queue and
                      len(self.sql("SELECT 1 FROM chats WHERE hold_until")) == len(others))

        drop()
        deadline = time.monotonic() + seconds
        tap = table.send_move(turn)
        while not (tap.answered and table.waiting_turn() and
                   all(other.messages() for other in others)):
            self.assertLess(time.monotonic(), deadline, self.daemon.log)
            time.sleep(0.1)
        self.assertNotIn("answerCallbackQuery", self.daemon.log)
        self.assertRegex(table.finish().text, "goes to|Nobody wins")
        self.assert_moves_are_stored(table)

    def test_when_packets_vanish_the_bot_is_back_within_30_seconds(self):
        front = self.open_front()
        wire = self.keep(Wire(front.port))
        self.start_at(f"https://{wire.name}", ca_file=front.ca_file)
        self.assert_back_within(30, wire.drop_silently, late_sends_after=[5])

    def test_when_they_vanish_beyond_a_proxy_it_is_back_within_45(self):
        front = self.open_front()
        proxy = self.keep(SocksProxy(front.port))
        self.start_at(front.url, ca_file=front.ca_file, proxy=f"socks5://{proxy.name}")
        self.assert_back_within(45, proxy.stall, late_sends_after=[18, 30])


class SlowIdling(FrontTest):
    def test_an_idle_bot_makes_one_call_in_half_a_minute_and_keeps_its_connection(self):
        front = self.open_front()
        wire = self.keep(Wire(front.port))
        self.start_at(f"https://{wire.name}", ca_file=front.ca_file)
        self.ready_turn(self.table().start())
        calls, connections = len(self.telegram.calls), len(wire.links)
        poll = self.telegram.calls_of("getUpdates")[-1]
        following, = self.wait_for(lambda: self.telegram.calls[calls:], "the next poll")
        self.assertEqual(following.method, "getUpdates")
        self.assertGreater(following.at - poll.at, 24)
        self.assertEqual(len(wire.links), connections)
        self.assert_no_call_failed()
