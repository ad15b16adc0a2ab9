"""Keeps a program from opening windows, waiting for keys or dawdling."""

import builtins
import os
import re
import signal
import sys
import time
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NoReturn, Optional

from .desk import StandIn, WantsInput

# These can be played, through the module named. The others only load.
IMITATED = {"tkinter": "tk", "customtkinter": "tk", "ttkbootstrap": "tk",
            "pygame": "pygame"}
WINDOW_LIBRARIES = (*IMITATED, "turtle", "PIL", "PyQt5", "PyQt6", "PySide2",
                    "PySide6", "kivy", "winsound")
LONGEST_PAUSE = 3  # seconds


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
        library, _, part = module.__name__.partition(".")
        names: Any = StandIn()
        starred = []
        if library in IMITATED:
            imitation = import_module("." + IMITATED[library], __name__)
            names, starred = imitation.names_in(part), imitation.STARRED
        vars(module).update(__getattr__=lambda name: getattr(names, name),
                            __all__=starred)


def refuse_input(prompt: object = "") -> NoReturn:
    raise WantsInput(f"input({prompt!r})")


def install(seconds_for_a_call: float) -> None:
    real_sleep, real_system = time.sleep, os.system

    def sleep(seconds: float) -> None:
        """Skips a pause for effect. A longer one still runs out of time."""
        if seconds > LONGEST_PAUSE or seconds >= seconds_for_a_call:
            if sys.gettrace():
                raise KeyboardInterrupt  # only a trial call, in trial.py
            real_sleep(seconds)

    def system(command: str) -> int:
        is_for_show = re.match(r"\s*(cls|clear|color|pause|title)\b", command)
        return 0 if is_for_show else real_system(command)

    # A background job starts with interruptions ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    importer: Any = WindowLibraries()
    sys.meta_path.insert(0, importer)
    vars(builtins)["input"] = refuse_input
    vars(time)["sleep"] = sleep
    vars(os)["system"] = system
