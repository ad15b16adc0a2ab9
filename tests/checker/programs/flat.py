"""A correct program that plays O on a flat board."""

BLANK = " "
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8),
         (0, 4, 8), (2, 4, 6)]
known = {}


def free_cells(board):
    return [cell for cell in range(9) if board[cell] == BLANK]


def final_score(board):
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != BLANK:
            return 1 if board[a] == "O" else -1
    return None if free_cells(board) else 0


def search(board, maximising):
    if final_score(board) is not None:
        return final_score(board)
    scores = []
    for cell in free_cells(board):
        board[cell] = "O" if maximising else "X"
        scores.append(minimax(board, not maximising))
        board[cell] = BLANK
    return max(scores) if maximising else min(scores)


def minimax(board, maximising):
    key = (*board, maximising)
    if key not in known:
        known[key] = search(board, maximising)
    return known[key]


def get_ai_move(board):
    best, choice = -2, None
    for move in free_cells(board):
        board[move] = "O"
        score = minimax(board, False)
        board[move] = BLANK
        if score > best:
            best, choice = score, move
    return choice
