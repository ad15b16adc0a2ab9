#include "app/cli/players.h"

#include "app/cli/output.h"
#include "players/outside_program.h"
#include "text/check_text.h"

#include <QRegularExpression>

namespace ttt::cli {

namespace {

const QString programPrefix = "program:";

QStringList levelKeys()
{
    QStringList keys;
    for (const Level level : allLevels)
        keys << fromKey(keyOf(level));
    return keys;
}

} // namespace

Level levelIn(const Arguments& arguments, const QString& option)
{
    const auto index = arguments.choice(option, levelKeys());
    return index ? allLevels.at(*index) : Level::Perfect;
}

Lineup lineupIn(const Arguments& arguments, bool humansPlay)
{
    Lineup lineup;
    for (const Mark side : bothMarks) {
        const QString option = side == Mark::X ? "x" : "o";
        if (!arguments.isSet(option))
            continue;
        const QString who = arguments.text(option).trimmed();
        const Program program =
            Program::named(who.mid(programPrefix.size()), arguments.text("python"));
        if (who.startsWith(programPrefix, Qt::CaseInsensitive) && !program.name().isEmpty())
            lineup.players[side] = program.player();
        else if (const auto level = levelFromKey(arguments.keyword(option)))
            lineup.players[side] = {PlayerKind::Computer, *level};
        else if (humansPlay && arguments.keyword(option) == "human")
            lineup.players[side] = {PlayerKind::Human};
        else
            throw arguments.badChoice(
                option, QStringList(humansPlay ? 1 : 0, "human") + levelKeys() +
                            QStringList{programPrefix + "FILE.py", programPrefix + "COMMAND"});
    }
    return lineup;
}

ComputerPlayer seatIn(const Arguments& arguments, const Player& player)
{
    if (player.kind != PlayerKind::Program)
        return seat(player);
    const Program program = Program::of(player);
    const Position start = arguments.start();
    if (!program.canPlay(start.rules()))
        throw Refusal(CheckText::cannotPlay(start.rules()));
    auto running =
        RunningProgram::of(program, {start.first(), *arguments.limits(timeForAProgram).time});
    // One that hangs or crashes as it loads is there, and forfeits as it would later.
    if (const auto problem = running->start();
        problem && problem->kind != ProgramProblem::Kind::LoadTimedOut &&
        problem->kind != ProgramProblem::Kind::LoadCrashed)
        throw Refusal(withoutControls(CheckText::problem(*problem, program)));
    return outsideProgram(std::move(running));
}

QString withoutControls(QString text)
{
    static const QRegularExpression controls(R"([^\P{Cc}\n\t])");
    return text.replace(controls, QChar(QChar::ReplacementCharacter));
}

} // namespace ttt::cli
