"""Games and mods in SQLite. A game is its record, a row a line, so that what is stored is what is exported."""

import asyncio
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs
from msgspec import Struct, json

from soldatiki.core.errors import InputError, Refusal
from soldatiki.match.patch import Json
from soldatiki.match.record import Line, Record
from soldatiki.server.messages import Note
from soldatiki.server.table import Table

FILE = "games.sqlite3"
# A long record is written in parts, so that other games' steps are saved in between.
LINES_A_COMMIT = 500
# The state of a game until its last part is written. It reads as no table, and so as no game.
UNFINISHED = b"null"

# Script n takes a database from schema n to n + 1. Add to the end, and never change one that has been released.
MIGRATIONS = [
    """
    CREATE TABLE games (id TEXT PRIMARY KEY, state BLOB NOT NULL);
    CREATE TABLE lines (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, step INTEGER NOT NULL, request TEXT, line BLOB NOT NULL,
        PRIMARY KEY (game, step)
    );
    CREATE TABLE keys (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, hash TEXT NOT NULL, grants INTEGER NOT NULL,
        PRIMARY KEY (game, hash, grants)
    ) WITHOUT ROWID;
    CREATE INDEX keys_by_hash ON keys (hash);
    CREATE TABLE notes (game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, note BLOB NOT NULL);
    CREATE INDEX notes_by_game ON notes (game);
    """,
    """
    CREATE TABLE mods (
        id TEXT PRIMARY KEY, owner TEXT NOT NULL, revision INTEGER NOT NULL, updated REAL NOT NULL, file TEXT NOT NULL
    );
    CREATE INDEX mods_by_owner ON mods (owner);
    """,
]

Write = tuple[str, tuple[object, ...]]


class _Events(Struct):
    events: list[Json] = []


class StoredMod(NamedTuple):
    id: str
    owner: str
    revision: int
    updated: float
    file: str


def default_folder() -> Path:
    return platformdirs.user_data_path("soldatiki", appauthor=False)


def save_table(game: str, table: Table) -> Write:
    return "UPDATE games SET state = ? WHERE id = ?", (json.encode(table), game)


def save_line(game: str, line: Line, request: str | None = None) -> Write:
    return "INSERT INTO lines VALUES (?, ?, ?, ?)", (game, line.step, request, json.encode(line))


def save_key(game: str, key_hash: str, grants: int) -> Write:
    return "INSERT OR IGNORE INTO keys VALUES (?, ?, ?)", (game, key_hash, grants)


def save_note(game: str, note: Note) -> Write:
    return "INSERT INTO notes VALUES (?, ?)", (game, json.encode(note))


def save_game(game: str, table: Table, record: Record, keys: Iterable[tuple[str, int]]) -> list[list[Write]]:
    """In parts, to commit in order."""
    writes: list[Write] = [
        ("INSERT INTO games VALUES (?, ?)", (game, UNFINISHED)),
        ("INSERT INTO lines VALUES (?, 0, NULL, ?)", (game, json.encode(record.header))),
        *(save_line(game, line) for line in record.lines),
    ]
    parts = [writes[first : first + LINES_A_COMMIT] for first in range(0, len(writes), LINES_A_COMMIT)]
    parts[-1] += [save_table(game, table), *(save_key(game, *key) for key in keys)]
    return parts


def delete_game(game: str) -> Write:
    return "DELETE FROM games WHERE id = ?", (game,)


def save_mod(mod: StoredMod) -> Write:
    return "INSERT OR REPLACE INTO mods VALUES (?, ?, ?, ?, ?)", mod


def delete_mod(mod: str) -> Write:
    return "DELETE FROM mods WHERE id = ?", (mod,)


def _table_in(database: sqlite3.Connection, game: str) -> Table | None:
    row = database.execute("SELECT state FROM games WHERE id = ?", (game,)).fetchone()
    return None if row is None or row[0] == UNFINISHED else json.decode(row[0], type=Table)


