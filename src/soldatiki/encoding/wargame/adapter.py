"""WAR GAME behind the protocol that the environments use."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from soldatiki.core.data import Action
from soldatiki.core.game import Referee, Variant
from soldatiki.encoding.decision import Encoding, Outlook
from soldatiki.encoding.menus import Menu
from soldatiki.encoding.sheet import Sheet
from soldatiki.encoding.wargame import battle_menus, muster_menus, observing
from soldatiki.encoding.wargame.lens import Lens, WarLayout
from soldatiki.games.wargame.choices import ATTACK
from soldatiki.games.wargame.referee import WarReferee, WarVariant


@final
class WarOutlook(Outlook):
    def __init__(self, lens: Lens) -> None:
        self.lens = lens

    def sheet(self) -> Sheet:
        return observing.sheet_of(self.lens)

    def menu(self, prepared: list[Action]) -> Menu:
        return muster_menus.menu(self.lens) if self.lens.state.round == 0 else battle_menus.menu(self.lens)

    def annotate(self, values: vec[float], made: list[int], chosen: list[int]) -> None:
        lens = self.lens
        if len(chosen) == 2 and made[1] == lens.layout.verb.start + ATTACK:
            for row in battle_menus.helper_rows(lens, lens.units[chosen[0]], lens.units[chosen[1]]):
                values[lens.layout.pieces.row_start(row) + observing.MAY_JOIN] = 1.0


@final
class WarEncoding(Encoding):
    def __init__(self, variant: Variant) -> None:
        assert isinstance(variant, WarVariant)
        self.war_layout = WarLayout(variant.first)
        super().__init__(self.war_layout)

    def outlook(self, referee: Referee, seat: i64) -> Outlook:
        assert isinstance(referee, WarReferee)
        return WarOutlook(Lens(self.war_layout, referee.state, seat))

    def is_beaten(self, referee: Referee, seat: i64) -> bool:
        assert isinstance(referee, WarReferee)
        side = referee.side_of(seat)
        return side is not None and not referee.state.sides[side].in_play
