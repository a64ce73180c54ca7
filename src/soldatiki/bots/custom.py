"""A user's own bot: a class with a `choose` method, named as `module:Class`."""

import ctypes
import sys
import threading
import time
import weakref
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from soldatiki.bots.bot import Bot, Seat
from soldatiki.core.data import Action
from soldatiki.core.errors import InputError, unknown

SECONDS_A_CHOICE = 10.0
WATCH_SECONDS = 0.1


class _Overran(BaseException):
    """Not an Exception, so that the bot's own `except Exception` does not swallow it."""


class CustomBot(Bot):
    """Interrupts a choice that runs too long, and does not ask that bot again."""

    def __init__(self, make: Callable[[], Any]) -> None:
        self._make = make
        self._theirs: Any = None
        self._has_overrun = False
        self._watched: list[tuple[int, float]] = []
        threading.Thread(target=_watch, args=(weakref.ref(self),), daemon=True).start()

    def choose(self, seat: Seat) -> Action:
        if self._theirs is None:
            self._theirs = self._make()
        seconds = getattr(self._theirs, "seconds_a_choice", SECONDS_A_CHOICE)
        try:
            if not self._has_overrun:
                try:
                    self._watched = [(threading.get_ident(), time.monotonic() + seconds)]
                    action = self._theirs.choose(seat)
                finally:
                    self._watched = []
                if not isinstance(action, Action):
                    raise TypeError(f"choose() returned {action!r}, which is not an action")
                return action
        except _Overran:
            self._has_overrun = True
        except SystemExit:
            raise RuntimeError("the bot tried to exit") from None
        raise TimeoutError(f"the bot took over {seconds:g} s for one choice; see `seconds_a_choice`")

    def interrupt_if_late(self) -> None:
        for thread, deadline in self._watched:
            if time.monotonic() > deadline:
                self._watched = []
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(_Overran))


def _watch(watched: "weakref.ref[CustomBot]") -> None:
    while (bot := watched()) is not None:
        bot.interrupt_if_late()
        del bot
        time.sleep(WATCH_SECONDS)


@cache
def load(name: str) -> Callable[[], Bot]:
    """This runs the user's code, so the name must come from the command line or Python, and never from a browser."""
    module_name, _, class_name = (part.strip() for part in name.rpartition(":"))
    if not module_name:
        raise InputError(f"bot {name}: name it as module:Class, such as my_module:MyBot")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        module = import_module(module_name.removesuffix(".py"))
    except Exception as error:
        raise InputError(f"bot {name}: cannot import {module_name!r}: {type(error).__name__}: {error}") from None
    classes = {
        key: value for key, value in vars(module).items() if isinstance(value, type) and hasattr(value, "choose")
    }
    if class_name not in classes:
        fault = unknown("class", class_name, classes) if classes else "no class there has a method `choose`"
        raise InputError(f"bot {name}: {fault}")
    return lambda: CustomBot(classes[class_name])
