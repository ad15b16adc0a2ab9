#include "coach/puzzles/puzzle_text.h"

#include "rules/game_text.h"

namespace ttt {

QString PuzzleText::task(const Puzzle& puzzle)
{
    const QString side = GameText::side(puzzle.side(), puzzle.game.rules());
    if (puzzle.goal == Puzzle::Goal::Save)
        return tr("You are %1. Find a move that saves you.").arg(side);
    return tr("You are %1. Win in %n move(s).", nullptr, puzzle.moveCount()).arg(side);
}

QString PuzzleText::rule(const Rules& rules)
{
    return rules == classicRules ? QString() : GameText::goal(rules);
}

QString PuzzleText::briefing(const Puzzle& puzzle, bool hasBoard)
{
    QStringList sentences;
    if (puzzle.goal == Puzzle::Goal::Save)
        sentences << tr("A wrong one loses within %n move(s).", nullptr, puzzle.moveCount());
    if (const std::vector<Cell> byAge = puzzle.position().features().byAge;
        !byAge.empty() && !hasBoard)
        sentences << tr("The marks from oldest to newest: %1.").arg(GameText::cells(byAge));
    return sentences.isEmpty() ? tr("Choose a cell on the board.") : sentences.join(' ');
}

QString PuzzleText::answers(const Puzzle& puzzle)
{
    constexpr std::size_t mostNamed = 8;
    if (puzzle.answers.size() == 1)
        return tr("The answer is %1.").arg(toText(puzzle.answers.front()));
    if (puzzle.answers.size() <= mostNamed)
        return tr("The answers are %1.").arg(GameText::cells(puzzle.answers));
    return tr("There are many answers, such as %1.").arg(toText(puzzle.answers.front()));
}

QString PuzzleText::goingOn(const Puzzle& rest)
{
    const QString sentence =
        rest.goal == Puzzle::Goal::Win
            ? tr("Right. %1 replies %2. Now win in %n move(s).", nullptr, rest.moveCount())
            : tr("Right. %1 tries %2. Keep defending.");
    return sentence.arg(GameText::side(opponent(rest.side()), rest.game.rules()),
                        toText(*rest.game.lastMove()));
}

QString PuzzleText::response(const Puzzle& puzzle, Cell move, const Response& response,
                             bool hasBoard)
{
    using enum Response::Kind;
    if (response.rest)
        return goingOn(*response.rest);
    if (response.kind == Solved && puzzle.goal == Puzzle::Goal::Win)
        return tr("Solved! You win.");
    if (response.kind == Solved)
        return puzzle.isEstimate
                   ? tr("Solved! You stopped the threat, and by the coach’s estimate you are safe.")
                   : tr("Solved! You are safe.");

    const QString cell = toText(move);
    const Mark rival = opponent(puzzle.side());
    if (response.line.empty()) {
        return (response.kind == Loses ? tr("Not quite. %1 loses at once.")
                                       : tr("Not quite. %1 ends the game in a draw."))
            .arg(cell);
    }
    if (response.kind == Loses && hasBoard)
        return tr("Not quite. Watch how %1 wins.").arg(GameText::side(rival, puzzle.game.rules()));
    if (response.kind == Loses && response.line.size() == 1) {
        return tr("Not quite. After %1, %2 wins with %3.")
            .arg(cell, GameText::side(rival, puzzle.game.rules()), toText(response.line.front()));
    }
    if (response.kind == Loses) {
        return tr("Not quite. After %1, %2 wins: %3.")
            .arg(cell, GameText::side(rival, puzzle.game.rules()),
                 GameText::line(rival, response.line, puzzle.game.rules()));
    }
    return (response.kind == WinsLater
                ? tr("Not quite. %1 still wins, but %2 holds out longer with %3.")
                : tr("Not quite. %2 answers %1 with %3, and there is no win in time."))
        .arg(cell, GameText::side(rival, puzzle.game.rules()), toText(response.line.front()));
}

QString PuzzleText::difficulty(int difficulty)
{
    return tr("Difficulty %1 of %2").arg(difficulty).arg(Puzzle::hardest);
}

} // namespace ttt
