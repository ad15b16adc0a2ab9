// A bridge from the checker to your program. Fill in bestMove, then run:
//     javac *.java
//     tictactoe-cli check -- java Bridge

import java.util.Scanner;

class Bridge {
    // `board` is nine of 'X', 'O' and ' ', row by row, and `player` is the one to move.
    // Gives the index of a cell, from 0 to 8.
    static int bestMove(char[] board, char player) {
        // Put the board into your program's own form, and ask it for its move.
        return new String(board).indexOf(' ');
    }

    public static void main(String[] arguments) {
        Scanner lines = new Scanner(System.in);
        while (lines.hasNext()) { // such as x../.o./...
            String board = lines.next().toUpperCase().replace("/", "").replace('.', ' ');
            long xs = board.chars().filter(cell -> cell == 'X').count();
            long os = board.chars().filter(cell -> cell == 'O').count();
            System.out.println(bestMove(board.toCharArray(), xs > os ? 'O' : 'X') + 1);
        }
    }
}
