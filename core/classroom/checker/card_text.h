#pragma once

// The words of a report card that the window and the terminal share. All are plain text.

#include "classroom/checker/report.h"

namespace ttt::check {

/// "7 of 9 checks pass. 1 fails."
QString headlineOf(const Report& report);
/// One line for a table: the headline, and the first thing to mend.
QString summaryOf(const Report& report);
/// For a table: "Correct", "Faulty" or "Not checked".
QString resultOf(const Report& report);

/// For a report that is neither correct nor faulty.
QString whyNoVerdict(const Report& report);

QString titleOf(const Row& row);
QString wordFor(Status status);
/// What the check, or the function of that name, must do.
QString dutyOf(const QString& rowName);
/// "It crashes: NameError: … (game.py, line 3)"
QString sentenceFor(const Failure& failure);

struct Paragraph {
    QString text;
    bool isCode = false; ///< Its lines and columns must stay as they are.
};

/// All that stands behind a row's sentence.
std::vector<Paragraph> evidenceOf(const Row& row);
/// The same, after the board of its fault, where that cannot be drawn.
std::vector<Paragraph> evidenceWithBoard(const Row& row);
/// What was refused. Empty if nothing was.
QString refusalsOf(const Report& report);

/// With each column as wide as its widest cell, but for the last.
QString tableToText(const QList<QStringList>& rows);

} // namespace ttt::check
