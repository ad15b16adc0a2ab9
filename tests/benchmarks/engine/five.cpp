// How well the engine plays, proves and reviews five in a row. See docs/performance.md.

#include "coach/review.h"
#include "players/gomocup_engine.h"
#include "tests/benchmarks/engine/matches.h"
#include "tests/engine/renju.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

using namespace ttt;
using namespace ttt::testing;
using namespace std::chrono_literals;

namespace {

const Rules fiveInARow = fiveInARowRules;

ttt::Player gomocupEngine(const QString& command)
{
    return playerFor(std::make_shared<GomocupProgram>(commandIn(command)));
}

void checkForbiddenPoints()
{
    constexpr int positions = 100'000;
    Random random(1);
    PointCheck check;
    for (int sample = 0; sample < positions; ++sample)
        check.add(crowdedRenjuPosition(Mark::X, random));
    printRow("positions", "forbidden", "only seem so", "disagreements");
    printRow(positions, check.forbidden, check.onlySeemForbidden, check.disagreements);
}

void checkRenjuProofs()
{
    printRow("winner", "proofs", "forbidden block", "defences", "not refuted", "won in play");
    Random random(1);
    for (const Mark winner : bothMarks) {
        ProofCheck check;
        while (check.proofs < 250)
            check.addOne(winner, random);
        printRow(winner == Mark::X ? "X" : "O", check.proofs, check.endingOnAForbiddenPoint,
                 check.defences, check.defencesNotRefuted, check.wonInPlay);
    }
}

void playThreads()
{
    Entrant two = at(Level::Perfect);
    two.limits.threads = 2;
    printMatchHeader();
    printMatch("two threads", two, at(Level::Perfect), 600, fiveInARow);
}

void playLadder()
{
    printMatchHeader();
    for (std::size_t step = 1; step < allLevels.size(); ++step) {
        const Level level = allLevels[step];
        printMatch(std::string(keyOf(level)), at(level), at(allLevels[step - 1]),
                   level == Level::Perfect ? 200 : 400, fiveInARow);
    }
}

void playMisere()
{
    printMatchHeader();
    for (const Rules& rules :
         {Rules{10, 10, 3, true}, Rules{8, 8, 4, true}, Rules{15, 15, 5, true}})
        printMatch(nameOf(rules), at(Level::Perfect), at(Level::Hard), rules.width == 15 ? 10 : 20,
                   rules);
}

/// Each win that is proven is then played out against the engine's own best defence.
void proveWins()
{
    printRow("file", "positions", "proven", "mean ms", "won in play");
    const QString paths =
        qEnvironmentVariable("TTT_WINS", TTT_SOURCE_DIR "/tests/fixtures/wins.jsonl");
    Random random(1);
    for (const QString& path : paths.split(QDir::listSeparator())) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw std::runtime_error("cannot read " + path.toStdString());
        int positions = 0;
        int proven = 0;
        int won = 0;
        double milliseconds = 0;
        for (; !file.atEnd(); ++positions) {
            const QString text = QJsonDocument::fromJson(file.readLine())["position"].toString();
            const Position position = *parsePosition(text);
            const Stopwatch watch;
            const bool isProven = solve(position, {.time = 1s, .threads = 1}).value == Value::Win;
            milliseconds += watch.milliseconds();
            if (!isProven)
                continue;
            ++proven;
            const Limits limits{.time = 1s, .threads = 1};
            const Entrant x{{PlayerKind::Computer}, limits};
            const Entrant o{{PlayerKind::Computer}, limits};
            won += playOut(Game(position), {&x, &o}, random).result()->winner() ==
                           position.sideToMove()
                       ? 1
                       : 0;
        }
        printRow(QFileInfo(path).baseName().toStdString(), positions, proven,
                 milliseconds / positions, won);
    }
}

void reviewGames()
{
    printRow("moves", "first result, s", "all, s", "turning point");
    Random random(1);
    const Entrant x = at(Level::Hard);
    const Entrant o = at(Level::Hard);
    for (int reviewed = 0; reviewed < 6;) {
        const Game game = playOut(Game(Position(fiveInARow)), {&x, &o}, random);
        if (game.moveCount() < 55 || game.moveCount() > 70)
            continue;
        ++reviewed;
        const Stopwatch watch;
        std::optional<double> first;
        const auto moves =
            review(game, {.time = timeToReview(game)},
                   [&](int, const ReviewedMove&) { first = first.value_or(watch.milliseconds()); });
        const auto turning = turningPoint(moves);
        printRow(game.moveCount(), *first / 1000, watch.milliseconds() / 1000,
                 turning ? std::to_string(*turning + 1) : "not found");
    }
}

} // namespace

int main(int argc, char* argv[])
try {
    const QCoreApplication application(argc, argv);
    return runParts(
        {argv, argv + argc},
        {{"rival", "Against a Gomocup engine", [] { playRival(fiveInARow, gomocupEngine); }},
         {"renju-rival", "Renju against a Gomocup engine",
          [] { playRival(renjuRules, gomocupEngine); }},
         {"renju-points", "The fast test of forbidden points against the rule",
          checkForbiddenPoints},
         {"renju-proofs", "Proofs under renju, played out", checkRenjuProofs},
         {"threads", "Two threads against one", playThreads},
         {"ladder", "Each level against the one below", playLadder},
         {"misere", "Misere: the top level against Hard", playMisere},
         {"wins", "Wins proven in a second each", proveWins},
         {"review", "Reviews of games of about 60 moves", reviewGames}});
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
