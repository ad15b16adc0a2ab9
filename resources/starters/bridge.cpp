// A bridge from the checker to your program. Fill in bestMove, then run:
//     g++ -o bridge bridge.cpp
//     tictactoe-cli check -- ./bridge

#include <algorithm>
#include <iostream>
#include <string>

// `board` is nine of 'X', 'O' and ' ', row by row, and `player` is the one to move.
// Gives the index of a cell, from 0 to 8.
int bestMove(std::string board, char player)
{
    // Put the board into your program's own form, and ask it for its move.
    return board.find(' ');
}

int main()
{
    for (std::string line; std::cin >> line;) { // such as x../.o./...
        std::string board;
        for (char cell : line) {
            if (cell != '/')
                board += cell == 'x' ? 'X' : cell == 'o' ? 'O' : ' ';
        }
        int xs = std::count(board.begin(), board.end(), 'X');
        int os = std::count(board.begin(), board.end(), 'O');
        std::cout << bestMove(board, xs > os ? 'O' : 'X') + 1 << std::endl;
    }
}
