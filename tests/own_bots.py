"""Bots as users write them, sound and otherwise."""

import os
import time

from soldatiki.games.wargame.actions import Arrange, EndTurn, Move, Placement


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


class Fidgets:
    """Deploys one unit, again and again."""

    action = None

    def choose(self, seat):
        self.action = self.action or Arrange((Placement(next(iter(seat.options().reserve)), (9, 35)),), ((9, 35),))
        return self.action


class Sleeps:
    def choose(self, seat):
        time.sleep(600)


class Dies:
    def choose(self, seat):
        os._exit(1)
