"""The daemon is killed at random instants. Nothing that it was told is lost, or done twice."""

import collections
import itertools
import os
import random
import time

from harness import DaemonTest
from table import (AMINA, COUSINS, FAMILY, KARIM, LINA, POSITIONS_A_ROUND, Table, position_of,
                   tile_of)

KILLS = int(os.environ.get("KILLS", 30))  # in each test


class KillTest(DaemonTest):
    def setUp(self):
        super().setUp()
        self.moments = collections.Counter()
        self.start(commands_per_minute=10000)

    def tearDown(self):
        self.assertEqual(self.sql("PRAGMA integrity_check"), [("ok",)])
        if "KILLS" in os.environ:
            print(f"{type(self).__name__}: {self.kills()} kills: {dict(self.moments)}",
                  flush=True)

    def kills(self):
        return sum(self.moments.values())

    def wants_more(self):
        return self.kills() < KILLS

    def kill_within(self, seconds, moment):
        """Kills the daemon and starts it again. `moment` says how far it had got."""
        time.sleep(random.triangular(0, seconds * 1.2, 0))
        self.daemon.kill()
        self.moments[moment()] += 1
        if random.random() < 0.2:
            self.launch(**self.settings)
            time.sleep(random.uniform(0, 0.05))
            self.daemon.kill()
            self.moments["while starting again"] += 1
        self.start(**self.settings)


class Moves(KillTest):
    def test_kills_at_random_instants_lose_no_move_and_double_none(self):
        for people in itertools.cycle((FAMILY, FAMILY[:2])):
            table = self.table(people).start("100")
            while self.wants_more() and table.turn():
                self.kill_around_a_move(table)
            table.turn()
            self.assert_moves_are_stored(table)
            if not self.wants_more():
                break

    def kill_around_a_move(self, table):
        """An undisturbed move comes first, to learn how long one takes just now."""
        table.choose(table.turn())
        began = time.monotonic()
        table.move()
        turn = table.turn()
        usual = time.monotonic() - began
        if not turn:
            return
        tap = table.send_move(turn)
        self.kill_within(usual, lambda: "after the next table" if table.waiting_turn()
                         else "after the answer" if tap.answered else "before the answer")
        self.assertIn("You played", self.telegram.answer_to(tap).text)


