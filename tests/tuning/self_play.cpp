#include "tests/tuning/self_play.h"

#include "engine/mnk/heuristic/deepening.h"
#include "engine/mnk/heuristic/tactics.h"

#include <iostream>

namespace ttt::tuning {

namespace {

using namespace heuristic;

/// A few marks near one another, anywhere but at the very edge.
std::vector<Cell> randomOpening(const Rules& rules, Random& random)
{
    constexpr int spread = 6;
    const Cell corner{1 + random.below(rules.width - spread),
                      1 + random.below(rules.height - spread)};
    std::vector<Cell> cells = Rules{spread, spread}.cells();
    random.shuffle(cells);
    cells.resize(2 + random.below(5));
    for (Cell& cell : cells)
        cell = step(corner, cell);
    return cells;
}

Turn searchTurn(const Position& position, const Limits& limits, Random& random)
{
    Budget budget(limits);
    Board board(position);
    Candidates candidates = firstLook(board, tacticalHorizon, budget);
    Deepening(position, board, candidates, budget).run(Goal::BestMoves, 1, random);
    const Candidate best = bestOf(candidates).front();
    Turn turn{best.cell, best.cell, best.score.value_or(0)};
    if (best.value)
        turn.score = best.value == Value::Win ? seenWin : -seenWin;

    constexpr int percentAstray = 6;
    constexpr int choicesAstray = 12;
    std::erase_if(candidates, [](const Candidate& move) { return move.value.has_value(); });
    if (std::ssize(candidates) > choicesAstray && random.chance(percentAstray)) {
        std::ranges::stable_sort(candidates, std::greater{}, &Candidate::staticScore);
        turn.played = candidates[random.below(choicesAstray)].cell;
    }
    return turn;
}

} // namespace

SelfPlay playItself(const Rules& rules, std::uint64_t nodesAMove, Random& random)
{
    const Limits limits{
        .time = {}, .nodes = nodesAMove, .memory = std::make_shared<Memory>(64 * nodesAMove)};
    SelfPlay game{rules};
    Position position(rules);
    for (const Cell move : randomOpening(rules, random)) {
        if (!position.result(move).isTerminal())
            position = position.result(game.opening.emplace_back(move));
    }
    // What lasts longer is nearly always a draw, and would crowd out the rest.
    const int longest = rules.misere ? rules.cellCount() : 100;
    while (!position.isTerminal() && position.markCount() < longest) {
        game.turns.push_back(searchTurn(position, limits, random));
        position = position.result(game.turns.back().played);
    }
    game.utility = position.utility();
    return game;
}

std::ostream& operator<<(std::ostream& out, const SelfPlay& game)
{
    const Rules& rules = game.rules;
    out << rules.width << ' ' << rules.lineLength << ' ' << rules.misere << ' ' << game.utility
        << ' ' << game.opening.size() << ' ' << game.turns.size();
    for (const Cell move : game.opening)
        out << ' ' << rules.indexOf(move);
    for (const Turn& turn : game.turns)
        out << ' ' << rules.indexOf(turn.played) << ' ' << rules.indexOf(turn.best) << ' '
            << turn.score;
    return out;
}

std::istream& operator>>(std::istream& in, SelfPlay& game)
{
    Rules& rules = game.rules;
    std::size_t openingMoves = 0;
    std::size_t turns = 0;
    in >> rules.width >> rules.lineLength >> rules.misere >> game.utility >> openingMoves >> turns;
    rules.height = rules.width;
    const auto read = [&](Cell& cell) {
        int index = 0;
        in >> index;
        cell = rules.cellAt(index);
    };
    game.opening.resize(openingMoves);
    std::ranges::for_each(game.opening, read);
    game.turns.resize(turns);
    for (Turn& turn : game.turns) {
        read(turn.played);
        read(turn.best);
        in >> turn.score;
    }
    return in;
}

} // namespace ttt::tuning
