"""A whole game in a terminal, around the search in flat.py."""

from flat import BLANK, final_score, get_ai_move


def show(board):
    for row in (0, 3, 6):
        print(" " + " | ".join(board[row:row + 3]))
        print("---+---+---" if row < 6 else "")


def ask():
    return int(input("Your move: ")) - 1


def play(think):
    board = [BLANK] * 9
    while final_score(board) is None:
        show(board)
        cell = ask()
        if board[cell] != BLANK:
            continue
        board[cell] = "X"
        if final_score(board) is None:
            board[think(board)] = "O"
    show(board)


play(get_ai_move)
