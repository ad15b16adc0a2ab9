#include "app/common/console.h"
#include "app/common/identity.h"
#include "app/gui/single_copy.h"
#include "model/language.h"
#include "ui/classroom/classroom.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QSocketNotifier>

#include <algorithm>
#include <span>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace {

using namespace ttt;

void describeOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription(
        QCoreApplication::translate("Program", "Play tic-tac-toe, and learn never to lose."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QCoreApplication::translate("Program", "A saved game to open."), "[FILE]");
}

/// The option that asks only for the help or the version, if there is one. Those must work without
/// a display, so it is looked for before a QApplication is made.
QString textOptionIn(std::span<char*> arguments)
{
    const QStringList textOptions{"-h", "-?", "--help", "--help-all", "-v", "--version"};
    const auto found = std::ranges::find_if(
        arguments, [&](const char* word) { return textOptions.contains(word); });
    return found == arguments.end() ? QString() : *found;
}

QIcon windowIcon()
{
    QIcon icon;
    for (const int size : {16, 24, 32, 48, 64, 128})
        icon.addFile(QString(":/icons/tictactoe-%1.png").arg(size), {size, size});
    return icon;
}

/// Makes the first SIGTERM, SIGINT or SIGHUP close the windows as Quit does, so that all is saved.
void quitOnTermination()
{
#ifdef Q_OS_UNIX
    // A handler may do little but write, so a pipe tells the event loop.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, qApp, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::quit();
    });

    struct sigaction action{};
    action.sa_handler = [](int) { static_cast<void>(!write(ends[1], "", 1)); };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int signal : {SIGTERM, SIGINT, SIGHUP})
        sigaction(signal, &action, nullptr);
#endif
}

} // namespace

int main(int argc, char* argv[])
{
#ifdef __MINGW32__
    // Qt's compiled patterns keep a thread_local, which MinGW's library destroys after freeing it.
    // That can hang the program as it exits.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
    const QString textOption = textOptionIn({argv, static_cast<std::size_t>(argc)});
    const bool textOnly = !textOption.isEmpty();
    const std::unique_ptr<QCoreApplication> application =
        textOnly ? std::make_unique<QCoreApplication>(argc, argv)
                 : std::make_unique<QApplication>(argc, argv);
    identifyAs("tictactoe");
    // Loading a language would otherwise undo the direction that -reverse asked for.
    if (!textOnly)
        QApplication::setLayoutDirection(QApplication::layoutDirection());
    useLanguageOf(systemLocale());

    QCommandLineParser parser;
    describeOptions(parser);
    // Prints it and exits. Qt's own options, which only a QApplication knows, are left out.
    if (textOnly)
        parser.process({QCoreApplication::arguments().first(), textOption});
    if (!parser.parse(QCoreApplication::arguments()))
        return console::complain(parser.errorText());
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1)
        return console::complain(
            QCoreApplication::translate("Program", "Give at most one file. See --help."));

    QApplication::setDesktopFileName("tictactoe");
    QApplication::setWindowIcon(windowIcon());
    // Made first, so that it lasts until all has been saved.
    SingleCopy onlyCopy(Folders::standard().data);
    const SingleCopy::Claim claim = onlyCopy.claim(files.value(0));
    if (claim == SingleCopy::Claim::HandedOver)
        return 0;
    if (claim == SingleCopy::Claim::NoAnswer) {
        console::remark(QCoreApplication::translate(
            "Program", "Tic-Tac-Toe is already running, and does not answer."));
        return 1;
    }
    if (claim == SingleCopy::Claim::Elsewhere) {
        const QString text =
            QCoreApplication::translate(
                "Program", "Your games are open in another copy of Tic-Tac-Toe, perhaps on another "
                           "computer. Close that one first. If none is running, delete %1.")
                .arg(QDir::toNativeSeparators(onlyCopy.dataLockPath()));
        console::remark(text);
        QMessageBox box(QMessageBox::Warning, MainWindow::tr("Tic-Tac-Toe"), text);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return 1;
    }

    Session session(Folders::standard(), QRandomGenerator::global()->generate64());
    if (const QString language = session.settings().language; !language.isEmpty())
        useLanguageOf(QLocale(language));
    QApplication::setApplicationDisplayName(MainWindow::tr("Tic-Tac-Toe"));
    // Before any widget exists, which saves restyling them all.
    applyTheme(session.settings().theme);
    MainWindow window(session);
    new Classroom(session, window);
    window.show();
    quitOnTermination();
    if (!files.isEmpty())
        window.openFile(files.front());
    QObject::connect(&onlyCopy, &SingleCopy::requested, &window, &MainWindow::comeToFront);
    onlyCopy.listen();
    return QApplication::exec();
}
