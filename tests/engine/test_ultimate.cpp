#include "engine/memory.h"
#include "games/ultimate/search/fast_board.h"
#include "tests/engine/play.h"
#include "tests/support/kinds.h"
#include "tests/support/minimax.h"
#include "tests/support/plain_uct.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestUltimate : public QObject {
    Q_OBJECT

    /// The rules once more, from the list of moves alone and as plainly as they can be put.
    struct Reference {
        std::array<std::string, 9> boards;
        std::string owners = std::string(9, '.'); ///< x, o, - for drawn, or a dot while open.
        int sentTo = -1;

        Reference() { boards.fill(std::string(9, '.')); }

        static bool hasThree(const std::string& s, char c)
        {
            const auto three = [&](int first, int step) {
                return s[first] == c && s[first + step] == c && s[first + 2 * step] == c;
            };
            return three(0, 1) || three(3, 1) || three(6, 1) || three(0, 3) || three(1, 3) ||
                   three(2, 3) || three(0, 4) || three(2, 2);
        }
        void play(Cell move, char mark)
        {
            const int board = move.column / 3 + 3 * (move.row / 3);
            sentTo = move.column % 3 + 3 * (move.row % 3);
            boards[board][sentTo] = mark;
            if (hasThree(boards[board], mark))
                owners[board] = mark;
            else if (boards[board].find('.') == std::string::npos)
                owners[board] = '-';
        }
        std::optional<Outcome> outcome(bool mostBoards) const
        {
            if (hasThree(owners, 'x') || hasThree(owners, 'o'))
                return hasThree(owners, 'x') ? Outcome::XWon : Outcome::OWon;
            if (owners.find('.') != std::string::npos)
                return std::nullopt;
            const auto lead = std::ranges::count(owners, 'x') - std::ranges::count(owners, 'o');
            if (!mostBoards || lead == 0)
                return Outcome::Draw;
            return lead > 0 ? Outcome::XWon : Outcome::OWon;
        }
        std::vector<Cell> moves() const
        {
            std::vector<Cell> legal;
            for (const Cell cell : ultimateRules.cells()) {
                const int board = cell.column / 3 + 3 * (cell.row / 3);
                if (owners[board] == '.' &&
                    boards[board][cell.column % 3 + 3 * (cell.row % 3)] == '.' &&
                    (sentTo < 0 || sentTo == board || owners[sentTo] != '.'))
                    legal.push_back(cell);
            }
            return legal;
        }
    };

    static std::uint64_t perft(const ultimate::FastBoard& board, int depth)
    {
        std::uint64_t count = 0;
        board.forEachMove([&](ultimate::Move move) {
            count += depth == 1 ? 1 : perft(board.after(move), depth - 1);
        });
        return count;
    }

    /// For the side to move, by plain minimax with a table.
    static Value valueOf(const ultimate::FastBoard& board, std::map<Key, Value>& known)
    {
        if (board.result())
            return -*board.result();
        if (const auto entry = known.find(board.key()); entry != known.end())
            return entry->second;
        Value best = Value::Loss;
        board.forEachMove([&](ultimate::Move move) {
            if (best != Value::Win)
                best = std::max(best, -valueOf(board.after(move), known));
        });
        return known[board.key()] = best;
    }

    static std::optional<Mark> randomWinnerFrom(Position position, Random& random)
    {
        while (!position.isTerminal())
            position = position.result(random.pick(position.legalMoves()));
        return position.winner();
    }

    static void addRulesRows()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("no line is a draw") << ultimateRules;
        QTest::newRow("most boards") << mostBoardsRules;
    }

