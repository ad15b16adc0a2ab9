#pragma once

#include "coach/knowledge.h"
#include "ui/game/activity.h"

class QCheckBox;
class QPushButton;

namespace ttt {

class AnalysisView;
class PlainLabel;

/// A position that waits to be played, analysed or explored. Clicks change its marks, and it says
/// whether a game could reach them.
class SetupPanel : public Activity {
    Q_OBJECT

public:
    /// It begins with the last position of `record`, whose players would play it.
    SetupPanel(const GameRecord& record, const std::shared_ptr<Knowledge>& knowledge);

    QString title() const override { return tr("Set up a position"); }
    Scene scene() const override;
    void chooseCell(Cell cell) override;
    void applySettings(const Settings& settings) override;

signals:
    void playRequested(const ttt::GameRecord& record);
    /// The player has chosen a line of the analysis.
    void variationRequested(const std::vector<ttt::Cell>& line);
    void exploreRequested(const ttt::Position& position);

private:
    Expected<Position, PositionError> position() const;
    void showMarks();

    Rules m_rules;
    Marks m_marks;
    Mark m_first;
    Lineup m_lineup;
    bool m_rowsFromTop;
    bool m_valuesAsked = false; ///< Show Move Values, as it was last applied.

    PlainLabel* m_verdict;
    PlainLabel* m_problem;
    AnalysisView* m_analysis;
    PlainLabel* m_instructions;
    QCheckBox* m_oStarted;
    QPushButton* m_analyse = nullptr;
    QPushButton* m_explore = nullptr;
    QPushButton* m_play = nullptr;
};

} // namespace ttt
