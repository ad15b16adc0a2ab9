#pragma once

#include <QStringList>

namespace ttt::check {

/// Nine things in what a program shows that may be its board. Only play can tell whether they are.
struct Drawing {
    QString shape;     ///< Equal for two drawings that are laid out alike.
    QStringList cells; ///< In reading order.
    int firstLine = 0;
    int lastLine = 0;
};

/// Without the codes that colour a terminal's text or clear it. Bars and digits are made plain.
QString plainText(QString printed);

/// Every three rows of three at the end of `text`, which is plain. Those of one shape are in order.
QList<Drawing> drawingsIn(const QString& text);

} // namespace ttt::check
