#include "classroom/checker/calling/python_program.h"

#include "classroom/checker/adapter.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ttt {

namespace {

using check::FaultKind;
using check::Function;

check::Returned valueOfWord(const QByteArray& word)
{
    const QByteArray rest = word.mid(1);
    switch (word.isEmpty() ? '?' : word.front()) {
    case '-': return check::None();
    case 'x': return Mark::X;
    case 'o': return Mark::O;
    case 't': return true;
    case 'f': return false;
    case 'n': return rest.toInt();
    case 'm': return Cell{rest.split(',').last().toInt(), rest.split(',').first().toInt()};
    case 's':
    case 'l': {
        std::vector<Cell> cells;
        for (const char digit : rest)
            cells.push_back(Rules().cellAt(digit - '0'));
        return cells;
    }
    case 'b': return adapter::marksOf(rest);
    default: return check::Unreadable();
    }
}

QByteArray questionLine(std::string_view function, const Position& position, Cell move)
{
    return QByteArray::fromStdString(std::string(function)) + ' ' + adapter::lettersOf(position) +
           ' ' + adapter::letterOf(position.sideToMove()) + ' ' + QByteArray::number(move.row) +
           ' ' + QByteArray::number(move.column) + '\n';
}

check::Place placeIn(const QByteArrayList& fields, qsizetype from)
{
    return {fields.value(from).toStdString(), fields.value(from + 1).toInt()};
}

ProgramProblem problemIn(const QByteArrayList& fields)
{
    using Kind = ProgramProblem::Kind;
    static const QHash<QByteArray, Kind> kinds{{"function", Kind::NoFunction},
                                               {"parameter", Kind::UnknownParameter},
                                               {"answers", Kind::UnknownAnswers},
                                               {"shape", Kind::UnknownShape},
                                               {"skipped", Kind::NeedsSkipped}};
    return {kinds.value(fields.value(1), Kind::LoadFailed), QString::fromUtf8(fields.value(2)),
            placeIn(fields, 3)};
}

const char* fieldOf(Mark mark)
{
    return mark == Mark::X ? "x" : "o";
}

/// "board = ['X', ' ', ...]; ", from a pattern with @ for each cell.
QString pythonSetup(const QJsonObject& description, const Position& position)
{
    const QStringList pieces = description["setup"].toString().split('@');
    QString setup = pieces.first();
    for (int index = 0; index + 1 < pieces.size(); ++index) {
        const auto mark = position.at(position.rules().cellAt(index));
        setup += (mark ? description[fieldOf(*mark)] : description["blanks"][index]).toString();
        setup += pieces[index + 1];
    }
    return setup;
}

QString pythonLine(const QJsonObject& description, const check::Question& question, bool showBoard)
{
    const auto& [function, position, move, history] = question;
    if (function == Function::InitialState)
        return "print(initial_state())";
    QString callee = ProgramShape().nameOf(function);
    QString arguments = "board";
    if (function == Function::Result)
        arguments += QString(", (%1, %2)").arg(move.row).arg(move.column);
    if (function == Function::Move) {
        callee = description["callee"].toString();
        arguments = description["arguments"][fieldOf(position.sideToMove())].toString();
        arguments.replace("empty", QString::number(9 - position.markCount()));
    }
    return pythonSetup(description, position) +
           QString("print(%1(%2)%3)").arg(callee, arguments, showBoard ? ", board" : "");
}

/// Reads the adapter's description of a file.
ProgramShape pythonShape(const QJsonObject& description)
{
    const QString sides = description["sides"].toString();
    ProgramShape shape{.function = description["function"].toString(),
                       .sides = {sides.contains('x'), sides.contains('o')},
                       .files = description["files"].toVariant().toStringList(),
                       .lineFor = std::bind_front(pythonLine, description),
                       .readsOurBoard = description["certain"].toBool()};
    for (const Function caller : check::allFunctions) {
        const QJsonValue callees = description["calls"][shape.nameOf(caller)];
        if (!callees.isArray())
            continue;
        std::set<Function>& reached = shape.calls[caller];
        for (const Function callee : check::allFunctions) {
            if (callees.toArray().contains(shape.nameOf(callee)))
                reached.insert(callee);
        }
    }
    return shape;
}

} // namespace

Expected<ProgramShape, ProgramProblem> PythonProgram::launch()
{
    using Kind = ProgramProblem::Kind;
    const QString python = sandbox().launch().command.first();
    ChildProcess& process = run();
    if (process.whyNotStarted())
        return ProgramProblem{Kind::NoPython, python};
    process.write(adapter::setupLine(sandbox(), options(),
                                     {{"method", "calls"},
                                      {"function", program().function},
                                      {"first", QString(QChar(adapter::letterOf(options().first)))},
                                      {"guess", m_guess}}));

    const auto timeForAStep = std::max(options().time, adapter::leastTimeToLoad);
    QDeadlineTimer deadline(timeForAStep);
    bool isPython = false;
    check::Place reached;
    while (true) {
        const auto line = readLine(deadline);
        if (!isPython && (!line || deadline.hasExpired()))
            return ProgramProblem{Kind::NoPython, python};
        if (!line) {
            const bool isLate = line.error() == FaultKind::TimeOut;
            return ProgramProblem{isLate ? Kind::LoadTimedOut : Kind::LoadCrashed, {}, reached};
        }
        const QByteArrayList fields = line->split('\t');
        if (isPython)
            deadline.setRemainingTime(timeForAStep);
        if (fields.first() == "started")
            isPython = true;
        else if (fields.first() == "at")
            reached = placeIn(fields, 1);
        else if (fields.first() == "cannot")
            return problemIn(fields);
        else if (fields.first() == "ready")
            return pythonShape(QJsonDocument::fromJson(fields.value(1)).object());
        else if (fields.first() == "guess")
            return launchWith(QJsonDocument::fromJson(fields.value(1)).array());
    }
}

Expected<ProgramShape, ProgramProblem> PythonProgram::launchWith(const QJsonArray& guess)
{
    m_guess = guess;
    forget();
    clearOutput();
    return launch();
}

QByteArray PythonProgram::encode(const check::Question& question) const
{
    return questionLine(keyOf(question.function), question.position, question.move);
}

check::Trace PythonProgram::trace(const Position& position, Cell move)
{
    forget(); // a cache of its own would hide its calls
    const QByteArray calls = exchange(questionLine("trace", position, move)).split('\t').value(4);
    forget();
    return adapter::traceIn(QJsonDocument::fromJson(calls).object());
}

check::Answer PythonProgram::decode(const QByteArray& line, const check::Question&) const
{
    const QByteArrayList fields = line.split('\t');
    const FaultKind failure = adapter::failureOfKey(QString::fromUtf8(fields.first()));
    return {.failure = fields.first() == "ok" ? std::nullopt : std::optional(failure),
            .value = valueOfWord(fields.value(1)),
            .text = fields.value(4).toStdString(),
            .place = placeIn(fields, 5),
            .changedBoard = fields.value(2).contains('c'),
            .isList = fields.value(1).startsWith('l'),
            .usedChance = fields.value(2).contains('r'),
            .time = std::chrono::microseconds(std::max(1LL, fields.value(3).toLongLong()))};
}

} // namespace ttt
