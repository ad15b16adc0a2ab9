#include "model/coach.h"

#include "engine/memory.h"

namespace ttt {

void Coach::setPosition(const std::optional<Position>& position)
{
    const auto unfinished = position && !position->isTerminal() ? position : std::nullopt;
    if (unfinished == m_position)
        return;
    m_worker.cancel();
    m_position = unfinished;
    m_findings.reset();
    m_step = HintStep::None;
    advise();
}

void Coach::setShowValues(bool show)
{
    if (show == m_showValues)
        return;
    m_showValues = show;
    advise();
}

void Coach::setDeepens(bool deepens)
{
    if (m_deepens == deepens)
        return;
    m_deepens = deepens;
    m_worker.cancel();
    if (deepens)
        m_findings.reset();
    advise();
}

void Coach::requestHint()
{
    if (!m_position)
        return;
    m_step = m_step == HintStep::None ? HintStep::Idea : HintStep::Cell;
    advise();
}

void Coach::study()
{
    const auto take = [this](const Findings& findings) {
        m_findings = findings;
        advise();
    };
    const auto work = [position = *m_position, knowledge = m_knowledge, deepens = m_deepens,
                       take](const Worker::Job& job) {
        const auto findingsOf = [&position](const Analysis& analysis) {
            return Findings{analysis, suggest(position, analysis)};
        };
        const auto look = [&](const Limits& limits) {
            return findingsOf(knowledge->study(position, limits));
        };
        if (!deepens)
            return look({.stop = job.stop});

        if (const std::optional<Analysis> known = knowledge->recall(position))
            job.post([take, findings = findingsOf(*known)] { take(findings); });
        using namespace std::chrono_literals;
        const auto memory = std::make_shared<Memory>();
        for (auto time = 40ms;; time *= 2) {
            Findings findings =
                look({.time = time, .stop = job.stop, .memory = memory, .lines = mostMovesShown});
            // Once the result is proven, the other moves still get the usual time.
            const bool isSettled = findings.analysis.value && time >= defaultThinkingTime;
            if (isSettled || time > 24h || job.stop.stop_requested())
                return findings;
            job.post([take, findings] { take(findings); });
        }
    };
    m_worker.start(work, take);
}

void Coach::advise()
{
    const bool wantsHint = m_step != HintStep::None;
    const bool wanted = m_position && (m_showValues || wantsHint);
    if (wanted && !m_findings && !m_worker.isBusy())
        study();

    Advice advice{.cellRevealed = m_step == HintStep::Cell,
                  .hintPending = wantsHint && !m_findings,
                  .isDeepening = m_deepens && m_worker.isBusy()};
    if (m_findings && m_showValues)
        advice.values = m_findings->analysis;
    if (m_findings && wantsHint)
        advice.hint = m_findings->suggestion;
    advice.cellRevealed |= advice.hint && advice.hint->reason.pointsAtCell;
    emit adviceChanged(advice);
}

} // namespace ttt
