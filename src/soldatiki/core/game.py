"""The protocol that a game implements. Everything above `games` knows a game only through it."""

from mypy_extensions import i64

from soldatiki.core.data import Action, Data, Event, Outcome, Question
from soldatiki.core.dice import Dice


class Referee:
    """One running game: its state, and the rules that change it."""

    def to_act(self) -> tuple[int, ...]:
        """The seats that the game is waiting for; empty only when it is over."""
        raise NotImplementedError

    def outcome(self) -> Outcome | None:
        raise NotImplementedError

    def round(self) -> int:
        """The round being played, from 1; 0 while the armies are being prepared."""
        raise NotImplementedError

    def side_of(self, seat: i64) -> int | None:
        """None until teams are formed."""
        raise NotImplementedError

    def strength(self, seat: i64) -> float:
        """The share of its side's army that is left; 0 once the seat is out of the game."""
        raise NotImplementedError

    def call_a_draw(self, events: list[Event]) -> None:
        """The players have agreed: end the game as a draw between the sides in play."""
        raise NotImplementedError

    def confidants(self, seat: i64) -> tuple[int, ...] | None:
        """The seats that can see what `seat` is doing now; None when everyone can."""
        raise NotImplementedError

    def apply(self, seat: i64, action: Action, dice: Dice, events: list[Event]) -> bool:
        """Carry out an action, or raise `Refusal` having changed and rolled nothing.

        Returns whether it settled something that no undo may cross, such as a reveal or the end of a turn.
        """
        raise NotImplementedError

    def random_action(self, seat: i64, dice: Dice) -> Action:
        raise NotImplementedError

    def legal_actions(self, seat: i64) -> list[Action]:
        """What `random_action` picks from, and ending the turn. Where actions are continuous, a spread of them."""
        raise NotImplementedError

    def briefing(self) -> Data:
        """The public facts that never change during a game."""
        raise NotImplementedError

    def view(self, seat: int | None) -> Data:
        """What one seat may see; with None, what a spectator may. While nobody has secrets, all views are equal."""
        raise NotImplementedError

    def options(self, seat: i64) -> Data:
        raise NotImplementedError

    def preview(self, seat: i64, action: Action) -> Data:
        raise NotImplementedError

    def answer(self, seat: i64, question: Question) -> Data:
        raise NotImplementedError

    def position(self) -> Data:
        """The whole state, secrets included, for storing."""
        raise NotImplementedError

    def copy(self) -> "Referee":
        raise NotImplementedError


class Variant:
    """A game with its ruleset and scenario fixed, and worked into tables once for many matches."""

    def side_sizes(self) -> tuple[int, ...]:
        """The number of players on each side. Seats are numbered through the sides in order."""
        raise NotImplementedError

    def begin(self, dice: Dice, events: list[Event]) -> Referee:
        raise NotImplementedError

    def restore(self, position: Data) -> Referee:
        raise NotImplementedError
