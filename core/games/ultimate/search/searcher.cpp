#include "engine/searcher.h"

#include "games/ultimate/search/study.h"
#include "games/ultimate/ultimate.h"

#include <cmath>

namespace ttt::ultimate {

namespace {

using Choice = Study::Choice;

/// How a level plays: it scores every move, and misjudges each by a random amount.
struct Skill {
    int plies = 0;
    int noise = 0;       ///< The greatest error, on the scale of scoreScale.
    int blunderRate = 0; ///< In percent: how often it sees nothing but its own wins.
};

Skill skillAt(Level level)
{
    switch (level) {
    case Level::Easy: return {.plies = 1, .noise = 800, .blunderRate = 40};
    case Level::Medium: return {.plies = 1, .noise = 400};
    default: return {.plies = 2, .noise = 180};
    }
}

/// The top level's first moves vary too, so that no game can be learnt by heart.
constexpr int marksInOpening = 3;
constexpr Skill skillInOpening{.plies = Study::toTheEnd, .noise = 12};

Cell moveWith(Skill skill, const Position& position, Random& random, const Limits& limits)
{
    Budget budget(limits);
    std::vector<Choice> choices = Study(position, budget).scoreEveryMove(skill.plies);
    const bool blunders = random.chance(skill.blunderRate);
    for (Choice& choice : choices) {
        if (blunders && choice.value != Value::Win)
            choice.score = 0;
        choice.score += random.below(skill.noise);
    }
    return std::ranges::max(choices, {}, &Choice::score).move.cell();
}

MoveAnalysis reportOn(const Choice& choice, const FastBoard& board)
{
    MoveAnalysis move{choice.move.cell(), choice.value, choice.plies};
    if (!choice.value) {
        // The chance of winning, less the chance of losing.
        const auto percent = std::lround(100 * std::tanh(choice.score / (2.0 * scoreScale)));
        constexpr int greatest = MoveAnalysis::nearlyCertain - 1;
        move.estimate = std::clamp(static_cast<int>(percent), -greatest, greatest);
    }
    // The shortest endings can be read off the board.
    const FastBoard next = board.after(choice.move);
    if (next.result() && choice.value != Value::Draw)
        move.plies = 1;
    else if (!next.result() && next.canWinNow())
        move.plies = 2;
    return move;
}

/// Greater is better: a quick win, and a slow loss.
std::pair<int, int> rankOf(const Choice& choice, const FastBoard& board)
{
    const int plies = reportOn(choice, board).plies.value_or(Study::toTheEnd);
    return {choice.score, choice.value == Value::Win ? -plies : plies};
}

class UltimateSearcher : public Searcher {
public:
    Solution solve(const Position& position, const Limits& limits) const override
    {
        Budget budget(limits);
        const std::optional<Value> value = Study(position, budget).findBest().value;
        return {value, budget.nodes()};
    }

    Analysis analyse(const Position& position, const Limits& limits) const override
    {
        Budget budget(limits);
        Study study(position, budget);
        std::vector<Choice> choices;
        {
            const Budget::Share share(budget, percentForSearch(limits));
            choices = study.scoreEveryMove();
        }
        const auto cellOf = [](const Choice& choice) { return choice.move.cell(); };
        std::ranges::sort(choices, {}, cellOf);

        const FastBoard board(position);
        const auto rank = [&board](const Choice& choice) { return rankOf(choice, board); };
        const auto topRank = rank(std::ranges::max(choices, {}, rank));
        Analysis analysis{provenValue(choices), {}, {}, 0, study.depth()};
        for (const Choice& choice : choices) {
            analysis.moves.push_back(reportOn(choice, board));
            if (rank(choice) == topRank)
                analysis.best.push_back(cellOf(choice));
        }
        addLines(analysis, limits.lines, [&](Cell move) {
            return study.lineOf(*std::ranges::find(choices, move, cellOf));
        });
        analysis.nodes = budget.nodes();
        return analysis;
    }

    Cell chooseMove(const Position& position, Level level, Seed seed,
                    const Limits& limits) const override
    {
        Random random(seed);
        const std::vector<Cell> legal = position.legalMoves();
        if (level == Level::Random || legal.size() == 1)
            return random.pick(legal);
        if (level != Level::Perfect) {
            constexpr std::uint64_t ampleNodes = 100'000;
            return moveWith(skillAt(level), position, random, {.time = {}, .nodes = ampleNodes});
        }
        if (position.markCount() < marksInOpening)
            return moveWith(skillInOpening, position, random, limits);
        Budget budget(limits);
        return Study(position, budget).findBest().move.cell();
    }

    bool playsExactly(const Rules&) const override { return false; }
};

} // namespace

} // namespace ttt::ultimate

const ttt::Searcher& ttt::ultimate::searcher()
{
    static const UltimateSearcher searcher;
    return searcher;
}
