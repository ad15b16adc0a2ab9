// How a game is played is found by trial: its menus, its keys and its board.

#include "classroom/checker/playing/opening_search.h"
#include "tests/checker/whole_game.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::check;
using namespace ttt::testing;

namespace {

/// Those of the first game that is found.
std::optional<Controls> controlsOf(const WholeGame& game)
{
    const Launch launch = *launchOf({.file = game.file()});
    const auto console = pythonConsole(launch, launch.file, {}, {}, {});
    std::optional<Controls> found;
    OpeningSearch(
        *console, {}, [] {},
        [&](const Controls& controls) {
            found = controls;
            return false;
        })
        .run({});
    return found;
}

} // namespace

class TestControls : public QObject {
    Q_OBJECT

private slots:
    static void init() { TTT_NEED_PYTHON(); }

    static void boardsAreRead_data()
    {
        QTest::addColumn<QString>("picture");
        QTest::addColumn<QString>("symbols");
        // A picture is a Python expression, with @ for each cell.
        const auto row = [](const char* name, const char* picture,
                            const char* symbols = "'X', 'O', ' '") {
            QTest::newRow(name) << picture << symbols;
        };
        const char* const numbers = "'X', 'O', i + 1";
        row("a rule below each row", R"('@ | @ | @\n---------\n' * 3)");
        row("no rules", R"('  @ | @ | @\n' * 3)");
        row("dashes", R"('@ @ @\n' * 3)", "'X', 'O', '-'");
        row("blank lines between rows", R"('@  @  @ \n\n' * 3)", "'X', 'O', '_'");
        row("numbers in the free cells", R"('@ | @ | @ | \n------------\n' * 3)", numbers);
        row("numbers, parted by blanks", R"('Now:\n' + '@ @ @ \n' * 3)", numbers);
        row("numbers, and a nought for O", R"('@|@|@\n---|---|---\n' * 3)", "'X', '0', i + 1");
        row("tall cells", R"('     |     |     \n  @  |  @  |  @  \n_____|_____|_____\n' * 3)");
        row("tall cells in a frame",
            R"('|     |     |     |\n|  @  |  @  |  @  |\n|_____|_____|_____|\n' * 3)", numbers);
        row("labels",
            R"('  1   2   3\nA @ | @ | @\n ---|---|---\nB @ | @ | @\n ---|---|---\nC @ | @ | @')");
        row("labels in cells",
            R"('|RC| 0 | 1 | 2 |\n| 0 | @ | @ | @ |\n| 1 | @ | @ | @ |\n| 2 | @ | @ | @ |')");
        row("cells in bars", R"('---------------\n| @ || @ || @ |\n' * 3)");
        row("only a frame", R"('---------\n' + '| @ @ @ |\n' * 3 + '---------')");
        row("lists", R"('[@, @, @]\n' * 3)", R"("'X'", "'O'", "''")");
        row("lists on one line", "'[@, @, @] ' * 3", R"("'X'", "'O'", None)");
        row("an array", R"('[[@ @ @]\n [@ @ @]\n [@ @ @]]')", "' 1.', '-1.', ' 0.'");
        row("ones and zeros", R"('[@, @, @]\n' * 3)", "1, 0, '.'");
        row("colours", R"('\x1b[2J\x1b[H' + '@ @ @\r\n' * 3)",
            R"('\x1b[31mX\x1b[0m', '\x1b[1;34mO\x1b[0m', '.')");
        row("pictures", R"('@@@\n' * 3)", "'❌', '⭕', '⬜'");
        row("box drawing", R"('┌───┬───┬───┐\n' + '│ @ │ @ │ @ │\n├───┼───┼───┤\n' * 3)");
        row("a guide beside it",
            R"(' @ | @ | @      1 | 2 | 3\n @ | @ | @      4 | 5 | 6\n @ | @ | @      7 | 8 | 9')");
        row("a guide above it", R"('1|2|3\n4|5|6\n7|8|9\n\n' + '@|@|@\n' * 3)");
        row("tabs", R"('\t\t@\t|\t@\t|\t@\n' * 3)");
        row("underscores", R"('_@_|_@_|_@_\n' * 3)", "'X', 'O', '_'");
        row("raised numbers", R"('|@ ¹|@ ²|@ ³|\n' * 3)");
        row("brackets", R"('[@][@][@]\n' * 3)");
    }
    static void boardsAreRead()
    {
        QFETCH(QString, picture);
        QFETCH(QString, symbols);
        const QString show =
            QString("def show(board):\n    print((%1).replace('@', '%s') % tuple((%2)['XO "
                    "'.index(cell)] for i, cell in enumerate(board)))\n")
                .arg(picture, symbols);
        const WholeGame game(edited("terminal", opensWith(show + "play(get_ai_move)")));
        const auto controls = controlsOf(game);
        QVERIFY(controls && controls->hasComputer);

        const Launch launch = *launchOf({.file = game.file()});
        const auto console = pythonConsole(launch, launch.file, {}, {}, {});
        GameRun run(*console, *controls);
        for (const int cell : {0, 8, 7})
            QCOMPARE(run.play(Rules().cellAt(cell)).kind, Turn::Kind::Played);
        QCOMPARE(lettersOf(run.position().marks()), "xo..o.oxx");
    }

