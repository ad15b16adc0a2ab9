#include "coach/explain.h"

#include "coach/ideas.h"

#include <algorithm>
#include <bitset>

namespace ttt {

namespace {

/// A hint of more would be a riddle.
constexpr int mostIdeasInHint = 2;

/// A bit for each move, by its place in Analysis::moves.
using MoveSet = std::bitset<Rules::maxCells>;

/// Some merits, and the moves that have them all.
struct Merits {
    std::vector<const Finder*> finders{};
    MoveSet moves = ~MoveSet();
};

/// The fewest of `merits`, and the earliest, that only `good` moves have, one of `wanted` among
/// them.
std::optional<Merits> fewestForHint(const std::vector<Merits>& merits, const MoveSet& good,
                                    const MoveSet& wanted)
{
    std::vector<Merits> shorter{Merits()};
    for (int count = 1; count <= mostIdeasInHint; ++count) {
        std::vector<Merits> longer;
        for (const Merits& some : shorter) {
            for (const Merits& another : merits) {
                Merits together{some.finders, some.moves & another.moves};
                together.finders.push_back(another.finders.front());
                if ((together.moves & wanted).none())
                    continue;
                if ((together.moves & ~good).none())
                    return together;
                longer.push_back(together);
            }
        }
        shorter = std::move(longer);
    }
    return std::nullopt;
}

CellGroup groupOf(Cell cell)
{
    constexpr std::array byMiddles{CellGroup::Corners, CellGroup::Edges, CellGroup::Centre};
    return byMiddles.at((cell.column == 1 ? 1 : 0) + (cell.row == 1 ? 1 : 0));
}

/// The rows' finders, each giving its row's reason with its idea.
std::vector<Finder> findersOf(const std::vector<IdeaRow>& rows)
{
    std::vector<Finder> finders;
    for (const IdeaRow& row : rows) {
        for (const Finder& finder : row.finders) {
            finders.emplace_back([finder, reason = row.reason](const Play& play) {
                std::optional<Idea> idea = finder(play);
                if (idea)
                    idea->reason = reason;
                return idea;
            });
        }
    }
    return finders;
}

/// Explains the moves of one position.
class Explainer {
public:
    Explainer(const Position& position, const Analysis& analysis)
        : m_position(position), m_analysis(analysis)
    {
        const IdeaTable table = position.rules().kind->ideas(position);
        m_tactics = findersOf(table.tactics);
        m_plans = findersOf(table.plans);
        m_faults = findersOf(table.faults);
        m_asides = findersOf(table.asides);
    }

    Explanation explain(Cell move) const
    {
        Explanation byValue = explainByValue(move);
        const bool isGoodMove = byValue.grade == Grade::Best ||
                                (byValue.grade == Grade::Unclear && isGood(move, m_analysis));
        if (byValue.reason.name == Reason::alreadyLost && !isGoodMove)
            return byValue;
        if (const auto fault = isGoodMove ? std::nullopt : faultOf(playOf(move)))
            return withIdeas(byValue, {*fault});
        // Against a move that is proven worse, a merit would be no explanation.
        if (!isGoodMove && byValue.reason.name != Reason::looksWeaker)
            return byValue;
        std::vector<Idea> ideas;
        if (const auto merit = meritOf(playOf(move)))
            ideas.push_back(*merit);
        if (isGoodMove)
            addAsides(ideas, move);
        return withIdeas(byValue, ideas);
    }

    Explanation suggest() const
    {
        const MoveSet good = goodMoves();
        const auto hintFor = [&](const MoveSet& moves) {
            return fewestForHint(meritsOfAny(moves), good, moves);
        };
        auto hint = hintFor(bestMoves());
        // The engine's favourite is only an estimate, and one as good may be easier to explain.
        if (!hint && !m_analysis.value)
            hint = hintFor(good);
        const Explanation suggestion = bestMoveWith(hint.value_or(Merits()));
        std::vector<Idea> ideas = suggestion.ideas();
        addAsides(ideas, suggestion.move.cell);
        return withIdeas(suggestion, ideas);
    }

