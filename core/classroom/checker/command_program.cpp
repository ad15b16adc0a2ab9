#include "classroom/checker/command_program.h"

#include "formats/notation.h"

namespace ttt {

Expected<ProgramShape, ProgramProblem> CommandProgram::launch()
{
    QStringList words = program().command;
    if (const auto reason = run(words).whyNotStarted())
        return ProgramProblem{ProgramProblem::Kind::NotStarted, *reason};
    for (QString& word : words) {
        if (word.contains(' '))
            word = '"' + word + '"';
    }
    return ProgramShape{.lineFor = [words](const check::Question& question, bool) {
        return QString("echo %1 | %2")
            .arg(QString::fromStdString(toText(question.position)), words.join(' '));
    }};
}

QByteArray CommandProgram::encode(const check::Question& question) const
{
    return QByteArray::fromStdString(toText(question.position) + '\n');
}

check::Answer CommandProgram::decode(const QByteArray& line, const check::Question& question) const
{
    constexpr qsizetype longestShown = 200;
    check::Answer answer{.text = line.left(longestShown).trimmed().toStdString()};
    if (const auto cell = parseCell(answer.text, question.position.rules()))
        answer.value = *cell;
    return answer;
}

} // namespace ttt
