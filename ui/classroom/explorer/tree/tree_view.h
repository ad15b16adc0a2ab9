#pragma once

#include "ui/classroom/explorer/tree/tree_painter.h"

#include <QGraphicsView>

namespace ttt::explorer {

class Stepper;

/// Shows the tree at the stepper's step, and lets the learner choose, unfold, pan and zoom.
/// Each step starts afresh from the current node, so a step always looks the same.
class TreeView : public QGraphicsView {
    Q_OBJECT

public:
    explicit TreeView(const Stepper& stepper);

    const TreePicture& picture() const { return m_picture; }
    const TreePicture::Node& chosen() const { return m_picture.nodes().at(m_chosen); }
    /// Chooses the node, which is the current one or one of its neighbours.
    void pointAt(const textbook::Path& path);

    /// A small tree is always shown whole. A large one shows one branch, unless this is set.
    void setUnfoldingAll(bool all);
    /// The depth at which unfolding all had to stop, if it had to.
    std::optional<int> unfoldingLimit() const;

    void zoomBy(qreal factor);
    /// Keeps all that is unfolded in sight, however small, until the next zoom or trace.
    void zoomToFit();
    /// It shows from the next step on.
    void setContent(Content content) { m_content = content; }
    Content content() const { return m_content; }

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
    void measureTree();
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
    Content m_content = Content::Progress;
    TreePicture m_picture;
    Unfolding m_unfolding; ///< How far it is unfolded before any folds.
    Folds m_folds;
    int m_chosen = 0;
    bool m_unfoldingAll = false;
    std::optional<qreal> m_zoom; ///< The learner's own.
    bool m_fitsAll = false;
    QSize m_framedSize;
    QPoint m_pressedAt;
};

} // namespace ttt::explorer
