#include "ui/classroom/explorer/widgets.h"

#include "ui/theme/style.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

namespace ttt::explorer {

Card::Card() : m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(space::medium, space::medium, space::medium, space::medium);
    m_column->setSpacing(space::small);
}

QBoxLayout* Card::addRow()
{
    auto* row = new QHBoxLayout;
    m_column->addLayout(row);
    return row;
}

void Card::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintPanel(painter, rect());
}

PlainLabel* addLabel(QBoxLayout* layout, const char* name, TextStyle style)
{
    auto* label = new PlainLabel;
    label->setObjectName(name);
    setTextStyle(label, style);
    layout->addWidget(label);
    return label;
}

QLineEdit* addAnswerField(QBoxLayout* layout, const char* name, const QString& accessibleName)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(accessibleName);
    field->setMaxLength(12);
    field->setMaximumWidth(field->fontMetrics().horizontalAdvance("−infinity") + space::large);
    layout->addWidget(field);
    return field;
}

QAction* newAction(QWidget* owner, const char* name, const QString& text, const char* keys,
                   const std::function<void()>& run)
{
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcuts(QKeySequence::listFromString(keys));
    action->setToolTip(text + "  (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    QObject::connect(action, &QAction::triggered, owner, run);
    owner->addAction(action);
    return action;
}

QToolButton* addToolButton(QBoxLayout* layout, QAction* action)
{
    auto* button = new QToolButton;
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setAccessibleName(action->text());
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    layout->addWidget(button);
    return button;
}

} // namespace ttt::explorer
