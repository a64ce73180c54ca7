"""Where everything is: choices are numbered block after block, and an observation is table after table."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64


@final
class Block:
    """A run of choices of one sort, such as the pieces or the directions."""

    def __init__(self, name: str, number: i64, start: i64, labels: list[str]) -> None:
        self.name = name
        self.number = number
        self.start = start
        self.size: i64 = len(labels)
        self.labels = labels


@final
class Table:
    def __init__(self, name: str, start: i64, rows: i64, columns: list[str]) -> None:
        self.name = name
        self.start = start
        self.rows = rows
        self.columns = columns
        self.width: i64 = len(columns)

    def row_start(self, row: i64) -> i64:
        return self.start + row * self.width


def numbered(count: i64, first: i64 = 0) -> list[str]:
    return [str(number) for number in range(first, first + count)]


def prefixed(prefix: str, names: list[str]) -> list[str]:
    return [f"{prefix}:{name}" for name in names]


class Layout:
    """What both games have. A game adds its own blocks and tables, and then calls `close`."""

    def __init__(self, pieces: i64, piece_columns: list[str]) -> None:
        self.blocks: list[Block] = []
        self.tables: list[Table] = []
        self.choices: i64 = 0
        self.features: i64 = 0
        self.finish = self.block("finish", [""])
        self.piece = self.block("piece", numbered(pieces))
        columns = ["chosen", "dx", "dy", "x", "y", *piece_columns]
        self.pieces = self.table("pieces", pieces, columns)
        self.focus = self.table("focus", 2, columns)

    def block(self, name: str, labels: list[str]) -> Block:
        self.blocks.append(Block(name, len(self.blocks), self.choices, labels))
        self.choices += len(labels)
        return self.blocks[-1]

    def table(self, name: str, rows: i64, columns: list[str]) -> Table:
        self.tables.append(Table(name, self.features, rows, columns))
        self.features += rows * len(columns)
        return self.tables[-1]

    def close(self) -> None:
        self.choice_names = [f"{block.name} {label}".strip() for block in self.blocks for label in block.labels]
        self.asked = self.table("asked", 1, [block.name for block in self.blocks])
        self.made = self.table("made", 1, self.choice_names)
        self.blank = vec[float]([0.0] * self.features)
        self.blank_mask = bytes(self.choices)
