#pragma once

// What the benchmarks share: a stopwatch, table rows, and running parts by name.

#include "rules/rules.h"

#include <chrono>
#include <iomanip>
#include <iostream>
#include <span>
#include <string>

namespace ttt::testing {

class Stopwatch {
public:
    double milliseconds() const
    {
        return std::chrono::duration<double, std::milli>(Clock::now() - m_start).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_start = Clock::now();
};

template <typename... Columns>
void printRow(const Columns&... columns)
{
    std::cout << std::fixed << std::setprecision(2);
    ((std::cout << std::setw(17) << columns), ...);
    std::cout << '\n' << std::flush;
}

inline std::string nameOf(const Rules& rules)
{
    return std::to_string(rules.width) + "x" + std::to_string(rules.height) + ", " +
           std::to_string(rules.lineLength) + (rules.misere ? " misere" : "");
}

struct Part {
    std::string name;
    std::string title;
    void (*run)();
};

/// Runs the part that the command line names, or all of them. Returns the exit status.
inline int runParts(std::span<char*> arguments, const std::vector<Part>& parts)
{
    bool ranAny = false;
    for (const Part& part : parts) {
        if (arguments.size() > 1 && part.name != arguments[1])
            continue;
        std::cout << '\n' << part.title << '\n';
        part.run();
        ranAny = true;
    }
    if (ranAny)
        return 0;
    for (const Part& part : parts)
        std::cerr << "usage: " << arguments.front() << ' ' << part.name << '\n';
    return 2;
}

} // namespace ttt::testing
