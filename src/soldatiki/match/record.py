"""The record format: JSON Lines, a header and then a line a step. Reading one runs no rule."""

import hashlib
import os
import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from soldatiki.core.data import Action, Data, Event
from soldatiki.core.dice import Dice, KeyedDice, SeededDice
from soldatiki.core.errors import InputError
from soldatiki.core.game import Referee
from soldatiki.games import find_game
from soldatiki.match.history import Ruling
from soldatiki.match.patch import Json, apply_patch, difference
from soldatiki.match.setup import Setup

T = TypeVar("T")

FORMAT = "soldatiki-record"
VERSION = 1
MAX_RECORD_BYTES = 200_000_000

Face = Annotated[int, Meta(ge=1, le=1 << 20)]


class DiceSource(Data, frozen=True):
    """Where the rolls come from, starting at roll number `first`; a copied match has dice of its own from there.

    In a running game's export the key is `withheld`, and its commitment stands in its place.
    """

    kind: Literal["seeded", "keyed", "withheld"]
    key: Annotated[str, Meta(pattern="^([0-9a-f]{2}){1,64}$")]
    first: Annotated[int, Meta(ge=0, le=1 << 31)] = 0

    def __post_init__(self) -> None:
        if self.kind == "seeded" and int(self.key, 16) >> 63:
            raise ValueError("a seeded key has at most 63 bits")

    def commitment(self) -> str:
        return self.key if self.kind == "withheld" else _hash(self.key.encode())

    def at(self, count: int) -> Dice:
        if self.kind == "keyed":
            return KeyedDice(bytes.fromhex(self.key), count)
        return SeededDice(int(self.key, 16), count)


def _hash(text: bytes) -> str:
    return hashlib.sha256(text).hexdigest()


def fresh_source(first: int) -> DiceSource:
    return DiceSource("keyed", secrets.token_hex(32), first)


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
    """A step: an `action` or a `ruling`. It is `hidden` if it was made while the game had secrets."""

    step: int
    seat: Annotated[int, Meta(ge=0, le=1000)]
    action: Json | None = None
    ruling: Ruling | None = None
    dice: tuple[Face, ...] = ()
    events: list[Json] = []
    changes: Json = {}
    hidden: bool = False
    chain: str = ""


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


def has_secrets(referee: Referee) -> bool:
    return referee.confidants(0) is not None


def _link(*parts: object) -> str:
    return _hash(msgspec.json.encode(parts, order="sorted"))


def final_digest(chain: str, source: DiceSource) -> str:
    return _link(chain, source.commitment())


class Scribe:
    """Follows a game on from the end of a record, and writes the line for each step."""

    def __init__(self, start: Referee, so_far: "Record") -> None:
        self._position = start.position()
        self._is_hidden = has_secrets(start)
        self.step = len(so_far.lines)
        self.chain = so_far.chain()

    def line(
        self, seat: int, deed: Action | Ruling | None, dice: Sequence[int], events: list[Event], after: Referee
    ) -> Line:
        position, was_hidden = after.position(), self._is_hidden
        action, told, changes = as_json(
            (deed if isinstance(deed, Action) else None, events, difference(self._position, position))
        )
        ruling = deed if isinstance(deed, str) else None
        self._position, self._is_hidden = position, has_secrets(after)
        self.step += 1
        self.chain = _link(self.chain, seat, action or ruling, dice)
        return Line(self.step, seat, action, ruling, tuple(dice), told, changes, was_hidden, self.chain)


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
            return cls.decode(path.read_bytes(), str(path))
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None

    @classmethod
    def decode(cls, file: bytes, source: str) -> "Record":
        try:
            return cls.parse(file.decode("utf-8-sig").encode().splitlines(), source)
        except UnicodeDecodeError:
            raise InputError(f"{source}: not UTF-8 text, so not a Soldatiki record") from None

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

    def events_backward(self) -> Iterator[list[Json]]:
        yield from (line.events for line in reversed(self.lines))
        yield self.header.events

    def rolls(self) -> list[int]:
        return [*self.header.dice, *(face for line in self.lines for face in line.dice)]

    def chain(self) -> str:
        """A hash of the rules and of every step."""
        return self.lines[-1].chain if self.lines else _link(self.header.rules, self.header.scenario)

    def digest(self) -> str:
        return final_digest(self.chain(), self.header.dice_source)

    def up_to(self, step: int) -> "Record":
        return Record(self.header, self.lines[:step], self.source)

    def for_sharing(self, is_secret_now: bool) -> "Record":
        """A running game without the key to its dice, and without any hidden step or trace of one."""
        hidden = [line.step for line in self.lines if line.hidden]
        header = replace(self.header, dice_source=DiceSource("withheld", self.header.dice_source.commitment()))
        if is_secret_now or not hidden:
            kept = self.lines[: hidden[0] - 1] if hidden else self.lines
        else:  # it starts from the reveal
            header = replace(header, dice=(), events=[], position=self.up_to(hidden[-1]).last_position())
            kept = self.lines[hidden[-1] :]
        return Record(header, [replace(line, step=step, chain="") for step, line in enumerate(kept, 1)], self.source)

    def setup(self) -> Setup:
        """With the game's own numbers, whatever the defaults are today."""
        header = self.header
        with self._checked():
            return _stored_setup(header.game, header.name, *map(msgspec.json.encode, (header.rules, header.scenario)))

    def restore(self, setup: Setup, position: Json) -> Referee:
        with self._checked():
            return setup.variant.restore(msgspec.convert(position, setup.game.position_type, str_keys=True))

    def action_of(self, line: Line, setup: Setup) -> Action | None:
        with self._checked():
            return None if line.action is None else setup.game.actions.decode(msgspec.json.encode(line.action))

    @contextmanager
    def _checked(self) -> Iterator[None]:
        try:
            yield
        except msgspec.ValidationError as error:
            raise InputError(f"{self.source}: damaged: {error}") from None


@lru_cache(maxsize=64)  # most games on a server share a few
def _stored_setup(name: str, title: str, rules: bytes, scenario: bytes) -> Setup:
    game = find_game(name)
    decode = msgspec.json.decode
    return Setup(game, title, decode(rules, type=game.ruleset_type), decode(scenario, type=game.scenario_type))


def _decode(kind: type[T], source: str, number: int, text: bytes) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{source}, line {number}: cut off, damaged or not a Soldatiki record ({error})") from None
