#pragma once

// A second implementation of the searches, written from their description and sharing nothing with
// the product: a 3×3 board is nine characters, and the search is one negamax.

#include <algorithm>
#include <array>
#include <map>
#include <string>

namespace ttt::testing {

struct Reference {
    std::string order = "reading";
    bool prunes = true;
    bool countsLines = false;
    int nodes = 0;
    int move = -1;
    bool cutOff = false;

    /// For X, with X having started.
    int score(std::string board, int depth = 9)
    {
        std::erase(board, '/');
        const int sign = std::ranges::count(board, '.') % 2 == 1 ? 1 : -1;
        return sign * negamax(board, sign, depth, -1000, 1000, move);
    }

private:
    static constexpr std::array lines{"012", "345", "678", "036", "147", "258", "048", "246"};

    static int linesWith(const std::string& board, char mark, int count)
    {
        return static_cast<int>(std::ranges::count_if(lines, [&](std::string_view line) {
            return std::ranges::count_if(line, [&](char c) { return board[c - '0'] == mark; }) ==
                   count;
        }));
    }

    static int truthFor(const std::string& board)
    {
        static std::map<std::string, int> known;
        if (!known.contains(board))
            known[board] = Reference().score(board);
        return known[board];
    }

    std::string cellsInOrder(std::string board, int sign) const
    {
        std::string cells = order == "centre" ? "402681357" : "012345678";
        std::erase_if(cells, [&](char c) { return board[c - '0'] != '.'; });
        if (order != "best" && order != "worst")
            return cells;
        std::string sorted;
        for (const int wanted : {1, 0, -1}) {
            for (const char c : cells) {
                board[c - '0'] = sign > 0 ? 'x' : 'o';
                if (sign * truthFor(board) == (order == "best" ? wanted : -wanted))
                    sorted += c;
                board[c - '0'] = '.';
            }
        }
        return sorted;
    }

    int negamax(std::string& board, int sign, int depth, int alpha, int beta, int& chosen)
    {
        ++nodes;
        if (linesWith(board, sign > 0 ? 'o' : 'x', 3) > 0)
            return countsLines ? -100 : -1;
        if (board.find('.') == std::string::npos)
            return 0;
        if (depth == 0) {
            cutOff = true;
            return countsLines ? sign * (linesWith(board, 'o', 0) - linesWith(board, 'x', 0)) : 0;
        }
        int best = -1000;
        for (const char c : cellsInOrder(board, sign)) {
            int reply = 0;
            board[c - '0'] = sign > 0 ? 'x' : 'o';
            const int value =
                -negamax(board, -sign, depth - 1, -beta, -std::max(alpha, best), reply);
            board[c - '0'] = '.';
            if (value > best) {
                best = value;
                chosen = c - '0';
            }
            if (prunes && best >= beta)
                break;
        }
        return best;
    }
};

} // namespace ttt::testing
