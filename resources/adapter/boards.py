"""The ways in which programs write a board, and moves on it.

The checker's own board is nine letters in reading order: "x...o....".
"""

import operator
import sys
from enum import Enum
from typing import (Any, Dict, Iterator, List, NamedTuple, Optional, Sequence,
                    Tuple)

from .source import sources

# Each layout is Python source, with @ for a cell.
FLAT = "[@, @, @, @, @, @, @, @, @]"
NESTED = "[[@, @, @], [@, @, @], [@, @, @]]"
FROM_ONE = "['#', @, @, @, @, @, @, @, @, @]"
DICTIONARY = "{1: @, 2: @, 3: @, 4: @, 5: @, 6: @, 7: @, 8: @, 9: @}"
TUPLE = "(@, @, @, @, @, @, @, @, @)"
TEXT = "''.join(" + FLAT + ")"
ARRAY = "__import__('numpy').array(" + NESTED + ")"

PLAIN = (str, int, float, Enum, type(None))

Move = Tuple[int, int]  # row and column, which may be off the board


def cells_of(board: Any) -> Optional[List[Any]]:
    """The nine cells of a board in any layout; None for anything else."""
    kind = type(board)  # isinstance() would run a proxy's own code
    if issubclass(kind, dict) and len(board) <= 10:
        return cells_of(list(board.values()))
    if hasattr(kind, "tolist") and getattr(board, "size", 0) in (9, 10):
        return cells_of(board.tolist())
    if not issubclass(kind, (list, tuple, str)):
        return None
    if len(board) == 3 and all(
            type(row) in (list, tuple) and len(row) == 3 for row in board):
        return [*board[0], *board[1], *board[2]]
    return list(board[-9:]) if len(board) in (9, 10) else None


def attributes_of(value: Any) -> Dict[str, Any]:
    """Empty unless it is a class of the learner's, or an object of one."""
    kind = value if issubclass(type(value), type) else type(value)
    home = sys.modules.get(kind.__module__)
    if getattr(home, "__file__", "") not in sources or issubclass(kind, Enum):
        return {}
    try:
        return dict(vars(value))
    except TypeError:
        return {}


def values_within(names: Dict[str, Any]) -> Iterator[Tuple[str, Any]]:
    """The variables, and what the learner's own objects among them hold, each
    by its name. The nearest come first."""
    level = list(names.items())
    for _ in range(4):
        level = [each for each in level if not each[0].endswith("__")]
        yield from level
        level = [(f"{name}.{inner}", part) for name, value in level
                 for inner, part in attributes_of(value).items()]


def fields_of(cell: Any) -> Dict[Any, Any]:
    if type(cell) in (tuple, list, dict) and len(cell) < 9:
        return cell if type(cell) is dict else dict(enumerate(cell))
    return attributes_of(cell)


def boards_within(names: Dict[str, Any]) -> Iterator[Tuple[str, List[Any]]]:
    """Each nine plain values, and each field of nine objects or tuples."""
    for name, value in values_within(names):
        cells = cells_of(value)
        if not cells:
            continue
        boards = {name: cells}
        for inner in fields_of(cells[0]):
            boards[f"{name}.{inner}"] = [
                fields_of(cell).get(inner, ()) for cell in cells]
        for each, board in boards.items():
            if all(issubclass(type(cell), PLAIN) for cell in board):
                yield each, board


def layout_of(board: Any) -> str:
    if isinstance(board, dict):
        return DICTIONARY
    if hasattr(type(board), "tolist"):
        return ARRAY
    return {3: NESTED, 9: FLAT, 10: FROM_ONE}[len(board)]


def move_of(value: Any, base: int = 0) -> Optional[Move]:
    """Reads an index, or a row and a column, counted from `base`."""
    try:
        if isinstance(value, (tuple, list)):
            row, column = value
            return operator.index(row) - base, operator.index(column) - base
        if not isinstance(value, bool):
            return divmod(operator.index(value) - base, 3)
    except (TypeError, ValueError):
        pass
    return None


class Style(NamedTuple):
    layout: str
    x: Any
    o: Any
    blanks: Sequence[Any]  # for each cell, since some show their number

    def mark(self, side: str) -> Any:
        return self.x if side == "x" else self.o

    def cells(self, position: str) -> List[Any]:
        return [blank if letter == "." else self.x if letter == "x" else self.o
                for letter, blank in zip(position, self.blanks)]

    def board(self, cells: List[Any]) -> Any:
        if self.layout not in BUILDERS:
            source = self.layout.replace("@", "cells[%d]") % tuple(range(9))
            BUILDERS[self.layout] = eval("lambda cells: " + source)
        return BUILDERS[self.layout](cells)

    def source(self, position: str) -> str:
        """The board, as Python."""
        return self.layout.replace("@", "%r") % tuple(self.cells(position))

    def position(self, board: Any) -> Optional[str]:
        """None if `board` is no board, or holds something strange."""
        position = "".join([
            "x" if cell == self.x else "o" if cell == self.o
            else "." if cell == blank else ""
            for cell, blank in zip(cells_of(board) or (), self.blanks)])
        return position if len(position) == 9 else None


BUILDERS: Dict[str, Any] = {}
