#pragma once

#include "ui/board/board_picture.h"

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
    QSize minimumSizeHint() const override;

public slots:
    /// A last move that is new on the board draws itself.
    void setPicture(const ttt::BoardPicture& picture);
    void setAnnotations(const ttt::Annotations& annotations);
    /// The faint mark under the pointer; none while clicks would do nothing.
    void setPointerMark(std::optional<ttt::Mark> mark);
    void setAnimated(bool animated);

signals:
    void cellChosen(ttt::Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeButtons();
    void placeButtons();
    void updateButtons();
    void setCurrentCell(Cell cell);
    bool handleKey(const QKeyEvent& key, bool onBoard);
    QAbstractButton* buttonAt(Cell cell) const;

    BoardPicture m_picture;
    QList<QAbstractButton*> m_buttons; ///< In reading order.
    Cell m_current;                    ///< The one cell that Tab stops at.
    std::optional<Mark> m_pointerMark;
    bool m_animated = true;
    bool m_showFocus = false;    ///< Only once the keyboard is in use.
    QVariantAnimation m_drawing; ///< From 0 to 1 for the mark, then on to 2 for a strike.
};

} // namespace ttt
