#pragma once

#include "engine/transposition_table.h"
#include "engine/verdict.h"
#include "rules/position.h"
#include "rules/ultimate.h"

namespace ttt::ultimate {

/// Nine bits: the places of a small board, or the small boards of the large one.
using Places = std::uint16_t;

/// What is known of each of the 512 sets of places, so that play never has to loop over one.
struct PlacesFacts {
    bool holdsLine = false;
    std::uint8_t count = 0;
    Places completions = 0;            ///< The places that would make a line with them.
    std::array<std::uint8_t, 9> nth{}; ///< Its members, in order.
};

inline constexpr auto factsOf = [] {
    std::array<PlacesFacts, 512> table{};
    for (unsigned places = 0; PlacesFacts & facts : table) {
        facts.holdsLine = holdsLine(places);
        for (std::uint8_t place = 0; place < 9; ++place) {
            if ((places >> place & 1U) != 0)
                facts.nth[facts.count++] = place;
            else if (holdsLine(places | 1U << place))
                facts.completions |= 1U << place;
        }
        ++places;
    }
    return table;
}();

struct Move {
    std::uint8_t board = 0;
    std::uint8_t place = 0;

    bool operator==(const Move&) const = default;
    Cell cell() const { return cellAt(board, place); }
};

/// A position of Ultimate as bitboards, for searching. It trusts its callers to play legally.
class FastBoard {
public:
    /// The game is not over.
    explicit FastBoard(const Position& position);

    /// 0 or 1.
    int sideToMove() const { return m_side; }
    /// Once the game is over, its value for whoever moved last.
    std::optional<Value> result() const { return m_result; }
    Places boardsInPlay() const { return m_inPlay; }
    Places emptyPlaces(int board) const { return all & ~(m_marks[0][board] | m_marks[1][board]); }
    /// Where the side to move would win a small board.
    Places capturesIn(int board) const
    {
        return factsOf[m_marks[m_side][board]].completions & emptyPlaces(board);
    }
    /// In the boards that are still open.
    int emptyCellCount() const;
    Key key() const;

    template <typename Visit>
    void forEachMove(const Visit& visit) const
    {
        for (unsigned boards = m_inPlay; boards != 0; boards &= boards - 1) {
            const std::uint8_t board = factsOf[boards].nth[0];
            for (unsigned places = emptyPlaces(board); places != 0; places &= places - 1)
                visit(Move{board, factsOf[places].nth[0]});
        }
    }

    /// Whether the side to move can complete a line of boards at once.
    bool canWinNow() const
    {
        for (unsigned boards = factsOf[m_won[m_side]].completions & m_inPlay; boards != 0;
             boards &= boards - 1) {
            if (capturesIn(factsOf[boards].nth[0]) != 0)
                return true;
        }
        return false;
    }

    void play(Move move)
    {
        Places& own = m_marks[m_side][move.board];
        own |= 1U << move.place;
        if (factsOf[own].holdsLine || emptyPlaces(move.board) == 0)
            close(move.board, factsOf[own].holdsLine);
        const Places sentTo = m_open & 1U << move.place;
        m_inPlay = sentTo != 0 ? sentTo : m_open;
        m_side ^= 1;
    }

    FastBoard after(Move move) const
    {
        FastBoard next = *this;
        next.play(move);
        return next;
    }

private:
    static constexpr Places all = 0777;

    void close(int board, bool isWon);

    std::array<std::array<Places, 9>, 2> m_marks{};
    std::array<Places, 2> m_won{};
    Places m_open = all;
    Places m_inPlay = all;
    std::uint8_t m_side = 0;
    bool m_mostBoards = false;
    std::optional<Value> m_result;
};

} // namespace ttt::ultimate
