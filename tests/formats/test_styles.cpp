// Writes random positions and games in random styles, and reads them back, whole and damaged.

#include "formats/copied_text.h"
#include "formats/reader.h"
#include "formats/records.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace ttt;
using namespace ttt::testing;

namespace {

enum class Damage { Cut, StrayWord, DoubledSeparator };

class Stylist {
public:
    explicit Stylist(quint32 seed) : m_random(seed) {}

    /// At least one move, on a square board or, if allowed, on any.
    Game game(bool square)
    {
        const int width = chance() ? 3 : m_random.bounded(3, Rules::maxSide + 1);
        const int height = square ? width : m_random.bounded(3, Rules::maxSide + 1);
        return gameOn(Rules::forBoard(width, height));
    }

    Game gameOn(const Rules& rules)
    {
        Game game{Position(rules)};
        for (int left = m_random.bounded(1, std::min(40, rules.cellCount()) + 1);
             left > 0 && !game.isOver(); --left) {
            const auto moves = game.position().legalMoves();
            static_cast<void>(game.play(moves[m_random.bounded(static_cast<int>(moves.size()))]));
        }
        return game;
    }

    QString drawn(const Position& position)
    {
        const QString between = pick({"", " ", "|", " | ", " │ ", ",", "\t", ";"});
        const bool separated = between != "" && between != " ";
        const QString empty = separated ? pick({" ", ".", "_", "·"}) : pick({".", "·", "□"});
        const bool framed = (!separated || between.contains('|')) && chance();
        const bool labelled = between != "" && chance();
        QStringList rows =
            rowsOf(position, {pick({"X", "x", "×"}), pick({"O", "o", "○"}), empty}, between);
        QStringList letters;
        for (int column = 0; column < position.rules().width; ++column)
            letters << QChar('a' + column);
        for (int row = 0; row < rows.size(); ++row) {
            rows[row] = framed ? "| " + rows[row] + " |" : rows[row];
            rows[row].prepend(labelled ? QString("%1 ").arg(row + 1, 2) : "");
        }
        const QString rule = pick({"-", "=", "─", "-+"}).repeated(rows.first().size()) + '\n';
        const QString edge = framed ? rule : "";
        return (labelled ? "   " + letters.join(' ') + '\n' : "") + edge +
               rows.join(chance() ? '\n' + rule : "\n") + '\n' + edge;
    }

    QString listed(const Position& position, bool flat)
    {
        const QString brackets = pick({"[]", "()", "{}"});
        const QString comma = pick({",", ", "});
        const QStringList symbols =
            pick({"'X';'O';None", R"("x";"o";null)", "X;O;EMPTY", "'X';'O';' '", "'x';'o';''",
                  "1;-1;0", "1;2;0", "'X';'O';'-'"})
                .split(';');
        const QStringList rows = rowsOf(position, symbols, comma);
        const QString inner =
            flat ? rows.join(comma)
                 : brackets[0] + rows.join(brackets[1] + pick({", ", ",\n  "}) + brackets[0]) +
                       brackets[1];
        return pick({"", "board = "}) + brackets[0] + inner + brackets[1];
    }

    /// Pairs and numbers count from `first`.
    QString moves(const Game& game, int first)
    {
        const QString form = pick({"%1%2", "%1-%2", "%2%1", "(%3, %4)", "(%3,%4)", "'%1%2'"});
        const QString label = pick({"", "", "%5. ", "%5) ", "%6 ", "%6: ", "%5. %6 "});
        QStringList words;
        for (const Cell cell : game.moves()) {
            const QStringList parts{
                QChar('a' + cell.column),          QString::number(cell.row + 1),
                QString::number(cell.row + first), QString::number(cell.column + first),
                QString::number(words.size() + 1), words.size() % 2 == 0 ? "X" : "O"};
            QString word = label + form;
            for (int part = 0; part < parts.size(); ++part)
                word.replace('%' + QString::number(part + 1), parts[part]);
            words << word;
        }
        return words.join(pick({" ", ", ", "\n", " > ", "; ", " -> "}));
    }

    /// As an editor or a forum might leave it.
    QString saved(const QString& text)
    {
        QString whole = pick({"", "\uFEFF"}) +
                        pick({"", "", "Our game\n", "Club night 12\n\n", "\n"}) +
                        (chance() ? text : text.toUpper()) + pick({"", "\n", "\n\n"});
        return whole.replace('\n', pick({"\n", "\r\n", "\r"}));
    }

    /// The text with one piece of damage, at the edge of a word.
    QString damaged(QString text, Damage damage)
    {
        static const QRegularExpression separator(R"([\t\n,;|>]| (?=\S))");
        QList<qsizetype> places;
        for (const QRegularExpressionMatch& match : separator.globalMatch(text))
            places << match.capturedStart();
        if (places.isEmpty())
            return text;
        const qsizetype at = places[m_random.bounded(static_cast<int>(places.size()))];
        if (damage == Damage::Cut)
            text.truncate(at);
        else
            text.insert(at, damage == Damage::StrayWord ? pick({" oops", " maybe", " 注意"})
                                                        : text.mid(at, 1));
        return text;
    }

    bool chance() { return m_random.bounded(2) == 0; }

private:
    QString pick(const QStringList& choices)
    {
        return choices[m_random.bounded(static_cast<int>(choices.size()))];
    }

    /// `symbols` are for X, O and an empty cell.
    static QStringList rowsOf(const Position& position, const QStringList& symbols,
                              const QString& between)
    {
        QStringList rows;
        for (const QString& row : toText(position).split('/')) {
            QStringList cells;
            for (const QChar cell : row)
                cells << symbols[QString("xo.").indexOf(cell)];
            rows << cells.join(between);
        }
        return rows;
    }

