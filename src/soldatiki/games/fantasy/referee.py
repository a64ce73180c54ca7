"""Битвы Fantasy behind the protocol that all games share."""

from typing import final

from mypy_extensions import i64

from soldatiki.core.data import Action, Data, Event, Outcome, Question
from soldatiki.core.dice import Dice
from soldatiki.core.game import Referee, Variant
from soldatiki.games.fantasy import choices, ending, opening, play, showing, storing
from soldatiki.games.fantasy.advice import answers
from soldatiki.games.fantasy.position import Position
from soldatiki.games.fantasy.rulebook import Rulebook
from soldatiki.games.fantasy.ruleset import Ruleset
from soldatiki.games.fantasy.scenario import Scenario
from soldatiki.games.fantasy.state import State


@final
class FantasyReferee(Referee):
    def __init__(self, state: State) -> None:
        self.state = state

    def to_act(self) -> tuple[int, ...]:
        return self.state.waiting

    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def round(self) -> int:
        return self.state.round

    def side_of(self, seat: i64) -> int | None:
        return int(self.state.player(seat).side)

    def strength(self, seat: i64) -> float:
        return ending.strength(self.state, self.state.player(seat))

    def call_a_draw(self, events: list[Event]) -> None:
        ending.call_a_draw(self.state, events)

    def confidants(self, seat: i64) -> tuple[int, ...] | None:
        return None

    def apply(self, seat: i64, action: Action, dice: Dice, events: list[Event]) -> bool:
        return play.apply(self.state, seat, action, dice, events)

    def random_action(self, seat: i64, dice: Dice) -> Action:
        return choices.random_action(self.state, play.player_to_act(self.state, seat).seat, dice)

    def legal_actions(self, seat: i64) -> list[Action]:
        return choices.legal_actions(self.state, seat) if self.state.player(seat).seat in self.state.waiting else []

    def briefing(self) -> Data:
        return showing.briefing(self.state.book)

    def view(self, seat: int | None) -> Data:
        if seat is not None:
            self.state.player(seat)
        return showing.view(self.state)

    def options(self, seat: i64) -> Data:
        return showing.options(self.state, self.state.player(seat))

    def preview(self, seat: i64, action: Action) -> Data:
        return answers.preview(self.state, seat, action)

    def answer(self, seat: i64, question: Question) -> Data:
        return answers.answer(self.state, seat, question)

    def position(self) -> Data:
        return storing.store(self.state)

    def copy(self) -> "FantasyReferee":
        return FantasyReferee(self.state.copy())


@final
class FantasyVariant(Variant):
    def __init__(self, ruleset: Ruleset, scenario: Scenario) -> None:
        self.book = Rulebook(ruleset, scenario)
        self.first = opening.before_any_roll(self.book)

    def side_sizes(self) -> tuple[int, ...]:
        return self.book.scenario.sides

    def begin(self, dice: Dice, events: list[Event]) -> Referee:
        state = self.first.copy()
        opening.begin(state, dice, events)
        return FantasyReferee(state)

    def restore(self, position: Data) -> Referee:
        assert isinstance(position, Position)
        return FantasyReferee(storing.restore(self.first, position))
