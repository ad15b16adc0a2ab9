#include "tests/support/suite.h"
#include "ui/common/speaker.h"

#include <QElapsedTimer>
#include <QLibrary>
#include <QScopeGuard>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>
#endif

using namespace ttt;

class TestSpeaker : public QObject {
    Q_OBJECT

private slots:
    static void aServerThatNeverAnswersDoesNotDelayTheEnd()
    {
#if defined(Q_OS_LINUX) && __has_include(<pulse/pulseaudio.h>)
        if (!QLibrary("pulse", 0).load())
            QSKIP("libpulse is not installed");
        const QTemporaryDir folder;
        const QByteArray path = QFile::encodeName(folder.filePath("sound"));
        sockaddr_un address{AF_UNIX, {}};
        qstrncpy(address.sun_path, path.constData(), sizeof address.sun_path);
        const int server = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
        int client = -1;
        const auto restore = qScopeGuard([&, before = qgetenv("PULSE_SERVER")] {
            qputenv("PULSE_SERVER", before);
            close(client);
            close(server);
        });
        QCOMPARE(bind(server, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
        QCOMPARE(listen(server, 1), 0);
        qputenv("PULSE_SERVER", "unix:" + path);

        auto speaker = std::make_unique<Speaker>();
        speaker->play(Cue::Move);
        const auto hasConnected = [&] {
            if (client < 0)
                client = accept(server, nullptr, nullptr);
            return client >= 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasConnected(), 60'000);

        QElapsedTimer ending;
        ending.start();
        speaker.reset();
        QVERIFY(ending.elapsed() < 15'000); // libpulse itself gives up after 30 s
#else
        QSKIP("This build does not use libpulse");
#endif
    }
};

TTT_SUITE("speaker", TestSpeaker)
#include "test_speaker.moc"
