"""Plays a window through the checker, as if it were a terminal."""

import sys
import time
from collections import Counter
from types import FrameType
from typing import Any, Callable, Dict, List, Optional, Sequence

from ..boards import boards_within
from ..loading import Program
from ..stand_ins.desk import Desk, Person, Scene


class Clicker(Person):
    """Prints the board when it changes, and takes each click as a line."""

    def __init__(self, program: Program, ask: Callable[[Scene], str],
                 report: Callable[[Exception], None]) -> None:
        self.program, self.ask, self.report = program, ask, report
        self.first_seen: Dict[str, List[Any]] = {}  # each board, by its name
        self.letters: Dict[Any, str] = {}  # by a mark's value
        self.clicked = 0  # the cell
        self.position = "." * 9
        self.marks_at_click = 0
        real_time = time.time
        vars(time)["time"] = lambda: real_time() + Desk.seconds_skipped

    def choose(self, scene: Scene) -> str:
        self.look(scene.cells)
        chosen = self.ask(scene)
        self.marks_at_click = 9 - self.position.count(".")
        self.clicked = next((keymap.index(chosen) for keymap in scene.keymaps
                             if chosen in keymap), 0)
        return chosen

    def notice(self, error: Exception) -> None:
        self.report(error)

    def look(self, cells: Sequence[Any] = ()) -> int:
        boards = {"the widgets": list(cells)} if cells else {}
        boards.update(boards_within(self.variables(), self.program.modules))
        readings = [self.marks_on(*board) for board in boards.items()] + [{}]
        marks = max(readings,
                    key=lambda found: (len(set(found.values())), len(found)))
        position = self.position_with(marks)
        if position != self.position:
            self.position = position
            print("\nBoard:", position[:3], position[3:6], position[6:],
                  sep="\n")
        return len(marks) - self.marks_at_click

    def variables(self) -> Dict[str, Any]:
        found: Dict[str, Any] = {}
        for module in self.program.modules.values():
            found.update(vars(module))
        frame: Optional[FrameType] = sys._getframe()
        while frame:
            if frame.f_code.co_filename in self.program.modules:
                found.update(frame.f_locals)
            frame = frame.f_back
        return found

    def marks_on(self, name: str, cells: List[Any]) -> Dict[int, Any]:
        """The cells that are not as on its empty board; none if no board."""
        blanks = self.first_seen.setdefault(name, cells)
        commonest, count = Counter(blanks).most_common(1)[0]
        if count == 8:  # the program has moved already
            blanks = [commonest] * 9
        marks = {index: cell for index, cell in enumerate(cells)
                 if str(cell).strip().lower() in ("x", "o")
                 or (cell != blanks[index] and str(cell).strip())}
        return marks if len(set(marks.values())) <= 2 else {}

    def position_with(self, marks: Dict[int, Any]) -> str:
        """Marks that are no letters get them in turn, ours first."""
        for index in sorted(marks, key=lambda index: index != self.clicked):
            letter = str(marks[index]).strip().lower()
            if letter not in ("x", "o"):
                taken = {self.letters.get(mark) for mark in marks.values()}
                letter = "o" if "x" in taken else "x"
            self.letters.setdefault(marks[index], letter)
        return "".join(self.letters[marks[index]] if index in marks else "."
                       for index in range(9))
