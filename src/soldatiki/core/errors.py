"""The two ways the product says no: to an action, and to a file or argument."""

import tomllib
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from pathlib import Path


class Refusal(Exception):  # noqa: N818 - a refusal is an ordinary answer, not a fault
    """An action that the rules do not allow. Nothing has changed and no die was rolled.

    `code` is stable, for programs, and `rule` is an id in the game's rules page. `str()` explains both in English.
    """

    def __init__(self, code: str, rule: str | None = None) -> None:
        super().__init__(code, rule)
        self.code = code
        self.rule = rule

    def __str__(self) -> str:
        words = explanations().get(self.code, self.code.replace("-", " "))
        return f"{words} ({self.code}, rule {self.rule})" if self.rule else f"{words} ({self.code})"


@cache
def explanations() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("refusals.toml").read_text(encoding="utf-8"))


class InputError(ValueError):
    """A file or argument that cannot be used. The message names the place and the cause."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Words for a name that is not among `known`, with the likeliest meant."""
    names = list(known)
    close = get_close_matches(name, names, n=1)
    hint = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(names)}"
    return f"unknown {what} {name!r}; {hint}"
