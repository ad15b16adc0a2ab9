#pragma once

// What the commands share for giving their answers.

#include "app/common/console.h"
#include "formats/notation.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ttt::cli {

/// The context for translating what the commands say.
struct Terminal {
    Q_DECLARE_TR_FUNCTIONS(Terminal)
};

inline void printJson(const QJsonObject& object)
{
    console::printLine(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

inline QString keyOf(Outcome outcome)
{
    if (outcome == Outcome::Draw)
        return "draw";
    return outcome == Outcome::XWon ? "x_won" : "o_won";
}

inline QString statusOf(std::optional<Outcome> outcome)
{
    return outcome ? keyOf(*outcome) : "playing";
}

inline QJsonArray cellsToJson(const std::vector<Cell>& cells)
{
    QJsonArray names;
    for (const Cell cell : cells)
        names.append(toText(cell));
    return names;
}

} // namespace ttt::cli
