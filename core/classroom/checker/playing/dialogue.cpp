#include "classroom/checker/playing/dialogue.h"

#include "formats/typed_board.h"
#include "formats/typed_text.h"

#include <QRegularExpression>

namespace ttt::check {

namespace {

/// The board that `lines` show, all of them together.
std::optional<Marks> boardShownBy(const QStringList& lines)
{
    const RuleChoices::Size size{3, 3};
    Lines plain;
    for (const QString& line : lines)
        plain.push_back(line.toStdString());
    const auto board = findBoard(plain, size);
    if (!board ||
        !std::all_of(plain.begin() + board->end, plain.end(), std::mem_fn(&std::string::empty)))
        return std::nullopt;
    const auto grid = std::ranges::find(board->grids, size, &Grid::size);
    return grid == board->grids.end() ? std::nullopt : std::optional(grid->marks);
}

/// Takes each board from the bottom up, and as tall as it goes: a part of one could be misread.
void addBoardsIn(QStringList lines, std::vector<Marks>& boards)
{
    constexpr qsizetype tallestBoard = 16;
    while (!lines.isEmpty()) {
        qsizetype height = std::min(tallestBoard, lines.size());
        std::optional<Marks> board;
        for (; height > 0; --height) {
            board = boardShownBy(lines.last(height));
            if (board)
                break;
        }
        if (board)
            boards.push_back(*board);
        lines.resize(lines.size() - std::max<qsizetype>(height, 1));
    }
}

/// The stretches of lines without words, the last first. A word before a row, or after it, goes.
QList<QStringList> drawingsIn(const QString& printed)
{
    constexpr qsizetype mostLines = 80;
    static const QRegularExpression word(R"((?!none|null|empty)\b(?![xo_]+\b|abc\b)\p{L}{2,})",
                                         QRegularExpression::UseUnicodePropertiesOption);
    // Two bars between cells, and the point in NumPy's "1." and "1.0".
    static const QRegularExpression needless(R"((?<= \|)\|(?= )|(?<=\d)\.0?(?=[ ,\]|]|$))",
                                             QRegularExpression::MultilineOption);
    static const QRegularExpression label(R"(^.*\p{L}{2}[^:]*:)");
    const QString plain =
        QString::fromStdString(inPlainCharacters(withoutEscapes(printed).toStdString()));
    QList<QStringList> drawings(1);
    const QStringList lines = QString(plain).remove(needless).split('\n');
    for (QString line : lines.last(std::min(mostLines, lines.size()))) {
        if (line.contains(word)) {
            drawings.prepend({});
            line.remove(label);
            line.truncate(line.contains(word) ? line.indexOf(word) : line.size());
            if (!line.contains('|') && !line.contains('['))
                continue;
        }
        if (!line.isEmpty() || !drawings.first().isEmpty())
            drawings.first() << line;
    }
    return drawings;
}

/// For a board that has a guide to its cells beside it: each side of the widest gap.
QList<QStringList> halvesOf(QStringList lines)
{
    static const QRegularExpression gap(R"((?<=#) {3,}(?=#))");
    lines.replaceInStrings("\t", "    ");
    QString ink;
    for (const QString& line : std::as_const(lines)) {
        ink = ink.leftJustified(line.size());
        for (qsizetype column = 0; column < line.size(); ++column)
            ink[column] = line[column] == ' ' ? ink[column] : QChar('#');
    }
    QRegularExpressionMatch widest;
    for (const QRegularExpressionMatch& match : gap.globalMatch(ink))
        widest = match.capturedLength() > widest.capturedLength() ? match : widest;
    QList<QStringList> halves(widest.hasMatch() ? 2 : 0);
    for (const QString& line : widest.hasMatch() ? lines : QStringList()) {
        halves[0] << line.left(widest.capturedEnd() - 1);
        halves[1] << line.mid(widest.capturedEnd() - 1);
    }
    return halves;
}

Game played(Game game, Cell move)
{
    std::ignore = game.play(move);
    return game;
}

/// The cells in which a board differs from the game's.
std::vector<Cell> differences(const Marks& board, const Game& game)
{
    std::vector<Cell> cells = game.rules().cells();
    std::erase_if(cells, [&](Cell cell) {
        return board[game.rules().indexOf(cell)] == game.position().at(cell);
    });
    return cells;
}

} // namespace

QString withoutEscapes(QString printed)
{
    static const QRegularExpression movesTheCursor(R"(\x1b(\[[0-9;]*[HJ]|c))");
    static const QRegularExpression others(R"(\x1b(\[[0-9;?]*[A-Za-z]|\(B)|\r)");
    return printed.replace(movesTheCursor, "\n").remove(others);
}

std::vector<Marks> boardsIn(const QString& printed)
{
    static const QRegularExpression zeroOrOne("[01]");
    static const QRegularExpression otherCells("[2-9xo]");
    std::vector<Marks> boards;
    for (const QStringList& drawing : drawingsIn(printed)) {
        const std::size_t known = boards.size();
        // An empty line mostly parts two boards, whose rows must not be mixed.
        QStringList paragraphs = drawing.join('\n').split("\n\n", Qt::SkipEmptyParts);
        std::ranges::reverse(paragraphs);
        for (const QString& paragraph : std::as_const(paragraphs))
            addBoardsIn(paragraph.split('\n'), boards);
        if (paragraphs.size() > 1)
            addBoardsIn(drawing, boards);
        for (const QStringList& half :
             boards.size() == known ? halvesOf(drawing) : QList<QStringList>())
            addBoardsIn(half, boards);
        // Beside a symbol for an empty cell, 1 and 0 are the two marks.
        if (const QString all = drawing.join(' ');
            all.contains(zeroOrOne) && !all.contains(otherCells))
            addBoardsIn(QStringList(drawing).replaceInStrings("1", "x").replaceInStrings("0", "o"),
                        boards);
    }
    return boards;
}

Dialogue::Dialogue(Console& console, const QStringList& opening) : m_console(console)
{
    take(console.begin());
    pressEnterIfAsked();
    m_openingText = m_screen.text;
    for (const QString& answer : opening) {
        type(answer);
        m_openingText += '\n' + m_screen.text;
    }
}

void Dialogue::type(const QString& text)
{
    m_screen.text.clear();
    for (const QString& line : text.split('\n'))
        typeLine(line);
    pressEnterIfAsked();
}

void Dialogue::typeLine(const QString& line)
{
    if (!m_screen.takesInput())
        return;
    m_typed << line;
    m_transcript += line + '\n';
    take(m_console.type(line));
}

void Dialogue::pressEnterIfAsked()
{
    constexpr int mostPresses = 3;
    static const QRegularExpression pause(
        R"(^(?!.*(quit|exit|default|\bor\b)).*(press|hit) \W?(enter|return|any key))",
        QRegularExpression::CaseInsensitiveOption);
    for (int presses = 0; presses < mostPresses; ++presses) {
        if (m_screen.text.trimmed().section('\n', -1).contains(pause))
            typeLine({});
    }
}

void Dialogue::take(const Screen& next)
{
    const Screen last = std::exchange(m_screen, next);
    if (!last.text.isEmpty())
        m_screen.text.prepend(last.text + '\n');
    m_hasUsedChance = m_hasUsedChance || next.usedChance;
    m_transcript += withoutEscapes(next.text);
}

Game Dialogue::start() const
{
    for (const Marks& board : boardsIn(m_openingText)) {
        const std::vector<Cell> marked = differences(board, Game());
        if (marked.size() == 1) {
            const Mark first = *board[Rules().indexOf(marked.front())];
            return played(Game(Position({}, first)), marked.front());
        }
    }
    return {};
}

Dialogue::Sight Dialogue::sight(const Game& before, Cell move) const
{
    Sight sight;
    for (const Marks& board : boardsIn(m_screen.text)) {
        const Mark first = board[Rules().indexOf(move)].value_or(Mark::X);
        const Game after =
            played(before.moveCount() > 0 ? before : Game(Position({}, first)), move);
        const std::vector<Cell> changed = differences(board, after);
        if (changed.empty())
            sight.game = after;
        if (changed.size() != 1 ||
            board[Rules().indexOf(changed.front())] != after.position().sideToMove())
            continue;
        if (!after.position().at(changed.front()))
            return {played(after, changed.front()), true};
        sight.overwritten = changed.front();
    }
    return sight;
}

} // namespace ttt::check
