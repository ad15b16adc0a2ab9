"""The ways in which programs write a board, and moves on it.

The checker's own board is nine letters in reading order: "x...o....".
"""

import operator
import sys
from enum import Enum
from typing import (Any, Container, Dict, Iterator, List, NamedTuple, Optional,
                    Sequence, Tuple)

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
    if isinstance(board, dict):
        board = list(board.values())
    elif hasattr(type(board), "tolist"):
        board = board.tolist()
    if not isinstance(board, (list, tuple, str)):
        return None
    if len(board) == 3 and all(
            isinstance(row, (list, tuple)) and len(row) == 3 for row in board):
        return [*board[0], *board[1], *board[2]]
    return list(board[-9:]) if len(board) in (9, 10) else None


def boards_within(names: Dict[str, Any], own_files: Container[str],
                  ) -> Iterator[Tuple[str, List[Any]]]:
    """Each nine plain values among the variables, or in the program's own
    objects there, by name. The nearest come first."""
    level = list(names.items())
    for _ in range(3):
        deeper = []
        for name, value in level:
            cells = cells_of(value)
            if cells and not isinstance(value, str) or (
                    cells and set(value.lower()) <= set("xo .-_")):
                if all(isinstance(cell, PLAIN) for cell in cells):
                    yield name, [cell.name if isinstance(cell, Enum) else cell
                                 for cell in cells]
            home = sys.modules.get(type(value).__module__)
            if getattr(home, "__file__", "") in own_files:
                deeper += [(f"{name}.{inner}", part) for inner, part
                           in getattr(value, "__dict__", {}).items()]
        level = deeper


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

    def position(self, board: Any) -> Optional[str]:
        """None if `board` is no board, or holds something strange."""
        position = "".join([
            "x" if cell == self.x else "o" if cell == self.o
            else "." if cell == blank else ""
            for cell, blank in zip(cells_of(board) or (), self.blanks)])
        return position if len(position) == 9 else None


BUILDERS: Dict[str, Any] = {}
