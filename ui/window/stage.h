#pragma once

#include "model/session.h"
#include "ui/common/speaker.h"
#include "ui/game/game_panel.h"

#include <QStackedWidget>

namespace ttt {

class BoardWidget;
class GamesPage;
class ReviewPanel;
class SidePanel;
class StageLayout;
class Trainer;

/// The inside of the main window: the one board, and the activity that has it. While another
/// activity, Games or History is open, the session's game waits untouched.
class Stage : public QStackedWidget {
    Q_OBJECT

public:
    /// `session` outlives the stage. The board also takes the keys that nothing in `window` wants.
    /// It takes ownership of `notices`.
    Stage(Session& session, QWidget* window, QWidget* notices);

    const Scene& scene() const { return m_scene; }

public slots:
    void perform(ttt::Request request);
    void askForAMove();
    void backToGame();
    void openGames();
    void openHistory();
    void reviewShownGame();
    void review(const ttt::GameRecord& record);
    void openPuzzles();
    void openTodaysPuzzle();
    void setUpShownPosition();
    /// A game is played on, but a bare position waits in the set-up panel.
    void open(const ttt::GameRecord& record);

signals:
    void sceneChanged(const ttt::Scene& scene);
    /// Says why something that was asked for is not done, or not as expected.
    void noted(const QString& sentence);
    /// Another activity, another game or a page has come on.
    void subjectChanged();
    void exploreRequested(const ttt::Position& position);
    void playerClicked(ttt::Mark side);

private:
    void connectActivity(Activity* activity);
    void showActivity(Activity* activity);
    void showScene();
    void noteHelp();
    void applySettings();
    void reviewFrom(const GamePanel* panel, const std::optional<std::vector<Cell>>& line);
    void showReview(const GameRecord& record, const GameTree& tree);
    void retry(const Game& game);
    void setUp(const Position& position, const Lineup& lineup);
    Trainer& showPuzzlePanel();
    void reviewPastGame(const GameState& game);
    void openPage(QWidget* page);
    void closePage();

    Session& m_session;
    std::shared_ptr<Knowledge> m_knowledge = std::make_shared<Knowledge>();
    Scene m_scene;
    Speaker m_speaker{this};
    BoardWidget* m_board;
    GamePanel* m_game;
    SidePanel* m_panel;
    StageLayout* m_layout;
    Activity* m_activity;
    ReviewPanel* m_review = nullptr; ///< The last one, kept for its variations.
    GamesPage* m_games = nullptr;    ///< Made when it is first opened.
    bool m_isAboutTheGame = true;    ///< The activity is the session's game, or was opened from it.
};

} // namespace ttt
