"""Why an action is not allowed, in a form that costs nothing to check."""

from typing import final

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
