"""Every reason to refuse an action, with its rule. The client words each code."""

from typing import Final, final

from soldatiki.core.errors import Refusal


@final
class Reason:
    """Checks return one of these, so that listing legal actions raises no exceptions."""

    def __init__(self, code: str, rule: str) -> None:
        self.code = code
        self.rule = rule

    def refusal(self) -> Refusal:
        return Refusal(self.code, self.rule)


def forbid(reason: Reason | None) -> None:
    if reason is not None:
        raise reason.refusal()


GAME_OVER: Final = Reason("game-over", "W35")
RESIGNED: Final = Reason("resigned", "W35")
NO_SUCH_SEAT: Final = Reason("no-such-seat", "W3")
SIDE_FULL: Final = Reason("side-full", "W3")
NOT_CHOOSING_TEAMS: Final = Reason("not-choosing-teams", "W3")

PURCHASE_OVER: Final = Reason("purchase-over", "W5")
NOT_YOUR_PICK: Final = Reason("not-your-pick", "W5")
UNKNOWN_KIND: Final = Reason("unknown-kind", "W5")
PICK_SIZE: Final = Reason("pick-size", "W5")
TOO_DEAR: Final = Reason("too-dear", "W4")
PASSED: Final = Reason("passed", "W7")
NEEDS_FIGHTER: Final = Reason("needs-fighter", "W7")
ARMY_TOO_BIG: Final = Reason("army-too-big", "W8")
BAD_OFFER: Final = Reason("bad-offer", "W7")
GOODS_MISSING: Final = Reason("goods-missing", "W7")
GOODS_PROMISED: Final = Reason("goods-promised", "W7")
NO_OFFER: Final = Reason("no-offer", "W7")

NOT_DEPLOYING: Final = Reason("not-deploying", "W9")
OUTSIDE_ZONE: Final = Reason("outside-zone", "W9")
NOT_IN_RESERVE: Final = Reason("not-in-reserve", "W9")
STILL_IN_RESERVE: Final = Reason("still-in-reserve", "W9")
ALREADY_READY: Final = Reason("already-ready", "W10")
HEX_TAKEN: Final = Reason("hex-taken", "W1")
BAD_TAIL: Final = Reason("bad-tail", "W16")

NOT_IN_BATTLE: Final = Reason("not-in-battle", "W11")
NOT_YOUR_TURN: Final = Reason("not-your-turn", "W12")
NOT_YOUR_UNIT: Final = Reason("not-your-unit", "W12")
NO_SUCH_UNIT: Final = Reason("no-such-unit", "W12")
NO_UNITS: Final = Reason("no-units", "W12")
NO_MOVES_LEFT: Final = Reason("no-moves-left", "W13")
HAS_FOUGHT: Final = Reason("has-fought", "W13")
ENGAGED: Final = Reason("engaged", "W14")
OUT_OF_REACH: Final = Reason("out-of-reach", "W15")
MUST_FIGHT: Final = Reason("must-fight", "W15")
STUNNED: Final = Reason("stunned", "W24")
EMPTY_CHARIOT: Final = Reason("empty-chariot", "W34")

NOT_AN_ENEMY: Final = Reason("not-an-enemy", "W18")
NOT_TOUCHING: Final = Reason("not-touching", "W18")
FIGHTS_ONCE: Final = Reason("fights-once", "W19")
ALLY_CANNOT_JOIN: Final = Reason("ally-cannot-join", "W17")
TARGET_STUNNED: Final = Reason("target-stunned", "W24")
TARGET_STANDING: Final = Reason("target-standing", "W24")
NO_MOVE_TO_FINISH: Final = Reason("no-move-to-finish", "W24")
ENGAGED_CANNOT_FINISH: Final = Reason("engaged-cannot-finish", "W24")
TRAMPLE_SPENT: Final = Reason("trample-spent", "W28")

NO_BOW: Final = Reason("no-bow", "W29")
ALREADY_SHOT: Final = Reason("already-shot", "W29")
OUT_OF_RANGE: Final = Reason("out-of-range", "W29")
NOT_A_TARGET: Final = Reason("not-a-target", "W30")
SHOT_AFTER_FIGHT: Final = Reason("shot-after-fight", "W30")
DROVE_TOO_FAR: Final = Reason("drove-too-far", "W33")

NO_CANNON: Final = Reason("no-cannon", "W31")
CANNON_MOVED: Final = Reason("cannon-moved", "W31")
CANNON_ENGAGED: Final = Reason("cannon-engaged", "W31")
RELOADING: Final = Reason("reloading", "W31")
BAD_AIM: Final = Reason("bad-aim", "W31")

CANNOT_RIDE: Final = Reason("cannot-ride", "W32")
NO_CHARIOT: Final = Reason("no-chariot", "W34")
NOT_RIDING: Final = Reason("not-riding", "W34")
BAD_STEP_DOWN: Final = Reason("bad-step-down", "W34")
