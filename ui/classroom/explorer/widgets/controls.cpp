#include "ui/classroom/explorer/widgets/controls.h"

#include "ui/common/live_text.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QSplitter>

namespace ttt::explorer {

QComboBox* newChoice(const char* name, int count)
{
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->setMinimumWidth(90);
    choice->addItems(QStringList(count, QString()));
    return choice;
}

PlainLabel* newLabel(const char* name, TextStyle style)
{
    auto* label = new PlainLabel;
    label->setObjectName(name);
    setTextStyle(label, style);
    return label;
}

QLineEdit* newAnswerField(const char* name)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setMaxLength(12);
    field->setMaximumWidth(field->fontMetrics().horizontalAdvance("−infinity") + 16);
    return field;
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

QWidget* newSplitter(QWidget* tree, QScrollArea* panel)
{
    auto* splitter = new QSplitter;
    splitter->addWidget(tree);
    splitter->addWidget(panel);
    splitter->setHandleWidth(10);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({1, std::clamp(21 * panel->fontMetrics().height(), 340, 430)});
    splitter->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    splitter->setMinimumHeight(260);
    return splitter;
}

QBoxLayout* newCardColumn(QWidget* card)
{
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(14, 10, 14, 12);
    return column;
}

} // namespace ttt::explorer
