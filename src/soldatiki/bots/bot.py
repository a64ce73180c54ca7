"""What a bot is, what it may know, and how it is played."""

import logging
import math
import time
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from soldatiki.core.data import Action, Data, Event, Question
from soldatiki.core.dice import Dice
from soldatiki.core.errors import Refusal
from soldatiki.core.game import Referee
from soldatiki.match.match import Match
from soldatiki.match.setup import Setup

# Beyond any real turn. A bot that gets there is going round in legal circles, such as offering and withdrawing.
MOST_ACTIONS_A_TURN: Final = 10_000


@final
class Seat:
    """A bot's window on the game: what a person in that seat could see, and dice of its own."""

    def __init__(self, match: Match, number: i64, dice: Dice) -> None:
        self._match = match
        self.number = number
        self.dice = dice
        self.deadline = math.inf

    def is_late(self) -> bool:
        """Whether a live game has waited long enough for this turn. In a seeded game it never has."""
        return self.deadline != math.inf and time.time() > self.deadline

    def setup(self) -> Setup:
        """The rules and the scenario, which every player knows."""
        return self._match.setup

    def round(self) -> int:
        return self._match.referee.round()

    def briefing(self) -> Data:
        return self._match.referee.briefing()

    def view(self) -> Data:
        return self._match.view(self.number)

    def options(self) -> Data:
        return self._match.options(self.number)

    def legal_actions(self) -> list[Action]:
        return self._match.legal_actions(self.number)

    def preview(self, action: Action) -> Data:
        return self._match.preview(self.number, action)

    def ask(self, question: Question) -> Data:
        return self._match.ask(self.number, question)

    def random_action(self) -> Action:
        return self._match.referee.random_action(self.number, self.dice)

    def open_game(self) -> Referee:
        """A copy of the game to think with. It holds no dice, and is refused while anything is hidden."""
        referee = self._match.referee
        if referee.confidants(self.number) is not None:
            raise Refusal("game-has-secrets")
        return referee.copy()


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    def choose(self, seat: Seat) -> Action:
        """Called whenever the seat is to act."""
        raise NotImplementedError

    def why(self) -> tuple[str, float]:
        """The motive of the last choice, as a code that the client words, and the chance that it speaks of."""
        return "", 0.0


@final
class RandomBot(Bot):
    def choose(self, seat: Seat) -> Action:
        return seat.random_action()


@final
class Driver:
    """Plays one seat with a bot. If the bot fails, a random legal action stands in and is counted."""

    def __init__(self, match: Match, seat: i64, bot: Bot, dice: Dice) -> None:
        self.match = match
        self.seat = Seat(match, seat, dice)
        self.bot = bot
        self.fallbacks: i64 = 0

    def play(self) -> tuple[Action, list[Event]]:
        try:
            action = self.bot.choose(self.seat)
            return action, self.match.act(self.seat.number, action)
        except Exception:
            if self.fallbacks == 0:
                logging.getLogger(__name__).exception("A bot failed; a random action stands in")
            return self.fall_back()

    def fall_back(self) -> tuple[Action, list[Event]]:
        self.fallbacks += 1
        action = self.seat.random_action()
        return action, self.match.act(self.seat.number, action)

    def play_turn(self, log: list[Event] | None = None) -> i64:
        """Act until another seat is first to act, or a new round begins. Returns the number of actions."""
        round_begun_in = self.seat.round()
        actions: i64 = 0
        while True:
            _, events = self.play() if actions < MOST_ACTIONS_A_TURN else self.fall_back()
            if log is not None:
                log += events
            actions += 1
            to_act = self.match.to_act
            if not to_act or to_act[0] != self.seat.number or self.seat.round() != round_begun_in:
                return actions
