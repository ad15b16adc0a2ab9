#include "classroom/checker/adapter.h"
#include "classroom/checker/playing/console.h"
#include "players/process_group.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QMutex>
#include <QRegularExpression>
#include <QSet>

#ifndef Q_OS_WIN
#include <cstdlib>
#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/syscall.h>
#endif

namespace ttt::check {

namespace {

using namespace std::chrono_literals;

#ifdef Q_OS_WIN

/// Pipes, in place of a terminal. The program has to flush its output.
class PseudoTerminal {
public:
    explicit PseudoTerminal(QProcess& process) : m_process(process)
    {
        process.setProcessChannelMode(QProcess::MergedChannels);
    }

    void write(const QByteArray& text) const { m_process.write(text); }
    bool holdsInput() const { return m_process.bytesToWrite() > 0; }
    QByteArray read(std::chrono::milliseconds most) const
    {
        m_process.waitForReadyRead(static_cast<int>(most.count()));
        return m_process.readAll();
    }

private:
    QProcess& m_process;
};

#else

/// A pseudo-terminal. On a pipe, most programs would keep their output back until they end.
class PseudoTerminal {
public:
    /// `process` has yet to start.
    explicit PseudoTerminal(QProcess& process) : m_ours(posix_openpt(O_RDWR | O_NOCTTY))
    {
        static QBasicMutex mutex; // for ptsname()
        const QMutexLocker lock(&mutex);
        if (m_ours < 0 || grantpt(m_ours) != 0 || unlockpt(m_ours) != 0)
            return;
        fcntl(m_ours, F_SETFD, FD_CLOEXEC);
        m_theirs = open(ptsname(m_ours), O_RDWR | O_NOCTTY | O_CLOEXEC);
        termios modes{};
        tcgetattr(m_theirs, &modes);
        modes.c_lflag &= ~static_cast<tcflag_t>(ECHO);
        modes.c_oflag &= ~static_cast<tcflag_t>(OPOST);
        tcsetattr(m_theirs, TCSANOW, &modes);
        process.setChildProcessModifier([theirs = m_theirs] {
            for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
                dup2(theirs, stream);
        });
    }
    ~PseudoTerminal()
    {
        close(m_theirs);
        close(m_ours);
    }
    Q_DISABLE_COPY_MOVE(PseudoTerminal)

    void write(const QByteArray& text) const
    {
        std::ignore = ::write(m_ours, text.constData(), text.size());
    }
    /// Whether a typed line has yet to be read.
    bool holdsInput() const { return isReadable(m_theirs, 0ms); }
    QByteArray read(std::chrono::milliseconds most) const
    {
        if (!isReadable(m_ours, most))
            return {};
        QByteArray bytes(4096, Qt::Uninitialized);
        bytes.resize(std::max<qsizetype>(0, ::read(m_ours, bytes.data(), bytes.size())));
        return bytes;
    }

private:
    static bool isReadable(int descriptor, std::chrono::milliseconds most)
    {
        pollfd wanted{descriptor, POLLIN, 0};
        return poll(&wanted, 1, static_cast<int>(most.count())) > 0;
    }

    int m_ours;
    int m_theirs = -1;
};

#endif

/// What a process and its children are doing. Each value outranks those before it.
enum class Activity { Unknown, Reading, Running };

#ifdef Q_OS_LINUX
QByteArrayList wordsIn(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().simplified().split(' ')
                                          : QByteArrayList();
}

Activity activityOf(qint64 process)
{
    const QDir threads(QString("/proc/%1/task").arg(process));
    Activity activity = Activity::Unknown;
    for (const QString& thread :
         threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort)) {
        const QByteArrayList call = wordsIn(threads.filePath(thread + "/syscall"));
        if (call.value(0) == "running")
            return Activity::Running;
        const bool reads = call.value(0) == QByteArray::number(SYS_read) ||
                           call.value(0) == QByteArray::number(SYS_readv);
        if (reads && call.value(1) == "0x0")
            activity = std::max(activity, Activity::Reading);
        for (const QByteArray& child : wordsIn(threads.filePath(thread + "/children"))) {
            if (!child.isEmpty())
                activity = std::max(activity, activityOf(child.toLongLong()));
        }
    }
    return activity;
}
#else
Activity activityOf(qint64)
{
    return Activity::Unknown;
}
#endif

class TerminalConsole : public Console {
public:
    TerminalConsole(QStringList command, const RunOptions& options, std::stop_token stop)
        : m_command(std::move(command)), m_time(options.time), m_stop(std::move(stop))
    {
    }

