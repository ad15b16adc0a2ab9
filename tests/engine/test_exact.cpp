#include "engine/engine.h"
#include "engine/minimax.h"
#include "games/mnk/search/exact/solver.h"
#include "tests/engine/play.h"
#include "tests/support/minimax.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

#include <unordered_map>

using namespace ttt;
using namespace ttt::testing;

namespace {

const Limits unlimited{.time = {}};

using Reference = std::function<Verdict(const Position&, Cell)>;

/// The reference minimax with a memory and nothing else, which reaches a few plies further.
class RememberingMinimax {
public:
    Verdict operator()(const Position& position, Cell move)
    {
        const Position next = position.result(move);
        if (next.isTerminal())
            return minimaxAfter(position, move);
        const QString text = toText(next);
        if (!m_known.contains(text)) {
            Verdict best{Value::Loss, 0};
            for (const Cell reply : next.legalMoves())
                best = std::max(best, (*this)(next, reply));
            m_known[text] = best;
        }
        return m_known[text].oneMoveEarlier();
    }

private:
    std::unordered_map<QString, Verdict> m_known;
};

/// Where the engine differs from the reference, in words; empty if nowhere.
QString disagreement(const Position& position, const Reference& reference)
{
    const Analysis analysis = analyse(position, unlimited);
    std::map<Verdict, std::vector<Cell>> movesByVerdict;
    std::vector<Cell> analysed;
    for (const MoveAnalysis& move : analysis.moves) {
        const Verdict verdict = reference(position, move.cell);
        if (move.value != verdict.value || move.plies.value_or(0) != verdict.plies ||
            move.plies == 0 || move.estimate)
            return toText(position) + ": move " + toText(move.cell);
        movesByVerdict[verdict].push_back(move.cell);
        analysed.push_back(move.cell);
    }
    if (analysed != position.legalMoves())
        return toText(position) + ": list of moves";

    const auto& [verdict, best] = *movesByVerdict.rbegin();
    if (analysis.value != verdict.value || solve(position, unlimited).value != verdict.value)
        return toText(position) + ": value";
    if (analysis.best != best)
        return toText(position) + ": best moves";
    if (std::ranges::count(best, chooseMove(position, Level::Perfect, 1, unlimited)) == 0)
        return toText(position) + ": chosen move";
    return {};
}

/// Counts the games that `perfect` loses, over all its best moves and all of the opponent's moves.
int gamesLost(const Position& position, Mark perfect)
{
    if (position.isTerminal())
        return position.winner() == opponent(perfect) ? 1 : 0;
    int lost = 0;
    for (const Cell move : position.sideToMove() == perfect ? analyse(position, unlimited).best
                                                            : position.legalMoves()) {
        lost += gamesLost(position.result(move), perfect);
    }
    return lost;
}

/// A position that the next few plies do not decide, as they do most random ones.
Position undecidedPosition(const Rules& rules, int marks, Random& random)
{
    for (;;) {
        const Position position = randomPosition(rules, marks, random);
        if (rules.misere || !analyse(position, {.time = {}, .nodes = 0}).value)
            return position;
    }
}

} // namespace

