#include "coach/explain.h"

#include "coach/ideas.h"

#include <algorithm>
#include <bitset>

namespace ttt {

namespace {

/// A bit for each move, by its place in Analysis::moves.
using MoveSet = std::bitset<Rules::maxCells>;

/// A row's finder, with that row's reason.
struct Finding {
    Finder finder;
    Reason reason;

    std::optional<Idea> operator()(const Play& play) const
    {
        std::optional<Idea> idea = finder(play);
        if (idea)
            idea->reason = reason;
        return idea;
    }
};

/// A merit, and the moves that have it.
struct Merit {
    const Finding* finding = nullptr;
    MoveSet moves = ~MoveSet();
};

/// The first of `merits` that only `good` moves have.
std::optional<Merit> firstSafe(const std::vector<Merit>& merits, const MoveSet& good)
{
    const auto found = std::ranges::find_if(
        merits, [&good](const Merit& merit) { return (merit.moves & ~good).none(); });
    return found == merits.end() ? std::nullopt : std::optional(*found);
}

CellGroup groupOf(Cell cell)
{
    constexpr std::array byMiddles{CellGroup::Corners, CellGroup::Edges, CellGroup::Centre};
    return byMiddles.at((cell.column == 1 ? 1 : 0) + (cell.row == 1 ? 1 : 0));
}

std::vector<Finding> findingsOf(const std::vector<IdeaRow>& rows)
{
    std::vector<Finding> findings;
    for (const IdeaRow& row : rows) {
        for (const Finder& finder : row.finders)
            findings.push_back({finder, row.reason});
    }
    return findings;
}

/// Explains the moves of one position.
class Explainer {
public:
    Explainer(const Position& position, const Analysis& analysis)
        : m_position(position), m_analysis(analysis)
    {
        const IdeaTable table = position.rules().kind->ideas(position);
        m_tactics = findingsOf(table.tactics);
        m_plans = findingsOf(table.plans);
        m_faults = findingsOf(table.faults);
    }

    Explanation explain(Cell move) const
    {
        Explanation byValue = explainByValue(move);
        const bool isGoodMove = byValue.grade == Grade::Best ||
                                (byValue.grade == Grade::Unclear && isGood(move, m_analysis));
        if (byValue.reason.name == Reason::alreadyLost && !isGoodMove)
            return byValue;
        if (const auto fault = isGoodMove ? std::nullopt : faultOf(playOf(move)))
            return withIdea(byValue, fault);
        // Against a move that is proven worse, a merit would be no explanation.
        if (!isGoodMove && byValue.reason.name != Reason::looksWeaker)
            return byValue;
        return withIdea(byValue, meritOf(playOf(move)));
    }

    Explanation suggest() const
    {
        const MoveSet good = goodMoves();
        const auto hintFor = [&](const MoveSet& moves) {
            std::vector<Merit> merits = meritsOfAny(moves);
            std::erase_if(merits,
                          [](const Merit& each) { return each.finding->reason.hint.isEmpty(); });
            return firstSafe(merits, good);
        };
        auto hint = hintFor(bestMoves());
        // The engine's favourite is only an estimate, and one as good may be easier to explain.
        if (!hint && !m_analysis.value)
            hint = hintFor(good);
        return bestMoveWith(hint.value_or(Merit()));
    }

    Explanation suggestInsteadOf(Cell played) const
    {
        const MoveSet playedMove = movesThat([played](Cell move) { return move == played; });
        std::vector<Merit> merits = meritsOfAny(bestMoves());
        std::erase_if(merits, [&](const Merit& each) { return (each.moves & playedMove).any(); });
        return bestMoveWith(
            firstSafe(merits, goodMoves()).value_or(merits.empty() ? Merit() : merits.front()));
    }

private:
    Play playOf(Cell move) const { return {m_position, m_analysis, move}; }

    MoveSet movesThat(const std::function<bool(Cell)>& fits) const
    {
        MoveSet moves;
        for (std::size_t index = 0; index < m_analysis.moves.size(); ++index)
            moves[index] = fits(m_analysis.moves[index].cell);
        return moves;
    }
    MoveSet movesFoundBy(const Finding& finder) const
    {
        return movesThat([&](Cell move) { return finder(playOf(move)).has_value(); });
    }
    MoveSet bestMoves() const
    {
        return movesThat([this](Cell move) { return m_analysis.isBest(move); });
    }
    MoveSet goodMoves() const
    {
        return movesThat([this](Cell move) { return isGood(move, m_analysis); });
    }
    bool findsAny(const Finding& finder, const MoveSet& moves) const
    {
        for (std::size_t index = 0; index < m_analysis.moves.size(); ++index) {
            if (moves[index] && finder(playOf(m_analysis.moves[index].cell)))
                return true;
        }
        return false;
    }
    bool findsEveryMove(const Finding& finder) const
    {
        return std::ranges::all_of(m_analysis.moves, [&](const MoveAnalysis& move) {
            return finder(playOf(move.cell)).has_value();
        });
    }

