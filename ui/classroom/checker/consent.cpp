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

void askBeforeMarking(QWidget* parent, const std::function<void()>& agreed)
{
    if (check::landlockVersion() > 0) {
        agreed();
        return;
    }
    confirm(parent, QCoreApplication::translate("Consent", "Run the programs in this list?"),
            QCoreApplication::translate(
                "Consent", "Each will run on this computer with your rights and no sandbox, and "
                           "can do whatever you can. Run only code that you trust."),
            QCoreApplication::translate("Consent", "Run"), agreed);
}

} // namespace ttt
