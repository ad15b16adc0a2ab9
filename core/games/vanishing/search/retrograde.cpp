#include "games/vanishing/search/retrograde.h"

#include "rules/lines.h"

namespace ttt::vanishing {

namespace {

/// The cells of the marks, 1 to 9, as the digits of a number: the newest mark is the last digit.
/// Whose marks they are does not matter, only that the side to move did not make the newest.
using State = int;

constexpr State stateCount = 1'000'000;
constexpr State oldestDigit = stateCount / 10;

/// One bit for each cell of the marks in every `stride`-th digit, from the newest back.
unsigned cellsIn(State state, int stride)
{
    unsigned cells = 0;
    for (; state > 0; state /= stride == 1 ? 10 : 100)
        cells |= 1U << (state % 10 - 1);
    return cells;
}

bool isLost(State state)
{
    return holdsLine(cellsIn(state, 2));
}

template <typename Visit>
void forEachEmptyCell(State state, const Visit& visit)
{
    const unsigned taken = cellsIn(state, 1);
    for (int digit = 1; digit <= 9; ++digit) {
        if ((taken >> (digit - 1) & 1U) == 0)
            visit(digit);
    }
}

/// Every state with no cell twice, the shortest first.
std::vector<State> allStates()
{
    std::vector<State> states{0};
    for (std::size_t next = 0; states[next] < oldestDigit; ++next) {
        const State state = states[next];
        forEachEmptyCell(state, [&](int digit) { states.push_back(state * 10 + digit); });
    }
    return states;
}

/// The newest mark is taken back. On a full board, one may have vanished from any empty cell.
template <typename Visit>
void forEachPredecessor(State state, const Visit& visit)
{
    if (state > 0)
        visit(state / 10);
    if (state >= oldestDigit)
        forEachEmptyCell(state, [&](int digit) { visit(digit * oldestDigit + state / 10); });
}

} // namespace

RetrogradeTable::RetrogradeTable() : m_plies(stateCount, undecided)
{
    std::vector<std::int8_t> movesNotRefuted(stateCount);
    std::vector<State> decided; // in order of distance, since it is worked through as a queue
    for (const State state : allStates()) {
        forEachEmptyCell(state, [&](int) { ++movesNotRefuted[state]; });
        if (isLost(state)) {
            m_plies[state] = 0;
            decided.push_back(state);
        }
    }

    // A position is won if some move leads to a lost one, and lost once all lead to won ones.
    // Whatever is never reached this way is a draw.
    for (std::size_t next = 0; next < decided.size(); ++next) {
        const State state = decided[next];
        const bool isLoss = m_plies[state] % 2 == 0;
        forEachPredecessor(state, [&](State before) {
            if (m_plies[before] != undecided)
                return;
            if (!isLoss)
                --movesNotRefuted[before];
            if (isLoss || movesNotRefuted[before] == 0) {
                m_plies[before] = static_cast<std::int8_t>(m_plies[state] + 1);
                decided.push_back(before);
            }
        });
    }
}

const RetrogradeTable& RetrogradeTable::shared()
{
    static const RetrogradeTable table;
    return table;
}

Verdict RetrogradeTable::verdictOn(const Position& position) const
{
    State state = 0;
    for (int age = 0; age < position.markCount(); ++age)
        state = state * 10 + position.state().extra.at(age) + 1;
    const std::int8_t plies = m_plies[state];
    if (plies == undecided)
        return {Value::Draw};
    return {plies % 2 == 1 ? Value::Win : Value::Loss, plies};
}

} // namespace ttt::vanishing
