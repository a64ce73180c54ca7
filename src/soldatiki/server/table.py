"""What the server keeps about a game besides its record: who plays it, on what terms, and how far it has got."""

import hashlib
from collections.abc import Collection

from msgspec import Struct

from soldatiki.core.data import Outcome, Text
from soldatiki.server.messages import Proposal, SeatState, Terms

# A key, which is a browser's cookie or a link's token, grants a seat's number or one of these.
HOST = -1
INVITED = -2


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


class Table(Struct):
    """`seen` is the last step that each seat was shown before it left."""

    game: str
    title: Text | str
    seats: list[SeatState]
    terms: Terms
    updated: float = 0
    round: int = 0
    to_act: tuple[int, ...] = ()
    has_secrets: bool = False
    outcome: Outcome | None = None
    deadlines: dict[int, int] = {}
    seen: dict[int, int] = {}
    proposal: Proposal | None = None
    rematch: str | None = None

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat, state in enumerate(self.seats) if state.invited and not state.claimed]

    @property
    def started(self) -> bool:
        return not self.free_seats

    def grants(self, keys: Collection[int], private: bool) -> set[int]:
        """On a private server, whoever sits at the machine is the host of any game that nobody was invited to."""
        return {*keys, HOST} if private and not any(state.invited for state in self.seats) else set(keys)

    def own_seats(self, grants: Collection[int]) -> list[int]:
        return [
            seat
            for seat, state in enumerate(self.seats)
            if state.bot is None and (seat if state.invited else HOST) in grants
        ]

    def held_seats(self, grants: Collection[int]) -> list[int]:
        own = self.own_seats(grants)
        return [seat for seat, state in enumerate(self.seats) if seat in own or state.stand_in in own]

    def is_played_by_bot(self, seat: int) -> bool:
        return self.seats[seat].bot is not None or self.seats[seat].stand_in == "bot"
