#include "text/puzzle_text.h"

#include "text/game_text.h"

namespace ttt {

namespace {

std::vector<Cell> marksByAge(const Position& position)
{
    std::vector<Cell> cells(position.markCount());
    for (std::size_t age = 0; age < cells.size(); ++age)
        cells[age] = position.rules().cellAt(position.state().byAge.at(age));
    return cells;
}

} // namespace

QString PuzzleText::task(const Puzzle& puzzle)
{
    const QString side = GameText::mark(puzzle.side());
    if (puzzle.goal == Puzzle::Goal::Save)
        return tr("You are %1. Find a move that saves you.").arg(side);
    return tr("You are %1. Win in %n move(s).", nullptr, puzzle.moveCount()).arg(side);
}

QString PuzzleText::briefing(const Puzzle& puzzle)
{
    QStringList sentences;
    if (puzzle.goal == Puzzle::Goal::Save)
        sentences << tr("A wrong one loses within %n move(s).", nullptr, puzzle.moveCount());
    if (const Rules& rules = puzzle.game.rules(); rules != Rules())
        sentences << GameText::goal(rules);
    if (puzzle.game.rules().kind == GameKind::Vanishing)
        sentences << tr("The marks from oldest to newest: %1.")
                         .arg(GameText::cells(marksByAge(puzzle.position())));
    return sentences.isEmpty() ? tr("Choose a cell on the board.") : sentences.join(' ');
}

QString PuzzleText::answers(const Puzzle& puzzle)
{
    constexpr std::size_t mostNamed = 8;
    if (puzzle.answers.size() == 1)
        return tr("The answer is %1.").arg(GameText::cell(puzzle.answers.front()));
    if (puzzle.answers.size() <= mostNamed)
        return tr("The answers are %1.").arg(GameText::cells(puzzle.answers));
    return tr("There are many answers, such as %1.").arg(GameText::cell(puzzle.answers.front()));
}

QString PuzzleText::goingOn(const Puzzle& rest)
{
    const QString sentence =
        rest.goal == Puzzle::Goal::Win
            ? tr("Right. %1 replies %2. Now win in %n move(s).", nullptr, rest.moveCount())
            : tr("Right. %1 tries %2. Keep defending.");
    return sentence.arg(GameText::mark(opponent(rest.side())),
                        GameText::cell(*rest.game.lastMove()));
}

QString PuzzleText::response(const Puzzle& puzzle, Cell move, const Response& response)
{
    using Kind = Response::Kind;
    if (response.rest)
        return goingOn(*response.rest);
    if (response.kind == Kind::Solved) {
        return puzzle.goal == Puzzle::Goal::Win ? tr("Solved! You win.")
                                                : tr("Solved! You stopped the threat.");
    }

    const QString cell = GameText::cell(move);
    const Mark rival = opponent(puzzle.side());
    if (response.line.empty()) {
        return (response.kind == Kind::Loses ? tr("Not quite. %1 loses at once.")
                                             : tr("Not quite. %1 ends the game in a draw."))
            .arg(cell);
    }
    if (response.kind == Kind::Loses && response.line.size() == 1) {
        return tr("Not quite. After %1, %2 wins with %3.")
            .arg(cell, GameText::mark(rival), GameText::cell(response.line.front()));
    }
    if (response.kind == Kind::Loses) {
        return tr("Not quite. After %1, %2 wins: %3.")
            .arg(cell, GameText::mark(rival), GameText::line(rival, response.line));
    }
    return (response.kind == Kind::WinsLater
                ? tr("Not quite. %1 still wins, but %2 holds out longer with %3.")
                : tr("Not quite. %2 answers %1 with %3, and there is no win in time."))
        .arg(cell, GameText::mark(rival), GameText::cell(response.line.front()));
}

QString PuzzleText::difficulty(int difficulty)
{
    return tr("Difficulty %1 of %2").arg(difficulty).arg(Puzzle::hardest);
}

} // namespace ttt
