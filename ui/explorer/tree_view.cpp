#include "ui/explorer/tree_view.h"

#include "ui/common/live_text.h"
#include "ui/explorer/search_words.h"
#include "ui/explorer/stepper.h"
#include "ui/explorer/tree_painter.h"
#include "ui/theme/style.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ttt::explorer {

TreeView::TreeView(const Stepper& stepper, QWidget* parent)
    : QGraphicsView(parent), m_stepper(stepper)
{
    // The scene stays empty: the view lends its scrolling and zooming to paintTree().
    setScene(new QGraphicsScene(this));
    setObjectName("tree");
    setFrameShape(QFrame::NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setDragMode(ScrollHandDrag);
    setViewportUpdateMode(FullViewportUpdate); // the names of the layers do not scroll
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    connect(&stepper, &Stepper::traceChanged, this, [this] { m_zoom.reset(); });
    connect(&stepper, &Stepper::stepChanged, this, &TreeView::showStep);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Search tree"));
        viewport()->update();
    });
}

void TreeView::zoomBy(qreal factor)
{
    m_zoom = std::clamp(transform().m11() * factor, 0.3, 4.0);
    setTransform(QTransform::fromScale(*m_zoom, *m_zoom));
}

void TreeView::resetZoom()
{
    m_zoom.reset();
    frameChosen();
}

void TreeView::showStep()
{
    m_folds.clear();
    rebuild(m_stepper.moment()->current().path);
    frameChosen();
}

void TreeView::rebuild(const textbook::Path& chosenPath)
{
    m_picture = TreePicture(*m_stepper.moment(), m_folds);
    m_chosen = m_picture.find(chosenPath).value_or(0);
    setSceneRect(m_picture.bounds());
    viewport()->update();
    emit chosenChanged();
}

void TreeView::frameChosen()
{
    if (m_picture.nodes().empty())
        return;
    const qreal zoom = m_zoom.value_or(fittingZoom());
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(m_picture.nodeRect(chosen()).center());
}

qreal TreeView::fittingZoom() const
{
    const qreal natural = std::clamp(fontMetrics().height() / 19.0, 1.0, 1.6);
    const int scrollBar = m_picture.isWhole() ? 0 : verticalScrollBar()->sizeHint().width();
    const qreal byWidth = (width() - scrollBar - 6) / m_picture.bounds().width();
    if (!m_picture.isWhole())
        return std::clamp(byWidth, 0.8 * natural, natural);
    const qreal byHeight = (height() - 6) / m_picture.bounds().height();
    return std::clamp(std::min(byWidth, byHeight), 0.65 * natural, 1.5 * natural);
}

void TreeView::choose(int index)
{
    m_chosen = index;
    const int clearOfGutter = qRound(TreePicture::gutter * transform().m11());
    ensureVisible(m_picture.nodeRect(chosen()), clearOfGutter, 20);
    viewport()->update();
    emit chosenChanged();
    announceChosen();
}

void TreeView::chooseBeside(int offset)
{
    const int index = m_chosen + offset;
    if (index >= 0 && index < std::ssize(m_picture.nodes()) &&
        m_picture.nodes()[index].layer() == chosen().layer())
        choose(index);
}

void TreeView::chooseBelow()
{
    setUnfolded(true);
    const std::vector<int>& children = chosen().children;
    const auto onLine = std::ranges::find_if(
        children, [this](int child) { return m_picture.nodes()[child].onLine; });
    if (!children.empty())
        choose(onLine != children.end() ? *onLine : children.front());
}

void TreeView::setUnfolded(bool unfolded)
{
    const textbook::Path path = chosen().view.path;
    const QPointF before = m_picture.boardRect(chosen()).center();
    const QPointF middle = mapToScene(viewport()->rect().center());
    if (unfolded && !m_picture.isWhole()) {
        // A large tree has room for one branch at a time.
        for (const TreePicture::Node& node : m_picture.nodes()) {
            if (node.layer() == chosen().layer())
                m_folds[node.view.path] = false;
        }
    }
    m_folds[path] = unfolded;
    rebuild(path);
    if (const QPointF shift = m_picture.boardRect(chosen()).center() - before; !shift.isNull())
        centerOn(middle + shift); // keeps the node under the pointer
}

void TreeView::announceChosen()
{
    announce(this, SearchWords::nodeInFull(*m_stepper.moment(), chosen().view));
}

void TreeView::drawBackground(QPainter* painter, const QRectF&)
{
    const QRectF visible = viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
    if (m_picture.nodes().empty())
        painter->fillRect(visible, Theme::current().surface);
    else
        paintTree(*painter, m_picture, visible, m_chosen);
}

void TreeView::paintEvent(QPaintEvent* event)
{
    QGraphicsView::paintEvent(event);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        QPainter painter(viewport());
        paintCard(painter, viewport()->rect(), Qt::transparent, Theme::current().text, 6, 2);
    }
}

void TreeView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    // Scroll bars coming and going resize the viewport too, and must not move the tree.
    if (std::exchange(m_framedSize, size()) != size())
        frameChosen();
}

void TreeView::focusInEvent(QFocusEvent* event)
{
    QGraphicsView::focusInEvent(event);
    if (!m_picture.nodes().empty())
        announceChosen();
}

void TreeView::keyPressEvent(QKeyEvent* event)
{
    if (m_picture.nodes().empty())
        return;
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        QGraphicsView::keyPressEvent(event); // pans with the arrows
        return;
    }
    switch (event->key()) {
    case Qt::Key_Left: chooseBeside(-1); break;
    case Qt::Key_Right: chooseBeside(+1); break;
    case Qt::Key_Up: choose(std::max(0, chosen().parent)); break;
    case Qt::Key_Down: chooseBelow(); break;
    case Qt::Key_Home: choose(0); break;
    case Qt::Key_Space:
    case Qt::Key_Enter:
    case Qt::Key_Return: setUnfolded(chosen().children.empty()); break;
    default: QGraphicsView::keyPressEvent(event);
    }
}

void TreeView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    QGraphicsView::mousePressEvent(event);
}

void TreeView::mouseReleaseEvent(QMouseEvent* event)
{
    QGraphicsView::mouseReleaseEvent(event);
    const bool dragged =
        (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
    const bool inGutter = event->pos().x() < TreePicture::gutter * transform().m11();
    const auto index = m_picture.nodeAt(mapToScene(event->pos()));
    if (event->button() != Qt::LeftButton || dragged || inGutter || !index)
        return;
    const bool again = index == m_chosen;
    choose(*index);
    setUnfolded(!again || chosen().children.empty());
}

void TreeView::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QGraphicsView::wheelEvent(event);
        return;
    }
    setTransformationAnchor(AnchorUnderMouse);
    zoomBy(std::pow(1.15, event->angleDelta().y() / 120.0));
    setTransformationAnchor(AnchorViewCenter);
}

} // namespace ttt::explorer
