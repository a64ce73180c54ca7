"""All the games of one server: starting them, listing them and keeping their rooms."""

import asyncio
import logging
import secrets
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from msgspec.structs import replace

from soldatiki.bots import BOTS, default_bot
from soldatiki.core.errors import InputError, Refusal, unknown
from soldatiki.core.settings import fold_keys, keyword, overlay
from soldatiki.match.files import Layer, rules_in
from soldatiki.match.match import Match
from soldatiki.match.mods import game_of, read_mod
from soldatiki.match.record import Record, fresh_source
from soldatiki.match.setup import Setup, setup_from, shipped_scenarios
from soldatiki.server.messages import GameCard, NewGame, ScenarioCard, SeatState, Terms
from soldatiki.server.room import Room, note_progress
from soldatiki.server.shelf import Shelf
from soldatiki.server.steward import Steward
from soldatiki.server.storage import Storage, delete_game, save_game
from soldatiki.server.table import HOST, Table
from soldatiki.server.thinkers import Thinkers
from soldatiki.tutorials import TUTORIALS, begin_tutorial

# An idle room is kept so that undo outlasts a reload of the page.
IDLE_ROOMS_KEPT = 32


def _taken_over(record: Record) -> Match:
    if not record.last_position().get("outcome"):  # its key may be known, so it gets new dice
        record = Record(replace(record.header, dice_source=fresh_source(len(record.rolls()))), record.lines)
    return Match.resume(record)