class Storage:
    """For the event loop's thread, but for `game`, `record` and `last_requests`, which may take long."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._queue: list[tuple[Sequence[Write], asyncio.Future[None]]] = []
        self._file = folder / FILE
        try:
            self._db = sqlite3.connect(self._file, check_same_thread=False)
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > len(MIGRATIONS):
                raise InputError(f"{folder / FILE}: made by a newer Soldatiki (schema {version}); update to open it")
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
            for number, script in enumerate(MIGRATIONS[version:], version + 1):
                self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
        except sqlite3.Error as error:
            raise InputError(f"{folder / FILE}: {error}") from None

    def close(self) -> None:
        self._db.close()

    async def commit(self, writes: Sequence[Write]) -> None:
        """Returns once they are on disk. Those of all games that are waiting share one flush."""
        loop = asyncio.get_running_loop()
        if not self._queue:
            loop.call_soon(self._flush)
        self._queue.append((writes, loop.create_future()))
        await self._queue[-1][1]

    def _flush(self) -> None:
        queue, self._queue = self._queue, []
        together = self._write([write for writes, _ in queue for write in writes])
        for writes, done in queue:
            # Alone, so that one game's fault is not every game's.
            error = together and self._write(writes)
            with suppress(asyncio.InvalidStateError):  # the waiter was cancelled
                done.set_exception(error) if error else done.set_result(None)

    def _write(self, writes: Sequence[Write]) -> sqlite3.Error | None:
        try:
            with self._db:
                for statement, values in writes:
                    self._db.execute(statement, values)
        except sqlite3.Error as error:
            return error
        return None

    def table(self, game: str) -> Table | None:
        return _table_in(self._db, game)

    def game_ids(self, key_hash: str | None = None) -> list[str]:
        """Those in which this key grants anything; with None, all."""
        query = "SELECT id FROM games" if key_hash is None else "SELECT DISTINCT game FROM keys WHERE hash = ?"
        return [game for (game,) in self._db.execute(query, () if key_hash is None else (key_hash,))]

    def keys(self, game: str) -> list[tuple[str, int]]:
        return self._db.execute("SELECT hash, grants FROM keys WHERE game = ?", (game,)).fetchall()

    def grants(self, game: str, key_hash: str) -> set[int]:
        rows = self._db.execute("SELECT grants FROM keys WHERE game = ? AND hash = ?", (game, key_hash))
        return {grants for (grants,) in rows}

    def game(self, game: str) -> tuple[Table, Record]:
        """Both as of one moment: the table says how much of the record is secret."""
        with closing(sqlite3.connect(self._file)) as reader:
            reader.execute("BEGIN")
            if (table := _table_in(reader, game)) is None:
                raise Refusal("no-such-game")
            rows = reader.execute("SELECT line FROM lines WHERE game = ? ORDER BY step", (game,))
            return table, Record.parse((line for (line,) in rows), f"game {game}")

    def record(self, game: str) -> Record:
        return self.game(game)[1]

    def events_backward(self, game: str) -> Iterator[list[Json]]:
        """Each line's, from the latest."""
        for (line,) in self._db.execute("SELECT line FROM lines WHERE game = ? ORDER BY step DESC", (game,)):
            yield json.decode(line, type=_Events).events

    def last_requests(self, game: str, count: int) -> list[str]:
        query = "SELECT request FROM lines WHERE game = ? AND request IS NOT NULL ORDER BY step DESC LIMIT ?"
        with closing(sqlite3.connect(self._file)) as reader:
            return [request for (request,) in reader.execute(query, (game, count))][::-1]

    def notes_backward(self, game: str) -> Iterator[Note]:
        for (note,) in self._db.execute("SELECT note FROM notes WHERE game = ? ORDER BY rowid DESC", (game,)):
            yield json.decode(note, type=Note)

    def count_notes(self, game: str) -> int:
        return int(self._db.execute("SELECT count(*) FROM notes WHERE game = ?", (game,)).fetchone()[0])

    def mod(self, mod: str) -> StoredMod | None:
        row = self._db.execute("SELECT * FROM mods WHERE id = ?", (mod,)).fetchone()
        return row and StoredMod(*row)

    def mods(self, owner: str | None) -> list[StoredMod]:
        """The latest first; with None, everyone's."""
        query = f"SELECT * FROM mods {'' if owner is None else 'WHERE owner = ?'} ORDER BY updated DESC"
        return [StoredMod(*row) for row in self._db.execute(query, () if owner is None else (owner,))]


def back_up(folder: Path | None, target: Path) -> int:
    """Returns the number of games copied."""
    source = (folder or default_folder()) / FILE
    if not source.exists():
        raise InputError(f"{source}: there are no games here")
    target.touch(mode=0o600, exist_ok=False)  # it holds the keys to running games' dice
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
            live.backup(copy)
            return int(copy.execute("SELECT count(*) FROM games").fetchone()[0])
    except sqlite3.Error as error:
        target.unlink()
        raise InputError(f"{target}: {error}") from None
