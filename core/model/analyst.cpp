#include "model/analyst.h"

namespace ttt {

namespace {

using namespace std::chrono_literals;

constexpr std::array studyTimes{60ms, 250ms, 1000ms, 4000ms};

} // namespace

void Analyst::setPosition(const std::optional<Position>& position)
{
    m_worker.cancel();
    m_assessment.reset();
    if (!position || position->isTerminal())
        return;
    const auto report = [this](const Assessment& assessment) {
        m_assessment = assessment;
        emit deepened();
    };
    m_worker.start(
        [position = *position, report](const Worker::Job& job) {
            Assessment assessment;
            for (const auto time : studyTimes) {
                assessment = assess(position, time, job.stop);
                if (assessment.value || time == studyTimes.back())
                    break;
                job.post([report, assessment] { report(assessment); });
            }
            assessment.isFinal = true;
            return assessment;
        },
        report);
}

} // namespace ttt
