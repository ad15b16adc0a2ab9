#pragma once

// The commands that answer a question about a position.

#include "app/cli/arguments.h"

#include <QElapsedTimer>
#include <QJsonObject>

#include <cmath>

namespace ttt::cli {

/// Someone who asks for a value will wait longer than an opponent does.
constexpr std::chrono::milliseconds timeForAValue{5'000};

/// Calls `answer` for the position that the command was given, or for each line of standard input.
/// It stops at the first bad line, so that the answers always line up with the input.
int answerEachPosition(const Arguments& arguments,
                       const std::function<void(const Position&)>& answer);

/// The result of `search`, and the milliseconds that it took.
template <typename Search>
auto timed(const Search& search)
{
    QElapsedTimer timer;
    timer.start();
    auto result = search();
    return std::pair(std::move(result),
                     std::round(static_cast<double>(timer.nsecsElapsed()) / 1e3) / 1e3);
}

QJsonObject solutionToJson(const Position& position, const Solution& solution, double ms);
QString solutionToText(const Position& position, const Solution& solution, double ms);

} // namespace ttt::cli
