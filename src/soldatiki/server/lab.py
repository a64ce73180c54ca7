"""The lab's HTTP routes."""

from starlette.routing import BaseRoute

from soldatiki.server.hall import Hall


def lab_routes(hall: Hall) -> list[BaseRoute]:
    return []
