#pragma once

#include "engine/transposition_table.h"
#include "engine/verdict.h"
#include "games/ultimate/ultimate.h"
#include "rules/position.h"

#include <bit>

namespace ttt::ultimate {

/// Nine bits: the places of a small board, or the small boards of the large one.
using Places = std::uint16_t;
constexpr Places allPlaces = 0777;

constexpr bool contains(Places places, int place)
{
    return (places >> place & 1) != 0;
}

/// What is known of each of the 512 sets of places, so that play never has to loop over one.
struct PlacesFacts {
    bool holdsLine = false;
    std::uint8_t count = 0;
    std::uint8_t first = 0;
    std::uint8_t lines = 0; ///< A bit for each of lineMasks that meets them.
    Places completions = 0; ///< The places that would make a line with them.
};

inline constexpr auto factsOf = [] {
    std::array<PlacesFacts, 512> table{};
    for (unsigned places = 0; PlacesFacts & facts : table) {
        facts.holdsLine = holdsLine(places);
        facts.count = static_cast<std::uint8_t>(std::popcount(places));
        facts.first = static_cast<std::uint8_t>(std::countr_zero(places));
        for (unsigned line = 0; line < lineMasks.size(); ++line) {
            const unsigned lacking = lineMasks[line] & ~places;
            facts.lines |= (lacking != lineMasks[line] ? 1U : 0U) << line;
            facts.completions |= std::has_single_bit(lacking) ? lacking : 0;
        }
        ++places;
    }
    return table;
}();

/// The places that each side holds, X first.
using SmallBoard = std::array<Places, 2>;

struct Move {
    std::uint8_t board = 0;
    std::uint8_t place = 0;

    static Move at(int index)
    {
        return {static_cast<std::uint8_t>(index / 9), static_cast<std::uint8_t>(index % 9)};
    }

    bool operator==(const Move&) const = default;
    int index() const { return 9 * board + place; }
    Cell cell() const { return cellAt(board, place); }
};

/// A position of Ultimate as bitboards, for searching. It trusts its callers to play legally.
class FastBoard {
public:
    /// The game is not over.
    explicit FastBoard(const Position& position);

    /// 0 for X, and 1 for O.
    int sideToMove() const { return m_side; }
    /// See Rules::mostBoards.
    bool countsBoards() const { return m_mostBoards; }
    /// Once the game is over, its value for whoever moved last.
    std::optional<Value> result() const { return m_result; }

    Places wonBy(int side) const { return m_won[side]; }
    Places openBoards() const { return m_open; }
    Places boardsInPlay() const { return m_inPlay; }
    SmallBoard marksIn(int board) const { return m_marks[board]; }
    Places emptyPlaces(int board) const
    {
        return allPlaces & ~(m_marks[board][0] | m_marks[board][1]);
    }
    /// In the boards that are still open. Every move takes at least one away.
    int emptyCellCount() const { return m_emptyCells; }
    /// The marks in a closed board no longer matter, so it leaves them out.
    Key key() const;

    template <typename Visit>
    void forEachMove(const Visit& visit) const
    {
        for (unsigned boards = m_inPlay; boards != 0; boards &= boards - 1) {
            const std::uint8_t board = factsOf[boards].first;
            for (unsigned places = emptyPlaces(board); places != 0; places &= places - 1)
                visit(Move{board, factsOf[places].first});
        }
    }

    /// Whether the side to move can complete a line of boards at once.
    bool canWinNow() const
    {
        for (unsigned boards = factsOf[m_won[m_side]].completions & m_inPlay; boards != 0;
             boards &= boards - 1) {
            const int board = factsOf[boards].first;
            if ((factsOf[m_marks[board][m_side]].completions & emptyPlaces(board)) != 0)
                return true;
        }
        return false;
    }

    FastBoard after(Move move) const
    {
        FastBoard next = *this;
        next.play(move);
        return next;
    }

private:
    void play(Move move);
    void close(int board);
    /// Puts the marks of a small board into m_marksKey, or takes them out again.
    void toggleInKey(int board);

    Key m_marksKey = 0;
    std::array<SmallBoard, 9> m_marks{};
    std::array<Places, 2> m_won{};
    Places m_open = allPlaces;
    Places m_inPlay = allPlaces;
    std::uint8_t m_emptyCells = 0;
    std::uint8_t m_side = 0;
    bool m_mostBoards = false;
    std::optional<Value> m_result;
};

} // namespace ttt::ultimate
