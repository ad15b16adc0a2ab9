#include "ui/classroom/explorer/tree/tree_view.h"

#include "ui/classroom/explorer/text/step_text.h"
#include "ui/classroom/explorer/tree/stepper.h"
#include "ui/common/live_text.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ttt::explorer {

namespace {

constexpr int mostNodesShownWhole = 64;
constexpr int mostNodesUnfolded = 1'000;
constexpr qreal leastZoom = 0.1;

} // namespace

TreeView::TreeView(const Stepper& stepper) : m_stepper(stepper)
{
    // The scene stays empty: the view lends its scrolling and zooming to paintTree().
    setScene(new QGraphicsScene(this));
    setObjectName("tree");
    setFrameShape(QFrame::NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setDragMode(ScrollHandDrag);
    setViewportUpdateMode(FullViewportUpdate); // the names of the layers do not scroll
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    connect(&stepper, &Stepper::traceChanged, this, [this] {
        m_zoom.reset();
        m_fitsAll = false;
        measureTree();
    });
    connect(&stepper, &Stepper::stepChanged, this, &TreeView::showStep);
    setAccessibleName(tr("Search tree"));
    showStep();
}

void TreeView::pointAt(const textbook::Path& path)
{
    m_chosen = m_picture.find(path).value_or(m_chosen);
    frameChosen();
    viewport()->update();
}

void TreeView::setUnfoldingAll(bool all)
{
    m_unfoldingAll = all;
    m_folds.clear();
    measureTree();
    rebuild(textbook::Path(chosen().view.path));
    frameChosen();
}

std::optional<int> TreeView::unfoldingLimit() const
{
    return m_unfoldingAll && !m_unfolding.isWhole ? std::optional(m_unfolding.depth) : std::nullopt;
}

void TreeView::zoomBy(qreal factor)
{
    m_zoom = std::clamp(transform().m11() * factor, leastZoom, 4.0);
    setTransform(QTransform::fromScale(*m_zoom, *m_zoom));
}

void TreeView::zoomToFit()
{
    m_zoom.reset();
    m_fitsAll = true;
    frameChosen();
}

void TreeView::measureTree()
{
    const textbook::Trace& trace = *m_stepper.trace();
    const bool wantsAll = m_unfoldingAll || trace.problem.root.numbers();
    m_unfolding = unfoldingWithin(trace, wantsAll ? mostNodesUnfolded : mostNodesShownWhole);
    if (!wantsAll && !m_unfolding.isWhole)
        m_unfolding.depth = 0;
}

void TreeView::showStep()
{
    m_folds.clear();
    rebuild(m_stepper.cursor().current().path);
    frameChosen();
}

void TreeView::rebuild(const textbook::Path& chosenPath)
{
    using Layout = TreePicture::Layout;
    m_picture = TreePicture(m_stepper.cursor(),
                            m_unfolding.depth > 0 ? Layout::OverLeaves : Layout::OneBranch,
                            m_unfolding.depth, m_folds);
    m_chosen = m_picture.find(chosenPath).value_or(0);
    setSceneRect(m_picture.bounds());
    viewport()->update();
    emit chosenChanged();
}

void TreeView::frameChosen()
{
    const qreal zoom = m_zoom.value_or(fittingZoom());
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(m_picture.nodeRect(chosen()).center());
}

qreal TreeView::fittingZoom() const
{
    const qreal natural = std::clamp(fontMetrics().height() / 19.0, 1.0, 2.0);
    const QSizeF size = m_picture.bounds().size();
    const qreal whole = std::min((width() - 6) / size.width(), (height() - 6) / size.height());
    if (m_fitsAll || whole >= 0.52)
        return std::clamp(whole, leastZoom, 1.5 * natural);
    // All of it would be too small to read, so it scrolls: up and down only, if that will do.
    const int scrollBar = verticalScrollBar()->sizeHint().width();
    return std::clamp((width() - scrollBar - 6) / size.width(), 0.7 * natural, natural);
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
    const QPointF before = m_picture.shapeRect(chosen()).center();
    const QPointF middle = mapToScene(viewport()->rect().center());
    if (unfolded && m_picture.layout() == TreePicture::Layout::OneBranch) {
        // A large tree has room for one branch at a time.
        for (const TreePicture::Node& node : m_picture.nodes()) {
            if (node.layer() == chosen().layer())
                m_folds[node.view.path] = false;
        }
    }
    m_folds[path] = unfolded;
    rebuild(path);
    if (const QPointF shift = m_picture.shapeRect(chosen()).center() - before; !shift.isNull())
        centerOn(middle + shift); // keeps the node under the pointer
}

void TreeView::announceChosen()
{
    announce(this, StepText::inFull(m_stepper.cursor(), chosen().view));
}

void TreeView::drawBackground(QPainter* painter, const QRectF&)
{
    const QRectF visible = viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
    paintTree(*painter, m_stepper.cursor(), m_picture, {Theme::current(), m_content, m_chosen},
              visible);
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
    if (size() == m_framedSize)
        return;
    m_framedSize = size();
    frameChosen();
}

void TreeView::focusInEvent(QFocusEvent* event)
{
    QGraphicsView::focusInEvent(event);
    announceChosen();
}

void TreeView::keyPressEvent(QKeyEvent* event)
{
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
