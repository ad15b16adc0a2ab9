#include "ui/classroom/explorer/widgets/node_panel.h"

#include "classroom/minimax/trace_cursor.h"
#include "ui/board/board_picture.h"
#include "ui/classroom/explorer/text/search_text.h"
#include "ui/classroom/explorer/text/step_text.h"
#include "ui/classroom/explorer/tree/tree_painter.h"
#include "ui/classroom/explorer/widgets/controls.h"
#include "ui/classroom/explorer/widgets/listing.h"
#include "ui/common/live_text.h"

#include <QBoxLayout>
#include <QPainter>
#include <QWidget>

namespace ttt::explorer {

/// A node's board, with what is known about each move written in its cell.
class LargeBoard : public QWidget {
public:
    explicit LargeBoard(QWidget* parent = nullptr);

    /// The node is a position on a board.
    void showNode(const textbook::TraceCursor& cursor, const textbook::NodeView& node);
    QSize sizeHint() const override { return {120, 120}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<BoardPicture> m_picture;
    std::vector<textbook::NodeView> m_moves;
};

LargeBoard::LargeBoard(QWidget* parent) : QWidget(parent)
{
    setObjectName("largeBoard");
    setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::MinimumExpanding);
}

void LargeBoard::showNode(const textbook::TraceCursor& cursor, const textbook::NodeView& node)
{
    const Position& position = *node.state.position();
    std::optional<Cell> lastMove;
    if (!node.path.empty())
        lastMove = position.rules().cellAt(node.path.back());
    m_picture = BoardPicture::of(position, lastMove);
    m_moves = cursor.childrenOf(node);
    setAccessibleName(node.state.text());
    update();
}

void LargeBoard::paintEvent(QPaintEvent*)
{
    if (!m_picture)
        return;
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    paintBoard(painter, *m_picture, rect());

    const BoardGeometry geometry(*m_picture, rect());
    if (geometry.cellSize() < 30)
        return; // too small to write in
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF pill(0, 0, geometry.cellSize() * 0.86, geometry.cellSize() * 0.36);
    for (const textbook::NodeView& move : m_moves) {
        pill.moveCenter(geometry.rectOf(m_picture->rules.cellAt(move.path.back())).center());
        paintStatus(painter, move, pill, Theme::current());
    }
}

NodePanel::NodePanel(QWidget* parent)
    : Card(parent), m_title(newLabel("nodeTitle", TextStyle::Strong)), m_turn(newLabel("turn")),
      m_board(new LargeBoard), m_facts(newLabel("facts")), m_listing(new Listing)
{
    m_title->setAlignment(Qt::AlignCenter);
    m_turn->setAlignment(Qt::AlignCenter);
    m_turn->setMuted();
    m_facts->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    m_facts->setMinimumHeight(3 * m_facts->fontMetrics().lineSpacing() + 2);

    QBoxLayout* column = newCardColumn(this);
    column->setSpacing(0);
    column->addWidget(m_title);
    column->addWidget(m_turn);
    column->addSpacing(6);
    column->addWidget(m_board, 1);
    column->addSpacing(8);
    column->addWidget(m_facts);
    column->addSpacing(6);
    column->addWidget(m_listing, 1);
}

void NodePanel::showNode(const textbook::TraceCursor& cursor, const textbook::NodeView& node)
{
    m_title->setText(SearchText::title(node));
    m_turn->setText(SearchText::turn(node.state));
    m_board->setVisible(node.state.position());
    if (node.state.position())
        m_board->showNode(cursor, node);
    // The sentence about the step already gives the current node's reason.
    const QString reason = node.index == cursor.step().node ? "" : StepText::reason(cursor, node);
    m_facts->setText(reason.isEmpty() ? variablesOf(node, cursor.trace().problem.options.prunes())
                                      : reason);
    m_listing->showNode(cursor, node);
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
