#pragma once

#include "classroom/checker/learner_program.h"
#include "players/player.h"
#include "ui/common/dialogs.h"

#include <QDialog>

namespace ttt {

/// Asks for a Python file or a command to play one side of a game. It never blocks.
class ProgramChooser : public QDialog {
    Q_OBJECT

public:
    /// Opens the dialog. `chosen` is called once the user has also agreed to run the program.
    /// `python` is the one that they have named, if any.
    static void choose(QWidget* parent, const Rules& rules, const QString& python,
                       const std::function<void(const Player&)>& chosen);
    static void askForPythonFile(QWidget* parent, const FileChosen& chosen);

private:
    ProgramChooser(QWidget* parent, const Rules& rules, const QString& python);

    /// Why the program cannot play, as far as can be told without running it.
    static QString objection(const LearnerProgram& program, const Rules& rules);

    bool m_isPythonFile = false;
    QStringList m_command; ///< Or the Python file.
    Player m_player;
};

} // namespace ttt