private slots:
    static void perftGivesTheKnownCounts()
    {
        const ultimate::FastBoard start{Position(ultimateRules)};
        for (int depth = 0;
             const std::uint64_t count : {81, 720, 6'336, 55'080, 473'256, 4'020'960, 33'782'544})
            QCOMPARE(perft(start, ++depth), count);
    }

    static void wholeGamesFollowTheReference_data() { addRulesRows(); }
    static void wholeGamesFollowTheReference()
    {
        QFETCH(Rules, rules);
        Random random(1);
        int drawnBoards = 0;
        int freeMoves = 0;
        int withNoLine = 0;
        for (int round = 0; round < 400; ++round) {
            Reference reference;
            Position position(rules, bothMarks.at(round % 2));
            ultimate::FastBoard fast(position);
            while (!position.isTerminal()) {
                std::map<Cell, ultimate::Move> fastMoves;
                fast.forEachMove([&](ultimate::Move move) { fastMoves[move.cell()] = move; });
                const std::vector<Cell> moves = reference.moves();
                QCOMPARE(position.legalMoves(), moves);
                QVERIFY(std::ranges::equal(fastMoves, moves, {},
                                           [](const auto& entry) { return entry.first; }));
                QCOMPARE(fast.key(), ultimate::FastBoard(position).key());
                QCOMPARE(fast.emptyCellCount(), ultimate::FastBoard(position).emptyCellCount());
                freeMoves += moves.size() > 9 && position.markCount() > 0 ? 1 : 0;

                const Cell move = random.pick(moves);
                reference.play(move, position.sideToMove() == Mark::X ? 'x' : 'o');
                position = position.result(move);
                fast = fast.after(fastMoves[move]);
                QCOMPARE(position.outcome(), reference.outcome(rules.mostBoards));
                QCOMPARE(fast.result().has_value(), position.isTerminal());
                QVERIFY(!position.isDead() || !randomWinnerFrom(position, random));
            }
            QCOMPARE(fast.result(), -minimax(position).value);
            drawnBoards += static_cast<int>(std::ranges::count(reference.owners, '-'));
            withNoLine += position.completedLines().empty() ? 1 : 0;
        }
        QVERIFY(drawnBoards > 50 && freeMoves > 500 && withNoLine > 40);
    }

    static void endingsAreProvenAsMinimaxHasThem_data() { addRulesRows(); }
    static void endingsAreProvenAsMinimaxHasThem()
    {
        QFETCH(Rules, rules);
        Random random(2);
        std::set<Value> valuesSeen;
        for (int tested = 0; tested < 60;) {
            const Game game = randomGame(rules, random);
            const Position position =
                game.firstMoves(game.moveCount() - 1 - random.below(7)).position();
            const ultimate::FastBoard board(position);
            if (board.emptyCellCount() > 9)
                continue;
            ++tested;
            const Limits limits{.time = {}, .nodes = 1'000'000};
            const Analysis analysis = analyse(position, limits);
            QCOMPARE(analysis.value, minimax(position).value);
            QCOMPARE(solve(position, limits).value, analysis.value);
            valuesSeen.insert(*analysis.value);
            for (const MoveAnalysis& move : analysis.moves) {
                const Verdict truth = minimaxAfter(position, move.cell);
                QCOMPARE(move.value, truth.value);
                QCOMPARE(move.plies.value_or(truth.plies), truth.plies);
            }
            QCOMPARE(minimaxAfter(position, chooseMove(position, Level::Perfect, 1, limits)).value,
                     analysis.value);
        }
        QCOMPARE(valuesSeen.size(), 3U);
    }

    static void whatAShortSearchProvesIsTrue_data() { addRulesRows(); }
    /// One small table serves whole games, so entries are overwritten, and reused at other depths.
    static void whatAShortSearchProvesIsTrue()
    {
        QFETCH(Rules, rules);
        Random random(4);
        std::map<std::optional<Value>, int> found;
        for (int round = 0; round < 30; ++round) {
            const Limits limits{.time = {},
                                .nodes = 50 + random.below(1'500),
                                .memory = std::make_shared<Memory>(4'096)};
            std::map<Key, Value> truths;
            for (Position position(rules); !position.isTerminal();) {
                const ultimate::FastBoard board(position);
                const Analysis analysis = analyse(position, limits);
                if (board.emptyCellCount() <= 15) {
                    const Value truth = valueOf(board, truths);
                    QCOMPARE(solve(position, limits).value.value_or(truth), truth);
                    board.forEachMove([&](ultimate::Move move) {
                        const auto value =
                            std::ranges::find(analysis.moves, move.cell(), &MoveAnalysis::cell)
                                ->value;
                        ++found[value];
                        QVERIFY(!value || value == -valueOf(board.after(move), truths));
                    });
                }
                position = position.result(random.pick(position.legalMoves()));
            }
        }
        QCOMPARE(found.size(), 4U); // each value, and none
    }

    static void theAnalysisFindsTheQuickestWin_data() { addRulesRows(); }
    static void theAnalysisFindsTheQuickestWin()
    {
        QFETCH(Rules, rules);
        Random random(4);
        for (int won = 0; won < 25;) {
            Position position(rules);
            while (!position.isTerminal() && ultimate::FastBoard(position).emptyCellCount() > 11)
                position = position.result(random.pick(position.legalMoves()));
            if (position.isTerminal() || minimax(position).value != Value::Win)
                continue;
            ++won;
            const Analysis analysis = analyse(position, {.time = {}, .nodes = 1'000'000});
            for (const Cell move : position.legalMoves()) {
                const auto after = minimax(position.result(move));
                const bool isQuickest =
                    after.value == Value::Loss && after.plies + 1 == minimax(position).plies;
                QCOMPARE(analysis.isBest(move), isQuickest);
                if (isQuickest)
                    QCOMPARE(analysisOf(move, analysis).plies, after.plies + 1);
            }
        }
    }

    static void theTableLastsFromMoveToMove()
    {
        Random random(5);
        Position position(ultimateRules);
        while (position.isTerminal() || ultimate::FastBoard(position).emptyCellCount() > 22 ||
               solve(position, {.time = {}, .nodes = 2'000}).value) {
            position = position.isTerminal() ? Position(ultimateRules)
                                             : position.result(random.pick(position.legalMoves()));
        }
        const Limits limits{.time = {}, .nodes = 5'000'000, .memory = std::make_shared<Memory>()};
        const Solution first = solve(position, limits);
        const Solution second = solve(position, limits);
        QVERIFY(first.value);
        QCOMPARE(second.value, first.value);
        QVERIFY(second.nodes < first.nodes / 4);
    }

    static void aNodeLimitRepeatsAndAStopEndsEveryThread()
    {
        const Position start(ultimateRules);
        const auto estimates = [&] {
            QList<std::optional<int>> all;
            for (const MoveAnalysis& move : analyse(start, {.time = {}, .nodes = 3'000}).moves)
                all << move.estimate;
            return all;
        };
        QCOMPARE(estimates(), estimates());

        std::stop_source stop;
        const Limits untilReported{.time = {},
                                   .stop = stop.get_token(),
                                   .onProgress = [&](const Progress&) { stop.request_stop(); },
                                   .threads = 3};
        QVERIFY(!start.whyIllegal(chooseMove(start, Level::Perfect, 1, untilReported)));
    }

    static void theNetworkBeatsPlainUct_data() { addRulesRows(); }
    static void theNetworkBeatsPlainUct()
    {
        QFETCH(Rules, rules);
        Random random(6);
        const Mover plain = [&](const Position& position) {
            return plainUct(position, random.nextSeed(), {.time = {}, .nodes = 200}).move;
        };
        Tally tally;
        for (int game = 0; game < 6; ++game)
            tally.play(Position(rules), bothMarks.at(game % 2),
                       playerAt(Level::Perfect, random, {.time = {}, .nodes = 200}), plain);
        QVERIFY(tally.wins >= 5);
    }

    static void searchingBeatsChance()
    {
        Random random(3);
        const Mover plain = [&](const Position& position) {
            return plainUct(position, random.nextSeed(), {.time = {}, .nodes = 100}).move;
        };
        for (const Mover& player : {plain, playerAt(Level::Medium, random, {})}) {
            Tally tally;
            for (int game = 0; game < 10; ++game)
                tally.play(Position(ultimateRules), bothMarks.at(game % 2), player,
                           playerAt(Level::Random, random, {}));
            QVERIFY(tally.wins >= 8);
        }
    }
};

TTT_SUITE("ultimate", TestUltimate)
#include "test_ultimate.moc"
