// A class as teachers get it: folders, archives and loose files, in several languages.

#include "classroom/checker/marking/archive.h"
#include "classroom/checker/marking/class_check.h"
#include "classroom/checker/report_data.h"
#include "tests/checker/terminal.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::check;
using namespace ttt::testing;

class TestMarking : public QObject {
    Q_OBJECT

    using Files = QList<std::pair<QString, QByteArray>>;

    /// Made by Python, which has nothing in common with the library that reads it.
    static QByteArray zipOf(const Files& files)
    {
        const QTemporaryDir folder;
        QStringList arguments{"-c",
                              "import sys, zipfile\n"
                              "with zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED) as z:\n"
                              "    for name, path in zip(sys.argv[2::2], sys.argv[3::2]):\n"
                              "        z.writestr(name, open(path, 'rb').read())",
                              folder.filePath("made.zip")};
        for (const auto& [name, content] : files) {
            arguments << name << folder.filePath(QString::number(arguments.size()));
            putFile(arguments.last(), content);
        }
        QProcess::execute(findPython(), arguments);
        return contentOf(folder.filePath("made.zip"));
    }

    static QByteArray program(const QString& name)
    {
        return contentOf(TTT_SOURCE_DIR "/tests/checker/programs/" + name);
    }

    /// "name: files" for each student, or the reason why nothing would run.
    static QStringList listOf(const QString& path)
    {
        const auto roster = rosterOf(path);
        if (!roster)
            return {roster.error()};
        QStringList lines;
        for (const Student& student : roster->students) {
            const auto files = whatWouldRun(student);
            lines << student.name + ": " + (files ? files->join(' ') : files.error());
        }
        return lines;
    }

private slots:
    static void initTestCase() { TTT_NEED_PYTHON(); }

#ifdef Q_OS_LINUX
    static void everyoneHasOneTrueRow()
    {
        const QTemporaryDir folder;
        const Files game{{"game/play.py", edited("terminal")}, {"game/flat.py", edited("flat")}};
        const Files work{
            {"José/scripts/play.py", edited("terminal")},
            {"José/flat.py", edited("flat")},
            {"José/test_flat.py", "1 / 0"},
            {"bo.zip", zipOf(game)},
            {"cy/src/main.cpp", program("game.cpp")},
            {"dee.java", program("Game.java").replace("int best", "int best,")},
            {"ed.py", edited("flat", flatBeginsWith("while True: pass"))},
            {"fay.py", "print('<script>alert(1)</script>'"},
            {"gus.docx", "An essay"},
            {"hal.zip", zipOf(game).left(300)},
            {"ida.c", "#include <conio.h>\nint main() {}"},
            {"jay/main.py", "import play"},
            {"jay/play.py", edited("flat") + edited("terminal", {{"from flat import", "#"}})},
            {"jo/__main__.py", edited("course")},
            {"kim.java", "package school;\npublic class Main {\n"
                         "    public static void main(String[] a) { int x = 1 / a.length; }\n}"},
            {".DS_Store", ""}};
        for (const auto& [name, content] : work)
            putFile(folder.filePath("class/" + name), content);
        QVERIFY(QFile::link(folder.filePath("class/jo"), folder.filePath("class/lu")));

        const TerminalRun run = terminal({"check", "--students", "--csv", "--unconfined", "--time",
                                          "8000", "--feedback", "pages", "class/"},
                                         {}, folder.path());
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains(".DS_Store"));
        const QStringList rows = run.output.trimmed().split("\r\n");
        QVERIFY(rows.first().startsWith(
            "student,file,result,method,checked,wrong,fault,cause,position,verdict,"
            "passed,of,check: starts,check: moves,"));
        const QList<std::pair<QString, QString>> expected{
            {"bo,game/play.py,correct,play,", ",9,pass,pass,"},
            {"cy,src/main.cpp,correct,play,", ",9,pass,pass,"},
            {"dee,dee.java,faulty,", "does not compile"},
            {"ed,ed.py,faulty,", "time-out"},
            {"fay,fay.py,faulty,", "SyntaxError"},
            {"gus,gus.docx,not checked,", "No Python, C, C++ or Java program"},
            {"hal,hal.zip,not checked,", "could not be unpacked"},
            {"ida,ida.c,not checked,", "conio.h"},
            {"jay,main.py,correct,play,", ",9,pass,pass,"},
            {"jo,__main__.py,correct,calls,", ",8,8,"},
            {"José,scripts/play.py,correct,play,", ",9,pass,pass,"},
            {"kim,Main.java,faulty,", "ArithmeticException"},
            {"lu,__main__.py,correct,calls,", ",8,8,"}};
        QCOMPARE(rows.size(), 1 + expected.size());
        for (int row = 1; const auto& [start, part] : expected) {
            QVERIFY2(rows[row].startsWith(start) && rows[row].contains(part),
                     qPrintable(rows[row]));
            ++row;
        }

