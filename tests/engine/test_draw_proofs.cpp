#include "games/mnk/search/exact/blocking.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::exact;

namespace {

constexpr int squareCount = 11;

/// The game of maker against blocker, played out in full with no short cut but a memory.
class BruteForce {
public:
    explicit BruteForce(std::vector<Bitboard> lines) : m_lines(std::move(lines)) {}

    bool makerWins(Bitboard made, Bitboard blocked, Turn turn)
    {
        if (std::ranges::any_of(m_lines, [made](Bitboard line) { return made.includes(line); }))
            return true;
        if (std::ranges::all_of(m_lines, [blocked](Bitboard line) { return blocked.meets(line); }))
            return false;
        const std::tuple key{made.bits(), blocked.bits(), turn};
        if (!m_known.contains(key))
            m_known[key] = tryEveryMove(made, blocked, turn);
        return m_known[key];
    }

private:
    bool tryEveryMove(Bitboard made, Bitboard blocked, Turn turn)
    {
        for (Square square = 0; square < squareCount; ++square) {
            const Bitboard move = Bitboard::only(square);
            if (move.meets(made | blocked))
                continue;
            if (turn == Turn::Maker && makerWins(made | move, blocked, Turn::Blocker))
                return true;
            if (turn == Turn::Blocker && !makerWins(made, blocked | move, Turn::Maker))
                return false;
        }
        return turn == Turn::Blocker;
    }

    std::vector<Bitboard> m_lines;
    std::map<std::tuple<std::uint64_t, std::uint64_t, Turn>, bool> m_known;
};

Gap randomGap(Random& random)
{
    Gap gap;
    for (const int size = random.chance(15) ? 2 : 3 + random.below(2); gap.size < size;) {
        if (const Square square = random.below(squareCount); !gap.squares.contains(square))
            gap = {gap.squares | Bitboard::only(square), gap.size + 1};
    }
    return gap;
}

} // namespace

class TestDrawProofs : public QObject {
    Q_OBJECT

private slots:
    /// Gaps of any shape, which are denser in hard cases than those of real boards.
    static void claimNoBlockThatFails()
    {
        const Limits unlimited{.time = {}};
        const std::vector<Mapping> noSymmetries;
        Random random(1);
        int makerWins = 0;
        int byPairing = 0;
        int bySearchOnly = 0;
        for (int sample = 0; sample < 400; ++sample) {
            Gaps gaps;
            std::vector<Bitboard> lines;
            for (int count = 5 + random.below(6); count > 0; --count) {
                const Gap gap = randomGap(random);
                gaps.add(gap);
                lines.push_back(gap.squares);
            }
            Budget budget(unlimited);
            const bool paired = pairUp(gaps).blocksAll();
            const bool searched =
                BlockingSearch(budget).isBlocked(gaps, Turn::Maker, Symmetry(noSymmetries));
            const bool wins = BruteForce(lines).makerWins({}, {}, Turn::Maker);
            QVERIFY2(!wins || (!paired && !searched), qPrintable(QString::number(sample)));
            makerWins += wins ? 1 : 0;
            byPairing += paired ? 1 : 0;
            bySearchOnly += searched && !paired ? 1 : 0;
        }
        QVERIFY(makerWins > 40 && byPairing > 40 && bySearchOnly > 15);
    }
};

TTT_SUITE("draw_proofs", TestDrawProofs)
#include "test_draw_proofs.moc"
