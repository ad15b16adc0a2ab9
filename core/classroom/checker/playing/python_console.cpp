// The checker's end of resources/adapter/play/serving.py, which describes the protocol.

#include "classroom/checker/adapter.h"
#include "classroom/checker/playing/console.h"
#include "players/child_process.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ttt::check {

namespace {

class PythonConsole : public Console {
public:
    PythonConsole(LearnerProgram program, const RunOptions& options, std::stop_token stop)
        : m_program(std::move(program)), m_options(options), m_stop(std::move(stop))
    {
    }

    Screen begin() override
    {
        m_depth = 0;
        if (!m_process || (!m_forks && m_stops.size() > 1))
            m_stops = {{{}, launch()}};
        return m_stops.front().screen;
    }

    Screen type(const QString& line) override
    {
        ++m_depth;
        const QString command = std::exchange(m_prefix, ">") + line;
        if (m_depth < m_stops.size() && m_stops[m_depth].command == command && command[0] == '>')
            return m_stops[m_depth].screen;
        if (!m_process)
            return {};
        m_process->write(QByteArray("<\n").repeated(m_stops.size() - m_depth) + command.toUtf8() +
                         '\n');
        m_stops.resize(m_depth);
        m_stops.push_back({command, nextScreen(m_options.time)});
        return m_stops.back().screen;
    }

    bool remembers() const override { return m_forks; }
    void forget() override { m_process.reset(); }
    bool hasLevels() const override { return m_hasLevels; }
    QStringList files() const override { return m_files; }

    void traceNext(const Position& position, Cell move) override
    {
        m_prefix = QString("?%1%2 %3 ")
                       .arg(adapter::lettersOf(position))
                       .arg(adapter::letterOf(position.sideToMove()))
                       .arg(position.rules().indexOf(move));
    }

private:
    /// A place where the program has waited, and what led there from the one before.
    struct Stop {
        QString command;
        Screen screen;
    };

    Screen launch()
    {
        const auto found = launchOf(m_program);
        if (!found)
            return {.problem = found.error()};
        m_process.reset();
        if (m_sandbox.emplace(*found).problem())
            return {.problem = m_sandbox->problem()};
        m_errors = {};
        m_hasReported = false;
        m_process.emplace(QStringList(), m_errors,
                          [this](QProcess& process) { adapter::prepare(process, *m_sandbox); });
        m_process->write(adapter::setupLine(*m_sandbox, m_options, {{"method", "play"}}));
        Screen screen = nextScreen(std::max(m_options.time, adapter::leastTimeToLoad));
        if (screen.state == Screen::State::Ended && !m_hasReported && screen.text.isEmpty())
            screen.problem = {ProgramProblem::Kind::NoPython, found->command.first()};
        return screen;
    }

    Screen nextScreen(std::chrono::milliseconds time)
    {
        // A search that prints each of its calls gives some tens of MB. A loop gives more.
        constexpr qsizetype mostBytes = 50'000'000;
        constexpr qsizetype mostBytesIfLate = 1'000'000;
        const QDeadlineTimer deadline(time);
        QByteArray text;
        qsizetype bytes = 0;
        Screen screen{.state = Screen::State::Flooded};
        while (bytes < mostBytes) {
            const auto line = m_process->readLine(deadline, m_stop);
            if (line && line->startsWith('\x1e')) {
                screen = screenOf(QJsonDocument::fromJson(line->mid(1)).object());
                screen.text = QString::fromUtf8(text.right(Screen::longestText)).chopped(1);
                return screen;
            }
            if (!line && line.error() == ProcessError::Ended) {
                screen.state = Screen::State::Ended;
                break;
            }
            if (!line || deadline.hasExpired() || m_stop.stop_requested()) {
                if (bytes < mostBytesIfLate)
                    screen.state = Screen::State::TimedOut;
                break;
            }
            bytes += line->size() + 1;
            text += *line + '\n';
            if (text.size() > 2 * Screen::longestText)
                text = text.right(Screen::longestText);
        }
        m_process.reset();
        screen.text = QString::fromUtf8(text.right(Screen::longestText));
        return screen;
    }

    Screen screenOf(const QJsonObject& report)
    {
        m_hasReported = true;
        m_files = report["files"].toVariant().toStringList();
        for (QString& file : m_files)
            file = m_sandbox->originalOf(file);
        m_hasLevels = m_hasLevels || report["levels"].toBool();
        m_forks = m_forks && report["forks"].toBool();
        Screen screen{.state = report["state"] == "waiting" ? Screen::State::Waiting
                                                            : Screen::State::Ended,
                      .usedChance = report["chance"].toBool(),
                      .trace = adapter::traceIn(report["calls"].toObject()),
                      .isWindow = report.contains("choices"),
                      .choices = report["choices"].toVariant().toStringList()};
        for (const auto& keymap : report["keymaps"].toArray())
            screen.keymaps << keymap.toVariant().toStringList();
        if (report["state"] == "none")
            screen.problem = {ProgramProblem::Kind::NoGame};
        if (const QJsonArray failure = report["failure"].toArray(); !failure.isEmpty()) {
            screen.failure = {.failure = adapter::failureOfKey(failure[0].toString()),
                              .text = failure[1].toString().toStdString(),
                              .place = {failure[2].toString().toStdString(), failure[3].toInt()}};
            screen.failureMayBeOurs = failure[4].toBool();
        }
        return screen;
    }

    LearnerProgram m_program;
    RunOptions m_options;
    std::stop_token m_stop;
    std::optional<Sandbox> m_sandbox;
    ProgramOutput m_errors;
    std::optional<ChildProcess> m_process; ///< After m_errors, which it writes to.
    std::vector<Stop> m_stops;             ///< Each has a process, if it forks.
    std::size_t m_depth = 0;               ///< The stop that the caller has reached.
    QString m_prefix = ">";                ///< Of the next command.
    bool m_forks = true;
    bool m_hasReported = false;
    bool m_hasLevels = false;
    QStringList m_files;
};

} // namespace

std::unique_ptr<Console> pythonConsole(const LearnerProgram& program, const RunOptions& options,
                                       const std::stop_token& stop)
{
    return std::make_unique<PythonConsole>(program, options, stop);
}

} // namespace ttt::check
