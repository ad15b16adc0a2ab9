"""Records a program's own search of one position, and finds the wrong call.

Nothing is known of its scores but that a draw is 0. Whose win is positive,
and which part of a returned pair is the score, are taken from its own calls.
"""

import ast
import functools
import itertools
import numbers
import sys
from types import FrameType
from typing import Any, Dict, Iterator, List, Optional, Set, Tuple

from .boards import boards_within, move_of
from .failures import one_line
from .loading import Program

MOST_CALLS = 70_000  # enough for a whole reply to the first move
MOST_ROWS = 40  # a larger tree is shown only along the way to the wrong call
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8),
         (0, 4, 8), (2, 4, 6)]
# A program may keep its board by columns, or from the bottom up.
ORDERS = [range(9), (0, 3, 6, 1, 4, 7, 2, 5, 8), (6, 7, 8, 3, 4, 5, 0, 1, 2)]
OTHER = {"x": "o", "o": "x"}


def winner(position: str) -> str:
    return next((position[a] for a, b, c in LINES
                 if position[a] == position[b] == position[c] != "."), "")


def is_over(position: str) -> bool:
    return bool(winner(position)) or "." not in position


@functools.lru_cache(maxsize=None)
def true_value(position: str, side: str) -> int:
    """1 if X wins, and -1 if O does."""
    if is_over(position):
        return {"x": 1, "o": -1, "": 0}[winner(position)]
    values = [true_value(position[:i] + side + position[i + 1:], OTHER[side])
              for i in range(9) if position[i] == "."]
    return max(values) if side == "x" else min(values)


def sign(number: float) -> int:
    return int(number > 0) - int(number < 0)


def numbers_in(value: Any) -> Dict[Any, Any]:
    """Those that could be a score, each by its place in the value."""
    if isinstance(value, (tuple, list)):
        value = dict(enumerate(value))
    elif not isinstance(value, dict):
        value = getattr(value, "__dict__", {None: value})
    return {place: part for place, part in value.items()
            if isinstance(part, numbers.Real) and not isinstance(part, bool)}


class Call:
    def __init__(self, frame: FrameType, position: str, side: str) -> None:
        self.function = frame.f_code.co_name
        self.file = frame.f_code.co_filename
        self.position = position  # empty if no board was found
        self.side = side  # to move; empty if no game reaches the position
        self.arguments = numbers_in(dict(frame.f_locals))
        self.children: List["Call"] = []
        self.value: Any = None
        self.text = ""
        self.line = 0

    def all(self) -> Iterator["Call"]:
        """Each comes after the calls that it made."""
        for child in self.children:
            yield from child.all()
        yield self

    def truth(self) -> int:
        return true_value(self.position, self.side)


