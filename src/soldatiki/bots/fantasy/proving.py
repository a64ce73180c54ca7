"""Trial shells, fired by the real rule. They find what the sights miss: ricochets off guns and men."""

from typing import Final, final

from soldatiki.core.dice import Dice, ScriptedDice
from soldatiki.games.fantasy import shooting
from soldatiki.games.fantasy.actions import Fire
from soldatiki.games.fantasy.shooting import SCATTER_FACES
from soldatiki.games.fantasy.state import State

MOST_SHELLS: Final = 400
# Each die moves on by its own irrational share of the faces, which covers the scatter far more evenly than chance.
STRIDES: Final = [0.8191725134, 0.6710436067, 0.5497004779]


@final
class ProvingGround:
    """Every shot tried here meets the same scatter, so that luck favours none."""

    def __init__(self, dice: Dice) -> None:
        starts = [float(dice.below(SCATTER_FACES)) / SCATTER_FACES for _ in STRIDES]
        self.faces = [
            1 + int((starts[die] + float(shell) * STRIDES[die]) % 1.0 * SCATTER_FACES)
            for shell in range(MOST_SHELLS)
            for die in range(len(STRIDES))
        ]

    def mean_worth(self, state: State, shot: Fire, shells: int, worths: list[float], kill_bonus: float) -> float:
        """`worths` are those of a hit, by piece id."""
        gun, dice = state.pieces[shot.gun], ScriptedDice(self.faces)
        bearing, setting, worth = shot.bearing, shot.setting, 0.0
        for _ in range(shells):
            shell = shooting.scattered(state, gun, bearing, setting, dice)
            shell.follow()
            for piece in shooting.victims(state, gun, shell):
                worth += worths[piece.id]
                is_foe = piece.side != gun.side and not piece.is_gun
                if is_foe and piece in shell.toppled and not state.players[piece.seat].stone_skin:
                    worth += kill_bonus
        return worth / float(shells)
