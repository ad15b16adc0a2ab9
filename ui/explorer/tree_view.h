#pragma once

#include "ui/explorer/tree_picture.h"

#include <QGraphicsView>

namespace ttt::explorer {

class Stepper;

/// Shows the tree at the stepper's step, and lets the learner choose, unfold, pan and zoom.
/// Each step starts afresh from the current node, so a step always looks the same.
class TreeView : public QGraphicsView {
    Q_OBJECT

public:
    explicit TreeView(const Stepper& stepper, QWidget* parent = nullptr);

    const TreePicture& picture() const { return m_picture; }
    /// There is one as soon as the picture has any nodes.
    const TreePicture::Node& chosen() const { return m_picture.nodes().at(m_chosen); }

    void zoomBy(qreal factor);
    /// Goes back to choosing the zoom by itself.
    void resetZoom();

    QSize minimumSizeHint() const override { return {200, 160}; }

signals:
    void chosenChanged();

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void showStep();
    void rebuild(const textbook::Path& chosenPath);
    void choose(int index);
    void chooseBeside(int offset);
    void chooseBelow();
    void setUnfolded(bool unfolded);
    void announceChosen();
    void frameChosen();
    qreal fittingZoom() const;

    const Stepper& m_stepper;
    TreePicture m_picture;
    Folds m_folds;
    int m_chosen = 0;
    std::optional<qreal> m_zoom; ///< The learner's own.
    QSize m_framedSize;
    QPoint m_pressedAt;
};

} // namespace ttt::explorer
