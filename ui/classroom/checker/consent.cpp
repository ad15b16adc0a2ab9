#include "ui/classroom/checker/consent.h"

#include "ui/common/dialogs.h"

#include <QCoreApplication>
#include <QDir>

namespace ttt {

void askBeforeRunning(QWidget* parent, const QStringList& command,
                      const std::function<void()>& agreed)
{
    static QSet<QString> allowed;
    const QString what =
        (QStringList(QDir::toNativeSeparators(command.first())) + command.mid(1)).join(' ');
    const QString name = QFileInfo(command.first()).fileName();
    if (allowed.contains(what)) {
        agreed();
        return;
    }
    confirm(parent, QCoreApplication::translate("Consent", "Run “%1”?").arg(name),
            what + "\n\n" +
                QCoreApplication::translate(
                    "Consent", "It will run on this computer with your rights, and "
                               "can do whatever you can. Run only code that you trust."),
            QCoreApplication::translate("Consent", "Run"), [what, agreed] {
                allowed << what;
                agreed();
            });
}

} // namespace ttt
