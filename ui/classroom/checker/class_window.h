#pragma once

#include "classroom/checker/marking/class_check.h"
#include "model/worker.h"
#include "ui/common/side_window.h"

class QProgressBar;
class QTreeWidget;

namespace ttt {

class PlainLabel;

namespace checker {
class ReportView;
}

/// Lists a class with the program that each student would run, and marks them when it is told to.
/// Below the table is the selected student's card.
class ClassWindow : public SideWindow {
    Q_OBJECT

public:
    /// `path` is a folder or an archive. `request` has the options for every program.
    ClassWindow(QWidget* parent, const QString& path, check::CheckRequest request);

private:
    void layOut();
    void list(const QString& path);
    void mark();
    void showRow(int index);
    void showTable();
    void showCard();
    void saveCsv(const QString& path);

    check::CheckRequest m_request;
    check::Roster m_roster;
    /// One for each student. It says that they were not checked, until they are.
    std::vector<check::Report> m_reports;
    std::vector<int> m_waiting; ///< The indices of the students whose program is still to be run.
    QStringList m_checks;       ///< The names of the columns for checks.

    PlainLabel* m_status;
    QProgressBar* m_progress;
    QTreeWidget* m_table;
    checker::ReportView* m_card;
    QPushButton* m_run = nullptr; ///< Cancel while it marks.
    QPushButton* m_save = nullptr;
    QPushButton* m_feedback = nullptr;
    Worker m_worker;
};

} // namespace ttt
