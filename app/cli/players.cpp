#include "app/cli/players.h"

#include "app/cli/output.h"
#include "classroom/checker/learner_player.h"
#include "games/ultimate/ultimate.h"
#include "players/gomocup.h"
#include "players/gomocup_engine.h"
#include "rules/game_text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ttt::cli {

namespace {

const QString programPrefix = "program:";
const QString gomocupPrefix = "gomocup:";
const QStringList levelChoices(levelKeys.begin(), levelKeys.end());

std::unique_ptr<ComputerPlayer> startEngine(const QStringList& command, const Rules& rules)
{
    if (!gomocup::canPlay(rules))
        throw Refusal(Terminal::tr("A Gomocup engine can play only five in a row."));
    auto engine = std::make_unique<GomocupEngine>(command);
    if (const auto forfeit = engine->clearBoard(rules)) {
        throw Refusal(
            withoutControls(Terminal::tr("“%1” did not start a game as a Gomocup engine should. %2")
                                .arg(QFileInfo(command.first()).fileName(), forfeit->detail)
                                .trimmed()));
    }
    return engine;
}

std::unique_ptr<ComputerPlayer> startProgram(const LearnerProgram& program,
                                             const Arguments& arguments, const Position& start)
{
    if (const QString reason = program.whyItCannotPlay(start.rules()); !reason.isEmpty())
        throw Refusal(reason);
    // A bot for Ultimate thinks for all the time that it has, and then must still answer.
    const std::chrono::seconds grace(start.rules().kind == &ultimateKind ? 1 : 0);
    auto player = std::make_unique<LearnerPlayer>(
        program, RunOptions{start.first(), *arguments.limits(timeForAProgram).time + grace});
    // One that hangs or crashes as it loads is there, and forfeits as it would later.
    const auto error = player->start();
    if (error && (!error->failure || error->failure->kind < check::FaultKind::Crash))
        throw Refusal(withoutControls(error->sentence));
    return player;
}

/// Null for a human.
std::unique_ptr<ComputerPlayer> playerIn(const Arguments& arguments, Mark side,
                                         const Position& start, bool humansPlay)
{
    const QString option = side == Mark::X ? "x" : "o";
    if (!arguments.isSet(option))
        return side == Mark::X ? nullptr : makeComputerPlayer({PlayerKind::Computer});
    if (humansPlay && arguments.keyword(option) == "human")
        return nullptr;
    if (const auto level = levelFromKey(arguments.keyword(option).toStdString()))
        return makeComputerPlayer({PlayerKind::Computer, *level});

    const QString who = arguments.text(option).trimmed();
    const QString named = who.section(':', 1);
    const bool namesSomething = !commandIn(named).isEmpty();
    if (namesSomething && who.startsWith(gomocupPrefix, Qt::CaseInsensitive))
        return startEngine(commandIn(named), start.rules());
    if (namesSomething && who.startsWith(programPrefix, Qt::CaseInsensitive))
        return startProgram(LearnerProgram::named(named, arguments.text("python")), arguments,
                            start);
    throw arguments.badChoice(option,
                              QStringList(humansPlay ? 1 : 0, "human") + levelChoices +
                                  QStringList{programPrefix + "FILE.py", programPrefix + "COMMAND",
                                              gomocupPrefix + "COMMAND"});
}

} // namespace

Level levelIn(const Arguments& arguments, const QString& option)
{
    const auto index = arguments.choice(option, levelChoices);
    return index ? allLevels.at(*index) : Level::Perfect;
}

Seats::Seats(const Arguments& arguments, const Position& start, bool humansPlay)
    : m_random(arguments.seed()), m_limits(arguments.limits())
{
    for (const Mark side : bothMarks)
        m_players[side] = playerIn(arguments, side, start, humansPlay);
}

void Seats::beginGame(const Position& start)
{
    for (const Mark side : bothMarks) {
        if (m_players[side])
            m_players[side]->beginGame(start);
    }
}

Reply Seats::takeTurn(Game& game)
{
    const Mark side = game.position().sideToMove();
    Reply reply = askForMove(*m_players[side], game, m_random.nextSeed(), m_limits);
    if (reply)
        static_cast<void>(game.play(*reply)); // askForMove() has checked it
    else
        game.concede(side, reply.error().reason);
    for (const Mark each : bothMarks) {
        if (game.isOver() && m_players[each])
            m_players[each]->endGame();
    }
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
