"""Every reason to refuse an action, with its rule. The client words each code."""

from typing import Final

from soldatiki.core.reasons import Reason

GAME_OVER: Final = Reason("game-over", "F36")
OUT_OF_GAME: Final = Reason("resigned", "F37")
NO_SUCH_SEAT: Final = Reason("no-such-seat", "F3")
NOT_YOUR_TURN: Final = Reason("not-your-turn", "F3")
NOT_YOUR_PIECE: Final = Reason("not-your-piece", "F3")
NO_SUCH_PIECE: Final = Reason("no-such-piece", "F3")
OUTSIDE_ZONE: Final = Reason("outside-start", "F2")
WRONG_PHASE: Final = Reason("wrong-phase", "F7")

NO_STEPS: Final = Reason("no-steps", "F8")
TOO_FEW_STEPS: Final = Reason("too-few-steps", "F8")
STEP_TOO_LONG: Final = Reason("step-too-long", "F9")
NO_ROOM: Final = Reason("no-room", "F9")
WAY_BLOCKED: Final = Reason("way-blocked", "F9")
CLIMB_TOO_DEAR: Final = Reason("climb-too-dear", "F10")
BAD_CLIMB: Final = Reason("bad-climb", "F11")
NO_STORM: Final = Reason("no-storm", "F11")
NO_HAULER: Final = Reason("no-hauler", "F13")

NOT_A_FOE: Final = Reason("not-a-foe", "F14")
TOO_FAR_TO_DUEL: Final = Reason("too-far-to-duel", "F14")
ALREADY_DUELLED: Final = Reason("already-duelled", "F18")

NO_CREW: Final = Reason("no-crew", "F21")
MUST_FIRE: Final = Reason("must-fire", "F21")
GUN_DAMAGED: Final = Reason("gun-damaged", "F23")
NO_SHELLS: Final = Reason("no-shells", "F22")
BAD_SETTING: Final = Reason("bad-setting", "F27")
NO_AIM_HELP: Final = Reason("no-aim-help", "F27")

PLACE_FIRST: Final = Reason("place-first", "F30")
BAD_CHOICE: Final = Reason("bad-choice", "F31")
MUST_CHOOSE: Final = Reason("must-choose", "F31")
TOO_FAR_TO_FLY: Final = Reason("too-far-to-fly", "F31")

NOT_YOUR_PRISONER: Final = Reason("not-your-prisoner", "F34")
LEAVES_HIS_GUN: Final = Reason("leaves-his-gun", "F34")
ONE_OFFER: Final = Reason("one-offer", "F35")
BAD_RANSOM: Final = Reason("bad-ransom", "F32")
NO_OFFER: Final = Reason("no-offer", "F35")
