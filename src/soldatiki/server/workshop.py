"""The workshop's HTTP routes."""

import asyncio
from functools import cache

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from soldatiki.core.faults import located
from soldatiki.core.settings import as_toml, overlay, parse_table
from soldatiki.games import GAMES
from soldatiki.match.mods import editable, game_of, kind_of
from soldatiki.match.setup import load_rules
from soldatiki.server import limits
from soldatiki.server.exchange import Pace, body_of, json_response
from soldatiki.server.guards import visitor
from soldatiki.server.hall import Hall
from soldatiki.server.messages import Blueprint, Created, ModChange, NewMod
from soldatiki.server.shelf import opened


@cache
def _blueprints() -> dict[str, Blueprint]:
    blueprints = {}
    for game in GAMES.values():
        (ruleset, scenario), definitions = msgspec.json.schema_components([game.ruleset_type, game.scenario_type])
        blueprints[game.name] = Blueprint(load_rules(game), ruleset, scenario, definitions)
    return blueprints


class Workshop:
    def __init__(self, hall: Hall) -> None:
        self._shelf = hall.shelf
        self._requests = Pace(hall, limits.MOD_REQUESTS_A_MINUTE)
        self._new_mods = Pace(hall, limits.NEW_GAMES_A_MINUTE)

    def _asker(self, request: Request) -> str:
        self._requests.keep(request)
        return visitor(request)

    async def blueprints(self, _: Request) -> Response:
        return json_response(_blueprints())

    async def mods(self, request: Request) -> Response:
        return json_response(await self._shelf.mods(self._asker(request)))

    async def create(self, request: Request) -> Response:
        self._new_mods.keep(request)
        wish = msgspec.json.decode(await body_of(request, limits.MAX_MOD_BYTES), type=NewMod)
        table = wish.table
        if wish.start is not None:
            start = self._shelf.scenario(wish.start, visitor(request))
            table = overlay(await asyncio.to_thread(editable, start, wish.start), table)
        return json_response(Created(await self._shelf.add(table, visitor(request))), 201)

    async def import_file(self, request: Request) -> Response:
        """`name` is only a label, for errors and for a mod with no title."""
        self._new_mods.keep(request)
        name, file = request.query_params.get("name", "mod.toml")[:100], await body_of(request, limits.MAX_MOD_BYTES)
        with located(name):
            table = await asyncio.to_thread(lambda: editable(parse_table(file), name))
        label = "title" if kind_of(table) == "game" else "name"
        table[label] = table[label] or name.removesuffix(".toml")
        return json_response(Created(await self._shelf.add(table, visitor(request))), 201)

    async def open(self, request: Request) -> Response:
        stored = self._shelf.get(request.path_params["id"], self._asker(request))
        return json_response(await asyncio.to_thread(opened, stored))

    async def change(self, request: Request) -> Response:
        asker = self._asker(request)
        change = msgspec.json.decode(await body_of(request, limits.MAX_MOD_BYTES), type=ModChange)
        return json_response(await self._shelf.change(request.path_params["id"], change, asker))

    async def delete(self, request: Request) -> Response:
        await self._shelf.delete(request.path_params["id"], self._asker(request))
        return Response(status_code=204)

    async def file(self, request: Request) -> Response:
        return _download(self._shelf.get(request.path_params["id"], self._asker(request)).file)

    async def rules_file(self, request: Request) -> Response:
        table = parse_table(self._shelf.get(request.path_params["id"], self._asker(request)).file.encode())
        return _download(as_toml(overlay({"rules": {"extends": game_of(table).name}}, table)["rules"]))


def _download(file: str) -> Response:
    return Response(file, media_type="application/toml", headers={"Content-Disposition": "attachment"})


def workshop_routes(hall: Hall) -> list[BaseRoute]:
    workshop = Workshop(hall)
    return [
        Route("/api/blueprints", workshop.blueprints),
        Route("/api/mods", workshop.mods),
        Route("/api/mods", workshop.create, methods=["POST"]),
        Route("/api/mod-files", workshop.import_file, methods=["POST"]),
        Route("/api/mods/{id}", workshop.open),
        Route("/api/mods/{id}", workshop.change, methods=["PUT"]),
        Route("/api/mods/{id}", workshop.delete, methods=["DELETE"]),
        Route("/api/mods/{id}/file", workshop.file),
        Route("/api/mods/{id}/rules", workshop.rules_file),
    ]
