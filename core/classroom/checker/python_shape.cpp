#include "classroom/checker/python_shape.h"

#include <QJsonArray>

namespace ttt {

namespace {

using check::Function;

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

} // namespace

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

} // namespace ttt