    std::optional<Idea> meritOf(const Play& play) const
    {
        for (const Finding& tactic : m_tactics) {
            if (auto idea = tactic(play))
                return idea;
        }
        for (const Finding& plan : m_plans) {
            if (auto idea = plan(play); idea && !findsEveryMove(plan))
                return idea;
        }
        return std::nullopt;
    }

    std::optional<Idea> faultOf(const Play& play) const
    {
        for (const Finding& fault : m_faults) {
            if (auto idea = fault(play); idea && !findsAny(fault, bestMoves()))
                return idea;
        }
        return std::nullopt;
    }

    /// Each merit that one of `moves` has, with all the moves that have it.
    std::vector<Merit> meritsOfAny(const MoveSet& moves) const
    {
        std::vector<Merit> merits;
        for (const Finding& tactic : m_tactics) {
            if (findsAny(tactic, moves))
                merits.push_back({&tactic, movesFoundBy(tactic)});
        }
        if (m_analysis.value == Value::Loss && m_analysis.best.size() == m_analysis.moves.size())
            return merits; // no plan helps
        for (const Finding& plan : m_plans) {
            if (findsAny(plan, moves) && !findsEveryMove(plan))
                merits.push_back({&plan, movesFoundBy(plan)});
        }
        return merits;
    }

    /// With no merit, the move's value is all there is to say.
    Explanation bestMoveWith(const Merit& merit) const
    {
        const MoveSet best = merit.moves & bestMoves();
        const MoveSet choices = best.any() ? best : merit.moves;
        std::vector<Explanation> candidates;
        for (std::size_t index = 0; index < m_analysis.moves.size(); ++index) {
            if (choices[index])
                candidates.push_back(explainByValue(m_analysis.moves[index].cell));
        }
        // Between equals, the cell nearest the centre is the easier habit to learn.
        const Explanation chosen = std::ranges::min(candidates, {}, [](const Explanation& each) {
            return std::tuple(-chanceOf(each.move).value_or(0), each.equals,
                              each.rules.ringOf(each.move.cell));
        });
        return merit.finding ? withIdea(chosen, (*merit.finding)(playOf(chosen.move.cell)))
                             : chosen;
    }

    static Explanation withIdea(Explanation explanation, const std::optional<Idea>& idea)
    {
        if (idea)
            static_cast<Idea&>(explanation) = *idea;
        return explanation;
    }

    Explanation explainByValue(Cell move) const
    {
        Explanation said;
        said.rules = m_position.rules();
        said.side = m_position.sideToMove();
        said.move = analysisOf(move, m_analysis);
        said.best = analysisOf(m_analysis.best.front(), m_analysis);
        said.grade = gradeOf(move, m_analysis);
        said.proven = m_analysis.value && said.move.value;
        if (said.grade == Grade::Mistake)
            said.lapse = Lapse::Serious;
        if (said.grade == Grade::Best && m_analysis.value && m_analysis.value != Value::Win)
            said.equals = equalsOf(move);
        said.reason = reasonByValue(said, m_analysis);
        return said;
    }

    CellGroup equalsOf(Cell best) const
    {
        if (m_analysis.best.size() == m_analysis.moves.size())
            return CellGroup::Anywhere;
        if (!m_position.rules().hasNumberedCells())
            return CellGroup::Unnamed;
        const MoveSet inGroup =
            movesThat([&](Cell move) { return groupOf(move) == groupOf(best); });
        return (inGroup & ~bestMoves()).none() ? groupOf(best) : CellGroup::Unnamed;
    }

    const Position& m_position;
    const Analysis& m_analysis;
    std::vector<Finding> m_tactics;
    std::vector<Finding> m_plans;
    std::vector<Finding> m_faults;
};

} // namespace

Explanation explain(const Position& position, Cell move, const Analysis& analysis)
{
    return Explainer(position, analysis).explain(move);
}

Explanation suggest(const Position& position, const Analysis& analysis)
{
    return Explainer(position, analysis).suggest();
}

Explanation suggestInstead(const Position& position, Cell played, const Analysis& analysis)
{
    return Explainer(position, analysis).suggestInsteadOf(played);
}

} // namespace ttt
