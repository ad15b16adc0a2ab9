#include "ui/game/game_view.h"

#include "ui/board/annotations.h"
#include "ui/board/board_widget.h"
#include "ui/game/status_line.h"

#include <QVBoxLayout>

namespace ttt {

GameView::GameView(GameModel& game, QWidget* window)
    : QWidget(window), m_board(new BoardWidget), m_status(new StatusLine)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(m_board, 1);
    column->addWidget(m_status);
    m_board->takeKeysFrom(window);
    setFocusProxy(m_board);

    // What the player asks for.
    connect(m_board, &BoardWidget::cellChosen, &game, &GameModel::play);
    connect(m_status, &StatusLine::moveNowRequested, &game, &GameModel::moveNow);
    connect(m_status, &StatusLine::pauseRequested, &game, &GameModel::setPaused);
    connect(m_status, &StatusLine::stepRequested, &game, &GameModel::step);
    connect(m_status, &StatusLine::hintRequested, this, &GameView::requestHint);
    connect(m_status, &StatusLine::playAgainRequested, this, &GameView::playAgainRequested);
    connect(m_status, &StatusLine::reviewRequested, this, &GameView::reviewRequested);

    // What the model answers.
    connect(&game, &GameModel::began, m_board, qOverload<>(&QWidget::setFocus));
    connect(&game, &GameModel::changed, this, &GameView::showState);
    connect(&game, &GameModel::movePlayed, m_status, &StatusLine::noteMove);
    connect(&game, &GameModel::moveRefused, m_status, &StatusLine::showRefusal);
    connect(&game, &GameModel::thinkingProgressed, m_status, &StatusLine::showProgress);

    connect(&m_coach, &Coach::helped, &game, &GameModel::noteHint);
    connect(&m_coach, &Coach::adviceChanged, m_status, &StatusLine::setAdvice);
    connect(&m_coach, &Coach::adviceChanged, m_board,
            [this](const Advice& advice) { m_board->setAnnotations(annotationsOf(advice)); });
    connect(&game, &GameModel::began, &m_coach, [this] { m_coach.setPosition({}); });
}

void GameView::applySettings(const Settings& settings)
{
    m_board->setAnimated(settings.animation);
    m_status->setThinkingTime(settings.timeControl.thinkingTime);
    m_coach.setShowValues(settings.showValues);
}

void GameView::requestHint()
{
    m_board->setFocus();
    m_coach.requestHint();
}

void GameView::showState(const GameState& state)
{
    const Position& position = state.position();
    m_coach.setPosition(state.thinking ? std::nullopt : std::optional(position));

    BoardPicture picture = BoardPicture::of(position, state.game().lastMove());
    picture.annotations = m_board->picture().annotations; // the coach's to change
    m_board->setPicture(picture);
    m_board->setPointerMark(state.isHumansTurn() ? std::optional(position.sideToMove())
                                                 : std::nullopt);
    m_status->setState(state);
}

} // namespace ttt
