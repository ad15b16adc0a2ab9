#pragma once

#include "tests/checker/learners.h"

#include <QProcess>

namespace ttt::testing {

/// One of the games in programs/, with the search that it imports beside it.
struct WholeGame : Homework {
    explicit WholeGame(const QByteArray& source, const Edits& searchEdits = {}) : Homework(source)
    {
        putFile(folder() + "/flat.py", edited("flat", searchEdits));
    }

    /// What plain Python prints when these lines are typed.
    QString printedFor(const QStringList& typed) const
    {
        QProcess python;
        python.setProcessChannelMode(QProcess::MergedChannels);
        python.start(check::findPython(), {"-B", file()});
        python.write(typed.join('\n').toUtf8() + '\n');
        python.closeWriteChannel();
        python.waitForFinished(patience);
        return QString::fromUtf8(python.readAll());
    }
};

/// Edits of terminal.py.
inline Edits asks(const QString& body)
{
    return {{"    return int(input(\"Your move: \")) - 1", "    " + body}};
}

inline Edits opensWith(const QString& code)
{
    return {{"play(get_ai_move)", code}};
}

/// tutorial.py with other names for its functions, so that it is only played.
inline QByteArray plainGame(const Edits& edits = {})
{
    return edited("tutorial", edits + Edits{{"new_board", "fresh"}});
}

} // namespace ttt::testing
