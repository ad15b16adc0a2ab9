#pragma once

#include "model/puzzle_progress.h"
#include "storage/storage.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;

namespace ttt {

class DayStrip;
class PlainLabel;

/// One player's progress, with a card for each game, and the days whose puzzle was solved.
class ProgressPage : public QWidget {
    Q_OBJECT

public:
    /// `storage` outlives the page.
    explicit ProgressPage(Storage& storage);

    void setHistory(const HistorySummary& history);
    /// Reads the puzzles' progress again.
    void refresh();

signals:
    /// The card of a game was clicked, which was last played in the pairing with that key.
    void pairingChosen(const QString& key);

private:
    void showPeople();
    void showCards();

    Storage& m_storage;
    HistorySummary m_history;
    PuzzleProgress m_puzzles;
    QString m_person;

    QComboBox* m_people;
    QBoxLayout* m_cards;
    PlainLabel* m_daysSolved;
    DayStrip* m_days;
};

} // namespace ttt
