"""The moves worth thinking about. Each is only a proposal: the judge says what it gains."""

from typing import Final, final

from soldatiki.bots.fantasy import places
from soldatiki.bots.fantasy.battery import LONG_MARCH, Battery, steps_between
from soldatiki.bots.fantasy.judge import Judge
from soldatiki.bots.fantasy.recruit_marching import by_nearness, nearest
from soldatiki.bots.fantasy.walking import TURNS, haul, push, walk
from soldatiki.games.fantasy import manoeuvre
from soldatiki.games.fantasy.actions import Move
from soldatiki.games.fantasy.advice.routes import Journey
from soldatiki.games.fantasy.piece import Piece

SIDLES: Final = [0.8, -0.8, 1.8, -1.8]  # in his own radii
THREATENED: Final = 0.1


@final
class Errand:
    """`closes_in` marks a route to the enemy, every step of which is progress even if it first leads away."""

    def __init__(self, move: Move, motive: str, closes_in: bool) -> None:
        self.move = move
        self.motive = motive
        self.closes_in = closes_in


@final
class Errands:
    """`breadth` is how many men and ways are tried for each purpose. Sidling begins at 3."""

    def __init__(self, judge: Judge, breadth: int) -> None:
        self.judge = judge
        self.state = judge.state
        self.breadth = breadth
        self.found: list[Errand] = []
        self.men = [man for man in judge.now.ours if man.seat == judge.seat]
        self._attack()
        for battery in judge.now.batteries:
            if battery.gun.side == judge.side:
                self._serve(battery)
            if battery.gun.seat == judge.seat and battery.is_crewed:
                self._haul(battery)
        exposure = judge.now.exposure
        for _, man in sorted([(-exposure[man.id], int(man.id)) for man in self.men])[: breadth + 1]:
            self._take_cover(self.state.pieces[man])

    def _add(self, journey: Journey, motive: str, closes_in: bool = False) -> None:
        move = journey.action()
        if move is not None and all(move != errand.move for errand in self.found):
            self.found.append(Errand(move, motive, closes_in))

    def _approach(self, man: int, target: int, motive: str, closes_in: bool) -> None:
        journey = Journey(self.state)
        journey.approach(man, target)
        pieces = journey.state.pieces
        if closes_in and journey.state.within_a_step(pieces[man], pieces[target]):
            motive = "seize" if pieces[target].is_gun else "charge"
        self._add(journey, motive, closes_in)

    def _walk(self, man: Piece, x: float, y: float, motive: str) -> None:
        journey = Journey(self.state)
        walk(journey, man.id, x, y)
        self._add(journey, motive)

    def _attack(self) -> None:
        now, reach = self.judge.now, (LONG_MARCH + 3) * self.state.book.step
        prizes = [battery.gun for battery in now.batteries if battery.gun.side != now.side]
        crews = [battery.crew[0] for battery in now.batteries if len(battery.crew) == 1]
        for motive, targets in (("advance", now.foes), ("raid", prizes)):
            pairs = by_nearness(self.men, targets)
            spare = [pair for pair in pairs if self.state.pieces[pair[1]] not in crews]
            tried = [pair for pair in pairs if pair[0] < reach][: self.breadth]
            tried += [pair for pair in (spare or pairs) if pair not in tried][: self.breadth - 1]
            for _, man, target in tried:
                self._approach(man, target, motive, True)

    def _serve(self, battery: Battery) -> None:
        """Allies' guns too: any man of the side can crew or guard them."""
        gun = battery.gun
        if not battery.is_crewed or battery.peril > THREATENED or battery.relief_steps < self.breadth:
            others = [(steps_between(self.state, man, gun), int(man.id)) for man in self.men if man not in battery.crew]
            for _, helper in sorted(others)[: self.breadth - int(battery.is_crewed)]:
                self._approach(helper, gun.id, "guard" if battery.is_crewed else "crew", False)
        crew = [man for man in battery.crew if man in self.men]
        leaving = Journey(self.state)
        for man in sorted(crew, key=lambda man: -man.gap(gun))[: self.breadth + 1]:
            from_x, from_y = places.danger(self.judge, man)
            x, y = places.behind_piece(man, gun, from_x, from_y)
            self._walk(man, float(x), float(y), "cover")
            east, south = places.heading(gun.x, gun.y, man.x, man.y)
            out = gun.radius + man.radius + 1.06 * self.state.book.step
            walk(leaving, man.id, gun.x + east * out, gun.y + south * out)
        if crew and not leaving.state.is_crewed(leaving.state.pieces[gun.id]):
            self._add(leaving, "stand-down")

    def _haul(self, battery: Battery) -> None:
        state, gun = self.state, battery.gun
        crewman = nearest(gun, [man for man in battery.crew if manoeuvre.may_move(state, man)])
        foe = nearest(gun, self.judge.now.foes) or gun
        east, south = places.heading(gun.x, gun.y, foe.x, foe.y)
        before, alone = len(self.found), Journey(state)
        push(alone, gun.id, east, south)
        self._add(alone, "haul")
        if crewman is None:
            return
        self._drag(gun, crewman, east, south, 3, "haul")
        if len(self.found) == before and gun.surface.is_ground:
            self._route(gun, foe.x, foe.y, "haul")
        for level, aside in TURNS[: 2 * self.breadth]:
            motive = "haul" if level > 0.8 else "shift" if level > -0.8 else "withdraw"
            self._drag(gun, crewman, east * level - south * aside, south * level + east * aside, 1, motive)
        for top in state.book.table.obstacles:
            is_near = top.rect.distance_squared(gun.x, gun.y) < 4 * state.book.step * state.book.step
            if is_near and top.kind == "tower" and gun.surface.is_ground and not gun.weapon().lobs:
                x, y = top.rect.nearest(foe.x, foe.y, gun.radius)
                if manoeuvre.cost(state, gun.surface, top) <= state.steps_left:
                    self._route(gun, x, y, "tower")

    def _drag(self, gun: Piece, crewman: Piece, east: float, south: float, times: int, motive: str) -> None:
        journey, danger = Journey(self.state), places.danger(self.judge, gun)
        for _ in range(times):
            if not haul(journey, gun.id, crewman.id, east, south, danger):
                break
        self._add(journey, motive)

    def _route(self, gun: Piece, x: float, y: float, motive: str) -> None:
        journey = Journey(self.state)
        journey.go(gun.id, x, y)
        self._add(journey, motive, motive == "haul")

    def _take_cover(self, man: Piece) -> None:
        step = self.state.book.step
        for x, y in places.shelters(self.judge, man, float(self.state.steps_left) * step)[: self.breadth]:
            self._walk(man, float(x), float(y), "cover")
        from_x, from_y = places.danger(self.judge, man)
        east, south = places.heading(from_x, from_y, man.x, man.y)
        self._walk(man, man.x + 2 * step * east, man.y + 2 * step * south, "fall-back")
        for level, aside in TURNS[2 : 2 * self.breadth]:
            dx, dy = east * level - south * aside, south * level + east * aside
            self._walk(man, man.x + step * dx, man.y + step * dy, "step-aside")
        for aside in SIDLES[: 4 * (self.breadth - 2)]:
            self._walk(man, man.x - south * aside * man.radius, man.y + east * aside * man.radius, "cover")
