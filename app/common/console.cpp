#include "app/common/console.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <stdexcept>
#include <utility>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <poll.h>
#include <unistd.h>
#endif

namespace ttt::console {

namespace {

#ifdef Q_OS_WIN
/// Null if the stream is a file or a pipe.
HANDLE consoleOf(std::FILE* stream)
{
    auto* handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) ? handle : nullptr;
}

std::optional<QString> readConsoleLine(HANDLE console)
{
    constexpr wchar_t controlZ = 0x1A;
    QString line;
    wchar_t character = 0;
    DWORD count = 0;
    while (character != L'\n') {
        if (!ReadConsoleW(console, &character, 1, &count, nullptr) || count == 0 ||
            character == controlZ)
            return std::nullopt;
        line += QChar(character);
    }
    return line;
}
#else
/// After a call that failed: whether it only came too soon, and the stream is now ready for it.
/// A parent may have made the stream non-blocking.
bool isWorthRetrying(std::FILE* stream)
{
    pollfd wanted{fileno(stream), static_cast<short>(stream == stdin ? POLLIN : POLLOUT), 0};
    return errno == EINTR || (errno == EAGAIN && (poll(&wanted, 1, -1) >= 0 || errno == EINTR));
}
#endif

/// What standard input has to give now, at least one byte. Empty at its end.
QByteArray readSome()
{
    std::array<char, 4096> bytes{};
#ifdef Q_OS_WIN
    const int count = _read(_fileno(stdin), bytes.data(), static_cast<unsigned>(bytes.size()));
#else
    ssize_t count = -1;
    do {
        count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    } while (count < 0 && isWorthRetrying(stdin));
#endif
    if (count < 0) {
        const QString reason = qt_error_string(errno);
        throw Refusal(
            QCoreApplication::translate("Console", "The input cannot be read: %1.").arg(reason));
    }
    return {bytes.data(), count};
}

/// Cuts standard input into lines, which end in LF, CRLF or CR.
class LineReader {
public:
    std::optional<QString> next()
    {
        QString line;
        while (fill()) {
            if (std::exchange(m_afterReturn, false) && m_text.startsWith('\n'))
                m_text.remove(0, 1);
            const qsizetype end =
                std::ranges::find_if(std::as_const(m_text),
                                     [](QChar c) { return c == '\r' || c == '\n'; }) -
                m_text.cbegin();
            line += m_text.left(end);
            if (line.size() > maxLineLength) {
                throw Refusal(QCoreApplication::translate(
                                  "Console", "A line of the input is longer than %L1 characters.")
                                  .arg(maxLineLength));
            }
            if (end < m_text.size()) {
                m_afterReturn = m_text[end] == '\r';
                m_text.remove(0, end + 1);
                return line;
            }
            m_text.clear();
        }
        return line.isEmpty() ? std::nullopt : std::optional(line);
    }

private:
    /// False once all the input is used.
    bool fill()
    {
        while (m_text.isEmpty()) {
            const QByteArray bytes = readSome();
            if (bytes.isEmpty())
                return false;
            if (!m_decoder)
                m_decoder.emplace(
                    QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
            m_text = m_decoder->decode(bytes);
        }
        return true;
    }

    std::optional<QStringDecoder> m_decoder;
    QString m_text;             ///< Read, and not yet handed out.
    bool m_afterReturn = false; ///< The last line ended in CR, so an LF may belong to it.
};

bool write(std::FILE* stream, const QString& text)
{
#ifdef Q_OS_WIN
    if (HANDLE console = consoleOf(stream)) {
        DWORD written = 0;
        return WriteConsoleW(console, text.utf16(), static_cast<DWORD>(text.size()), &written,
                             nullptr) != 0;
    }
    const QByteArray bytes = text.toUtf8().replace("\r\n", "\n"); // the stream adds each CR
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    return std::fflush(stream) == 0 && std::ferror(stream) == 0;
#else
    for (QByteArray bytes = text.toUtf8(); !bytes.isEmpty();) {
        const ssize_t count = ::write(fileno(stream), bytes.constData(), bytes.size());
        if (count >= 0)
            bytes.remove(0, count);
        else if (!isWorthRetrying(stream))
            return false;
    }
    return true;
#endif
}

} // namespace

void print(const QString& text)
{
    if (!write(stdout, text)) {
        const QString reason = qt_error_string(errno);
        throw std::runtime_error(
            QCoreApplication::translate("Console", "The output cannot be written: %1.")
                .arg(reason)
                .toStdString());
    }
}

void printLine(const QString& text)
{
    print(text + '\n');
}

void printProgress(const QString& text)
{
    write(stderr, text);
}

void remark(const QString& message)
{
    write(stderr, QCoreApplication::applicationName() + ": " + message + '\n');
}

int complain(const QString& message)
{
    remark(message);
    return badInput;
}

std::optional<QString> readLine()
{
#ifdef Q_OS_WIN
    if (HANDLE console = consoleOf(stdin))
        return readConsoleLine(console);
#endif
    static LineReader input;
    return input.next();
}

} // namespace ttt::console
