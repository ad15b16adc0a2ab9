// The words for one fault: what it is, its example, and its likely cause.

#include "classroom/checker/check_text.h"
#include "classroom/checker/judging/judgement.h"
#include "formats/notation.h"
#include "text/coach_text.h"
#include "text/game_text.h"

namespace ttt {

using check::FaultKind;
using check::Finding;
using check::Function;

QString CheckText::subject(const Finding& finding, const ProgramCheck& check)
{
    const QString name = check.shape.nameOf(finding.question.function);
    return name.isEmpty() ? tr("The program") : name;
}

QString CheckText::fault(FaultKind kind)
{
    switch (kind) {
    case FaultKind::ChangesBoard: return tr("%1 changes the board that it is given");
    case FaultKind::EndlessRecursion: return tr("%1 recurses without end");
    case FaultKind::Exception: return tr("%1 raises an exception");
    case FaultKind::AsksForInput: return tr("%1 asks for input");
    case FaultKind::Exits: return tr("%1 ends the program");
    case FaultKind::OutOfMemory: return tr("%1 runs out of memory");
    case FaultKind::Crash: return tr("%1 crashes");
    case FaultKind::TimeOut: return tr("%1 runs out of time");
    case FaultKind::GivesNone: return tr("%1 gives None");
    case FaultKind::IllegalMove: return tr("%1 gives no legal move");
    case FaultKind::WrongMove: return tr("%1 throws away a win or a draw");
    case FaultKind::WrongAnswer: return tr("%1 gives a wrong answer");
    case FaultKind::MovesAfterTheEnd: return tr("%1 gives a move when the game is over");
    case FaultKind::AcceptsIllegalMove: return tr("%1 accepts an illegal move");
    case FaultKind::NotASet: return tr("%1 gives the right moves, but not as a set");
    case FaultKind::Slower: break;
    }
    return tr("Not a fault: %1 wins later or loses sooner than it could");
}

QString CheckText::headline(const Finding& finding, const ProgramCheck& check)
{
    const bool skipsATurn = check.method != Method::Calls && finding.kind == FaultKind::GivesNone;
    const QString what = skipsATurn ? tr("%1 makes no move") : fault(finding.kind);
    return tr("%1, in %Ln case(s).", nullptr, finding.count).arg(what.arg(subject(finding, check)));
}

QString CheckText::example(const Finding& finding, const ProgramCheck& check)
{
    const check::Question& question = finding.question;
    QStringList lines;
    if (finding.answer.failure)
        lines << failure(finding, check);
    else if (finding.kind == FaultKind::ChangesBoard)
        lines << tr("After the call, the caller’s board is no longer this one.");
    else
        lines << gave(finding);

    if (finding.kind == FaultKind::NotASet)
        lines << tr("The course’s specification asks for a set.");
    else if (finding.kind == FaultKind::ChangesBoard)
        lines << tr("A search goes on to try other moves on it, so it must stay as it was.");
    else if (question.function == Function::Move && !question.position.isTerminal())
        lines << rightMove(finding);
    else
        lines << rightAnswer(question);
    if (finding.varies) {
        lines << tr("Its answer here varies: it uses chance, or remembers something from earlier "
                    "calls.");
    }
    return lines.join('\n');
}

QString CheckText::failure(const Finding& finding, const ProgramCheck& check)
{
    const QString text = located(QString::fromStdString(finding.answer.text), finding.answer.place);
    if (finding.kind == FaultKind::TimeOut) {
        QString late = tr("It gave no answer within %L1 s.")
                           .arg(std::chrono::duration<double>(check.request.options.time).count());
        if (!check.request.program.isPython() && check.method == Method::Calls)
            late += '\n' + tr("If it prints its move, have it flush its output after each line.");
        return late;
    }
    return text.isEmpty() ? tr("It ended without an answer.")
                          : tr("It ended without an answer: %1").arg(text);
}

QString CheckText::gave(const Finding& finding)
{
    const auto& [function, position, move, history] = finding.question;
    const QString text = QString::fromStdString(finding.answer.text);
    if (function == Function::Result)
        return tr("For the move (%1, %2) it gave %3.").arg(move.row).arg(move.column).arg(text);
    const Cell* cell = std::get_if<Cell>(&finding.answer.value);
    if (std::holds_alternative<check::None>(finding.answer.value) && text.isEmpty())
        return tr("It was its turn, and the board stayed as it was.");
    if (!cell || position.isTerminal() || !position.rules().contains(*cell))
        return tr("It gave “%1”.").arg(text);
    const QString name = GameText::cell(*cell);
    const QString played =
        (position.at(*cell) ? tr("As %1 it played %2, which is taken.") : tr("As %1 it played %2."))
            .arg(GameText::mark(position.sideToMove()), name);
    return text == name || text == "None"
               ? played
               : played + ' ' + tr("It wrote that move as %1.").arg(text);
}

QString CheckText::rightMove(const Finding& finding)
{
    const Position& position = finding.question.position;
    const Analysis analysis = analyse(position, {.time = std::nullopt});
    QStringList lines;
    if (const auto move = check::legalMoveIn(finding.answer, position)) {
        Explanation played = explain(position, *move, analysis);
        if (finding.kind == FaultKind::Slower)
            played.reason = analysis.value == Value::Win ? Reason::WinsLater : Reason::LosesSooner;
        lines << CoachText::reason(played);
    }
    lines << tr("Right: %1").arg(CoachText::reason(suggest(position, analysis)));
    lines << CoachText::outlook(position.sideToMove(), analysis.value);
    return lines.join('\n');
}

QString CheckText::rightAnswer(const check::Question& question)
{
    const Position& position = question.position;
    const QString side = GameText::mark(position.sideToMove());
    QString state = tr("nobody has a line, and there are empty cells");
    if (const auto winner = position.winner()) {
        state =
            tr("%1 has a line on %2")
                .arg(GameText::mark(*winner), GameText::cells(position.completedLines().front()));
    } else if (position.isTerminal()) {
        state = tr("the board is full, and nobody has a line");
    }
    const auto because = [&](const QString& value) {
        return tr("Right: %1, since %2.").arg(value, state);
    };

    switch (question.function) {
    case Function::InitialState: return tr("Right: three rows of three empty cells.");
    case Function::Winner:
        return because(position.winner() ? GameText::mark(*position.winner()) : "None");
    case Function::Terminal: return because(position.isTerminal() ? "True" : "False");
    case Function::Utility: return because(QString::number(position.utility()));
    case Function::Player:
        return tr("Right: %1, since %2 starts and the players take turns.")
            .arg(side, GameText::mark(position.first()));
    case Function::Actions: {
        QStringList pairs;
        for (const Cell move : position.legalMoves())
            pairs << QString("(%1, %2)").arg(move.row).arg(move.column);
        return tr("Right: {%1}, the row and column of each empty cell.").arg(pairs.join(", "));
    }
    case Function::Result:
        if (const auto error = position.whyIllegal(question.move)) {
            return error == MoveError::Taken
                       ? tr("Right: an exception, since that cell is taken.")
                       : tr("Right: an exception, since that cell is off the board.");
        }
        return tr("Right: a new board like this one, with %1 on %2.")
            .arg(side, GameText::cell(question.move));
    case Function::Move: break;
    }
    return because("None");
}

QString CheckText::cause(const Finding& finding, const ProgramCheck& check)
{
    if (finding.follows) {
        return tr("It relies on %1, so this may be the same fault. Mend that first.")
            .arg(check.shape.nameOf(*finding.follows));
    }
    return finding.cause ? tr("Likely cause: %1").arg(cause(*finding.cause)) : QString();
}

QString CheckText::cause(check::Cause cause)
{
    using check::Cause;
    switch (cause) {
    case Cause::SameSideTwice:
        return tr("the same side is optimised twice in a row, so the search expects a player to "
                  "choose what suits the other.");
    case Cause::SignsSwapped:
        return tr("the signs or the sides are swapped: what is good for one counts for the other.");
    case Cause::RowAndColumnSwapped: return tr("row and column are swapped.");
    case Cause::CountsFromOne: return tr("it counts from 1 where the board counts from 0.");
    case Cause::ChangedInPlace:
        return tr("the board is changed in place: a trial move stays on it, or a copy shares its "
                  "rows.");
    case Cause::LastCellIsDraw: return tr("a win on the last cell is called a draw.");
    case Cause::EmptyLineWins: return tr("a line of three empty cells is taken for a win.");
    case Cause::LineMissed: return tr("some of the eight lines are never looked at.");
    case Cause::NoReturn:
        return tr("it gives None every time, as a function does that returns nothing.");
    case Cause::NoMoveWhenLost:
        return tr("when every move loses, none beats the score that the search starts from.");
    case Cause::CountsFromZero:
        return tr("it counts from 0, where cells are numbered from 1 to 9.");
    case Cause::StartsAtZero:
        return tr(
            "a best score starts at 0, so a result on the wrong side of 0 never replaces it.");
    case Cause::SharedBestMove:
        return tr("one best move is shared by all depths, so a deeper call overwrites the choice.");
    case Cause::DepthOutweighs:
        return tr("depth outweighs the result, and can turn a win, a draw or a loss into another.");
    case Cause::MoveAsScore:
        return tr("a call gives a move, and its caller takes that for a score.");
    case Cause::NoDrawTest:
        return tr("there is no test for a full board, so a draw keeps the score that the search "
                  "starts from.");
    case Cause::DepthIgnored: break;
    }
    return tr("depth is ignored, so a late win scores the same as an early one.");
}

QString CheckText::reproduction(const Finding& finding, const ProgramCheck& check)
{
    if (check.method != Method::Calls)
        return inputs(finding.typed);
    const bool playsOnTheBoard =
        finding.answer.text == "None" && std::holds_alternative<Cell>(finding.answer.value);
    return check.shape.lineFor(finding.question,
                               finding.kind == FaultKind::ChangesBoard || playsOnTheBoard);
}

QString CheckText::reproductionLabel(const ProgramCheck& check)
{
    if (check.method == Method::Typing)
        return tr("To see it, run your game and type:");
    if (check.method == Method::Clicking)
        return tr("To see it, run your game and click (a1, and pixels, count from the top left):");
    return check.request.program.isPython() ? tr("To see it, put this line after your functions:")
                                            : tr("To see it, run:");
}

QString CheckText::wrongCall(const check::Trace& trace)
{
    const check::TracedCall* call = trace.wrongCall();
    if (!call)
        return {};
    const QString function = QString::fromStdString(call->function);
    const QString returned = located(QString::fromStdString(call->returned), call->place);
    if (trace.calls.size() == 1)
        return tr("%1 chose this move with no recursive search, and returned %2.")
            .arg(function, returned);
    const bool isTheRoot = call == &trace.calls.front();
    return (isTheRoot ? tr("The calls below %1 are right, but on %2 it returned %3.")
                      : tr("The deepest wrong call is %1 on %2, which returned %3."))
        .arg(function, board(*call), returned);
}

QStringList CheckText::traceHeadings()
{
    return {tr("Call"), tr("Board"), tr("Returned"), tr("Line"), tr("True result")};
}

QStringList CheckText::traceRow(const check::TracedCall& call)
{
    constexpr qsizetype longestValue = 24;
    QString truth = call.board.empty() ? QString() : tr("out of turn");
    if (call.truth == 0)
        truth = tr("a draw");
    else if (call.truth)
        truth = tr("%1 wins").arg(GameText::mark(*call.truth > 0 ? Mark::X : Mark::O));
    QString returned = QString::fromStdString(call.returned);
    if (returned.size() > longestValue)
        returned = returned.left(longestValue) + "…";
    return {QString::fromStdString(call.function), board(call), returned,
            QString::number(call.place.line), call.isWrong ? tr("%1 ← wrong").arg(truth) : truth};
}

QString CheckText::board(const check::TracedCall& call)
{
    QString letters = QString::fromStdString(call.board);
    return letters.isEmpty() ? letters : letters.insert(6, '/').insert(3, '/');
}

} // namespace ttt
