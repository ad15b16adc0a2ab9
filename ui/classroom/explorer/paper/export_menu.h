#pragma once

#include "model/worker.h"
#include "ui/classroom/explorer/paper/sheet.h"

#include <QMenu>

namespace ttt::explorer {

/// Saves a search as a worksheet or its key. The page is drawn and written in the background.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    /// `shown` gives the search to export, or null while there is none.
    ExportMenu(std::function<SharedTrace()> shown, QWidget* window);

    /// The name ends in .pdf, .svg or .png, which decides the format.
    void save(const SharedTrace& trace, Content content, const QString& path);

private:
    void askWhere(Content content, const QString& suffix);

    std::function<SharedTrace()> m_shown;
    Worker m_writer;
};

} // namespace ttt::explorer
