#pragma once

// Standard input and output in Unicode: UTF-8, or the wide calls on a Windows console.

#include <QString>

#include <exception>
#include <optional>

namespace ttt::console {

/// The exit status for bad arguments or input.
constexpr int badInput = 2;

/// Bad arguments or input. It ends the program with the message and that status.
struct Refusal : std::exception {
    explicit Refusal(QString cause) : message(std::move(cause)) {}
    QString message;
};

/// In characters. A whole game file fits on one line.
constexpr qsizetype maxLineLength = 1'000'000;

/// Flushes, so that a program at the other end of a pipe gets each answer at once.
/// Throws std::runtime_error if the output is full or closed.
void print(const QString& text);
void printLine(const QString& text);
/// On standard error, as it is.
void printProgress(const QString& text);
/// Prints "PROGRAM: message" on standard error.
void remark(const QString& message);
/// The same, and returns badInput.
int complain(const QString& message);
/// Waits for a line. Empty at the end of input.
/// Throws Refusal if the input cannot be read, or as soon as the line is too long.
std::optional<QString> readLine();

} // namespace ttt::console
