"""Seeded positions of every game on the smallest phone, with hints, questions and lit ends."""

import random
import re

from layout import LEGIBLE_TILE, faults_of
from page_harness import PageTest
from phone import SMALL
from table import AMINA, FAMILY

TILE = r"\d-\d"


def shuffled(record, dice):
    """A deal of the same tiles and the same shape, which Amina opens."""
    deal, opening = record.split("open=")
    tiles = sorted(re.findall(TILE, deal))
    dice.shuffle(tiles)
    deal = re.sub(TILE, lambda _: tiles.pop(), deal)
    return deal + ("open=stock:0" if opening.startswith("stock") else "open=seat:0")


class Positions(PageTest):
    def assert_sound(self, phone, what):
        self.assertEqual(faults_of(phone), [], what)
        if phone.has(".enlarge-button") and not phone.has(".end.lit"):
            phone.tap(".enlarge-button")
            phone.see(".zoom .tile")
            phone.settle()
            self.assertGreaterEqual(min(min(box["width"], box["height"])
                                        for box in phone.boxes(".zoom .tile")), LEGIBLE_TILE, what)
            phone.press("Close")

    def look_at_her_turn(self, phone, view, what):
        phone.see(f'[data-position="{view["position"]}"] .playable')
        if "Hint" in phone.texts(".offers")[0]:
            phone.press("Hint")
            phone.see(".notes")
        tiles = ["-".join(sorted(move["tile"].split("-"))[::-1]) for move in view["moves"]]
        self.assert_sound(phone, what)
        if tiles.count(tile := max(tiles, key=tiles.count)) > 1:
            phone.tap_tile(tile)
            phone.see(".end.lit")
            self.assert_sound(phone, f"{what}, with {tile} lifted")

    def play_a_round(self, game, people, seed):
        dice = random.Random(seed)
        self.deal(lambda dealt: shuffled(dealt, dice), f"{game} hints=on", FAMILY[:people])
        phone = self.phone(AMINA, size=SMALL)
        self.assertFalse(self.visitors[0].view()["finished"])
        while not (view := self.visitors[0].view())["finished"]:
            what = f"position {view['position']}"
            if view["moves"] and len(view["line"]) > 3:
                self.look_at_her_turn(phone, view, what)
            self.move()
            if len(view["line"]) == 9 and not view["moves"]:
                self.visitors[1].ask("/actions", action="concede")
                self.assert_sound(phone, f"{what}, with a question")
        phone.see(".result")
        self.assert_sound(phone, "the result")

    def test_the_partnership_game(self):
        self.play_a_round("", 4, seed=1)

    def test_block_for_three(self):
        self.play_a_round("block", 3, seed=2)

    def test_draw_for_two(self):
        self.play_a_round("draw", 2, seed=3)

    def test_all_fives_for_two(self):
        self.play_a_round("fives", 2, seed=4)

    def test_all_fives_for_four(self):
        self.play_a_round("fives", 4, seed=5)

    def test_a_round_whose_record_was_damaged(self):
        self.deal("hands=", "draw", FAMILY[:2])
        phone = self.phone(AMINA, size=SMALL)
        phone.see(".result", "damaged")
        self.assert_sound(phone, "the result")
