#pragma once

#include "classroom/checker/program_check.h"
#include "model/worker.h"
#include "players/player.h"
#include "ui/classroom/checker/save_watcher.h"
#include "ui/common/side_window.h"

class QMimeData;
class QProgressBar;

namespace ttt {

class PlainLabel;

namespace checker {
class ReportView;
} // namespace checker

/// Check My Program: runs a learner's program on a worker, and shows its report card.
class CheckerWindow : public SideWindow {
    Q_OBJECT

public:
    /// `python` is the one that the user has named, if any.
    explicit CheckerWindow(QWidget* parent, const QString& python = {});

public slots:
    /// Checks the file, and again whenever it is saved. It asks first if it cannot confine it.
    void checkFile(const QString& path);
    /// The same for a game in a terminal, in any language.
    void checkCommand(const QString& command);
    /// Opens a window that lists the students in a folder or an archive, and marks them on request.
    void markClass(const QString& path);

signals:
    void exploreRequested(const ttt::Position& position);
    /// `program` is confined, or the user has agreed to run it. `start` is unfinished.
    void playRequested(const ttt::Player& program, ttt::Mark programsSide,
                       const ttt::Position& start);
    void pythonChanged(const QString& python);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// The path of the one Python file, folder or archive that is being dragged; otherwise empty.
    static QString pathIn(const QMimeData& dragged);

    void layOut();
    void startNewFile();
    void chooseFile();
    void chooseCommand();
    void chooseClass();
    void chooseOptions();
    void checkAnew(LearnerProgram program);
    void startCheck();
    void cancel();
    void showReport(const check::Report& report);
    void requestPlay();
    bool hasProgram() const { return !m_request.program.name().isEmpty(); }

    check::CheckRequest m_request;
    check::Report m_report;

    PlainLabel* m_headline;
    PlainLabel* m_status;
    QProgressBar* m_progress;
    checker::ReportView* m_view;
    QPushButton* m_run = nullptr; ///< Cancel while the check runs, and otherwise Check Again.
    QPushButton* m_explore = nullptr;
    QPushButton* m_play = nullptr;

    checker::SaveWatcher m_watcher;
    Worker m_worker;
};

} // namespace ttt
