#pragma once

// A recorded search as a series of questions, so that a learner can do its work.

#include "classroom/minimax/trace.h"

namespace ttt::textbook {

struct Question {
    enum class Kind {
        WindowOnEntry,   ///< Answered by alpha and beta.
        WindowAfterMove, ///< The same.
        Prune,           ///< Answered by 1 to prune the moves that are left, or 0 to go on.
        Value            ///< Answered by what the call returns.
    };

    Kind kind;
    int step; ///< The step that is asked about. For Prune, the back-up that comes before.

    /// The last step that may be shown without giving the answer away.
    int stepBefore() const { return kind == Kind::Prune ? step : step - 1; }
};

/// The question that follows `after`, or the first. Empty when the search is over.
std::optional<Question> nextQuestion(const Trace& trace, std::optional<Question> after = {});

std::vector<int> rightAnswer(const Trace& trace, const Question& question);

/// A whole number, or an infinity: "inf", "-inf", "+∞".
std::optional<int> parseScore(const QString& text);

/// So many other roots of the same shape, or with as many moves left, that take the search about as
/// many nodes. As few as can be share a pattern of cuts, and those are far apart in the list. There
/// are fewer if it was stopped, or if there seem to be no more.
std::vector<State> similarRoots(const Problem& problem, int count, Seed seed,
                                const std::stop_token& stop = {});

} // namespace ttt::textbook
