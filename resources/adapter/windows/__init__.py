"""Keeps a program from opening windows, waiting for keys or pausing."""

import builtins
import os
import re
import signal
import sys
import threading
import time
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, Callable, NoReturn, Optional

from . import tk
from .common import Clock, StandIn, WantsInput
from .pygame_driver import PygameDriver

LIKE_TKINTER = ("tkinter", "customtkinter", "ttkbootstrap")
# A program that uses these can be loaded, but they show nothing.
IDLE = ("turtle", "PIL", "PyQt5", "PyQt6", "PySide2", "PySide6", "kivy",
        "winsound", "IPython")


class WindowLibraries:
    """An importer that gives stand-ins for them, installed or not, and the
    real pygame with a driver attached."""

    used = False

    def find_spec(self, name: str, *_: Any) -> Optional[ModuleSpec]:
        if name == "pygame":
            spec: Any = PathFinder.find_spec(name)
            if spec:
                self.run_pygame = spec.loader.exec_module
                spec.loader.exec_module = self.load_pygame
            return spec or None
        if name.split(".")[0] not in LIKE_TKINTER + IDLE:
            return None
        loader: Any = self
        return ModuleSpec(name, loader, is_package=True)

    def load_pygame(self, module: ModuleType) -> None:
        WindowLibraries.used = True
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none",
                          PYGAME_HIDE_SUPPORT_PROMPT="1")
        self.run_pygame(module)
        PygameDriver(module).attach()

    def create_module(self, spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: ModuleType) -> None:
        WindowLibraries.used = True
        is_tk = module.__name__.startswith(LIKE_TKINTER)
        is_strict = module.__name__ in ("tkinter", "tkinter.messagebox")
        names = tk.Names(is_strict) if is_tk else StandIn()
        is_whole = is_tk and "." not in module.__name__
        vars(module).update(__getattr__=lambda name: getattr(names, name),
                            __all__=tk.STARRED if is_whole else tk.PARTS)


def refuse_input(prompt: object = "") -> NoReturn:
    raise WantsInput(f"input({prompt!r})")


def skip_pauses(time_limit: Callable[[], float],
                time_out: Callable[[], None]) -> None:
    """They still count towards the time limit."""
    real_sleep, real_time, real_timer = time.sleep, time.time, threading.Timer

    def sleep(seconds: float) -> None:
        if threading.current_thread() is not threading.main_thread():
            real_sleep(min(seconds, 0.001))
            return
        if WindowLibraries.used:  # the board is often cleared after a pause
            tk.Application.look()
        Clock.ahead += seconds
        Clock.slept += seconds
        if Clock.slept > time_limit() > 0 and not sys.gettrace():
            time_out()

    vars(time).update(sleep=sleep, time=lambda: real_time() + Clock.ahead)
    vars(threading)["Timer"] = lambda interval, *rest, **named: real_timer(
        0, *rest, **named)


def install(time_limit: Callable[[], float],
            time_out: Callable[[], None]) -> None:
    real_system = os.system

    def system(command: str) -> int:
        is_for_show = re.match(r"\s*(cls|clear|color|pause|title)\b", command)
        return 0 if is_for_show else real_system(command)

    # A background job starts with interruptions ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    importer: Any = WindowLibraries()
    sys.meta_path.insert(0, importer)
    vars(builtins)["input"] = refuse_input
    vars(os)["system"] = system
    skip_pauses(time_limit, time_out)
