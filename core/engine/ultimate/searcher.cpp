#include "engine/searcher.h"

#include "engine/ultimate/mcts.h"

#include <thread>

namespace ttt::ultimate {

namespace {

/// In all the threads' trees together, at 16 bytes each.
constexpr std::size_t mostTreeNodes = 5'000'000;

/// Alpha-beta to the end of the game, with a transposition table.
class EndgameSolver {
public:
    /// With more empty cells it would seldom finish.
    static constexpr int mostEmptyCells = 30;

    explicit EndgameSolver(Budget& budget) : m_budget(budget) {}

    /// For the side that moved last. Empty if the budget runs out.
    std::optional<Value> valueOfLastMove(const FastBoard& board);
    /// A move that has `value`, the position's own: one that wins at once if there is one, and
    /// one that loses at once only if all do. Empty if the budget runs out.
    std::optional<Move> moveWorth(Value value, const FastBoard& board);

private:
    struct Bounds {
        Value atLeast = Value::Loss;
        Value atMost = Value::Win;
    };

    Value negamax(const FastBoard& board, Value alpha, Value beta);

    Budget& m_budget;
    TranspositionTable<Bounds> m_table;
};

std::optional<Value> EndgameSolver::valueOfLastMove(const FastBoard& board)
{
    const Value value = -negamax(board, Value::Loss, Value::Win);
    return m_budget.isSpent() ? std::nullopt : std::optional(value);
}

std::optional<Move> EndgameSolver::moveWorth(Value value, const FastBoard& board)
{
    std::vector<Move> moves;
    board.forEachMove([&moves](Move move) { moves.push_back(move); });
    std::ranges::stable_sort(moves, std::greater{}, [&board](Move move) {
        const FastBoard next = board.after(move);
        return std::pair(next.result() == Value::Win, !next.canWinNow());
    });
    const auto found = std::ranges::find_if(moves, [&](Move move) {
        return value == Value::Loss || board.after(move).result() == value ||
               valueOfLastMove(board.after(move)) == value;
    });
    return found == moves.end() ? std::nullopt : std::optional(*found);
}

/// For the side to move: the value if it lies between `alpha` and `beta`, and otherwise a bound.
Value EndgameSolver::negamax(const FastBoard& board, Value alpha, Value beta)
{
    if (board.result())
        return -*board.result();
    if (board.canWinNow() || !m_budget.enterNode())
        return Value::Win;

    const Key key = board.key();
    const Bounds* known = m_table.find(key);
    Bounds bounds = known ? *known : Bounds();
    if (bounds.atLeast >= beta || bounds.atLeast == bounds.atMost)
        return bounds.atLeast;
    if (bounds.atMost <= alpha)
        return bounds.atMost;

    const std::uint64_t nodesBefore = m_budget.nodes();
    Value best = Value::Loss;
    for (const bool capturesNow : {true, false}) { // moves that win a small board go first
        board.forEachMove([&](Move move) {
            const bool captures = (board.capturesIn(move.board) >> move.place & 1) != 0;
            if (captures == capturesNow && best < beta)
                best = std::max(best, -negamax(board.after(move), -beta, -std::max(alpha, best)));
        });
    }
    if (best > alpha)
        bounds.atLeast = best;
    if (best < beta)
        bounds.atMost = best;
    if (!m_budget.isSpent())
        m_table.store(key, bounds, m_budget.nodes() - nodesBefore);
    return best;
}

/// The legal moves of one position, with what each stage of the search learns about them.
class Study {
public:
    Study(const Position& position, Seed seed) : m_board(position), m_random(seed)
    {
        m_board.forEachMove(
            [this](Move move) { m_moves.push_back({move, m_board.after(move).result()}); });
        m_random.shuffle(m_moves);
    }

    /// Whatever the limits, it never walks into a loss on the next move.
    void lookOneReplyAhead()
    {
        for (RootMove& move : m_moves) {
            if (!move.value && m_board.after(move.move).canWinNow())
                move.value = Value::Loss;
        }
    }

