#pragma once

#include "coach/explain.h"
#include "coach/knowledge.h"
#include "model/worker.h"

namespace ttt {

/// What the coach has to show for the position it was last given.
struct Advice {
    std::optional<Analysis> values{};
    std::optional<Explanation> hint{};
    bool cellRevealed = false; ///< A hint gives the idea first, and the cell when asked again.
    bool hintPending = false;
    bool isDeepening = false; ///< Better values are on their way.
};

/// The one adviser behind hints, move values and the analysis board. It analyses on a thread of its
/// own, so it never delays the opponent.
class Coach : public QObject {
    Q_OBJECT

public:
    explicit Coach(std::shared_ptr<Knowledge> knowledge = std::make_shared<Knowledge>())
        : m_knowledge(std::move(knowledge))
    {
    }

public slots:
    /// None where advice is out of place. Advice on the previous position goes at once.
    void setPosition(const std::optional<ttt::Position>& position);
    void setShowValues(bool show);
    /// Instead of one analysis of a position, it gives ever longer ones until the result is
    /// proven. Switching this off stops it, and keeps the last.
    void setDeepens(bool deepens);
    void requestHint();

signals:
    void adviceChanged(const ttt::Advice& advice);

private:
    enum class HintStep { None, Idea, Cell };
    struct Findings {
        Analysis analysis;
        Explanation suggestion;
    };

    void study();
    void advise();

    std::shared_ptr<Knowledge> m_knowledge;
    std::optional<Position> m_position;
    std::optional<Findings> m_findings;
    HintStep m_step = HintStep::None;
    bool m_showValues = false;
    bool m_deepens = false;
    Worker m_worker{QThread::LowPriority};
};

} // namespace ttt
