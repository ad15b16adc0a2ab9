// A whole game in a terminal, as a learner writes one: it never flushes its output, and loops for
// ever on input that is no number. With an argument, it looks only two moves ahead.

#include <algorithm>
#include <array>
#include <cstdio>

namespace {

std::array<char, 9> board{'.', '.', '.', '.', '.', '.', '.', '.', '.'};

bool hasWon(char mark)
{
    const auto line = [&](int from, int step) {
        return board[from] == mark && board[from + step] == mark && board[from + 2 * step] == mark;
    };
    return line(0, 1) || line(3, 1) || line(6, 1) || line(0, 3) || line(1, 3) || line(2, 3) ||
           line(0, 4) || line(2, 2);
}

int score(int cell, char mark, int depth)
{
    board[cell] = mark;
    int worst = 2;
    for (int reply = 0; reply < 9 && depth > 1 && !hasWon(mark) && worst > -1; ++reply) {
        if (board[reply] == '.')
            worst = std::min(worst, -score(reply, mark == 'X' ? 'O' : 'X', depth - 1));
    }
    const int result = hasWon(mark) ? 1 : worst % 2;
    board[cell] = '.';
    return result;
}

} // namespace

int main(int argc, char**)
{
    for (int turn = 0; turn < 4 && !hasWon('O'); ++turn) {
        int row = 0;
        int column = 0;
        do {
            std::printf("Row and column: ");
        } while (std::scanf("%d %d", &row, &column) != 2 || row < 0 || row > 2 || column < 0 ||
                 column > 2 || board[3 * row + column] != '.');
        board[3 * row + column] = 'X';
        int choice = 0;
        int best = -2;
        for (int cell = 0; cell < 9; ++cell) {
            const int value = board[cell] == '.' ? score(cell, 'O', argc > 1 ? 2 : 9) : -2;
            choice = value > best ? cell : choice;
            best = std::max(best, value);
        }
        board[choice] = 'O';
        std::printf("\033[2J\033[H%.3s\n%.3s\n%.3s\n", board.data(), &board[3], &board[6]);
    }
}
