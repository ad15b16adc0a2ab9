"""Plays a window for the checker, and reports what a person would see."""

import sys
import traceback
from typing import Any, Callable, Dict, List, Sequence, Set, Tuple

from .boards import PLAIN, boards_within, values_within
from .loading import Program
from .windows.common import Targets, User

WIDGETS = "the widgets"


def token_of(cell: Any) -> str:
    text = str(getattr(cell, "name", cell)).strip()
    return text[:-2] if text.endswith(".0") else text


class Watcher(User):
    """Keeps each state of anything that may be the board, and prints each
    word that appears. The checker finds out which one the board is."""

    def __init__(self, program: Program, wait: Callable[..., str],
                 report: Callable[[BaseException], None]) -> None:
        self.program, self.wait, self.report = program, wait, report
        self.latest: Dict[str, List[str]] = {}
        self.history: List[Tuple[str, List[str]]] = []
        self.words: Set[str] = set()

    def click(self, targets: Targets) -> str:
        # Two menus' states are the same if this is.
        settings = [(name, value) for name, value
                    in values_within(self.variables())
                    if issubclass(type(value), PLAIN) and (
                        type(value) not in (int, float) or abs(value) < 20)]
        state = hash(repr((settings, self.latest, targets)))
        if not targets.keymaps:  # its cells are gone
            self.latest.pop(WIDGETS, None)
        return self.wait(keymaps=targets.keymaps, choices=targets.choices,
                         state=str(state))

    def notice(self, error: Exception) -> None:
        self.report(error)

    def look(self, cells: Sequence[str] = ()) -> bool:
        boards = [(WIDGETS, list(cells))] if cells else []
        known = len(self.history)
        for name, board in boards + list(boards_within(self.variables())):
            tokens = list(map(token_of, board))
            if self.latest.get(name) != tokens:
                self.latest[name] = tokens
                self.history.append((name, tokens))
        return len(self.history) > known

    def read(self, words: Sequence[str]) -> None:
        for text in words:
            if text not in self.words:
                print(text)
        self.words = set(words)

    def take_drawings(self) -> List[Tuple[str, List[str]]]:
        """The changes since the last time, and then how all stand now."""
        drawings = self.history[-200:] + list(self.latest.items())
        self.history = []
        return drawings

    def variables(self) -> Dict[str, Any]:
        found: Dict[str, Any] = {}
        for module in self.program.modules.values():
            found.update(vars(module))
        for frame, _ in traceback.walk_stack(sys._getframe()):
            if frame.f_code.co_filename in self.program.modules:
                found.update(frame.f_locals)
        return found
