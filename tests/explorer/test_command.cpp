// `tictactoe-cli search`, run as a program.

#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace {

struct SearchRun {
    int status;
    QString output;
    QString errors;
};

SearchRun runSearch(const QString& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LANGUAGE", "en");
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/../bin/tictactoe-cli",
                  ("search --time 100000 --algorithm " + arguments).split(' '));
    process.waitForFinished(120'000);
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()).remove('\r'),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

class TestCommand : public QObject {
    Q_OBJECT

private slots:
    static void json_data()
    {
        QTest::addColumn<QString>("fields");
        const auto row = [](const char* arguments, const char* fields) {
            QTest::newRow(arguments) << fields;
        };
        row("alphabeta --order centre", R"({"value":"draw","score":0,"move":"b2","nodes":7275})");
        row("alphabeta --order best", R"({"move":"a1","nodes":2312})");
        row("minimax --depth 2 --evaluate lines",
            R"({"value":null,"score":1,"move":"b2","nodes":82})");
        row("table --depth 0", R"({"value":null,"score":0,"move":null,"nodes":1})");
        row("minimax --depth 5 xo./xo./ox.", R"({"value":"draw","move":"c1"})");
        row("alphabeta --first o --evaluate lines oo./xx./...",
            R"({"value":"win","to_move":"o","score":-100,"move":"c1"})");
        row("minimax --evaluate sooner xox/o.x/.o.", R"({"value":"win","score":9,"move":"c3"})");
        row("symmetry xxx/oo./...", R"({"status":"x_won","value":null,"score":1,"move":null})");
        row("alphabeta --first o --tree [[3,12],[2,4]]", R"({"score":4,"move":"C","nodes":7})");
    }
    static void json()
    {
        QFETCH(QString, fields);
        const SearchRun run = runSearch(QTest::currentDataTag() + QString(" --json"));
        const QJsonObject answer = QJsonDocument::fromJson(run.output.toUtf8()).object();
        const QJsonObject expected = QJsonDocument::fromJson(fields.toUtf8()).object();
        QVERIFY(!expected.isEmpty());
        for (const QString& field : expected.keys())
            QCOMPARE(answer.value(field), expected.value(field));
    }

    static void traceIsIndentedByDepth()
    {
        QCOMPARE(runSearch("alphabeta --trace --tree [3,[2,4,6]]").output,
                 "> root alpha=-inf beta=inf\n"
                 "  > A1 alpha=-inf beta=inf\n"
                 "  < A1 value=3\n"
                 "  > B alpha=3 beta=inf\n"
                 "    > B1 alpha=3 beta=inf\n"
                 "    < B1 value=2\n"
                 "  < B value=2 pruned=B2,B3\n"
                 "< root value=3\n"
                 "Nodes visited: 4. Score: 3. Move: A1.\n");
        QCOMPARE(runSearch("alphabeta --trace").output.count('\n'), 2 * 18'297 + 1);
    }

    static void anUnfinishedSearchSaysSo()
    {
        QVERIFY(runSearch("minimax --board 5x5 --time 1").output.contains("was stopped"));
        QVERIFY(!runSearch("minimax xxx/oo./...").output.contains("was stopped"));
    }

    static void refusals_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("table --order random") << "reading, centre, best, worst";
        QTest::newRow("table --depth -1") << "whole number";
        QTest::newRow("table --tree [1,a]") << "not a whole number";
        QTest::newRow("table --tree [1,2] --depth 1") << "takes no";
    }
    static void refusals()
    {
        QFETCH(QString, cause);
        const SearchRun run = runSearch(QTest::currentDataTag());
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
    }
};

TTT_SUITE("command", TestCommand)
#include "test_command.moc"
