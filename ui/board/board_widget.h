#pragma once

#include "ui/board/board_picture.h"

#include <QPixmap>
#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

class QAbstractButton;

namespace ttt {

/// Shows a board and reports the cells that the player chooses. It knows no rules.
///
/// The board paints everything itself. Over each cell lies an invisible button, which brings
/// focus, hovering and screen-reader support. The buttons are never disabled, since that would
/// throw the focus out of the board whenever the computer thinks.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    explicit BoardWidget(QWidget* parent = nullptr);

    const BoardPicture& picture() const { return m_picture; }
    /// Also takes the digit and arrow keys that nothing else in `window` wants.
    void takeKeysFrom(QWidget* window);
    bool isCelebrating() const { return m_cheering.state() == QAbstractAnimation::Running; }
    QSize minimumSizeHint() const override;

public slots:
    /// A last move that is new on the board draws itself.
    void setPicture(const ttt::BoardPicture& picture);
    /// The faint mark under the pointer; none while clicks would do nothing.
    void setPointerMark(std::optional<ttt::Mark> mark);
    void setAnimated(bool animated);
    /// Cheers the win on show, until the marks change.
    void celebrate();

signals:
    void cellChosen(ttt::Cell cell);
    /// By notches; towards the player is positive.
    void wheelTurned(int steps);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool mayAnimate() const;
    void makeButtons();
    void placeButtons();
    void updateButtons();
    void nameButtons();
    bool invitesAClick(Cell cell) const;
    QString describe(Cell cell) const;
    void setCurrentCell(Cell cell);
    bool handleKey(const QKeyEvent& key, bool onBoard);
    QAbstractButton* buttonAt(Cell cell) const;

    BoardPicture m_picture;
    QList<QAbstractButton*> m_buttons; ///< In reading order.
    Cell m_current;                    ///< The one cell that Tab stops at.
    std::optional<Mark> m_pointerMark;
    bool m_animated = true;
    int m_wheelRest = 0;         ///< A touchpad turns by less than a notch.
    QVariantAnimation m_drawing; ///< From 0 to 1 for the mark, then on to 2 for a completed line.
    QVariantAnimation m_cheering;
    QTimer m_renamingPause;
    QPixmap m_stillParts; ///< Null when out of date.
};

} // namespace ttt
