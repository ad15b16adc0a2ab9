#pragma once

// One function for each command. Each returns the exit status.

#include "app/cli/arguments.h"
#include "app/console.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ttt::cli {

int runPlay(const Arguments& arguments);
int runMove(const Arguments& arguments);
int runAnalyse(const Arguments& arguments);
int runSolve(const Arguments& arguments);
int runSearch(const Arguments& arguments);
int runMatch(const Arguments& arguments);
int runReview(const Arguments& arguments);

/// The context for translating what the commands say.
struct Terminal {
    Q_DECLARE_TR_FUNCTIONS(Terminal)
};

inline void printJson(const QJsonObject& object)
{
    console::printLine(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

inline QString fromKey(std::string_view key)
{
    return QString::fromStdString(std::string(key));
}

inline QString keyOf(Outcome outcome)
{
    if (outcome == Outcome::Draw)
        return "draw";
    return outcome == Outcome::XWon ? "x_won" : "o_won";
}

inline QJsonArray cellsToJson(const std::vector<Cell>& cells)
{
    QJsonArray names;
    for (const Cell cell : cells)
        names.append(fromKey(toText(cell)));
    return names;
}

} // namespace ttt::cli
