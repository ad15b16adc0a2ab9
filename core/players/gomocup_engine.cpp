#include "players/gomocup_engine.h"

#include "players/gomocup.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>

namespace ttt {

namespace {

using namespace std::chrono_literals;

/// Some engines first load large tables, at the start or at their first move.
constexpr auto timeToLoad = 30s;
constexpr auto graceForAMove = 5s;
constexpr auto timeToLeave = 1s;
/// Some engines drop a command that comes just as they print their move.
constexpr int millisecondsOfRest = 10;
constexpr qsizetype longestShown = 200;

QString settingsFor(const Rules& rules, const Limits& limits)
{
    const auto time = limits.time.value_or(defaultThinkingTime);
    QString lines = QString("INFO rule %1\nINFO timeout_match 0\nINFO time_left 2147483647\n"
                            "INFO timeout_turn %2\n")
                        .arg(gomocup::numberOf(rules))
                        .arg(time.count());
    if (limits.threads) // not in the protocol, but widely understood, and otherwise ignored
        lines += QString("INFO thread_num %1\n").arg(*limits.threads);
    return lines;
}

/// The marks in the order of play, as renju requires. Those that the game began with come by turns.
QString boardOf(const Game& game)
{
    PerMark<std::vector<Cell>> given;
    for (const Cell cell : game.rules().cells()) {
        if (const auto mark = game.start().at(cell))
            given[*mark].push_back(cell);
    }
    std::vector<Cell> cells;
    for (Mark side = game.start().first(); !given[side].empty(); side = opponent(side)) {
        cells.push_back(given[side].back());
        given[side].pop_back();
    }
    cells.insert(cells.end(), game.moves().begin(), game.moves().end());
    QString lines = "BOARD\n";
    for (const Cell cell : cells)
        lines += gomocup::toText(cell) +
                 (game.position().at(cell) == game.position().sideToMove() ? ",1\n" : ",2\n");
    return lines + "DONE\n";
}

/// The cell that a reply begins with. Managers ignore whatever follows it.
std::optional<Cell> cellIn(const QString& reply)
{
    static const QRegularExpression cell(R"(^(\d{1,4})\s*,\s*(\d{1,4})(?!\d))");
    const QRegularExpressionMatch match = cell.match(reply);
    if (!match.hasMatch())
        return std::nullopt;
    return Cell{match.captured(1).toInt(), match.captured(2).toInt()};
}

bool isOkay(const Expected<QString, Forfeit>& reply)
{
    return reply && reply->startsWith("OK", Qt::CaseInsensitive);
}

} // namespace

GomocupEngine::~GomocupEngine()
{
    if (m_process) {
        m_process->write("END\r\n");
        m_process->waitForEnd(timeToLeave);
    }
}

std::optional<Forfeit> GomocupEngine::clearBoard(const Rules& rules, const std::stop_token& stop)
{
    const bool hasThisBoard = m_process && m_known.rules() == rules;
    if (hasThisBoard && m_known.markCount() == 0)
        return std::nullopt;
    m_known = Position(rules);
    m_settings.clear();
    // Many engines clear their board only on RESTART, and some do not know it.
    if (hasThisBoard && isOkay(ask("RESTART\n", QDeadlineTimer(graceForAMove), stop)))
        return std::nullopt;
    return launch(rules, stop);
}

std::optional<Forfeit> GomocupEngine::launch(const Rules& rules, const std::stop_token& stop)
{
    // Engines look for their tables beside them. Arguments may be paths from here, though.
    const QFileInfo file(m_command.value(0));
    if (m_command.size() == 1 && file.isFile())
        m_process.emplace(QStringList(file.absoluteFilePath()), m_output, [&](QProcess& process) {
            process.setWorkingDirectory(file.absolutePath());
        });
    else
        m_process.emplace(m_command, m_output);
    if (const auto reason = m_process->whyNotStarted()) {
        m_process.reset();
        return Forfeit{Ending::Crash, *reason};
    }

    const QString request = rules.width == rules.height
                                ? QString("START %1\n").arg(rules.width)
                                : QString("RECTSTART %1,%2\n").arg(rules.width).arg(rules.height);
    const auto reply = ask(request, QDeadlineTimer(timeToLoad), stop);
    if (isOkay(reply))
        return std::nullopt;
    m_process.reset();
    return reply ? Forfeit{Ending::Crash, *reply} : reply.error();
}

Reply GomocupEngine::chooseMove(const Game& game, Seed, const Limits& limits)
{
    // An engine that is one move behind is told that move, and any other the whole position.
    const Position& position = game.position();
    const bool isOneMoveBehind = m_process && m_known.markCount() > 0 && game.lastMove() &&
                                 game.firstMoves(game.moveCount() - 1).position() == m_known;
    QString request;
    if (isOneMoveBehind) {
        request = "TURN " + gomocup::toText(*game.lastMove()) + '\n';
    } else {
        if (const auto forfeit = clearBoard(game.rules(), limits.stop))
            return *forfeit;
        request = position.markCount() == 0 ? "BEGIN\n" : boardOf(game);
    }
    if (const QString settings = settingsFor(game.rules(), limits); settings != m_settings) {
        m_settings = settings;
        request.prepend(settings);
    }

    const QDeadlineTimer deadline(2 * limits.time.value_or(defaultThinkingTime) +
                                  (isOneMoveBehind ? graceForAMove : timeToLoad));
    auto reply = ask(request, deadline, limits.stop);
    if (reply && reply->startsWith("SUGGEST ", Qt::CaseInsensitive))
        reply = ask("PLAY " + reply->section(' ', 1) + '\n', deadline, limits.stop);

    const std::optional<Cell> move = reply ? cellIn(*reply) : std::nullopt;
    if (!move || position.whyIllegal(*move)) {
        m_process.reset();
        return reply ? Forfeit{Ending::IllegalMove, *reply} : reply.error();
    }
    m_known = position.result(*move);
    return *move;
}

Expected<QString, Forfeit> GomocupEngine::ask(const QString& request, QDeadlineTimer deadline,
                                              const std::stop_token& stop)
{
    static const QRegularExpression chatter(R"(^(MESSAGE|DEBUG|INFO|UNKNOWN\b.*\bINFO|$))",
                                            QRegularExpression::CaseInsensitiveOption);
    QThread::msleep(millisecondsOfRest);
    m_process->write(request.toLatin1().replace('\n', "\r\n"));
    while (!deadline.hasExpired() && !stop.stop_requested()) {
        const auto line = m_process->readLine(deadline, stop);
        if (!line && line.error() != ProcessError::TimedOut)
            return Forfeit{Ending::Crash};
        const QString text = line ? QString::fromUtf8(line->left(longestShown)).trimmed() : "";
        if (!text.contains(chatter))
            return text;
    }
    return Forfeit{Ending::TimeOut};
}

QString GomocupProgram::name() const
{
    return QFileInfo(m_command.value(0)).fileName();
}

bool GomocupProgram::canPlay(const Rules& rules) const
{
    return gomocup::canPlay(rules);
}

std::unique_ptr<ComputerPlayer> GomocupProgram::makePlayer() const
{
    return std::make_unique<GomocupEngine>(m_command);
}

} // namespace ttt
