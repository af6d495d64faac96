"""What a player does at the table: moves by tap, drag and key, take back, reactions, the menu."""

from selenium.webdriver import Keys

from page_harness import FIVES, OPENING, PageTest
from table import AMINA, FAMILY, GUEST, KARIM


class AminasTurn(PageTest):
    def setUp(self):
        super().setUp()
        self.deal()
        self.play(*OPENING)

    def amina(self):
        phone = self.phone(AMINA)
        phone.see(".end")
        return phone

    def played(self):
        """Amina's tiles on the line, as the server has them: the touching number first."""
        return [turn["tile"] for turn in self.visitors[0].view()["turns"] if turn["seat"] == 0]

    def assert_plays(self, phone, tile):
        phone.see(".seat.right .passed")
        self.assertEqual(self.played(), [tile])

    def test_one_tap_plays_a_tile_that_has_one_place_and_none_that_has_none(self):
        phone = self.amina()
        self.assertEqual(phone.tiles(".playable"), ["3-0", "5-3", "5-5"])
        phone.tap_tile("6-2")
        phone.see("#toast", "cannot be played")
        phone.tap_tile("5-5")
        self.assert_plays(phone, "5-5")
        self.assertNotIn("5-5", phone.tiles(".hand"))

    def test_a_tile_that_fits_two_ends_waits_for_a_second_tap(self):
        phone = self.amina()
        phone.tap_tile("5-3")
        phone.see(".status", "golden")
        self.assertEqual((sorted(phone.texts(".end.lit")), self.played()), (["3", "5"], []))
        phone.tap(".end.lit", "3")
        self.assert_plays(phone, "3-5")

    def test_a_tile_goes_to_the_end_that_it_is_dragged_to_or_else_back(self):
        phone = self.amina()
        tile = phone.see('.slot[value="5-3"]')
        phone.drag(tile, phone.see(".slot"))
        self.assertEqual((phone.has(".end.lit"), self.played()), (False, []))
        x, y = phone.see(".end", "5")
        phone.drag(tile, (x + 20, y + 90))
        self.assert_plays(phone, "5-3")

    def test_the_keyboard_plays(self):
        phone = self.amina()
        phone.type(Keys.RIGHT * 5, Keys.ENTER)
        phone.see(".end.lit:focus")
        phone.type(Keys.ESCAPE)
        phone.see('.slot[value="5-3"]:focus:not(.chosen)')
        phone.type(Keys.ENTER, Keys.RIGHT)
        self.assertEqual(phone.labels(":focus"), ["3 5 on the 3"])
        phone.type(Keys.ENTER)
        self.assert_plays(phone, "3-5")
        self.assertTrue(phone.has(".slot:focus"))

    def test_someone_who_asked_to_confirm_taps_twice(self):
        self.stop()
        self.sql("UPDATE people SET confirms_moves = 1")
        self.start(**self.settings)
        phone = self.amina()
        phone.tap_tile("5-5")
        phone.see(".status", "again to play")
        self.assertEqual(self.played(), [])
        phone.tap_tile("5-5")
        self.assert_plays(phone, "5-5")

    def test_a_tile_is_taken_back_when_an_opponent_allows_it(self):
        amina, karim = self.amina(), self.phone(KARIM)
        amina.tap_tile("5-5")
        amina.press("Take my tile back")
        karim.see(".notes", "Amina asks")
        karim.press("Allow")
        amina.see('.playable[value="5-5"]:not(.sent)')
        for phone in amina, karim:
            phone.see_no('.line [data-tile="5-5"]')

    def test_a_menu_does_not_hide_that_it_is_her_turn(self):
        phone = self.phone(KARIM)
        phone.tap(".menu-button")
        phone.see(".sheet")
        visible = "getComputedStyle(e).visibility == 'visible'"
        self.assertEqual(phone.each(".her-turn-sign", visible), [False])
        self.move("3-0")
        phone.wait_for(lambda: phone.each(".her-turn-sign", visible) == [True], "the sign")

    def test_the_browsers_back_closes_a_menu_and_then_goes_home(self):
        phone = self.amina()
        phone.tap(".menu-button")
        phone.see(".sheet")
        phone.run("history.back()")
        phone.see_no(".sheet")
        self.assertTrue(phone.has(".hand"))
        phone.run("history.back()")
        phone.see(".bar", "Home")

    def test_a_watcher_follows_the_play_and_sees_no_hand(self):
        phone = self.phone(GUEST)
        self.move("5-5")
        phone.see(".passed")
        self.assertEqual(set(phone.tiles("body")), {"6-6", "6-3", "6-5", "5-5"})
        self.assertEqual(phone.labels(".seat"),
                         [f"{name}, 6 tiles" for name in ("Amina", "Karim", "Lina", "Yacine")])
        self.assertFalse(phone.has(".hand, .reactions button"))

    def test_a_reaction_reaches_the_other_pages_once_and_never_the_chat(self):
        amina, karim = self.amina(), self.phone(KARIM)
        self.wait_until_settled()
        sent = len(self.telegram.calls_of("sendMessage", "editMessageText"))
        amina.tap('[aria-label="Laughter"]')
        karim.see("#spoken", "Amina: Laughter")
        self.wait_until_settled()
        self.assertEqual(len(self.telegram.calls_of("sendMessage", "editMessageText")), sent)
        self.move("5-5")
        karim.see("#spoken", "Karim passed")
        self.assertEqual(karim.texts("#spoken")[0].count("Laughter"), 1)

    def test_the_menu_opens_the_round_so_far_and_switches_the_haptics_off(self):
        phone = self.amina()
        phone.tap(".menu-button")
        phone.press("Sound and vibration")
        phone.see('[role=switch][aria-checked="false"]')
        phone.press("The round so far")
        phone.see(".sheet", "Karim opened")
        self.assertEqual(phone.tiles(".sheet"), ["6-6", "6-3", "6-5"])
        phone.app_says("back_button_pressed")
        phone.see_no(".sheet")
        buzzes = phone.asked_of_app().count("web_app_trigger_haptic_feedback")
        self.assertGreater(buzzes, 0)
        phone.tap_tile("5-5")
        self.assert_plays(phone, "5-5")
        self.assertEqual(phone.asked_of_app().count("web_app_trigger_haptic_feedback"), buzzes)


