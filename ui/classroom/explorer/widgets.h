#pragma once

// The small parts that the explorer's page is built from.

#include "ui/common/live_text.h"

class QBoxLayout;
class QLineEdit;
class QToolButton;

namespace ttt::explorer {

/// A rounded panel with a column for other widgets.
class Card : public QWidget {
public:
    Card();

    QBoxLayout* column() const { return m_column; }
    QBoxLayout* addRow();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QBoxLayout* m_column;
};

PlainLabel* addLabel(QBoxLayout* layout, const char* name, TextStyle style = TextStyle::Body);
/// A short field for a number.
QLineEdit* addAnswerField(QBoxLayout* layout, const char* name, const QString& accessibleName);

/// Its keys, such as "PgDown; Ctrl+Right", work anywhere in the window while `owner` is visible.
QAction* newAction(QWidget* owner, const char* name, const QString& text, const char* keys,
                   const std::function<void()>& run);
/// A button for the action, with the same object name. A click leaves the focus where it is.
QToolButton* addToolButton(QBoxLayout* layout, QAction* action);

} // namespace ttt::explorer
