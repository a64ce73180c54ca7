"""One game, from the first pick to the outcome."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Any, SupportsIndex, final, get_args

from msgspec.structs import replace
from mypy_extensions import i64

from soldatiki.core.data import Action, Data, Event, Outcome, Question, TookBack
from soldatiki.core.dice import Dice, KeyedDice, ScriptedDice, SeededDice, seeded
from soldatiki.core.errors import InputError, Refusal, unknown
from soldatiki.core.game import Referee
from soldatiki.match import history
from soldatiki.match.arguments import as_setup, check_fields, whole
from soldatiki.match.history import CHECKPOINT_EVERY, NO_ROLLS, Ruling, Step
from soldatiki.match.record import DiceSource, Record, Scribe, fresh_source, new_header, source_of
from soldatiki.match.setup import Changes, FilePath, Setup

if TYPE_CHECKING:
    from soldatiki.pictures import Board


@final
class Origin:
    """What came before the history in memory: the opening rolls, or a loaded record."""

    def __init__(self, setup: Setup, rolls: list[int], events: list[Event], loaded: Record | None) -> None:
        self.setup = setup
        self.rolls = rolls
        self.events = events
        self.loaded = loaded

    def __reduce__(self) -> tuple[Any, ...]:
        return Origin, (self.setup, self.rolls, self.events, self.loaded)


@final
class Match:
    """One game. Start it with `Match.new` or `Match.load`. Illegal actions raise `Refusal`, and change nothing.

    Seats are numbered from 0. Each game's actions, questions, events and views are in the modules of those names,
    such as `soldatiki.games.wargame.actions`.
    """

    def __init__(
        self, origin: Origin, referee: Referee, last: Step, dice: Dice, first_roll: i64, random_key: i64
    ) -> None:
        self._origin = origin
        self._referee = referee
        self._last = last
        self._dice = dice
        self._first_roll = first_roll
        self._random = SeededDice(random_key)
        self._copy_keys = SeededDice(random_key ^ (1 << 40))

    @staticmethod
    def new(scenario: FilePath | Setup, seed: SupportsIndex | None = None, rules: Changes | None = None) -> "Match":
        """`scenario` is a shipped name, a file or a `Setup`; `rules` is a file or a dictionary of what differs.

        With no seed the dice are secret and never repeat.
        """
        setup = as_setup(scenario, rules)
        number = None if seed is None else whole(seed, "seed")
        dice: Dice = KeyedDice(secrets.token_bytes(32)) if number is None else seeded(number)
        events: list[Event] = []
        referee = setup.variant.begin(dice, events)
        origin = Origin(setup, dice.rolled.copy(), events, None)
        dice.rolled.clear()
        random_key = seeded(secrets.token_hex() if number is None else number, "random").key
        return Match(origin, referee, history.first_step(referee), dice, 0, random_key)

    @staticmethod
    def load(path: FilePath) -> "Match":
        """Go on from a file written by `save`, or exported from the browser."""
        return Match.resume(Record.read(Path(path)))

    @staticmethod
    def resume(record: Record, keep_record: bool = True) -> "Match":
        """Go on from the record's last position. No stored action is run again, so none can be undone.

        A host that stores the lines itself can do without `keep_record`, and must then not call `record`.
        """
        setup, source = record.setup(), record.header.dice_source
        if source.kind == "withheld":
            source = fresh_source(len(record.rolls()))
        referee = record.restore(setup, record.last_position())
        dice = source.at(len(record.rolls()))
        random_key = seeded(source.key, f"random after {len(record.lines)}").key
        origin = Origin(setup, [], [], record if keep_record else None)
        return Match(origin, referee, history.first_step(referee), dice, source.first, random_key)

    def __reduce__(self) -> tuple[Any, ...]:
        """The steps are stored flat and played again: a long chain of them would overflow the stack."""
        steps = history.all_steps(self._last)
        deeds = [(step.seat, step.action or step.ruling, step.rolls) for step in steps[1:]]
        start, dice = history.referee_after(steps[0]).position(), source_of(self._dice, self._first_roll)
        counts = (self._dice.count, self._random.count, self._copy_keys.count)
        return _unpickle, (self._origin, start, deeds, dice, self._random.key, counts)

    def __copy__(self) -> "Match":
        """Unlike `copy()`, `copy.copy`, `copy.deepcopy` and `pickle` give a twin that will roll the same dice."""
        dice = source_of(self._dice, self._first_roll).at(self._dice.count)
        twin = Match(self._origin, self._referee.copy(), self._last, dice, self._first_roll, self._random.key)
        twin._random.count, twin._copy_keys.count = self._random.count, self._copy_keys.count
        return twin

    def __deepcopy__(self, memo: object) -> "Match":
        return self.__copy__()

    def __repr__(self) -> str:
        standing = f"to act {self.to_act}" if self.outcome is None else "over"
        return f"<Match {self.setup.name}, round {self.round}, {standing}>"

    def __str__(self) -> str:
        return str(self.board())

    def _repr_svg_(self) -> str:
        return self.board().svg()

    @property
    def setup(self) -> Setup:
        """The game, with its resolved ruleset and its scenario."""
        return self._origin.setup

    @property
    def referee(self) -> Referee:
        """The game itself, secrets and all, for hosts and tools. Change it only through `act`."""
        return self._referee

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that the game is waiting for: several may be, and none once it is over."""
        return self._referee.to_act()

    @property
    def round(self) -> int:
        """From 1; it is 0 while the armies are being prepared."""
        return self._referee.round()

    @property
    def outcome(self) -> Outcome | None:
        """None until the game is over."""
        return self._referee.outcome()

    @property
    def steps(self) -> int:
        """How many actions and takebacks there have been, which is the number of steps in the record."""
        loaded = self._origin.loaded
        return int(self._last.number) + (0 if loaded is None else len(loaded.lines))

    @property
    def last_rolls(self) -> tuple[int, ...]:
        """The dice that the latest action rolled."""
        return self._last.rolls

    def act(self, seat: SupportsIndex, action: Action) -> list[Event]:
        """Returns every event, secret ones too; its `audience` tells who may know each."""
        events: list[Event] = []
        dice = self._dice
        number: i64 = seat if type(seat) is int else _seat(seat)
        try:
            is_final = self._referee.apply(number, action, dice, events)
        except (TypeError, AttributeError, ValueError):
            check_fields(action, self.setup.game.action_type)
            raise
        if dice.rolled:
            step = Step(self._last, number, action, tuple(dice.rolled), True)
            dice.rolled.clear()
        else:
            step = Step(self._last, number, action, NO_ROLLS, is_final)
        if step.number % CHECKPOINT_EVERY == 0:
            step.checkpoint = self._referee.copy()
        self._last = step
        return events

    def can_undo(self, seat: SupportsIndex) -> bool:
        """Whether the seat has an action to take back."""
        return history.undoable(self._last, _seat(seat)) is not None

    def undo(self, seat: SupportsIndex) -> list[Event]:
        """Take back the seat's latest action. Never across a roll, a reveal or the end of a turn."""
        return self.rule(seat, "undo")

    def rule(self, seat: SupportsIndex, ruling: Ruling) -> list[Event]:
        """`rewind` and `draw` are for a host to call once the players agree. After a rewind the dice are new ones."""
        number = _seat(seat)
        if ruling not in get_args(Ruling):
            raise InputError(unknown("ruling", ruling, get_args(Ruling)))
        if self.outcome is not None:
            raise Refusal("game-over")
        if ruling == "draw":
            self._last = Step(self._last, number, None, NO_ROLLS, True)
            self._last.ruling = ruling
        else:
            self._last, self._referee = (history.take_back if ruling == "undo" else history.rewind)(self._last, number)
        return _announce(self._referee, self._last)

    def briefing(self) -> Data:
        """The public facts that never change: the field, the zones and the figures of each kind."""
        return self._referee.briefing()

    def view(self, seat: SupportsIndex | None) -> Data:
        """What one seat may see; with None, what a spectator may."""
        return self._referee.view(None if seat is None else int(_seat(seat)))

    def board(self, seat: SupportsIndex | None = None) -> "Board":
        """That view as text, for `print`, and as SVG, which Jupyter shows by itself."""
        from soldatiki.pictures import Board  # only here, so that playing never loads it

        return Board(self.setup.game.name, self.briefing(), self.view(seat))

    def options(self, seat: SupportsIndex) -> Data:
        """A summary of what the seat can do now."""
        return self._referee.options(_seat(seat))

    def legal_actions(self, seat: SupportsIndex) -> list[Action]:
        """Empty out of turn. Where actions are continuous, it is a spread of them."""
        return self._referee.legal_actions(_seat(seat))

    def preview(self, seat: SupportsIndex, action: Action) -> Data:
        """The action's path, arc or exact odds. It is refused as `act` would be, but changes and rolls nothing."""
        try:
            return self._referee.preview(_seat(seat), action)
        except (TypeError, AttributeError, ValueError):
            check_fields(action, self.setup.game.action_type)
            raise

    def ask(self, seat: SupportsIndex, question: Question) -> Data:
        """Help with a decision, such as a unit's reach or a route. It changes nothing."""
        try:
            return self._referee.answer(_seat(seat), question)
        except (TypeError, AttributeError, ValueError):
            check_fields(question, self.setup.game.question_type)
            raise

    def random_action(self, seat: SupportsIndex) -> Action:
        """Evenly a piece that can act, then evenly one of its actions. The turn ends only when no piece can act."""
        return self._referee.random_action(seat if type(seat) is int else _seat(seat), self._random)

    def copy(self) -> "Match":
        """The copy has dice of its own, so playing it out tells nothing about this match's next rolls."""
        count = self._dice.count
        dice = SeededDice(self._copy_keys.next_key(), count)
        return Match(self._origin, self._referee.copy(), self._last, dice, count, self._copy_keys.next_key())

    def record(self) -> Record:
        """The whole game, with its secrets and the key to its dice."""
        steps = history.all_steps(self._last)
        referee = history.referee_after(steps[0])
        origin, source = self._origin, source_of(self._dice, self._first_roll)
        if origin.loaded is None:
            record = Record(new_header(origin.setup, source, origin.rolls, origin.events, referee), [])
        else:
            record = Record(replace(origin.loaded.header, dice_source=source), origin.loaded.lines.copy())
        scribe = Scribe(referee, record)
        for step in steps[1:]:
            events: list[Event] = []
            if step.action is None:
                referee = referee if step.ruling == "draw" else history.referee_after(step)
                events = _announce(referee, step)
            else:
                referee.apply(step.seat, step.action, ScriptedDice(step.rolls), events)
            record.lines.append(scribe.line(step.seat, step.action or step.ruling, step.rolls, events, referee))
        return record

    def save(self, path: FilePath) -> None:
        """Write the record, secrets and dice included, as JSON Lines."""
        self.record().write(Path(path))


