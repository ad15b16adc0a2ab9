#pragma once

#include "model/session.h"
#include "ui/common/speaker.h"
#include "ui/game/game_panel.h"

#include <QStackedWidget>

class QToolButton;

namespace ttt {

class BoardWidget;
class ReviewPanel;
class ScorePanel;
class StageLayout;
class Trainer;

/// The inside of the main window: the one board, and the activity that has it. While another
/// activity or the chooser is open, the session's game waits untouched.
class Stage : public QStackedWidget {
    Q_OBJECT

public:
    /// `session` outlives the stage. The board also takes the keys that nothing in `window` wants.
    Stage(Session& session, QWidget* window);

    const Scene& scene() const { return m_scene; }

public slots:
    void perform(ttt::Request request);
    void askForAMove();
    void backToGame();
    void openChooser();
    void reviewShownGame();
    void review(const ttt::GameRecord& record);
    void replay(const ttt::GameState& game);
    void openPuzzles();
    void openTodaysPuzzle();
    void setUpShownPosition();
    /// A game is played on, but a bare position waits in the set-up panel.
    void open(const ttt::GameRecord& record);

signals:
    void sceneChanged(const ttt::Scene& scene);
    /// Says why something that was asked for is not done, or not as expected.
    void noted(const QString& sentence);
    /// Another activity, another game or the chooser has come on.
    void subjectChanged();
    void exploreRequested(const ttt::Position& position);
    void programRequested(ttt::Mark side);

private:
    void connectActivity(Activity* activity);
    void showActivity(Activity* activity);
    void showScene();
    void noteHelp();
    void showSession();
    void showOffer();
    void applySettings();
    void reviewFrom(const GamePanel* panel, const std::optional<std::vector<Cell>>& line);
    void showReview(const GameRecord& record, const GameTree& tree);
    void retry(const Game& game);
    void setUp(const Position& position, const Lineup& lineup);
    Trainer& showPuzzlePanel();
    void closeChooser();

    Session& m_session;
    Scene m_scene;
    Speaker m_speaker{this};
    BoardWidget* m_board;
    ScorePanel* m_score;
    QToolButton* m_gameName;
    GamePanel* m_game;
    StageLayout* m_layout;
    Activity* m_activity;
    ReviewPanel* m_review = nullptr; ///< The last one, kept for its variations.
    QWidget* m_chooser = nullptr;
    bool m_isAboutTheGame = true; ///< The activity is the session's game, or was opened from it.
};

} // namespace ttt