class Hall:
    """`address` is where others reach the server; with None it is private to this machine.

    `rules` is a rules file for new games of the game that it extends, and `seed` fixes their dice, for tests.
    `own_bots` are users' bots, as `module:Class`, to offer beside the built-in ones.
    """

    def __init__(
        self,
        storage: Storage,
        address: str | None = None,
        rules: Path | None = None,
        own_bots: Sequence[str] = (),
        seed: int | None = None,
    ) -> None:
        self.storage = storage
        self.address = address
        self._seed = seed
        self._own_bots = own_bots
        self._thinkers = Thinkers()
        self._rules = {} if rules is None else {game_of(read_mod(rules)).name: rules}
        self._stewards: dict[str, Steward] = {}
        self._opening: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.shelf = Shelf(storage, is_private=address is None)
        self._shipped = [self._card(self.setup_for(name, "")) for name in shipped_scenarios()]

    def setup_for(self, choice: str, visitor: str) -> Setup:
        """`choice` is the name on a `ScenarioCard`: a shipped scenario, or one of this visitor's mods."""
        return self._setup(NewGame(choice, []), self.shelf.scenario(choice, visitor))

    async def resolve(self, choice: str, visitor: str) -> Setup:
        """Like `setup_for`, without holding up other games: a large mod takes a while."""
        return await asyncio.to_thread(self._setup, NewGame(choice, []), self.shelf.scenario(choice, visitor))

    def _setup(self, wish: NewGame, table: dict[str, Any]) -> Setup:
        game = table["game"]
        # The server's rules file is for shipped scenarios: a mod is played as its maker wrote it.
        house = rules_in(self._rules[game]) if game in self._rules and wish.scenario in shipped_scenarios() else []
        options = Layer("", "rules", fold_keys({"options": wish.options}))
        return setup_from(
            overlay(table, {**fold_keys(wish.settings), "game": game}), wish.scenario, over=[*house, options]
        )

    async def catalogue(self, visitor: str) -> list[ScenarioCard]:
        return [*self._shipped, *(replace(card, bots=self.bots(card.game)) for card in await self.shelf.cards(visitor))]

    def bots(self, game: str) -> list[str]:
        return [*BOTS[game], *self._own_bots]

    def _bot_named(self, game: str, name: str) -> str:
        """Only those on offer: any other name with a colon would be imported."""
        for bot in self.bots(game):
            if keyword(bot) == keyword(name):
                return bot
        raise InputError(unknown("bot", name, self.bots(game)))

    def _card(self, setup: Setup) -> ScenarioCard:
        return ScenarioCard(setup.name, setup.game.name, setup.scenario, setup.ruleset, self.bots(setup.game.name))

    async def create(self, wish: NewGame, visitor: str) -> str:
        setup = await asyncio.to_thread(self._setup, wish, self.shelf.scenario(wish.scenario, visitor))
        if len(wish.seats) != len(setup.seats):
            raise InputError(f"seats: {len(wish.seats)} given for {len(setup.seats)} players")
        if all(plan.bot is not None for plan in wish.seats):
            raise InputError("seats: at least one player must be a person")
        seats = [
            SeatState(
                plan.name,
                None if plan.bot is None else self._bot_named(setup.game.name, plan.bot),
                plan.invited and not plan.bot,
            )
            for plan in wish.seats
        ]
        begin = begin_tutorial if wish.scenario in TUTORIALS else Match.new
        return await self._store(begin(setup, self._seed), seats, wish.terms, [(visitor, HOST)])

    async def adopt(self, record: Record, visitor: str, seat: int | None = None) -> str:
        """A record becomes a game at the visitor's screen: in one seat against bots, or in all of them."""
        match = await asyncio.to_thread(_taken_over, record)
        bot = default_bot(match.setup.game.name)
        seats = [SeatState(bot=None if seat in (None, other) else bot) for other in match.setup.seats]
        if seat is not None and seat >= len(seats):
            raise InputError(f"seat: the game has {len(seats)} seats")
        return await self._store(match, seats, Terms(), [(visitor, HOST)])

    async def rematch(self, room: Room) -> str:
        """Everyone moves on by one side, and keeps their links."""
        table, setup = room.table, room.match.setup
        if table.outcome is None:
            raise Refusal("still-running")
        if table.rematch is None:
            shift = setup.variant.side_sizes()[0]
            order = [*setup.seats[shift:], *setup.seats[:shift]]
            swapped = Setup(setup.game, setup.name, setup.ruleset, setup.game.reseat(setup.scenario, order))
            seats = [replace(table.seats[seat], stand_in=None, fallbacks=0) for seat in order]
            keys = [(key, order.index(grants) if grants >= 0 else grants) for key, grants in self.storage.keys(room.id)]
            table.rematch = await self._store(Match.new(swapped, self._seed), seats, table.terms, keys)
            await room.commit_table()
        return table.rematch

    async def _store(self, match: Match, seats: list[SeatState], terms: Terms, keys: Iterable[tuple[str, int]]) -> str:
        game_id, table = (
            secrets.token_urlsafe(12),
            Table(match.setup.game.name, match.setup.scenario.title, seats, terms),
        )
        note_progress(table, match)
        try:
            for part in await asyncio.to_thread(lambda: save_game(game_id, table, match.record(), keys)):
                await self.storage.commit(part)
        except sqlite3.Error:
            await self._discard(game_id)
            raise
        return game_id

    async def _discard(self, game_id: str) -> None:
        """What was written of a game that was never stored whole."""
        with suppress(sqlite3.Error):  # nobody can see it, and the next start tries again
            await self.storage.commit([delete_game(game_id)])

    def grants(self, game_id: str, table: Table, visitor: str) -> set[int]:
        return table.grants(self.storage.grants(game_id, visitor), private=self.address is None)

    def cards(self, visitor: str) -> list[GameCard]:
        """Those that wait for the visitor first, then the latest."""
        cards = []
        for game_id in self.storage.game_ids(visitor if self.address else None):
            table = self.storage.table(game_id)
            if table is not None and (grants := self.grants(game_id, table, visitor)):
                held = [seat for seat in table.held_seats(grants) if not table.is_played_by_bot(seat)]
                your_turn = table.started and any(seat in held for seat in table.to_act)
                waiting_for = [] if table.has_secrets or not table.started else list(table.to_act)
                cards.append(
                    GameCard(
                        game_id,
                        table.game,
                        table.title,
                        table.seats,
                        table.updated,
                        table.started,
                        table.round,
                        table.outcome,
                        your_turn,
                        waiting_for,
                        HOST in grants,
                    )
                )
        return sorted(cards, key=lambda card: (card.your_turn, card.updated), reverse=True)

    async def wake(self) -> None:
        """After a restart, let bots and clocks go on in games that nobody has opened yet."""
        for game_id in self.storage.game_ids():
            table = self.storage.table(game_id)
            if table is None:
                await self._discard(game_id)
            elif table.started and (table.deadlines or any(map(table.is_played_by_bot, table.to_act))):
                try:
                    await self.open(game_id)
                except InputError as error:
                    logging.getLogger(__name__).error("%s", error)

    def close(self) -> None:
        for steward in self._stewards.values():
            steward.close()
        self._thinkers.close()

    async def open(self, game_id: str) -> Room:
        """Loads the game if need be, without holding up others."""
        async with self._opening.setdefault(game_id, asyncio.Lock()):
            if game_id not in self._stewards:
                room = await asyncio.to_thread(Room, self.storage, game_id)
                idle = [key for key, kept in self._stewards.items() if not kept.room.guests and not kept.is_needed]
                for key in idle[:-IDLE_ROOMS_KEPT]:
                    self._stewards.pop(key).close()
                self._stewards[game_id] = Steward(room, self._thinkers, self._own_bots)
            return self.room(game_id)

    def room(self, game_id: str) -> Room:
        return self.steward(game_id).room

    def steward(self, game_id: str) -> Steward:
        """Of a game that is open."""
        if game_id not in self._stewards:
            raise Refusal("no-such-game")
        return self._stewards[game_id]

    async def delete(self, game_id: str) -> None:
        async with self._opening.setdefault(game_id, asyncio.Lock()):
            await self.storage.commit([delete_game(game_id)])
            if steward := self._stewards.pop(game_id, None):
                steward.close()
