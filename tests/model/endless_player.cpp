// endless_player FOLDER: plays computer against computer in a real session until it is killed.
// It prints "ready", then a line for each game once it is on disk.

#include "model/session.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char* argv[])
{
    using namespace ttt;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();

    Session session({arguments.value(1), arguments.value(1)}, QCoreApplication::applicationPid());
    QObject::connect(&session.storage(), &Storage::failed, [](const StorageError& error) {
        std::cout << "trouble " << qPrintable(error.path) << '\n' << std::flush;
    });
    const auto reportOnceSaved = [&](int gamesAtRisk) {
        std::cout << (gamesAtRisk > 0 ? "trouble " : "")
                  << qPrintable(toText(session.game().state().game().moves())) << '\n'
                  << std::flush;
        session.newGame();
    };
    QObject::connect(
        &session.game(), &GameModel::finished, &session,
        [&] { session.storage().flush(&session, reportOnceSaved); }, Qt::QueuedConnection);
    std::cout << "ready\n" << std::flush;
    session.start();
    const Player random{PlayerKind::Computer, Level::Random};
    session.changeSettings([](Settings& settings) {
        settings.matchup.starter = Starter::SwapSides;
        settings.timeControl.pause = {};
    });
    if (session.state().lineup().hasHuman())
        session.setLineup({{random, random}});
    if (session.game().state().isOver())
        session.newGame();
    return QCoreApplication::exec();
}
