#pragma once

#include "classroom/minimax/trace.h"
#include "classroom/minimax/typed_root.h"

#include <QCoreApplication>

namespace ttt::explorer {

/// One idea: a small search to step through, then a question about another.
struct Lesson {
    enum class Asks { RootValue, LastLeaf, PrunedLeaves, AnswerFromTable };

    QString key; ///< Its name in the settings. Never translated.
    QString title;
    QString idea;       ///< True beside either tree.
    QString aboutShown; ///< Only for the tree of `shown`. It may be empty.
    textbook::WrittenProblem shown;
    QString question;
    textbook::WrittenProblem asked;
    Asks asks;
    QString working; ///< How to find the answer, without giving it.

    /// From the trace of `asked`, so that the course can never disagree with the search.
    int answerIn(const textbook::Trace& trace) const;
    /// The step of that trace at which the question is put, and the node that it is about.
    std::pair<int, int> askedAt(const textbook::Trace& trace) const;
};

class Course {
    Q_DECLARE_TR_FUNCTIONS(Course)

public:
    /// In order, and in the current language.
    static std::vector<Lesson> lessons();
};

} // namespace ttt::explorer
