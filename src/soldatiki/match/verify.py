"""Verifying a record: run its actions again, and name the first step that differs."""

from dataclasses import dataclass

from soldatiki.core.data import Event
from soldatiki.core.dice import OutOfDiceError, ScriptedDice
from soldatiki.core.errors import InputError, Refusal
from soldatiki.match.match import with_dice
from soldatiki.match.record import Record, Scribe, as_json


@dataclass(frozen=True)
class Difference:
    """Step 0 is the opening."""

    step: int
    what: str


def first_difference(record: Record) -> Difference | None:
    setup, header = record.setup(), record.header
    source = header.dice_source
    if source.kind == "withheld":
        raise InputError(f"{record.source}: exported from a running game, so the key to its dice is not in it yet")
    dice = ScriptedDice(record.rolls()[: source.first], source.at(source.first))
    events: list[Event] = []
    step = 0
    try:
        referee = setup.variant.begin(dice, events)
        opening = (tuple(dice.rolled), as_json(events), as_json(referee.position()))
        if opening != (header.dice, header.events, header.position):
            return Difference(0, "the first position does not follow from the scenario")
        dice.rolled.clear()
        match, scribe = with_dice(setup, dice, referee), Scribe(referee, record.up_to(0))
        for stored in record.lines:
            step = stored.step
            action = record.action_of(stored, setup)
            events = (
                match.rule(stored.seat, stored.ruling or "undo") if action is None else match.act(stored.seat, action)
            )
            played = scribe.line(stored.seat, action or stored.ruling, match.last_rolls, events, match.referee)
            for part in ("dice", "events", "changes", "chain"):
                if getattr(played, part) != getattr(stored, part):
                    return Difference(step, f"{part!r} is not what the rules and the game's key give")
    except Refusal as refusal:
        return Difference(step, f"the action is refused: {refusal}")
    except OutOfDiceError:
        return Difference(step, "the recorded dice are not those that the rules ask for")
    return None