class Recorder:
    """Listens from now on. `position` is the board, then the side to move."""

    def __init__(self, program: Program, position: str, move: int) -> None:
        self.program = program
        self.root, self.side, self.move = position[:9], position[9], move
        self.recursive = program.source.recursive_functions()
        self.stack: List[Tuple[FrameType, Call]] = []
        self.chooser: Optional[Call] = None
        self.searches: List[Call] = []  # the outermost recursive calls
        self.count = 0
        self.known: Set[Any] = set()  # the values on a root with one mark
        for module in program.modules.values():
            for value in list(vars(module).values()):
                if hasattr(type(value), "cache_clear"):
                    value.cache_clear()
        sys.setprofile(self.on_event)

    def position_in(self, frame: FrameType) -> str:
        """The nearest board that has all the marks of the root."""
        for names in (dict(frame.f_locals), frame.f_globals):
            for _, board in boards_within(names, self.program.modules):
                for order in ORDERS:
                    position = self.letters([board[index] for index in order])
                    if position:
                        return position
        return ""

    def letters(self, cells: List[Any]) -> str:
        """Empty if they lack a mark of the root."""
        marks = {cell: letter for cell, letter in zip(cells, self.root)
                 if letter != "."}
        if self.root.count(".") == 8:  # its own mark is whatever comes next
            if not self.known and cells.count(next(iter(marks))) == 1:
                self.known = set(cells)
            marks.update(dict.fromkeys(set(cells) - self.known, self.side))
        elif len(marks) != 2:
            return ""
        found = "".join(marks.get(cell, ".") for cell in cells)
        fits = abs(found.count("x") - found.count("o")) < 5 and all(
            old in (".", new) for old, new in zip(self.root, found))
        return found if fits else ""

    def side_in(self, position: str) -> str:
        own, others = (position.count(side) - self.root.count(side)
                       for side in (self.side, OTHER[self.side]))
        sides = {0: self.side, 1: OTHER[self.side]}
        return sides.get(own - others, "") if position else ""

    def on_event(self, frame: FrameType, event: str, value: Any) -> None:
        if frame.f_code.co_filename not in self.program.modules:
            return
        if event == "call":
            self.on_call(frame)
        elif event == "return" and self.stack and self.stack[-1][0] is frame:
            self.on_return(frame, value)

    def on_call(self, frame: FrameType) -> None:
        name = frame.f_code.co_name
        is_search = name in self.recursive
        callers = [call for _, call in self.stack
                   if call.function in self.recursive and call.position]
        if name.startswith("<") or (callers and not is_search):
            return
        self.count += 1
        if self.count > MOST_CALLS:
            sys.setprofile(None)
        position = self.position_in(frame)
        call = Call(frame, position, self.side_in(position))
        if is_search:
            (callers[-1].children if callers else self.searches).append(call)
        self.stack.append((frame, call))

    def on_return(self, frame: FrameType, value: Any) -> None:
        call = self.stack.pop()[1]
        call.value, call.line = value, frame.f_lineno
        call.text = one_line(repr(value))
        if call.position != self.root or any(
                outer.position == self.root and outer.function
                in self.recursive for _, outer in self.stack):
            return
        gives_move = divmod(self.move, 3) in (move_of(value),
                                              move_of(value, 1))
        makes_move = self.position_in(frame) == (
            self.root[:self.move] + self.side + self.root[self.move + 1:])
        # A later call that only makes the move is not the one that chose it.
        is_outermost = not any(outer.position == self.root
                               for _, outer in self.stack)
        if self.chooser is None and (gives_move or makes_move or (
                self.searches and is_outermost)):
            self.chooser = call
        elif gives_move and self.chooser in self.searches:
            self.chooser = call  # the search's score only looked like the move

    def stop(self) -> Optional[Dict[str, Any]]:
        sys.setprofile(None)
        if self.count > MOST_CALLS:
            return None
        searches = [call for call in self.searches if call.line]
        tops = searches
        if self.chooser and self.chooser.function not in self.recursive:
            self.chooser.children = searches
            tops = [self.chooser]
        judge = Judge([each for call in searches for each in call.all()])
        wrong, cause = judge.wrong_call()
        if wrong is None and judge.all_are_right():
            wrong = self.chooser
            cause = "shared best move" if self.shares_a_move(searches) else ""
        is_large = len(judge.all_calls) > MOST_ROWS
        return {"rows": list(rows_of(tops, wrong, is_large)), "cause": cause}

    def shares_a_move(self, searches: List[Call]) -> bool:
        """Whether every level stores into one variable outside itself."""
        nodes = [node for call in searches[:1]
                 for statement in self.program.source.bodies[call.function]
                 for node in ast.walk(statement)]
        outer = {name for node in nodes for name in getattr(node, "names", ())
                 if isinstance(node, (ast.Global, ast.Nonlocal))}
        return len(searches) == 1 and any(
            isinstance(target, ast.Attribute)
            or getattr(target, "id", "") in outer
            for node in nodes if isinstance(node, ast.Assign)
            for each in node.targets
            for target in getattr(each, "elts", [each]))


