// Runs every command line that the docs show, in a folder with stand-ins for the files they name.

#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace ttt::testing;

namespace {

/// Those of the examples, and not the synopses, which have placeholders or choices.
QStringList commandLinesIn(const QString& path)
{
    static const QRegularExpression line(
        "^(?:\\$ )?(tictactoe-cli .*)$|`(tictactoe-cli \\w+ [^`]*)`",
        QRegularExpression::MultilineOption);
    static const QRegularExpression synopsis(R"(\[-|\w\|\w|\b(N|ROW|WHO|POSITION)\b|--play$)");
    const QString text = QString::fromUtf8(contentOf(path)).remove('\r').remove("\\\n");
    QStringList found;
    for (const QRegularExpressionMatch& match : line.globalMatch(text)) {
        if (!match.captured().remove('`').contains(synopsis))
            found << match.captured(1) + match.captured(2);
    }
    return found;
}

void putScript(const QString& path, const QByteArray& command)
{
    putFile(path, "#!/bin/sh\n" + command + '\n');
    QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
}

} // namespace

class TestDocumented : public QObject {
    Q_OBJECT

private slots:
    static void commandLinesRun_data()
    {
        QTest::addColumn<QString>("command");
        const QDir source(TTT_SOURCE_DIR);
        QStringList commands;
        for (const QFileInfo& page :
             source.entryInfoList({"*.md"}) + QDir(source.filePath("docs")).entryInfoList({"*.md"}))
            commands << commandLinesIn(page.filePath());
        commands.removeDuplicates();
        QVERIFY(commands.size() > 15);
        for (const QString& command : std::as_const(commands))
            QTest::newRow(qPrintable(command.simplified())) << command;
    }
    static void commandLinesRun()
    {
#ifndef Q_OS_UNIX
        QSKIP("The examples are written for a Unix shell.");
#endif
        QFETCH(QString, command);
        const QTemporaryDir folder;
        const QByteArray program = contentOf(TTT_SOURCE_DIR "/tests/checker/programs/flat.py");
        putFile(folder.filePath("tictactoe.py"), program);
        putFile(folder.filePath("submissions/ana.py"), program);
        putFile(folder.filePath("moves.txt"), "b2 a1 c3");
        putScript(folder.filePath("game"), R"(printf '1|2|3\n4|5|6\n7|8|9\n'; read move)");
        putScript(folder.filePath("java"), "exec tictactoe-cli move --level random -");
        putScript(folder.filePath("bot"),
                  "exec tictactoe-cli move --game ultimate --most-boards --level random -");
        putScript(folder.filePath("pbrain-rival"), "exec tictactoe-cli gomocup --level random");

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", folder.path() + ':' + QFileInfo(pathOf()).absolutePath() + ':' +
                                       environment.value("PATH"));
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(folder.path());
        shell.start("sh", {"-c", command.replace(QRegularExpression("--games \\d+"), "--games 1")});
        shell.closeWriteChannel();
        QVERIFY(shell.waitForFinished(300'000));
        // A check's status is its verdict, so there it is the card that shows it has run.
        const bool gaveACard =
            command.startsWith("tictactoe-cli check") && !shell.readAll().isEmpty();
        QVERIFY2(shell.exitCode() == 0 || gaveACard, shell.readAllStandardError());
    }
};

TTT_SUITE("documented", TestDocumented)
#include "test_documented.moc"
