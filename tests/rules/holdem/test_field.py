"""Whole tournaments, in which the tables take their steps in any order."""

from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from bot.rules.fair import Draw
from bot.rules.holdem.button import Positions
from bot.rules.holdem.field import Field
from bot.rules.holdem.hand import Opening
from bot.rules.league.seating import Seating
from tests.rules.holdem.hands import played_out

STACK = 1000


class Tournament:
    def __init__(self, players, size, places, seed):
        self.draw, self.chance, self.places = Draw(str(seed)), Random(seed), places
        self.field = Field.drawn(dict.fromkeys(range(1, players + 1), STACK), size, self.draw)
        self.in_play, self.waited, self.dealt = {}, Counter(), Counter()
        self.field = self.field.in_step(places)
        self.open_tables()

    @property
    def running(self):
        """A table takes no step of its own before its first hand."""
        return [table for table in self.field.tables if table in self.field.positions]

    def open_tables(self):
        for table in self.field.tables:
            if table not in self.running and self.field.may_deal(table, self.places):
                self.deal(table)

    def admit(self, player):
        self.field = self.field.joined_by(player, STACK, self.draw).in_step(self.places)
        self.open_tables()

    def step(self, table):
        """Ends the table's hand, or else goes between hands and deals if it may."""
        if hand := self.in_play.pop(table, None):
            self.field = self.field.settled(table, played_out(hand, self.chance).stacks)
            return
        self.field = self.field.between_hands(table, self.places, self.draw)
        if self.field.may_deal(table, self.places):
            self.deal(table)
        self.open_tables()

    def deal(self, table):
        field = self.field = self.field.dealing(table, self.draw)
        stacks = {seat: field.stacks[player] for seat, player in field.at(table).items()}
        opening = Opening(stacks, field.positions[table], 50, 100, field.hands, table)
        hand = self.in_play[table] = opening.dealt_from(self.draw)
        self.dealt[table, field.round] += 1
        for seat, player in field.at(table).items():
            self.waited[player] = 0 if seat in hand.players else self.waited[player] + 1

    def check(self):
        field = self.field
        seated = [player for table in field.tables for player in field.at(table).values()]
        assert sum(field.stacks.values()) == STACK * len(field.stacks)
        assert sorted(seated) == [player for player, chips in field.stacks.items() if chips]
        assert max(self.waited.values(), default=0) <= 1
        assert all(count == 1 for (_, round_), count in self.dealt.items() if round_)

    def sizes_once_moves_are_made(self):
        field = replace(self.field, waiting=frozenset())  # Or a move may be put off for a hand.
        for table in [*reversed(self.running), *self.running * 3]:
            field = field.between_hands(table, self.places, self.draw)
        return [len(field.at(table)) for table in field.tables]


@settings(derandomize=True, max_examples=30, deadline=None, phases=[Phase.explicit, Phase.generate])
@given(
    st.integers(2, 100), st.integers(3, 10), st.integers(0, 12), st.integers(0, 3), st.integers()
)
@example(100, 10, 10, 0, 1)
@example(10, 10, 1, 2, 1)
@example(2, 10, 1, 0, 1)
def test_p11_to_p15_a_tournament_stays_sound_to_its_end(players, size, places, late, seed):
    game = Tournament(players, size, places, seed)
    for step in range(20_000):
        if game.field.remaining == 1:
            break
        if step < late:
            game.admit(players + step + 1)
        game.step(game.chance.choice(game.running))
        game.check()
        if step % 10 == 0:
            sizes = game.sizes_once_moves_are_made()
            assert max(sizes) - min(sizes) <= 1
            assert sum(sizes) > size * (len(sizes) - 1)
    assert game.field.places.keys() == game.field.stacks.keys()
    assert Counter(game.field.places.values())[1] == 1


def test_near_the_last_qualifying_place_a_fast_table_waits_for_a_slow_one():
    draw = Draw("seed")
    field = Field.drawn(dict.fromkeys(range(1, 7), STACK), 3, draw).in_step(places=5)
    field = field.dealing(1, draw).dealing(2, draw)
    field = field.settled(1, {1: 0, 2: 2000, 3: 1000}).between_hands(1, 5, draw)
    assert not field.may_deal(1, places=5)
    field = field.settled(2, {1: 0, 2: 2000, 3: 1000}).between_hands(2, 5, draw)
    assert field.may_deal(1, places=5)
    assert list(field.places.values()) == [5, 5]


def test_p13_a_latecomers_table_that_never_dealt_is_broken_by_the_others():
    draw = Draw("seed")
    field = Field.drawn(dict.fromkeys(range(1, 7), STACK), 3, draw)
    field = field.dealing(1, draw).dealing(2, draw).joined_by(7, STACK, draw)
    field = field.settled(1, {1: 0, 2: 2000, 3: 1000}).between_hands(1, 0, draw)
    assert field.tables == (1, 2)
    assert field.spot(7) == (1, 1)


def test_p14_whoever_has_just_waited_is_not_moved_to_a_seat_that_waits():
    draw = Draw("seed")
    seating = Seating(5, ((1, None, 2, 3, 4), (5, None, 6, 7, 8), (9, 10, 11, 12, None)))
    last = dict.fromkeys((1, 2, 3), Positions(button=5, small=1, big=3))
    field = Field(seating, dict.fromkeys(range(1, 13), STACK), (1, 2, 3), 3, positions=last)
    field = field.dealing(3, draw)
    assert field.positions[3].dealt_in(field.at(3)) == (3, 4, 1)  # Seat 2 waits, at any table.

    field = field.settled(3, {1: 3 * STACK, 3: 0, 4: 0}).between_hands(3, 0, draw)
    assert field.at(3) == {1: 9, 2: 10}
    field = field.dealing(3, draw).settled(3, {}).between_hands(3, 0, draw)
    assert field.tables == (1, 2)


def test_p8_online_busts_in_one_hand_are_placed_by_the_chips_they_began_it_with():
    field = Field.drawn({1: 300, 2: 9000, 3: 500, 4: 300}, 10, Draw("seed"))
    after = {seat: 10_100 if player == 2 else 0 for seat, player in field.at(1).items()}
    assert field.settled(1, after).places == {2: 1, 3: 2, 1: 3, 4: 3}
