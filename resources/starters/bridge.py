"""A bridge from the checker to your program. Fill in best_move, then run:

    tictactoe-cli check -- python3 bridge.py
"""

import sys
from typing import List


def best_move(board: List[str], player: str) -> int:
    """`board` is nine of "X", "O" and " ", row by row, and `player` is the
    one to move. Gives the index of a cell, from 0 to 8."""
    # Put the board into your program's own form, and ask it for its move.
    return board.index(" ")


if __name__ == "__main__":
    for line in sys.stdin:  # such as x../.o./...
        cells = list(line.strip().upper().replace("/", "").replace(".", " "))
        turn = "O" if cells.count("X") > cells.count("O") else "X"
        print(best_move(cells, turn) + 1, flush=True)
