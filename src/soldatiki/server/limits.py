"""What one client may ask of the server. Each is well above real play; docs/hosting.md lists them."""

import time

MAX_MESSAGE_BYTES = 500_000
MAX_BODY_BYTES = 100_000
MAX_IMPORT_BYTES = 20_000_000
MAX_GAMES = 500
MAX_MODS = 100
MAX_MOD_BYTES = 300_000
MAX_GUESTS = 100
# A client this far behind is dropped; it reconnects to a fresh snapshot.
MAX_UNSENT_BYTES = 20_000_000

MESSAGES_A_SECOND = 300
# Sitting down, seeking and the like read the whole record, so each counts as this many messages.
HEAVY_MESSAGE = 10
NEW_GAMES_A_MINUTE = 30
CONNECTIONS_A_MINUTE = 600
MOD_REQUESTS_A_MINUTE = 600
MANUALS_A_MINUTE = 120


class Allowance:
    """A token bucket that holds `burst`, and refills at `rate` a second."""

    def __init__(self, rate: float, burst: float) -> None:
        self.rate, self.burst, self.left, self.at = rate, burst, burst, time.monotonic()

    def spend(self, amount: float = 1) -> bool:
        now = time.monotonic()
        self.left, self.at = min(self.burst, self.left + (now - self.at) * self.rate), now
        if self.left < amount:
            return False
        self.left -= amount
        return True
