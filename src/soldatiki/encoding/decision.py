"""One action being put together from choices, and what each game supplies for that."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, u8

from soldatiki.core.data import Action
from soldatiki.core.game import Referee
from soldatiki.encoding.layout import Layout
from soldatiki.encoding.menus import Branch, Menu
from soldatiki.encoding.sheet import Sheet


class Outlook:
    """One position as one seat sees it. It is good until the next action."""

    def sheet(self) -> Sheet:
        raise NotImplementedError

    def menu(self, prepared: list[Action]) -> Menu:
        """The first choices of a seat that is to act. `prepared` is what has been chosen before the battle."""
        raise NotImplementedError

    def annotate(self, values: vec[float], made: list[int], chosen: list[int]) -> None:
        """Add whatever else depends on the choices made so far; `chosen` are the pieces' rows among them."""


class Encoding:
    """One game with its ruleset and scenario fixed."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout

    def outlook(self, referee: Referee, seat: i64) -> Outlook:
        raise NotImplementedError

    def is_beaten(self, referee: Referee, seat: i64) -> bool:
        """Whether the seat's whole side is out. A player who has lost his own army still shares his allies' fate."""
        raise NotImplementedError


@final
class Decision:
    """With `prepared` None the seat only looks on, and has no choices.

    After the first choice, one with no alternative is made unasked: it is in `made`, but not in `answers`.
    """

    def __init__(self, encoding: Encoding, referee: Referee, seat: i64, prepared: list[Action] | None) -> None:
        self.layout = encoding.layout
        self.outlook = encoding.outlook(referee, seat)
        self.sheet = self.outlook.sheet()
        self.menu: Menu = [] if prepared is None else self.outlook.menu(prepared)
        self.answers: list[int] = []
        self.made: list[int] = []
        self.chosen: list[int] = []

    def mask(self) -> vec[u8]:
        mask = vec[u8](self.layout.blank_mask)
        for branch in self.menu:
            for value in branch.values:
                mask[branch.block.start + value] = 1
        return mask

    def observation(self) -> vec[float]:
        values = self.sheet.focused(self.chosen)
        for branch in self.menu:
            if branch.values:
                values[self.layout.asked.start + branch.block.number] = 1.0
        for choice in self.made:
            values[self.layout.made.start + choice] = 1.0
        self.outlook.annotate(values, self.made, self.chosen)
        return values

    def allows(self, choice: int) -> bool:
        return self._branch_with(choice) is not None

    def choose(self, choice: int) -> Action | None:
        """The action, once it is complete. A choice that the mask forbids raises ValueError and changes nothing."""
        branch = self._branch_with(choice)
        if branch is None:
            raise ValueError(self._complaint(choice))
        self.answers.append(choice)
        index = branch.values.index(choice - branch.block.start)
        while branch is not None:
            self.made.append(branch.block.start + branch.values[index])
            if branch.block is self.layout.piece:
                self.chosen.append(branch.values[index])
            following = branch.then(index)
            if not isinstance(following, list):
                return following
            self.menu = following
            branch, index = _forced(following), 0
        return None

    def _branch_with(self, choice: int) -> Branch | None:
        if 0 <= choice < int(self.layout.choices):
            for branch in self.menu:
                value: int = choice - branch.block.start
                if value in branch.values:
                    return branch
        return None

    def _complaint(self, choice: int) -> str:
        names = self.layout.choice_names
        if not 0 <= choice < int(self.layout.choices):
            return f"there is no choice {choice}; they run from 0 to {len(names) - 1}"
        allowed = sorted([int(branch.block.start) + value for branch in self.menu for value in branch.values])
        listed = ", ".join([f"{number} ({names[number]})" for number in allowed[:8]])
        more = f" and {len(allowed) - 8} more" if len(allowed) > 8 else ""
        return f"the action mask forbids choice {choice} ({names[choice]}); it allows {listed or 'nothing'}{more}"


def _forced(menu: Menu) -> Branch | None:
    only: Branch | None = None
    for branch in menu:
        if len(branch.values) > (1 if only is None else 0):
            return None
        if branch.values:
            only = branch
    return only
