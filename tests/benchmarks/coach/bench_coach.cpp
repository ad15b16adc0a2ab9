// Checks the coach's words in Ultimate and Vanishing, and counts how often it has an idea to offer.
// Node limits make each figure the same on any machine. TTT_SEED picks other games.

#include "tests/benchmarks/report.h"
#include "tests/coach/meanings.h"
#include "tests/coach/reasons.h"
#include "tests/support/kinds.h"

#include <map>

using namespace ttt;
using namespace ttt::testing;
using namespace ttt::testing::meanings;

namespace {

/// Fewer nodes than a review in the window gives to a position, and far fewer than a hint.
const Limits limits{.time = {}, .nodes = 20'000};

int untruthCount = 0;

Random seeded()
{
    return Random(qEnvironmentVariableIsSet("TTT_SEED") ? qEnvironmentVariableIntValue("TTT_SEED")
                                                        : 1);
}

double percent(int part, int whole)
{
    return 100.0 * part / whole;
}

void checkWords(const Game& game, const Analysis& analysis)
{
    constexpr int mostShown = 12;
    std::set<Why> heard;
    for (const QString& untruth : untruthsIn(game.position(), analysis, heard)) {
        if (++untruthCount <= mostShown)
            std::cout << qPrintable(toText(game.moves())) << ": " << untruth.toStdString() << '\n';
    }
}

void checkVanishing()
{
    const int before = untruthCount;
    std::vector<Game> games{Game(Position(vanishingRules))};
    std::set<std::uint32_t> seen;
    int states = 0;
    while (!games.empty()) {
        std::vector<Game> longer;
        for (const Game& game : games) {
            checkWords(game, analyse(game.position(), limits));
            ++states;
            for (const Cell move : game.position().legalMoves()) {
                Game next = game;
                if (!next.play(move) && !next.isOver() &&
                    seen.insert(*next.position().repetitionKey()).second)
                    longer.push_back(next);
            }
        }
        games = std::move(longer);
    }
    printRow("states", "untruths");
    printRow(states, untruthCount - before);
}

void checkUltimate()
{
    constexpr int positions = 2'000;
    constexpr int everyNthIsSearchedLonger = 10;
    const int before = untruthCount;
    Random random = seeded();
    int fitting = 0;
    std::map<Lapse, int> lapses;
    for (int index = 0; index < positions; ++index) {
        const Game whole = easyAgainstMedium(ultimateRules, random);
        const Game game = whole.firstMoves(random.below(whole.moveCount()));
        const Analysis analysis = analyse(game.position(), limits);
        checkWords(game, analysis);
        const Explanation hint = suggest(game.position(), analysis);
        if (index % everyNthIsSearchedLonger != 0 || !isInGamesTerms(hint))
            continue;
        const Analysis longer = analyse(game.position(), {.time = {}, .nodes = 10 * *limits.nodes});
        const int best = chanceOf(longer.bestFirst().front()).value();
        for (const MoveAnalysis& move : movesFitting(hint, game.position(), analysis)) {
            ++fitting;
            ++lapses[lapseOfFall(best - chanceOf(analysisOf(move.cell, longer)).value())];
        }
    }
    printRow("positions", "untruths");
    printRow(positions, untruthCount - before);
    std::cout << "Moves that fit a tenth of the hints, by a search ten times as long\n";
    printRow("moves", "good, %", "doubtful, %", "mistake, %");
    printRow(fitting, percent(lapses[Lapse::None], fitting), percent(lapses[Lapse::Small], fitting),
             percent(lapses[Lapse::Serious], fitting));
}

/// "Only one move" and "nothing helps" are true, but give nothing to look for.
bool namesAnIdea(const Explanation& said)
{
    return isInGamesTerms(said) && whyOf(said.reason) != Why::OnlyMove &&
           whyOf(said.reason) != Why::LosesItsBlock;
}

void countIdeas(const char* name, const Rules& rules, int games)
{
    Random random = seeded();
    int hints = 0;
    int ideas = 0;
    int places = 0;
    int lost = 0;
    int turned = 0;
    int blamed = 0;
    int explained = 0;
    for (int round = 0; round < games; ++round) {
        const Game game = easyAgainstMedium(rules, random);
        for (int played = 0; played < game.moveCount(); ++played) {
            const Position position = game.firstMoves(played).position();
            ++hints;
            const Explanation hint = suggest(position, analyse(position, limits));
            ideas += namesAnIdea(hint) ? 1 : 0;
            places += whyOf(hint.reason) == Why::TakesEdge || whyOf(hint.reason) == Why::TakesCentre
                          ? 1
                          : 0;
        }
        const auto winner = game.result()->winner();
        if (!winner)
            continue;
        ++lost;
        const std::vector<ReviewedMove> moves = review(game, limits);
        const auto index = decisiveMove(moves);
        if (!index || moves[*index].played.side == winner ||
            moves[*index].played.lapse == Lapse::Footnote)
            continue;
        const ReviewedMove& move = moves[*index];
        ++turned;
        blamed += namesAFault(move.played, game.firstMoves(*index).position()) ? 1 : 0;
        explained += namesAFault(move.played, game.firstMoves(*index).position()) ||
                             namesAnIdea(move.better.value())
                         ? 1
                         : 0;
    }
    printRow(name, hints, percent(ideas, hints), percent(places, hints), lost,
             percent(turned, lost), percent(explained, lost), percent(blamed, lost));
}

void countIdeasInBoth()
{
    printRow("game", "hints", "with an idea, %", "only a place, %", "lost games",
             "turning point, %", "explained, %", "by a fault, %");
    countIdeas("Vanishing", vanishingRules, 1'000);
    countIdeas("Ultimate", ultimateRules, 100);
}

} // namespace

int main(int argc, char* argv[])
try {
    const int status =
        runParts({argv, argv + argc},
                 {{"vanishing", "Vanishing's words, in every state", checkVanishing},
                  {"ultimate", "Ultimate's words", checkUltimate},
                  {"ideas", "Ideas in games between Easy and Medium", countIdeasInBoth}});
    return untruthCount > 0 ? 1 : status;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
