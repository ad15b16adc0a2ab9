#pragma once

#include "classroom/checker/program_check.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace ttt::checker {

/// How a file is to be checked: its side, who starts, its function, and which Python.
class OptionsPage : public QWidget {
    Q_OBJECT

public:
    explicit OptionsPage(const QString& python, QWidget* parent = nullptr);

    /// `program` has its file or its command.
    CheckRequest requestFor(LearnerProgram program) const;
    /// Forgets the choices that belong to one file.
    void resetForNewFile();

signals:
    void changed();
    void pythonChanged(const QString& python);

private:
    QComboBox* m_plays;
    QComboBox* m_first;
    QLineEdit* m_function;
    QLineEdit* m_python;
};

} // namespace ttt::checker
