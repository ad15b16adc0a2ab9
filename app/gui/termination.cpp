#include "app/gui/termination.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace ttt {

void quitOnTermination()
{
#ifdef Q_OS_UNIX
    // A handler may do little but write, so a pipe takes the news to the event loop.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    auto* news = new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp);
    QObject::connect(news, &QSocketNotifier::activated, qApp, [news] {
        news->setEnabled(false);
        QCoreApplication::quit();
    });

    struct sigaction action{};
    action.sa_handler = [](int) { static_cast<void>(!write(ends[1], "", 1)); };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int signal : {SIGTERM, SIGINT, SIGHUP})
        sigaction(signal, &action, nullptr);
#endif
}

} // namespace ttt
