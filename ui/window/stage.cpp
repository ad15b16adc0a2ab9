#include "ui/window/stage.h"

#include "formats/error_text.h"
#include "rules/game_text.h"
#include "ui/board/board_widget.h"
#include "ui/coach/puzzle_panel.h"
#include "ui/coach/review_panel.h"
#include "ui/coach/setup_panel.h"
#include "ui/common/dialogs.h"
#include "ui/game/after_game.h"
#include "ui/games/games_page.h"
#include "ui/games/history_page.h"
#include "ui/window/side_panel.h"
#include "ui/window/stage_layout.h"

#include <QShortcut>

namespace ttt {

Stage::Stage(Session& session, QWidget* window, QWidget* notices)
    : m_session(session), m_board(new BoardWidget),
      m_game(new GamePanel(session.game(), m_knowledge)),
      m_panel(new SidePanel(session, m_game, notices)), m_layout(new StageLayout(m_board, m_panel)),
      m_activity(m_game)
{
    addWidget(m_layout);
    m_board->takeKeysFrom(window);
    connectActivity(m_game);

    connect(m_board, &BoardWidget::cellChosen, this,
            [this](Cell cell) { m_activity->chooseCell(cell); });
    connect(m_board, &BoardWidget::wheelTurned, this,
            [this](int steps) { m_activity->turnWheel(steps); });
    connect(m_layout, &StageLayout::arranged, m_panel, &SidePanel::setBeside);
    connect(m_panel, &SidePanel::backRequested, this, &Stage::backToGame);
    connect(m_panel, &SidePanel::playerClicked, this, &Stage::playerClicked);
    connect(m_panel, &SidePanel::gamesRequested, this, &Stage::openGames);
    connect(m_panel, &SidePanel::todaysPuzzleRequested, this, &Stage::openTodaysPuzzle);
    new QShortcut(QKeySequence::Cancel, this, this, &Stage::backToGame);

    connect(m_game, &GamePanel::playAgainRequested, &session, &Session::newGame);
    // Queued, since it comes in the middle of a move.
    connect(
        m_game->status(), &StatusLine::lessonTaught, &session,
        [&session](const QString& key) {
            session.changeSettings([&key](Settings& settings) { settings.lessonsTaught << key; });
        },
        Qt::QueuedConnection);
    connect(m_game, &GamePanel::reviewRequested, this,
            [this](const std::optional<std::vector<Cell>>& line) { reviewFrom(m_game, line); });
    connect(&session.game(), &GameModel::began, this, &Stage::backToGame);
    connect(&session.game(), &GameModel::began, this, [this] { m_knowledge->forget(); });
    followSession(*m_game->status(), session);
    connect(&session, &Session::settingsChanged, this, &Stage::applySettings);
}

void Stage::perform(Request request)
{
    if (m_scene.possible.contains(request))
        m_activity->perform(request);
}

void Stage::askForAMove()
{
    const auto play = [this](const QString& typed) {
        if (const auto cell = parseCell(typed, m_scene.picture.rules); !cell)
            emit noted(ErrorText::of(cell.error()));
        else if (!m_scene.picture.rules.contains(*cell))
            emit noted(ErrorText::of(MoveError::OffBoard, toText(*cell)));
        else
            m_activity->chooseCell(*cell);
    };
    askForText(this, tr("Type a Move"), tr("Cell, such as b2:"), play);
}

void Stage::backToGame()
{
    m_isAboutTheGame = true;
    showActivity(m_game);
}

void Stage::openGames()
{
    if (!m_games) {
        m_games = new GamesPage(m_session);
        connect(m_games, &GamesPage::backRequested, this, &Stage::backToGame);
        connect(m_games, &GamesPage::todaysPuzzleRequested, this, &Stage::openTodaysPuzzle);
        connect(m_games, &GamesPage::historyRequested, this, &Stage::openHistory);
        connect(m_games, &GamesPage::puzzlesRequested, this,
                [this](const Rules& rules) { showPuzzlePanel().chooseGame(rules); });
    }
    openPage(m_games);
}

void Stage::openHistory()
{
    auto* page = new HistoryPage(m_session);
    connect(page, &HistoryPage::backRequested, this, &Stage::backToGame);
    connect(page, &HistoryPage::reviewRequested, this, &Stage::reviewPastGame);
    connect(page, &HistoryPage::replayRequested, this, [this](const GameState& game) {
        reviewPastGame(game);
        m_review->follow({});
        m_review->replay();
    });
    openPage(page);
}

void Stage::openPage(QWidget* page)
{
    backToGame();
    emit subjectChanged();
    m_game->setOnStage(false);
    setCurrentIndex(addWidget(page));
    showScene();
}

void Stage::closePage()
{
    QWidget* page = currentWidget();
    if (page == m_layout)
        return;
    setCurrentWidget(m_layout);
    removeWidget(page);
    if (page != m_games)
        page->deleteLater();
    m_activity->setOnStage(true);
}

void Stage::reviewShownGame()
{
    if (const auto* panel = qobject_cast<GamePanel*>(m_activity))
        reviewFrom(panel, {});
    else if (m_activity != m_review)
        showReview(m_scene.record, {m_scene.record.game.start(), m_scene.record.game.moves()});
}

void Stage::review(const GameRecord& record)
{
    m_isAboutTheGame = false;
    showReview(record, {record.game.start(), record.game.moves()});
}

void Stage::reviewPastGame(const GameState& game)
{
    m_isAboutTheGame = false;
    showReview(game.record, game.tree.withMainLine(game.game()));
}

void Stage::openPuzzles()
{
    if (!qobject_cast<PuzzlePanel*>(m_activity))
        showPuzzlePanel().chooseGame(m_session.state().game().rules());
}

void Stage::openTodaysPuzzle()
{
    showPuzzlePanel().chooseDay(QDate::currentDate());
}

Trainer& Stage::showPuzzlePanel()
{
    QStringList people;
    for (const Mark side : bothMarks) {
        if (const Player& player = m_session.state().lineup()[side]; player.isHuman())
            people << player.name;
    }
    auto* panel = new PuzzlePanel(m_session.storage(), people, m_session.nextSeed());
    m_isAboutTheGame = false;
    connectActivity(panel);
    showActivity(panel);
    return panel->trainer();
}

void Stage::setUpShownPosition()
{
    const Game& game = m_scene.record.game;
    if (!game.start().tools().setUp)
        emit noted(tr("A position of %1 cannot be set up, since its marks are not all of it. Paste "
                      "its moves instead.")
                       .arg(GameText::rules(game.rules())));
    else if (!qobject_cast<SetupPanel*>(m_activity))
        setUp(m_scene.record.game.position(), m_session.state().lineup());
}

void Stage::open(const GameRecord& record)
{
    const Position& position = record.game.position();
    if (record.game.moveCount() == 0 && position.markCount() > 0 && !record.game.isOver()) {
        m_isAboutTheGame = false;
        setUp(position, record.lineup);
    } else {
        m_session.open(record);
        if (record.rowsFromTop) // another program's record, which is for stepping through
            reviewFrom(m_game, record.game.moves());
    }
}

void Stage::connectActivity(Activity* activity)
{
    activity->applySettings(m_session.settings());
    connect(&m_session, &Session::settingsChanged, activity, &Activity::applySettings);
    connect(activity, &Activity::sceneChanged, this, [this, activity] {
        if (activity == m_activity)
            showScene();
    });
    connect(activity, &Activity::boardFocusWanted, m_board, qOverload<>(&QWidget::setFocus));
    connect(activity, &Activity::cued, this, [this](Cue cue) {
        m_speaker.play(cue);
        if (cue == Cue::Win || cue == Cue::MatchWin)
            m_board->celebrate();
    });
}

void Stage::showActivity(Activity* activity)
{
    Activity* last = std::exchange(m_activity, activity);
    if (last != activity) {
        emit subjectChanged();
        last->setOnStage(false);
        m_panel->setActivity(activity);
        if (last != m_game && last != m_review)
            last->deleteLater();
        activity->setOnStage(true);
    }
    closePage();
    showScene();
    (activity->focusProxy() ? static_cast<QWidget*>(activity) : m_board)->setFocus();
}

void Stage::showScene()
{
    const Rules before = m_scene.picture.rules;
    m_scene = m_activity->scene();
    if (currentWidget() != m_layout) {
        m_scene.possible.clear();
        m_scene.pointerMark.reset();
    }

    BoardPicture& picture = m_scene.picture;
    picture.coordinates = picture.coordinates || m_activity != m_game; // those panels name cells
    picture.stones = GameText::hasStones(picture.rules);
    picture.rowsUp = picture.stones && !m_scene.record.rowsFromTop;
    if (m_session.settings().numberMoves) {
        for (int number = 0; const Cell move : m_scene.record.game.moves())
            picture.moveNumbers[move] = ++number;
    }
    m_board->setPointerMark(m_scene.pointerMark);
    m_board->setPicture(picture);
    if (picture.rules != before)
        m_layout->arrange();
    emit sceneChanged(m_scene);
    if (m_scene.showsOpinion)
        noteHelp();
}

/// The one place where help is noted, whichever panel gave it.
void Stage::noteHelp()
{
    const bool concernsItsMoves = m_activity == m_game || m_session.state().game().moveCount() > 0;
    if (m_isAboutTheGame && concernsItsMoves)
        m_session.game().noteHelp();
    m_session.noteHelp(m_scene.record.game.position());
}

void Stage::applySettings()
{
    m_board->setAnimated(m_session.settings().animation);
    m_speaker.setMuted(!m_session.settings().sound);
    showScene();
}

void Stage::reviewFrom(const GamePanel* panel, const std::optional<std::vector<Cell>>& line)
{
    const GameRecord record = panel->scene().record;
    if (panel == m_game) {
        showReview(record, panel->tree());
    } else { // a second try becomes a variation of the game that it came from
        showActivity(m_review);
        m_review->follow(record.game.moves());
    }
    if (line)
        m_review->follow(*line);
}

void Stage::showReview(const GameRecord& record, const GameTree& tree)
{
    ReviewPanel* earlier = nullptr;
    if (!m_review || m_review->record() != record) {
        earlier = std::exchange(m_review, new ReviewPanel(record, tree, m_knowledge));
        connectActivity(m_review);
        connect(m_review, &ReviewPanel::retryRequested, this, &Stage::retry);
        connect(m_review, &ReviewPanel::lineAdded, this, [this](const std::vector<Cell>& line) {
            if (m_review->record().game == m_session.state().game())
                m_session.game().addVariation(line);
        });
    }
    showActivity(m_review);
    if (earlier)
        earlier->deleteLater();
}

void Stage::retry(const Game& game)
{
    RetryPanel* panel = RetryPanel::from({.game = game, .rowsFromTop = m_scene.record.rowsFromTop},
                                         m_session.nextSeed(), m_knowledge);
    connect(
        panel, &GamePanel::reviewRequested, this,
        [this, panel](const std::optional<std::vector<Cell>>& line) { reviewFrom(panel, line); });
    connectActivity(panel);
    showActivity(panel);
}

void Stage::setUp(const Position& position, const Lineup& lineup)
{
    auto* panel = new SetupPanel(
        {.game = Game(position), .lineup = lineup, .rowsFromTop = m_scene.record.rowsFromTop},
        m_knowledge);
    connect(panel, &SetupPanel::variationRequested, this, [this](const std::vector<Cell>& line) {
        reviewShownGame();
        m_review->follow({}); // it may have been open before
        m_review->playVariation(line);
    });
    connect(panel, &SetupPanel::playRequested, &m_session, &Session::open);
    connect(panel, &SetupPanel::exploreRequested, this, &Stage::exploreRequested);
    connectActivity(panel);
    showActivity(panel);
}

} // namespace ttt
