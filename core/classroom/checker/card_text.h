#pragma once

// The words of a report card that the window and the terminal share. All are plain text.

#include "classroom/checker/report.h"

namespace ttt::check {

/// "7 of 9 checks passed · 2 failed"
QString headlineOf(const Report& report);
/// One line for a table: the headline, and the first thing to mend.
QString summaryOf(const Report& report);
/// For a table: "Correct", "Faulty" or "No verdict".
QString resultOf(const Report& report);

/// For a report that is neither correct nor faulty.
QString whyNoVerdict(const Report& report);

QString titleOf(const Row& row);
QString wordFor(Status status);
/// What the check, or the function of that name, must do.
QString dutyOf(const QString& rowName);
/// "It crashes. NameError: … (game.py, line 3)"
QString sentenceFor(const Failure& failure);
/// `example` has the board and the way to reproduce it, if those are known.
Fault faultOf(const Failure& failure, Fault example = {});

struct Paragraph {
    QString text;
    bool isCode = false; ///< Its lines and columns must stay as they are.
};

/// All that stands behind a row's sentence.
std::vector<Paragraph> evidenceOf(const Row& row);
/// The same, with the board of its fault as text first. It is for the terminal and for web pages.
std::vector<Paragraph> evidenceWithBoard(const Row& row);
/// What was refused. Empty if nothing was.
QString refusalsOf(const Report& report);

/// With each column as wide as its widest cell, but for the last.
QString tableToText(const QList<QStringList>& rows);

} // namespace ttt::check
