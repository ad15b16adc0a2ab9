// How to Play's pictures show what their words say, and a first game's lessons come in time.

#include "coach/kind_text.h"
#include "games/ultimate/ultimate.h"
#include "tests/coach/reasons.h"
#include "tests/support/kinds.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestGuides : public QObject {
    Q_OBJECT

    static Diagram diagramOf(const Rules& rules, const QString& title)
    {
        Guide guide = rules.kind->words().guide(rules);
        guide.rules.insert(guide.rules.end(), guide.ideas.begin(), guide.ideas.end());
        const auto index =
            std::ranges::find(guide.rules, title, &Figure::title) - guide.rules.begin();
        return guide.rules.at(index).diagram;
    }

private slots:
    static void noLevelIsSaidToBlockOrForkWhereALineLoses()
    {
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
            const QString skill = mnkKind.words().skill(level, misereRules);
            QVERIFY2(!skill.contains("block") && !skill.contains("fork"), qPrintable(skill));
        }
    }

    static void everyGameHasRulesAndIdeas()
    {
        std::vector<Rules> games{renjuRules, ultimateRules, vanishingRules};
        for (int length = Rules::minLineLength; length <= Rules::maxLineLength; ++length) {
            for (const int height : {3, 6, 7, 20}) {
                for (const int variant : {0, 1, 2, 3})
                    games.push_back({.width = 7,
                                     .height = height,
                                     .lineLength = length,
                                     .misere = variant % 2 == 1,
                                     .exact = variant >= 2});
            }
        }
        for (const Rules& rules : games) {
            const Guide guide = rules.kind->words().guide(rules);
            QVERIFY(std::ranges::any_of(guide.rules, [](const Figure& figure) {
                return figure.diagram.position.winner().has_value();
            }));
            QVERIFY(guide.ideas.size() == 2 || guide.ideas.size() == 3);
            for (const Figure& idea : guide.ideas) {
                for (const Cell outlined : idea.diagram.shown.cells)
                    QVERIFY2(!idea.diagram.position.whyIllegal(outlined), qPrintable(idea.title));
            }
        }
    }

    static void theOutlinedMoveDoesWhatIsSaid_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<Why>("reason");
        const Rules five = fiveInARowRules;
        QTest::newRow("Block every threat") << Rules() << Why::BlocksLine;
        QTest::newRow("Make a fork") << (Rules{5, 5, 4}) << Why::MakesFork;
        QTest::newRow("Block an open three at once") << five << Why::BlocksOpenThree;
        QTest::newRow("Make a four-three") << five << Why::MakesFourThree;
        QTest::newRow("Or make a double three") << five << Why::MakesDoubleThree;
        QTest::newRow("Send them where they can do nothing")
            << ultimateRules << Why::SendsToHarmlessBoard;
        QTest::newRow("Line up with a mark that is about to vanish")
            << vanishingRules << Why::AimsAtFadingMark;
        QTest::newRow("Start on an edge") << vanishingRules << Why::TakesEdge;
    }
    static void theOutlinedMoveDoesWhatIsSaid()
    {
        QFETCH(Rules, rules);
        const Diagram diagram = diagramOf(rules, QTest::currentDataTag());
        const Analysis analysis = analyse(diagram.position, {.time = {}, .nodes = 5'000});
        const Explanation said = explain(diagram.position, diagram.shown.cells.at(0), analysis);
        QTEST(whyOf(said.reason), "reason");
        QVERIFY(said.grade != Grade::Mistake);
    }

    static void renjusPicturesHoldOnTheRealBoard_data()
    {
        QTest::addColumn<QString>("title");
        for (const char* title :
             {"No double three", "No double four", "No six in a row", "Use the forbidden points"})
            QTest::newRow(title) << title;
    }
    static void renjusPicturesHoldOnTheRealBoard()
    {
        QFETCH(QString, title);
        const Diagram diagram = diagramOf(renjuRules, title);
        const Cell corner{4, 4};
        Marks marks(renjuRules.cellCount());
        for (const Cell cell : diagram.position.rules().cells())
            marks[renjuRules.indexOf(step(corner, cell))] = diagram.position.at(cell);
        const ForbiddenPoint point = diagram.forbidden.at(0);
        QCOMPARE(Position::withAnyMarks(renjuRules, marks, Mark::X)
                     ->whyIllegal(step(corner, point.cell)),
                 point.reason);
    }

    static void aFirstGameTeachesEachRuleOnce_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("lessons");
        QTest::newRow("Ultimate")
            << ultimateRules << "e5 d4 b2 e4 e2 f4 g1 a1 a2"
            << "0 ultimate.goal 1 ultimate.sent1 2 ultimate.sent2 3 ultimate.sent3 6 ultimate.won";
        QTest::newRow("Vanishing")
            << vanishingRules << "b1 a1 c2 c1 b2 a2 c3 b1 a3"
            << "0 vanishing.goal 6 vanishing.fading 7 vanishing.counted 8 vanishing.freed";
        QTest::newRow("misère") << misereRules << "a1 b2 b1 a2 c2 b3 a3 c3 c1"
                                << "4 misere.line 8 misere.forced";
    }
    static void aFirstGameTeachesEachRuleOnce()
    {
        QFETCH(Rules, rules);
        QFETCH(QString, moves);
        const Game game = gameOf(moves, rules);
        QStringList taught;
        for (int played = 0; played < game.moveCount(); ++played) {
            const auto lesson = rules.kind->words().nextLesson(game.firstMoves(played), taught);
            if (lesson && !lesson->key.isEmpty())
                taught << QString::number(played) << lesson->key;
        }
        QTEST(taught.join(' '), "lessons");
    }

    static void aDrawnBoardIsExplained()
    {
        const Diagram ending = diagramOf(ultimateRules, "Three boards in a row win the game");
        QCOMPARE(ending.position.features().regions.front().outcome, Outcome::Draw);

        const Game game =
            gameOf("g3 b8 d6 b9 e8 e4 f3 i8 g6 b7 d1 b1 e2 f5 h4 g5 c6 g8 a5 a4 a2 a6 "
                   "b3 f9 i9 g7 c3 h9 f8 h6 d7 b2 d5 b4 f4 i1 g1 a1 c1 h1 i6 h8 d4 c2 "
                   "g4 a3 d9 h2",
                   ultimateRules);
        QStringList taught;
        QStringList said;
        for (int played = 0; played <= game.moveCount(); ++played) {
            if (const auto lesson =
                    ultimateKind.words().nextLesson(game.firstMoves(played), taught)) {
                taught << lesson->key;
                said << lesson->text;
            }
        }
        QCOMPARE(said.filter("Nobody has won the top left board, which is full.").size(), 1);
    }
};

TTT_SUITE("guides", TestGuides)
#include "test_guides.moc"
