#pragma once

// A whole game, as a person at its terminal or its window meets it.

#include "classroom/checker/playing/drawings.h"
#include "classroom/checker/python_process.h"

#include <memory>

namespace ttt::check {

/// A line to type, or in a window the name of something to click.
struct Input {
    QString text{};
    int luck = 0;        ///< Steers the program's use of chance, where that can be done.
    QJsonObject extra{}; ///< For a Python program: a `trace`, or an `edit`.
    std::optional<std::chrono::milliseconds> time{}; ///< Empty for the time that a move gets.
};

/// For an input that a program may well loop on, and that should not start a long search.
constexpr std::chrono::milliseconds timeForATrial{5'000};

/// In a window, this lets the program run on in place of a click.
inline const QString waitForIt = "(wait)";

/// What a program has shown since the last input, and how it stands now.
struct Screen {
    bool isWaiting = false; ///< For a line or a click. Otherwise it has ended.
    QString text{};         ///< Plain, and only the end of a long one.
    QList<Drawing> drawings{};
    std::optional<Failure> failure{}; ///< A window may outlive one.
    int outcomes = 1;                 ///< How many values of `luck` are worth trying.
    QString unimitated{};             ///< A part of tkinter that it has used and that is not there.
    Trace trace{};

    // Only while it waits for a click.
    bool isWindow = false;
    QList<QStringList> keymaps{}; ///< Each may be the clicks for the nine cells.
    QStringList choices{};        ///< What else can be clicked.
    QString state{};              ///< Equal if the program's settings are.
};

/// It blocks, and stays on the thread that made it. The program ends with it.
class Console {
public:
    /// What a Python program's source shows.
    struct Source {
        QStringList words{};          ///< Its strings that are one word.
        QList<QStringList> keymaps{}; ///< The keys of each dictionary that has nine strings.
        QStringList functions{};      ///< Those that its top level can reach.
        bool speaksOfLevels = false;
        bool usesPictures = false;
        bool usesASearch = false;
    };

    virtual ~Console() = default;

    /// Goes back to the program's start.
    virtual Screen begin(int luck) = 0;
    /// The last screen is waiting.
    virtual Screen send(const Input& input) = 0;
    /// Whether it goes back without running the program again.
    virtual bool canGoBack() const { return false; }
    /// Adds the files that it has read, and what was refused.
    virtual void addTo(Report&) const {}

    Source source; ///< Known once it has begun.
};

/// Runs `file`, which is in the launch's folder, unchanged but for `edit` unless that is null.
std::unique_ptr<Console> pythonConsole(const Launch& launch, const QString& file,
                                       const QJsonValue& edit, const RunOptions& options,
                                       const std::stop_token& stop);
/// Runs a command in a terminal of its own.
std::unique_ptr<Console> terminalConsole(const Launch& launch, const RunOptions& options,
                                         const std::stop_token& stop);

} // namespace ttt::check
