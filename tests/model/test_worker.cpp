#include "model/worker.h"
#include "tests/support/suite.h"

#include <QAbstractEventDispatcher>
#include <QSemaphore>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

using namespace ttt;

class TestWorker : public QObject {
    Q_OBJECT

    /// Returns once all that the thread was given so far has run, and has posted its replies.
    static void drain(QThread* thread)
    {
        QMetaObject::invokeMethod(
            QAbstractEventDispatcher::instance(thread), [] {}, Qt::BlockingQueuedConnection);
    }

    static bool untilStopped(const Worker::Job& job)
    {
        while (!job.stop.stop_requested())
            QThread::yieldCurrentThread();
        return true;
    }

private slots:
    static void workRunsElsewhereAndTheResultComesHome()
    {
        Worker worker;
        QList<QThread*> threads;
        worker.start([](const Worker::Job&) { return QThread::currentThread(); },
                     [&](QThread* thread) { threads = {thread, QThread::currentThread()}; });
        QVERIFY(worker.isBusy());
        QTRY_VERIFY_WITH_TIMEOUT(!worker.isBusy(), 60'000);
        QVERIFY(threads.at(0) != QThread::currentThread());
        QCOMPARE(threads.at(1), QThread::currentThread());
    }

    static void aReplyAlreadyPostedIsDropped_data()
    {
        QTest::addColumn<bool>("cancels");
        QTest::addColumn<int>("delivered");
        QTest::newRow("cancelled") << true << 0;
        QTest::newRow("left alone") << false << 2;
    }
    static void aReplyAlreadyPostedIsDropped()
    {
        QFETCH(bool, cancels);
        Worker worker;
        QSemaphore started;
        QThread* thread = nullptr;
        int delivered = 0;
        worker.start(
            [&](const Worker::Job& job) {
                job.post([&] { ++delivered; });
                thread = QThread::currentThread();
                started.release();
                return 0;
            },
            [&](int) { ++delivered; });
        started.acquire();
        drain(thread);
        if (cancels)
            worker.cancel();
        QCoreApplication::processEvents();
        QTEST(delivered, "delivered");
    }

    static void hurryingKeepsTheResultAndANewJobDropsIt()
    {
        Worker worker;
        QStringList results;
        worker.start(&untilStopped, [&](bool) { results << "replaced"; });
        worker.start(&untilStopped, [&](bool) { results << "hurried"; });
        worker.hurry();
        QTRY_COMPARE_WITH_TIMEOUT(results, QStringList{"hurried"}, 60'000);
    }

    static void destructionStopsTheJob()
    {
        QSemaphore started;
        bool stopped = false;
        {
            Worker worker;
            worker.start(
                [&](const Worker::Job& job) {
                    started.release();
                    return stopped = untilStopped(job);
                },
                [](bool) {});
            started.acquire();
        }
        QVERIFY(stopped);
    }

#ifdef Q_OS_LINUX
    static void aLowPriorityWorkerGivesWay()
    {
        Worker worker(QThread::LowPriority);
        int niceness = 0;
        worker.start([](const Worker::Job&) { return nice(0); },
                     [&](int found) { niceness = found; });
        QTRY_VERIFY_WITH_TIMEOUT(!worker.isBusy(), 60'000);
        QCOMPARE(niceness, std::min(19, nice(0) + 10));
    }
#endif
};

TTT_SUITE("worker", TestWorker)
#include "test_worker.moc"
