#include "ui/classroom/explorer/paper/export_menu.h"

#include "storage/safe_write.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"

#include <QFileInfo>
#include <QProgressDialog>

namespace ttt::explorer {

namespace {

/// In the order of Sheet::Format.
QStringList sheetSuffixes()
{
    return {"pdf", "svg", "png"};
}

} // namespace

ExportMenu::ExportMenu(std::function<SharedTrace()> shown, QWidget* window)
    : QMenu(window), m_shown(std::move(shown))
{
    for (const Content content : {Content::Worksheet, Content::Key}) {
        addSeparator();
        for (const QString& suffix : sheetSuffixes()) {
            QAction* action = addAction({}, this, [=, this] { askWhere(content, suffix); });
            const bool isKey = content == Content::Key;
            action->setObjectName((isKey ? "key." : "worksheet.") + suffix);
            keepTranslated(this, [=] {
                action->setText((isKey ? tr("Answer Key as %1…") : tr("Worksheet as %1…"))
                                    .arg(suffix.toUpper()));
            });
        }
    }
}

void ExportMenu::askWhere(Content content, const QString& suffix)
{
    const SharedTrace trace = m_shown();
    if (!trace)
        return;
    // A name that is typed with another of the suffixes keeps it.
    const QString filter = QString("PDF, SVG, PNG (*.%1)").arg(sheetSuffixes().join(" *."));
    askForFileToSave(parentWidget(), tr("Export the Tree"), filter,
                     (content == Content::Key ? "key." : "worksheet.") + suffix,
                     [=, this](const QString& path) { save(trace, content, path); });
}

void ExportMenu::save(const SharedTrace& trace, Content content, const QString& path)
{
    const auto format =
        static_cast<Sheet::Format>(sheetSuffixes().indexOf(QFileInfo(path).suffix().toLower()));
    // Modal, so that no second export can replace this one.
    auto* progress = new QProgressDialog(tr("Exporting…"), {}, 0, 0, parentWidget());
    progress->open();
    m_writer.start(
        [=](const Worker::Job&) {
            return replaceFile(path, Sheet::of(trace, content).toFile(format));
        },
        [this, progress](const std::optional<WriteError>& error) {
            delete progress;
            if (error)
                warn(parentWidget(), tr("The tree could not be exported."), error->reason);
        });
}

} // namespace ttt::explorer
