#include "app/cli/players.h"

#include "app/cli/output.h"
#include "players/outside_program.h"
#include "text/check_text.h"
#include "text/game_text.h"

#include <QRegularExpression>

namespace ttt::cli {

namespace {

const QString programPrefix = "program:";
const QString gomocupPrefix = "gomocup:";

QStringList levelKeys()
{
    QStringList keys;
    for (const Level level : allLevels)
        keys << fromKey(keyOf(level));
    return keys;
}

Lineup lineupIn(const Arguments& arguments, bool humansPlay)
{
    Lineup lineup;
    for (const Mark side : bothMarks) {
        const QString option = side == Mark::X ? "x" : "o";
        if (!arguments.isSet(option))
            continue;
        const QString who = arguments.text(option).trimmed();
        const QString named = who.section(':', 1);
        const bool isEngine = who.startsWith(gomocupPrefix, Qt::CaseInsensitive);
        const Program program = isEngine ? Program::engineNamed(named)
                                         : Program::named(named, arguments.text("python"));
        if ((isEngine || who.startsWith(programPrefix, Qt::CaseInsensitive)) &&
            !program.name().isEmpty())
            lineup.players[side] = program.player();
        else if (const auto level = levelFromKey(arguments.keyword(option)))
            lineup.players[side] = {PlayerKind::Computer, *level};
        else if (humansPlay && arguments.keyword(option) == "human")
            lineup.players[side] = {PlayerKind::Human};
        else
            throw arguments.badChoice(
                option, QStringList(humansPlay ? 1 : 0, "human") + levelKeys() +
                            QStringList{programPrefix + "FILE.py", programPrefix + "COMMAND",
                                        gomocupPrefix + "COMMAND"});
    }
    return lineup;
}

ComputerPlayer seatEngine(const Program& program, const Rules& rules)
{
    auto engine = std::make_shared<GomocupEngine>(program.command);
    if (const auto forfeit = engine->start(rules)) {
        throw Refusal(
            withoutControls(Terminal::tr("“%1” did not start a game as a Gomocup engine should. %2")
                                .arg(program.name(), forfeit->detail)
                                .trimmed()));
    }
    return outsideProgram(std::move(engine));
}

ComputerPlayer seatIn(const Arguments& arguments, const Player& player, const Position& start)
{
    if (player.kind != PlayerKind::Program)
        return seat(player);
    const Program program = Program::of(player);
    if (!program.canPlay(start.rules()))
        throw Refusal(CheckText::cannotPlay(start.rules(), program));
    if (program.speaksGomocup)
        return seatEngine(program, start.rules());
    auto running =
        RunningProgram::of(program, {start.first(), *arguments.limits(timeForAProgram).time});
    // One that hangs or crashes as it loads is there, and forfeits as it would later.
    if (const auto problem = running->start();
        problem && problem->kind != ProgramProblem::Kind::LoadTimedOut &&
        problem->kind != ProgramProblem::Kind::LoadCrashed)
        throw Refusal(withoutControls(CheckText::problem(*problem, program)));
    return outsideProgram(std::move(running));
}

} // namespace

Level levelIn(const Arguments& arguments, const QString& option)
{
    const auto index = arguments.choice(option, levelKeys());
    return index ? allLevels.at(*index) : Level::Perfect;
}

Seats::Seats(const Arguments& arguments, const Position& start, bool humansPlay)
    : m_random(arguments.seed()), m_limits(arguments.limits())
{
    const Lineup lineup = lineupIn(arguments, humansPlay);
    for (const Mark side : bothMarks) {
        if (!lineup[side].isHuman())
            m_players[side] = seatIn(arguments, lineup[side], start);
    }
}

Reply Seats::takeTurn(Game& game)
{
    const Mark side = game.position().sideToMove();
    Reply reply = askForMove(m_players[side], game.position(), m_random.nextSeed(), m_limits);
    if (reply)
        static_cast<void>(game.play(*reply)); // askForMove() has checked it
    else
        game.concede(side, reply.error().reason);
    return reply;
}

QString forfeitToText(const Game& game, const Forfeit& forfeit)
{
    const QString ending = GameText::ending(game);
    return forfeit.detail.isEmpty() ? ending
                                    : ending + " (" + withoutControls(forfeit.detail) + ')';
}

QString withoutControls(QString text)
{
    static const QRegularExpression controls(R"([^\P{Cc}\n\t])");
    return text.replace(controls, QChar(QChar::ReplacementCharacter));
}

} // namespace ttt::cli
