// Node counts and moves under a node limit. A change that only reorganises the engine leaves all
// of them alone; one that is meant to search differently renews the fixture.

#include "engine/engine.h"
#include "tests/support/files.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestPinned : public QObject {
    Q_OBJECT

private slots:
    static void searchesAreUnchanged_data()
    {
        QTest::addColumn<Position>("position");
        QTest::addColumn<QStringList>("expected");
        const QString table = QString::fromUtf8(contentOf(fixture("pinned-searches.tsv")));
        for (const QString& row : table.trimmed().remove('\r').split('\n').mid(1)) {
            const QStringList fields = row.split('\t');
            const auto size = *parseBoardSize(fields[0]);
            const Rules rules{size.width, size.height, fields[1].toInt(), fields[2] == "1"};
            QTest::newRow(qPrintable(fields.first(4).join(' ')))
                << gameOf(fields[3], rules).position() << fields.mid(4);
        }
    }
    static void searchesAreUnchanged()
    {
        QFETCH(Position, position);
        const Limits limits{.time = {}, .nodes = 30'000};
        const Analysis analysis = analyse(position, limits);
        std::vector<Cell> moves;
        moves.reserve(allLevels.size());
        for (const Level level : allLevels)
            moves.push_back(chooseMove(position, level, 7, limits));
        const QStringList found{QString::number(solve(position, limits).nodes),
                                QString::number(analysis.nodes), toText(analysis.best),
                                toText(moves)};
        QTEST(found, "expected");
    }
};

TTT_SUITE("pinned", TestPinned)
#include "test_pinned.moc"
