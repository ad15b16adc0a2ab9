// On a kernel without Landlock, people are asked first, and Python is still held by its audit hook.

#include "tests/checker/open_checker.h"
#include "tests/checker/terminal.h"
#include "tests/support/suite.h"

#ifdef Q_OS_LINUX
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

using namespace ttt;
using namespace ttt::testing;

class TestUnconfined : public QObject {
    Q_OBJECT

private slots:
    /// From here on the kernel answers this process, and all that it starts, as an old one would.
    static void initTestCase()
    {
        TTT_NEED_PYTHON();
#ifdef Q_OS_LINUX
        std::array<sock_filter, 4> filter{
            {{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
             {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, SYS_landlock_create_ruleset},
             {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | ENOSYS},
             {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW}}};
        const sock_fprog program{filter.size(), filter.data()};
        QCOMPARE(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
        QCOMPARE(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), 0);
#endif
        QCOMPARE(check::landlockVersion(), 0);
    }

    static void pythonChangesNothing_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::newRow("writes") << "open(file, 'a')";
        QTest::newRow("deletes") << "os.remove(file)";
        QTest::newRow("deletes a folder") << "shutil.rmtree(os.path.dirname(file))";
        QTest::newRow("moves") << "os.replace(file, 'mine')";
        QTest::newRow("opens a socket") << "socket.socket().bind(('127.0.0.1', 0))";
    }
    static void pythonChangesNothing()
    {
        QFETCH(QString, statement);
        const QTemporaryDir elsewhere;
        const QString file = elsewhere.filePath("marks.txt");
        putFile(file, "A+");
        const Homework homework(edited("flat", {{"", "import os, shutil, socket\nfile = '" + file +
                                                         "'\nopen('own', 'w')\n" + statement}}));
        const check::Report report = homework.check();
        QCOMPARE(report.refused.size(), 1);
        QVERIFY(!report.isCorrect().has_value());
        QCOMPARE(contentOf(file), "A+");
        QVERIFY(!QFile::exists(homework.folder() + "/own"));
    }

    static void aFolderNeedsConsentInTheTerminal()
    {
        const Homework homework(edited("flat"));
        const TerminalRun refused = terminal({"check", homework.folder()});
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.errors.contains("--unconfined"));
        QVERIFY(
            terminal({"check", "--students", homework.folder()}).errors.contains("--unconfined"));
        QCOMPARE(terminal({"check", "--unconfined", homework.folder()}).status, 0);
        QCOMPARE(terminal({"check", homework.file()}).status, 0);
    }

    static void theWindowAsksOnceAndRunsNothingUnasked()
    {
        const Homework homework(edited("flat"));
        OpenChecker checker;
        checker.window.markClass(homework.folder());
        QWidget* marking = checker.window.findChild<QWidget*>("submissions")->window();
        QTRY_VERIFY_WITH_TIMEOUT(marking->findChild<QPushButton*>("run")->isEnabled(), patience);
        marking->findChild<QPushButton*>("run")->click();
        QVERIFY(questionOver(*marking)->text().startsWith("Run the programs"));
        answerWith(*marking, QMessageBox::RejectRole);
        QVERIFY(marking->findChild<QWidget*>("progress")->isHidden());
        delete marking;
        checker.window.checkFile(homework.file());
        QVERIFY(questionOver(checker.window)->text().contains("with your rights"));
        answerWith(checker.window, QMessageBox::RejectRole);
        QVERIFY(checker.text("headline").startsWith("Choose your"));

        checker.run(homework);
        QVERIFY(checker.finishes());
        QCOMPARE(checker.card()->topLevelItemCount(), 2);
        checker.window.checkFile(homework.file());
        QVERIFY(!questionOver(checker.window));
    }
};

TTT_SUITE("unconfined", TestUnconfined)
#include "test_unconfined.moc"
