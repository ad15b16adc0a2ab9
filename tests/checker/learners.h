#pragma once

// Learners' programs for tests: those in programs/, each with a few edits.

#include "classroom/checker/card_text.h"
#include "classroom/checker/program_check.h"
#include "classroom/checker/sandbox/launch.h"
#include "tests/support/files.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace ttt::testing {

/// In ms. A wait ends as soon as it can, so this only has to outlast a busy machine.
constexpr int patience = 120'000;

/// Pairs of a text in the program and what replaces it. An empty text stands for the file's end.
using Edits = QList<std::pair<QString, QString>>;

inline QByteArray edited(const QString& program, const Edits& edits = {})
{
    QString source =
        QString::fromUtf8(contentOf(TTT_SOURCE_DIR "/tests/checker/programs/" + program + ".py"));
    for (const auto& [before, after] : edits) {
        if (!source.contains(before))
            throw std::runtime_error("nothing to edit: " + before.toStdString());
        source = before.isEmpty() ? source + after + '\n' : source.replace(before, after);
    }
    return source.toUtf8();
}

/// An edit that makes `statement` the first thing that flat.py's get_ai_move does.
inline Edits flatBeginsWith(const QString& statement)
{
    return {{"    best, choice = -2", "    " + statement + "\n    best, choice = -2"}};
}

/// A program in a folder of its own, with a space and Chinese in its path.
class Homework {
public:
    explicit Homework(const QByteArray& source) { save(source); }

    QString folder() const { return m_home.filePath("my 作业"); }
    QString file() const { return folder() + "/井字 game.py"; }
    void save(const QByteArray& source) const { putFile(file(), source); }
    check::Report check(const RunOptions& options = {}) const
    {
        return check::checkProgram({{.file = file()}, options});
    }

private:
    QTemporaryDir m_home;
};

/// A character for each row: + passes, F fails, w is not written and ? is not tried.
inline QString marksOn(const check::Report& report)
{
    QString marks;
    for (const check::Row& row : report.rows)
        marks += QString("!+Fw?").at(static_cast<qsizetype>(row.status));
    return marks;
}

/// Every sentence on the card, with the evidence.
inline QString wordsOn(const check::Report& report)
{
    QStringList words;
    for (const check::Row& row : report.rows) {
        words << row.name + ": " + row.detail;
        for (const check::Paragraph& paragraph : evidenceOf(row))
            words << paragraph.text;
    }
    return words.join('\n');
}

inline QString terminalProgram()
{
    return QCoreApplication::applicationDirPath() + "/../bin/tictactoe-cli";
}

#ifdef Q_OS_LINUX
/// Whether any process has `word` in its command line.
inline bool isRunning(const QByteArray& word)
{
    return std::ranges::any_of(QDir("/proc").entryList({"[0-9]*"}), [&](const QString& id) {
        QFile command("/proc/" + id + "/cmdline");
        return command.open(QIODevice::ReadOnly) && command.readAll().split('\0').contains(word);
    });
}

/// A long time to sleep, by which this test's own `sleep` is known.
inline QByteArray ownSleep()
{
    return "600." + QByteArray::number(QCoreApplication::applicationPid());
}
#endif

} // namespace ttt::testing

// Wine has no Python. Anywhere else its lack is a failure.
#ifdef Q_OS_WIN
#define TTT_NEED_PYTHON()                                                                          \
    if (ttt::check::findPython().isEmpty())                                                        \
    QSKIP("This needs Python 3.")
#else
#define TTT_NEED_PYTHON() QVERIFY2(!ttt::check::findPython().isEmpty(), "This needs Python 3.")
#endif

#define TTT_COMPARE_CARD(report, marks)                                                            \
    QVERIFY2(marksOn(report) == (marks), qPrintable(marksOn(report) + '\n' + wordsOn(report)))