class AllFives(PageTest):
    def test_four_ends_their_total_the_points_and_a_hint_are_shown(self):
        self.deal(FIVES, "fives hints=on", FAMILY[:2])
        phone = self.phone(AMINA)
        phone.see('.slot[value="5-5"]', "+10")
        phone.tap_tile("5-5")
        phone.see(".scores b", "10")
        self.play("5-0", "5-1", "5-2")
        phone.see(".total", "Ends: 3")
        phone.see(".playable")
        self.assertEqual(sorted(phone.texts(".end b")), ["0", "1", "2", "5"])
        phone.press("Hint")
        phone.see(".end.hinted")
        view = self.visitors[0].view()
        hinted, = (move["tile"] for move in view["moves"] if move["id"] == view["hint"])
        self.assertEqual(sorted(*phone.tiles(".slot.hinted")), sorted(hinted))
        phone.tap(".notes .close-button")
        phone.see_no(".notes")

    def test_a_move_names_its_arm_by_the_mark_that_the_arm_bears(self):
        self.deal(FIVES.replace("6-6 ", "1-6 ").replace("1-6,", "6-6,"), "fives", FAMILY[:2])
        self.play("5-5", "5-0", "5-1", "0-1", "1-1", "1-6")
        phone = self.phone(AMINA)
        phone.see(".end")
        self.assertEqual(sorted(phone.texts(".end .arm")), list("ABCD"))
        self.assertIn("6" + phone.texts(".caption .arm")[0], phone.each(".end", "e.textContent"))
