#include "classroom/checker/learner_program.h"

#include "players/child_process.h"
#include "rules/game_text.h"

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

QString LearnerProgram::whyItCannotPlay(const Rules& rules) const
{
    if (!rules.kind->tools.programs)
        return CheckText::tr("An outside program cannot play %1.").arg(GameText::rules(rules));
    if (isPython() && rules != classicRules)
        return CheckText::tr("A Python file can play only the classic 3×3 game.");
    return {};
}

QString LearnerProgram::name() const
{
    return QFileInfo(isPython() ? file : command.value(0)).fileName();
}

} // namespace ttt
