"""The steps of a match, as a list that grows at its head and that copies share."""

from typing import Final, Literal, final

from mypy_extensions import i64

from soldatiki.core.data import Action
from soldatiki.core.dice import ScriptedDice
from soldatiki.core.errors import Refusal
from soldatiki.core.game import Referee

# Undo replays from the last checkpoint; this many steps apart, they cost the hot path next to nothing.
CHECKPOINT_EVERY: Final = 256
NO_ROLLS: Final[tuple[int, ...]] = ()

Ruling = Literal["undo", "rewind", "draw"]


@final
class Step:
    """An action; or with none, the start or a `ruling`: an undo, a rewind or an agreed draw.

    A takeback's `rewritten` is the history as it would be without the undone action. `checkpoint` is the game
    just after this step. `is_solo` says that every step since the last final one is this seat's.
    """

    def __init__(
        self, previous: "Step | None", seat: i64, action: Action | None, rolls: tuple[int, ...], is_final: bool
    ) -> None:
        self.previous = previous
        self.number: i64 = 0 if previous is None else previous.number + 1
        self.seat = seat
        self.action = action
        self.rolls = rolls
        self.is_final = is_final
        self.is_solo: bool = previous is None or previous.is_final or (previous.is_solo and previous.seat == seat)
        self.ruling: Ruling | None = None
        self.checkpoint: Referee | None = None
        self.rewritten: Step | None = None

    def in_effect(self) -> "Step":
        step = self
        while step.rewritten is not None:
            step = step.rewritten
        return step

    def before(self) -> "Step":
        assert self.previous is not None
        return self.previous.in_effect()


def first_step(referee: Referee) -> Step:
    step = Step(None, 0, None, NO_ROLLS, True)
    step.checkpoint = referee.copy()
    return step


def all_steps(last: Step) -> list[Step]:
    """From the start, with takebacks and the actions that they undid."""
    steps = [last]
    while (previous := steps[-1].previous) is not None:
        steps.append(previous)
    steps.reverse()
    return steps


def undoable(last: Step, seat: i64) -> Step | None:
    """The seat's latest action, unless a roll or something else final has come since."""
    step = last.in_effect()
    while not step.is_final:
        if step.seat == seat:
            return step
        if step.is_solo:
            break
        step = step.before()
    return None


def referee_after(step: Step) -> Referee:
    step = step.in_effect()
    to_replay: list[Step] = []
    while step.checkpoint is None:
        to_replay.append(step)
        step = step.before()
    referee = step.checkpoint.copy()
    for step in reversed(to_replay):
        replay(referee, step)
    return referee


def replay(referee: Referee, step: Step) -> bool:
    assert step.action is not None
    return referee.apply(step.seat, step.action, ScriptedDice(step.rolls), [])


def take_back(last: Step, seat: i64) -> tuple[Step, Referee]:
    """The takeback's step and the game after it. Other seats' later actions are kept, or it is refused."""
    undone = undoable(last, seat)
    if undone is None:
        raise Refusal("nothing-to-undo")
    later: list[Step] = []
    step = last.in_effect()
    while step is not undone:
        later.append(step)
        step = step.before()
    rewritten = undone.before()
    referee = referee_after(rewritten)
    for step in reversed(later):
        try:
            replay(referee, step)
        except Refusal:
            raise Refusal("undo-blocked") from None
        rewritten = Step(rewritten, step.seat, step.action, NO_ROLLS, False)
    return _takeback(last, seat, "undo", rewritten), referee


def _takeback(last: Step, seat: i64, ruling: Ruling, rewritten: Step) -> Step:
    step = Step(last, seat, None, NO_ROLLS, False)
    step.ruling = ruling
    step.rewritten = rewritten
    step.is_solo = False  # a rewind may lead back into another seat's turn
    return step


def rewind(last: Step, seat: i64) -> tuple[Step, Referee]:
    """Back to before the seat's latest action, whatever has happened since; but not to before the battle."""
    step = last.in_effect()
    while step.action is not None and step.seat != seat:
        step = step.before()
    referee = None if step.action is None else referee_after(step.before())
    if referee is None or referee.round() == 0:
        raise Refusal("nothing-to-rewind")
    return _takeback(last, seat, "rewind", step.before()), referee
