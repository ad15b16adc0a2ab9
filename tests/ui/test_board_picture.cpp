// What the board's pictures show, judged by their pixels.

#include "tests/support/kinds.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"
#include "ui/board/board_picture.h"
#include "ui/board/stones.h"

#include <QPainter>

using namespace ttt;
using namespace ttt::testing;

class TestBoardPicture : public QObject {
    Q_OBJECT

    static constexpr QRect canvas{0, 0, 900, 900};

    static QImage painted(const BoardPicture& picture, const QRectF& part = canvas)
    {
        QImage image(canvas.size(), QImage::Format_RGB32);
        image.fill(Qt::gray);
        QPainter painter(&image);
        paintBoard(painter, picture, canvas);
        painter.end();
        return image.copy(part.toRect());
    }

    /// Whether the middle of `line` has that colour all the way.
    static bool isStruckThrough(const BoardPicture& picture, const Line& line, const QColor& colour)
    {
        const QImage image = painted(picture);
        const QLineF middle = BoardGeometry(picture, canvas).middleOf(line);
        for (int percent = 0; percent <= 100; ++percent) {
            if (image.pixelColor(middle.pointAt(percent / 100.0).toPoint()) != colour)
                return false;
        }
        return true;
    }

private slots:
    static void winningStonesAreStruckThroughAndWinningBoardsFilled_data()
    {
        QTest::addColumn<bool>("isDefeat");
        QTest::newRow("a win") << false;
        QTest::newRow("a defeat") << true;
    }
    static void winningStonesAreStruckThroughAndWinningBoardsFilled()
    {
        QFETCH(bool, isDefeat);
        BoardPicture five =
            BoardPicture::of(gameOf("d8 a1 e8 a3 f8 a5 g8 a7 h8", fiveInARowRules).position());
        five.stones = five.rowsUp = true;
        five.isDefeat = isDefeat;
        QVERIFY(isStruckThrough(five, five.completedLines.at(0), accentOnStones()));

        Random random(1);
        Game game = randomGame(ultimateRules, random);
        while (!game.position().winner())
            game = randomGame(ultimateRules, random);
        BoardPicture ultimate = BoardPicture::of(game.position());
        ultimate.isDefeat = isDefeat;
        const QImage image = painted(ultimate);
        const BoardGeometry geometry(ultimate, canvas);
        const QColor colour = Theme::current().of(*game.position().winner());
        const Line& line = ultimate.linesOfRegions.back();
        QVERIFY(!isStruckThrough(ultimate, line, colour));
        for (const Cell centre : line) {
            const QPointF nearEdge = QPointF(0, 1.35 * geometry.cellSize());
            QCOMPARE(image.pixelColor((geometry.rectOf(centre).center() + nearEdge).toPoint()),
                     colour);
        }
    }

    static void aBlamedMoveIsNotUnderALargeMark()
    {
        const Game game = gameOf("d4 b2 e4 e2 f4 h2", ultimateRules); // X has the centre board
        BoardPicture picture = BoardPicture::of(game.position());
        const QRectF centre = BoardGeometry(picture, canvas).rectOf(cellOf("e5"));
        const auto isCovered = [&] {
            return painted(picture).pixelColor(centre.center().toPoint()) == Theme::current().x;
        };
        QVERIFY(isCovered());
        picture.annotations.blamed = cellOf("f4");
        QVERIFY(!isCovered());
    }

    static void movesToComeAreNumberedAfterTheGames()
    {
        BoardPicture picture = BoardPicture::of(gameOf("b2 a1").position());
        const QRectF cell = BoardGeometry(picture, canvas).rectOf(cellOf("c3"));
        picture.annotations.continuation = {
            {cellOf("a3"), Mark::X}, {cellOf("c1"), Mark::O}, {cellOf("c3"), Mark::X}};
        const QImage third = painted(picture, cell);

        picture.moveNumbers = {{cellOf("b2"), 1}, {cellOf("a1"), 2}};
        picture.annotations.continuation = {{cellOf("c3"), Mark::X}, {cellOf("c1"), Mark::O}};
        QCOMPARE(painted(picture, cell), third);
        picture.moveNumbers.clear();
        QVERIFY(painted(picture, cell) != third);
    }
};

TTT_SUITE("board_picture", TestBoardPicture)
#include "test_board_picture.moc"