class TestExact : public QObject {
    Q_OBJECT

private slots:
    static void agreesWithMinimaxEverywhere_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("classic") << classicRules;
        QTest::newRow("misere") << misereRules;
    }

    static void agreesWithMinimaxEverywhere()
    {
        QFETCH(Rules, rules);
        const std::vector<Position> positions = allUnfinishedPositions(rules);
        QCOMPARE(positions.size(), 4'520U);
        for (const Position& position : positions)
            QCOMPARE(disagreement(position, minimaxAfter), QString());
    }

    /// The search that plays the classic game, and the tuned ones that analyse it.
    static void plainAndTunedSearchesAgree()
    {
        for (const Position& position : allUnfinishedPositions()) {
            const int emptyCells = 9 - position.markCount();
            for (const MoveAnalysis& move : analyse(position, unlimited).moves) {
                const bool xWins = (move.value == Value::Win) == (position.sideToMove() == Mark::X);
                const int size = move.plies ? 1 + emptyCells - *move.plies : 0;
                QCOMPARE(classic::minimax(position.result(move.cell)), xWins ? size : -size);
            }
        }
    }

    static void perfectLosesToNoLineOfPlay_data() { agreesWithMinimaxEverywhere_data(); }

    static void perfectLosesToNoLineOfPlay()
    {
        QFETCH(Rules, rules);
        for (const Mark mark : bothMarks)
            QCOMPARE(gamesLost(Position(rules), mark), 0);
    }

    static void agreesWithMinimaxInMidGames_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("4x3, three") << Rules{4, 3, 3};
        QTest::newRow("3x5, four, which fits one way only") << Rules{3, 5, 4};
        QTest::newRow("4x4, four") << Rules{4, 4, 4};
        QTest::newRow("5x4, four") << Rules{5, 4, 4};
        QTest::newRow("5x5, four") << Rules{5, 5, 4};
        QTest::newRow("4x6, four") << Rules{4, 6, 4};
        QTest::newRow("6x6, four") << Rules{6, 6, 4};
        QTest::newRow("7x7, five") << Rules{7, 7, 5};
        QTest::newRow("9x9, six, more cells than a bitboard has") << Rules{9, 9, 6};
        QTest::newRow("4x3, three, misere") << Rules{4, 3, 3, true};
        QTest::newRow("4x4, three, misere") << Rules{4, 4, 3, true};
        QTest::newRow("4x4, four, misere") << Rules{4, 4, 4, true};
        QTest::newRow("5x6, four, misere") << Rules{5, 6, 4, true};
    }

    /// Each mid-game is checked along with games played on from it, which the reference has by
    /// then worked out anyway.
    static void agreesWithMinimaxInMidGames()
    {
        QFETCH(Rules, rules);
        Random random(1);
        for (int start = 0; start < 2; ++start) {
            const int emptyCells = 9 + start % 2;
            const Position midGame =
                undecidedPosition(rules, rules.cellCount() - emptyCells, random);
            RememberingMinimax reference;
            for (int game = 0; game < 20; ++game) {
                for (Position position = midGame; !position.isTerminal();
                     position = position.result(random.pick(position.legalMoves()))) {
                    QCOMPARE(disagreement(position, std::ref(reference)), QString());
                }
            }
        }
    }

    static void bestPlayEndsAsForetold_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("marks");
        QTest::newRow("5x5, four") << Rules{5, 5, 4} << 5;
        QTest::newRow("6x6, four") << Rules{6, 6, 4} << 9;
        QTest::newRow("4x4, three, misere") << Rules{4, 4, 3, true} << 2;
    }

    /// Beyond the reference's reach, a move's verdict must follow from those of its replies.
    static void bestPlayEndsAsForetold()
    {
        QFETCH(Rules, rules);
        QFETCH(int, marks);
        const Reference onePlyOn = [](const Position& position, Cell move) {
            if (position.result(move).isTerminal())
                return minimaxAfter(position, move);
            Verdict best{Value::Loss, 0};
            for (const MoveAnalysis& reply : analyse(position.result(move), unlimited).moves)
                best = std::max(best, Verdict{reply.value.value(), reply.plies.value_or(0)});
            return best.oneMoveEarlier();
        };
        Random random(2);
        for (int sample = 0; sample < 4; ++sample)
            QCOMPARE(disagreement(undecidedPosition(rules, marks, random), onePlyOn), QString());
    }

    static void solvesEmptyBoards_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<Value>("value");
        QTest::addColumn<int>("mostNodes");
        QTest::newRow("3x3, three") << Rules{3, 3, 3} << Value::Draw << 200;
        QTest::newRow("4x4, three") << Rules{4, 4, 3} << Value::Win << 200;
        QTest::newRow("4x4, four") << Rules{4, 4, 4} << Value::Draw << 5'000;
        QTest::newRow("5x4, four") << Rules{5, 4, 4} << Value::Draw << 5'000;
        QTest::newRow("5x5, four") << Rules{5, 5, 4} << Value::Draw << 10'000;
        QTest::newRow("6x5, four") << Rules{6, 5, 4} << Value::Win << 10'000;
        QTest::newRow("6x6, four") << Rules{6, 6, 4} << Value::Win << 10'000;
        QTest::newRow("5x5, five") << Rules{5, 5, 5} << Value::Draw << 10'000;
        QTest::newRow("6x6, five") << Rules{6, 6, 5} << Value::Draw << 10'000;
        QTest::newRow("7x7, five") << Rules{7, 7, 5} << Value::Draw << 500'000;
    }

    static void solvesEmptyBoards()
    {
        QFETCH(Rules, rules);
        QFETCH(Value, value);
        QFETCH(int, mostNodes);
        QCOMPARE(solve(Position(rules), {.time = {}, .nodes = mostNodes}).value, value);
    }

    static void aLongerLimitDoesNotPutOffAProof()
    {
        const Position empty(Rules{9, 6, 4});
        const Solution patient = solve(empty, {.time = {}, .nodes = 1'000'000'000});
        QCOMPARE(patient.value, Value::Win);
        QVERIFY(patient.nodes < 2'000'000);
    }

    /// Some of these draws and wins are found by a narrow search, and some only by the full one.
    static void aNarrowSearchChangesNoValue()
    {
        Random random(5);
        std::set<bool> seen;
        for (int sample = 0; sample < 40; ++sample) {
            const Position position = randomPosition({8, 4, 4}, 5 + sample % 2, random);
            for (const Mark side : bothMarks) {
                Budget budget(unlimited);
                exact::Solver broadening(position, budget);
                exact::Solver full(position, budget);
                const bool wins = full.winsWithin(full.root(), {side, full.root().emptyCount});
                QCOMPARE(broadening.wins(broadening.root(), side), wins);
                seen.insert(wins);
            }
        }
        QCOMPARE(seen.size(), 2U);
    }

    static void endingsWithOverlinesAreSolved()
    {
        const Rules rules{.width = 6, .height = 3, .lineLength = 4, .exact = true};
        Random random(3);
        for (int sample = 0; sample < 30; ++sample)
            QCOMPARE(disagreement(randomPosition(rules, 11 + sample % 6, random), minimaxAfter),
                     QString());
    }

    static void finishedGameHasNoValue()
    {
        const Position won = positionOf("xxx/oo./...");
        QVERIFY(!solve(won).value);
        QVERIFY(!analyse(won).value);
        QVERIFY(analyse(won).moves.empty());
        QVERIFY(analyse(won).best.empty());
    }
};

TTT_SUITE("exact", TestExact)
#include "test_exact.moc"
