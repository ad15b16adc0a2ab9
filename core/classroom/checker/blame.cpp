#include "classroom/checker/blame.h"

namespace ttt::check {

using namespace std::chrono_literals;

Blame findBlame(const Trace& trace, const EditTests& tests, const std::stop_token& stop)
{
    constexpr std::size_t mostLines = 2;
    const QDeadlineTimer deadline(40s);
    // Many edits loop for ever, so the first example, which rejects most, gets little time.
    const auto mendsExamples = [&](const Edit& edit) {
        for (int example = 0; example < tests.examples; ++example) {
            if (!tests.mendsExample(edit, example,
                                    example == 0 ? 250ms + 2 * tests.tracedTime : 5s))
                return false;
        }
        return true;
    };

    // A line needs only one edit that works, so those that would name a cause come first.
    std::vector<Edit> edits = trace.edits;
    std::ranges::stable_partition(edits, [](const Edit& edit) { return !edit.cause.isEmpty(); });
    Blame blame;
    for (const Edit& edit : edits) {
        if (blame.lines.size() > mostLines || deadline.hasExpired() || stop.stop_requested())
            break;
        if (std::ranges::count(blame.lines, edit.place) > 0 || !mendsExamples(edit) ||
            !tests.mendsAll(edit))
            continue;
        blame.lines.push_back(edit.place);
        if (blame.cause.isEmpty())
            blame.cause = edit.cause;
    }
    if (blame.lines.empty() || blame.lines.size() > mostLines)
        return {.cause = blame.cause, .calls = trace.calls};
    return blame;
}

} // namespace ttt::check
