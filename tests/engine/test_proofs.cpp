// The search for large boards guesses, but what it calls proven must be so.

#include "games/mnk/search/heuristic/deepening.h"
#include "games/mnk/search/heuristic/move_picker.h"
#include "games/mnk/search/heuristic/tactics.h"
#include "tests/engine/play.h"
#include "tests/support/files.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonValue>

using namespace ttt;
using namespace ttt::testing;

namespace {

/// What the stages for large boards make of a position, without the exact search.
Candidates heuristicStudy(const Position& position)
{
    const Limits limits{.time = {}, .nodes = 12'000};
    Budget budget(limits);
    Random random(1);
    heuristic::Board board(position);
    Candidates candidates = heuristic::firstLook(board, heuristic::tacticalHorizon, budget);
    heuristic::Deepening deepening(position, board, candidates, budget);
    {
        const Budget::Share half(budget, 50);
        deepening.proveLosses(4);
    }
    deepening.run(Goal::EveryMove, 8, random);
    return candidates;
}

/// One that takes a search, unlike most that are made at random.
Position positionToSearch(const Rules& rules, int marks, Random& random)
{
    while (true) {
        const Position position = randomPosition(rules, marks, random);
        if (!plainVerdict(heuristic::Board(position)))
            return position;
    }
}

/// By the rules alone, where the exact search does not apply.
Value valueOf(const Position& position, std::map<QString, Value>& known)
{
    if (position.isTerminal())
        return position.winner() ? Value::Loss : Value::Draw;
    const auto [entry, isNew] = known.emplace(toText(position), Value::Loss);
    for (const Cell move : isNew ? position.legalMoves() : std::vector<Cell>()) {
        entry->second = std::max(entry->second, -valueOf(position.result(move), known));
        if (entry->second == Value::Win)
            break;
    }
    return entry->second;
}

} // namespace

class TestProofs : public QObject {
    Q_OBJECT

private slots:
    static void agreeWithTheExactSearch_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("marks");
        QTest::newRow("5x5, four") << Rules{5, 5, 4} << 6;
        QTest::newRow("6x5, four") << Rules{6, 5, 4} << 7;
        QTest::newRow("6x6, four") << Rules{6, 6, 4} << 10;
        QTest::newRow("8x8, five") << Rules{8, 8, 5} << 30;
        QTest::newRow("4x4, three, misere") << Rules{4, 4, 3, true} << 7;
        QTest::newRow("6x3, exactly three")
            << Rules{.width = 6, .height = 3, .lineLength = 3, .exact = true} << 7;
    }

    static void agreeWithTheExactSearch()
    {
        QFETCH(Rules, rules);
        QFETCH(int, marks);
        Random random(1);
        std::map<QString, Value> known;
        int searchedProofs = 0;
        for (int sample = 0; sample < 60; ++sample) {
            const Position position = positionToSearch(rules, marks, random);
            for (const Candidate& move : heuristicStudy(position)) {
                const Position after = position.result(move.cell);
                if (!move.value || after.isTerminal())
                    continue;
                const auto exact =
                    rules.exact ? valueOf(after, known) : solve(after, {.time = {}}).value;
                QVERIFY2(exact == -*move.value,
                         qPrintable(toText(position) + ' ' + toText(move.cell)));
                searchedProofs += move.proofDepth > 0 ? 1 : 0;
            }
        }
        QVERIFY(searchedProofs > 20);
    }

    /// From self-play. Each needs a quiet move, or a long run of threes and fours.
    static void winsAreProvenAndHoldInPlay_data()
    {
        QTest::addColumn<Position>("position");
        int number = 0;
        for (const QByteArray& line : contentOf(fixture("wins.jsonl")).trimmed().split('\n')) {
            QTest::addRow("line %d", ++number)
                << positionOf(QJsonDocument::fromJson(line)["position"].toString());
        }
    }

    static void winsAreProvenAndHoldInPlay()
    {
        QFETCH(Position, position);
        const Mark winner = position.sideToMove();
        const Limits limits{
            .time = {}, .nodes = 300'000, .memory = std::make_shared<Memory>(1 << 20)};
        const Solution solution = solve(position, limits);
        QCOMPARE(solution.value, Value::Win);
        Game line(position);
        for (const Cell move : solution.line)
            QVERIFY(!line.play(move));
        QCOMPARE(line.position().winner(), winner);

        const Limits defence{.time = {}, .nodes = 20'000};
        while (!position.isTerminal()) {
            position = position.result(chooseMove(
                position, Level::Perfect, 1, position.sideToMove() == winner ? limits : defence));
        }
        QCOMPARE(position.winner(), winner);
    }

    /// X's double three at h8 outshines every other move, so a search that found it to lose would
    /// have none left to try.
    static void aLossIsNotBelievedBeforeTheLongShotsAreTried()
    {
        const heuristic::Board board(
            gameOf("f8 a1 g8 o1 h6 b14 h7 c14", fiveInARowRules).position());
        const auto givesTheBlock = [&](bool favouriteHolds) {
            const heuristic::History history{};
            heuristic::Evaluator evaluator(board);
            heuristic::MovePicker picker;
            picker.start(heuristic::Danger::None, {});
            while (const auto picked = picker.next(board, evaluator, history)) {
                if (board.rules().cellAt(picked->move) == cellOf("a14"))
                    return true;
                if (favouriteHolds)
                    picker.notePlayable();
            }
            return false;
        };
        QVERIFY(!givesTheBlock(true));
        QVERIFY(givesTheBlock(false));
    }

    static void helpersChangeNoProof()
    {
        const QByteArray line = contentOf(fixture("wins.jsonl")).split('\n').first();
        const Position position = positionOf(QJsonDocument::fromJson(line)["position"].toString());
        QCOMPARE(solve(position, {.time = {}, .threads = 3}).value, Value::Win);
    }

    static void aHelperOffersItsBestMove()
    {
        // Only e5 makes two open threes.
        const Position position = positionOf("o.......o/........./....x..../....x..../..xx...../"
                                             "........./........./........./o.......o");
        std::vector<heuristic::ScoredMove> moves;
        for (const char* name : {"b1", "e5", "h9"})
            moves.push_back({position.rules().indexOf(cellOf(name))});
        SearchTable table(1 << 16);
        heuristic::Helpers helpers;
        helpers.start(2, position, moves, table, 1);
        while (!helpers.bestFrom(2))
            std::this_thread::yield();
        QCOMPARE(helpers.bestFrom(2)->move, moves[1].move);
        QVERIFY(!helpers.bestFrom(heuristic::greatestPlies + 1));
    }
};

TTT_SUITE("proofs", TestProofs)
#include "test_proofs.moc"
