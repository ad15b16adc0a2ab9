#include "games/ultimate/search/study.h"

#include "games/ultimate/search/quickest_win.h"

namespace ttt::ultimate {

namespace {

using Choice = Study::Choice;

/// Every move as it looks one ply deep, the best first. It ignores the limits.
std::vector<Choice> firstLook(const FastBoard& board, NetworkSearch& search)
{
    std::vector<Choice> choices;
    board.forEachMove([&](Move move) {
        const FastBoard next = board.after(move);
        const int score = search.scoreOfLastMove(next, 1);
        choices.push_back({move, score, provenBy(score, next, 0)});
    });
    std::ranges::stable_sort(choices, std::greater{}, &Choice::score);
    return choices;
}

/// Iterative deepening for the best move alone. `onRound` is told each depth that is finished.
Choice deepen(const FastBoard& board, NetworkSearch& search, const Budget& budget,
              const std::function<void(int)>& onRound = {})
{
    Choice best = firstLook(board, search).front();
    best.value = provenBy(best.score, board, 1);
    for (int plies = 2; !best.value && !budget.isSpent(); ++plies) {
        const auto found = search.findBest(board, plies, best.move);
        if (!found)
            break;
        best = {found->move, found->score};
        if (budget.isSpent())
            break;
        best.value = provenBy(best.score, board, plies);
        if (onRound)
            onRound(plies);
    }
    return best;
}

/// Scores the unproven moves again, `plies` deep. If the budget runs out, it keeps only what it has
/// proven, so that scores can still be compared.
void rescore(std::vector<Choice>& choices, const FastBoard& board, int plies, NetworkSearch& search,
             const Budget& budget)
{
    std::vector<Choice> deeper = choices;
    for (std::size_t at = 0; at < choices.size(); ++at) {
        Choice& choice = deeper[at];
        if (choice.value)
            continue;
        const FastBoard next = board.after(choice.move);
        choice.score = search.scoreOfLastMove(next, plies);
        if (budget.isSpent())
            return;
        choice.value = provenBy(choice.score, next, plies - 1);
        if (choice.value)
            choices[at] = choice;
    }
    choices = deeper;
}

bool areAllProven(const std::vector<Choice>& choices)
{
    return std::ranges::all_of(choices,
                               [](const Choice& choice) { return choice.value.has_value(); });
}

} // namespace

Study::Study(const Position& position, Budget& budget)
    : m_board(position), m_budget(budget), m_memory(memoryFor(budget.limits())),
      m_search(m_memory->table(), budget)
{
    m_memory->table().startSearch();
}

Choice Study::findBest()
{
    const std::vector<std::jthread> helpers = startHelpers(false);
    return deepen(m_board, m_search, m_budget, [this](int plies) {
        m_depth = plies;
        m_budget.reportDepth(plies);
    });
}

std::vector<Choice> Study::scoreEveryMove(int mostPlies)
{
    const std::vector<std::jthread> helpers = startHelpers(true);
    std::vector<Choice> choices = firstLook(m_board, m_search);
    for (bool hasSeenAWin = false;;) {
        if (mostPlies == toTheEnd && choices.front().value == Value::Win &&
            !std::exchange(hasSeenAWin, true))
            markQuickestWins(choices);
        if (m_depth >= mostPlies || areAllProven(choices) || m_budget.isSpent())
            return choices;
        rescore(choices, m_board, m_depth + 1, m_search, m_budget);
        std::ranges::stable_sort(choices, std::greater{}, &Choice::score);
        if (!m_budget.isSpent())
            m_budget.reportDepth(++m_depth);
    }
}

void Study::markQuickestWins(std::vector<Choice>& choices)
{
    const Budget::Share share(m_budget, 50);
    const auto [plies, moves] = quickestWins(m_board, m_budget);
    for (const Move move : moves)
        *std::ranges::find(choices, move, &Choice::move) = {move, winScore, Value::Win, plies};
}

/// Lazy SMP: further threads search the same position, and help by what they leave in the table.
/// They stop when the vector is destroyed.
std::vector<std::jthread> Study::startHelpers(bool everyMove) const
{
    std::vector<std::jthread> helpers;
    for (int helper = 1; helper < m_budget.limits().threadCount(); ++helper) {
        helpers.emplace_back([this, everyMove, helper](const std::stop_token& stop) {
            const Limits untilStopped{.time = {}, .stop = stop};
            Budget budget(untilStopped);
            NetworkSearch search(m_memory->table(), budget);
            if (!everyMove) {
                deepen(m_board, search, budget);
                return;
            }
            std::vector<Choice> choices = firstLook(m_board, search);
            Random(helper).shuffle(choices); // so that each is at work on another move
            for (int plies = 2; !areAllProven(choices) && !budget.isSpent(); ++plies)
                rescore(choices, m_board, plies, search, budget);
        });
    }
    return helpers;
}

std::vector<Cell> Study::lineOf(const Choice& choice)
{
    const Budget::Share share(m_budget, 50); // the other lines need some too
    std::vector<Cell> line{choice.move.cell()};
    if (choice.plies) {
        std::ranges::copy(lineToTheWin(m_board.after(choice.move), *choice.plies - 1, m_budget),
                          std::back_inserter(line));
        return line;
    }
    for (FastBoard board = m_board.after(choice.move); !board.result();) {
        std::optional<Move> next;
        if (choice.value) {
            const Choice best = deepen(board, m_search, m_budget);
            next = best.value ? std::optional(best.move) : std::nullopt;
        } else if (std::ssize(line) < m_depth) {
            next = m_search.expectedMove(board);
        }
        if (!next)
            break;
        line.push_back(next->cell());
        board = board.after(*next);
    }
    return line;
}

} // namespace ttt::ultimate
