#pragma once

#include "classroom/checker/program_check.h"
#include "model/worker.h"
#include "ui/common/side_window.h"

class QProgressBar;
class QTreeWidget;

namespace ttt {

class PlainLabel;

/// Checks a folder of submissions, and shows them in one table. They are confined, or the user has
/// agreed to run them.
class ClassWindow : public SideWindow {
    Q_OBJECT

public:
    /// `request` has the options for every file.
    ClassWindow(QWidget* parent, const QString& folder, const QStringList& files,
                const check::CheckRequest& request);

signals:
    void fileChosen(const QString& path);

private:
    void showRow(int index);
    void showProgress();
    void saveCsv(const QString& path);

    QString m_folder;
    std::vector<std::optional<check::Report>> m_reports; ///< In the table's order.
    QTreeWidget* m_table;
    PlainLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_open = nullptr;
    QPushButton* m_save = nullptr;
    QPushButton* m_cancel = nullptr;
    Worker m_worker;
};

} // namespace ttt
