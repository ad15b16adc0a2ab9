#pragma once

#include <QWidget>

namespace ttt {

class BoardWidget;

/// Places the board and the one panel: side by side, or with the panel below where that makes the
/// board larger. The panel's size does not depend on what it shows, so the board never jumps.
class StageLayout : public QWidget {
    Q_OBJECT

public:
    /// Takes ownership of both.
    StageLayout(BoardWidget* board, QWidget* panel);

    /// Call it when the board's shape has changed.
    void arrange();
    QSize minimumSizeHint() const override;

signals:
    void arranged(bool isWide);

protected:
    bool event(QEvent* event) override;

private:
    BoardWidget* m_board;
    QWidget* m_panel;
};

} // namespace ttt
