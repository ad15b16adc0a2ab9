#pragma once

#include "classroom/minimax/quiz.h"

#include <QCoreApplication>

namespace ttt::explorer {

/// The questions of "You Try" and the reasons for their answers, in the learner's language.
class QuizText {
    Q_DECLARE_TR_FUNCTIONS(QuizText)

public:
    using Question = textbook::Question;
    using Trace = textbook::Trace;

    static QString question(const Trace& trace, const Question& question);
    /// Works the right answer out.
    static QString working(const Trace& trace, const Question& question);
    /// The usual slip that leads to `given`, if it is one. Otherwise empty.
    static QString slip(const Trace& trace, const Question& question,
                        const std::vector<int>& given);

private:
    static QString valueWorking(const Trace& trace, int step);
};

} // namespace ttt::explorer
