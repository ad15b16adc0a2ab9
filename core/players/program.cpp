#include "players/program.h"

#include "players/gomocup.h"

#include <QFileInfo>
#include <QProcess>

namespace ttt {

namespace {

// These begin a Player::command. No program can have such a name.
const QString pythonFileMarker = "//python-file//";
const QString gomocupMarker = "//gomocup//";

QStringList wordsOf(const QString& text)
{
    return QFileInfo(text).isFile() ? QStringList{text} : QProcess::splitCommand(text);
}

} // namespace

bool Program::isPythonFile(const QString& path)
{
    return QStringList{"py", "pyw"}.contains(QFileInfo(path).suffix().toLower());
}

Program Program::named(const QString& text, const QString& python)
{
    const QStringList words = wordsOf(text);
    if (words.size() == 1 && isPythonFile(words.first()))
        return {.file = QFileInfo(words.first()).absoluteFilePath(), .python = python};
    return {.command = words};
}

Program Program::engineNamed(const QString& text)
{
    return {.command = wordsOf(text), .speaksGomocup = true};
}

Program Program::of(const Player& player)
{
    const QStringList& words = player.command;
    if (words.value(0) == gomocupMarker)
        return {.command = words.mid(1), .speaksGomocup = true};
    if (words.value(0) != pythonFileMarker)
        return {.command = words};
    return {.file = words.value(1), .python = words.value(2), .function = words.value(3)};
}

Player Program::player() const
{
    const QStringList words = speaksGomocup ? QStringList(gomocupMarker) + command : command;
    return {.kind = PlayerKind::Program,
            .name = name().left(Player::maxNameLength),
            .command = isPython() ? QStringList{pythonFileMarker, file, python, function} : words};
}

bool Program::canPlay(const Rules& rules) const
{
    if (speaksGomocup)
        return gomocup::canPlay(rules);
    return traitsOf(rules.kind).tools.programs && (!isPython() || rules == Rules());
}

QString Program::name() const
{
    return QFileInfo(isPython() ? file : command.value(0)).fileName();
}

} // namespace ttt
