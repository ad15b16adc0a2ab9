#include "classroom/checker/card_text.h"

#include "classroom/checker/python_process.h"
#include "rules/game_text.h"

#include <QFileInfo>

namespace ttt::check {

namespace {

QString whereIs(const SourceLine& place)
{
    return CheckText::tr("%1, line %2")
        .arg(QFileInfo(place.file).fileName(), QString::number(place.line));
}

QString quoted(const SourceLine& place)
{
    return whereIs(place) + ":\n    " + place.text;
}

QString sentenceForCause(const QString& cause)
{
    return QHash<QString, QString>{
        {"same side optimised twice", CheckText::tr("The same side is optimised twice in a row.")},
        {"best score starts at 0",
         CheckText::tr(
             "A best score starts at 0, so a result on the wrong side of 0 never replaces it.")},
        {"shared best move",
         CheckText::tr("All depths share one best move, so a deeper call overwrites the choice.")},
        {"depth outweighs the result",
         CheckText::tr("The depth outweighs the result of the game.")},
        {"move used as a score",
         CheckText::tr("A call gives a move, and its caller takes that for a score.")},
        {"no test for a full board",
         CheckText::tr("On a full board the search keeps the score that it starts from.")},
        {"line missed", CheckText::tr("Some of the eight lines are never looked at.")},
        {"row and column swapped",
         CheckText::tr("Every move is right if row and column change places.")},
        {"counts from one",
         CheckText::tr("Every move is right if it counts from 1, but it should count from 0.")},
        {"counts from zero",
         CheckText::tr("Every move is right if it counts from 0, but it should count from 1.")},
        {"no return",
         CheckText::tr("It gives None every time, as a function does that returns nothing.")},
        {"no move when lost", CheckText::tr("It gives None only where every move loses.")}}
        .value(cause);
}

QString tableOf(const std::vector<TracedCall>& calls)
{
    constexpr qsizetype longestValue = 24;
    QList<QStringList> rows{{CheckText::tr("Call"), CheckText::tr("Board"),
                             CheckText::tr("Returned"), CheckText::tr("Line"),
                             CheckText::tr("True result")}};
    for (const TracedCall& call : calls) {
        QString truth = call.board.isEmpty() ? QString() : CheckText::tr("out of turn");
        if (call.truth == 0)
            truth = CheckText::tr("a draw");
        else if (call.truth)
            truth =
                CheckText::tr("%1 wins").arg(GameText::mark(*call.truth > 0 ? Mark::X : Mark::O));
        rows.append({QString(2 * call.depth, ' ') + call.function, call.board,
                     call.returned.left(longestValue), QString::number(call.line), truth});
    }
    return tableToText(rows);
}

/// The free cells have the learner's own names, unless those are long.
QString boardToText(const Fault& fault, const QStringList& names)
{
    constexpr qsizetype longestName = 6;
    const bool showsNames = !names.isEmpty() && names.first().size() <= longestName;
    QList<QStringList> rows(3);
    for (int cell = 0; cell < 9; ++cell)
        rows[cell / 3] << (fault.board[cell] || !showsNames ? letterOf(fault.board[cell]).toUpper()
                                                            : names[cell]);
    return tableToText(rows);
}

void addBlame(const Blame& blame, std::vector<Paragraph>& text)
{
    if (!blame.lines.empty()) {
        text.push_back(
            {blame.lines.size() == 1
                 ? CheckText::tr("One small change to this line makes the check pass:")
                 : CheckText::tr(
                       "One small change to either of these lines makes the check pass:")});
    }
    for (const SourceLine& line : blame.lines)
        text.push_back({quoted(line), true});
    text.push_back({sentenceForCause(blame.cause)});
    if (!blame.calls.empty()) {
        text.push_back(
            {CheckText::tr("Here is its own search of this position. Each board is its rows from "
                           "the top, with a dot for a free cell. Look for the most indented call "
                           "whose value does not fit its true result.")});
        text.push_back({tableOf(blame.calls), true});
    }
}

} // namespace

QString headlineOf(const Report& report)
{
    const auto all = static_cast<int>(report.rows.size());
    QStringList parts{
        CheckText::tr("%1 of %Ln check(s) passed", nullptr, all).arg(report.count(Status::Pass))};
    if (const int count = report.count(Status::Fail))
        parts << CheckText::tr("%Ln failed", nullptr, count);
    if (const int count = report.count(Status::NotWritten))
        parts << CheckText::tr("%Ln not written", nullptr, count);
    if (const int count = report.count(Status::NotTried))
        parts << CheckText::tr("%Ln not tried", nullptr, count);
    return parts.join(" · ");
}

QString summaryOf(const Report& report)
{
    const Row* row = report.firstToMend();
    return headlineOf(report) +
           (row ? " · " + titleOf(*row) + ": " + row->detail.simplified() : "");
}

QString resultOf(const Report& report)
{
    if (!report.isCorrect().has_value())
        return CheckText::tr("No verdict");
    return *report.isCorrect() ? CheckText::tr("Correct") : CheckText::tr("Faulty");
}

QString whyNoVerdict(const Report& report)
{
    const auto row = std::ranges::find_if(report.rows, [](const Row& each) {
        const bool decides =
            !each.check() || each.check() <= Check::Moves || each.check() >= Check::LegalMoves;
        return decides && each.status > Status::Fail;
    });
    return row == report.rows.end() ? headlineOf(report) : row->detail;
}

QString titleOf(const Row& row)
{
    const QStringList titles{
        CheckText::tr("Starts"),    CheckText::tr("Moves"),       CheckText::tr("Taken cell"),
        CheckText::tr("Bad input"), CheckText::tr("Win"),         CheckText::tr("Draw"),
        CheckText::tr("Announces"), CheckText::tr("Legal moves"), CheckText::tr("Best moves")};
    return row.check() ? titles.at(static_cast<qsizetype>(*row.check())) : row.name;
}

QString wordFor(Status status)
{
    const QStringList words{CheckText::tr("waiting"), CheckText::tr("pass"), CheckText::tr("fail"),
                            CheckText::tr("not written"), CheckText::tr("not tried")};
    return words.at(static_cast<qsizetype>(status));
}

QString dutyOf(const QString& rowName)
{
    return QHash<QString, QString>{
        {"starts", CheckText::tr("The game runs, and shows a board.")},
        {"moves", CheckText::tr(
                      "Each free cell can be played and gets its mark, and the sides take turns.")},
        {"taken cell", CheckText::tr("A taken cell changes nothing.")},
        {"bad input",
         CheckText::tr("A letter, an empty line or a number out of range changes nothing.")},
        {"win", CheckText::tr("Three in a line end the game.")},
        {"draw", CheckText::tr("A full board ends the game.")},
        {"announces", CheckText::tr("The game says who has won, or that it is a draw.")},
        {"legal moves", CheckText::tr("The computer always replies, on a free cell.")},
        {"best moves", CheckText::tr("The computer never throws away a win or a draw.")},
        {"new_board", CheckText::tr("new_board() gives a list of nine None.")},
        {"print_board",
         CheckText::tr("print_board(board) prints the board, with each “X” and “O” in its place.")},
        {"get_move", CheckText::tr("get_move(board) asks for 1 to 9 until that cell is free, and "
                                   "gives its index, from 0 to 8.")},
        {"make_move", CheckText::tr("make_move(board, move, player) puts the player’s mark into "
                                    "the list, at the index move.")},
        {"check_winner",
         CheckText::tr(
             "check_winner(board) gives “X” or “O” for three in a line, and otherwise None.")},
        {"check_draw",
         CheckText::tr("check_draw(board) gives True if the board is full, and otherwise False.")},
        {"get_random_ai_move",
         CheckText::tr("get_random_ai_move(board) gives the index of any free cell.")},
        {"get_ai_move", CheckText::tr("get_ai_move(board) gives the index of a best move for O.")},
        {"initial_state", CheckText::tr("initial_state() gives three rows of three empty cells.")},
        {"player", CheckText::tr("player(board) gives the mark whose turn it is.")},
        {"actions",
         CheckText::tr("actions(board) gives the set of the empty cells, each as (row, column).")},
        {"result", CheckText::tr("result(board, action) gives a new board with that move made, and "
                                 "raises an exception for an illegal one.")},
        {"winner",
         CheckText::tr("winner(board) gives the mark that has three in a line, or None.")},
        {"terminal", CheckText::tr("terminal(board) tells whether the game is over.")},
        {"utility",
         CheckText::tr("utility(board) gives 1 if X has won, -1 if O has, and 0 for a draw.")},
        {"minimax",
         CheckText::tr(
             "minimax(board) gives a best move as (row, column), or None if the game is over.")}}
        .value(rowName);
}

QString sentenceFor(const Failure& failure)
{
    QStringList details{failure.message};
    if (!failure.place.file.isEmpty())
        details << '(' + whereIs(failure.place) + ')';
    const QString detail = details.join(' ').trimmed();
    if (failure.isOurs)
        return CheckText::tr("It needs something that it does not have in the checker: %1")
            .arg(detail);
    switch (failure.kind) {
    case FaultKind::TimeOut:
        return CheckText::tr("It runs out of time, and may loop for ever. %1")
            .arg(detail)
            .trimmed();
    case FaultKind::AsksForInput:
        return CheckText::tr("It asks for input where none is due: %1").arg(detail);
    case FaultKind::DoesNotCompile: return CheckText::tr("It does not compile: %1").arg(detail);
    case FaultKind::Exits: return CheckText::tr("It ends the program. %1").arg(detail).trimmed();
    case FaultKind::OutOfMemory:
        return CheckText::tr("It runs out of memory. %1").arg(detail).trimmed();
    default: return CheckText::tr("It crashes. %1").arg(detail).trimmed();
    }
}

Fault faultOf(const Failure& failure, Fault example)
{
    example.kind = failure.kind;
    example.sentence = sentenceFor(failure);
    example.place = failure.place;
    example.gave = failure.message;
    return example;
}

std::vector<Paragraph> evidenceOf(const Row& row)
{
    std::vector<Paragraph> text;
    for (const Fault& fault : row.faults) {
        if (fault.sentence != row.detail)
            text.push_back({CheckText::tr("Also: %1").arg(fault.sentence)});
        if (!fault.follows.isEmpty()) {
            text.push_back({CheckText::tr("It relies on %1, which fails. Mend that first.")
                                .arg(fault.follows)});
            break;
        }
        if (!fault.place.text.isEmpty())
            text.push_back({quoted(fault.place), true});
        addBlame({fault.blame.lines, fault.blame.cause}, text);
        if (!fault.reproduce.isEmpty()) {
            text.push_back({!fault.isPlayed
                                ? CheckText::tr("To see it, run:")
                                : CheckText::tr("To see it, start your game and play:")});
            text.push_back({fault.reproduce, true});
        }
        if (fault.usedChance)
            text.push_back({CheckText::tr("It uses chance, so this may take several tries.")});
        addBlame({.calls = fault.blame.calls}, text);
    }
    for (const QString& note : row.notes)
        text.push_back({note});
    const QString printed = row.faults.empty() ? row.printed : row.faults.front().printed;
    if (!printed.trimmed().isEmpty()) {
        text.push_back({CheckText::tr("The last that it showed:")});
        text.push_back({printed, true});
    }
    std::erase_if(text, [](const Paragraph& each) { return each.text.isEmpty(); });
    return text;
}

std::vector<Paragraph> evidenceWithBoard(const Row& row)
{
    std::vector<Paragraph> text = evidenceOf(row);
    if (row.status == Status::Fail && row.faults.front().follows.isEmpty() &&
        row.faults.front().board != Fault().board)
        text.insert(text.begin(), {boardToText(row.faults.front(), row.cellNames), true});
    return text;
}

QString refusalsOf(const Report& report)
{
    constexpr qsizetype mostShown = 5;
    if (report.refused.isEmpty())
        return {};
    return CheckText::tr("The checker kept it from changing or reaching: %1. That is no fault.")
        .arg(report.refused.mid(0, mostShown).join(", "));
}

QString tableToText(const QList<QStringList>& rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size() + 2);
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString& line = lines.emplace_back();
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column]);
    }
    return lines.join('\n');
}

} // namespace ttt::check