    Screen begin() override
    {
        if (!m_sandbox) {
            const auto found = launchOf({.command = m_command});
            if (!found)
                return {.problem = found.error()};
            m_sandbox.emplace(*found);
        }
        if (m_sandbox->problem())
            return {.problem = m_sandbox->problem()};
        m_run.emplace(*m_sandbox);
        if (m_run->process.error() == QProcess::FailedToStart)
            return {.problem = {{ProgramProblem::Kind::NotStarted, m_run->process.errorString()}}};
        return nextScreen(std::max(m_time, adapter::leastTimeToLoad));
    }

    Screen type(const QString& line) override
    {
        constexpr std::chrono::milliseconds timeOnTrial = 10s;
        m_run->terminal.write(line.toUtf8() + '\n');
        return nextScreen(m_isOnTrial ? std::min(m_time, timeOnTrial) : m_time);
    }

    void setOnTrial(bool isOnTrial) override { m_isOnTrial = isOnTrial; }

private:
    struct Run {
        explicit Run(const Sandbox& sandbox)
        {
            sandbox.prepare(process);
            group.emplace(process);
        }

        QProcess process;
        PseudoTerminal terminal{process};
        std::optional<ProcessGroup> group;
    };

    /// Where the system cannot say that a program waits, this much silence is taken to mean it.
    static constexpr auto longSilence = 1500ms;
    static constexpr qsizetype mostBytes = 2'000'000;

    Screen nextScreen(std::chrono::milliseconds time)
    {
        const QDeadlineTimer deadline(time);
        QByteArray text;
        Screen screen{.state = Screen::State::TimedOut};
        m_silence.setRemainingTime(longSilence);
        for (int idleRounds = 0; !deadline.hasExpired() && !m_stop.stop_requested();) {
            // What it printed before it came to rest must be read after that is known.
            const auto rest = idleRounds > 0 ? stateOfRest(text) : std::nullopt;
            const auto pause = std::chrono::milliseconds(std::min(idleRounds / 4 + 1, 20));
            const QByteArray more = m_run->terminal.read(rest || idleRounds == 0 ? 0ms : pause);
            text += more;
            if (text.size() > mostBytes || (rest && more.isEmpty())) {
                screen.state = more.isEmpty() ? *rest : Screen::State::Flooded;
                break;
            }
            idleRounds = more.isEmpty() ? idleRounds + 1 : 0;
            if (!more.isEmpty())
                m_silence.setRemainingTime(longSilence);
        }
        screen.text = QString::fromUtf8(text.right(Screen::longestText));
        if (screen.state == Screen::State::Quiet && lastLineOf(text).contains(m_promptPattern))
            m_prompts << lastLineOf(text);
        if (screen.state == Screen::State::Ended)
            screen.failure = failureAtTheEnd();
        if (!screen.takesInput())
            m_run->group->kill();
        return screen;
    }

    /// Empty while it may print more.
    std::optional<Screen::State> stateOfRest(const QByteArray& text)
    {
        m_run->process.waitForFinished(0);
        if (m_run->process.state() == QProcess::NotRunning)
            return Screen::State::Ended;
        const bool holdsInput = m_run->terminal.holdsInput();
        const Activity activity = activityOf(m_run->process.processId());
        if (activity == Activity::Reading && !holdsInput) {
            m_isSeenToRead = true;
            return Screen::State::Waiting;
        }
        if (activity == Activity::Running || m_isSeenToRead || holdsInput) {
            m_silence.setRemainingTime(longSilence);
            return std::nullopt;
        }
        if (m_silence.hasExpired() || m_prompts.contains(lastLineOf(text)))
            return Screen::State::Quiet;
        return std::nullopt;
    }

    std::optional<Answer> failureAtTheEnd() const
    {
        const QProcess& process = m_run->process;
        if (process.exitStatus() == QProcess::CrashExit)
            return Answer{.failure = FaultKind::Crash};
        if (process.exitCode() == 0)
            return std::nullopt;
        return Answer{.failure = FaultKind::Exits,
                      .text = "exit status " + std::to_string(process.exitCode())};
    }

    static QString lastLineOf(const QByteArray& text)
    {
        return QString::fromUtf8(text.right(200)).trimmed().section('\n', -1);
    }

    QStringList m_command;
    std::chrono::milliseconds m_time;
    std::stop_token m_stop;
    std::optional<Sandbox> m_sandbox;
    std::optional<Run> m_run;
    bool m_isOnTrial = false;
    bool m_isSeenToRead = false; ///< Then silence means nothing.
    QDeadlineTimer m_silence;
    QSet<QString> m_prompts; ///< Lines of words after which it has fallen silent before.
    const QRegularExpression m_promptPattern{R"(\p{L}{2}.*[:?>]\W*$)"};
};

} // namespace

std::unique_ptr<Console> terminalConsole(const QStringList& command, const RunOptions& options,
                                         const std::stop_token& stop)
{
    return std::make_unique<TerminalConsole>(command, options, stop);
}

} // namespace ttt::check
