// Takes the coach at its word. Each English sentence stands for a set of moves, which is worked out
// here from the words alone. A sentence that is not listed fails, so new wording needs a meaning.

#include "coach/coach_text.h"
#include "coach/kind_text.h"
#include "tests/coach/scratch.h"
#include "tests/support/minimax.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace ttt;
using namespace ttt::testing;

namespace {

/// A move, and all that a sentence can say of it.
struct Choice {
    Cell move;
    Mark me;
    Mark them;
    Scratch before;
    Scratch after;
    Verdict verdict;
    Verdict best{};
    int draws = 0;             ///< How many moves of the position draw.
    bool allEqual = false;     ///< Whether no move of the position is better than another.
    std::vector<Cell> named{}; ///< The cells in the sentence, after the move's own.

    bool isGood() const
    {
        return best.value == Value::Loss ? isBest() : verdict.value == best.value;
    }
    bool isBest() const { return verdict == best; }
    bool blocks() const { return among(before.completing(them), move); }
    bool forks() const { return among(before.forking(me), move); }
    bool threatens() const { return !after.completing(me).empty(); }
    bool theyCanFork() const { return !before.forking(them).empty(); }
    bool traps() const
    {
        return !after.hasLine(me) && after.completing(them) == after.emptyCells();
    }
    bool keepsDraw() const { return verdict.value == Value::Draw && isBest(); }
};

std::vector<Choice> choicesIn(const Position& position)
{
    const Mark me = position.sideToMove();
    const Scratch before(position);
    std::vector<Choice> choices;
    for (const Cell move : position.legalMoves())
        choices.push_back(
            {move, me, opponent(me), before, before.with(move, me), minimaxAfter(position, move)});
    const auto [worst, best] = std::ranges::minmax(choices, {}, &Choice::verdict);
    for (Choice& choice : choices) {
        choice.best = best.verdict;
        choice.allEqual = worst.verdict == best.verdict;
        choice.draws = static_cast<int>(std::ranges::count(choices, Verdict{}, &Choice::verdict));
    }
    return choices;
}

using Meaning = bool (*)(const Choice&);
using Phrases = std::vector<std::pair<QString, Meaning>>;
using C = const Choice&;

const Phrases hintPhrases{
    {"can complete a line right now", [](C c) { return c.after.hasLine(c.me); }},
    {"with no safe cell", [](C c) { return c.traps(); }},
    {"Block ", [](C c) { return c.blocks(); }},
    {"Look for a fork", [](C c) { return c.forks(); }},
    {"from making a fork", [](C c) { return c.theyCanFork() && c.after.forking(c.them).empty(); }},
    {"Make a threat, so that", [](C c) { return c.threatens(); }},
    {"cannot block with a fork", [](C c) { return c.before.threatensSafely(c.move, c.me); }},
    {"Play here to force a win", [](C c) { return c.verdict.value == Value::Win; }},
    {"Only one cell is left", [](C c) { return c.after.emptyCells().empty(); }},
    {"Keep clear of cells", [](C c) { return !c.after.hasLine(c.me); }},
    {"Every move is safe", [](C c) { return c.best.value == Value::Draw; }},
    {"Take the centre", [](C c) { return c.move == Cell{1, 1}; }},
    {"Take a corner", [](C c) { return isCorner(c.move); }},
    {"Take an edge", [](C c) { return isEdge(c.move); }},
    {"to stay safe", [](C c) { return c.keepsDraw() && !c.allEqual; }},
    {"No safe cell is left",
     [](C c) { return c.before.completing(c.me) == c.before.emptyCells(); }},
    {"whatever you play", [](C c) { return c.best.value == Value::Loss && c.allEqual; }},
    {"holds out longest",
     [](C c) { return c.best.value == Value::Loss && c.isBest() && !c.allEqual; }}};

const Phrases reasonPhrases{
    {"completes a line", [](C c) { return c.after.hasLine(c.me); }},
    {"no safe cell: every move", [](C c) { return c.traps(); }},
    {" blocks ", [](C c) { return c.blocks(); }},
    {"makes a fork", [](C c) { return c.forks(); }},
    {" from making a fork", [](C c) { return c.after.forking(c.them).empty(); }},
    {"gets no fork", [](C c) { return c.before.threatensSafely(c.move, c.me); }},
    {" to reply at ", [](C c) { return c.threatens(); }},
    {"leads to a win", [](C c) { return c.verdict.value == Value::Win; }},
    {"wins as quickly as", [](C c) { return c.verdict.value == Value::Win && c.isBest(); }},
    {"the only move that draws", [](C c) { return c.keepsDraw() && c.draws == 1; }},
    {"keeps clear of", [](C c) { return !among(c.named, c.move); }},
    {"moves that keep the draw", [](C c) { return c.keepsDraw() && c.draws > 1; }},
    {"holds out as long", [](C c) { return c.verdict.value == Value::Loss && c.isBest(); }}};

const Phrases strategyPhrases{
    {"Complete your line", [](C c) { return c.after.hasLine(c.me); }},
    {"Block your opponent’s line", [](C c) { return c.blocks(); }},
    {"Make a fork", [](C c) { return c.forks(); }},
    {"could make a fork, make a threat that cannot be blocked with one",
     [](C c) { return c.theyCanFork() && c.before.threatensSafely(c.move, c.me); }},
    {"Take the centre", [](C c) { return c.move == Cell{1, 1}; }},
    {"Take a corner", [](C c) { return isCorner(c.move); }},
    {"Take an edge", [](C c) { return isEdge(c.move); }}};

/// None if the sentence has no known meaning.
std::vector<Choice> fitting(const QString& sentence, const Phrases& phrases,
                            std::vector<Choice> choices)
{
    static const QRegularExpression cellName(" ([a-c][1-3])");
    Phrases said = phrases;
    std::erase_if(said, [&](const auto& phrase) { return !sentence.contains(phrase.first); });
    for (const QRegularExpressionMatch& match : cellName.globalMatch(sentence)) {
        for (Choice& choice : choices)
            choice.named.push_back(cellOf(match.captured(1)));
    }
    std::erase_if(choices, [&](C c) {
        return said.empty() ||
               std::ranges::any_of(said, [&](const auto& phrase) { return !phrase.second(c); });
    });
    return choices;
}

bool hasMove(const std::vector<Choice>& choices, Cell move)
{
    return std::ranges::count(choices, move, &Choice::move) > 0;
}

/// Plays every move that the rules allow against every reply. Gives where that goes wrong.
QStringList holesIn(const QStringList& rules, const Position& position, Mark follower)
{
    if (position.isTerminal())
        return position.winner() == opponent(follower) ? QStringList{toText(position) + " is lost"}
                                                       : QStringList();
    std::vector<Cell> moves = position.legalMoves();
    if (position.sideToMove() == follower) {
        moves.clear();
        const std::vector<Choice> choices = choicesIn(position);
        for (auto rule = rules.begin(); moves.empty() && rule != rules.end(); ++rule) {
            for (const Choice& choice : fitting(*rule, strategyPhrases, choices))
                moves.push_back(choice.move);
        }
    }
    QStringList holes;
    if (moves.empty())
        holes << "no rule for " + toText(position);
    for (const Cell move : moves)
        holes << holesIn(rules, position.result(move), follower);
    return holes;
}

} // namespace

