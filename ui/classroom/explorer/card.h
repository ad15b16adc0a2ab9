#pragma once

#include <QWidget>

namespace ttt::explorer {

/// A rounded panel for other widgets to sit on.
class Card : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ttt::explorer
