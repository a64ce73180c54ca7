"""The mods that visitors keep on this server. Each is stored as the TOML file that it is exported as."""

import asyncio
import secrets
import time
from functools import lru_cache

from starlette.exceptions import HTTPException

from soldatiki.core.faults import Fault, unknown_name
from soldatiki.core.settings import Table, as_toml, parse_table, read_table
from soldatiki.match.files import refuse_paths
from soldatiki.match.match import Match
from soldatiki.match.mods import game_of, kind_of, playable
from soldatiki.match.setup import shipped_scenarios, shipped_table
from soldatiki.server import limits
from soldatiki.server.messages import Flaw, Mod, ModChange, OpenMod, ScenarioCard
from soldatiki.server.storage import Storage, StoredMod, delete_mod, save_mod
from soldatiki.tutorials import TUTORIALS

PREFIX = "mod/"


def flaw_of(fault: Fault) -> Flaw:
    return Flaw(fault.code, fault.key, fault.values)


def _file_of(table: Table) -> str:
    """Work in progress may have flaws, but it must be a scenario or army list of some game, and readable."""
    file = as_toml(table)
    if len(file.encode()) > limits.MAX_MOD_BYTES:
        raise HTTPException(413, "too-big")
    read = parse_table(file.encode())
    refuse_paths(read)
    if kind_of(read) == "extends" or read[kind_of(read)] != game_of(read).name:
        raise Fault("no-game", 'missing the line game = "wargame", which names the game')
    if not isinstance(read.get("rules", {}), dict):
        raise Fault("wrong-type", "expected a table", "rules")
    return file


def opened(stored: StoredMod) -> OpenMod:
    table = parse_table(stored.file.encode())
    try:
        referee = Match.new(playable(table, PREFIX + stored.id), seed=0).referee
    except Fault as fault:
        return OpenMod(Mod(stored.id, stored.revision, table, flaw_of(fault)))
    return OpenMod(Mod(stored.id, stored.revision, table, None), referee.briefing(), referee.view(None))


@lru_cache(maxsize=2 * limits.MAX_MODS)  # every visit to the home page lists them
def _judged(stored: StoredMod) -> tuple[Mod, ScenarioCard | None]:
    table = parse_table(stored.file.encode())
    try:
        setup = playable(table, PREFIX + stored.id)
    except Fault as fault:
        return Mod(stored.id, stored.revision, table, flaw_of(fault)), None
    card = ScenarioCard(setup.name, setup.game.name, setup.scenario, setup.ruleset, [])
    return Mod(stored.id, stored.revision, table, None), card if kind_of(table) == "game" else None


class Shelf:
    """On a private server all mods belong to whoever sits at the machine, as its games do."""

    def __init__(self, storage: Storage, is_private: bool) -> None:
        self._storage = storage
        self._is_private = is_private
        self._writing = asyncio.Lock()

    def _find(self, mod_id: str, visitor: str) -> StoredMod | None:
        stored = self._storage.mod(mod_id)
        return stored if stored and (self._is_private or stored.owner == visitor) else None

    def get(self, mod_id: str, visitor: str) -> StoredMod:
        stored = self._find(mod_id, visitor)
        if stored is None:
            raise HTTPException(404, "no-such-mod")
        return stored

    def scenario(self, choice: str, visitor: str) -> Table:
        """Only a shipped name, a tutorial or a mod: a choice is never read as a path on this machine."""
        if choice in shipped_scenarios():
            return shipped_table(choice)
        if choice in TUTORIALS:
            return read_table(TUTORIALS[choice])
        stored = self._find(choice.removeprefix(PREFIX), visitor)
        if stored is None or kind_of(table := parse_table(stored.file.encode())) != "game":
            raise unknown_name("scenario", choice, shipped_scenarios())
        return table

    async def _all(self, visitor: str) -> list[tuple[Mod, ScenarioCard | None]]:
        stored = self._storage.mods(None if self._is_private else visitor)
        return await asyncio.to_thread(list, map(_judged, stored))

    async def mods(self, visitor: str) -> list[Mod]:
        return [mod for mod, _ in await self._all(visitor)]

    async def cards(self, visitor: str) -> list[ScenarioCard]:
        return [card for _, card in await self._all(visitor) if card]

    async def add(self, table: Table, visitor: str) -> str:
        stored = StoredMod(secrets.token_hex(8), visitor, 0, time.time(), await asyncio.to_thread(_file_of, table))
        async with self._writing:
            if not self._is_private and len(self._storage.mods(visitor)) >= limits.MAX_MODS:
                raise HTTPException(429, "too-many")
            await self._storage.commit([save_mod(stored)])
        return stored.id

    async def change(self, mod_id: str, change: ModChange, visitor: str) -> OpenMod:
        owner, file = self.get(mod_id, visitor).owner, await asyncio.to_thread(_file_of, change.table)
        stored = StoredMod(mod_id, owner, change.revision + 1, time.time(), file)
        result = await asyncio.to_thread(opened, stored)
        async with self._writing:
            if self.get(mod_id, visitor).revision != change.revision:
                raise HTTPException(409, "changed-elsewhere")
            if not (change.only_if_sound and result.mod.flaw):
                await self._storage.commit([save_mod(stored)])
        return result

    async def delete(self, mod_id: str, visitor: str) -> None:
        async with self._writing:
            await self._storage.commit([delete_mod(self.get(mod_id, visitor).id)])
