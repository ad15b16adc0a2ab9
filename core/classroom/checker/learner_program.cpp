#include "classroom/checker/learner_program.h"

#include "players/child_process.h"

#include <QFileInfo>

namespace ttt {

bool LearnerProgram::isPythonFile(const QString& path)
{
    return QStringList{"py", "pyw", "ipynb"}.contains(QFileInfo(path).suffix().toLower());
}

LearnerProgram LearnerProgram::named(const QString& text, const QString& python)
{
    const QStringList words = commandIn(text);
    if (words.size() == 1 && isPythonFile(words.first()))
        return {.file = QFileInfo(words.first()).absoluteFilePath(), .python = python};
    return {.command = words};
}

bool LearnerProgram::canPlay(const Rules& rules) const
{
    return traitsOf(rules.kind).tools.programs && (!isPython() || rules == Rules());
}

QString LearnerProgram::name() const
{
    return QFileInfo(isPython() ? file : command.value(0)).fileName();
}

} // namespace ttt
