"""Records a program's own search of one position, beside the true results."""

import sys
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, Dict, Iterator, List, Set, Tuple

from . import rules
from .boards import boards_within
from .edits import empty_caches
from .failures import one_line
from .loading import Program

MOST_CALLS = 3_000
MOST_ROWS = 40  # a larger tree is shown only to the depth that fits
# A program may keep its board by columns, or from the bottom up.
ORDERS = [range(9), (0, 3, 6, 1, 4, 7, 2, 5, 8), (6, 7, 8, 3, 4, 5, 0, 1, 2)]


@dataclass
class Call:
    function: str
    position: str  # empty if no board was found
    returned: str = ""
    line: int = 0
    calls: List["Call"] = field(default_factory=list)


class Tracer:
    """Listens from now on. `side` is to move in the position `root`."""

    def __init__(self, program: Program, root: str, side: str) -> None:
        self.program, self.root, self.side = program, root, side
        self.recursive = program.source.recursive_functions()
        self.called: Set[str] = set()  # all of the learner's functions
        self.outermost: List[Call] = []
        self.stack: List[Tuple[FrameType, Call]] = []
        self.count = 0
        for path, tree in program.source.trees.items():
            empty_caches(program.modules[path], tree)  # they hide calls
        sys.setprofile(self.on_event)

    def on_event(self, frame: FrameType, event: str, value: Any) -> None:
        if frame.f_code.co_filename not in self.program.modules:
            return
        name = frame.f_code.co_name
        self.called.add(name)
        if event == "call" and name in self.recursive:
            self.count += 1
            if self.count > MOST_CALLS:
                sys.setprofile(None)
            call = Call(name, self.position_in(frame))
            (self.stack[-1][1].calls if self.stack
             else self.outermost).append(call)
            self.stack.append((frame, call))
        elif event == "return" and self.stack and self.stack[-1][0] is frame:
            call = self.stack.pop()[1]
            call.returned, call.line = one_line(repr(value)), frame.f_lineno

    def position_in(self, frame: FrameType) -> str:
        """The nearest board that has all the marks of the root."""
        for names in (dict(frame.f_locals), frame.f_globals):
            for _, board in boards_within(names):
                for order in ORDERS:
                    cells = [board[index] for index in order]
                    letters = {cell: letter for cell, letter
                               in zip(cells, self.root) if letter != "."}
                    found = "".join(letters.get(cell, ".") for cell in cells)
                    if len(letters) == 2 and self.follows_root(found):
                        return found
        return ""

    def follows_root(self, position: str) -> bool:
        return abs(position.count("x") - position.count("o")) < 5 and all(
            old in (".", new) for old, new in zip(self.root, position))

    def truth(self, position: str) -> Any:
        """None for a board that taking turns cannot reach."""
        other = rules.OTHER[self.side]
        lead = (position.count(self.side) - self.root.count(self.side)
                - position.count(other) + self.root.count(other))
        if not position or lead not in (0, 1):
            return None
        return rules.true_value(position, other if lead else self.side)

    def rows(self, calls: List[Call], depth: int,
             deepest: int) -> Iterator[Dict[str, Any]]:
        for call in calls if depth <= deepest else []:
            yield {"depth": depth, "function": call.function,
                   "line": call.line, "position": call.position,
                   "returned": call.returned,
                   "truth": self.truth(call.position)}
            yield from self.rows(call.calls, depth + 1, deepest)

    def stop(self) -> List[Dict[str, Any]]:
        """Each call comes before those that it made."""
        sys.setprofile(None)
        for deepest in range(9, -1, -1) if self.count <= MOST_CALLS else ():
            rows = list(self.rows(self.outermost, 0, deepest))
            if len(rows) <= MOST_ROWS:
                return rows
        return []
