#pragma once

#include <QKeySequence>
#include <QToolButton>

#include <functional>

class QComboBox;
class QScrollArea;
class QShortcut;

namespace ttt::explorer {

/// A button whose shortcuts work anywhere in the window while it is visible.
class Command : public QToolButton {
    Q_OBJECT

public:
    Command(const char* name, const QList<QKeySequence>& keys, QObject* receiver,
            const std::function<void()>& run);

    /// Sets the text, the accessible name, and a tool tip that gives the shortcut.
    void setLabel(const QString& label);

private:
    QShortcut* m_shortcut;
};

/// A drop-down list of `count` items, to be named later.
QComboBox* newChoice(const char* name, int count);

/// Lets `content` scroll when large text leaves it too little room.
QScrollArea* newScroller(QWidget* content);

} // namespace ttt::explorer
