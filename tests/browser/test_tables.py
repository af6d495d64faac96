"""From one table to the next: home, a lobby, an ending, and watching."""

from page_harness import OPENING, PageTest
from table import AMINA, FAMILY, GUEST, KARIM, LINA


class Home(PageTest):
    def test_with_no_key_it_opens_on_her_tables_and_the_one_that_waits_is_first(self):
        self.deal()
        self.play(*OPENING)
        waits = self.key
        self.deal()
        phone = self.home(AMINA)
        self.assertEqual(phone.each("button.item", "e.matches('.waits')"), [True, False])
        phone.tap(".waits")
        phone.see(".status.on-turn")
        self.assertEqual(phone.address, f"tables/{waits}")

    def test_a_new_game_with_robots_is_dealt_from_home(self):
        self.telegram.say(AMINA, self.telegram.private_chat(AMINA), "/start")
        self.wait_until_settled()
        phone = self.home(AMINA)
        phone.press("New game", "Deal")
        phone.see(".hand .slot")
        self.assertIn("With robots", phone.texts("h1")[0])

    def test_it_offers_the_phones_time_zone_the_home_screen_and_large_text(self):
        self.deal()
        phone = self.blank_phone()
        phone.call("Emulation.setTimezoneOverride", timezoneId="Africa/Algiers")
        self.addCleanup(phone.call, "Emulation.setTimezoneOverride", timezoneId="")
        phone.open(self.address(AMINA, at_home=True)).press("Use the time of Algiers")
        self.wait_for(lambda: self.sql("SELECT 1 FROM chats WHERE zone = 'Africa/Algiers'"), "it")
        phone.settle()
        phone.app_says("home_screen_checked", status="missed")
        phone.press("Add to the home screen", "Large text")
        self.assertIn("web_app_add_to_home_screen", phone.asked_of_app())
        phone.open(self.address(AMINA)).see(".large .hand")


class TwoTables(PageTest):
    def test_each_is_named_and_tells_when_the_other_waits_and_an_ending_stays(self):
        self.deal()
        other, others = self.key, self.visitors
        self.deal(options="10")
        phone = self.phone(AMINA)
        self.assertIn("The <family> & co", phone.texts("h1")[0])
        self.finish_round()
        phone.go_on()
        phone.see(".trophy")
        self.assertFalse(phone.has("#waiting button"))
        self.visitors = others
        self.play(*OPENING)
        phone.see("#waiting", "Your turn at The <family> & co")
        phone.settle()
        self.assertEqual(phone.address, f"tables/{self.key}")
        phone.tap("#waiting button")
        phone.see(".status.on-turn")
        self.assertEqual((phone.address, phone.has("#waiting button")), (f"tables/{other}", False))


class Seats(PageTest):
    def test_a_newcomer_taps_a_chair_and_deals(self):
        self.open_lobby(people=[AMINA])
        amina, lina = self.phone(AMINA), self.phone(LINA)
        lina.tap(".chair.far", "Sit here")
        amina.see(".chair.far", "Lina")
        lina.press("Deal")
        amina.see(".scores li", "Amina & Lina")

    def test_whoever_closes_her_lobby_is_taken_home(self):
        self.open_lobby(people=[AMINA])
        phone = self.phone(AMINA)
        phone.tap(".menu-button")
        phone.press("Close the table", "Yes")
        phone.see(".bar", "Home")

    def test_only_the_winners_are_told_that_they_won_and_a_rematch_is_offered_to_all(self):
        self.deal(options="10")
        self.finish_round()
        winner = self.visitors[0].view()["ending"]["winner"]
        won, lost = self.phone(FAMILY[winner]), self.phone(FAMILY[1 - winner])
        for phone in won, lost:
            phone.go_on()
            phone.see(".trophy")
        self.assertEqual([phone.has(".cup") for phone in (won, lost)], [True, False])
        won.press("Rematch", "Deal")
        lost.press("Go to my next match")
        for phone in won, lost:
            phone.see(".hand .slot")
            self.assertEqual(phone.texts(".scores b"), ["0", "0"])

    def test_a_watcher_queues_and_follows_to_the_next_match_and_who_gave_way_is_told(self):
        self.deal(options="10")
        guest = self.phone(GUEST)
        guest.see(".watching", "You are watching")
        guest.press("Join the queue")
        guest.see(".watching", "queue")
        self.finish_round()
        guest.go_on()
        guest.press("Next match")
        guest.wait_for(lambda: guest.address != f"tables/{self.key}", "the next table")
        guest.see(".hand .slot, .chair.held-by-you")
        endings = [visitor.view()["ending"] for visitor in self.visitors]
        gave_way, = (person for person, ending in zip(FAMILY, endings)
                     if "Watch" in ending["buttons"][0]["label"])
        phone = self.phone(gave_way)
        phone.go_on()
        phone.see(".holder", "you are next")
        phone.press("Watch the next match")
        phone.see(".watching, .chairs")

    def test_a_seat_that_is_lent_says_so_and_is_taken_back(self):
        self.deal()
        phone = self.phone(KARIM)
        self.visitors[1].ask("/actions", action="to-cpu 0 1")
        phone.see(".watching", "playing your tiles")
        phone.press("Take my seat back")
        phone.see(".hand .slot")
