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
/// Some engines drop a command that comes just as they print their move.
constexpr int millisecondsOfRest = 3;
constexpr qsizetype longestShown = 200;

QString settingsFor(const Rules& rules, const Limits& limits)
{
    const auto time = limits.time.value_or(defaultThinkingTime);
    QString lines = QString("INFO rule %1\nINFO timeout_match 0\nINFO time_left 2147483647\n"
                            "INFO timeout_turn %2\n")
                        .arg(rules.exact ? gomocup::exactlyFive : 0)
                        .arg(time.count());
    if (limits.threads) // not in the protocol, but widely understood, and otherwise ignored
        lines += QString("INFO thread_num %1\n").arg(*limits.threads);
    return lines;
}

/// The marks by turns, as they might have been played, since many engines assume that.
QString boardOf(const Position& position)
{
    PerMark<std::vector<Cell>> cells;
    for (const Cell cell : position.rules().cells()) {
        if (const auto mark = position.at(cell))
            cells[*mark].push_back(cell);
    }
    QString lines = "BOARD\n";
    for (Mark side = position.first(); !cells[side].empty(); side = opponent(side)) {
        lines +=
            gomocup::toText(cells[side].back()) + (side == position.sideToMove() ? ",1\n" : ",2\n");
        cells[side].pop_back();
    }
    return lines + "DONE\n";
}

} // namespace

std::optional<Forfeit> GomocupEngine::start(const Rules& rules, const std::stop_token& stop)
{
    if (m_process && m_known == Position(rules))
        return std::nullopt;
    if (!m_process) {
        // Engines look for their tables beside them. Arguments may be paths from here, though.
        const QFileInfo file(m_command.value(0));
        if (m_command.size() == 1 && file.isFile())
            m_process.emplace(QStringList(file.absoluteFilePath()), m_output, file.absolutePath());
        else
            m_process.emplace(m_command, m_output);
        if (const auto reason = m_process->whyNotStarted()) {
            m_process.reset();
            return Forfeit{Ending::Crash, *reason};
        }
    }
    const QString request = rules.width == rules.height
                                ? QString("START %1\n").arg(rules.width)
                                : QString("RECTSTART %1,%2\n").arg(rules.width).arg(rules.height);
    const auto answer = ask(request, QDeadlineTimer(timeToLoad), stop);
    if (!answer || answer->compare("OK", Qt::CaseInsensitive) != 0) {
        m_process.reset();
        return answer ? Forfeit{Ending::Crash, *answer} : answer.error();
    }
    m_known = Position(rules);
    m_settings.clear();
    return std::nullopt;
}

/// Empty if the position does not follow from the one that it has in mind.
QString GomocupEngine::requestFor(const Position& position) const
{
    if (!m_process || m_known->markCount() == 0)
        return {};
    for (const Cell move : m_known->legalMoves()) {
        if (position.at(move) && m_known->result(move) == position)
            return "TURN " + gomocup::toText(move) + '\n';
    }
    return {};
}

Reply GomocupEngine::chooseMove(const Position& position, const Limits& limits)
{
    QString request = requestFor(position);
    const bool isNewGame = request.isEmpty();
    if (isNewGame) {
        if (const auto forfeit = start(position.rules(), limits.stop))
            return *forfeit;
        request = position.markCount() == 0 ? "BEGIN\n" : boardOf(position);
    }
    if (const QString settings = settingsFor(position.rules(), limits); settings != m_settings)
        request.prepend(m_settings = settings);

    const auto time = 2 * limits.time.value_or(defaultThinkingTime);
    const auto answer =
        ask(request, QDeadlineTimer(time + (isNewGame ? timeToLoad : graceForAMove)), limits.stop);
    const std::vector numbers = answer ? gomocup::numbersIn(*answer, 2) : std::vector<int>();
    if (numbers.empty() || position.whyIllegal({numbers[0], numbers[1]})) {
        m_process.reset();
        return answer ? Forfeit{Ending::IllegalMove, *answer} : answer.error();
    }
    const Cell move{numbers[0], numbers[1]};
    m_known = position.result(move);
    return move;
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
        if (!line && line.error() != check::FaultKind::TimeOut)
            return Forfeit{Ending::Crash};
        const QString text = line ? QString::fromUtf8(line->left(longestShown)).trimmed() : "";
        if (!text.contains(chatter))
            return text;
    }
    return Forfeit{Ending::TimeOut};
}

} // namespace ttt