class TestAdvice : public QObject {
    Q_OBJECT

private slots:
    static void everyMoveThatFitsAHintIsGood_data() { addClassicAndMisereRows(); }
    static void everyMoveThatFitsAHintIsGood()
    {
        QFETCH(Rules, rules);
        for (const Position& position : allUnfinishedPositions(rules)) {
            const Explanation hint = suggest(position, analyse(position, {.time = {}}));
            const QString words = CoachText::idea(hint);
            const std::vector<Choice> fits = fitting(words, hintPhrases, choicesIn(position));
            QVERIFY2(hasMove(fits, hint.move.cell) && std::ranges::all_of(fits, &Choice::isGood) &&
                         words.count(' ') < 14,
                     qPrintable(toText(position) + ": " + words));
        }
    }

    static void aReasonHoldsForTheBetterMoveAlone_data() { addClassicAndMisereRows(); }
    static void aReasonHoldsForTheBetterMoveAlone()
    {
        QFETCH(Rules, rules);
        int contrasts = 0;
        for (const Position& position : allUnfinishedPositions(rules)) {
            const Analysis analysis = analyse(position, {.time = {}});
            const std::vector<Choice> choices = choicesIn(position);
            for (const Choice& played : choices) {
                if (played.isBest())
                    continue;
                const Explanation better = suggestInstead(position, played.move, analysis);
                const QString words = CoachText::reason(better);
                const std::vector<Choice> fits = fitting(words, reasonPhrases, choices);
                QVERIFY2(hasMove(fits, better.move.cell) && !hasMove(fits, played.move),
                         qPrintable(toText(position) + ' ' + toText(played.move) + ": " + words));
                ++contrasts;
            }
        }
        QVERIFY(contrasts > 5'000);
    }

    static void hints_data()
    {
        QTest::addColumn<QString>("position");
        QTest::addColumn<bool>("misere");
        QTest::addColumn<QString>("words");
        QTest::newRow("opposite corners") << "x../.o./..x" << false << "cannot block with a fork";
        QTest::newRow("along the diagonal") << "o../.x./..x" << false << "cannot block with a fork";
        QTest::newRow("against the centre") << ".../.x./..." << false << "Take a corner.";
        QTest::newRow("nothing to hold out with") << "oxo/xox/.x." << true << "No safe cell";
    }
    static void hints()
    {
        QFETCH(QString, position);
        QFETCH(bool, misere);
        QFETCH(QString, words);
        const Position start = positionOf(position, {.misere = misere});
        const QString hint = CoachText::idea(suggest(start, analyse(start, {.time = {}})));
        QVERIFY2(hint.contains(words), qPrintable(hint));
    }

    static void theStrategyNeverLoses()
    {
        for (const Mark side : bothMarks)
            QCOMPARE(holesIn(mnkKind.words().guide({}).recipe, Position(), side).join(", "), "");
    }

    static void theStrategyNeedsMoreThanTactics()
    {
        QVERIFY(holesIn(mnkKind.words().guide({}).recipe.first(4), Position(), Mark::O)
                    .contains("no rule for x../.../..."));
    }
};

TTT_SUITE("advice", TestAdvice)
#include "test_advice.moc"
