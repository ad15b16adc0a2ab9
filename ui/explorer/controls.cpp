#include "ui/explorer/controls.h"

#include <QComboBox>
#include <QScrollArea>
#include <QShortcut>

namespace ttt::explorer {

Command::Command(const char* name, const QList<QKeySequence>& keys, QObject* receiver,
                 const std::function<void()>& run)
    : m_shortcut(new QShortcut(this))
{
    setObjectName(name);
    setFocusPolicy(Qt::TabFocus);
    setIconSize(QSize(1, 1) * std::max(16, fontMetrics().ascent()));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    connect(this, &QToolButton::clicked, receiver, run);

    // Unlike the button's own shortcut, this takes several keys and does not delay the click.
    m_shortcut->setKeys(keys);
    connect(m_shortcut, &QShortcut::activated, this, &QToolButton::click);
}

void Command::setLabel(const QString& label)
{
    const QString keys = m_shortcut->key().toString(QKeySequence::NativeText);
    setText(label);
    setAccessibleName(label);
    setToolTip(label + "  (" + keys + ')');
}

QComboBox* newChoice(const char* name, int count)
{
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->addItems(QStringList(count, QString()));
    return choice;
}

QScrollArea* newScroller(QWidget* content)
{
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    return scroller;
}

} // namespace ttt::explorer
