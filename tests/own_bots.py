"""Bots as users write them, sound and otherwise."""

import os
import time

from soldatiki.games.wargame.actions import EndTurn, Goods, Move, Offer, Withdraw


class Sitter:
    """Remembers its turns, and fails on the third if it has forgotten the others."""

    def __init__(self):
        self.rounds = set()

    def choose(self, seat):
        self.rounds.add(seat.round())
        assert len(self.rounds) == seat.round()
        return EndTurn() if seat.options().can_finish else seat.options().fights[0].battle


class Raises:
    def choose(self, seat):
        raise ValueError("oops")


class Cheats:
    def choose(self, seat):
        return Move(0, (0, 0))


class Mumbles:
    def choose(self, seat):
        return "end turn"


class Loops:
    seconds_a_choice = 0.2

    def choose(self, seat):
        while True:
            try:  # noqa: SIM105
                sum(range(1000))
            except Exception:
                pass


class Haggles:
    def choose(self, seat):
        has_offered = seat.view().players[seat.number].offer
        return Withdraw() if has_offered else Offer(1 - seat.number, Goods({}, 1), Goods())


class Sleeps:
    def choose(self, seat):
        time.sleep(600)


class Dies:
    def choose(self, seat):
        os._exit(1)
