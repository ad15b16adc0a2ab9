#pragma once

#include <QWidget>

#include <optional>

class QBoxLayout;
class QScrollArea;

namespace ttt {

class BoardWidget;
class GamePanel;
class PlainLabel;
class ScorePanel;

/// Places the board, the score and the panels: in one column in a narrow window, and otherwise the
/// board at full height with the rest beside it.
class StageLayout : public QWidget {
    Q_OBJECT

public:
    /// Takes ownership of them all.
    StageLayout(BoardWidget* board, ScorePanel* score, QWidget* gameName, GamePanel* game);

    /// Shows `panel` in place of the game's own, or with null the game's own again. A narrow window
    /// is widened for as long as that lasts.
    void setPanel(QWidget* panel);
    void setPanelTitle(const QString& title);
    bool isWide() const { return m_isWide; }
    /// Call it when the board's shape has changed.
    void arrange();

signals:
    void backRequested();
    void widthChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    void makeSide();
    void sizeSide();
    void setWide(bool wide);
    void fitWindow();

    BoardWidget* m_board;
    ScorePanel* m_score;
    QWidget* m_header;
    GamePanel* m_game;
    QWidget* m_panel = nullptr;
    bool m_isWide = false;
    std::optional<std::pair<QRect, QSize>> m_widened; ///< The window before, and its size after.

    QBoxLayout* m_row;
    QBoxLayout* m_column;
    // Made when the window is first wide.
    QScrollArea* m_side = nullptr;
    QBoxLayout* m_sideColumn = nullptr;
    QWidget* m_titleRow = nullptr;
    PlainLabel* m_title = nullptr;
};

} // namespace ttt
