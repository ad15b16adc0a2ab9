#pragma once

#include "classroom/checker/program_check.h"
#include "model/worker.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace ttt {
class PlainLabel;
} // namespace ttt

namespace ttt::checker {

/// What the program has printed. For a game that could not be played, the learner can type here up
/// to their first move.
class ConsolePage : public QWidget {
    Q_OBJECT

public:
    explicit ConsolePage(QWidget* parent = nullptr);

    void setCheck(const ProgramCheck& check);
    /// Whether the check has a problem that typing may mend.
    bool asksForHelp() const;

signals:
    void answered(const QStringList& typed);

private:
    /// Runs the game from its start with these lines, and shows what it prints.
    void replay(const QStringList& typed);
    void showText(const QString& text);

    ProgramCheck m_check;
    QStringList m_typed;
    PlainLabel* m_advice;
    QPlainTextEdit* m_output;
    QLineEdit* m_input;
    QPushButton* m_done;
    QPushButton* m_restart;
    Worker m_worker;
};

} // namespace ttt::checker