        QCOMPARE(QDir(folder.filePath("pages")).entryList(QDir::Files).size(), expected.size());
        const QByteArray page = contentOf(folder.filePath("pages/fay.html"));
        QVERIFY(page.contains("fay.py, line 1") && page.contains("&lt;script&gt;") &&
                !page.contains("<script"));
    }
#endif

    static void theTableBeginsWithAByteOrderMark()
    {
        QVERIFY(toCsv({untried("")})
                    .toUtf8()
                    .startsWith("\xEF\xBB\xBF"
                                "file,"));
    }

    static void exportsAreReadByStudent_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QStringList>("students");
        const QByteArray main = "import ai";
        QTest::newRow("Moodle, in folders")
            << Files{{"Ana Ruiz_11_assignsubmission_file/game.zip", zipOf({{"main.py", main}})},
                     {"Ana Ruiz_11_assignsubmission_onlinetext/onlinetext.html", "Hello"},
                     {"李明_12_assignsubmission_file/main.py", main},
                     {"李明_13_assignsubmission_file_/b.py", main}}
            << QStringList{"Ana Ruiz: game/main.py", "李明 12: main.py", "李明 13: b.py"};
        QTest::newRow("Moodle, one student")
            << Files{{"Bo_7_assignsubmission_file/a.py", main}} << QStringList{"Bo: a.py"};
        QTest::newRow("Moodle, flat") << Files{{"Bo_7_assignsubmission_file_main.py", main},
                                               {"Bo_7_assignsubmission_file_ai.py", "x = 1"}}
                                      << QStringList{"Bo: main.py"};
        QTest::newRow("Canvas")
            << Files{{"ruizana_LATE_11_901_main-2.py", main},
                     {"ruizana_LATE_11_902_ai-1.py", "x = 1"},
                     {"wubo_12_903_my_game.zip", zipOf({{"__MACOSX/._a.py", "?"}, {"a.py", main}})},
                     {"yucy_13_text.html", "Sorry"}}
            << QStringList{
                   "ruizana: main.py", "wubo: a.py",
                   "yucy: No Python, C, C++ or Java program starts from these files: text.html"};
        QTest::newRow("GitHub Classroom")
            << Files{{"ttt-submissions/ttt-ana/.git/hooks/x.py", "1"},
                     {"ttt-submissions/ttt-ana/main.py", main},
                     {"ttt-submissions/ttt-bo/Game.java", "import javax.swing.*;"},
                     {"ttt-submissions/ttt-cy/env/conda-meta/history", ""},
                     {"ttt-submissions/ttt-cy/env/os.py", "1"}}
            << QStringList{"ttt-ana: main.py",
                           "ttt-bo: A Java game with a window cannot be checked.",
                           "ttt-cy: Nothing was handed in."};
        QTest::newRow("games that are imported too")
            << Files{{"a/game.py", "import ai # the larger"},
                     {"a/ai.py", "import game"},
                     {"b/game.py", "if __name__ == '__main__': pass"},
                     {"b/timing.py", "import game"}}
            << QStringList{"a: game.py ai.py", "b: game.py timing.py"};
        QTest::newRow("one name twice")
            << Files{{"bo.py", main}, {"bo/a.py", main}} << QStringList{"bo: a.py", "bo.py: bo.py"};
    }
    static void exportsAreReadByStudent()
    {
        QFETCH(Files, files);
        const QTemporaryDir folder;
        putFile(folder.filePath("class.zip"), zipOf(files));
        QTEST(listOf(folder.filePath("class.zip")), "students");
    }

    static void anArchiveStaysInItsFolderAndItsLimits()
    {
        const QTemporaryDir folder;
        const QString archive = folder.filePath("a.zip");
        putFile(archive, zipOf({{"../out.py", "1"},
                                {folder.filePath("absolute.py"), "1"},
                                {R"(in\..\..\out.py)", "1"},
                                {"src\\kept.py", QByteArray(5'000, '#')}}));
        QVERIFY(!unpack(archive, folder.filePath("in"), limitsForAStudent));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList("a.zip"));
        QCOMPARE(contentOf(folder.filePath("in/src/kept.py")).size(), 5'000);
        QVERIFY(unpack(archive, folder.filePath("in"), {4'000, 10})
                    .value()
                    .contains("holds more than"));
        QVERIFY(
            unpack(archive, folder.filePath("in"), {9'000, 3}).value().contains("holds more than"));
    }

    static void aStudentNeverSeesAnothersWork()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("ana.py"), edited("flat"));
        putFile(folder.filePath("bo.py"), "from ana import *\nprint(1)");
        const Report report = mark(rosterOf(folder.path())->students.at(1), {}, {});
        QVERIFY2(wordsOn(report).contains("No module named 'ana'"), qPrintable(wordsOn(report)));
    }
};

TTT_SUITE("marking", TestMarking)
#include "test_marking.moc"
