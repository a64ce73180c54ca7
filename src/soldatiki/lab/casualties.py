"""What each kind of piece did in a game, read from its events."""

from collections import defaultdict

from msgspec import Struct

from soldatiki.core.data import Event
from soldatiki.games.fantasy import events as fantasy
from soldatiki.games.fantasy.view import View as FantasyView
from soldatiki.games.wargame import events as wargame
from soldatiki.games.wargame.view import View as WarView
from soldatiki.lab.play import Played


class Service(Struct, array_like=True):
    """`fought` counts those that struck or shot at least once. A joint kill is shared."""

    fielded: int = 0
    fought: int = 0
    kills: float = 0.0
    lost: int = 0

    def add(self, other: "Service") -> None:
        self.fielded += other.fielded
        self.fought += other.fought
        self.kills += other.kills
        self.lost += other.lost


def casualties(played: Played) -> dict[str, Service]:
    kinds: dict[str, Service] = defaultdict(Service)
    if isinstance(played.opening, WarView):
        _in_wargame(played.opening, played.events, kinds)
    elif isinstance(played.opening, FantasyView):
        _in_fantasy(played.opening, played.events, kinds)
    return kinds


def _in_wargame(opening: WarView, events: list[Event], kinds: dict[str, Service]) -> None:
    """A ridden chariot counts as its two parts."""
    fighters: set[wargame.Who] = set()
    for event in events:
        if type(event) is wargame.Clashed:
            fighters.update(event.attackers)
        elif type(event) is wargame.Shot or type(event) is wargame.Fired:
            fighters.add(event.unit)
        elif type(event) is wargame.Killed:
            fighters.update(event.by)
            for part in event.unit.kind.split("+"):
                kinds[part].lost += 1
            killers = [part for killer in event.by for part in killer.kind.split("+")]
            for part in killers:
                kinds[part].kills += 1 / len(killers)
    for _, part in sorted({(who.id, part) for who in fighters for part in who.kind.split("+")}):
        kinds[part].fought += 1
    for unit in opening.units:
        for part in unit.kind.split("+"):
            kinds[part].fielded += 1


def _in_fantasy(opening: FantasyView, events: list[Event], kinds: dict[str, Service]) -> None:
    """A warrior is lost each time that he leaves the field, and a gun each time that it is taken."""
    services = [kinds[piece.kind] for piece in opening.pieces]
    involved: tuple[int, ...] = ()
    fighters: set[int] = set()
    for event in events:
        if type(event) is fantasy.Duelled or type(event) is fantasy.Fired:
            involved = (event.gun,) if isinstance(event, fantasy.Fired) else (event.warrior, event.target)
            fighters.update(involved)
        elif type(event) is fantasy.GunTaken:
            services[event.gun].lost += 1
        elif type(event) is fantasy.Fell and event.cause != "hospital":
            services[event.warrior].lost += 1
            for piece in set(involved) - {event.warrior} if event.cause != "magic" else ():
                services[piece].kills += 1
    for piece, service in enumerate(services):
        service.fielded += 1
        service.fought += piece in fighters
