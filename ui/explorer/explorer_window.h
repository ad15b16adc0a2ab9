#pragma once

#include "rules/position.h"

#include <QWidget>

class QComboBox;

namespace ttt {

class PlainLabel;

namespace explorer {
class Command;
class ComparePage;
class Stepper;
class TreePage;
} // namespace explorer

/// A window that shows how minimax and its refinements search a position.
class ExplorerWindow : public QWidget {
    Q_OBJECT

public:
    explicit ExplorerWindow(QWidget* parent = nullptr);

public slots:
    /// The position on the game's board. It is shown at once, unless the window is open and the
    /// learner is busy with an example or part-way through a search: then a button offers it.
    void setPosition(const ttt::Position& position);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* newHeader();
    void setTexts();
    void showPage(QWidget* page);
    void showSource(int index);
    void search();
    void updateNote();
    QString note() const;

    Position m_gamePosition;
    std::optional<Position> m_shown;
    explorer::Stepper* m_stepper;
    explorer::Command* m_showTree;
    explorer::Command* m_showComparison;
    QComboBox* m_source; ///< The game, then the examples.
    QComboBox* m_algorithm;
    PlainLabel* m_note;
    explorer::Command* m_backToGame;
    explorer::TreePage* m_treePage;
    explorer::ComparePage* m_comparePage;
};

} // namespace ttt
