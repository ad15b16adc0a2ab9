#include "ui/classroom/checker/consent.h"

#include "classroom/checker/sandbox/kernel_rules.h"
#include "ui/common/dialogs.h"

#include <QCoreApplication>
#include <QDir>
#include <QSet>

namespace ttt {

namespace {

QSet<QString>& allowedToRun()
{
    static QSet<QString> allowed;
    return allowed;
}

} // namespace

void askBeforeRunning(QWidget* parent, const QStringList& command,
                      const std::function<void()>& agreed)
{
    const QString what =
        (QStringList(QDir::toNativeSeparators(command.first())) + command.mid(1)).join(' ');
    const QString name = QFileInfo(command.first()).fileName();
    if (allowedToRun().contains(what)) {
        agreed();
        return;
    }
    confirm(parent, QCoreApplication::translate("Consent", "Run “%1”?").arg(name),
            what + "\n\n" +
                QCoreApplication::translate(
                    "Consent", "It will run on this computer with your rights, and "
                               "can do whatever you can. Run only code that you trust."),
            QCoreApplication::translate("Consent", "Run"), [what, agreed] {
                allowedToRun() << what;
                agreed();
            });
}

void askUnlessConfined(QWidget* parent, const QStringList& command,
                       const std::function<void()>& agreed)
{
    if (check::landlockVersion() > 0)
        agreed();
    else
        askBeforeRunning(parent, command, agreed);
}

void askUnlessConfined(QWidget* parent, const QString& folder, const QStringList& files,
                       const std::function<void()>& agreed)
{
    QSet<QString> paths;
    for (const QString& file : files)
        paths << QDir::toNativeSeparators(file);
    if (check::landlockVersion() > 0 || allowedToRun().contains(paths)) {
        agreed();
        return;
    }
    const auto count = static_cast<int>(files.size());
    confirm(parent, QCoreApplication::translate("Consent", "Run %Ln file(s)?", nullptr, count),
            QDir::toNativeSeparators(folder) + "\n\n" +
                QCoreApplication::translate(
                    "Consent",
                    "Each will run on this computer with your rights and no sandbox, and "
                    "can do whatever you can. Run only code that you trust."),
            QCoreApplication::translate("Consent", "Run"), [paths, agreed] {
                allowedToRun() |= paths;
                agreed();
            });
}

} // namespace ttt
