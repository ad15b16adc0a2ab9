#include "players/program.h"

#include <QFileInfo>
#include <QProcess>

namespace ttt {

namespace {

/// Begins the Player::command of a Python file. No program can have this name.
const QString pythonFileMarker = "//python-file//";

} // namespace

bool Program::isPythonFile(const QString& path)
{
    return QStringList{"py", "pyw"}.contains(QFileInfo(path).suffix().toLower());
}

Program Program::named(const QString& text, const QString& python)
{
    const QStringList words =
        QFileInfo(text).isFile() ? QStringList{text} : QProcess::splitCommand(text);
    if (words.size() == 1 && isPythonFile(words.first()))
        return {.file = QFileInfo(words.first()).absoluteFilePath(), .python = python};
    return {.command = words};
}

Program Program::of(const Player& player)
{
    const QStringList& words = player.command;
    if (words.value(0) != pythonFileMarker)
        return {.command = words};
    return {.file = words.value(1), .python = words.value(2), .function = words.value(3)};
}

Player Program::player() const
{
    return {.kind = PlayerKind::Program,
            .name = name().left(Player::maxNameLength),
            .command =
                isPython() ? QStringList{pythonFileMarker, file, python, function} : command};
}

QString Program::name() const
{
    return QFileInfo(isPython() ? file : command.value(0)).fileName();
}

} // namespace ttt
