#include "coach/assessment.h"

#include "coach/explain.h"

namespace ttt {

Assessment assess(Position position, std::chrono::milliseconds time, const std::stop_token& stop)
{
    constexpr int longestBestLine = 7;
    Assessment assessment;
    while (!position.isTerminal() && std::ssize(assessment.bestLine) < longestBestLine &&
           !stop.stop_requested()) {
        const bool isFirst = assessment.bestLine.empty();
        const Analysis analysis =
            analyse(position, {.time = isFirst ? time : time / longestBestLine, .stop = stop});
        const MoveAnalysis best = suggest(position, analysis).move;
        if (isFirst)
            assessment = {best, analysis.value};
        assessment.bestLine.push_back(best.cell);
        position = position.result(best.cell);
    }
    return assessment;
}

} // namespace ttt
