"""Keeps a program from opening windows, waiting for keys or dawdling."""

import builtins
import os
import signal
import sys
import time
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Iterator, NoReturn, Optional, Tuple

WINDOW_LIBRARIES = ("pygame", "tkinter", "turtle", "customtkinter", "PyQt5",
                    "PyQt6", "PySide2", "PySide6", "kivy")
# What `from tkinter import *` has to give before a class can be defined.
STARRED = ["Tk", "Toplevel", "Frame", "Canvas", "Button", "Label", "Entry",
           "StringVar", "IntVar", "messagebox", "DISABLED", "NORMAL"]
LONGEST_PAUSE = 3  # seconds


class WantsInput(BaseException):
    """No Exception, so that a loop which asks again cannot catch it."""


class StandIn:
    """Anything from a window library. It takes all calls and does nothing."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        pass

    def __getattr__(self, name: str) -> "StandIn":
        if name.startswith("__"):
            raise AttributeError(name)
        return StandIn()

    def __call__(self, *arguments: Any, **named: Any) -> "StandIn":
        return self

    def __getitem__(self, key: Any) -> "StandIn":
        return self

    def __setitem__(self, key: Any, value: Any) -> None:
        pass

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __mro_entries__(self, bases: Any) -> Tuple[type]:
        return (StandIn,)


class WindowLibraries:
    """An importer that gives stand-ins for them, installed or not."""

    used = False

    def find_spec(self, name: str, *_: Any) -> Optional[ModuleSpec]:
        if name.split(".")[0] not in WINDOW_LIBRARIES:
            return None
        loader: Any = self
        return ModuleSpec(name, loader, is_package=True)

    def create_module(self, spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: ModuleType) -> None:
        WindowLibraries.used = True
        vars(module).update(__getattr__=StandIn().__getattr__, __all__=STARRED)


def refuse_input(prompt: object = "") -> NoReturn:
    raise WantsInput(f"input({prompt!r})")


def install(seconds_for_a_call: float) -> None:
    real_sleep = time.sleep

    def sleep(seconds: float) -> None:
        """Skips a pause for effect. A longer one still runs out of time."""
        if seconds > LONGEST_PAUSE or seconds >= seconds_for_a_call:
            if sys.gettrace():
                raise KeyboardInterrupt  # only a trial call, in trial.py
            real_sleep(seconds)

    # A background job starts with interruptions ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    importer: Any = WindowLibraries()
    sys.meta_path.insert(0, importer)
    vars(builtins)["input"] = refuse_input
    vars(time)["sleep"] = sleep
    vars(os)["_exit"] = sys.exit