    Explanation suggestInsteadOf(Cell played) const
    {
        const MoveSet playedMove = movesThat([played](Cell move) { return move == played; });
        std::vector<Merits> merits = meritsOfAny(bestMoves());
        std::erase_if(merits, [&](const Merits& each) { return (each.moves & playedMove).any(); });
        if (const auto telling = fewestForHint(merits, goodMoves(), bestMoves()))
            return bestMoveWith(*telling);
        return bestMoveWith(merits.empty() ? Merits() : merits.front());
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
    MoveSet movesFoundBy(const Finder& finder) const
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
    bool findsAny(const Finder& finder, const MoveSet& moves) const
    {
        for (std::size_t index = 0; index < m_analysis.moves.size(); ++index) {
            if (moves[index] && finder(playOf(m_analysis.moves[index].cell)))
                return true;
        }
        return false;
    }
    bool findsEveryMove(const Finder& finder) const
    {
        return std::ranges::all_of(m_analysis.moves, [&](const MoveAnalysis& move) {
            return finder(playOf(move.cell)).has_value();
        });
    }

    std::optional<Idea> meritOf(const Play& play) const
    {
        for (const Finder& tactic : m_tactics) {
            if (auto idea = tactic(play))
                return idea;
        }
        for (const Finder& plan : m_plans) {
            if (auto idea = plan(play); idea && !findsEveryMove(plan))
                return idea;
        }
        return std::nullopt;
    }

    std::optional<Idea> faultOf(const Play& play) const
    {
        for (const Finder& fault : m_faults) {
            if (auto idea = fault(play); idea && !findsAny(fault, bestMoves()))
                return idea;
        }
        return std::nullopt;
    }

    void addAsides(std::vector<Idea>& ideas, Cell move) const
    {
        for (const Finder& aside : m_asides) {
            if (const auto idea = aside(playOf(move)))
                ideas.push_back(*idea);
        }
    }

    /// Each merit that one of `moves` has, with all the moves that have it.
    std::vector<Merits> meritsOfAny(const MoveSet& moves) const
    {
        std::vector<Merits> merits;
        for (const Finder& tactic : m_tactics) {
            if (findsAny(tactic, moves))
                merits.push_back({{&tactic}, movesFoundBy(tactic)});
        }
        if (m_analysis.value == Value::Loss && m_analysis.best.size() == m_analysis.moves.size())
            return merits; // no plan helps
        for (const Finder& plan : m_plans) {
            if (findsAny(plan, moves) && !findsEveryMove(plan))
                merits.push_back({{&plan}, movesFoundBy(plan)});
        }
        return merits;
    }

    /// With no merits, the move's value is all there is to say.
    Explanation bestMoveWith(const Merits& merits) const
    {
        const MoveSet best = merits.moves & bestMoves();
        const MoveSet choices = best.any() ? best : merits.moves;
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
        std::vector<Idea> ideas;
        ideas.reserve(merits.finders.size());
        for (const Finder* finder : merits.finders)
            ideas.push_back((*finder)(playOf(chosen.move.cell)).value());
        return withIdeas(chosen, ideas);
    }

    static Explanation withIdeas(Explanation explanation, const std::vector<Idea>& ideas)
    {
        if (!ideas.empty()) {
            static_cast<Idea&>(explanation) = ideas.front();
            explanation.further.assign(ideas.begin() + 1, ideas.end());
        }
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
    std::vector<Finder> m_tactics;
    std::vector<Finder> m_plans;
    std::vector<Finder> m_faults;
    std::vector<Finder> m_asides;
};

} // namespace

std::vector<Idea> Explanation::ideas() const
{
    std::vector<Idea> all{static_cast<const Idea&>(*this)};
    all.insert(all.end(), further.begin(), further.end());
    return all;
}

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
