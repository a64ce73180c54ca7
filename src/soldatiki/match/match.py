"""One game, from the first pick to the outcome."""

import secrets
from pathlib import Path
from typing import Any, final

from msgspec.structs import replace
from mypy_extensions import i64

from soldatiki.core.data import Action, Data, Event, Outcome, Question, TookBack
from soldatiki.core.dice import Dice, KeyedDice, ScriptedDice, SeededDice, seeded
from soldatiki.core.errors import Refusal
from soldatiki.core.game import Referee
from soldatiki.match import history
from soldatiki.match.history import CHECKPOINT_EVERY, NO_ROLLS, Ruling, Step
from soldatiki.match.record import Record, Scribe, fresh_source, new_header, source_of
from soldatiki.match.setup import Changes, FilePath, Setup, load_setup, shipped_scenarios, shipped_setup


@final
class Origin:
    """What came before the history in memory: the opening rolls, or a loaded record."""

    def __init__(self, setup: Setup, rolls: list[int], events: list[Event], loaded: Record | None) -> None:
        self.setup = setup
        self.rolls = rolls
        self.events = events
        self.loaded = loaded


@final
class Match:
    """Start one with `Match.new` or `Match.load`. Illegal actions raise `Refusal`, and change nothing."""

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
    def new(scenario: FilePath | Setup, seed: int | None = None, rules: Changes | None = None) -> "Match":
        """`scenario` is a shipped name, a file or a `Setup`. With no seed the dice are secret and never repeat."""
        if isinstance(scenario, Setup):
            if rules is not None:
                raise TypeError("a Setup already has its rules; pass them to load_setup")
            setup = scenario
        elif rules is None and scenario in shipped_scenarios():
            setup = shipped_setup(str(scenario))
        else:
            setup = load_setup(scenario, rules)
        dice: Dice = KeyedDice(secrets.token_bytes(32)) if seed is None else seeded(seed)
        events: list[Event] = []
        referee = setup.variant.begin(dice, events)
        origin = Origin(setup, dice.rolled.copy(), events, None)
        dice.rolled.clear()
        random_key = seeded(secrets.token_hex() if seed is None else seed, "random").key
        return Match(origin, referee, history.first_step(referee), dice, 0, random_key)

    @staticmethod
    def load(path: FilePath) -> "Match":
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
        return _unpickle, (self.record().encode(),)

    @property
    def setup(self) -> Setup:
        return self._origin.setup

    @property
    def referee(self) -> Referee:
        """The game itself, secrets and all, for hosts and tools. Change it only through `act`."""
        return self._referee

    @property
    def to_act(self) -> tuple[int, ...]:
        return self._referee.to_act()

    @property
    def outcome(self) -> Outcome | None:
        return self._referee.outcome()

    @property
    def last_rolls(self) -> tuple[int, ...]:
        return self._last.rolls

    def act(self, seat: i64, action: Action) -> list[Event]:
        """Returns every event, secret ones too; its `audience` tells who may know each."""
        events: list[Event] = []
        dice = self._dice
        is_final = self._referee.apply(seat, action, dice, events)
        if dice.rolled:
            step = Step(self._last, seat, action, tuple(dice.rolled), True)
            dice.rolled.clear()
        else:
            step = Step(self._last, seat, action, NO_ROLLS, is_final)
        if step.number % CHECKPOINT_EVERY == 0:
            step.checkpoint = self._referee.copy()
        self._last = step
        return events

    def can_undo(self, seat: i64) -> bool:
        return history.undoable(self._last, seat) is not None

    def undo(self, seat: i64) -> list[Event]:
        """Take back the seat's latest action. Never across a roll, a reveal or the end of a turn."""
        return self.rule(seat, "undo")

    def rule(self, seat: i64, ruling: Ruling) -> list[Event]:
        """`rewind` and `draw` are for a host to call once the players agree. After a rewind the dice are new ones."""
        if self.outcome is not None:
            raise Refusal("game-over")
        if ruling == "draw":
            self._last = Step(self._last, seat, None, NO_ROLLS, True)
            self._last.ruling = ruling
        else:
            self._last, self._referee = (history.take_back if ruling == "undo" else history.rewind)(self._last, seat)
        return _announce(self._referee, self._last)

    def view(self, seat: int | None) -> Data:
        return self._referee.view(seat)

    def options(self, seat: i64) -> Data:
        return self._referee.options(seat)

    def legal_actions(self, seat: i64) -> list[Action]:
        return self._referee.legal_actions(seat)

    def preview(self, seat: i64, action: Action) -> Data:
        return self._referee.preview(seat, action)

    def ask(self, seat: i64, question: Question) -> Data:
        return self._referee.answer(seat, question)

    def random_action(self, seat: i64) -> Action:
        return self._referee.random_action(seat, self._random)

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
        self.record().write(Path(path))


def _announce(referee: Referee, step: Step) -> list[Event]:
    if step.ruling != "draw":
        return [TookBack(step.seat, step.ruling == "rewind", audience=referee.confidants(step.seat))]
    events: list[Event] = []
    referee.call_a_draw(events)
    return events


def _unpickle(encoded: bytes) -> Match:
    return Match.resume(Record.parse(encoded.splitlines(), "pickle"))


def with_dice(setup: Setup, dice: Dice, referee: Referee) -> Match:
    """A match from any position with any dice, for verifying and for tests. It cannot be saved."""
    return Match(Origin(setup, [], [], None), referee, history.first_step(referee), dice, 0, 0)
