"""The lab's HTTP routes."""

import asyncio
from typing import Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route

from soldatiki.bots import BOTS
from soldatiki.core.errors import InputError, unknown
from soldatiki.lab.findings import Findings, Language
from soldatiki.lab.rendering import as_csv
from soldatiki.lab.report import as_html
from soldatiki.match.record import Record
from soldatiki.server import limits
from soldatiki.server.exchange import Pace, body_of, json_response
from soldatiki.server.experiments import Experiment, NewExperiment
from soldatiki.server.guards import visitor
from soldatiki.server.hall import Hall
from soldatiki.server.messages import Created

EXPERIMENTS_KEPT = 20
REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"


def _language(request: Request) -> Language:
    return "ru" if request.query_params.get("language") == "ru" else "en"


class Lab:
    """One experiment runs at a time. A visitor sees only his own, unless the server is private."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._experiments: list[Experiment] = []
        self._pace = Pace(hall, limits.NEW_GAMES_A_MINUTE)

    def _own(self, request: Request) -> list[Experiment]:
        return [it for it in self._experiments if self._hall.address is None or it.owner == visitor(request)]

    def _named(self, request: Request) -> Experiment:
        self._pace.keep(request)
        for experiment in self._own(request):
            if experiment.id == request.path_params["id"]:
                return experiment
        raise HTTPException(404, "no-such-experiment")

    def _finished(self, request: Request) -> tuple[Findings[Any], list[bytes]]:
        experiment = self._named(request)
        if experiment.findings is None:
            raise HTTPException(404, "no-such-experiment")
        return experiment.findings, experiment.records

    def _start(self, experiment: Experiment) -> None:
        if any(other.state == "running" for other in self._experiments):
            raise HTTPException(409, "lab-busy")
        experiment.start()

    async def cards(self, request: Request) -> Response:
        return json_response([experiment.card() for experiment in self._own(request)])

    async def create(self, request: Request) -> Response:
        self._pace.keep(request)
        wish = msgspec.json.decode(await body_of(request, limits.MAX_BODY_BYTES), type=NewExperiment)
        setup = await self._hall.resolve(wish.scenario, visitor(request))
        for bot in wish.bots or [""]:
            if bot not in BOTS[setup.game.name]:  # any other name with a colon would be imported
                raise InputError(unknown("bot", bot, BOTS[setup.game.name]))
        experiment = Experiment(wish, setup, visitor(request))
        self._start(experiment)
        self._experiments = [experiment, *self._experiments[: EXPERIMENTS_KEPT - 1]]
        return json_response(Created(experiment.id), 201)

    async def stop(self, request: Request) -> Response:
        self._named(request).stop()
        return Response(status_code=204)

    async def resume(self, request: Request) -> Response:
        if (experiment := self._named(request)).state == "stopped":
            self._start(experiment)
        return Response(status_code=204)

    async def report(self, request: Request) -> Response:
        findings, records = self._finished(request)
        page = await asyncio.to_thread(as_html, findings, _language(request), records)
        return HTMLResponse(page, headers={"Content-Security-Policy": REPORT_POLICY})

    async def tables(self, request: Request) -> Response:
        file = as_csv(self._finished(request)[0], _language(request))
        return Response(file, media_type="text/csv", headers={"Content-Disposition": "attachment"})

    async def watch(self, request: Request) -> Response:
        records, number = self._finished(request)[1], request.path_params["number"]
        if number >= len(records):
            raise HTTPException(404, "no-such-game")
        if self._hall.address is not None and len(self._hall.storage.game_ids(visitor(request))) >= limits.MAX_GAMES:
            raise HTTPException(429, "too-many")
        record = await asyncio.to_thread(Record.decode, records[number], "the game")
        return json_response(Created(await self._hall.adopt(record, visitor(request))), 201)


def lab_routes(hall: Hall) -> list[BaseRoute]:
    lab = Lab(hall)
    return [
        Route("/api/experiments", lab.cards),
        Route("/api/experiments", lab.create, methods=["POST"]),
        Route("/api/experiments/{id}/stop", lab.stop, methods=["POST"]),
        Route("/api/experiments/{id}/resume", lab.resume, methods=["POST"]),
        Route("/api/experiments/{id}/report.html", lab.report),
        Route("/api/experiments/{id}/tables.csv", lab.tables),
        Route("/api/experiments/{id}/games/{number:int}", lab.watch, methods=["POST"]),
    ]
