#include "formats/reader.h"
#include "games/ultimate/ultimate.h"
#include "tests/support/files.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace ttt;
using namespace ttt::testing;

class TestReader : public QObject {
    Q_OBJECT

    /// The examples in fixtures/typed.jsonl that have one of these fields.
    static void addExamples(const QStringList& fields)
    {
        QTest::addColumn<QJsonObject>("example");
        for (const QByteArray& line : contentOf(fixture("typed.jsonl")).trimmed().split('\n')) {
            const QJsonObject example = QJsonDocument::fromJson(line).object();
            if (std::ranges::any_of(fields,
                                    [&](const QString& field) { return example.contains(field); }))
                QTest::newRow(qPrintable(example["name"].toString())) << example;
        }
    }

    static QString movesOrPosition(const Game& game)
    {
        return game.start().markCount() == 0 ? toText(game.moves()) : toText(game.position());
    }

private slots:
    static void reads_data() { addExamples({"position", "moves"}); }
    static void reads()
    {
        QFETCH(const QJsonObject, example);
        const QString input = example["input"].toString();
        const QString crlf = QString(input).remove('\r').replace('\n', "\r\n");
        for (const QString& saved :
             QStringList{input, crlf + "\r\n\r\n", "\uFEFF" + input.toLower(),
                         "Saved on Friday\n\n" + input + '\n'}) {
            const auto game = parseGame(saved);
            QVERIFY2(game, qPrintable(saved));
            QCOMPARE(movesOrPosition(*game),
                     example["position"].toString(example["moves"].toString()));
            QCOMPARE(game->start().first(), example["first"] == "o" ? Mark::O : Mark::X);
            if (example.contains("moves"))
                QCOMPARE(toText(RuleChoices::Size{game->rules().width, game->rules().height}),
                         example["board"].toString("3x3"));
        }
    }

    static void neverGuesses_data() { addExamples({"ambiguous", "refused"}); }
    static void neverGuesses()
    {
        QFETCH(const QJsonObject, example);
        const auto game = parseGame(example["input"].toString());
        QCOMPARE(game ? movesOrPosition(*game) : "refused", "refused");
        QJsonArray readings;
        for (const Game& reading : game.error().readings)
            readings.append(movesOrPosition(reading));
        QCOMPARE(readings, example["ambiguous"].toArray());
        if (example.contains("line"))
            QCOMPARE(game.error().line, example["line"].toInt());
        if (example.contains("part"))
            QCOMPARE(game.error().text, example["part"].toString());
    }

    static void compassPointsAreForUltimate()
    {
        const RuleChoices ultimate{.kind = &ultimateKind};
        QCOMPARE(toText(parseGame("1. C/NW NW-SE 2. se.c", ultimate)->moves()), "d4 c3 h8");
        QCOMPARE(parseGame("C/NW", {.board = {{9, 9}}}).error().text, "c/nw");
    }

    static void choicesSettleADoubt()
    {
        QCOMPARE(toText(parseGame("(1,2) (2,2)", {.countFrom = 0})->moves()), "c2 c3");
        QCOMPARE(toText(parseGame("(1,2) (2,2)", {.countFrom = 1})->moves()), "b1 b2");
        QCOMPARE(toText(parseGame("(0,2) (2,2)", {.countFrom = 1})->moves()), "c1 c3");
        QCOMPARE(parseGame("O........", {.first = Mark::O})->position().sideToMove(), Mark::X);
        for (const int height : {3, 5})
            QCOMPARE(parseGame("x-o\n---\n-x-\n---\no--", {.board = {{3, height}}})->rules().height,
                     height);
    }

    static void saysWhatItInferred()
    {
        QCOMPARE(readTyped("x../.o./...")->inferred, Inferred::Nothing);
        QCOMPARE(readTyped("1. b2 a1")->inferred, Inferred::Nothing);
        QCOMPARE(readTyped("x...o....")->inferred, Inferred::Position);
        QCOMPARE(readTyped("4 0")->inferred, Inferred::Moves);
        QCOMPARE(readTyped("h8 i9")->inferred, Inferred::Board);
        QCOMPARE(readTyped("h8 i9", {.board = {{15, 15}}})->inferred, Inferred::Nothing);
    }

    static void theLimitIsAsStated()
    {
        QString text = "b2" + QString(maxTypedLength - 2, ' ');
        QVERIFY(readTyped(text));
        text += ' ';
        QCOMPARE(std::get<SyntaxError>(readTyped(text).error().cause), SyntaxError::TooLong);
    }
};

TTT_SUITE("reader", TestReader)
#include "test_reader.moc"
