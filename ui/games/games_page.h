#pragma once

#include "model/puzzle_progress.h"
#include "model/session.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QScrollArea;

namespace ttt {

class GameCard;
class PlainLabel;

/// A card for each game that is offered or has been played. It is kept while it is out of sight, so
/// options that were set but not played stay as they were.
class GamesPage : public QWidget {
    Q_OBJECT

public:
    /// `session` outlives the page.
    explicit GamesPage(Session& session);

signals:
    void backRequested();
    void puzzlesRequested(const ttt::Rules& rules);
    void todaysPuzzleRequested();
    void historyRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCard(const Preset& game);
    void addCardsOfOtherBoards();
    std::optional<QString> person() const;
    void showPeople();
    void refresh();
    void placeCards();

    Session& m_session;
    PuzzleProgress m_puzzles;
    std::vector<GameCard*> m_cards;
    QMap<QString, GameCard*> m_otherBoards; ///< Earlier custom boards, by keyOf(Rules).
    QComboBox* m_people;
    PlainLabel* m_daysSolved;
    QGridLayout* m_grid;
    QScrollArea* m_scroller = nullptr;
};

} // namespace ttt
