#pragma once

#include "games/mnk/search/heuristic/selective_search.h"

#include <unordered_map>

namespace ttt::heuristic {

/// Where more marks of the defender's could upset a proof that the attacker wins.
///
/// Each cell has a level: how many extra marks it takes, one of them on this cell, to matter. The
/// proof survives extra marks if, for every k, fewer than k of them stand on cells of level k or
/// less. So one extra mark matters only at level 1.
class RelevanceZone {
public:
    /// Nothing matters yet.
    RelevanceZone() { m_levels.fill(never); }
    /// Every cell matters.
    static RelevanceZone everywhere();
    /// Where extra marks would let the side to move, the defender, complete a line.
    static RelevanceZone ofCounterplay(const Board& board);

    bool contains(Index cell) const { return m_levels[cell] == 1; }
    /// The attacker needs this cell.
    void add(Index cell) { m_levels[cell] = 1; }
    void add(const RelevanceZone& other);
    /// The zone for the same proof when the defender has already had one extra mark.
    RelevanceZone widened() const;

private:
    static constexpr std::uint8_t never = 255;

    std::array<std::uint8_t, Rules::maxCells> m_levels{};
};

/// That the attacker wins, whatever the defender does.
struct Proof {
    int plies = 0;  ///< At most this many, to the end.
    Index move = 0; ///< The winning move, or the defence that holds out longest.
    RelevanceZone zone{};
};

/// The positions in which the side to move has been proven to win.
using Proofs = std::unordered_map<Key, Proof>;

/// Turns the wins that the search sees into proofs, by fours, by threes (VCT) and through quiet
/// moves alike. The search only suggests the attacker's moves. Every defence is covered: the
/// defender first passes, and each move that could upset the win that follows is then played out.
class Prover {
public:
    /// `search` works on `board`.
    Prover(Board& board, SelectiveSearch& search, Proofs& proofs, Budget& budget)
        : m_board(board), m_search(search), m_proofs(proofs), m_budget(budget)
    {
    }

    // The search for each of the attacker's moves goes at most `depth` plies deep.

    /// For the side to move.
    std::optional<Proof> proveWin(int depth);
    std::optional<Proof> proveLoss(int depth);
    /// That the opponent would win if the side to move passed. Then every move outside the proof's
    /// zone loses the same way.
    std::optional<Proof> proveThreat(int depth);
    /// For the side that makes `move`, which makes no line.
    std::optional<Proof> proveWinBy(Index move, int depth);
    std::optional<Proof> proveLossBy(std::optional<Index> move, int depth);

    /// The main line of the proof that the side to move wins, or loses. Empty if there is none.
    std::vector<Cell> mainLine(Value value, int depth);

private:
    std::optional<Index> suggestAttack(int depth);

    Board& m_board;
    SelectiveSearch& m_search;
    Proofs& m_proofs;
    Budget& m_budget;
};

} // namespace ttt::heuristic
