#pragma once

// Learners' programs for tests: those in programs/, each with a few edits.

#include "classroom/checker/adapter.h"
#include "classroom/checker/program_check.h"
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
    ProgramCheck check(const RunOptions& options = {}) const
    {
        return checkProgram({{.file = file()}, options});
    }

private:
    QTemporaryDir m_home;
};

inline QString terminalProgram()
{
    return QCoreApplication::applicationDirPath() + "/../bin/tictactoe-cli";
}

#ifdef Q_OS_LINUX
/// The process whose id a program has written to `file`. One that only waits to be reaped is gone.
inline bool isRunning(const QString& file)
{
    QFile status("/proc/" + QString::fromUtf8(contentOf(file)).trimmed() + "/stat");
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
}
#endif

} // namespace ttt::testing

#define TTT_NEED_PYTHON()                                                                          \
    if (ttt::adapter::findPython().isEmpty())                                                      \
    QSKIP("This needs Python 3.")
