#pragma once

#include <QDialog>

#include <functional>

class QBoxLayout;
class QScrollArea;

namespace ttt {

/// A window beside the game. It never blocks play, closes with Escape or the usual shortcut, and
/// deletes itself.
class SideWindow : public QDialog {
    Q_OBJECT

public:
    explicit SideWindow(QWidget* parent);
};

/// Brings the window of that `name` to the front. Only if `parent` has none open is `make` called.
QWidget* openOnce(QWidget* parent, const QString& name, const std::function<QWidget*()>& make);

/// Lets `content` scroll, for small screens and large text. It adds no frame and no tab stop.
QScrollArea* scrollable(QWidget* content);

/// A button that Enter presses only while it has the focus, added to `layout`.
QPushButton* addButton(QBoxLayout* layout, const QString& objectName, const QString& text = {});

} // namespace ttt
