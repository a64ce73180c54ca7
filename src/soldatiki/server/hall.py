"""All the games of one server: starting them, listing them and keeping their rooms."""

import secrets
import time
from pathlib import Path

from soldatiki.bots import BOTS, find_bot
from soldatiki.core.errors import InputError, unknown
from soldatiki.core.settings import read_table
from soldatiki.match.match import Match
from soldatiki.match.setup import Setup, game_named_in, load_setup, shipped_scenarios
from soldatiki.server.messages import GameCard, NewGame, ScenarioCard
from soldatiki.server.room import Room, progress_of
from soldatiki.server.storage import Storage, StoredGame

# An idle room is kept so that undo outlasts a reload of the page.
IDLE_ROOMS_KEPT = 32


class Hall:
    """`rules` is a rules file for new games of the game that it extends. `seed` fixes their dice, for tests."""

    def __init__(self, storage: Storage, rules: Path | None = None, seed: int | None = None) -> None:
        self.storage = storage
        self._seed = seed
        self._rules = {} if rules is None else {game_named_in(read_table(rules), "extends", str(rules)).name: rules}
        self._rooms: dict[str, Room] = {}
        self.catalogue = [self._card(self._setup(NewGame(name, []))) for name in shipped_scenarios()]

    def _setup(self, wish: NewGame) -> Setup:
        # Only shipped names: anything else would be read as a path on this machine.
        if wish.scenario not in shipped_scenarios():
            raise InputError(unknown("scenario", wish.scenario, shipped_scenarios()))
        game = wish.scenario.partition("/")[0]
        settings = {**wish.settings, "game": game}
        return load_setup(wish.scenario, self._rules.get(game), {"options": wish.options}, settings=settings)

    @staticmethod
    def _card(setup: Setup) -> ScenarioCard:
        return ScenarioCard(setup.name, setup.game.name, setup.scenario, setup.ruleset, list(BOTS[setup.game.name]))

    def create(self, wish: NewGame, owner: str) -> str:
        setup = self._setup(wish)
        if len(wish.seats) != len(setup.seats):
            raise InputError(f"seats: {len(wish.seats)} given for {len(setup.seats)} players")
        if all(plan.bot is not None for plan in wish.seats):
            raise InputError("seats: at least one player must be a person")
        for plan in wish.seats:
            if plan.bot is not None:
                find_bot(setup.game.name, plan.bot)
        match = Match.new(setup, self._seed)
        title = setup.scenario.title
        card = GameCard(secrets.token_urlsafe(9), setup.game.name, title, wish.seats, time.time(), progress_of(match))
        self.storage.create(StoredGame(card, owner), match.record().header)
        return card.id

    def room(self, card: GameCard) -> Room:
        room = self._rooms.pop(card.id, None) or Room(self.storage, card)
        for game_id in [game_id for game_id, kept in self._rooms.items() if kept.is_idle][:-IDLE_ROOMS_KEPT]:
            del self._rooms[game_id]
        self._rooms[card.id] = room
        return room

    def delete(self, game_id: str) -> None:
        if room := self._rooms.pop(game_id, None):
            room.close()
        self.storage.delete(game_id)
