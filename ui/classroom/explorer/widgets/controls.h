#pragma once

#include "ui/theme/scale.h"

#include <QComboBox>

class QBoxLayout;
class QLineEdit;
class QScrollArea;

namespace ttt {
class PlainLabel;
}

namespace ttt::explorer {

/// A drop-down list of `count` items, to be named later. It shrinks when room is short.
QComboBox* newChoice(const char* name, int count);

PlainLabel* newLabel(const char* name, TextStyle style = TextStyle::Body);

/// A short field for a number.
QLineEdit* newAnswerField(const char* name);

/// Lets `content` scroll when large text leaves it too little room.
QScrollArea* newScroller(QWidget* content);

/// `tree` with `panel` beside it, for a page's top.
QWidget* newSplitter(QWidget* tree, QScrollArea* panel);

/// Stacks its widgets on a card.
QBoxLayout* newCardColumn(QWidget* card);

} // namespace ttt::explorer
