#include "formats/records.h"
#include "formats/typed_text.h"

#include <QMap>

namespace ttt::sgf {

namespace {

struct Property {
    QString name; ///< In lower case.
    QString value;
    int line = 0;
};

/// The place of the "(;" that opens the game. Below a title it must be followed by a property,
/// since "(;" is also a smiley.
qsizetype startOfTree(const QString& text)
{
    return text.indexOf(R"(^\s*+\K\(\s*+;|\(\s*+;[;\s]*+[a-zA-Z]*+\s*+\[)"_re);
}

/// The place of the bracket that closes the value opened at `open`, or -1.
qsizetype endOfValue(QStringView text, qsizetype open, bool isUtf8)
{
    bool hasInnerBracket = false;
    for (qsizetype at = open + 1; at < text.size(); ++at) {
        // In Shift-JIS and Big5, the second byte of a character can be that of a backslash.
        if (text[at] == '\\' && (isUtf8 || text[at - 1].unicode() < 0x80)) {
            ++at;
        } else if (text[at] == '[') {
            hasInnerBracket = true;
        } else if (text[at] == ']') {
            // People forget to escape a bracket in a comment. What follows it shows that.
            const auto* const next = std::find_if(text.begin() + at + 1, text.end(),
                                                  [](QChar c) { return c == '[' || c == ']'; });
            const QString between = QStringView(text.begin() + at + 1, next).toString();
            const bool isAPoint =
                at - open <= 3 && !hasInnerBracket && text[at - 1].unicode() < 0x80;
            if (isAPoint || next == text.end() ||
                (*next == '[' &&
                 (!hasInnerBracket || between.contains(R"(^\s*+([(;)]|[a-zA-Z]*+\s*+$))"_re))))
                return at;
        }
    }
    return -1;
}

/// Old files spell names out, and then only the capitals count: AddBlack is AB.
QString nameOf(const QString& word)
{
    const QString capitals = QString(word).remove("[a-z]"_re);
    return (capitals.isEmpty() ? word : capitals).toLower();
}

/// The properties up to the first closing bracket, which are those of the main line. Nodes mean
/// nothing here, since some programs leave them out.
Expected<QList<Property>, NotationError> mainLineOf(const QString& text)
{
    qsizetype at = 0;
    int line = 1;
    const auto skipTo = [&](qsizetype next) { // and past the blanks there
        for (; at < text.size() && (at < next || text[at].isSpace()); ++at)
            line += text[at] == '\n' ? 1 : 0;
    };
    const auto refusal = [&](SyntaxError cause) {
        return NotationError{cause, text.mid(at, 100).section('\n', 0, 0), 0, {}, line};
    };
    QList<Property> properties;
    QString name; // of the values that come next
    const bool isUtf8 = !text.contains(QChar::ReplacementCharacter);
    bool isInMainLine = true;
    qsizetype depth = 0;
    skipTo(startOfTree(text));
    do {
        const QString token =
            R"(^(?:[(;)]|[a-zA-Z]{1,32}(?=\s*(\[|$))))"_re.match(text.mid(at, 40)).captured();
        const bool isValue = !name.isEmpty() && text.mid(at, 1) == "[";
        const qsizetype end = isValue ? endOfValue(text, at, isUtf8) + 1 : at + token.size();
        if (end <= at)
            return refusal(isValue || at == text.size() ? SyntaxError::RecordBreaksOff
                                                        : SyntaxError::StrayInRecord);
        if (!isValue)
            name = consistsOf(token, u"(;)") ? QString() : nameOf(token);
        else if (isInMainLine)
            properties << Property{
                name, text.mid(at + 1, end - at - 2).replace(R"((?s)\\(.))"_re, R"(\1)"), line};
        depth += bracketsLeftOpen(token);
        isInMainLine = isInMainLine && token != ")";
        skipTo(end);
    } while (depth > 0);
    // If the game goes on, the bracket that closed it was a stray one.
    if (text.mid(at, 2).contains(R"(^(;|[BW]\[))"_re))
        return refusal(SyntaxError::StrayInRecord);
    return properties;
}

std::optional<Cell> pointIn(const QString& value)
{
    if (!value.contains("^[a-z]{2}$"_re))
        return std::nullopt;
    return Cell{value[0].unicode() - 'a', value[1].unicode() - 'a'};
}

QString toPoint(Cell cell)
{
    return QString("[%1%2]").arg(QChar('a' + cell.column), QChar('a' + cell.row));
}

/// AB, AW or AE, for a point or for a rectangle between two.
std::optional<SyntaxError> setUp(Record& record, const QString& name, const QString& value)
{
    const auto from = pointIn(value.section(':', 0, 0));
    const auto to = pointIn(value.section(':', -1));
    if (!from || !to)
        return SyntaxError::NotARecordedMove;
    if (!record.moves.empty())
        return SyntaxError::SetUpAfterMoves;
    for (int row = from->row; row <= to->row; ++row) {
        for (int column = from->column; column <= to->column; ++column) {
            if (name == "ae")
                record.setUp.erase({column, row});
            else
                record.setUp[{column, row}] = name == "ab" ? Mark::X : Mark::O;
        }
    }
    return std::nullopt;
}

/// Tournament managers write the Gomocup protocol's number for the rule, which has a bit for each.
QString ruleNamed(const QString& value)
{
    const std::optional<int> number = toNumber(value);
    if (!number)
        return value;
    for (const auto& [bit, name] :
         {std::pair(8, "caro"), {2, "continuous"}, {4, "renju"}, {1, "standard"}}) {
        if ((*number & bit) != 0)
            return name;
    }
    return "freestyle";
}

/// The game that GM stands for, unless it is five in a row. That is 4, but programs also write 5,
/// and editors made for Go write 1.
std::optional<QString> otherGameIn(const QString& value)
{
    static const QMap<int, QString> names{{2, "Othello"}, {3, "Chess"}, {6, "Backgammon"},
                                          {7, "Xiangqi"}, {8, "Shogi"}, {9, "Lines of Action"},
                                          {10, "Ataxx"},  {11, "Hex"}};
    const int number = toNumber(normalised(value)).value_or(4);
    if (number <= 1 || number == 4 || number == 5)
        return std::nullopt;
    return names.value(number, QString("GM[%1]").arg(number));
}

std::optional<SyntaxError> take(Record& record, const Property& property)
{
    const QString& name = property.name;
    const QString value = normalised(property.value);
    if (name == "ab" || name == "aw" || name == "ae")
        return setUp(record, name, value);
    if (name == "b" || name == "w") {
        const bool isPass =
            value.isEmpty() || (value == "tt" && record.size.width < Rules::maxSide);
        if (const auto cell = pointIn(value); cell && !isPass)
            record.moves.push_back({*cell, property.line, name == "b" ? Mark::X : Mark::O});
        else if (!isPass)
            return SyntaxError::NotARecordedMove;
    } else if (name == "sz") {
        const auto size = parseBoardSize(value.section(':', 0, 0) + 'x' + value.section(':', -1));
        if (!size)
            return SyntaxError::NotABoardSize;
        record.size = *size;
    } else if (name == "ru") {
        record.rule = ruleNamed(value);
    } else if (name == "rows") { // our own
        record.rowsFromTop = value != "up";
    } else if (name == "pl") {
        record.toMove = value == "w" ? Mark::O : Mark::X;
    } else if (name == "pb" || name == "pw") {
        record.names[name == "pb" ? Mark::X : Mark::O] = property.value;
    }
    return std::nullopt;
}

} // namespace

bool begins(const QString& text)
{
    return startOfTree(text) >= 0;
}

Expected<Record, NotationError> read(const QString& text)
{
    const auto properties = mainLineOf(text);
    if (!properties)
        return properties.error();
    for (const Property& property : *properties) {
        if (const auto game = property.name == "gm" ? otherGameIn(property.value) : std::nullopt)
            return NotationError{SyntaxError::OtherGame, *game};
    }
    Record record{.size = {fiveInARowRules.width, fiveInARowRules.height}};
    for (const Property& property : *properties) {
        if (const auto error = take(record, property))
            return NotationError{.cause = *error, .text = property.value, .line = property.line};
    }
    return record;
}

bool canHold(const Rules& rules)
{
    return rules.lineLength == 5 && !rules.misere;
}

QString write(const Game& game, const PerMark<QString>& names, bool rowsFromTop)
{
    const Rules& rules = game.rules();
    const PerMark<QString> colours{"B", "W"};
    QString text = "(;FF[4]GM[4]CA[UTF-8]SZ[" + QString::number(rules.width);
    if (rules.height != rules.width)
        text += ':' + QString::number(rules.height);
    if (rules.renju)
        text += "]RU[Renju]";
    else
        text += rules.exact ? "]RU[Standard]" : "]RU[Freestyle]";
    if (!rowsFromTop)
        text += "ROWS[up]";
    for (const Mark mark : bothMarks) {
        if (QString name = names[mark]; !name.isEmpty())
            text += 'P' + colours[mark] + '[' + name.replace(R"(([\]\\]))"_re, R"(\\1)") + ']';
        QString stones;
        for (const Cell cell : rules.cells())
            stones += game.start().at(cell) == mark ? toPoint(cell) : "";
        if (!stones.isEmpty())
            text += 'A' + colours[mark] + stones;
    }
    if (game.start().markCount() > 0 || game.start().first() != Mark::X)
        text += "PL[" + colours[game.start().sideToMove()] + ']';
    if (const auto result = game.result()) {
        const QString how = result->reason == Ending::Resignation ? "+R" : "+";
        text += "RE[" + (result->winner() ? colours[*result->winner()] + how : "0") + ']';
    }
    for (int index = 0; index < game.moveCount(); ++index)
        text += (index % 10 == 0 ? "\n;" : ";") + colours[game.sideOfMove(index)] +
                toPoint(game.moves()[index]);
    return text + ")\n";
}

} // namespace ttt::sgf
