#include "engine/engine.h"
#include "tests/support/kinds.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

#include <map>

using namespace ttt;
using namespace ttt::testing;

class TestVanishing : public QObject {
    Q_OBJECT

    /// A state as the reference has it: the side to move, then the live moves, the oldest first.
    static std::string after(std::string state, int cell)
    {
        state[0] = state[0] == 'x' ? 'o' : 'x';
        state += static_cast<char>('0' + cell);
        return state.size() > 7 ? state.erase(1, 1) : state;
    }

    static bool lastMoverHasLine(const std::string& state)
    {
        if (state.size() < 6)
            return false;
        std::string own{state[state.size() - 1], state[state.size() - 3], state[state.size() - 5]};
        std::ranges::sort(own);
        return std::string("012 345 678 036 147 258 048 246").find(own) != std::string::npos;
    }

private slots:
    static void everyValueIsAsRepeatedSweepsFindIt()
    {
        std::vector<std::string> states{"x"};
        std::vector<Position> positions{Position(vanishingRules)};
        std::map<std::string, std::size_t> numberOf{{"x", 0}};
        std::vector<std::vector<std::size_t>> successors;
        for (std::size_t next = 0; next < states.size(); ++next) {
            const std::string state = states[next];
            const Position position = positions[next];
            QCOMPARE(position.isTerminal(), lastMoverHasLine(state));
            successors.emplace_back();
            for (int cell = 0; cell < 9 && !position.isTerminal(); ++cell) {
                const bool isFree = state.find(static_cast<char>('0' + cell)) == std::string::npos;
                QCOMPARE(!position.whyIllegal(vanishingRules.cellAt(cell)), isFree);
                if (!isFree)
                    continue;
                const auto [entry, isNew] = numberOf.emplace(after(state, cell), states.size());
                successors.back().push_back(entry->second);
                if (isNew) {
                    states.push_back(entry->first);
                    positions.push_back(position.result(vanishingRules.cellAt(cell)));
                }
            }
        }
        QCOMPARE(states.size(), 128'170U);

        // After n sweeps, every ending within n plies is known.
        std::vector<Verdict> verdicts(states.size());
        for (std::vector<Verdict> before; std::exchange(before, verdicts) != verdicts;) {
            for (std::size_t i = 0; i < states.size(); ++i) {
                verdicts[i] = {Value::Loss, 0};
                for (const std::size_t successor : successors[i])
                    verdicts[i] = std::max(verdicts[i], before[successor].oneMoveEarlier());
            }
        }
        for (std::size_t i = 0; i < states.size(); ++i) {
            const Analysis analysis = analyse(positions[i]);
            QCOMPARE(analysis.moves.size(), successors[i].size());
            QCOMPARE(analysis.value.value_or(Value::Loss), verdicts[i].value);
            for (auto successor = successors[i].begin();
                 const MoveAnalysis& move : analysis.moves) {
                const Verdict truth = verdicts[*successor++].oneMoveEarlier();
                QCOMPARE((Verdict{*move.value, move.plies.value_or(0)}), truth);
                QCOMPARE(analysis.isBest(move.cell), truth == verdicts[i]);
            }
        }
    }

    static void xWinsIn13PliesOnlyFromAnEdge()
    {
        const Analysis analysis = analyse(Position(vanishingRules));
        QCOMPARE(toText(analysis.best), "b1 a2 c2 b3");
        for (const MoveAnalysis& move : analysis.moves)
            QCOMPARE(move.plies, analysis.isBest(move.cell) ? std::optional(13) : std::nullopt);
    }

    static void theThirdOccurrenceOfAStateIsADraw()
    {
        Random random(1);
        Game game = gameOf("b2", vanishingRules);
        while (!game.isOver())
            QVERIFY(!game.play(chooseMove(game.position(), Level::Perfect, random.nextSeed())));
        QCOMPARE(game.result(), (Result{Outcome::Draw, Ending::Repetition}));
        std::map<std::vector<Cell>, int> seen;
        for (int played = game.moveCount(); played >= 6; played -= 2)
            ++seen[{game.moves().begin() + played - 6, game.moves().begin() + played}];
        QCOMPARE((seen[{game.moves().end() - 6, game.moves().end()}]), 3);
        QCOMPARE(std::ranges::count_if(seen, [](const auto& entry) { return entry.second > 2; }),
                 1);
        QVERIFY(!game.firstMoves(game.moveCount() - 1).isOver());
    }
};

TTT_SUITE("vanishing", TestVanishing)
#include "test_vanishing.moc"
