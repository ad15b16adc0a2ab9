#include "formats/notation.h"

#include "formats/typed_text.h"

namespace ttt {

namespace {

/// `name` is in plain characters.
std::optional<Cell> cellNamed(QStringView name, const Rules& rules)
{
    const auto number = toNumber(name);
    if (number >= 1 && number <= rules.cellCount() && rules.hasNumberedCells())
        return rules.cellAt(*number - 1);
    const auto row = toNumber(name.mid(1).trimmed());
    if (row && name.front() >= u'a' && name.front() <= u'z')
        return Cell{name.front().unicode() - 'a', *row - 1};
    return std::nullopt;
}

} // namespace

NotationError errorOnLine(SyntaxError cause, const QStringList& lines, qsizetype index)
{
    return {.cause = cause, .text = lines[index].trimmed(), .line = static_cast<int>(index) + 1};
}

RuleChoices RuleChoices::exactly(const Rules& rules, Mark first)
{
    return {.board = Size{rules.width, rules.height},
            .lineLength = rules.lineLength,
            .misere = rules.misere,
            .first = first,
            .kind = rules.kind,
            .mostBoards = rules.mostBoards,
            .exact = rules.exact,
            .renju = rules.renju};
}

Expected<Rules, NotationError> RuleChoices::rules() const
{
    const Rules usual = renju ? renjuRules : kind->usualRules;
    Rules chosen = board ? Rules::forBoard(board->width, board->height) : usual;
    chosen.lineLength = lineLength.value_or(chosen.lineLength);
    chosen.misere = misere;
    chosen.kind = kind;
    chosen.mostBoards = mostBoards;
    chosen.exact = exact;
    chosen.renju = renju;
    if (const auto error = chosen.whyInvalid())
        return NotationError{*error};
    if (!chosen.mayStart(first))
        return NotationError{RulesError::NotRenju};
    return chosen;
}

Expected<Position, NotationError> RuleChoices::start() const
{
    const auto chosen = rules();
    if (!chosen)
        return chosen.error();
    return Position(*chosen, first);
}

Expected<Position, NotationError> RuleChoices::setUp(Size size, const Marks& marks) const
{
    if (!kind->tools.setUp)
        return NotationError{SyntaxError::MovesOnly};
    if (board && *board != size)
        return NotationError{SyntaxError::WrongBoardSize, toText(size)};
    RuleChoices shown = *this;
    shown.board = size;
    const auto chosen = shown.rules();
    if (!chosen)
        return chosen.error();
    const auto position = Position::fromMarks(*chosen, marks, first);
    if (position)
        return *position;
    NotationError error{position.error()};
    const auto other = Position::fromMarks(*chosen, marks, opponent(first));
    if (other && chosen->mayStart(opponent(first)))
        error.readings.emplace_back(*other);
    return error;
}

QString toText(RuleChoices::Size size)
{
    return QString("%1x%2").arg(size.width).arg(size.height);
}

QString toText(Cell cell)
{
    return QChar('a' + cell.column) + QString::number(cell.row + 1);
}

QString toText(const Position& position)
{
    QString text;
    for (const Cell cell : position.rules().cells()) {
        if (cell.column == 0 && cell.row > 0)
            text += '/';
        if (const auto mark = position.at(cell))
            text += mark == Mark::X ? 'x' : 'o';
        else
            text += '.';
    }
    return text;
}

QString toText(const std::vector<Cell>& moves)
{
    QStringList names;
    for (const Cell move : moves)
        names << toText(move);
    return names.join(' ');
}

Expected<RuleChoices::Size, NotationError> parseBoardSize(const QString& text)
{
    const auto sides = R"(^(\d{1,9}) *x *(\d{1,9})$)"_re.match(normalised(text));
    if (!sides.hasMatch())
        return NotationError{SyntaxError::NotABoardSize, normalised(text)};
    return RuleChoices::Size{sides.captured(1).toInt(), sides.captured(2).toInt()};
}

Expected<Cell, NotationError> parseCell(const QString& text, const Rules& rules)
{
    const QString name = normalised(text);
    if (const auto cell = cellNamed(name, rules))
        return *cell;
    return NotationError{name.isEmpty() ? SyntaxError::Empty : SyntaxError::NotACell, name};
}

Expected<Position, NotationError> parsePosition(const QString& text, const RuleChoices& choices)
{
    const QStringList rows = normalised(text).remove(' ').split("[/\n]"_re, Qt::SkipEmptyParts);
    if (rows.isEmpty())
        return NotationError{SyntaxError::Empty};
    Marks marks;
    for (const QString& row : rows) {
        if (const auto stray = "[^xo._-]"_re.match(row); stray.hasMatch())
            return NotationError{SyntaxError::NotAMark, stray.captured()};
        if (row.size() != rows.front().size())
            return NotationError{SyntaxError::UnevenRows, row};
        for (const QChar c : row) {
            marks.emplace_back();
            if (c.isLetter())
                marks.back() = c == 'x' ? Mark::X : Mark::O;
        }
    }
    return choices.setUp({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())},
                         marks);
}

Expected<Game, NotationError> parseMoves(const QString& text, const Position& start)
{
    // A number is a move number only if a move follows: "5 1 9." ends with a full stop.
    const QString words = normalised(text).replace(
        R"((?<![a-z\d])\d++[.)]++(?=[ \n,;".]*+(?!\d+[.)] *\S)\S)|\.+$|(?<= )\.+|[\n,;"])"_re, " ");
    Game game(start);
    for (const QStringView word : QStringView(words).split(u' ', Qt::SkipEmptyParts)) {
        const auto cell = cellNamed(word, game.rules());
        if (!cell)
            return NotationError{SyntaxError::NotACell, word.toString(), game.moveCount() + 1};
        if (const auto error = game.play(*cell))
            return NotationError{*error, word.toString(), game.moveCount() + 1};
    }
    return game;
}

Expected<Game, NotationError> parsePlainGame(const QString& text, const RuleChoices& choices)
{
    // Every move has a digit and no position has one, so the moves start on the first such line.
    const QString all = normalised(text) + '\n';
    const qsizetype movesStart = all.lastIndexOf('\n', all.indexOf(R"(\d)"_re)) + 1;
    const auto start =
        movesStart == 0 ? choices.start() : parsePosition(all.left(movesStart), choices);
    if (!start)
        return start.error();
    return parseMoves(all.mid(movesStart), *start);
}

} // namespace ttt
