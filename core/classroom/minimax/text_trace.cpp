#include "classroom/minimax/text_trace.h"

#include "classroom/minimax/move_order.h"

namespace ttt::textbook {

namespace {

std::string asPythonPrints(int value)
{
    if (std::abs(value) == infinity)
        return value < 0 ? "-inf" : "inf";
    return std::to_string(value);
}

std::string indentFor(const State& state)
{
    return std::string(2 * static_cast<std::size_t>(state.depth()), ' ');
}

} // namespace

void TextTrace::enters(const State& state, Window window)
{
    NodeCounter::enters(state, window);
    m_calls.push_back({state, m_nextName, movesByPlace(state, m_options.order)});
    std::string line = indentFor(state) + "> " + m_nextName;
    if (m_options.prunes())
        line += " alpha=" + asPythonPrints(window.alpha) + " beta=" + asPythonPrints(window.beta);
    m_print(line);
}

void TextTrace::tries(Move move)
{
    NodeCounter::tries(move);
    std::erase(m_calls.back().untried, move);
    m_nextName = m_calls.back().state.nameOf(move);
}

void TextTrace::leaves(int value, Exit exit)
{
    NodeCounter::leaves(value, exit);
    const Call& call = m_calls.back();
    std::string line = indentFor(call.state) + "< " + call.name + " value=" + asPythonPrints(value);
    if (exit == Exit::FoundInTable)
        line += " table";
    if (exit == Exit::Cut) {
        for (const Move move : call.untried) {
            line += move == call.untried.front() ? " pruned=" : ",";
            line += call.state.nameOf(move);
        }
    }
    m_print(line);
    m_calls.pop_back();
}

} // namespace ttt::textbook
