// endless_player FOLDER [GAMES]: plays computer against computer in a real session until it is
// killed, or for so many games. It prints "ready", then a line for each game once it is recorded.

#include "model/session.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char* argv[])
{
    using namespace ttt;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    int gamesLeft = arguments.value(2, "-1").toInt();

    Session session({arguments.value(1), arguments.value(1)}, QCoreApplication::applicationPid());
    QObject::connect(&session, &Session::storageFailed, [](const StorageError& error) {
        std::cout << "trouble " << qPrintable(error.path) << '\n' << std::flush;
    });
    QObject::connect(&session, &Session::historyChanged, [&] {
        std::cout << toText(session.game().state().game().moves()) << '\n' << std::flush;
        if (--gamesLeft == 0)
            QCoreApplication::quit();
        else
            QTimer::singleShot(0, &session, &Session::newGame);
    });
    std::cout << "ready\n" << std::flush;
    session.start();
    const Player random{PlayerKind::Computer, Level::Random};
    session.setSettings(
        {.lineup = {{random, random}}, .swapSides = true, .timeControl = {.pause = {}}});
    if (session.game().state().isOver())
        session.newGame();
    return QCoreApplication::exec();
}
