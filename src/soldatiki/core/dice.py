"""Dice are passed to the rules, so the same code serves play, replay, odds and tests."""

import hashlib
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Final, TypeVar, final

from mypy_extensions import i64

T = TypeVar("T")

FACES: Final = 6
_WORD: Final = 0xFFFFFFFF


class Dice:
    """A stream of rolls. `count` says how far it has gone, and never goes back."""

    def __init__(self, count: i64) -> None:
        self.count = count
        self.rolled: list[int] = []

    def below(self, limit: i64) -> i64:
        """The stream's next number, from 0 to `limit - 1`. It is not noted in `rolled`."""
        raise NotImplementedError

    def roll(self, faces: i64 = FACES) -> i64:
        """A die with other than six faces stands for a shuffle, or for a gun's scatter."""
        face = self.below(faces) + 1
        self.rolled.append(face)
        return face


def _mix(word: i64) -> i64:
    # Both factors are under 2**31, so no product overflows and compiled code agrees with Python.
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _WORD
    return word ^ (word >> 15)


@final
class SeededDice(Dice):
    """Fast and repeatable, for simulation. Not secret: the key can be worked out from the rolls."""

    def __init__(self, key: i64, count: i64 = 0) -> None:
        super().__init__(count)
        self.key = key

    def below(self, limit: i64) -> i64:
        self.count += 1
        word = _mix(_mix((self.count ^ self.key) & _WORD) ^ (self.key >> 32))
        return (word * limit) >> 32

    def next_key(self) -> i64:
        return (self.below(1 << 30) << 32) | (self.below(1 << 30) << 2)


def seeded(seed: int | str, purpose: str = "game") -> SeededDice:
    """One seed gives unrelated streams for different purposes."""
    digest = hashlib.blake2b(f"{seed}/{purpose}".encode(), digest_size=6).digest()
    return SeededDice(int.from_bytes(digest, "big"))


@final
class KeyedDice(Dice):
    """A keyed hash stream for real games: past rolls tell nothing about the next."""

    def __init__(self, secret: bytes, count: i64 = 0) -> None:
        super().__init__(count)
        self.secret = secret

    def below(self, limit: i64) -> i64:
        self.count += 1
        digest = hashlib.blake2b(str(self.count).encode(), key=self.secret, digest_size=16).digest()
        return int.from_bytes(digest, "big") % int(limit)


class OutOfDiceError(Exception):
    """The rules asked for a roll that the script does not hold."""


@final
class ScriptedDice(Dice):
    """The given faces, and after them the dice `then`, if any."""

    def __init__(self, faces: Sequence[int], then: Dice | None = None) -> None:
        super().__init__(0)
        self.faces = list(faces)
        self.then = then

    def below(self, limit: i64) -> i64:
        if self.count >= len(self.faces) and self.then is not None:
            return self.then.below(limit)
        if self.count >= len(self.faces) or self.faces[self.count] > limit:
            raise OutOfDiceError
        face: i64 = self.faces[self.count]
        self.count += 1
        return face - 1


def roll_off(among: list[int], dice: Dice) -> tuple[int, list[tuple[tuple[int, ...], tuple[int, ...]]]]:
    """The highest roller, ties rolling again; and for each round, who rolled and what."""
    rounds: list[tuple[tuple[int, ...], tuple[int, ...]]] = []
    while len(among) > 1:
        faces: list[int] = [dice.roll() for _ in among]
        rounds.append((tuple(among), tuple(faces)))
        best = max(faces)
        among = [who for who, face in zip(among, faces, strict=True) if face == best]
    return among[0], rounds


def chances(rule: Callable[[Dice], T]) -> dict[T, Fraction]:
    """The exact chance of each result of `rule`, found by running it over every fall of the dice."""
    falls: dict[tuple[T, int], int] = {}
    scripts: list[list[int]] = [[]]
    while scripts:
        script = scripts.pop()
        try:
            key = (rule(ScriptedDice(script)), len(script))
        except OutOfDiceError:
            for face in range(1, FACES + 1):
                scripts.append([*script, face])
        else:
            falls[key] = falls.get(key, 0) + 1
    found: dict[T, Fraction] = {}
    for (result, rolls), count in falls.items():
        found[result] = found.get(result, Fraction(0)) + Fraction(count, FACES**rolls)
    return found
