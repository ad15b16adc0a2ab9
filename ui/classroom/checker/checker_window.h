#pragma once

#include "classroom/checker/program_check.h"
#include "model/worker.h"
#include "players/player.h"
#include "ui/classroom/checker/save_watcher.h"
#include "ui/common/side_window.h"

class QMimeData;
class QProgressBar;
class QTabWidget;

namespace ttt {

class PlainLabel;

namespace checker {
class ConsolePage;
class ExampleBoard;
class FindingsPage;
class OptionsPage;
} // namespace checker

/// Check My Program: runs a learner's program on a worker, and shows what is wrong with it.
class CheckerWindow : public SideWindow {
    Q_OBJECT

public:
    /// `python` is the one that the user has named, if any.
    explicit CheckerWindow(QWidget* parent, const QString& python = {});

public slots:
    /// Asks before it runs the file, and checks it again whenever it is saved.
    void checkFile(const QString& path);
    /// The same for a game in a terminal, in any language.
    void checkCommand(const QString& command);
    /// Asks once, and checks all the submissions there in a window of their own.
    void checkFolder(const QString& folder);

signals:
    void exploreRequested(const ttt::Position& position);
    /// The user has agreed to run `program` already. `start` is unfinished.
    void playRequested(const ttt::Player& program, ttt::Mark programsSide,
                       const ttt::Position& start);
    void pythonChanged(const QString& python);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Stage { NoFile, Running, Cancelled, Finished };

    /// The path of the one Python file or folder that is being dragged; otherwise empty.
    static QString pathIn(const QMimeData& dragged);

    void layOut();
    void chooseFolder();
    void checkAnew(const LearnerProgram& program);
    void startCheck();
    void cancel();
    void showCheck(const ProgramCheck& check, Stage stage);
    void showStage();
    void showExample();
    void requestPlay();
    void setTexts();
    QString verdict() const;

    std::optional<LearnerProgram> m_program;
    QStringList m_typed; ///< The learner's answers to its first questions.
    ProgramCheck m_check;
    Stage m_stage = Stage::NoFile;

    checker::ExampleBoard* m_board;
    checker::FindingsPage* m_findings;
    checker::OptionsPage* m_options;
    checker::ConsolePage* m_console;
    QTabWidget* m_tabs;
    PlainLabel* m_verdict;
    PlainLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_choose = nullptr;
    QPushButton* m_command = nullptr;
    QPushButton* m_folder = nullptr;
    QPushButton* m_run = nullptr; ///< Cancel while the check runs, and otherwise Check Again.
    QPushButton* m_explore = nullptr;
    QPushButton* m_play = nullptr;

    checker::SaveWatcher m_watcher;
    Worker m_worker;
};

} // namespace ttt
