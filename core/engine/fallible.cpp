#include "engine/fallible.h"

#include "engine/heuristic/tactics.h"
#include "engine/sorting.h"

namespace ttt {

namespace {

/// How a level plays: it looks a few plies ahead, and among the moves that pass, goes by looks.
struct Habits {
    int foresight = 0;    ///< In plies: 1 sees a win, 2 a block, 3 its own fork, 4 the opponent's.
    int lapsePercent = 0; ///< How often it sees one ply less.
    int flairPercent = 0; ///< How often it plays the most promising move.
    int breadth = 0;      ///< Otherwise it plays any of this many most promising.
};

Habits habitsOf(Level level)
{
    switch (level) {
    case Level::Easy: return {.foresight = 2, .lapsePercent = 60, .flairPercent = 0, .breadth = 16};
    case Level::Medium: return {.foresight = 2, .lapsePercent = 0, .flairPercent = 0, .breadth = 9};
    default: return {.foresight = 4, .lapsePercent = 0, .flairPercent = 85, .breadth = 9};
    }
}

/// On a small board the most promising move is nearly always sound, and a level that kept playing
/// it could not be out-planned. There, flair only stands for knowing how to answer the first move.
bool mayUseFlair(const Position& position)
{
    return position.markCount() == 1 || !playsExactly(position.rules());
}

} // namespace

Cell fallibleMove(const Position& position, Level level, Random& random)
{
    const Habits habits = habitsOf(level);
    // In misère the danger is one's own line, which comes a ply sooner than the opponent's.
    const int foresight = habits.foresight - (random.chance(habits.lapsePercent) ? 1 : 0) -
                          (position.rules().misere ? 1 : 0);

    const Limits none{.time = {}};
    Budget budget(none);
    heuristic::Board board(position);
    const Candidates candidates = heuristic::firstLook(board, foresight, budget);
    const Candidate best = bestOf(candidates).front();
    if (const auto block = heuristic::forcedBlock(board); block && best.value == Value::Loss)
        return position.rules().cellAt(*block);

    Candidates choices = candidates;
    std::erase_if(choices, [&best](const Candidate& move) { return move.plies != best.plies; });
    random.shuffle(choices);
    sortBestFirst(choices, &Candidate::promise);
    const int breadth =
        mayUseFlair(position) && random.chance(habits.flairPercent) ? 1 : habits.breadth;
    return choices[random.below(std::min(breadth, static_cast<int>(choices.size())))].cell;
}

} // namespace ttt
