#pragma once

// Standard input and output in Unicode: UTF-8, or the wide calls on a Windows console.

#include <QString>

#include <optional>

namespace ttt::console {

/// The exit status for bad arguments or input.
constexpr int badInput = 2;

/// Flushes, so that a program at the other end of a pipe gets each answer at once.
/// Throws std::runtime_error if the output is full or closed.
void print(const QString& text);
void printLine(const QString& text = {});
/// Prints "PROGRAM: message" on standard error and returns badInput.
int complain(const QString& message);
/// Empty at the end of input.
std::optional<QString> readLine();

} // namespace ttt::console
