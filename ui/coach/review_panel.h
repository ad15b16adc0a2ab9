#pragma once

#include "coach/review.h"
#include "model/worker.h"
#include "ui/game/activity.h"
#include "ui/game/move_list.h"

#include <QTimer>

class QBoxLayout;
class QProgressBar;
class QPushButton;
class QStackedLayout;

namespace ttt {

class AnalysisView;
class PlainLabel;
class ValueGraph;

/// Steps through a copy of a game with each move graded and explained, and lets the player
/// analyse it and try other moves, which stay as variations.
class ReviewPanel : public Activity {
    Q_OBJECT

public:
    /// The main line of `tree` is the game of `record`.
    ReviewPanel(GameRecord record, GameTree tree, const std::shared_ptr<Knowledge>& knowledge);

    const GameRecord& record() const { return m_record; }
    /// Goes to the end of `line`, which begins at the game's start, and keeps it if it is new.
    void follow(const std::vector<Cell>& line);
    /// Keeps `line`, which goes on from the position on show, and goes to its first move.
    void playVariation(const std::vector<Cell>& line);
    /// Plays the moves one after another. Any other step stops it.
    void replay();

    QString title() const override { return tr("Review"); }
    Scene scene() const override;
    void chooseCell(Cell cell) override;
    void perform(Request request) override;
    void turnWheel(int steps) override { step(steps); }
    void applySettings(const Settings& settings) override;
    void setOnStage(bool onStage) override;

signals:
    /// From the start of the game. It may have been known already.
    void lineAdded(const std::vector<ttt::Cell>& line);
    void retryRequested(const ttt::Game& game);

private:
    /// A move is told in parts, one at a time, so that the board shows one thing.
    enum class Part { Move, WhatFollows, Better };

    QWidget* makeCard();
    void addStepButtons(QBoxLayout* column);
    void startGrading();
    void reviseIfOutdated();
    void goToNextMistake();
    void step(int moves);
    void goTo(GameTree::Node node);
    GameRecord recordAt(GameTree::Node node) const;
    GameTree::Node nodeOnBoard() const;
    bool isAnalysing() const;
    const ReviewedMove* reviewed() const;
    bool has(Part part) const;
    Annotations annotations() const;
    QString caption() const;
    QString explanation(bool isSpoken = false) const;
    void showGrades();
    void showCurrentMove();

    GameRecord m_record;
    GameTree m_tree;
    std::shared_ptr<Knowledge> m_knowledge;
    GameTree::Node m_node = GameTree::root;
    Part m_part = Part::Move;
    bool m_stepped = false; ///< Until the player steps, a finished review shows its turning point.
    bool m_onStage = false;
    std::optional<bool> m_valuesAsked;    ///< Show Move Values, as it was last applied.
    std::map<int, ReviewedMove> m_grades; ///< Those made so far, by their index in the game.
    Worker m_reviewer{QThread::LowPriority};
    QTimer m_replay;
    QTimer m_gradesDue; ///< A long game brings grades faster than they are worth showing.

    PlainLabel* m_heading;
    PlainLabel* m_summary;
    QProgressBar* m_progress;
    QPushButton* m_cancel = nullptr;
    ValueGraph* m_graph;
    MoveList* m_list;
    PlainLabel* m_caption;
    QStackedLayout* m_storyOrAnalysis;
    PlainLabel* m_explanation;
    std::map<Part, QPushButton*> m_parts;
    AnalysisView* m_analysis;
    QPushButton* m_previous = nullptr;
    QPushButton* m_play = nullptr;
    QPushButton* m_next = nullptr;
    QPushButton* m_nextMistake = nullptr;
    QPushButton* m_mainLine = nullptr;
    QPushButton* m_analyse = nullptr;
    QPushButton* m_retry = nullptr;
};

} // namespace ttt
