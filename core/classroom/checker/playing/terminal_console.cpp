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
#include <sys/ioctl.h>
#include <sys/select.h>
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
    explicit PseudoTerminal(QProcess& process) : m_ours(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC))
    {
        static QBasicMutex mutex; // for ptsname()
        const QMutexLocker lock(&mutex);
        if (m_ours < 0 || grantpt(m_ours) != 0 || unlockpt(m_ours) != 0)
            return;
        m_theirs = open(ptsname(m_ours), O_RDWR | O_NOCTTY | O_CLOEXEC);
        termios modes{};
        tcgetattr(m_theirs, &modes);
        modes.c_lflag &= ~static_cast<tcflag_t>(ECHO);
        modes.c_oflag &= ~static_cast<tcflag_t>(OPOST);
        tcsetattr(m_theirs, TCSANOW, &modes);
        process.setChildProcessModifier([theirs = m_theirs] {
            for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
                dup2(theirs, stream);
            ioctl(theirs, TIOCSCTTY, 0); // for a program that opens /dev/tty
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
    /// `most` is less than a second. On macOS, poll() does not work with terminals.
    static bool isReadable(int descriptor, std::chrono::microseconds most)
    {
        if (descriptor < 0 || descriptor >= FD_SETSIZE)
            return false;
        fd_set wanted{};
        FD_SET(descriptor, &wanted);
        timeval time{0, static_cast<suseconds_t>(most.count())};
        return select(descriptor + 1, &wanted, nullptr, nullptr, &time) > 0;
    }

    int m_ours;
    int m_theirs = -1;
};

#endif

/// What a process and its children are doing.
enum class Activity { Unknown, Polling, Reading, Running };

#ifdef Q_OS_LINUX
QByteArrayList wordsIn(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().simplified().split(' ')
                                          : QByteArrayList();
}

/// The oldest thread that runs or reads decides, since the younger ones are a runtime's helpers.
Activity activityOf(qint64 process)
{
    const QDir threads(QString("/proc/%1/task").arg(process));
    Activity activity = Activity::Unknown;
    for (const QString& thread :
         threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort)) {
        const QByteArrayList call = wordsIn(threads.filePath(thread + "/syscall"));
        const int number = call.size() > 4 ? call.first().toInt() : -1;
        if (call.value(0) == "running")
            return Activity::Running;
        if ((number == SYS_read || number == SYS_readv) && call[1] == "0x0")
            return Activity::Reading;
        // This is how Node waits for a line: in epoll, with no time limit.
        if (number == SYS_epoll_pwait && call[4].endsWith("ffffffff") &&
            thread.toLongLong() == process)
            activity = Activity::Polling;
        for (const QByteArray& child : wordsIn(threads.filePath(thread + "/children"))) {
            if (!child.isEmpty())
                activity = std::max(activity, activityOf(child.toLongLong()));
        }
        if (activity >= Activity::Reading)
            break;
    }
    return activity;
}
#else
Activity activityOf(qint64)
{
    return Activity::Unknown;
}
#endif

/// An exit status alone is no failure, since many a game ends with `return 1`.
std::optional<Failure> failureOf(const QProcess& process, const QString& text)
{
    static const QRegularExpression uncaught(
        R"(^.*(Exception in thread|Unhandled exception|panicked at|terminate called).*|^\w*(Error|Exception)\b.*)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression ofInput("InputMismatch|NumberFormat|IndexOutOf|NoSuchElement|"
                                            "ValueError|IndexError|invalid_argument");
    static const QRegularExpression place(R"(\n\s+at (?!java\.).*\((\w+\.\w+):(\d+)\))");
    const QString message = uncaught.match(text).captured().left(300);
    const bool isRefusal = tellsOfARefusal(text);
    if (process.exitStatus() == QProcess::NormalExit &&
        (process.exitCode() == 0 || (message.isEmpty() && !isRefusal)))
        return std::nullopt;
    const QRegularExpressionMatch where = place.match(text);
    return Failure{.message =
                       isRefusal && message.isEmpty() ? text.trimmed().section('\n', -1) : message,
                   .place = {where.captured(1), where.captured(2).toInt()},
                   .isOurs = isRefusal,
                   .mayBeInput = message.contains(ofInput)};
}

class TerminalConsole : public Console {
public:
    TerminalConsole(const Launch& launch, const RunOptions& options, std::stop_token stop)
        : m_sandbox(launch), m_time(options.time), m_stop(std::move(stop))
    {
    }

    Screen begin(int) override
    {
        if (!m_sandbox.problem().isEmpty())
            return {.failure = Failure{.message = m_sandbox.problem(), .isOurs = true}};
        if (m_child.emplace(m_sandbox).process.error() == QProcess::FailedToStart)
            return {.failure = Failure{.message = m_child->process.errorString(), .isOurs = true}};
        return nextScreen(std::max(m_time, leastTimeToStart), mostBytes);
    }

    Screen send(const Input& input) override
    {
        m_child->terminal.write(input.text.toUtf8() + '\n');
        // Many a C program prints for ever on input that it does not expect.
        return nextScreen(std::min(m_time, input.time.value_or(m_time)),
                          input.time ? mostBytes / 25 : mostBytes);
    }

private:
    struct Child {
        explicit Child(const Sandbox& sandbox)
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
    static constexpr qsizetype mostBytes = 5'000'000;
    static constexpr qsizetype longestText = 8'000;

    Screen nextScreen(std::chrono::milliseconds time, qsizetype flood)
    {
        const QDeadlineTimer deadline(time);
        QByteArray bytes;
        bool isAtRest = false;
        m_silence.setRemainingTime(longSilence);
        for (int idleRounds = 0; !isAtRest && !deadline.hasExpired() && !m_stop.stop_requested() &&
                                 bytes.size() < flood;) {
            // What it printed before it came to rest must be read after that is known.
            const bool wasAtRest = idleRounds > 0 && hasComeToRest(bytes);
            const auto pause = std::chrono::milliseconds(std::min(idleRounds / 2 + 1, 20));
            const QByteArray more =
                m_child->terminal.read(wasAtRest || idleRounds == 0 ? 0ms : pause);
            bytes += more;
            isAtRest = wasAtRest && more.isEmpty();
            idleRounds = more.isEmpty() ? idleRounds + 1 : 0;
            if (!more.isEmpty())
                m_silence.setRemainingTime(longSilence);
        }
        const bool hasEnded = m_child->process.state() == QProcess::NotRunning;
        Screen screen{.isWaiting = isAtRest && !hasEnded,
                      .text = plainText(QString::fromUtf8(bytes.right(longestText)))};
        screen.drawings = drawingsIn(screen.text);
        if (!isAtRest)
            screen.failure = {.kind = FaultKind::TimeOut, .mayBeInput = true};
        else if (hasEnded) // a Java stack overflow names itself at the start of a long text
            screen.failure = failureOf(m_child->process,
                                       plainText(QString::fromUtf8(bytes.right(20 * longestText))));
        else if (m_silence.hasExpired() && lastLineOf(bytes).contains(m_promptPattern))
            m_prompts << lastLineOf(bytes);
        if (!screen.isWaiting)
            m_child->group->kill();
        return screen;
    }

    /// False while it may print more.
    bool hasComeToRest(const QByteArray& text)
    {
        m_child->process.waitForFinished(0);
        if (m_child->process.state() == QProcess::NotRunning)
            return true;
        const bool holdsInput = m_child->terminal.holdsInput();
        const Activity activity = activityOf(m_child->process.processId());
        if ((activity == Activity::Reading || activity == Activity::Polling) && !holdsInput) {
            m_isSeenToRead = true;
            return true;
        }
        if (activity == Activity::Running || m_isSeenToRead || holdsInput) {
            m_silence.setRemainingTime(longSilence);
            return false;
        }
        return m_silence.hasExpired() || m_prompts.contains(lastLineOf(text));
    }

    static QString lastLineOf(const QByteArray& text)
    {
        return QString::fromUtf8(text.right(200)).trimmed().section('\n', -1);
    }

    Sandbox m_sandbox;
    std::chrono::milliseconds m_time;
    std::stop_token m_stop;
    std::optional<Child> m_child; ///< After m_sandbox, which it runs in.
    bool m_isSeenToRead = false;  ///< Then silence means nothing.
    QDeadlineTimer m_silence;
    QSet<QString> m_prompts; ///< Lines of words after which it has fallen silent before.
    const QRegularExpression m_promptPattern{R"(\p{L}{2}.*[:?>]\W*$)"};
};

} // namespace

std::unique_ptr<Console> terminalConsole(const Launch& launch, const RunOptions& options,
                                         const std::stop_token& stop)
{
    return std::make_unique<TerminalConsole>(launch, options, stop);
}

} // namespace ttt::check