    static void theControlsAreFound_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("opening");
        QTest::addColumn<QString>("keyForC1");
        const auto row = [](const char* name, const Edits& edits, const char* opening,
                            const char* key) {
            QTest::newRow(name) << edited("terminal", edits) << opening << key;
        };
        row("a word that the source knows",
            opensWith("while input('Tippe los zum Spielen: ') != 'los': pass\nplay(get_ai_move)"),
            "los", "3");
        row("a pause after each move",
            Edits{{"            board[think",
                   "            show(board); input('Weiter')\n            board[think"}},
            "", "3");
        row("0 to 8", asks("return int(input())"), "", "2");
        row("a keypad", asks("return '789456123'.index(input('? ')[0])"), "", "9");
        row("column, row", asks("x, y = input('Cell: ').split(','); return 3 * int(y) + int(x)"),
            "", "2,0");
        row("two lines", asks("return 3 * int(input('Fila: ')) + int(input('Columna: ')) - 4"), "",
            "1\n3");
        row("two lines, with no board first",
            asks("return 3 * '123'.index(input('Fila (1-3): ')) + '123'.index(input('Columna "
                 "(1-3): '))") +
                Edits{{"        show(board)", "        if 'X' in board: show(board)"}},
            "", "1\n3");
        row("from 0, once it has taken a corner",
            asks("return 3 * '012'.index(input('ROW: ')) + '012'.index(input('COL: '))") +
                Edits{{"[BLANK] * 9", "['O'] + [BLANK] * 8"}},
            "", "0\n2");
        row("c1", asks("a, n = input(); return 'abc'.index(a) + 3 * int(n) - 3"), "", "c1");
        row("through sys.stdin", asks("return int(__import__('sys').stdin.readline()) - 1"), "",
            "3");
        row("a name, a pause and a menu",
            opensWith(
                "input('Your name: ')\ninput('Press Enter to begin')\n"
                "if input('1. Two players\\n2. Against the computer\\n3. Quit\\n> ') == '2':\n"
                "    play(get_ai_move)"),
            "Ann Bob 2", "3");
        row("the same question twice",
            opensWith("level = input('1) Easy\\n2) Hard\\nChoose: ')\n"
                      "input('1) Plain\\n2) Colours\\nChoose: ')\nplay(get_ai_move)"),
            "2 1", "3");
        row("one prompt for the menu and the moves",
            opensWith("for _ in 'ab': input('1. Go  2. Go on\\nYour move: ')\nplay(get_ai_move)"),
            "1 1", "3");
        row("questions above one sign",
            opensWith("for word in 'Your name', 'Your town', 'Your pet': input(word + '?\\n> "
                      "')\nplay(get_ai_move)"),
            "Ann Bob Cy", "3");
        row("cells with names",
            asks("return {'nw': 0, 'n': 1, 'ne': 2, 'w': 3, 'mid': 4, 'e': 5, 'sw': 6, 's': 7, "
                 "'se': 8}[input()]"),
            "", "ne");
        row("a question in another language",
            opensWith("input('¿Cómo te llamas? ')[0]\nplay(get_ai_move)"), "Ann", "3");
    }
    static void theControlsAreFound()
    {
        QFETCH(QByteArray, source);
        const auto controls = controlsOf(WholeGame(source));
        QVERIFY(controls && controls->hasComputer);
        QTEST(controls->opening.join(' '), "opening");
        QTEST(controls->keys.at(2), "keyForC1");
    }
};

TTT_SUITE("controls", TestControls)
#include "test_controls.moc"
