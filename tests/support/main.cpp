// Runs one suite: test_LAYER SUITE [Qt Test options and function names].

#include "tests/support/suite.h"

#include <QStandardPaths>
#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

int main(int argc, char* argv[])
{
    // No display, and never the user's own settings or data.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("TTT_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(home.filePath("none"))); // no sound
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); // nor the desktop's choices
    qunsetenv("GTK_THEME");
    qputenv("QTEST_FUNCTION_TIMEOUT", "3600000"); // as long as CTest gives the whole suite
    QStandardPaths::setTestModeEnabled(true);
    QLocale::setDefault(QLocale::English);

    const TestApplication application(argc, argv);
    QStringList arguments = TestApplication::arguments();
    const auto suite = ttt::testing::suites().find(arguments.value(1));
    if (suite == ttt::testing::suites().end()) {
        for (const auto& [name, factory] : ttt::testing::suites())
            qWarning().noquote() << "usage:" << arguments.front() << name;
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
