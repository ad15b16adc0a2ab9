#pragma once

#include "classroom/minimax/node_counter.h"
#include "classroom/minimax/problem.h"

namespace ttt::textbook {

/// Writes a search as it runs: a line on entering each position and one on leaving it, indented by
/// depth. It is for comparing with a program's own prints, so it is ASCII and never translated.
class TextTrace : public NodeCounter {
public:
    using Print = std::function<void(const std::string& line)>;

    TextTrace(const Options& options, Limits limits, Print print)
        : NodeCounter(std::move(limits)), m_options(options), m_print(std::move(print))
    {
    }

    void enters(const State& state, Window window) override;
    void tries(Move move) override;
    void leaves(int value, Exit exit) override;

private:
    struct Call {
        State state;
        std::string name;
        std::vector<Move> untried;
    };

    Options m_options;
    Print m_print;
    std::vector<Call> m_calls;
    std::string m_nextName = "root";
};

} // namespace ttt::textbook
