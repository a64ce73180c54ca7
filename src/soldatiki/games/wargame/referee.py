"""WAR GAME behind the protocol that all games share."""

from typing import final

from mypy_extensions import i64

from soldatiki.core.data import Action, Data, Event, Outcome, Question
from soldatiki.core.dice import Dice
from soldatiki.core.game import Referee, Variant
from soldatiki.games.wargame import (
    choices,
    ending,
    muster_choices,
    opening,
    play,
    previews,
    refusals,
    showing,
    storing,
    turns,
)
from soldatiki.games.wargame.advice import formations, maps, templates
from soldatiki.games.wargame.album import Album
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.position import Position
from soldatiki.games.wargame.questions import Charge, Danger, Layout, March, Reach, Template
from soldatiki.games.wargame.rulebook import Rulebook
from soldatiki.games.wargame.ruleset import Ruleset
from soldatiki.games.wargame.scenario import Scenario
from soldatiki.games.wargame.state import State


@final
class WarReferee(Referee):
    def __init__(self, state: State) -> None:
        self.state = state
        self._album: Album | None = None

    def _kept_album(self) -> Album:
        """Made when first needed: most copies are never shown or stored."""
        if self._album is None:
            self._album = Album()
        return self._album

    def to_act(self) -> tuple[int, ...]:
        return turns.to_act(self.state)

    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def round(self) -> int:
        return self.state.round

    def side_of(self, seat: i64) -> int | None:
        return self.state.player(seat).side

    def strength(self, seat: i64) -> float:
        return ending.strength(self.state, self.state.player(seat))

    def call_a_draw(self, events: list[Event]) -> None:
        ending.call_a_draw(self.state, events)

    def confidants(self, seat: i64) -> tuple[int, ...] | None:
        return showing.confidants(self.state, self.state.player(seat))

    def apply(self, seat: i64, action: Action, dice: Dice, events: list[Event]) -> bool:
        return play.apply(self.state, seat, action, dice, events)

    def random_action(self, seat: i64, dice: Dice) -> Action:
        state = self.state
        if state.is_moving(seat):
            return choices.random_action(state, seat, dice)
        player = play.active_player(state, seat)
        if seat not in self.to_act():
            raise refusals.NOT_YOUR_TURN.refusal()
        return muster_choices.random_action(state, player, dice)

    def legal_actions(self, seat: i64) -> list[Action]:
        state = self.state
        player = state.player(seat)
        if seat not in self.to_act():
            return []
        if state.phase is Phase.BATTLE:
            return choices.legal_actions(state, seat)
        return muster_choices.legal_actions(state, player)

    def briefing(self) -> Data:
        return showing.briefing(self.state.book)

    def view(self, seat: int | None) -> Data:
        if seat is not None:
            self.state.player(seat)
        return showing.view(self.state, seat, self._kept_album())

    def options(self, seat: i64) -> Data:
        return showing.options(self.state, self.state.player(seat), self._kept_album())

    def preview(self, seat: i64, action: Action) -> Data:
        return previews.preview(self.state, seat, action)

    def answer(self, seat: i64, question: Question) -> Data:
        state = self.state
        player = state.player(seat)
        if isinstance(question, Template):
            return Layout(templates.lay_out(state, play.active_player(state, seat), question.name))
        if state.round == 0 or player.side is None:
            raise refusals.NOT_IN_BATTLE.refusal()
        if isinstance(question, Reach):
            return maps.reach(state, question.unit)
        if isinstance(question, Danger):
            return maps.danger(state, player.team())
        play.require_turn(state, seat)
        if isinstance(question, March):
            return formations.march(state, seat, question)
        if isinstance(question, Charge):
            return formations.charge(state, seat, question)
        raise TypeError(f"{question!r} is not a question of WAR GAME")

    def position(self) -> Data:
        return storing.store(self.state, self._kept_album())

    def copy(self) -> "WarReferee":
        return WarReferee(self.state.copy())


@final
class WarVariant(Variant):
    def __init__(self, ruleset: Ruleset, scenario: Scenario) -> None:
        self.book = Rulebook(ruleset, scenario)
        self.first = opening.before_any_roll(self.book)

    def side_sizes(self) -> tuple[int, ...]:
        return self.book.scenario.sides

    def begin(self, dice: Dice, events: list[Event]) -> Referee:
        state = self.first.copy()
        opening.begin(state, dice, events)
        return WarReferee(state)

    def restore(self, position: Data) -> Referee:
        assert isinstance(position, Position)
        return WarReferee(storing.restore(self.book, position))
