"""Tic-tac-toe on the checker's own board: nine letters, "x...o...."."""

import functools
from typing import List

EMPTY = "." * 9
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8),
         (0, 4, 8), (2, 4, 6)]
OTHER = {"x": "o", "o": "x"}
SCORES = {"x": 1, "o": -1, "": 0}  # by the winner


def winner(position: str) -> str:
    return next((position[a] for a, b, c in LINES
                 if position[a] == position[b] == position[c] != "."), "")


def is_over(position: str) -> bool:
    return bool(winner(position)) or "." not in position


def free_cells(position: str) -> List[int]:
    return [cell for cell in range(9) if position[cell] == "."]


def side_to_move(position: str, first: str) -> str:
    is_level = position.count("x") == position.count("o")
    return first if is_level else OTHER[first]


def after(position: str, cell: int, side: str) -> str:
    return position[:cell] + side + position[cell + 1:]


@functools.lru_cache(maxsize=None)
def true_value(position: str, side: str) -> int:
    if is_over(position):
        return SCORES[winner(position)]
    values = [true_value(after(position, cell, side), OTHER[side])
              for cell in free_cells(position)]
    return max(values) if side == "x" else min(values)


@functools.lru_cache(maxsize=None)
def all_positions(first: str) -> List[str]:
    """Those with the fewest marks first."""
    positions, level = [], [EMPTY]
    while level:
        positions += level
        level = sorted({after(each, cell, side_to_move(each, first))
                        for each in level if not is_over(each)
                        for cell in free_cells(each)}, reverse=True)
    return positions
