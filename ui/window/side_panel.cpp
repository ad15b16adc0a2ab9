#include "ui/window/side_panel.h"

#include "ui/coach/todays_puzzle_button.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"
#include "ui/common/title_row.h"
#include "ui/game/game_panel.h"
#include "ui/game/score_panel.h"
#include "ui/theme/pictures.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace ttt {

SidePanel::SidePanel(Session& session, GamePanel* game, QWidget* notices)
    : m_game(game), m_activity(game), m_title(new TitleRow), m_score(new ScorePanel(session)),
      m_column(new QVBoxLayout), m_foot(new QWidget)
{
    auto* scrolled = new QWidget;
    scrolled->setLayout(m_column);
    m_column->setContentsMargins({});
    m_column->setSpacing(space::small);
    m_column->addWidget(notices);
    m_column->addWidget(m_score);
    m_column->addWidget(game, 1);

    auto* foot = new QHBoxLayout(m_foot);
    auto* todaysPuzzle = new TodaysPuzzleButton(session.storage());
    foot->setContentsMargins(0, 0, 0, space::tight);
    m_games = addButton(foot, "games", tr("Choose a game"));
    m_games->setIcon(iconOf("games"));
    foot->addWidget(todaysPuzzle);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(space::small);
    whole->addWidget(m_title);
    whole->addWidget(scrollable(scrolled), 1);
    whole->addWidget(m_foot);

    connect(m_title, &TitleRow::backRequested, this, &SidePanel::backRequested);
    connect(m_score, &ScorePanel::playerClicked, this, &SidePanel::playerClicked);
    connect(m_games, &QPushButton::clicked, this, &SidePanel::gamesRequested);
    connect(todaysPuzzle, &QPushButton::clicked, this, &SidePanel::todaysPuzzleRequested);
    connect(&session.game(), &GameModel::began, this, &SidePanel::showTitle);
    showTitle();
}

void SidePanel::setActivity(Activity* activity)
{
    m_activity->hide();
    m_activity = activity;
    if (m_column->indexOf(activity) < 0)
        m_column->addWidget(activity, 1);
    activity->show();
    m_score->setVisible(activity == m_game);
    m_foot->setVisible(activity == m_game);
    showTitle();
}

void SidePanel::setBeside(bool beside)
{
    m_score->setStacked(beside);
    m_game->setBeside(beside);
}

void SidePanel::showTitle()
{
    m_title->setTitle(m_activity->title(), m_activity != m_game);
    updateAccessibleName(m_games, tr("Choose a game: %1").arg(m_game->title()));
}

} // namespace ttt
