"""How the veteran shoots: the aim whose scatter covers the most worth."""

from typing import Final, final

from soldatiki.bots.fantasy.battery import LONG_MARCH, steps_between
from soldatiki.bots.fantasy.judge import Judge, Option
from soldatiki.bots.fantasy.sights import Sights
from soldatiki.bots.fantasy.survey import is_target
from soldatiki.bots.fantasy.window import Window
from soldatiki.games.fantasy import fates, shooting
from soldatiki.games.fantasy.actions import Finish
from soldatiki.games.fantasy.advice.aiming import aim_at
from soldatiki.games.fantasy.enums import Status
from soldatiki.games.fantasy.piece import Piece

MARKS_TRIED: Final = 6
HOPELESS: Final = 0.005
LEAST_WORTH: Final = 0.3  # of a man, however well his fall would seem to suit his own side


@final
class Mark:
    """A target, what hitting it is worth, and the motive for firing at it."""

    def __init__(self, piece: Piece, worth: float, motive: str) -> None:
        self.piece = piece
        self.worth = worth
        self.motive = motive


def mark(judge: Judge, piece: Piece) -> Mark:
    """What its own guns had yet to earn is left out, or an easy target would seem worth keeping."""
    state, now, taste = judge.state, judge.now, judge.taste
    man_worth, motive = 1 - taste.wounded, _motive(judge, piece)
    if motive == "fire-man":
        return Mark(piece, man_worth, motive)
    if piece.is_gun and not fates.can_be_damaged(piece):
        return Mark(piece, 0.0, motive)
    trial = state.copy()
    if piece.is_gun:
        trial.pieces[piece.id].damage = 1
    else:
        trial.pieces[piece.id].become(Status.WOUNDED)
    after = judge.appraise(trial)
    gain = (after.value - after.gunnery) - (now.value - now.gunnery)
    if piece.is_gun:
        return Mark(piece, max(taste.silencing * gain, 0.0), motive)
    return Mark(piece, max(man_worth + taste.key_man * (gain - man_worth), LEAST_WORTH), motive)


def _motive(judge: Judge, piece: Piece) -> str:
    if piece.is_gun:
        return "fire-gun"
    for battery in judge.now.batteries:
        if battery.gun.side == judge.side and steps_between(judge.state, piece, battery.gun) < 1.5 * LONG_MARCH:
            return "fire-raider"
        if len(battery.crew) == 1 and battery.crew[0] is piece:
            return "fire-crew"
    return "fire-man"


def marks(judge: Judge) -> list[Mark]:
    """Under friendly fire its own men are marks too, to be missed."""
    found = [mark(judge, piece) for piece in judge.state.pieces if piece.side != judge.side and is_target(piece)]
    return found + [Mark(man, -1.0, "") for man in judge.now.ours if judge.state.book.friendly_fire]


def best_shot(judge: Judge) -> Option:
    state = judge.state
    guns, targets = shooting.ready_guns(state), marks(judge)
    best: Option | None = None
    for gun in guns:
        shot = best_aim(judge, Sights(state, gun), targets)
        if shot is not None and (best is None or shot.gain > best.gain):
            best = shot
    if state.book.hold_fire and (best is None or best.gain <= 0):
        return Option(Finish(), "hold-fire")
    if best is not None:
        return best
    return Option(aim_at(state, guns[0], min(judge.now.foes, key=lambda foe: foe.gap(guns[0]))), "fire-blind")


def in_sight(sights: Sights, targets: list[Mark], aim_low: float) -> list[tuple[Window, Mark]]:
    """Those that the gun can hit, the most rewarding first."""
    seen: list[tuple[Window, Mark]] = []
    ranking: list[tuple[float, int]] = []
    for target in targets:
        window = sights.window(target.piece, True)
        chance = window.chance(0.0, window.best_lift(aim_low))
        if chance > HOPELESS:
            ranking.append((-chance * target.worth, len(seen)))
            seen.append((window, target))
    return [seen[number] for _, number in sorted(ranking)]


def best_aim(judge: Judge, sights: Sights, targets: list[Mark]) -> Option | None:
    aim_low = judge.taste.aim_low
    seen = in_sight(sights, targets, aim_low)
    best: Option | None = None
    for window, target in [pair for pair in seen[:MARKS_TRIED] if pair[1].worth >= 0]:
        lift = window.best_lift(aim_low)
        # Leaning to one side pays when a miss on that side would find someone else.
        for lean in (0.0, -0.6, 0.6):
            aside = lean * window.side_scatter
            gain = _worth_covered(seen, window, aside, lift)
            if best is None or gain > best.gain:
                best = Option(sights.shot(window, aside, lift), target.motive, gain, window.chance(aside, lift))
    return best


def _worth_covered(seen: list[tuple[Window, Mark]], middle: Window, aside: float, lift: float) -> float:
    worth = 0.0
    for window, target in seen:
        if middle.east * window.east + middle.south * window.south > 0.8:
            turn = middle.east * window.south - middle.south * window.east
            worth += target.worth * window.chance(aside - turn, lift)
    return worth
