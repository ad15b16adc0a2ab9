#include "classroom/checker/calling/python_program.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace ttt {

namespace {

using check::FaultKind;
using check::Function;

/// Runs the adapter that it is sent. The current folder must not shadow the standard library.
const char* const bootstrap = "import sys; sys.path[:] = filter(None, sys.path); import json; "
                              "setup = json.loads(sys.stdin.readline()); "
                              "exec(setup['sources']['__init__']); boot(setup)";

char letterOf(std::optional<Mark> mark)
{
    if (!mark)
        return '.';
    return mark == Mark::X ? 'x' : 'o';
}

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
    case 'b': {
        Marks marks;
        for (const char letter : rest)
            marks.push_back(letter == '.' ? std::nullopt
                                          : std::optional(letter == 'x' ? Mark::X : Mark::O));
        return marks;
    }
    default: return check::Unreadable();
    }
}

std::optional<FaultKind> failureOfKey(const QByteArray& key)
{
    static const QHash<QByteArray, FaultKind> failures{{"recursion", FaultKind::EndlessRecursion},
                                                       {"input", FaultKind::AsksForInput},
                                                       {"exit", FaultKind::Exits},
                                                       {"memory", FaultKind::OutOfMemory}};
    return key == "ok" ? std::nullopt : std::optional(failures.value(key, FaultKind::Exception));
}

check::Place placeIn(const QByteArrayList& fields, qsizetype from)
{
    return {fields.value(from).toStdString(), fields.value(from + 1).toInt()};
}

ProgramProblem problemIn(const QByteArrayList& fields)
{
    using Kind = ProgramProblem::Kind;
    static const QHash<QByteArray, Kind> kinds{{"function", Kind::NoFunction},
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
    const auto& [function, position, move] = question;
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
                       .lineFor = std::bind_front(pythonLine, description)};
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

QString PythonProgram::findPython()
{
#ifdef Q_OS_WIN
    const QString launcher = QStandardPaths::findExecutable("py");
    return launcher.isEmpty() ? QStandardPaths::findExecutable("python") : launcher;
#else
    return QStandardPaths::findExecutable("python3");
#endif
}

QByteArray PythonProgram::setup() const
{
    QJsonObject sources;
    for (const QFileInfo& entry : QDir(":/adapter").entryInfoList(QDir::Files)) {
        if (QFile source(entry.filePath()); source.open(QIODevice::ReadOnly))
            sources[entry.baseName()] = QString::fromUtf8(source.readAll());
    }
    const QJsonObject setup{{"sources", sources},
                            {"file", QFileInfo(program().file).absoluteFilePath()},
                            {"function", program().function},
                            {"first", QString(QChar(letterOf(options().first)))},
                            {"seconds", std::chrono::duration<double>(options().time).count()}};
    return QJsonDocument(setup).toJson(QJsonDocument::Compact) + '\n';
}

Expected<ProgramShape, ProgramProblem> PythonProgram::launch()
{
    using Kind = ProgramProblem::Kind;
    if (!QFileInfo(program().file).isFile())
        return ProgramProblem{Kind::NoFile};
    const QString python = program().python.isEmpty() ? findPython() : program().python;
    if (python.isEmpty())
        return ProgramProblem{Kind::NoPython};
    ChildProcess& process = run({python, "-c", bootstrap});
    if (process.whyNotStarted())
        return ProgramProblem{Kind::NoPython, python};
    process.write(setup());

    const QDeadlineTimer deadline(std::max(options().time, leastTimeToLoad));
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
        if (fields.first() == "started")
            isPython = true;
        else if (fields.first() == "at")
            reached = placeIn(fields, 1);
        else if (fields.first() == "cannot")
            return problemIn(fields);
        else if (fields.first() == "ready")
            return pythonShape(QJsonDocument::fromJson(fields.value(1)).object());
    }
}

QByteArray PythonProgram::encode(const check::Question& question) const
{
    std::string line = std::string(keyOf(question.function)) + ' ';
    for (const std::optional<Mark> mark : question.position.marks())
        line += letterOf(mark);
    line += {' ', letterOf(question.position.sideToMove()), ' '};
    line += std::to_string(question.move.row) + ' ' + std::to_string(question.move.column) + '\n';
    return QByteArray::fromStdString(line);
}

check::Answer PythonProgram::decode(const QByteArray& line, const check::Question&) const
{
    const QByteArrayList fields = line.split('\t');
    return {.failure = failureOfKey(fields.first()),
            .value = valueOfWord(fields.value(1)),
            .text = fields.value(4).toStdString(),
            .place = placeIn(fields, 5),
            .changedBoard = fields.value(2).contains('c'),
            .isList = fields.value(1).startsWith('l'),
            .usedChance = fields.value(2).contains('r'),
            .time = std::chrono::microseconds(std::max(1LL, fields.value(3).toLongLong()))};
}

} // namespace ttt
