#pragma once

// What to ask each function, and what is wrong with an answer.

#include "classroom/checker/judging/examinee.h"
#include "classroom/checker/judging/solved_game.h"

namespace ttt::check {

/// The simplest come first. For a move those are the nearly full boards, which are also the
/// quickest to answer; for the other functions, the nearly empty ones. Move is asked only about
/// unfinished positions, unless `afterTheEnd`.
std::vector<Question> questionsFor(Function function, const SolvedGame& game, PerMark<bool> sides,
                                   bool afterTheEnd);

/// The one right answer. Empty where there are several, as for a move, or the call should fail.
std::optional<Returned> rightAnswer(const Question& question);

/// The move that an answer gives, if it is legal.
std::optional<Cell> legalMoveIn(const Answer& answer, const Position& position);

/// What is wrong with the answer, apart from a changed board.
std::optional<FaultKind> faultIn(const Question& question, const Answer& answer,
                                 const SolvedGame& game);

} // namespace ttt::check
