#include "engine/fallible.h"

#include "engine/heuristic/tactics.h"

namespace ttt {

namespace {

/// How a level plays: it looks a few plies ahead, and among the moves that pass, goes by looks.
struct Skill {
    int depth = 0;        ///< In plies: 1 sees a win, 2 a block, 3 its own fork, 4 the opponent's.
    int blunderRate = 0;  ///< In percent: how often it sees one ply less.
    int bestMoveRate = 0; ///< In percent: how often it plays the most promising move.
    int breadth = 0;      ///< Otherwise it plays any of this many most promising.
};

Skill skillOf(Level level)
{
    switch (level) {
    case Level::Easy: return {.depth = 2, .blunderRate = 60, .bestMoveRate = 0, .breadth = 16};
    case Level::Medium: return {.depth = 2, .blunderRate = 0, .bestMoveRate = 0, .breadth = 9};
    default: return {.depth = 4, .blunderRate = 0, .bestMoveRate = 85, .breadth = 9};
    }
}

/// On a small board the most promising move is nearly always sound, and a level that kept playing
/// it could not be out-planned. There, the best-move rate only stands for knowing how to answer the
/// first move.
bool mayPlayBestMove(const Position& position)
{
    return position.markCount() == 1 || !playsExactly(position.rules());
}

} // namespace

Cell fallibleMove(const Position& position, Level level, Random& random)
{
    const Skill skill = skillOf(level);
    // In misère the danger is one's own line, which comes a ply sooner than the opponent's.
    const int depth = skill.depth - (random.chance(skill.blunderRate) ? 1 : 0) -
                      (position.rules().misere ? 1 : 0);

    const Limits none{.time = {}};
    Budget budget(none);
    heuristic::Board board(position);
    const Candidates candidates = heuristic::firstLook(board, depth, budget);
    const Candidate best = bestOf(candidates).front();
    if (const auto block = heuristic::forcedBlock(board); block && best.value == Value::Loss)
        return position.rules().cellAt(*block);

    Candidates choices = candidates;
    std::erase_if(choices, [&best](const Candidate& move) { return move.plies != best.plies; });
    random.shuffle(choices);
    std::ranges::stable_sort(choices, std::greater{}, &Candidate::orderingScore);
    const int breadth =
        mayPlayBestMove(position) && random.chance(skill.bestMoveRate) ? 1 : skill.breadth;
    return choices[random.below(std::min(breadth, static_cast<int>(choices.size())))].cell;
}

} // namespace ttt
