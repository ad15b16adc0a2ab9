#include "ui/classroom/explorer/pages/presentation.h"

#include "ui/classroom/explorer/text/search_text.h"
#include "ui/classroom/explorer/tree/tree_view.h"
#include "ui/classroom/explorer/widgets/actions.h"
#include "ui/classroom/explorer/widgets/cards.h"
#include "ui/classroom/explorer/widgets/controls.h"
#include "ui/common/live_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QScreen>

namespace ttt::explorer {

namespace {

PlainLabel* newLargeLabel(const char* name, qreal pixels, QFont::Weight weight)
{
    auto* label = new PlainLabel;
    label->setObjectName(name);
    QFont font = label->font();
    font.setPixelSize(qRound(pixels));
    font.setWeight(weight);
    label->setFont(font);
    return label;
}

} // namespace

Presentation::Presentation(const SharedTrace& trace, int step, const QString& title,
                           const QString& words, QWidget* parent)
    : QWidget(parent, Qt::Window), m_view(new TreeView(m_stepper)),
      m_window(newLargeLabel("window", parent->screen()->size().height() / 16.0, QFont::Bold))
{
    setObjectName("presentation");
    setAttribute(Qt::WA_DeleteOnClose);
    setFocusPolicy(Qt::StrongFocus);
    // A projector of any size fills the same wall, so the type follows the screen's height.
    const qreal height = parent->screen()->size().height();
    m_view->setMagnification(std::max(1.0, height / 620));
    m_view->setFocusPolicy(Qt::NoFocus);
    PlainLabel* keys = newLabel("keys");
    keys->setMuted();
    keys->setAlignment(Qt::AlignCenter);
    PlainLabel* heading = newLargeLabel("lessonTitle", height / 24, QFont::Bold);
    PlainLabel* lesson = newLargeLabel("lessonWords", height / 38, QFont::Normal);
    heading->setText(title);
    lesson->setText(words);
    m_window->setWordWrap(false);
    m_window->setVisible(trace->problem.options.prunes());
    m_window->setMinimumWidth(m_window->fontMetrics().horizontalAdvance("α = −100 "));

    auto* side = new QVBoxLayout;
    side->setSpacing(space::large);
    side->addWidget(heading);
    side->addWidget(lesson);
    side->addStretch();
    side->addWidget(m_window);
    auto* row = new QHBoxLayout;
    row->setSpacing(space::large);
    row->addWidget(m_view, 5);
    row->addLayout(side, words.isEmpty() ? 0 : 2);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addWidget(new StepCard(m_stepper, std::max(1.0, height / 26 / fontMetrics().height())));
    column->addWidget(keys);

    newAction(this, Action::NextCutOff, [this] { m_stepper.goToNextCutOff(); });
    QAction* unfold = newAction(this, Action::UnfoldAll, [] {});
    unfold->setCheckable(true);
    connect(unfold, &QAction::toggled, m_view, &TreeView::setUnfoldingAll);
    newAction(this, Action::ZoomToFit, [this] { m_view->zoomToFit(); });
    newAction(this, Action::Close, [this] { close(); });
    connect(&m_stepper, &Stepper::stepChanged, this, &Presentation::showWindow);
    m_stepper.setTrace(trace, step);
    setWindowTitle(tr("Presentation"));
    setAccessibleName(windowTitle());
    keys->setText(tr("Arrow keys: step.   C: next cut-off.   U: unfold all.   Esc: leave."));
}

void Presentation::showWindow()
{
    const textbook::TraceCursor cursor = m_stepper.cursor();
    m_window->setText(
        SearchText::window(cursor.step().window, cursor.trace().problem.root).join('\n'));
}

void Presentation::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_PageDown:
    case Qt::Key_Space:
    case Qt::Key_Return: m_stepper.goBy(+1); break;
    case Qt::Key_Left:
    case Qt::Key_Up:
    case Qt::Key_PageUp:
    case Qt::Key_Backspace: m_stepper.goBy(-1); break;
    case Qt::Key_Home: m_stepper.goTo(0); break;
    case Qt::Key_End: m_stepper.goTo(m_stepper.lastStep()); break;
    case Qt::Key_Escape:
    case Qt::Key_F5: close(); break;
    default: QWidget::keyPressEvent(event);
    }
}

void Presentation::closeEvent(QCloseEvent*)
{
    emit ended(m_stepper.step());
}

} // namespace ttt::explorer
