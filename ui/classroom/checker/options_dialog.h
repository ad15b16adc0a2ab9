#pragma once

#include "classroom/checker/program_check.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace ttt::checker {

/// What the checker cannot find out by itself. It deletes itself when it closes.
class OptionsDialog : public QDialog {
    Q_OBJECT

public:
    OptionsDialog(QWidget* parent, const check::CheckRequest& request);

    /// The one that it was given, with the choices made.
    check::CheckRequest request() const;

private:
    check::CheckRequest m_request;
    QPlainTextEdit* m_answers;
    QLineEdit* m_function;
    QComboBox* m_plays;
    QComboBox* m_first;
    QLineEdit* m_python;
};

} // namespace ttt::checker
