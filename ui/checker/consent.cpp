#include "ui/checker/consent.h"

#include "ui/common/dialogs.h"

#include <QCoreApplication>
#include <QDir>

namespace ttt {

void askBeforeRunning(QWidget* parent, const Program& program, const std::function<void()>& agreed)
{
    static QSet<QString> allowed;
    const QString what = program.isPython()
                             ? QDir::toNativeSeparators(QFileInfo(program.file).absoluteFilePath())
                             : program.command.join(' ');
    if (allowed.contains(what)) {
        agreed();
        return;
    }
    confirm(parent, QCoreApplication::translate("Consent", "Run “%1”?").arg(program.name()),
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
