// How soon a puzzle is ready, whether its answers are right, and whether its difficulty is.

#include "formats/notation.h"
#include "tests/benchmarks/report.h"
#include "tests/support/puzzles.h"

#include <ctime>
#include <thread>

using namespace ttt;
using namespace ttt::testing;

namespace {

constexpr int seedsOfADifficulty = 40;
constexpr Seed firstSeed = 0;

/// The searches use one thread, so this is their time on an idle machine, however busy it is.
class ProcessorTime {
public:
    double milliseconds() const
    {
        return 1000.0 * static_cast<double>(std::clock() - m_start) / CLOCKS_PER_SEC;
    }

private:
    std::clock_t m_start = std::clock();
};

Puzzle puzzleOf(const Rules& rules, int difficulty, int number)
{
    return generatePuzzle(Position(rules), difficulty, firstSeed + number).value();
}

double percentile(std::vector<double> values, std::size_t percent)
{
    std::ranges::sort(values);
    return values.at((values.size() * percent + 99) / 100 - 1);
}

/// From the request to stop until the search for a hard puzzle has returned.
double millisecondsToStop(const Rules& rules, Seed seed)
{
    std::jthread search([&](const std::stop_token& stop) {
        while (generatePuzzle(Position(rules), Puzzle::hardest, seed, stop))
            ++seed;
    });
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    const ProcessorTime watch;
    search.request_stop();
    search.join();
    return watch.milliseconds();
}

/// The longest search of a history of Medium's games against Easy, as its mistakes are solved one
/// by one until none is found.
double millisecondsForAMistake(const Rules& rules)
{
    Random random(1);
    std::vector<PlayedGame> games(50, {Game(Position(rules)), Mark::X});
    for (auto& [game, side] : games) {
        while (!game.isOver()) {
            const Level level = game.position().sideToMove() == side ? Level::Medium : Level::Easy;
            static_cast<void>(
                game.play(chooseMove(game.position(), level, random.nextSeed(), {.time = {}})));
        }
    }
    std::set<QString> solved;
    double longest = 0;
    while (true) {
        const ProcessorTime watch;
        const auto mistake = findMistake(games, solved);
        longest = std::max(longest, watch.milliseconds());
        if (!mistake)
            return longest;
        solved.insert(puzzleKey(mistake->game));
    }
}

void speed()
{
    printRow("game", "median ms", "95% ms", "95% of hardest", "longest ms", "reply, 95% ms",
             "mistake, most ms", "stop, most ms");
    for (const auto& [name, rules] : puzzleRules()) {
        std::vector<double> all;
        std::vector<double> replies;
        std::vector<double> stops;
        Random random(1);
        for (int difficulty = 1; difficulty <= Puzzle::hardest; ++difficulty) {
            for (int number = 0; number < seedsOfADifficulty; ++number) {
                const ProcessorTime watch;
                const Puzzle puzzle = puzzleOf(rules, difficulty, number);
                all.push_back(watch.milliseconds());
                const ProcessorTime replying;
                respond(puzzle, random.pick(number % 2 == 0 ? puzzle.answers
                                                            : puzzle.position().legalMoves()));
                replies.push_back(replying.milliseconds());
            }
            stops.push_back(millisecondsToStop(rules, difficulty));
        }
        printRow(name, percentile(all, 50), percentile(all, 95),
                 percentile({all.end() - seedsOfADifficulty, all.end()}, 95), percentile(all, 100),
                 percentile(replies, 95), millisecondsForAMistake(rules), percentile(stops, 100));
    }
}

/// Gives `solve` a second, on all cores, against each answer of each puzzle that asks for a save.
void saves()
{
    const int wanted =
        qEnvironmentVariableIsSet("TTT_SAVES") ? qEnvironmentVariableIntValue("TTT_SAVES") : 200;
    printRow("game", "saves", "puzzles", "refuted");
    for (const auto& [name, rules] : puzzleRules()) {
        int number = 0;
        int refuted = 0;
        for (int found = 0; found < wanted; ++number) {
            const Puzzle puzzle = puzzleOf(rules, 1 + number % Puzzle::hardest, number);
            if (puzzle.goal != Puzzle::Goal::Save)
                continue;
            ++found;
            const auto loses = [&](Cell answer) {
                return solve(puzzle.position().result(answer)).value == Value::Win;
            };
            refuted += std::ranges::any_of(puzzle.answers, loses) ? 1 : 0;
        }
        printRow(name, wanted, number, refuted);
    }
}

void answers()
{
    printRow("game", "puzzles", "confirmed", "different", "to save", "of 5 to 7 plies");
    for (const auto& [name, rules] : puzzleRules()) {
        const PuzzleReference reference(rules);
        std::set<QString> different;
        int confirmed = 0;
        int toSave = 0;
        int deep = 0;
        for (int difficulty = 1; difficulty <= Puzzle::hardest; ++difficulty) {
            for (int number = 0; number < seedsOfADifficulty; ++number) {
                const Puzzle puzzle = puzzleOf(rules, difficulty, number);
                if (reference.answers(puzzle) == puzzle.answers)
                    ++confirmed;
                else
                    std::cout << "differs: " << toText(puzzle.game.moves()).toStdString() << '\n';
                different.insert(puzzleKey(puzzle.game));
                toSave += puzzle.goal == Puzzle::Goal::Save ? 1 : 0;
                deep += puzzle.plies >= 5 ? 1 : 0;
            }
        }
        printRow(name, seedsOfADifficulty * Puzzle::hardest, confirmed, different.size(), toSave,
                 deep);
    }
}

void difficulty()
{
    constexpr int puzzles = 100;
    constexpr int tries = 10;
    printRow("game", "1", "2", "3", "4", "5");
    for (const auto& [name, rules] : puzzleRules()) {
        Random random(1);
        std::array<double, Puzzle::hardest> percent{};
        for (int step = 0; step < Puzzle::hardest; ++step) {
            for (int number = 0; number < puzzles; ++number) {
                const Puzzle puzzle = puzzleOf(rules, step + 1, number);
                for (int attempt = 0; attempt < tries; ++attempt)
                    percent.at(step) += solves(Level::Easy, puzzle, random) ? 100.0 : 0.0;
            }
            percent.at(step) /= puzzles * tries;
        }
        printRow(name, percent[0], percent[1], percent[2], percent[3], percent[4]);
    }
}

} // namespace

int main(int argc, char* argv[])
{
    return runParts(std::span(argv, argc),
                    {{"speed", "Finding a puzzle, and answering a move", speed},
                     {"saves", "Saves that the engine refutes", saves},
                     {"answers", "Answers against the reference", answers},
                     {"difficulty", "Percent that Easy solves, by difficulty", difficulty}});
}
