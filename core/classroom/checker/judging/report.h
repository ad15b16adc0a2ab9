#pragma once

#include "classroom/checker/judging/examinee.h"
#include "rules/game.h"

namespace ttt::check {

/// One kind of fault in one function, with the simplest example of it.
struct Finding {
    FaultKind kind = FaultKind::WrongMove;
    int count = 0;
    Question question{};
    Answer answer{};
    std::optional<Cause> cause{};
    std::optional<Function> follows{}; ///< A faulty function that this one calls.
    bool varies = false;               ///< A fresh run of the program answered differently.
    std::vector<std::string> typed{};  ///< The lines or clicks that show it in the program's game.
    Trace trace{};

    /// Whether it is a poor choice of move, which the program's own search may explain.
    bool isTraceable() const;
    /// Takes its cause too, unless the answers have shown one.
    void setTrace(Trace found);
};

/// One side's moves.
struct Tally {
    int checked = 0;
    int wrong = 0; ///< Those that worsen the value, or are no legal move.
    int slower = 0;
};

struct Report {
    PerMark<std::optional<Tally>> moves{}; ///< Empty for a side that the program does not play.
    std::vector<Finding> faults{};         ///< The root cause first.
    std::optional<Finding> slowness{};     ///< A note, and no fault.
    /// The shortest game that the program's own moves lose on the board.
    std::optional<Game> lostGame{};
    std::vector<std::string> typedForLostGame{};
    int games = 0; ///< Those played.
    int answered = 0;
    int questions = 0;
    std::chrono::microseconds programsTime{};

    /// False while the check runs, and if it was cancelled or gave up.
    bool isComplete() const { return questions > 0 && answered == questions; }
    bool isCorrect() const { return isComplete() && faults.empty(); }
    /// It may still break the course's specification.
    bool playsPerfectly() const;
};

} // namespace ttt::check
