"""Building the briefing, views and options. Each lists what its seat may see, and nothing else."""

from mypy_extensions import i64

from soldatiki.games.wargame import battle, choices, deployment, ending, purchase, teams, trade, turns
from soldatiki.games.wargame.actions import Battle, Goods
from soldatiki.games.wargame.album import Album
from soldatiki.games.wargame.choices import Choices
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.kinds import Kind
from soldatiki.games.wargame.rulebook import Rulebook
from soldatiki.games.wargame.state import Player, State
from soldatiki.games.wargame.unit import Unit
from soldatiki.games.wargame.view import (
    Briefing,
    Fight,
    Options,
    PlayerView,
    Profile,
    SideView,
    UnitOptions,
    UnitView,
    View,
)


def briefing(book: Rulebook) -> Briefing:
    scenario, grid = book.scenario, book.grid
    profiles = {kind.id: _profile(kind) for kind in book.kinds.values()}
    return Briefing(
        grid.columns, grid.rows, scenario.budget, scenario.sides, book.zones, book.ruleset.options, profiles
    )


def _profile(kind: Kind) -> Profile:
    unit = kind.source
    return Profile(
        name=unit.name,
        unit_class=unit.unit_class,
        parts=[part.id for part in kind.parts],
        hexes=kind.hexes,
        move=kind.move,
        attack=kind.attack,
        defence=kind.defence,
        against_horses=unit.against_horses,
        save=kind.save,
        price=kind.price,
        per_pick=kind.per_pick,
        weapon="bow" if kind.has_bow else unit.weapon,
        hit=list(unit.hit),
    )


def confidants(state: State, player: Player) -> tuple[int, ...] | None:
    if state.phase is Phase.DEPLOYMENT or (state.book.secret_purchase and state.phase is Phase.PURCHASE):
        return state.team_of(player)
    if state.book.secret_purchase and state.phase is Phase.TEAMS:
        return (player.seat,)  # joining a side shows nothing until every side is full
    return None


def view(state: State, seat: int | None, album: Album) -> View:
    players = [_player_view(state, player, seat) for player in state.players]
    return View(
        phase=state.phase,
        round=state.round,
        turn_side=state.turn_side if state.phase is Phase.BATTLE else None,
        to_act=turns.to_act(state, [player.offer for player in players]),
        quiet_rounds_left=ending.quiet_rounds_left(state),
        players=players,
        sides=[SideView(side.in_play, side.price, side.lost) for side in state.sides],
        units=[_unit_view(state, unit, album) for unit in state.board.units],
        outcome=state.outcome,
    )


def _player_view(state: State, player: Player, seat: int | None) -> PlayerView:
    trusted = confidants(state, player)
    is_trusted = trusted is None or seat in trusted
    shows_army = state.round == 0 and (not state.book.secret_purchase or (trusted is not None and is_trusted))
    offer = player.offer
    parties = None if offer is None else trade.audience(state, player, offer)
    return PlayerView(
        side=player.side,
        resigned=player.resigned,
        done=player.done,
        holdings=Goods(dict(player.army), player.points) if shows_army else None,
        offer=offer if parties is None or seat in parties else None,
        layout=player.layout if trusted is not None and is_trusted else (),
    )


def is_reloading(state: State, unit: Unit) -> bool:
    """Whether it cannot fire in its side's present or next turn."""
    return unit.reload > (0 if unit.side == state.turn_side else 1)


def _unit_view(state: State, unit: Unit, album: Album) -> UnitView:
    engaged, reloading = state.board.is_engaged(unit), is_reloading(state, unit)
    surroundings: i64 = (2 if engaged else 0) + (1 if reloading else 0)
    album.check(unit)
    shown = album.views[unit.id]
    if shown is not None and album.surroundings[unit.id] == surroundings:
        return shown
    hexes = state.board.grid.shared_hexes
    album.surroundings[unit.id] = surroundings
    shown = album.views[unit.id] = UnitView(
        unit.id,
        unit.kind.id,
        unit.seat,
        hexes[unit.head],
        hexes[unit.tail] if unit.tail != unit.head else None,
        unit.moves_left,
        unit.stunned,
        engaged,
        unit.effort,
        unit.has_shot,
        reloading,
    )
    return shown


def options(state: State, player: Player, album: Album) -> Options:
    if player.resigned:
        return Options()
    if state.phase is Phase.PURCHASE:
        return Options(
            can_finish=purchase.why_not_pass(state, player) is None,
            picks=purchase.picks(state, player),
            trade_with=trade.partners(state, player),
        )
    if state.phase is Phase.TEAMS and player.seat == state.waiting[0]:
        return Options(sides=teams.open_sides(state))
    if deployment.why_not_deploy(state, player) is None:
        return Options(
            can_finish=deployment.why_not_ready(state, player) is None,
            reserve=deployment.reserve(state.book, player, player.layout),
        )
    if state.is_moving(player.seat):
        return Options(
            can_finish=turns.why_not_end_turn(state, player.seat) is None,
            units=[_unit_options(found, album) for found in choices.all_choices(state, player.seat, summary=True)],
            fights=fights(state, player.seat),
        )
    return Options()


def _unit_options(found: Choices, album: Album) -> UnitOptions:
    if found.count == found.moves:
        return album.only_moving(found.unit)
    hexes = found.state.board.grid.hexes
    return UnitOptions(
        unit=found.unit.id,
        can_move=found.moves > 0,
        attack=tuple(found.objects_of(choices.ATTACK)),
        finish_off=tuple(found.objects_of(choices.FINISH_OFF)),
        shoot=tuple(found.objects_of(choices.SHOOT)),
        fire=tuple([hexes[cell] for cell in found.objects_of(choices.FIRE)]),
        mount=tuple(found.objects_of(choices.MOUNT)),
        dismount=tuple([hexes[cell] for cell in found.objects_of(choices.DISMOUNT)]),
    )


def fights(state: State, seat: i64) -> list[Fight]:
    """Every battle that the seat can start, with all who can join it, by falling chance of a kill times price."""
    ranked: list[tuple[float, int, Fight]] = []
    for target in state.board.units:
        if target.side != state.turn_side and state.board.is_engaged(target):
            attackers = battle.possible_attackers(state, seat, target)
            own = [unit for unit in attackers if unit.seat == seat]
            if own:
                chance = battle.clash_of(state, attackers, target).kill_chance()
                owed = any(battle.owes_a_fight(state, unit) for unit in own)
                fight = Fight(Battle(target.id, tuple([unit.id for unit in attackers])), chance, owed)
                ranked.append((-chance * float(target.kind.price), target.id, fight))
    return [entry[2] for entry in sorted(ranked)]
