#pragma once

// What might be typed into a program. Words only put the trials in order: play decides.

#include "classroom/checker/playing/console.h"

#include <QRegularExpression>

namespace ttt::check {

/// A pattern for words in any case and any alphabet.
QRegularExpression wordsLike(const QString& pattern);

/// Higher if it sounds like a harder computer, and negative for an easy one or none.
int strengthOf(const QString& label);
constexpr int hardLevel = 2;

bool mentionsAComputer(const QString& text);

struct Option {
    QString text;
    int strength = 0;
};

/// The answers that a screen seems to offer, the strongest first. `known` are the words that the
/// program's source has as strings.
std::vector<Option> optionsOn(const Screen& screen, const QStringList& known);

/// Its lines that begin with an answer, such as "1. Easy".
QStringList menuLinesIn(const QString& text);

/// Its last line of words. Two menus may end in the same words, so a question includes its menu.
QString questionIn(const QString& text);

/// For questions that take any text. Two players must not get the same.
inline const QStringList someNames{"Ann", "Bob", "Cy"};
/// For a question that takes neither a name, nor anything that it offers.
QStringList otherAnswersTo(const QString& prompt);

/// The ways to type a move. Each has the nine keys in reading order, for a board that may be
/// turned.
const QList<QStringList>& typedKeymaps();

} // namespace ttt::check
