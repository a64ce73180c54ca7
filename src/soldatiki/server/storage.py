"""Games in SQLite. Each is its record, a row a line, so that what is stored is what is exported."""

import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec import json

from soldatiki.core.data import Text
from soldatiki.core.errors import InputError
from soldatiki.match.record import Header, Line, Record
from soldatiki.server.messages import GameCard, Progress, SeatPlan

SCHEMA_VERSION = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, owner TEXT NOT NULL, game TEXT NOT NULL, title BLOB NOT NULL, seats BLOB NOT NULL,
    updated REAL NOT NULL, progress BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS lines (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, step INTEGER NOT NULL, request TEXT, line BLOB NOT NULL,
    PRIMARY KEY (game, step)
);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""


@dataclass(frozen=True)
class StoredGame:
    card: GameCard
    owner: str


@dataclass(frozen=True)
class Entry:
    """A step, and the id of the request that asked for it."""

    line: Line
    request: str | None


class Storage:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = folder / "games.sqlite3"
        try:
            self._db = sqlite3.connect(path, check_same_thread=False)
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > SCHEMA_VERSION:
                raise InputError(f"{path}: made by a newer Soldatiki (schema {version}); update to open it")
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
            if version < SCHEMA_VERSION:
                self._db.executescript(SCHEMA)
        except sqlite3.Error as error:
            raise InputError(f"{path}: {error}") from None

    def close(self) -> None:
        self._db.close()

    def create(self, stored: StoredGame, header: Header) -> None:
        card = stored.card
        title, seats, progress = (json.encode(part) for part in (card.title, card.seats, card.progress))
        with self._db:
            self._db.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)",
                (card.id, stored.owner, card.game, title, seats, card.updated, progress),
            )
            self._db.execute("INSERT INTO lines VALUES (?, 0, NULL, ?)", (card.id, json.encode(header)))

    def append(self, game_id: str, entries: Sequence[Entry], progress: Progress) -> None:
        rows = [(game_id, entry.line.step, entry.request, json.encode(entry.line)) for entry in entries]
        with self._db:
            self._db.executemany("INSERT INTO lines VALUES (?, ?, ?, ?)", rows)
            self._db.execute(
                "UPDATE games SET updated = ?, progress = ? WHERE id = ?", (time.time(), json.encode(progress), game_id)
            )

    def delete(self, game_id: str) -> None:
        with self._db:
            self._db.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def games(self) -> list[StoredGame]:
        return self._select("ORDER BY updated DESC")

    def game(self, game_id: str) -> StoredGame | None:
        return next(iter(self._select("WHERE id = ?", game_id)), None)

    def _select(self, clause: str, *values: str) -> list[StoredGame]:
        rows = self._db.execute(f"SELECT id, owner, game, title, seats, updated, progress FROM games {clause}", values)
        return [
            StoredGame(
                GameCard(
                    game_id,
                    game,
                    json.decode(title, type=Text | str),
                    json.decode(seats, type=list[SeatPlan]),
                    updated,
                    json.decode(progress, type=Progress),
                ),
                owner,
            )
            for game_id, owner, game, title, seats, updated, progress in rows
        ]

    def record(self, game_id: str) -> Record:
        rows = self._db.execute("SELECT line FROM lines WHERE game = ? ORDER BY step", (game_id,))
        return Record.parse((line for (line,) in rows), f"game {game_id}")

    def requests(self, game_id: str) -> set[str]:
        rows = self._db.execute("SELECT request FROM lines WHERE game = ? AND request IS NOT NULL", (game_id,))
        return {request for (request,) in rows}