def _seat(seat: SupportsIndex) -> i64:
    return seat if type(seat) is int else whole(seat, "seat")


def _announce(referee: Referee, step: Step) -> list[Event]:
    if step.ruling != "draw":
        return [TookBack(step.seat, step.ruling == "rewind", audience=referee.confidants(step.seat))]
    events: list[Event] = []
    referee.call_a_draw(events)
    return events


def _unpickle(
    origin: Origin,
    start: Data,
    deeds: list[tuple[int, Action | Ruling, tuple[int, ...]]],
    dice: DiceSource,
    random_key: int,
    counts: tuple[int, int, int],
) -> Match:
    referee, script = origin.setup.variant.restore(start), ScriptedDice([face for deed in deeds for face in deed[2]])
    match = Match(origin, referee, history.first_step(referee), script, dice.first, random_key)
    for seat, deed, _ in deeds:
        if isinstance(deed, Action):
            match.act(seat, deed)
        else:
            match.rule(seat, deed)
    match._dice, match._random.count, match._copy_keys.count = dice.at(counts[0]), counts[1], counts[2]
    return match


def with_dice(setup: Setup, dice: Dice, referee: Referee) -> Match:
    """A match from any position with any dice, for verifying and for tests. It cannot be saved."""
    return Match(Origin(setup, [], [], None), referee, history.first_step(referee), dice, 0, 0)
