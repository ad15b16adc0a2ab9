#pragma once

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

/// `scale` is relative to the application's font.
PlainLabel* newLabel(const char* name, qreal scale = 1, QFont::Weight weight = QFont::Normal);

/// A short field for a number.
QLineEdit* newAnswerField(const char* name);

/// Lets `content` scroll when large text leaves it too little room.
QScrollArea* newScroller(QWidget* content);

/// `tree` with `panel` beside it, for a page's top.
QWidget* newSplitter(QWidget* tree, QScrollArea* panel);

/// Stacks its widgets on a card.
QBoxLayout* newCardColumn(QWidget* card);

} // namespace ttt::explorer
