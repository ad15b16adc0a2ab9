#include "app/common/console.h"

#include <QCoreApplication>
#include <QTextStream>

#include <cerrno>
#include <cstdio>
#include <stdexcept>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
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
#endif

bool write(std::FILE* stream, const QString& text)
{
#ifdef Q_OS_WIN
    if (HANDLE console = consoleOf(stream)) {
        DWORD written = 0;
        return WriteConsoleW(console, text.utf16(), static_cast<DWORD>(text.size()), &written,
                             nullptr) != 0;
    }
#endif
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    return std::fflush(stream) == 0 && std::ferror(stream) == 0;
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

int complain(const QString& message)
{
    write(stderr, QCoreApplication::applicationName() + ": " + message + '\n');
    return badInput;
}

std::optional<QString> readLine()
{
#ifdef Q_OS_WIN
    if (HANDLE console = consoleOf(stdin))
        return readConsoleLine(console);
#endif
    static QTextStream input(stdin, QTextStream::ReadOnly);
    static QStringList waiting; // QTextStream does not end a line at a lone carriage return
    if (QString text; waiting.isEmpty() && input.readLineInto(&text))
        waiting = text.split('\r');
    return waiting.isEmpty() ? std::nullopt : std::optional(waiting.takeFirst());
}

} // namespace ttt::console