    QRandomGenerator m_random;
};

constexpr int stylesTried = 2000;

QString psqOf(const Game& game)
{
    QString text = "Piskvorky 15x15, 11:11, 0\n";
    for (const Cell cell : game.moves())
        text += QString("%1,%2,40\n").arg(cell.column + 1).arg(cell.row + 1);
    return text + "one.exe\ntwo.exe\n-1\n1,Freestyle\n";
}

/// Whether `part` is what a cut leaves of `whole`: its top rows, perhaps less the last marks.
bool isTopOf(const Position& part, const Position& whole)
{
    QString top = toText(part);
    while (top.endsWith('.'))
        top.chop(1);
    return part.rules().width == whole.rules().width && toText(whole).startsWith(top);
}

} // namespace

class TestStyles : public QObject {
    Q_OBJECT

    static bool readsAs(const QString& text, const Position& position,
                        const RuleChoices& choices = {})
    {
        const auto game = parseGame(text, choices);
        return game && game->position() == position;
    }

    static void addDamages()
    {
        QTest::addColumn<Damage>("damage");
        QTest::newRow("a cut") << Damage::Cut;
        QTest::newRow("a stray word") << Damage::StrayWord;
        QTest::newRow("a doubled separator") << Damage::DoubledSeparator;
    }

private slots:
    static void drawnBoards()
    {
        Stylist stylist(1);
        for (int i = 0; i < stylesTried; ++i) {
            const bool square = stylist.chance();
            const Position position = stylist.game(square).position();
            const QString text = stylist.saved(stylist.drawn(position));
            // Blank edge columns can hide the shape of a board that is not square.
            QVERIFY2(readsAs(text, position,
                             square ? RuleChoices() : RuleChoices::exactly(position.rules())),
                     qPrintable(text));
        }
    }

    static void lists()
    {
        Stylist stylist(2);
        for (int i = 0; i < stylesTried; ++i) {
            const bool flat = stylist.chance();
            const Position position = stylist.game(flat).position();
            const QString text = stylist.saved(stylist.listed(position, flat));
            QVERIFY2(readsAs(text, position), qPrintable(text));
        }
    }

    static void games()
    {
        Stylist stylist(3);
        for (int i = 0; i < stylesTried; ++i) {
            const Game game = stylist.game(false);
            RuleChoices choices = RuleChoices::exactly(game.rules());
            choices.countFrom = i % 2;
            const QString text = stylist.saved(stylist.moves(game, i % 2));
            const auto read = parseGame(text, choices);
            QVERIFY2(read && *read == game, qPrintable(text));
        }
    }

    static void damagedBoardsAreNeverMisread_data() { addDamages(); }
    static void damagedBoardsAreNeverMisread()
    {
        QFETCH(Damage, damage);
        Stylist stylist(5);
        int refused = 0;
        for (int i = 0; i < stylesTried / 4; ++i) {
            const Position position = stylist.game(true).position();
            const QString text = stylist.damaged(i % 2 == 0 ? stylist.drawn(position)
                                                            : stylist.listed(position, i % 4 == 1),
                                                 damage);
            const auto game = parseGame(text);
            if (!game) {
                ++refused;
                continue;
            }
            const bool isShorter = damage == Damage::Cut && isTopOf(game->position(), position);
            QVERIFY2(game->position() == position || isShorter, qPrintable(text));
        }
        QVERIFY(refused > 0);
    }

    static void damagedGamesAreNeverMisread_data() { addDamages(); }
    static void damagedGamesAreNeverMisread()
    {
        QFETCH(Damage, damage);
        Stylist stylist(6);
        int refused = 0;
        for (int i = 0; i < stylesTried / 2; ++i) {
            const bool isRecord = i % 2 == 0;
            const Game game = isRecord ? stylist.gameOn({15, 15, 5}) : stylist.game(false);
            const QString record = i % 4 == 0 ? psqOf(game) : sgf::write(game, {});
            const QString text =
                stylist.damaged(isRecord ? record : stylist.moves(game, 1), damage);
            RuleChoices choices = RuleChoices::exactly(game.rules());
            choices.countFrom = 1;
            const auto read = parseGame(text, choices);
            if (text == "1." || text == "1)")
                continue; // that is the first cell
            if (!read) {
                ++refused;
                continue;
            }
            const int count = damage == Damage::Cut ? read->moveCount() : game.moveCount();
            QVERIFY2(count <= game.moveCount() && read->moves() == game.firstMoves(count).moves(),
                     qPrintable(text));
        }
        QVERIFY(refused > 0);
    }

    static void copiesReadBackWhoeverStarted()
    {
        Stylist stylist(4);
        for (int i = 0; i < stylesTried / 4; ++i) {
            const Game played = stylist.game(false);
            const Position start(played.rules(), bothMarks.at(i % 2));
            const Game game = *parseMoves(toText(played.moves()), start);
            for (const auto form :
                 {PositionForm::Notation, PositionForm::Drawing, PositionForm::PythonList}) {
                for (const Position& position : {start, game.position()})
                    QVERIFY2(readsAs(toCopiedText(position, form), position),
                             qPrintable(toCopiedText(position, form)));
            }
            QCOMPARE(*parseGame(toCopiedText(game), RuleChoices::exactly(game.rules())), game);
        }
    }

    static void plainNotationKeepsItsMeaning()
    {
        for (const Position& position : allPositions()) {
            for (const char* empty : {".", "-", "_", "- "}) {
                const QString rows = toText(position).replace('/', '\n').replace('.', empty);
                QVERIFY2(readsAs(rows, position), qPrintable(rows));
            }
        }
    }
};

TTT_SUITE("styles", TestStyles)
#include "test_styles.moc"
