#include "model/coach.h"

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
    if (std::exchange(m_showValues, show) != show)
        advise();
}

void Coach::requestHint()
{
    if (!m_position)
        return;
    m_step = m_step == HintStep::None ? HintStep::Idea : HintStep::Cell;
    advise();
}

void Coach::advise()
{
    const bool wantsHint = m_step != HintStep::None;
    const bool wanted = m_position && (m_showValues || wantsHint);
    if (wanted && !m_findings && !m_worker.isBusy()) {
        m_worker.start(
            [position = *m_position](const Worker::Job& job) {
                const Analysis analysis = analyse(position, {.stop = job.stop});
                return Findings{analysis, suggest(position, analysis)};
            },
            [this](const Findings& findings) {
                m_findings = findings;
                advise();
            });
    }

    Advice advice{.cellRevealed = m_step == HintStep::Cell,
                  .hintPending = wantsHint && !m_findings};
    if (m_findings && m_showValues)
        advice.values = m_findings->analysis;
    if (m_findings && wantsHint)
        advice.hint = m_findings->suggestion;
    emit adviceChanged(advice);
    if (advice.values || advice.hint)
        emit helped();
}

} // namespace ttt
