"""A correct program in the CS50 shape. Tests edit it to give it faults."""

X = "X"
NOUGHT = "O"
EMPTY = None
LINES = ([[(i, j) for j in range(3)] for i in range(3)]
         + [[(i, j) for i in range(3)] for j in range(3)]
         + [[(0, 0), (1, 1), (2, 2)], [(0, 2), (1, 1), (2, 0)]])


def initial_state():
    return [[EMPTY] * 3 for _ in range(3)]


def player(board):
    cells = board[0] + board[1] + board[2]
    return NOUGHT if cells.count(X) > cells.count(NOUGHT) else X


def actions(board):
    return {(i, j) for i in range(3) for j in range(3) if board[i][j] is EMPTY}


def result(board, action):
    i, j = action
    if i < 0 or j < 0 or board[i][j] is not EMPTY:
        raise ValueError("illegal move")
    after = [row[:] for row in board]
    after[i][j] = player(board)
    return after


def winner(board):
    for (a, b), (c, d), (e, f) in LINES:
        if board[a][b] == board[c][d] == board[e][f] is not EMPTY:
            return board[a][b]
    return None


def terminal(board):
    return winner(board) is not None or all(map(all, board))


def utility(board):
    return {X: 1, NOUGHT: -1, None: 0}[winner(board)]


def remembered(function):
    known = {}

    def lookup(board):
        key = (*board[0], *board[1], *board[2])
        if key not in known:
            known[key] = function(board)
        return known[key]
    return lookup


@remembered
def max_value(board):
    if terminal(board):
        return utility(board)
    return max(min_value(result(board, move)) for move in actions(board))


@remembered
def min_value(board):
    if terminal(board):
        return utility(board)
    return min(max_value(result(board, move)) for move in actions(board))


def minimax(board):
    if terminal(board):
        return None
    moves = sorted(actions(board))
    if player(board) == X:
        return max(moves, key=lambda move: min_value(result(board, move)))
    return min(moves, key=lambda move: max_value(result(board, move)))
