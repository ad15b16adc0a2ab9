#include "classroom/checker/class_check.h"

#include <QDir>
#include <QMutex>
#include <QThreadPool>

namespace ttt::check {

QStringList submissionsIn(const QString& folder)
{
    QStringList files;
    const auto entries = QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                                                    QDir::Name | QDir::IgnoreCase);
    for (const QFileInfo& entry : entries) {
        const QString name = entry.fileName();
        if (name.startsWith('.') || name.startsWith("__"))
            continue;
        if (entry.isFile() && LearnerProgram::isPythonFile(name))
            files << entry.filePath();
        else if (entry.isDir() && !entry.isSymLink() &&
                 !QFile::exists(entry.filePath() + "/pyvenv.cfg"))
            files << submissionsIn(entry.filePath());
    }
    return files;
}

void checkEach(const QStringList& files, const CheckRequest& request, const std::stop_token& stop,
               const std::function<void(int, const Report&)>& onChecked)
{
    QMutex mutex;
    QThreadPool pool;
    for (int index = 0; index < files.size(); ++index) {
        pool.start([&, index] {
            if (stop.stop_requested())
                return;
            CheckRequest own = request;
            own.program.file = files[index];
            const Report report = checkProgram(own, stop);
            const QMutexLocker lock(&mutex);
            if (!stop.stop_requested())
                onChecked(index, report);
        });
    }
    pool.waitForDone();
}

} // namespace ttt::check
