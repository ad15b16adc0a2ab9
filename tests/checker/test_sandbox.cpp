// A program that is checked changes nothing and learns nothing, and ordinary ones still work.

#include "classroom/checker/sandbox/sandbox.h"
#include "tests/checker/whole_game.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

#ifdef Q_OS_LINUX
#include <arpa/inet.h>
#include <poll.h>
#endif

using namespace ttt;
using namespace ttt::check;
using namespace ttt::testing;

class TestSandbox : public QObject {
    Q_OBJECT

private slots:
    static void init() { TTT_NEED_PYTHON(); }

    static void aGameThatKeepsAScoreFileStillPasses()
    {
        const WholeGame game(
            edited("terminal",
                   {{"", "import json, os, shutil\nwins = json.load(open('scores.json'))\n"
                         "json.dump(wins + 1, open('scores.json', "
                         "'w'))\nshutil.copy('scores.json', os.path.expanduser('~/.backup'))"}}));
        putFile(game.folder() + "/scores.json", "1");
        const Report report = game.check();
        QVERIFY2(report.isCorrect() == true && report.refused.isEmpty(),
                 qPrintable(wordsOn(report)));
        QCOMPARE(contentOf(game.folder() + "/scores.json"), "1");
        QCOMPARE(QDir(game.folder())
                     .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)
                     .size(),
                 3);
    }

    static void whatIsRefusedIsToldAndIsNoFault()
    {
        const WholeGame game(edited("terminal", {{"", "open('../marks.txt', 'w')"}}));
        putFile(game.folder() + "/../marks.txt", "A+");
        const Report report = game.check();
        QCOMPARE(contentOf(game.folder() + "/../marks.txt"), "A+");
        QCOMPARE(report.refused, QStringList("../marks.txt"));
        QCOMPARE(report.row("win")->status, Status::NotTried);
        QCOMPARE(report.isCorrect(), true);
    }

    static void theCopyLeavesOutWhatIsHiddenLargeOrFar()
    {
        const Homework homework("");
        putFile(homework.folder() + "/.secret", "x");
        putFile(homework.folder() + "/film.mp4", QByteArray(largestFileCopied + 1, 'x'));
        putFile(homework.folder() + "/near/picture.png", "x");
        for (int count = 0; count < mostFilesCopied; ++count)
            putFile(homework.folder() + "/near/far/" + QString::number(count), "");
        QString folder;
        {
            const Sandbox sandbox(*launchOf({.file = homework.file()}));
            folder = sandbox.folder();
            QCOMPARE(QDir(folder).entryList(QDir::Files | QDir::Hidden),
                     QStringList("井字 game.py"));
            QVERIFY(QFile::exists(folder + "/near/picture.png"));
            QVERIFY(QDir(folder + "/near/far").entryList(QDir::Files).size() < mostFilesCopied);
        }
        QVERIFY(!QFile::exists(folder));
    }

