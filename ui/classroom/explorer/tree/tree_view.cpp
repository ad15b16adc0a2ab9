#include "ui/classroom/explorer/tree/tree_view.h"

#include "ui/classroom/explorer/text/step_text.h"
#include "ui/classroom/explorer/tree/stepper.h"
#include "ui/common/live_text.h"
#include "ui/theme/desktop.h"
#include "ui/theme/style.h"
#include "ui/theme/theme.h"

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

TreeView::TreeView(const Stepper& stepper, Content content) : m_stepper(stepper), m_content(content)
{
    // The scene stays empty: the view lends its scrolling and zooming to paintTree().
    setScene(new QGraphicsScene(this));
    setObjectName("tree");
    setFrameShape(QFrame::NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setDragMode(ScrollHandDrag);
    setViewportUpdateMode(FullViewportUpdate); // the names of the layers do not scroll
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    m_passingDown.setStartValue(0.0);
    m_passingDown.setEndValue(1.0);
    m_passingDown.setDuration(450);
    m_passingDown.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_passingDown, &QVariantAnimation::valueChanged, this,
            [this] { viewport()->update(); });
    connect(&m_passingDown, &QVariantAnimation::finished, this, [this] { viewport()->update(); });

    connect(&stepper, &Stepper::traceChanged, this, [this] {
        m_zoom.reset();
        m_fitsAll = false;
        measureTree();
    });
    connect(&stepper, &Stepper::stepChanged, this, &TreeView::showStep);
    if (stepper.trace()) {
        measureTree();
        showStep();
    }
    setAccessibleName(tr("Search tree"));
    viewport()->update();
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
    if (!m_stepper.trace())
        return;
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
    const textbook::TraceCursor cursor = m_stepper.cursor();
    m_folds.clear();
    rebuild(cursor.current().path);
    frameChosen();
    m_passingDown.stop();
    if (m_animated && !Desktop::choices().reducedMotion && isVisible() &&
        !m_stepper.isTooFastToRead() && m_stepper.step() > 0 &&
        cursor.step().action == textbook::Trace::Action::Enter &&
        cursor.trace().problem.options.prunes())
        m_passingDown.start();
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
    if (m_picture.nodes().empty())
        return;
    const qreal zoom = m_zoom.value_or(fittingZoom());
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(m_picture.nodeRect(chosen()).center());
}

qreal TreeView::fittingZoom() const
{
    const qreal natural = m_magnification * std::clamp(fontMetrics().height() / 19.0, 1.0, 1.4);
    const QSizeF size = m_picture.bounds().size();
    const qreal whole = std::min((width() - 6) / size.width(), (height() - 6) / size.height());
    if (m_fitsAll || whole >= 0.52 * natural)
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
    const Theme& theme = Theme::current();
    painter->fillRect(visible, theme.surface);
    if (m_picture.nodes().empty())
        return;
    const textbook::State& root = m_stepper.trace()->problem.root;
    const auto paintBand = [&](int layer, qreal width) {
        const QRectF row = m_picture.layerRect(layer);
        const QRectF band(visible.left(), row.top(), width, row.height());
        painter->setRenderHint(QPainter::Antialiasing, false);
        painter->fillRect(band, root.isMax() == (layer % 2 == 0) ? theme.surface : theme.window);
        return band;
    };
    for (int layer = 0; layer < m_picture.layerCount(); ++layer)
        paintBand(layer, visible.width());

    TreeStyle style{theme, m_content, m_chosen};
    if (m_passingDown.state() == QAbstractAnimation::Running)
        style.passingDown = m_passingDown.currentValue().toReal();
    paintTree(*painter, m_stepper.cursor(), m_picture, style, visible);
    // The names of the layers keep to the left edge, over whatever scrolls past.
    for (int layer = 0; layer < m_picture.layerCount(); ++layer) {
        const QRectF band = paintBand(layer, TreePicture::gutter);
        if (m_picture.hasChoiceIn(layer))
            paintLayerName(*painter, root, layer, theme, band);
    }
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
