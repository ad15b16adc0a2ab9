#include "ui/classroom/checker/pages/example_board.h"

#include "classroom/checker/judging/judgement.h"
#include "text/game_text.h"
#include "ui/board/board_widget.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"
#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ttt::checker {

namespace {

/// The program's move is drawn faintly, and each move is labelled with its true value.
Annotations annotationsOfFinding(const check::Finding& finding)
{
    const auto& [function, position, move, history] = finding.question;
    Annotations annotations;
    if (function == check::Function::Result && position.rules().contains(move))
        annotations.suggested = {move};
    if (function != check::Function::Move || position.isTerminal())
        return annotations;

    const Analysis analysis = analyse(position, {.time = std::nullopt});
    const auto played = check::legalMoveIn(finding.answer, position);
    if (played)
        annotations.continuation = {{*played, position.sideToMove()}};
    for (const MoveAnalysis& each : analysis.moves) {
        const bool isRight = finding.kind == check::FaultKind::Slower
                                 ? analysis.isBest(each.cell)
                                 : each.value == analysis.value;
        if (each.cell != played)
            annotations.labels[each.cell] = {GameText::value(*each.value), {}, each.value, isRight};
    }
    return annotations;
}

} // namespace

ExampleBoard::ExampleBoard(QWidget* parent)
    : QWidget(parent), m_board(new BoardWidget), m_caption(new PlainLabel)
{
    m_board->setAnimated(false);
    m_caption->setObjectName("caption");
    m_caption->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    auto* row = new QHBoxLayout;
    column->setContentsMargins({});
    column->addWidget(m_board, 1);
    column->addLayout(row);
    m_back = addButton(row, "previous");
    row->addWidget(m_caption, 1);
    m_forward = addButton(row, "next");
    m_back->setIcon(iconOf(Glyph::Previous));
    m_forward->setIcon(iconOf(Glyph::Next));

    // They stay enabled at the ends, since disabling a button would throw the focus out of it.
    connect(m_back, &QPushButton::clicked, this, [this] { goTo(m_step - 1); });
    connect(m_forward, &QPushButton::clicked, this, [this] { goTo(m_step + 1); });
    for (const QPushButton* button : {m_back, m_forward})
        connect(button, &QPushButton::clicked, this, [this] { announce(this, caption()); });
    keepTranslated(this, [this] {
        nameIconButton(m_back, tr("Previous move"));
        nameIconButton(m_forward, tr("Next move"));
        goTo(m_step);
    });
}

void ExampleBoard::showPosition(const Position& position)
{
    showGame(Game(position));
}

void ExampleBoard::showFinding(const check::Finding& finding)
{
    m_game = Game(finding.question.position);
    m_finding = finding;
    goTo(0);
}

void ExampleBoard::showGame(const Game& game)
{
    m_game = game;
    m_finding.reset();
    goTo(game.moveCount());
}

void ExampleBoard::goTo(int step)
{
    m_step = std::clamp(step, 0, m_game.moveCount());
    BoardPicture picture = BoardPicture::of(position(), m_game.firstMoves(m_step).lastMove());
    picture.coordinates = true;
    if (m_finding)
        picture.annotations = annotationsOfFinding(*m_finding);
    m_board->setPicture(picture);
    m_caption->setText(caption());
    m_back->setVisible(m_game.moveCount() > 0);
    m_forward->setVisible(m_game.moveCount() > 0);
}

QString ExampleBoard::caption() const
{
    const Position shown = position();
    if (m_step == 0) {
        return shown.isTerminal() ? GameText::outcome(*shown.outcome())
                                  : tr("%1 to move").arg(GameText::mark(shown.sideToMove()));
    }
    // The loser is the one whose turn it would be at the end.
    const Mark mover = m_game.sideOfMove(m_step - 1);
    return (mover == m_game.position().sideToMove() ? tr("%1. The program plays %2.")
                                                    : tr("%1. Its opponent plays %2."))
        .arg(m_step)
        .arg(GameText::cell(m_game.moves().at(m_step - 1)));
}

} // namespace ttt::checker