class Judge:
    """Compares recursive calls with the truth, in the way that fits best."""

    def __init__(self, calls: List[Call]) -> None:
        self.all_calls = calls
        self.calls = [call for call in calls if call.side]
        # A function that is given the move, and makes it itself, is called
        # with one board for several positions.
        self.can_tell = all(
            len({child.position for child in call.children}) > 1
            or len(call.children) < 2 for call in calls) and (
                len({call.position for call in calls}) > 1 or len(calls) < 2)
        places = dict.fromkeys(place for call in self.calls
                               for place in numbers_in(call.value))
        self.place: Any = None
        self.signs = {"x": 1, "o": 1}  # of a win for X, by the side to move
        best = (-1, -1)
        for place, x, o in itertools.product(places, (1, -1), (1, -1)):
            signs = {"x": x, "o": o}
            right = [call for call in self.calls
                     if self.fits(call, place, signs)]
            merit = sum(is_over(call.position) for call in right), len(right)
            if merit > best:
                best, self.place, self.signs = merit, place, signs

    @staticmethod
    def fits(call: Call, place: Any, signs: Dict[str, int]) -> bool:
        found = numbers_in(call.value)
        score = found.get(place, found.get(None))
        return (score is not None
                and sign(score) == signs[call.side] * call.truth())

    def score(self, call: Call) -> Any:
        found = numbers_in(call.value)
        return found.get(self.place, found.get(None))

    def is_right(self, call: Call) -> bool:
        return self.fits(call, self.place, self.signs) or self.is_a_bound(call)

    def is_a_bound(self, call: Call) -> bool:
        """Alpha-beta may rightly stop early, or pass on such a result."""
        limits = [abs(number) for name, number in call.arguments.items()
                  if name.lower() in ("alpha", "beta", "a", "b", "alfa")]
        if (not limits or not call.children or is_over(call.position)
                or self.score(call) is None
                or not all(child.side for child in call.children)):
            return False
        scores = [abs(self.score(child) or 0) for child in call.children]
        is_partial = len(call.children) < call.position.count(".") or not all(
            self.fits(child, self.place, self.signs)
            for child in call.children)
        return (abs(self.score(call)) in limits + scores * is_partial
                and abs(self.score(call)) != float("inf"))

    def all_are_right(self) -> bool:
        return self.can_tell and all(
            call.side and self.fits(call, self.place, self.signs)
            for call in self.all_calls)

    def wrong_call(self) -> Tuple[Optional[Call], str]:
        """The deepest, and the likely cause if it shows one."""
        wrong = [call for call in self.calls if not self.is_right(call)]
        if not wrong or not self.can_tell:
            return None, ""
        call = min(wrong, key=lambda call: call.position.count("."))
        return call, self.cause_of(call)

    def cause_of(self, call: Call) -> str:
        score = self.score(call)
        if "." not in call.position and not winner(call.position):
            is_unset = score is None or abs(score) > 1
            return "no test for a full board" if is_unset and not (
                self.is_off_by_depth(call)) else ""
        inner = [each for each in self.calls
                 if each.children and not is_over(each.position)]
        if call in inner and all(map(gives_a_free_cell, inner)):
            return "move used as a score"
        if score is None:
            return ""
        scores = [abs(self.score(child) or 0) for child in call.children]
        if scores and score == 0 and 0 not in scores:
            return "best score starts at 0"
        if abs(score) not in scores and self.is_off_by_depth(call):
            return "depth outweighs the result"
        return ""

    def is_off_by_depth(self, call: Call) -> bool:
        """Whether it would be right without adding or taking its depth."""
        score, right = self.score(call), self.signs[call.side] * call.truth()
        if score is None or not (call.children or is_over(call.position)):
            return False
        return any(sign(score + times * depth) == right
                   for name, depth in call.arguments.items()
                   if "depth" in name.lower() and depth
                   for times in (1, -1, len(call.children),
                                 -len(call.children)))


def gives_a_free_cell(call: Call) -> bool:
    row, column = move_of(call.value) or (-1, -1)
    return (0 <= row < 3 and 0 <= column < 3
            and call.position[3 * row + column] == ".")


def rows_of(calls: List[Call], wrong: Optional[Call], is_large: bool,
            depth: int = 0) -> Iterator[Dict[str, Any]]:
    for call in calls:
        yield {"depth": depth, "function": call.function, "file": call.file,
               "line": call.line, "position": call.position,
               "returned": call.text, "wrong": call is wrong,
               "truth": call.truth() if call.side else None}
        if not is_large or depth == 0 or wrong in list(call.all()):
            yield from rows_of(call.children, wrong, is_large, depth + 1)