    void solveEndgame(Budget& budget, bool everyMove)
    {
        if (m_board.emptyCellCount() > EndgameSolver::mostEmptyCells)
            return;
        const Budget::Share share(budget, 40);
        EndgameSolver solver(budget);
        for (RootMove& move : m_moves) {
            if (!move.value && (everyMove || value() != Value::Win))
                move.value = solver.valueOfLastMove(m_board.after(move.move));
        }
    }

    /// Each thread grows a tree of its own, and their counts are added up. Returns the playouts of
    /// the other threads, which `budget` does not see.
    std::uint64_t playOut(Budget& budget, bool everyMove)
    {
        const Limits& limits = budget.limits();
        const int threads = limits.threadCount();
        const std::size_t treeSize = std::min<std::uint64_t>(
            mostTreeNodes / threads, limits.nodes ? 1'000 + *limits.nodes * 32 : mostTreeNodes);
        const auto grow = [&, known = m_moves](Seed seed, Budget& own) {
            Mcts tree(m_board, known, seed, treeSize);
            tree.search(own, everyMove);
            return tree.rootMoves();
        };

        std::vector<std::vector<RootMove>> results(threads - 1);
        {
            std::vector<std::jthread> helpers; // stopped and joined at the closing brace
            helpers.reserve(results.size());
            for (std::vector<RootMove>& result : results) {
                helpers.emplace_back([&, seed = m_random.nextSeed()](const std::stop_token& stop) {
                    const Limits untilStopped{.time = {}, .stop = stop};
                    Budget own(untilStopped);
                    result = grow(seed, own);
                });
            }
            m_moves = grow(m_random.nextSeed(), budget);
        }

        std::uint64_t elsewhere = 0;
        for (const std::vector<RootMove>& result : results) {
            for (auto move = m_moves.begin(); const RootMove& found : result) {
                move->value = std::max(move->value, found.value); // an empty one is the lesser
                move->playouts += found.playouts;
                move->halfPoints += found.halfPoints;
                ++move;
                elsewhere += found.playouts;
            }
        }
        return elsewhere;
    }

    std::optional<Value> value() const { return provenValue(m_moves); }
    bool hasAChoice() const
    {
        return std::ranges::count(m_moves, Value::Loss, &RootMove::value) + 1 < std::ssize(m_moves);
    }
    Cell bestMove() const
    {
        return std::ranges::max(m_moves, {},
                                [this](const RootMove& move) {
                                    return std::tuple(rankOf(move), move.playouts, move.halfPoints);
                                })
            .move.cell();
    }

    Analysis analysis(std::uint64_t nodes) const
    {
        Analysis analysis{value(), {}, {}, nodes, depth()};
        const auto top = rankOf(
            std::ranges::max(m_moves, {}, [this](const RootMove& move) { return rankOf(move); }));
        for (const RootMove& move : m_moves) {
            analysis.moves.push_back(
                {move.move.cell(), move.value, pliesOf(move), estimateOf(move)});
            if (rankOf(move) == top)
                analysis.best.push_back(move.move.cell());
        }
        std::ranges::sort(analysis.moves, {}, &MoveAnalysis::cell);
        std::ranges::sort(analysis.best);
        return analysis;
    }

    /// See MoveAnalysis::line. Where the move is proven, the endgame search goes on from the tree.
    std::vector<Cell> lineOf(Cell cell, Budget& budget) const
    {
        const RootMove& root = rootMoveOn(cell);
        std::vector<Cell> line{cell};
        FastBoard board = m_board.after(root.move);
        for (const Move move : root.line) {
            line.push_back(move.cell());
            board.play(move);
        }
        const Budget::Share share(budget, 50); // the other lines need some too
        EndgameSolver solver(budget);
        while (root.value && !board.result()) {
            const Value wanted = line.size() % 2 == 0 ? *root.value : -*root.value;
            const std::optional<Move> move = solver.moveWorth(wanted, board);
            if (!move)
                break;
            line.push_back(move->cell());
            board.play(*move);
        }
        return line;
    }

private:
    const RootMove& rootMoveOn(Cell cell) const
    {
        return *std::ranges::find(m_moves, cell,
                                  [](const RootMove& move) { return move.move.cell(); });
    }

    /// The tree is uneven, so this is its depth along the best move's line.
    int depth() const
    {
        const RootMove& best = rootMoveOn(bestMove());
        if (best.value && m_board.emptyCellCount() <= EndgameSolver::mostEmptyCells)
            return m_board.emptyCellCount();
        return 1 + static_cast<int>(best.line.size());
    }

    /// Only the shortest endings have a known distance.
    std::optional<int> pliesOf(const RootMove& move) const
    {
        const FastBoard next = m_board.after(move.move);
        if (next.result())
            return move.value == Value::Draw ? std::nullopt : std::optional(1);
        return next.canWinNow() ? std::optional(2) : std::nullopt;
    }

    static std::optional<int> estimateOf(const RootMove& move)
    {
        if (move.value || move.playouts == 0)
            return std::nullopt;
        return static_cast<int>(100 * move.halfPoints / move.playouts) - 100;
    }

    /// Greater is better. Among unproven moves the most visited is the most trustworthy, and a
    /// proven draw comes before them only if that one looks worse than a draw.
    std::pair<int, std::int64_t> rankOf(const RootMove& move) const
    {
        const int plies = pliesOf(move).value_or(Rules::maxCells);
        if (!move.value)
            return {1, move.playouts};
        if (move.value != Value::Draw)
            return move.value == Value::Win ? std::pair(3, -plies) : std::pair(-1, plies);
        const RootMove& favourite =
            *std::ranges::max_element(m_moves, {}, [](const RootMove& other) {
                return std::pair(!other.value, other.playouts);
            });
        return {estimateOf(favourite) > 0 ? 0 : 2, 0};
    }

    FastBoard m_board;
    Random m_random;
    std::vector<RootMove> m_moves;
};

/// Returns the positions entered and the games played out.
std::uint64_t runAllStages(Study& study, Budget& budget, bool everyMove)
{
    study.solveEndgame(budget, everyMove);
    const bool isSettled = !everyMove && study.value();
    const std::uint64_t elsewhere = isSettled ? 0 : study.playOut(budget, everyMove);
    return budget.nodes() + elsewhere;
}

/// The lower levels are the same search, cut short, and now and then skipped.
struct LevelSkill {
    std::uint64_t playouts = 0;
    int blunderRate = 0; ///< In percent: how often it plays without searching.
};

LevelSkill skillAt(Level level)
{
    if (level == Level::Easy)
        return {14, 36};
    return level == Level::Medium ? LevelSkill{80, 32} : LevelSkill{1'500, 22};
}

class UltimateSearcher : public Searcher {
public:
    Solution solve(const Position& position, const Limits& limits) const override
    {
        Study study(position, {});
        study.lookOneReplyAhead();
        Budget budget(limits);
        const std::uint64_t nodes = runAllStages(study, budget, false);
        return {study.value(), nodes};
    }

    Analysis analyse(const Position& position, const Limits& limits) const override
    {
        Study study(position, {});
        study.lookOneReplyAhead();
        Budget budget(limits);
        Analysis analysis;
        {
            const Budget::Share share(budget, percentForSearch(limits));
            analysis = study.analysis(runAllStages(study, budget, true));
        }
        addLines(analysis, limits.lines, [&](Cell move) { return study.lineOf(move, budget); });
        return analysis;
    }

    Cell chooseMove(const Position& position, Level level, Seed seed,
                    const Limits& limits) const override
    {
        Random random(seed);
        if (level == Level::Random)
            return random.pick(position.legalMoves());
        Study study(position, random.nextSeed());
        if (level != Level::Easy)
            study.lookOneReplyAhead();
        if (study.hasAChoice() && level == Level::Perfect) {
            Budget budget(limits);
            runAllStages(study, budget, false);
        } else if (study.hasAChoice() && !random.chance(skillAt(level).blunderRate)) {
            const Limits few{.time = {}, .nodes = skillAt(level).playouts};
            Budget budget(few);
            study.playOut(budget, false);
        }
        return study.bestMove();
    }

    bool playsExactly(const Rules&) const override { return false; }
};

} // namespace

} // namespace ttt::ultimate

const ttt::Searcher& ttt::ultimateSearcher()
{
    static const ultimate::UltimateSearcher searcher;
    return searcher;
}
