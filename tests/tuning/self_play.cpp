#include "tests/tuning/self_play.h"

#include "games/mnk/search/heuristic/deepening.h"
#include "games/mnk/search/heuristic/tactics.h"
#include "games/ultimate/search/study.h"
#include "games/ultimate/ultimate.h"
#include "tests/tuning/descent.h"

namespace ttt::tuning {

namespace {

constexpr int percentAstray = 6;

/// Where a move of the opening may go: on an m,n,k board, near `centre`.
std::vector<Cell> openingMoves(const Position& position, Cell centre)
{
    std::vector<Cell> moves = position.legalMoves();
    std::erase_if(moves, [&](Cell move) {
        const int distance =
            std::max(std::abs(move.column - centre.column), std::abs(move.row - centre.row));
        return (position.rules().kind == &mnkKind && distance > 3) ||
               position.result(move).isTerminal();
    });
    return moves;
}

Turn ultimateTurn(const Position& position, Budget& budget, Random& random)
{
    const auto best = ultimate::Study(position, budget).findBest();
    const bool strays = !best.value && random.chance(percentAstray);
    return {strays ? random.pick(position.legalMoves()) : best.move.cell(), best.move.cell(),
            best.score};
}

Turn mnkTurn(const Position& position, Budget& budget, Random& random)
{
    using namespace heuristic;
    Board board(position);
    Candidates candidates = firstLook(board, tacticalHorizon, budget);
    Deepening(position, board, candidates, budget).run(Goal::BestMoves, 1, random);
    const Candidate best = bestOf(candidates).front();
    Turn turn{best.cell, best.cell, best.score.value_or(0)};
    if (best.value)
        turn.score = best.value == Value::Win ? seenWin : -seenWin;

    constexpr int choicesAstray = 12;
    std::erase_if(candidates, [](const Candidate& move) { return move.value.has_value(); });
    if (std::ssize(candidates) > choicesAstray && random.chance(percentAstray)) {
        std::ranges::stable_sort(candidates, std::greater{}, &Candidate::staticScore);
        turn.played = candidates[random.below(choicesAstray)].cell;
    }
    return turn;
}

float chanceOf(const Turn& turn)
{
    return sigmoid(static_cast<float>(turn.score) / scoreScale);
}

/// How much of a position's target comes from later in its game.
float lambdaFor(const Rules& rules)
{
    if (rules.kind == &ultimateKind)
        return 0.4F;
    // In misère the end is far off, and a search says little about it.
    return rules.misere ? 0.97F : 0.75F;
}

} // namespace

SelfPlay playItself(const Rules& rules, std::uint64_t nodesAMove, Random& random)
{
    const bool isUltimate = rules.kind == &ultimateKind;
    const Limits limits{
        .time = {}, .nodes = nodesAMove, .memory = std::make_shared<Memory>(64 * nodesAMove)};
    SelfPlay game{rules};
    Position position(rules);
    const Cell centre{3 + random.below(rules.width - 6), 3 + random.below(rules.height - 6)};
    for (int left = 2 + random.below(5); left > 0; --left) {
        game.opening.push_back(random.pick(openingMoves(position, centre)));
        position = position.result(game.opening.back());
    }
    // What lasts longer is nearly always a draw, and would crowd out the rest.
    const int longest = rules.misere ? rules.cellCount() : 100;
    while (!position.isTerminal() && position.markCount() < longest) {
        Budget budget(limits);
        game.turns.push_back((isUltimate ? ultimateTurn : mnkTurn)(position, budget, random));
        position = position.result(game.turns.back().played);
    }
    return game;
}

void forEachTurn(const SelfPlay& game,
                 const std::function<void(const Position&, const Turn&, float chance)>& visit)
{
    const float lambda = lambdaFor(game.rules);
    std::vector<float> chances(game.turns.size());
    for (std::size_t at = game.turns.size(); at-- > 0;) {
        const Turn& turn = game.turns[at];
        chances[at] = chanceOf(turn);
        if (at + 1 < chances.size() && turn.played == turn.best)
            chances[at] = std::lerp(chances[at], 1 - chances[at + 1], lambda);
    }

    Position position(game.rules);
    for (const Cell move : game.opening)
        position = position.result(move);
    for (std::size_t at = 0; at < chances.size(); ++at) {
        visit(position, game.turns[at], chances[at]);
        position = position.result(game.turns[at].played);
    }
}

std::ostream& operator<<(std::ostream& out, const SelfPlay& game)
{
    const Rules& rules = game.rules;
    out << rules.kind->key << ' ' << rules.width << ' ' << rules.lineLength << ' ' << rules.misere
        << ' ' << rules.renju << ' ' << rules.mostBoards << ' ' << game.opening.size() << ' '
        << game.turns.size();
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
    std::string kind;
    std::size_t openingLength = 0;
    std::size_t turns = 0;
    in >> kind >> rules.width >> rules.lineLength >> rules.misere >> rules.renju >>
        rules.mostBoards >> openingLength >> turns;
    for (const Kind* each : allKinds()) {
        if (kind == each->key)
            rules.kind = each;
    }
    rules.height = rules.width;
    const auto readCell = [&](Cell& cell) {
        int index = 0;
        in >> index;
        cell = rules.cellAt(index);
    };
    game.opening.resize(openingLength);
    std::ranges::for_each(game.opening, readCell);
    game.turns.resize(turns);
    for (Turn& turn : game.turns) {
        readCell(turn.played);
        readCell(turn.best);
        in >> turn.score;
    }
    return in;
}

} // namespace ttt::tuning
