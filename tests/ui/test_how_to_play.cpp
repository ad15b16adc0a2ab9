// How to Play, a first game's lessons, and hints in the other kinds of game.

#include "tests/support/kinds.h"
#include "tests/support/positions.h"
#include "tests/ui/app.h"
#include "ui/board/board_widget.h"
#include "ui/window/help_window.h"

#include <QTextBrowser>

using namespace ttt;
using namespace ttt::testing;

class TestHowToPlay : public QObject {
    Q_OBJECT

    static void start(App& app, const Rules& rules)
    {
        app.session().startGame(rules, {{{human, human}}});
    }

private slots:
    static void itIsAboutTheGameOnTheBoard()
    {
        App app(quickSettings(human, human));
        start(app, ultimateRules);
        const auto* text = find<QTextBrowser>(app.open<HowToPlayWindow>("howToPlay"));
        const auto firstPicture = [text] {
            return text->document()
                ->resource(QTextDocument::ImageResource, QUrl("picture0"))
                .value<QImage>();
        };
        QVERIFY(text->toPlainText().contains("A closed board gives a free move"));
        const QImage ultimate = firstPicture();
        QVERIFY(!ultimate.isNull());

        start(app, vanishingRules);
        QVERIFY(text->toPlainText().contains("A fourth removes your oldest"));
        QVERIFY(!text->toPlainText().contains("free move"));
        QVERIFY(firstPicture() != ultimate);
    }

    static void aRuleIsTaughtOnceAndRemembered()
    {
        App app(quickSettings(human, human));
        start(app, vanishingRules);
        QVERIFY(app.label("note").contains("Your fourth mark removes your oldest"));
        app.click("b1 b2 a2 a1 c3 c1");
        QVERIFY(app.label("note").contains("the faded one vanishes"));
        app.click("a3");
        QTRY_VERIFY(app.session().settings().lessonsTaught.contains("vanishing.fading"));

        app.restart();
        start(app, vanishingRules);
        QVERIFY(!isShown(app.window(), "note"));
        app.click("b1 b2 a2 a1 c3 c1");
        QVERIFY(!isShown(app.window(), "note"));
    }

    static void aHintIsOneSentenceAndFadesNoSecondMark()
    {
        App app(quickSettings(human, human));
        start(app, vanishingRules);
        app.click("b1 b3 c1 c2 a2 a3");
        app.choose("hint");
        const Annotations& shown = find<BoardWidget>(app.window())->picture().annotations;
        QTRY_VERIFY(app.session().state().record.assistance.hints);
        QCOMPARE(app.label("note").count('.'), 1);
        QVERIFY(shown.fading.empty() && shown.lines.empty() && !shown.namesCells);
    }
};

TTT_SUITE("how_to_play", TestHowToPlay)
#include "test_how_to_play.moc"
