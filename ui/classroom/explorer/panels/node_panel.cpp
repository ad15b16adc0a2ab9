#include "ui/classroom/explorer/panels/node_panel.h"

#include "ui/board/board_picture.h"
#include "ui/classroom/explorer/panels/listing.h"
#include "ui/classroom/explorer/text/search_text.h"
#include "ui/classroom/explorer/text/step_text.h"

#include <QBoxLayout>
#include <QPainter>

namespace ttt::explorer {

/// A node's board, with what is known about each move written in its cell.
class LargeBoard : public QWidget {
public:
    /// The node is a position on a board.
    void showNode(const textbook::TraceCursor& cursor, const textbook::NodeView& node)
    {
        m_picture = BoardPicture::of(*node.state.position(), std::nullopt);
        m_moves = cursor.childrenOf(node);
        setAccessibleName(node.state.text());
        update();
    }
    QSize minimumSizeHint() const override { return {100, 100}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintBoard(painter, m_picture, rect());
        painter.setRenderHint(QPainter::Antialiasing);
        const BoardGeometry geometry(m_picture, rect());
        QRectF pill(0, 0, geometry.cellSize() * 0.86, geometry.cellSize() * 0.36);
        for (const textbook::NodeView& move : m_moves) {
            pill.moveCenter(geometry.rectOf(m_picture.rules.cellAt(move.path.back())).center());
            paintStatus(painter, move, pill, Theme::current());
        }
    }

private:
    BoardPicture m_picture = BoardPicture::of(Position(), std::nullopt);
    std::vector<textbook::NodeView> m_moves;
};

NodePanel::NodePanel(Stepper& stepper, TreeView& tree)
    : Panel(stepper, tree), m_title(addLabel(column(), "nodeTitle", TextStyle::Strong)),
      m_turn(addLabel(column(), "turn")), m_board(new LargeBoard), m_listing(new Listing)
{
    m_turn->setMuted();
    column()->addWidget(m_board, 2);
    m_facts = addLabel(column(), "facts");
    m_facts->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    m_facts->reserveLines(3);
    column()->addWidget(m_listing, 3);
    connect(&tree, &TreeView::chosenChanged, this, &NodePanel::showChosen);
}

void NodePanel::setTrace(const SharedTrace& trace)
{
    m_trace = trace;
    m_step = 0;
}

void NodePanel::resume()
{
    emit asking(false);
    if (m_trace)
        stepper().show(m_trace, m_step);
}

void NodePanel::showChosen()
{
    if (isHidden() || stepper().trace() != m_trace)
        return;
    m_step = stepper().step();
    const textbook::TraceCursor cursor = stepper().cursor();
    const textbook::Options& options = m_trace->problem.options;
    const textbook::NodeView& node = tree().chosen().view;
    const bool isCurrent = node.index == cursor.step().node;
    m_title->setText(SearchText::title(node));
    m_turn->setText(SearchText::turn(node.state));
    m_board->setVisible(node.state.position());
    if (node.state.position())
        m_board->showNode(cursor, node);
    // The sentence about the step already gives the current node's reason.
    const QString reason = isCurrent ? QString() : StepText::reason(cursor, node);
    m_facts->setText(reason.isEmpty() ? variablesOf(node, options.prunes()) : reason);
    const textbook::Code code = pythonListing(options.algorithm);
    m_listing->showCode(code, isCurrent ? linesJustRun(code, node) : std::vector<int>());
}

QString NodePanel::variablesOf(const textbook::NodeView& node, bool hasWindow)
{
    if (!node.latest)
        return tr("The search has not come here yet.");
    const textbook::State& game = node.state;
    QStringList lines{
        tr("v = %1, the best found here").arg(SearchText::number(node.latest->best, game))};
    if (hasWindow) {
        const auto [alpha, beta] = node.latest->window;
        const QString max = SearchText::player(Mark::X, game);
        lines << tr("α = %1, what %2 can already get").arg(SearchText::number(alpha, game), max)
              << tr("β = %1, what %2 can already hold %3 to")
                     .arg(SearchText::number(beta, game), SearchText::player(Mark::O, game), max);
    }
    return lines.join('\n');
}

} // namespace ttt::explorer
