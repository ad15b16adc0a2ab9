#include "ui/common/side_window.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>

namespace ttt {

namespace {

/// Scrolls up and down only, so it asks for its content's whole width.
class ColumnScroller : public QScrollArea {
public:
    QSize minimumSizeHint() const override
    {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(),
                QScrollArea::minimumSizeHint().height()};
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched == widget() && event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::eventFilter(watched, event);
    }
};

class EnterButton : public QPushButton {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QPushButton::keyPressEvent(event);
    }
};

} // namespace

SideWindow::SideWindow(QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    new QShortcut(QKeySequence::Close, this, this, &QDialog::reject);
}

QWidget* openOnce(QWidget* parent, const QString& name, const std::function<QWidget*()>& make)
{
    for (QWidget* window : parent->findChildren<QWidget*>(name, Qt::FindDirectChildrenOnly)) {
        if (window->isVisible()) {
            window->raise();
            window->activateWindow();
            return window;
        }
    }
    QWidget* window = make();
    window->setObjectName(name);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

QScrollArea* scrollable(QWidget* content)
{
    auto* area = new ColumnScroller;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QPushButton* addButton(QBoxLayout* layout, const QString& objectName, const QString& text)
{
    auto* button = new EnterButton;
    button->setObjectName(objectName);
    button->setText(text);
    button->setAutoDefault(false);
    layout->addWidget(button);
    return button;
}

} // namespace ttt
