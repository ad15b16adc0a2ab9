#include "classroom/checker/playing/play.h"

#include "classroom/checker/playing/tour.h"

namespace ttt::check {

namespace {

/// The starts of the openings that differ from this one in a single answer.
QList<QStringList> variationsOf(const Controls& controls,
                                const std::function<bool(const Option&)>& isWanted)
{
    // Only a window has options at its last prompt too, and only there can one be left out.
    const qsizetype firstTried = controls.opening.size() + 1 - std::ssize(controls.prompts);
    QList<QStringList> variations;
    for (qsizetype place = firstTried;
         place < controls.opening.size() + (controls.isWindow ? 1 : 0); ++place) {
        for (const Option& option : controls.prompts[place - firstTried].options) {
            const bool isTaken = controls.isWindow ? controls.opening.contains(option.text)
                                                   : controls.opening[place] == option.text;
            if (isWanted(option) && !isTaken)
                variations << controls.opening.first(place) + QStringList(option.text);
        }
    }
    return variations;
}

class PlayedCheck {
public:
    PlayedCheck(Console& console, PerMark<bool> sides, const std::stop_token& stop,
                const std::function<void(const Play&)>& onGame)
        : m_console(console), m_sides(sides), m_stop(stop), m_onGame(onGame), m_scout(console, stop)
    {
    }

    Play run(const QStringList& given)
    {
        const auto controls = findControls(given);
        if (!controls)
            return {.problem = m_scout.obstacle(), .transcript = m_scout.transcript()};

        std::optional<Tour> all;
        if (m_sides[controls->side])
            all = atItsBest(tour(*controls, nullptr));
        addOtherSides(all ? Controls(all->controls()) : *controls, all);
        if (!all)
            return {.problem = {{ProgramProblem::Kind::OtherSide}}};

        Play play = all->result();
        const bool choseALevel =
            !given.isEmpty() || std::ranges::any_of(controls->prompts, &Prompt::offersLevels);
        const auto isWrongMove = [](const Finding& f) { return f.kind == FaultKind::WrongMove; };
        if (all->hasFault() && m_console.hasLevels() && !choseALevel &&
            std::ranges::all_of(play.report.faults, isWrongMove))
            play.problem = {ProgramProblem::Kind::LevelNotFound};
        return play;
    }

private:
    std::optional<Controls> findControls(const QStringList& given)
    {
        // The last line or two may be a first move already.
        constexpr qsizetype mostLinesInAMove = 2;
        for (qsizetype dropped = 0; dropped <= std::min(mostLinesInAMove, given.size());
             ++dropped) {
            if (auto controls = m_scout.find(given.first(given.size() - dropped)))
                return controls;
        }
        return std::nullopt;
    }

    /// `earlier` are the tours whose findings stand.
    Tour tour(const Controls& controls, const Tour* earlier)
    {
        Tour current(m_console, controls, m_stop);
        QDeadlineTimer nextReport(0);
        current.run([&] {
            if (!nextReport.hasExpired())
                return;
            nextReport.setRemainingTime(std::chrono::milliseconds(200));
            Tour both = earlier ? *earlier : current;
            if (earlier)
                both.merge(current);
            m_onGame(both.soFar());
        });
        return current;
    }

    /// A weak level is no fault. If another answer makes the same side play perfectly, that counts.
    Tour atItsBest(const Tour& first)
    {
        if (!first.hasFault())
            return first;
        const Controls& controls = first.controls();
        const QList<QStringList> otherSides = variationsOf(controls, &Option::choosesSide);
        for (const QStringList& variation :
             variationsOf(controls, [](const Option&) { return true; })) {
            const auto other = m_scout.find(variation, controls.opening);
            if (!other)
                continue;
            const bool isSameSide = other->side == controls.side && other->first == controls.first;
            if (!isSameSide && otherSides.contains(variation))
                continue;
            Tour second = tour(withEarlierPrompts(*other, controls), nullptr);
            if (!second.hasFault())
                return second;
        }
        return first;
    }

    /// Lets the program start, or take the other mark, where its opening offers that.
    void addOtherSides(const Controls& controls, std::optional<Tour>& all)
    {
        std::set<std::pair<Mark, Mark>> played{{controls.side, controls.first}};
        const auto choosesSide = [](const Option& option) {
            return option.choosesSide && option.promise != Option::Promise::Unwanted;
        };
        for (const QStringList& variation : variationsOf(controls, choosesSide)) {
            if (all && all->hasFault())
                return;
            const auto other = m_scout.find(variation, controls.opening);
            if (!other || !m_sides[other->side] || played.contains({other->side, other->first}))
                continue;
            played.emplace(other->side, other->first);
            const Tour next = tour(*other, all ? &*all : nullptr);
            if (all)
                all->merge(next);
            else
                all = next;
        }
    }

    /// A variation's own prompts begin after the answer that it changed.
    static Controls withEarlierPrompts(Controls variation, const Controls& original)
    {
        const auto given = original.opening.size() + 1 - std::ssize(original.prompts);
        const auto missing = variation.opening.size() + 1 - std::ssize(variation.prompts) - given;
        variation.prompts.insert(variation.prompts.begin(), original.prompts.begin(),
                                 original.prompts.begin() + missing);
        return variation;
    }

    Console& m_console;
    PerMark<bool> m_sides;
    const std::stop_token& m_stop;
    const std::function<void(const Play&)>& m_onGame;
    Scout m_scout;
};

} // namespace

Play play(Console& console, const QStringList& given, PerMark<bool> sides,
          const std::stop_token& stop, const std::function<void(const Play&)>& onGame)
{
    return PlayedCheck(console, sides, stop, onGame).run(given);
}

} // namespace ttt::check
