#pragma once

#include "classroom/minimax/python_listing.h"
#include "classroom/minimax/typed_root.h"

#include <QCoreApplication>

namespace ttt::explorer {

/// A question about a small search. Its answer is a number.
struct Exercise {
    enum class Asks {
        RootValue,
        LastLeaf,
        CallCount,
        BestMove,
        WrongLine,
        PrunedLeaves,
        AnswerFromTable
    };

    QString question;
    textbook::WrittenProblem problem;
    Asks asks;
    QString working; ///< How the answer comes about, without giving it.
    /// For WrongLine: the function, the number of the line that has the slip, and that line.
    textbook::Code code{};
    int wrongLine = 0;
    const char* slip = "";

    /// From the trace of `problem`, so that the course can never disagree with the search.
    int answerIn(const textbook::Trace& trace) const;
    /// The step of that trace at which the question is put, and the node that it is about.
    std::pair<int, int> askedAt(const textbook::Trace& trace) const;
    /// With the slip in it, and a number before each line.
    textbook::Code codeWithSlip() const;
};

/// One idea: a search to step through, if it has one, and then its exercises.
struct Lesson {
    /// What the panel shows below the lesson's text.
    enum class Aid {
        None,
        Minimax,  ///< The code of minimax(), and its call stack.
        BestMove, ///< The same for get_ai_move().
        Checker,  ///< A button that opens the checker.
        Counts    ///< The positions visited by each algorithm, in each order.
    };

    QString key; ///< Its name in the settings. Never translated.
    QString title;
    QString idea;       ///< True beside any of its trees.
    QString aboutShown; ///< Only for the tree of `shown`. It may be empty.
    std::optional<textbook::WrittenProblem> shown;
    std::vector<Exercise> exercises;
    Aid aid = Aid::None;
};

class Course {
    Q_DECLARE_TR_FUNCTIONS(Course)

public:
    /// In order.
    static std::vector<Lesson> lessons();

private:
    static std::vector<Lesson> minimax();
    static std::vector<Lesson> writingIt();
    static std::vector<Lesson> pruning();
};

} // namespace ttt::explorer
