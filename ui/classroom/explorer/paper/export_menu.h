#pragma once

#include "model/worker.h"
#include "ui/classroom/explorer/paper/sheet.h"

#include <QMenu>

namespace ttt::explorer {

/// Saves a search as a worksheet or its key, or makes a set of both for a class. The pages are
/// drawn and written on its worker's thread.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    /// `shown` gives the search to export, or null while there is none.
    ExportMenu(std::function<SharedTrace()> shown, QWidget* window);

    /// The name ends in .pdf, .svg or .png, which decides the format.
    void save(const SharedTrace& trace, Content content, const QString& path);

private:
    /// Returns why it failed, if it did.
    using Export = std::function<std::optional<QString>(const std::stop_token&)>;

    void askWhere(Content content);
    void askForSet();
    /// One PDF: `count` worksheets that are as hard as `model`, then their keys.
    void saveSet(const textbook::Problem& model, int count, const QString& path);
    /// Shows progress meanwhile, with a button of that name to stop it, if the name is not null.
    void run(const Export& work, const QString& stopButton = {});

    std::function<SharedTrace()> m_shown;
    Worker m_writer;
};

} // namespace ttt::explorer
