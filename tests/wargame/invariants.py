"""What must hold in every position of WAR GAME, worked out afresh from the view."""

from soldatiki.games.wargame.enums import Phase

CONTINUOUS = False


def neighbours(column, row):
    shift = row % 2
    return {(column + across, row) for across in (-1, 1)} | {
        (column + shift + across, row + down) for across in (-1, 0) for down in (-1, 1)
    }


def check(match):
    view, briefing = match.view(None), match.referee.briefing()
    profiles, sides = briefing.profiles, [player.side for player in view.players]
    filled, controlled = {}, {}
    for unit in view.units:
        profile = profiles[unit.kind]
        hexes = [unit.at, unit.tail] if unit.tail else [unit.at]
        assert len(hexes) == profile.hexes and (not unit.tail or unit.tail in neighbours(*unit.at))
        assert 0 <= unit.moves_left <= profile.move
        for column, row in hexes:
            assert 0 <= column < briefing.columns and 0 <= row < briefing.rows
            assert filled.setdefault((column, row), unit) is unit
            if not unit.stunned and unit.kind != "chariot":
                for near in neighbours(column, row):
                    controlled.setdefault(near, set()).add(sides[unit.seat])
    for unit in view.units:
        enemies = (controlled.get(unit.at, set()) | controlled.get(unit.tail, set())) - {sides[unit.seat]}
        assert unit.engaged == bool(enemies and not unit.stunned and unit.kind != "chariot")
    if view.phase is Phase.BATTLE:
        for number, side in enumerate(view.sides):
            left = sum(profiles[unit.kind].price for unit in view.units if sides[unit.seat] == number)
            assert not side.in_play or left == side.price - side.lost > 0
        assert all(sides[seat] == view.turn_side for seat in view.to_act)
    holdings = [player.holdings for player in view.players]
    if view.phase is Phase.PURCHASE and None not in holdings and not any(p.resigned for p in view.players):
        spent = sum(profiles[kind].price * count for held in holdings for kind, count in held.units.items())
        assert spent + sum(held.points for held in holdings) == briefing.budget * len(holdings)
