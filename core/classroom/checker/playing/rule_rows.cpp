#include "classroom/checker/playing/rule_rows.h"

#include "classroom/checker/card_text.h"
#include "rules/game_text.h"

namespace ttt::check {

namespace {

using Kind = Turn::Kind;

Check checkOfEnding(const Position& end)
{
    return end.winner() ? Check::Win : Check::Draw;
}

bool canEndAs(const Position& position, Check ending)
{
    return std::ranges::any_of(position.legalMoves(), [&](Cell move) {
        return position.result(move).isTerminal() && checkOfEnding(position.result(move)) == ending;
    });
}

/// Some programs call the draw as soon as nobody can win.
bool mayBeDead(const Turn& turn, bool hasComputer)
{
    const Position position = turn.position();
    return position.isDead() || (hasComputer && turn.isReplyDue() &&
                                 std::ranges::any_of(position.legalMoves(), [&](Cell move) {
                                     return position.result(move).isDead();
                                 }));
}

} // namespace

Fault faultOf(const Run& run, const Controls& controls, FaultKind kind, const QString& sentence)
{
    QStringList words;
    for (const QString& line : run.typed()) {
        const qsizetype cell = controls.isWindow && words.size() >= controls.opening.size()
                                   ? controls.keys.indexOf(line)
                                   : -1;
        if (line != waitForIt)
            words << (line.isEmpty() ? CheckText::tr("(Enter)")
                                     : controls.cellNames().value(cell, line));
    }
    QStringList typed = run.typed();
    typed.removeAll(waitForIt);
    const QString keys = words.join(" → ");
    return {.kind = kind,
            .sentence =
                keys.isEmpty() ? sentence : CheckText::tr("After %1: %2").arg(keys, sentence),
            .typed = typed,
            .reproduce = keys,
            .printed = run.transcript(),
            .isPlayed = true,
            .usedChance = run.outcomes() > 1};
}

Fault faultOf(const Run& run, const Controls& controls, const Failure& failure)
{
    Fault fault = faultOf(run, controls, failure.kind, sentenceFor(failure));
    fault.place = failure.place;
    fault.gave = failure.message;
    return fault;
}

std::optional<Check> RuleRows::addTurn(const GameRun& run, const Controls& controls,
                                       const Turn& turn)
{
    const Position position = turn.position();
    const QString cell = controls.cellNames()[Rules().indexOf(turn.move)];
    m_hasReplied = m_hasReplied || turn.reply;
    const auto fail = [&](Check check, FaultKind kind, const QString& sentence) {
        Fault fault = faultOf(run, controls, kind, sentence);
        fault.board = turn.shown.value_or(position.marks());
        if (kind == FaultKind::GivesNone)
            fault.choice = turn.after;
        addFault(check, fault);
        return check;
    };
    const auto doubt = [&](const QString& reason) {
        for (const Check check : {Check::Moves, Check::LegalMoves, Check::BestMoves})
            addDoubt(check, faultOf(run, controls, {}, reason).sentence, run.transcript());
        return std::nullopt;
    };
    if (turn.kind != Kind::Played && !run.screen().unimitated.isEmpty())
        return doubt(CheckText::tr("It uses a part of tkinter that is not imitated: %1.")
                         .arg(run.screen().unimitated));
    // No verdict: our key may have gone to a menu after a draw that was called early.
    if ((turn.kind == Kind::Refused || turn.kind == Kind::Unread) && run.position().isDead())
        return std::nullopt;
    switch (turn.kind) {
    case Kind::Played: break;
    case Kind::Unread: return doubt(CheckText::tr("Its board could not be read."));
    case Kind::Failed:
        return turn.failure->isOurs && !position.isTerminal() ? doubt(sentenceFor(*turn.failure))
                                                              : addFailure(run, controls, turn);
    case Kind::Refused:
        return fail(Check::Moves, FaultKind::RefusesMove,
                    CheckText::tr("The free cell %1 does not get its mark.").arg(cell));
    case Kind::WrongMark:
        return fail(
            Check::Moves, FaultKind::WrongBoard,
            CheckText::tr("The board should be the last one with %1 added on %2, and is not.")
                .arg(GameText::mark(opponent(turn.after.sideToMove())), cell));
    case Kind::NoReply:
        return fail(Check::LegalMoves, FaultKind::GivesNone,
                    CheckText::tr("The computer makes no move, and lets you move again."));
    case Kind::IllegalReply:
        return fail(
            Check::LegalMoves, FaultKind::IllegalMove,
            CheckText::tr("The computer’s reply is not one mark of its own on a free cell."));
    case Kind::PlayedOn: return addPlayingOn(run, controls, turn.after);
    case Kind::Stopped:
        if (mayBeDead(turn, controls.hasComputer)) {
            m_hasDrawn = true;
            return std::nullopt;
        }
        return fail(
            Check::Win, FaultKind::EndsEarly,
            CheckText::tr(
                "The game takes no more moves, though nobody has a line and cells are free."));
    }

    if (!position.isTerminal()) {
        if (!position.isDead())
            m_lastWords.addMidGame(turn.text);
        return std::nullopt;
    }
    m_hasDrawn = m_hasDrawn || !position.winner();
    for (const Line& line : position.completedLines())
        m_lines.insert(line);
    return std::nullopt;
}

void RuleRows::addEnding(const Fault& example, const Controls& controls, const Turn& turn)
{
    m_lastWords.addEnding(turn, controls, example);
}

std::optional<Check> RuleRows::addFailure(const GameRun& run, const Controls& controls,
                                          const Turn& turn)
{
    const Position position = turn.position();
    const Failure& failure = *turn.failure;
    Fault fault = faultOf(run, controls, failure);
    fault.board = position.marks();
    Check check = position.isTerminal() ? checkOfEnding(position) : Check::Moves;
    if (failure.isOurs) {
        addDoubt(check, fault.sentence, fault.printed);
        return std::nullopt;
    }
    if (controls.hasComputer && turn.isReplyDue()) {
        check = Check::LegalMoves;
        fault.choice = turn.after;
        addDoubt(Check::BestMoves,
                 CheckText::tr("It must first give a legal move in every position."));
    }
    if (check != Check::LegalMoves || failure.isInSearch || failure.kind == FaultKind::TimeOut) {
        addFault(check, fault);
        return check;
    }
    Crash& crash = m_crashes[sentenceFor(failure)];
    crash.examples.add(fault);
    crash.moves.insert(turn.move);
    crash.isAlwaysBeforeAWin = crash.isAlwaysBeforeAWin && canEndAs(position, Check::Win);
    crash.isAlwaysBeforeADraw = crash.isAlwaysBeforeADraw && canEndAs(position, Check::Draw);
    return check;
}

Check RuleRows::addPlayingOn(const GameRun& run, const Controls& controls, const Position& end)
{
    QString sentence = CheckText::tr("The board is full, but the game goes on.");
    if (end.winner()) {
        QStringList cells;
        const Line line = end.completedLines().front();
        for (const Cell cell : line)
            cells << controls.cellNames()[Rules().indexOf(cell)];
        sentence = CheckText::tr("%1 has the line %2, but the game goes on.")
                       .arg(GameText::mark(*end.winner()), cells.join(" – "));
    }
    Fault fault = faultOf(run, controls, FaultKind::MovesAfterTheEnd, sentence);
    fault.board = end.marks();
    addFault(checkOfEnding(end), fault);
    return checkOfEnding(end);
}

void RuleRows::addFault(Check check, const Fault& fault)
{
    m_rows.try_emplace(check, Row::of(check)).first->second.add(fault);
}

void RuleRows::addDoubt(Check check, const QString& reason, const QString& printed)
{
    Row& row = m_rows.try_emplace(check, Row::of(check)).first->second;
    if (row.status == Status::Waiting || row.status == Status::Pass) {
        row = Row::of(check, Status::NotTried, reason);
        row.printed = printed;
    }
}

void RuleRows::addPass(Check check, const QString& detail)
{
    m_rows.try_emplace(check, Row::of(check, Status::Pass, detail));
}

std::vector<Row> RuleRows::settled() const
{
    std::vector<Row> rows;
    for (const auto& [check, row] : m_rows) {
        if (row.status != Status::NotTried)
            rows.push_back(row);
    }
    return rows;
}

Row RuleRows::rowOf(Check check) const
{
    Row row = m_rows.contains(check) ? m_rows.at(check) : Row::of(check);
    for (const auto& [sentence, crash] : m_crashes) {
        Check owner = Check::LegalMoves;
        if (crash.isAlwaysBeforeAWin || crash.isAlwaysBeforeADraw)
            owner = crash.isAlwaysBeforeAWin ? Check::Win : Check::Draw;
        else if (crash.moves.size() == 1 && crash.examples.faults.front().count > 2)
            owner = Check::Moves;
        if (owner == check)
            row.add(crash.examples.faults.front());
        else if (check == Check::LegalMoves && row.status == Status::Waiting)
            row = Row::of(check, Status::NotTried,
                          CheckText::tr("It crashed before it showed some of its replies."));
    }
    return row;
}

std::vector<Row> RuleRows::finalRows(int games, bool hasComputer, bool mayUsePictures) const
{
    std::map<Check, Row> rows;
    for (const Check check : allChecks) {
        if (check != Check::Starts)
            rows[check] = rowOf(check);
    }
    const auto settle = [&](Check check, Status status, const QString& detail) {
        if (rows[check].status == Status::Waiting)
            rows[check] = Row::of(check, status, detail);
    };
    // A board that is shown wrongly makes all else look wrong too.
    if (std::ranges::any_of(rows[Check::Moves].faults,
                            [](const Fault& each) { return each.kind >= FaultKind::WrongBoard; })) {
        for (auto& [check, row] : rows) {
            if (check != Check::Moves &&
                (row.faults.empty() || row.faults.front().kind > FaultKind::TimeOut) &&
                (check > Check::BadInput || row.status != Status::Pass))
                row = Row::of(check, Status::NotTried, CheckText::tr("Moves must work first."));
        }
    }
    if (rows[Check::LegalMoves].status == Status::Fail)
        settle(Check::BestMoves, Status::NotTried,
               CheckText::tr("It must first give a legal move in every position."));
    for (const Check check : {Check::LegalMoves, Check::BestMoves}) {
        if (!hasComputer)
            rows[check] = Row::of(check, Status::NotWritten,
                                  CheckText::tr("It is a game for two people. To write: a game in "
                                                "which the computer takes one side."));
    }

    const auto lines = static_cast<int>(m_lines.size());
    settle(
        Check::Moves, Status::Pass,
        CheckText::tr("In %Ln game(s), each cell that was played got its mark.", nullptr, games));
    if (lines > 0)
        settle(Check::Win, Status::Pass,
               CheckText::tr("The game ended at each of the %n line(s) that could be reached.",
                             nullptr, lines));
    if (m_hasDrawn)
        settle(Check::Draw, Status::Pass, dutyOf(keyOf(Check::Draw)));
    for (const Check check : {Check::Win, Check::Draw})
        settle(check, Status::NotTried, CheckText::tr("No game got that far."));
    if (rows[Check::Announces].status == Status::Waiting)
        rows[Check::Announces] = m_lastWords.judge(mayUsePictures);
    if (m_hasReplied)
        settle(Check::LegalMoves, Status::Pass,
               CheckText::tr("The computer always replied, on a free cell."));

    std::vector<Row> all;
    for (const auto& [check, row] : rows) {
        if (row.status != Status::Waiting)
            all.push_back(row);
    }
    return all;
}

} // namespace ttt::check
