#include "tests/benchmarks/engine/plain_player.h"

#include <algorithm>

namespace ttt::testing {

namespace {

class PlainPlayer {
public:
    explicit PlainPlayer(const Position& position)
        : m_rules(position.rules()), m_squares(m_rules.cellCount())
    {
        for (const Line& line : m_rules.lines()) {
            for (const Cell cell : line)
                m_squares[m_rules.indexOf(cell)].lines.push_back(m_counts.size());
            m_counts.emplace_back();
        }
        for (const Cell cell : m_rules.cells()) {
            if (const auto mark = position.at(cell))
                change(m_rules.indexOf(cell), *mark, +1);
        }
    }

    Cell bestMove(Mark mover)
    {
        search(mover, fullDepth, -infinity, infinity);
        return m_rules.cellAt(m_bestMoves[fullDepth]);
    }

private:
    static constexpr int fullDepth = 4;
    static constexpr int win = 100'000'000;
    static constexpr int infinity = 2 * win;

    struct Square {
        std::vector<std::size_t> lines;
        int marks = 0;
        int marksNearby = 0;
    };

    int search(Mark mover, int depth, int alpha, int beta)
    {
        if (m_fullLines > 0)
            return -win - depth;
        if (depth == 0 || m_markCount == m_rules.cellCount())
            return mover == Mark::X ? m_scoreForX : -m_scoreForX;
        // Starting from the move that was last best at this depth saves time and costs no strength.
        const int first = m_bestMoves[depth];
        for (int i = 0; i < m_rules.cellCount() && alpha < beta; ++i) {
            const int move = (first + i) % m_rules.cellCount();
            if (m_squares[move].marks > 0 || m_squares[move].marksNearby == 0)
                continue;
            change(move, mover, +1);
            const int score = -search(opponent(mover), depth - 1, -beta, -alpha);
            change(move, mover, -1);
            if (score > alpha) {
                alpha = score;
                m_bestMoves[depth] = move;
            }
        }
        return alpha;
    }

    static int scoreForX(PerMark<int> count)
    {
        static constexpr std::array worth{0, 1, 10, 100, 1'000, 10'000, 100'000};
        return count.x > 0 && count.o > 0 ? 0 : worth[count.x] - worth[count.o];
    }

    /// Places (+1) or lifts (-1) a mark.
    void change(int index, Mark mark, int amount)
    {
        m_markCount += amount;
        m_squares[index].marks += amount;
        for (const std::size_t line : m_squares[index].lines) {
            PerMark<int>& count = m_counts[line];
            m_scoreForX -= scoreForX(count);
            m_fullLines -= count[mark] == m_rules.lineLength ? 1 : 0;
            count[mark] += amount;
            m_fullLines += count[mark] == m_rules.lineLength ? 1 : 0;
            m_scoreForX += scoreForX(count);
        }
        const Cell cell = m_rules.cellAt(index);
        for (const Cell direction : lineDirections) {
            for (const Cell neighbour : {step(cell, direction, -1), step(cell, direction)}) {
                if (m_rules.contains(neighbour))
                    m_squares[m_rules.indexOf(neighbour)].marksNearby += amount;
            }
        }
    }

    Rules m_rules;
    std::vector<Square> m_squares;
    std::vector<PerMark<int>> m_counts; ///< Each side's marks in each line.
    int m_markCount = 0;
    int m_fullLines = 0;
    int m_scoreForX = 0;
    std::array<int, fullDepth + 1> m_bestMoves{};
};

} // namespace

Cell plainAlphaBetaMove(const Position& position)
{
    return PlainPlayer(position).bestMove(position.sideToMove());
}

} // namespace ttt::testing
