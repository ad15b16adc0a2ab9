"""A correct program that plays x on a nested board, and prefers quick wins."""

from functools import lru_cache

player, opponent = "x", "o"


def evaluate(rows):
    diagonals = [[rows[i][i] for i in range(3)],
                 [rows[i][2 - i] for i in range(3)]]
    for a, b, c in [*rows, *zip(*rows), *diagonals]:
        if a == b == c != "_":
            return 10 if a == player else -10
    return 0


def spaces(rows):
    return [(i, j) for i in range(3) for j in range(3) if rows[i][j] == "_"]


def put(rows, space, mark):
    after = [list(row) for row in rows]
    after[space[0]][space[1]] = mark
    return tuple(map(tuple, after))


@lru_cache(maxsize=None)
def search(rows, is_max):
    if evaluate(rows) or not spaces(rows):
        return evaluate(rows) * (1 + len(spaces(rows)))
    mark, pick = (player, max) if is_max else (opponent, min)
    return pick(search(put(rows, space, mark), not is_max)
                for space in spaces(rows))


def findBestMove(board):
    row, column = max(spaces(board), key=lambda space:
                      search(put(board, space, player), False))
    return row, column
