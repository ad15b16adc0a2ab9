#include "engine/searcher.h"

#include "games/vanishing/search/retrograde.h"
#include "games/vanishing/vanishing.h"

namespace ttt::vanishing {

namespace {

Verdict verdictAfter(const Position& position, Cell move)
{
    return RetrogradeTable::shared().verdictOn(position.result(move)).oneMoveEarlier();
}

/// The moves that `rank` puts highest.
template <typename Rank>
std::vector<Cell> bestBy(std::vector<Cell> moves, const Rank& rank)
{
    const auto top = rank(std::ranges::max(moves, {}, rank));
    std::erase_if(moves, [&](Cell move) { return rank(move) != top; });
    return moves;
}

/// The best moves to a player who takes any ending beyond `plies` for a draw.
std::vector<Cell> bestWithin(const Position& position, int plies)
{
    return bestBy(position.legalMoves(), [&](Cell move) {
        const Verdict verdict = verdictAfter(position, move);
        return verdict.plies <= plies ? verdict : Verdict();
    });
}

constexpr int toTheEnd = 100;

/// Best play from `move` on. A drawn game has no end, so only its start is given.
std::vector<Cell> lineOf(Position position, Cell move)
{
    constexpr int pliesOfADraw = 8;
    const Verdict verdict = verdictAfter(position, move);
    const int length = verdict.value == Value::Draw ? pliesOfADraw : verdict.plies;
    std::vector<Cell> line{move};
    while (std::ssize(line) < length) {
        position = position.result(line.back());
        line.push_back(bestWithin(position, toTheEnd).front());
    }
    return line;
}

int pliesSeenBy(Level level, Random& random)
{
    switch (level) {
    case Level::Random: return 0;
    case Level::Easy: return random.chance(25) ? 2 : 1;
    case Level::Medium: return random.chance(87) ? 5 : 1;
    case Level::Hard: return random.chance(82) ? toTheEnd : 2;
    case Level::Perfect: break;
    }
    return toTheEnd;
}

class VanishingSearcher : public Searcher {
public:
    Solution solve(const Position& position, const Limits&) const override
    {
        return {RetrogradeTable::shared().verdictOn(position).value, 1};
    }

    Analysis analyse(const Position& position, const Limits& limits) const override
    {
        Analysis analysis{solve(position, limits).value, {}, bestWithin(position, toTheEnd)};
        for (const Cell move : position.legalMoves()) {
            const auto [value, plies] = verdictAfter(position, move);
            analysis.moves.push_back(
                {move, value, value == Value::Draw ? std::nullopt : std::optional(plies)});
            analysis.depth = std::max({analysis.depth, plies, 1});
        }
        analysis.nodes = analysis.moves.size();
        addLines(analysis, limits.lines, [&position](Cell move) { return lineOf(position, move); });
        return analysis;
    }

    Cell chooseMove(const Position& position, Level level, Seed seed, const Limits&) const override
    {
        Random random(seed);
        return random.pick(bestWithin(position, pliesSeenBy(level, random)));
    }

    bool playsExactly(const Rules&) const override { return true; }
};

} // namespace

} // namespace ttt::vanishing

const ttt::Searcher& ttt::vanishing::searcher()
{
    static const VanishingSearcher searcher;
    return searcher;
}
