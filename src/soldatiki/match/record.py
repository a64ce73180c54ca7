"""The record format: JSON Lines, a header and then a line a step. Reading one runs no rule."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta

from soldatiki.core.data import Action, Data, Event
from soldatiki.core.dice import Dice, KeyedDice, SeededDice
from soldatiki.core.errors import InputError
from soldatiki.core.game import Referee
from soldatiki.games import find_game
from soldatiki.match.patch import Json, apply_patch, difference
from soldatiki.match.setup import Setup

T = TypeVar("T")

FORMAT = "soldatiki-record"
VERSION = 1
MAX_RECORD_BYTES = 200_000_000

Face = Annotated[int, Meta(ge=1, le=1 << 20)]


class DiceSource(Data, frozen=True):
    """Where the rolls come from, starting at roll number `first`; a copied match has dice of its own from there."""

    kind: Literal["seeded", "keyed"]
    key: Annotated[str, Meta(pattern="^([0-9a-f]{2}){1,64}$")]
    first: Annotated[int, Meta(ge=0, le=1 << 31)] = 0

    def __post_init__(self) -> None:
        if self.kind == "seeded" and int(self.key, 16) >> 63:
            raise ValueError("a seeded key has at most 63 bits")

    def at(self, count: int) -> Dice:
        if self.kind == "keyed":
            return KeyedDice(bytes.fromhex(self.key), count)
        return SeededDice(int(self.key, 16), count)


def source_of(dice: Dice, first: int) -> DiceSource:
    if isinstance(dice, KeyedDice):
        return DiceSource("keyed", dice.secret.hex(), first)
    assert isinstance(dice, SeededDice), "only a stream of dice can be recorded"
    return DiceSource("seeded", f"{dice.key:016x}", first)


class Stamp(msgspec.Struct):
    format: str = ""
    version: int = 0


class Header(Data, frozen=True):
    """`dice` and `events` are those of the opening rolls, which lead to `position`."""

    format: str
    version: int
    game: str
    name: str
    rules: Json
    scenario: Json
    dice_source: DiceSource
    dice: tuple[Face, ...]
    events: list[Json]
    position: Json


class Line(Data, frozen=True, omit_defaults=True):
    """A step. With no `action` it is a takeback of the seat's latest."""

    step: int
    seat: Annotated[int, Meta(ge=0, le=1000)]
    action: Json | None = None
    dice: tuple[Face, ...] = ()
    events: list[Json] = []
    changes: Json = {}


def as_json(value: object) -> Any:
    """Through real JSON, so that what is compared in memory is what a file would hold."""
    return msgspec.json.decode(msgspec.json.encode(value))


def new_header(setup: Setup, source: DiceSource, dice: Sequence[int], events: list[Event], start: Referee) -> Header:
    return Header(
        FORMAT,
        VERSION,
        setup.game.name,
        setup.name,
        as_json(setup.ruleset),
        as_json(setup.scenario),
        source,
        tuple(dice),
        as_json(events),
        as_json(start.position()),
    )


class Scribe:
    """Follows a game, and writes the line for each step."""

    def __init__(self, start: Referee, steps_so_far: int) -> None:
        self._position: Json = as_json(start.position())
        self._step = steps_so_far

    def line(self, seat: int, action: Action | None, dice: Sequence[int], events: list[Event], after: Referee) -> Line:
        position = as_json(after.position())
        changes = difference(self._position, position)
        self._position = position
        self._step += 1
        return Line(self._step, seat, as_json(action), tuple(dice), as_json(events), changes)


class Record:
    def __init__(self, header: Header, lines: list[Line], source: str = "record") -> None:
        self.header = header
        self.lines = lines
        self.source = source

    @classmethod
    def parse(cls, texts: Iterable[bytes], source: str) -> "Record":
        numbered = [(number, text) for number, text in enumerate(texts, 1) if text.strip()]
        if not numbered:
            raise InputError(f"{source}: the file is empty")
        stamp = _decode(Stamp, source, *numbered[0])
        if stamp.format != FORMAT:
            raise InputError(f"{source}: not a Soldatiki record")
        if stamp.version > VERSION:
            raise InputError(f"{source}: format version {stamp.version} is newer than {VERSION}; update Soldatiki")
        lines = [_decode(Line, source, number, text) for number, text in numbered[1:]]
        for expected, line in enumerate(lines, 1):
            if line.step != expected:
                raise InputError(f"{source}: step {expected} is missing")
        return cls(_decode(Header, source, *numbered[0]), lines, source)

    @classmethod
    def read(cls, path: Path) -> "Record":
        try:
            if path.stat().st_size > MAX_RECORD_BYTES:
                raise InputError(f"{path}: larger than the limit of {MAX_RECORD_BYTES:,} bytes")
            with path.open(encoding="utf-8-sig") as file:
                return cls.parse([text.encode() for text in file], str(path))
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        except UnicodeDecodeError:
            raise InputError(f"{path}: not UTF-8 text, so not a Soldatiki record") from None

    def encode(self) -> bytes:
        return msgspec.json.Encoder().encode_lines([self.header, *self.lines])

    def write(self, path: Path) -> None:
        """Whole or not at all, so that a full disk cannot spoil an earlier save."""
        draft = path.with_name(f"{path.name}.{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                file.write(self.encode())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def positions(self) -> Iterator[Json]:
        """The first position, then that after each step. It is one dictionary, changed in place."""
        position: Json = {}
        for changes in [self.header.position, *(line.changes for line in self.lines)]:
            apply_patch(position, changes)
            yield position

    def last_position(self) -> Json:
        return list(self.positions())[-1]

    def rolls(self) -> list[int]:
        return [*self.header.dice, *(face for line in self.lines for face in line.dice)]

    def setup(self) -> Setup:
        """With the game's own numbers, whatever the defaults are today."""
        game = find_game(self.header.game)
        ruleset = self.convert(self.header.rules, game.ruleset_type)
        return Setup(game, self.header.name, ruleset, self.convert(self.header.scenario, game.scenario_type))

    def convert(self, stored: Json, kind: type[T]) -> T:
        try:
            return msgspec.convert(stored, kind, str_keys=True)
        except msgspec.ValidationError as error:
            raise InputError(f"{self.source}: damaged: {error}") from None


def _decode(kind: type[T], source: str, number: int, text: bytes) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{source}, line {number}: cut off, damaged or not a Soldatiki record ({error})") from None
