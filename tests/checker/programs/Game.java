// A whole game around a minimax with no pruning.

import java.util.Scanner;

class Game {
    static char[] board = "         ".toCharArray();

    static boolean line(int from, int step, char mark) {
        return board[from] == mark && board[from + step] == mark && board[from + 2 * step] == mark;
    }

    static boolean hasWon(char mark) {
        return line(0, 1, mark) || line(3, 1, mark) || line(6, 1, mark) || line(0, 3, mark)
            || line(1, 3, mark) || line(2, 3, mark) || line(0, 4, mark) || line(2, 2, mark);
    }

    static int score(int cell, char mark) {
        board[cell] = mark;
        int worst = 2;
        for (int reply = 0; reply < 9 && !hasWon(mark); reply++) {
            if (board[reply] == ' ')
                worst = Math.min(worst, -score(reply, mark == 'X' ? 'O' : 'X'));
        }
        int result = hasWon(mark) ? 1 : worst % 2;
        board[cell] = ' ';
        return result;
    }

    static void show() {
        for (int row = 0; row < 9; row += 3)
            System.out.println(board[row] + " | " + board[row + 1] + " | " + board[row + 2]);
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (int marks = 0; marks < 9 && !hasWon('O');) {
            show();
            System.out.print("Your move: ");
            int move = input.nextInt() - 1;
            if (board[move] != ' ')
                continue;
            board[move] = 'X';
            int choice = move;
            int best = -2;
            for (int cell = 0; cell < 9; cell++) {
                int value = board[cell] == ' ' ? score(cell, 'O') : -2;
                choice = value > best ? cell : choice;
                best = Math.max(best, value);
            }
            if (choice != move)
                board[choice] = 'O';
            marks += 2;
        }
        show();
        System.out.println(hasWon('O') ? "I win." : "A draw.");
    }
}
