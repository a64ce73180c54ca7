"""The HTTP routes for the rules: of a game, of a mod, or of a running or stored match."""

import asyncio
from typing import get_args

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from soldatiki.core.errors import Refusal
from soldatiki.games import GAMES
from soldatiki.manual import manual_of
from soldatiki.manual.source import Language, source_of
from soldatiki.match.setup import Setup
from soldatiki.server import limits
from soldatiki.server.exchange import Pace, json_response
from soldatiki.server.guards import visitor
from soldatiki.server.hall import Hall


async def _setup(hall: Hall, subject: str, asker: str) -> Setup:
    """`subject` is a game's name, the name on a `ScenarioCard`, or `game/` and a match's id."""
    if not subject.startswith("game/"):
        return await hall.resolve(source_of(subject).scenario if subject in GAMES else subject, asker)
    try:
        return (await hall.open(subject.removeprefix("game/"))).match.setup
    except Refusal:
        raise HTTPException(404, "no-such-game") from None


def manual_routes(hall: Hall) -> list[BaseRoute]:
    pace = Pace(hall, limits.MANUALS_A_MINUTE)

    async def manual(request: Request) -> Response:
        pace.keep(request)
        language = request.path_params["language"]
        if language not in get_args(Language):
            raise HTTPException(404, "bad-message")
        setup = await _setup(hall, request.path_params["subject"], visitor(request))
        return json_response(await asyncio.to_thread(manual_of, setup, language))

    return [Route("/api/manuals/{language}/{subject:path}", manual)]
