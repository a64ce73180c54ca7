"""A connection to a room, and what it may be shown."""

from collections.abc import Callable
from dataclasses import dataclass, field

from soldatiki.match.patch import Json
from soldatiki.match.record import Record
from soldatiki.server.messages import Company, Note, Reply, Standing
from soldatiki.server.press import Press


@dataclass(frozen=True)
class Bookmark:
    """A step of a record, and the position after it."""

    record: Record
    step: int
    position: Json


@dataclass(eq=False)
class Guest:
    """While it watches a replay, `reel` is the step shown."""

    send: Callable[[Reply], None]
    visitor: str
    grants: set[int]
    held: list[int] = field(default_factory=list)
    seat: int | None = None
    shown: Standing | None = None
    company: Company | None = None
    reel: Bookmark | None = None
    press: Press = field(default_factory=Press)

    def may_read(self, note: Note) -> bool:
        return note.audience is None or self.seat in note.audience


def seen_by(seat: int | None, events: list[Json]) -> list[Json]:
    return [event for event in events if event.get("audience") is None or seat in event["audience"]]