class OneMatch(Table):
    """A match among several in a chat. A kill can leave a message twice, so it goes by the key."""

    def __init__(self, test, key):
        super().__init__(test.telegram, test.group.chat, test.group.people)
        self.test = test
        self.key = key

    def messages(self):
        return [message for message in super().messages()
                if any(button.words[1:2] == [str(self.key)] for button in message.buttons)]

    def ending(self):
        return self.test.sql("SELECT 1 FROM games WHERE key = ? AND ended_at", self.key)

    def may_end_at(self, turn):
        """Whether its player has one tile left."""
        self.choose(turn)
        number = turn.position // POSITIONS_A_ROUND
        played = {tile_of(button) for button in self.played
                  if position_of(button) // POSITIONS_A_ROUND == number}
        return len(self.hands[turn.person, number] - played) == 1


class EveningTest(KillTest):
    """For steps that cannot be rehearsed, so the time that one takes is learnt from another."""

    def setUp(self):
        super().setUp()
        self.group = self.table(FAMILY + COUSINS)
        self.group.say(AMINA, "/help")
        self.wait_until_settled()
        began = time.monotonic()
        self.group.press(AMINA, "close")
        self.usual = 3 * (time.monotonic() - began)

    def is_settled(self):
        return super().is_settled() and not self.sql(
            "SELECT 1 FROM tournaments WHERE due_at UNION SELECT 1 FROM posts WHERE due_at")

    def kill_after(self, send):
        """Returns what `send` gave, once the daemon is back and at rest."""
        self.wait_until_settled()
        calls = len(self.telegram.calls)
        sent = send()
        self.kill_within(self.usual, lambda: "after a first word" if any(
            call.method != "getUpdates" for call in self.telegram.calls[calls:])
            else "before any word")
        self.wait_until_settled()
        return sent

    def kill_saying(self, person, text):
        self.kill_after(lambda: self.group.say(person, text))

    def kill_pressing(self, person, data, label="", table=None):
        """Returns the words of the answer."""
        def send():
            message = (table or self.group).showing(data)
            button = next(button for button in message.buttons_for(data) if label in button.label)
            return self.telegram.tap(person, message, button.data)

        return self.telegram.answer_to(self.kill_after(send)).text

    def people(self, query, *values):
        """Those whose ids the query gives, in its order."""
        users = dict(self.sql("SELECT id, user_id FROM people"))
        by_id = {person.id: person for person in self.group.people}
        return [by_id[users[person]] for person, in self.sql(query, *values)]

    def open_matches(self):
        self.wait_until_settled()
        return [OneMatch(self, key)
                for key, in self.sql("SELECT key FROM games WHERE NOT ended_at ORDER BY id")]

    def seated(self, match):
        return self.people("SELECT owner FROM seats JOIN games ON id = game"
                           " WHERE key = ? AND owner ORDER BY seat", match.key)

    def finish(self, match):
        """With a kill around each move that may be the last."""
        while turn := match.turn():
            if match.may_end_at(turn):
                tap = self.kill_after(lambda: match.send_move(turn))
                self.assertIn("You played", self.telegram.answer_to(tap).text)
            else:
                match.move()
        self.assert_moves_are_stored(match)

    def count(self, rows):
        return self.sql(f"SELECT count(*) FROM {rows}")[0][0]


class Queues(EveningTest):
    def queue(self):
        return self.people("SELECT person FROM queue ORDER BY id")

    def test_kills_at_random_instants_cost_nobody_their_place_in_the_queue(self):
        self.table(FAMILY, self.group.chat).start("1")
        waiting = list(COUSINS[:3])
        for person in waiting:
            self.kill_saying(person, "/join")
        for played in itertools.count(1):
            match, = self.open_matches()
            self.assertEqual(self.queue(), waiting)
            leave = self.group.find_behind(waiting[0], "?more", "unqueue")
            tap = self.kill_after(lambda: self.telegram.tap(waiting[0], *leave))
            self.assertIn("left the queue", self.telegram.answer_to(tap).text)
            self.assertEqual(self.queue(), waiting[1:])
            self.kill_saying(waiting[0], "/join")
            waiting.append(waiting.pop(0))

            self.finish(match)
            (side,), = self.sql("SELECT winner FROM games WHERE key = ?", match.key)
            winners, losers = self.seated(match)[side::2], self.seated(match)[1 - side::2]
            self.assertIn("is dealt", self.kill_pressing(waiting[0], "next", table=match))
            following, = self.open_matches()
            self.assertEqual(self.seated(following)[side::2], winners)
            self.assertCountEqual(self.seated(following)[1 - side::2], waiting[:2])
            self.assertEqual(self.queue()[0], waiting[2])
            self.assertCountEqual(self.queue()[1:], losers)
            self.assertEqual((self.count("games"), self.count("entries")), (played + 1, played))
            waiting = self.queue()
            if not self.wants_more():
                break


class Tournaments(EveningTest):
    FIXTURES = 6  # for four fixed pairs, at two tables

    def test_kills_at_random_instants_have_each_match_of_a_tournament_count_once(self):
        # A tap that had to wait for Telegram counts once too, but a kill can cost its answer.
        for person in self.group.people:
            self.group.say(person, "/help")
        for held in itertools.count(1):
            self.begin()
            self.end_one_early_and_play_it_again()
            while matches := self.open_matches():
                playing = [person for match in matches for person in self.seated(match)]
                self.assertCountEqual(playing, set(playing))
                self.finish(random.choice(matches))
            self.assertEqual(self.count("games"), held * (self.FIXTURES + 1))
            self.assertEqual(self.count("entries"), held * self.FIXTURES)
            self.assertEqual(held * self.FIXTURES, self.count(
                "fixtures f JOIN games g ON g.id = f.game"
                " AND (f.winner, f.score0, f.score1) = (g.winner, g.score0, g.score1)"))
            winners = self.people("SELECT person FROM entrants WHERE is_winner"
                                  " AND tournament = (SELECT max(id) FROM tournaments)")
            announced = self.group.saying("The tournament goes to").text.split("goes to")[1]
            self.assertCountEqual(winners, [person for person in self.group.people
                                            if person.name in announced.splitlines()[0]])
            if not self.wants_more():
                break

    def begin(self):
        self.kill_saying(AMINA, "/tournament 1")
        for person in self.group.people[1:]:
            self.assertIn("on the list", self.kill_pressing(person, "t-join"))
        fixed_pairs = self.group.find_behind(AMINA, "?t-options", "t-partners")
        self.kill_after(lambda: self.telegram.tap(AMINA, *fixed_pairs))
        self.assertNotIn("already", self.kill_pressing(AMINA, "t-deal"))
        self.assertEqual(self.people("SELECT person FROM entrants JOIN tournaments"
                                     " ON id = tournament WHERE NOT ended_at ORDER BY number"),
                         list(self.group.people))

    def end_one_early_and_play_it_again(self):
        match, _ = self.open_matches()
        four = self.seated(match)
        self.group.say(four[0], "/stop")
        self.kill_pressing(four[0], "stop", table=match)
        self.assertEqual(len(self.open_matches()), 1)
        self.assertIn("Saved", self.kill_pressing(four[1], "t-settle", "again"))
        _, again = self.open_matches()
        self.assertEqual(self.seated(again), four)


class Pads(EveningTest):
    TARGET = 60

    def test_kills_at_random_instants_lose_no_round_of_a_pad_and_double_none(self):
        book = []
        for person in FAMILY:
            self.group.say(person, "/help")
        while self.wants_more():
            self.kill_saying(AMINA, f"/pad Amina & Lina vs Karim & Yacine {self.TARGET}")
            book += self.keep_score()
            self.assertEqual([score for score, in self.sql(
                "SELECT score FROM entry_sides ORDER BY entry, side")], book)
            self.assertEqual(self.count("pads"), len(book) // 2)

    def keep_score(self):
        """Returns the totals at the end."""
        rounds, totals = [], [0, 0]
        for step in itertools.cycle((self.type_round, self.tap_round, self.void, self.undo)):
            step(rounds)
            self.assertEqual(self.sql("SELECT side, points FROM pad_rounds WHERE"
                                      " NOT is_removed AND pad = (SELECT max(id) FROM pads)"
                                      " ORDER BY id"), rounds)
            totals = [sum(points for winner, points in rounds if winner == side) for side in (0, 1)]
            if max(totals) >= self.TARGET:
                return totals

    def type_round(self, rounds):
        # Fewer than a tapped round has: the same round twice in a minute would be asked about.
        side, points = random.randrange(2), random.randint(1, 9)
        self.kill_saying(LINA, f"/pad {FAMILY[side].name} {points}")
        rounds.append((side, points))

    def tap_round(self, rounds):
        side, points = random.randrange(2), random.randint(10, 25)
        self.kill_pressing(KARIM, "p-side", FAMILY[side].name)
        for digit in str(points):
            self.kill_pressing(KARIM, "p-digit", digit)
        self.assertIn(f"+{points}", self.kill_pressing(KARIM, "p-add"))
        rounds.append((side, points))

    def void(self, rounds):
        self.assertIn("Void", self.kill_pressing(AMINA, "p-void"))
        rounds.append((-1, 0))

    def undo(self, rounds):
        self.kill_saying(AMINA, "/pad undo")
        rounds.pop()


class Books(EveningTest):
    """Omar's matches are more than one step of a join can refile."""

    MATCHES = 45
    TALLIES = ("SELECT first, played, won, points FROM tallies"
               " WHERE period = 0 AND rival_first = -2 AND played ORDER BY first")
    RECOUNT = ("SELECT first, count(*), sum(winner = side), sum(score)"
               " FROM entry_sides JOIN entries ON id = entry GROUP BY first ORDER BY first")

    def is_settled(self):
        return super().is_settled() and not self.sql(
            "SELECT 1 FROM refilings UNION SELECT 1 FROM ladders WHERE is_behind")

    def assert_book_has(self, matches, guests):
        self.assertEqual(self.sql(self.TALLIES), self.sql(self.RECOUNT))
        self.assertEqual(self.sql("SELECT person, matches FROM ratings ORDER BY person"),
                         [row[:2] for row in self.sql(self.RECOUNT)])
        self.assertEqual(self.count("entries"), matches)
        self.assertEqual(self.count("entry_sides JOIN people ON id = first WHERE NOT user_id"),
                         guests)

    def test_kills_at_random_instants_leave_joins_and_what_is_brought_back_whole(self):
        cousin = COUSINS[0]
        self.group.say(AMINA, f"/guest {cousin.name}")
        for points in range(self.MATCHES):
            self.group.say(AMINA, f"/pad me {points} {cousin.name} 100 yesterday")
        self.wait_until_settled()
        self.kill_saying(cousin, "/score")
        self.kill_pressing(cousin, "same-answer", "That was me")
        while self.wants_more():
            self.assert_book_has(self.MATCHES, 0)
            self.kill_pressing(AMINA, "separate")
            self.assert_book_has(self.MATCHES, self.MATCHES)
            self.group.press(AMINA, "?entry")
            self.group.press(AMINA, "?take-back")
            self.kill_pressing(AMINA, "take-back")
            self.assert_book_has(self.MATCHES - 1, self.MATCHES - 1)

            self.group.say(cousin, "/guest")
            self.group.press(cousin, "?person")
            self.group.press(cousin, "?same")
            self.kill_pressing(cousin, "same", "Yes")
            self.assertIn("is back", self.kill_pressing(AMINA, "bring-back"))
        self.assert_book_has(self.MATCHES, 0)


class Stops(EveningTest):
    def test_kills_at_random_instants_bring_a_stopped_match_back_once_and_as_it_stood(self):
        self.table(FAMILY, self.group.chat).start("5000")
        match, = self.open_matches()
        while self.wants_more():
            match.move()
            self.wait_until_settled()
            rounds = self.sql("SELECT * FROM rounds")
            self.group.say(KARIM, "/stop")
            self.kill_pressing(KARIM, "stop", table=match)
            self.assertEqual(self.open_matches(), [])
            self.assertIn("is back", self.kill_pressing(LINA, "bring-back"))
            self.assertEqual(self.sql("SELECT * FROM rounds"), rounds)
            self.assertEqual(len(self.open_matches()), 1)
        self.assert_moves_are_stored(match)