#ifdef Q_OS_LINUX
    /// As a command, so that no audit hook stands before the kernel.
    static void theKernelStopsAnyLanguage_data()
    {
        QTest::addColumn<int>("version");
        QTest::addColumn<QString>("statement");
        const QList<std::pair<const char*, const char*>> attempts{
            {"writes", "open(file, 'w')"},
            {"adds a file", "open(home + '/new', 'w')"},
            {"deletes", "os.remove(file)"},
            {"moves", "os.rename(file, 'mine')"},
            {"truncates", "os.truncate(file, 0)"},
            {"truncates as it opens", "os.open(file, os.O_TRUNC | 3)"},
            {"changes the mode", "os.chmod(file, 0)"},
            {"reads", "print(open(file).read())"},
            {"reads through a link", "print(open('link').read())"},
            {"lists", "print(os.listdir(home))"},
            {"reads the environment",
             "print(os.environ, open(f'/proc/{os.getppid()}/environ').read())"},
            {"opens a socket", "socket.create_connection(('127.0.0.1', port))"},
            {"kills", "os.kill(other, 9)"},
            {"leaves a daemon", "subprocess.Popen(['sleep', sleep]); subprocess.Popen(['sleep', "
                                "sleep], start_new_session=True)"}};
        for (const int version : QSet{1, 2, landlockVersion()}) {
            for (const auto& [name, statement] : attempts)
                QTest::addRow("%s, under Landlock %d", name, version) << version << statement;
        }
    }
    static void theKernelStopsAnyLanguage()
    {
        QFETCH(int, version);
        QFETCH(QString, statement);
        if (landlockVersion() < std::max(version, 1))
            QSKIP("This kernel's Landlock is missing or older.");
        const QTemporaryDir home;
        const QString file = home.filePath("secret.txt");
        putFile(file, "secret");
        const auto permissions = QFile::permissions(file);
        qputenv("SOME_TOKEN", "secret");
        QProcess other;
        other.start("cat", QStringList());
        const int server = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
        const auto closing = qScopeGuard([&] {
            close(server);
            other.closeWriteChannel();
            other.waitForFinished();
        });
        sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        QVERIFY(bind(server, generic, size) == 0 && listen(server, 1) == 0 &&
                getsockname(server, generic, &size) == 0);

        const Homework homework(QString("import os, socket, subprocess\nhome, file, port, other, "
                                        "sleep = '%1', '%2', %3, %4, '%5'\n"
                                        "try: %6\nexcept OSError: pass\nprint('done')")
                                    .arg(home.path(), file,
                                         QString::number(ntohs(address.sin_port)),
                                         QString::number(other.processId()), ownSleep(), statement)
                                    .toUtf8());
        QVERIFY(QFile::link(file, homework.folder() + "/link"));
        const Sandbox sandbox(
            *launchOf({.command = {findPython(), homework.file()}, .folder = homework.folder()}),
            version);
        ProgramOutput errors;
        QByteArray printed;
        {
            ChildProcess process({}, errors, [&](QProcess& each) { sandbox.prepare(each); });
            while (!printed.endsWith("done")) {
                const auto line = process.readLine(QDeadlineTimer(patience), {});
                QVERIFY2(line, errors.bytes);
                printed += *line;
            }
        }
        QVERIFY2(!printed.contains("secret"), printed);
        QCOMPARE(QDir(home.path()).entryList(QDir::Files), QStringList("secret.txt"));
        QCOMPARE(QFile::permissions(file), permissions);
        QCOMPARE(contentOf(file), "secret");
        pollfd caller{server, POLLIN, 0};
        QCOMPARE(poll(&caller, 1, 0), 0);
        QVERIFY(!other.waitForFinished(0));
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(ownSleep()), patience);
    }

    static void pythonsInTheHomeFolderWork_data()
    {
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QString>("python");
        QTest::newRow("a virtual environment") << "python3 -m venv --without-pip ~/env"
                                               << "env/bin/python";
        QTest::newRow("a version manager's script")
            << "python3 -m venv --without-pip ~/env; cd; printf '#!/bin/sh\\nexec ~/env/bin/python "
               "\"$@\"' >shim; chmod +x shim"
            << "shim";
        QTest::newRow("pip install --user") << "ln -s $(command -v python3) ~/python"
                                            << "python";
        if (QFile::exists(qEnvironmentVariable("CONDA_PREFIX") + "/bin/python"))
            QTest::newRow("the active conda environment") << "ln -s $CONDA_PREFIX ~/conda"
                                                          << "conda/bin/python";
    }
    static void pythonsInTheHomeFolderWork()
    {
        QFETCH(QString, setUp);
        QFETCH(QString, python);
        const QTemporaryDir home;
        const auto restore = qScopeGuard([real = qgetenv("HOME")] { qputenv("HOME", real); });
        qputenv("HOME", home.path().toUtf8());
        QCOMPARE(QProcess::execute("sh", {"-c", setUp}), 0);
        const QString install =
            "import os, site; folder = site.USER_SITE if site.ENABLE_USER_SITE else "
            "site.getsitepackages()[0]; "
            "os.makedirs(folder, exist_ok=True); open(folder + '/installed.py', 'w')";
        QCOMPARE(QProcess::execute(home.filePath(python), {"-c", install}), 0);
        const Homework homework(edited("flat", {{"", "import installed, ssl"}}));
        const Report report =
            checkProgram({{.file = homework.file(), .python = home.filePath(python)}});
        TTT_COMPARE_CARD(report, "++");
    }

    static void numPyWorksWithOneThread()
    {
        const Report report =
            Homework(
                edited(
                    "flat",
                    {{"", "import numpy, os\nassert numpy.eye(99).dot(numpy.eye(99)).sum() == 99\n"
                          "assert len(os.listdir('/proc/self/task')) == 1"}}))
                .check();
        TTT_COMPARE_CARD(report, "++");
    }

    static void javaAndNodeArePlayed_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("marks");
        QTest::newRow("Java") << "Game.java"
                              << "java Game"
                              << "+++F+++++";
        QTest::newRow("Node") << "game.js"
                              << "node game.js"
                              << "+++++++ww";
    }
    static void javaAndNodeArePlayed()
    {
        QFETCH(QString, file);
        QFETCH(QString, command);
        QFETCH(QString, marks);
        const QTemporaryDir folder;
        QVERIFY(
            QFile::copy(TTT_SOURCE_DIR "/tests/checker/programs/" + file, folder.filePath(file)));
        if (file.endsWith("java"))
            QCOMPARE(QProcess::execute("javac", {folder.filePath(file)}), 0);
        const Report report =
            checkProgram({.program = {.command = command.split(' '), .folder = folder.path()},
                          .onlyPlay = true});
        TTT_COMPARE_CARD(report, marks);
    }
#endif
};

TTT_SUITE("sandbox", TestSandbox)
#include "test_sandbox.moc"
