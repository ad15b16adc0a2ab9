#include "rules/game_text.h"

#include "coach/kind_text.h"

#include <atomic>

namespace ttt {

namespace {
std::atomic<bool> stonesAreUsed = false;
} // namespace

void GameText::useStones(bool stones)
{
    stonesAreUsed = stones;
}

bool GameText::hasStones(const Rules& rules)
{
    return stonesAreUsed && rules.isFiveInARow();
}

PerMark<QString> GameText::sides(const Rules& rules)
{
    if (hasStones(rules))
        return {tr("Black"), tr("White")};
    return {mark(Mark::X), mark(Mark::O)};
}

QString GameText::mark(Mark mark)
{
    return mark == Mark::X ? "X" : "O";
}

QString GameText::cells(const std::vector<Cell>& cells)
{
    QStringList names;
    for (const Cell each : cells)
        names << toText(each);
    if (names.size() < 2)
        return names.value(0);
    const QString last = names.takeLast();
    return tr("%1 and %2").arg(names.join(tr(", ", "between the items of a list")), last);
}

QString GameText::line(Mark first, const std::vector<Cell>& moves, const Rules& rules)
{
    QStringList steps;
    for (const Cell move : moves)
        steps << side(steps.size() % 2 == 0 ? first : opponent(first), rules) + QChar::Nbsp +
                     toText(move);
    return steps.join(" → ");
}

QString GameText::rules(const Rules& rules)
{
    return rules.kind->words().name(rules);
}

QString GameText::goal(const Rules& rules)
{
    return rules.kind->words().goal(rules);
}

QString GameText::outcome(Outcome outcome, const Rules& rules)
{
    const auto winner = winnerOf(outcome);
    return winner ? tr("%1 wins.").arg(side(*winner, rules)) : tr("It’s a draw.");
}

QString GameText::ending(const Game& game)
{
    const Result result = game.result().value();
    const QString loser = side(opponent(result.winner().value_or(Mark::X)), game.rules());
    switch (result.reason) {
    case Ending::Repetition: return tr("The same position came up three times.");
    case Ending::DeadPosition: return tr("Nobody could make a line any more.");
    case Ending::Resignation: return tr("%1 resigned.").arg(loser);
    case Ending::Crash: return tr("%1 forfeits: the player crashed.").arg(loser);
    case Ending::TimeOut: return tr("%1 forfeits: the player ran out of time.").arg(loser);
    case Ending::IllegalMove: return tr("%1 forfeits: the move was illegal.").arg(loser);
    case Ending::OnTheBoard: break;
    }
    return game.rules().kind->words().ending(game.position());
}

QString GameText::value(Value value)
{
    if (value == Value::Draw)
        return tr("Draw");
    return value == Value::Win ? tr("Win") : tr("Loss");
}

QString GameText::region(const Region& region)
{
    const QStringList names{
        tr("the top left board"),    tr("the top middle board"),    tr("the top right board"),
        tr("the middle left board"), tr("the centre board"),        tr("the middle right board"),
        tr("the bottom left board"), tr("the bottom middle board"), tr("the bottom right board")};
    return names.at(region.corner.row + region.corner.column / Region::side);
}

QString GameText::wholeBoard(const Game& game)
{
    const Position& position = game.position();
    QStringList sentences;
    for (const Mark mark : bothMarks) {
        std::vector<Cell> cells = game.rules().cells();
        std::erase_if(cells, [&](Cell cell) { return position.at(cell) != mark; });
        if (!cells.empty())
            sentences << tr("%1 has %2.").arg(side(mark, game.rules()), GameText::cells(cells));
    }
    if (sentences.isEmpty())
        sentences << tr("The board is empty.");
    for (const Region& region : position.features().regions) {
        if (!region.outcome)
            continue;
        const auto owner = winnerOf(*region.outcome);
        const QString name = GameText::region(region);
        sentences << (owner ? tr("%1 has won %2.").arg(side(*owner, game.rules()), name)
                            : tr("Nobody has won %1, which is full.").arg(name));
    }
    if (const auto result = game.result())
        sentences << outcome(result->outcome, game.rules());
    else
        sentences << tr("%1 is to move.").arg(side(position.sideToMove(), game.rules()))
                  << game.rules().kind->words().situation(position);
    return sentences.join(' ').trimmed();
}

QString GameText::lastMove(const Game& game)
{
    if (!game.lastMove())
        return tr("No move has been played.");
    return tr("The last move was %1 on %2.")
        .arg(side(game.sideOfMove(game.moveCount() - 1), game.rules()), toText(*game.lastMove()));
}

} // namespace ttt
