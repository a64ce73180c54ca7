"""The two ways the product says no: to an action, and to a file or argument."""

from collections.abc import Iterable
from difflib import get_close_matches


class Refusal(Exception):  # noqa: N818 - a refusal is an ordinary answer, not a fault
    """An action that the rules do not allow. Nothing has changed and no die was rolled."""

    def __init__(self, code: str, rule: str | None = None) -> None:
        super().__init__(code, rule)
        self.code = code
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.code} (rule {self.rule})" if self.rule else self.code


class InputError(ValueError):
    """A file or argument that cannot be used. The message names the place and the cause."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Words for a name that is not among `known`, with the likeliest meant."""
    names = list(known)
    close = get_close_matches(name, names, n=1)
    hint = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(names)}"
    return f"unknown {what} {name!r}; {hint}"
