"""Битвы Fantasy behind the protocol that the environments use."""

from typing import final

from mypy_extensions import i64

from soldatiki.core.data import Action
from soldatiki.core.game import Referee, Variant
from soldatiki.encoding.decision import Encoding, Outlook
from soldatiki.encoding.fantasy import observing, turn_menus
from soldatiki.encoding.fantasy.lens import FantasyLayout, Lens
from soldatiki.encoding.menus import Menu
from soldatiki.encoding.sheet import Sheet
from soldatiki.games.fantasy.referee import FantasyReferee, FantasyVariant


@final
class FantasyOutlook(Outlook):
    def __init__(self, lens: Lens) -> None:
        self.lens = lens

    def sheet(self) -> Sheet:
        return observing.sheet_of(self.lens)

    def menu(self, prepared: list[Action]) -> Menu:
        return turn_menus.menu(self.lens, prepared)


@final
class FantasyEncoding(Encoding):
    def __init__(self, variant: Variant) -> None:
        assert isinstance(variant, FantasyVariant)
        self.fantasy_layout = FantasyLayout(variant.first)
        super().__init__(self.fantasy_layout)

    def outlook(self, referee: Referee, seat: i64) -> Outlook:
        assert isinstance(referee, FantasyReferee)
        return FantasyOutlook(Lens(self.fantasy_layout, referee.state, seat))

    def is_beaten(self, referee: Referee, seat: i64) -> bool:
        assert isinstance(referee, FantasyReferee)
        return not referee.state.player(seat).in_play
