#pragma once

#include "model/session.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace ttt {

class PlainLabel;
class PlayerCard;

/// A card for each player, and between them one for the draws, or for the match and its cup.
class ScorePanel : public QWidget {
    Q_OBJECT

public:
    /// `session` outlives the panel.
    explicit ScorePanel(Session& session);

    /// One player above the other, for a narrow column.
    void setStacked(bool stacked);

signals:
    void playerClicked(ttt::Mark side);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showSession();

    Session& m_session;
    PerMark<PlayerCard*> m_cards;
    QWidget* m_middleCard;
    PlainLabel* m_caption;
    QLabel* m_draws; ///< In a match it is empty, and holds the place of the cup.
    QGridLayout* m_grid;
};

} // namespace ttt
