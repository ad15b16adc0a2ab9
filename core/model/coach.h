#pragma once

#include "coach/explain.h"
#include "model/worker.h"

namespace ttt {

/// What the coach has to show for the position it was last given.
struct Advice {
    std::optional<Analysis> values{};
    std::optional<Explanation> hint{};
    bool cellRevealed = false; ///< A hint gives the idea first, and the cell when asked again.
    bool hintPending = false;
};

/// Hints and move values. It analyses on a thread of its own, so it never delays the opponent.
class Coach : public QObject {
    Q_OBJECT

public slots:
    /// None where advice is out of place. Advice on the previous position goes at once.
    void setPosition(const std::optional<ttt::Position>& position);
    void setShowValues(bool show);
    void requestHint();

signals:
    void adviceChanged(const ttt::Advice& advice);
    /// The player has been shown something.
    void helped();

private:
    enum class HintStep { None, Idea, Cell };
    struct Findings {
        Analysis analysis;
        Explanation suggestion;
    };

    void advise();

    std::optional<Position> m_position;
    std::optional<Findings> m_findings;
    HintStep m_step = HintStep::None;
    bool m_showValues = false;
    Worker m_worker{QThread::LowPriority};
};

} // namespace ttt
