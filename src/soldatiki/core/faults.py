"""Faults in rules and scenarios: worded in English here, and coded so that the client can word them too."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from soldatiki.core.errors import InputError, unknown


class Fault(InputError):  # noqa: N818 - the name of the thing in the file, not of the exception
    """`key` is a dotted path, in which lists count from 1. `values` fill the client's text for `code`."""

    def __init__(self, code: str, cause: str, key: str = "", **values: str | float) -> None:
        super().__init__(code, cause)
        self.code = code
        self.cause = cause
        self.key = key
        self.values = values
        self.source = ""

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.source, self.key, self.cause)))


def unknown_name(what: str, name: str, known: Iterable[str], key: str = "") -> Fault:
    names = list(known)
    if close := get_close_matches(name, names, n=1):
        return Fault("misspelt", unknown(what, name, names), key, name=name, meant=close[0])
    return Fault("unknown", unknown(what, name, names), key, name=name)


@contextmanager
def located(source: str = "", key: str = "") -> Iterator[None]:
    """Says where the faults raised inside lie, unless they already name a file."""
    try:
        yield
    except Fault as fault:
        if not fault.source:
            fault.source, fault.key = source, ".".join(filter(None, (key, fault.key)))
        raise
