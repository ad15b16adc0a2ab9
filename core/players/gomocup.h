#pragma once

// The Gomocup protocol, by which five-in-a-row engines talk to a tournament manager: what its two
// ends share.

#include "rules/rules.h"

#include <QStringList>

namespace ttt::gomocup {

constexpr int lineLength = 5;
/// The bits of `INFO rule` that are supported.
constexpr int exactlyFive = 1;
constexpr int renju = 4;

constexpr int numberOf(const Rules& rules)
{
    return (rules.exact ? exactlyFive : 0) | (rules.renju ? renju : 0);
}

inline bool canPlay(const Rules& rules)
{
    return rules.kind == &mnkKind && rules.lineLength == lineLength && !rules.misere;
}

/// "column,row", from 0.
inline QString toText(Cell cell)
{
    return QString::number(cell.column) + ',' + QString::number(cell.row);
}

/// Exactly `count` whole numbers with commas between them, or else none.
inline std::vector<int> numbersIn(const QString& text, int count)
{
    std::vector<int> numbers;
    for (const QString& field : text.split(',')) {
        bool isNumber = false;
        numbers.push_back(field.toInt(&isNumber));
        if (!isNumber)
            return {};
    }
    return std::ssize(numbers) == count ? numbers : std::vector<int>();
}

} // namespace ttt::gomocup
