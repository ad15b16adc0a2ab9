// Whole games are played as a person would play them.

#include "classroom/checker/check_text.h"
#include "classroom/checker/playing/scout.h"
#include "tests/checker/learners.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;
using namespace std::chrono_literals;

namespace {

/// The positions in which a program that plays O as flat.py does can be made to move.
constexpr int positionsOfO = 447;
const Edits searchWithTheWrongFlag{{"minimax(board, False)", "minimax(board, True)"}};

/// One of the games in programs/, with the search that it imports beside it.
struct WholeGame {
    WholeGame(const QByteArray& source, const Edits& searchEdits = {}) : homework(source)
    {
        putFile(homework.folder() + "/flat.py", edited("flat", searchEdits));
    }

    ProgramCheck play(const QStringList& typed = {}, const RunOptions& options = {}) const
    {
        return checkProgram({{.file = homework.file()}, options, {}, true, typed});
    }

    /// Those that the scout finds, with no game played through.
    std::optional<check::Controls> controls() const
    {
        const auto console = check::pythonConsole({.file = homework.file()}, {}, {});
        return check::Scout(*console, {}).find({});
    }

    /// What plain Python prints when these lines are typed.
    QString printedFor(const std::vector<std::string>& typed) const
    {
        QProcess python;
        python.start(adapter::findPython(), {"-B", homework.file()});
        for (const std::string& line : typed)
            python.write(QByteArray::fromStdString(line + '\n'));
        python.closeWriteChannel();
        python.waitForFinished(patience);
        return QString::fromUtf8(python.readAllStandardOutput()).replace("move: ", "move:\n");
    }

    Homework homework;
};

QString lettersIn(const Marks& marks)
{
    QString letters;
    for (const auto mark : marks)
        letters += QChar(adapter::letterOf(mark));
    return letters;
}

Edits asks(const QString& body)
{
    return {{"    return int(input(\"Your move: \")) - 1", "    " + body}};
}

Edits opensWith(const QString& code)
{
    return {{"play(get_ai_move)", code}};
}

} // namespace

class TestPlay : public QObject {
    Q_OBJECT

private slots:
    static void init() { TTT_NEED_PYTHON(); }

    static void boardsAreReadAmongOtherText_data()
    {
        QTest::addColumn<QString>("printed");
        const auto row = [](const char* name, const char* printed) {
            QTest::newRow(name) << printed;
        };
        row("a rule below each row",
            "Hi\nX |   |  \n---------\n  | O |  \n---------\n  |   | X\n---------\nMove: ");
        row("no rules", "  X |   |  \n    | O |  \n    |   | X\n\nMove: ");
        row("after another board", "X - -\n- O -\n- - -\nX - -\n- O -\n- - X\n==========\n");
        row("blank lines between rows", "X  _  _ \n\n_  O  _ \n\n_  _  X \n\n\n");
        row("numbers in the free cells",
            "X | 1 | 2 | \n------------\n3 | O | 5 | \n------------\n6 | 7 | X | \n");
        row("tall cells",
            "     |     |     \n  X  |     |     \n_____|_____|_____\n     |     |     \n"
            "     |  O  |     \n_____|_____|_____\n     |     |     \n     |     |  X  \n     |    "
            " |     \n");
        row("tall cells in a frame",
            "|     |     |     |\n|  X  |  2  |  3  |\n|_____|_____|_____|\n|     |     |     |\n"
            "|  4  |  O  |  6  |\n|_____|_____|_____|\n|     |     |     |\n|  7  |  8  |  X  "
            "|\n|_____|_____|_____|\n");
        row("labels", "  1   2   3\n ---|---|---\n1 X |   |  \n ---|---|---\n2   | O |  \n "
                      "---|---|---\n3   |   | X\n");
        row("labels in cells",
            "-----------------\n|R\\C| 0 | 1 | 2 |\n-----------------\n| 0 | X |   |   "
            "|\n-----------------\n"
            "| 1 |   | O |   |\n-----------------\n| 2 |   |   | X |\n-----------------\n");
        row("cells in bars", "---------------\n| X ||   ||   |\n---------------\n|   || O ||   "
                             "|\n---------------\n|   ||   || X |\n---------------\n");
        row("lists", "Computer's move:\n['X', '', '']\n['', 'O', '']\n['', '', 'X']\n");
        row("lists on one line", "['X', ' ', ' '] [' ', 'O', ' '] [' ', ' ', 'X']\n");
        row("an array", "[[ 1.  0.  0.]\n [ 0. -1.  0.]\n [ 0.  0.  1.]]\n");
        row("ones and zeros", "[1, '.', '.']\n['.', 0, '.']\n['.', '.', 1]\n");
        row("colours", "\x1b[2J\x1b[H\x1b[31mX\x1b[0m . .\r\n. \x1b[1;34mO\x1b[0m .\r\n. . X\r\n");
        row("pictures", "❌⬜⬜\n⬜⭕⬜\n⬜⬜❌\n");
        row("box drawing", "┌───┬───┬───┐\n│ X │   │   │\n├───┼───┼───┤\n│   │ O │   "
                           "│\n├───┼───┼───┤\n│   │   │ X │\n└───┴───┴───┘\n");
        row("a guide beside it",
            " X |   |        1 | 2 | 3\n---+---+---    ---+---+---\n   | O |        4 | 5 | 6\n"
            "---+---+---    ---+---+---\n   |   | X      7 | 8 | 9\n");
        row("a guide with no rules",
            "X | - | -     1 | 2 | 3\n- | O | -     4 | 5 | 6\n- | - | X     7 | 8 | 9\n");
        row("tabs", "\t\tX\t|\t \t|\t \n\t\t \t|\tO\t|\t \n\t\t \t|\t \t|\tX\n");
        row("plus signs in the rules", "X |   |  \n- + - + -\n  | O |  \n- + - + -\n  |   | X\n");
        row("underscores", "_X_|___|___\n___|_O_|___\n   |   | X \n");
        row("blanks for cells", "X     \n  O   \n    X \n");
        row("brackets", "[X][ ][ ]\n[ ][O][ ]\n[ ][ ][X]\n");
    }
    static void boardsAreReadAmongOtherText()
    {
        QFETCH(QString, printed);
        QStringList boards;
        for (const Marks& board : check::boardsIn(printed))
            boards << lettersIn(board);
        boards.removeAll(".........");
        QCOMPARE(boards.value(0), "x...o...x");
    }

    static void twoBoardsAreNotMixed()
    {
        const auto boards = check::boardsIn(
            "1|2|3\n-----\n4|O|6\n-----\nX|X|9\n\n1|2|3\n-----\n4|O|6\n-----\nX|X|O\n");
        QCOMPARE(lettersIn(boards.at(0)), "....o.xxo");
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
            "Ann 2", "3");
        row("the same question twice",
            opensWith("level = input('1) Easy\\n2) Hard\\nChoose: ')\n"
                      "input('1) Plain\\n2) Colours\\nChoose: ')\nplay(get_ai_move)"),
            "2 1", "3");
        row("a question in another language",
            opensWith("input('¿Cómo te llamas? ')[0]\nplay(get_ai_move)"), "1", "3");
    }
    static void theControlsAreFound()
    {
        QFETCH(QByteArray, source);
        const auto controls = WholeGame(source).controls();
        QVERIFY(controls);
        QTEST(controls->opening.join(' '), "opening");
        QTEST(controls->keys.at(2), "keyForC1");
    }

    static void correctGamesPass_data()
    {
        QTest::addColumn<QString>("game");
        for (const char* game : {"terminal", "buttons", "pixels"})
            QTest::newRow(game) << game;
    }
    static void correctGamesPass()
    {
        QFETCH(QString, game);
        const ProgramCheck check = WholeGame(edited(game)).play();
        QVERIFY2(check.report.isCorrect(), qPrintable(CheckText::verdict(check)));
        QCOMPARE(check.report.moves.o->checked, positionsOfO);
        QVERIFY(!check.report.moves.x);
        QCOMPARE(check.method, game == "terminal" ? Method::Typing : Method::Clicking);
    }

    static void whatItSaysToTypeShowsTheFault()
    {
        const WholeGame game(edited("terminal"), searchWithTheWrongFlag);
        const ProgramCheck check = game.play();
        const check::Finding& fault = check.report.faults.at(0);
        QCOMPARE(fault.cause, check::Cause::SameSideTwice);
        QVERIFY(fault.trace.wrongCall());
        const Position erred = fault.question.position.result(std::get<Cell>(fault.answer.value));
        QCOMPARE(check::boardsIn(game.printedFor(fault.typed)).at(0), erred.marks());
        QCOMPARE(check::boardsIn(game.printedFor(check.report.typedForLostGame)).at(0),
                 check.report.lostGame->position().marks());
    }

    static void playDecidesWhereCallsDisagree()
    {
        // The function is perfect, but the game opens with a move of its own.
        const QByteArray source = edited(
            "terminal",
            opensWith("play(lambda b: b.index(BLANK) if b.count('X') == 1 else get_ai_move(b))"));
        const ProgramCheck check = WholeGame(source).homework.check();
        QCOMPARE(check.method, Method::Typing);
        QCOMPARE(check.report.faults.at(0).question.position.markCount(), 1);
    }

    static void faultsBeyondPlayStandIfCallsAgree()
    {
        const ProgramCheck check =
            WholeGame(edited("terminal"), {{"-2, None", "-1, None"}}).homework.check();
        QCOMPARE(check.method, Method::Calls);
        QCOMPARE(check.report.faults.at(0).cause, check::Cause::NoMoveWhenLost);
    }

    static void aWeakLevelIsNoFault()
    {
        const QString menu = "weak = input('Stufe (1/2)? ') != '2'\n"
                             "play(lambda b: b.index(BLANK) if weak else get_ai_move(b))";
        const WholeGame game(edited("terminal", opensWith(menu)));
        QVERIFY(game.play().report.isCorrect());
        QCOMPARE(game.play({"1"}).report.faults.at(0).typed.at(0), "1");
    }

    static void aFaultOnTheOtherSideIsFound()
    {
        // Its search is for O, so it plays badly when its own mark is X.
        const Edits edits{{"board[cell] = \"X\"", "board[cell] = you"},
                          {"board[think(board)] = \"O\"", "board[think(board)] = 'XO'[you == 'X']"},
                          {"play(get_ai_move)", "you = input('X or O? ')\nplay(get_ai_move)"}};
        const ProgramCheck check = WholeGame(edited("terminal", edits)).play();
        QCOMPARE(check.report.moves.o->wrong, 0);
        QCOMPARE(check.report.faults.at(0).typed.at(0), "O");
    }

    static void untidyGames_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const Edits& edits, const char* words) {
            QTest::newRow(name) << edited("terminal", edits) << words;
        };
        const auto late = [](const QString& move) {
            return opensWith("play(lambda b: " + move +
                             " if b.count('X') == 2 else get_ai_move(b))");
        };
        row("at random",
            opensWith("import random\nplay(lambda b: random.choice([i for i in range(9) if b[i] == "
                      "BLANK]))"),
            "throws away a win or a draw");
        row("raises", late("show(b) or 1 / 0"), "raises an exception");
        row("plays on our mark", late("b.index('X')"), "gives no legal move");
        row("skips its turn", late("b.index('O')"), "makes no move");
        row("floods", opensWith("while True: print('x' * 9999)"), "printed without end");
        row("shows no board", {{"        show(board)\n", ""}, {"    show(board)\n", ""}},
            "never printed a board");
        row("has no computer", opensWith("play(lambda b: show(b) or ask())"),
            "showed no computer’s reply");
        row("needs a missing module", opensWith("import no_such_module"), "No module named");
        row("has a level that cannot be chosen",
            opensWith("difficulty = 0\nplay(lambda b: b.index(BLANK))"), "seems to have levels");
    }
    static void untidyGames()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, words);
        const QString verdict = CheckText::verdict(WholeGame(source).play());
        QVERIFY2(verdict.contains(words), qPrintable(verdict));
    }

#ifdef Q_OS_LINUX
    static void aGameThatHangsLeavesNothing()
    {
        const WholeGame game(
            edited("terminal", asks("import os; input(); open('id', 'w').write(str(os.getpid()))\n "
                                    "   while True: pass")));
        const ProgramCheck check = game.play({}, {.time = 1s});
        QCOMPARE(check.problem->kind, ProgramProblem::Kind::Hangs);
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(game.homework.folder() + "/id"), patience);
    }

    static void aCompiledGameIsPlayed()
    {
        const QTemporaryDir folder;
        const QString game = folder.filePath("game");
        QCOMPARE(QProcess::execute(
                     "g++", {"-O1", "-o", game, TTT_SOURCE_DIR "/tests/checker/programs/game.cpp"}),
                 0);
        const ProgramCheck right = checkProgram({.program = {.command = {game}}, .onlyPlay = true});
        QVERIFY2(right.report.isCorrect(), qPrintable(CheckText::verdict(right)));
        QCOMPARE(right.report.moves.o->checked, positionsOfO);
        const ProgramCheck wrong =
            checkProgram({.program = {.command = {game, "2"}}, .onlyPlay = true});
        QCOMPARE(wrong.report.faults.at(0).kind, check::FaultKind::WrongMove);
        QCOMPARE(wrong.report.lostGame->position().winner(), Mark::X);
    }

    static void aCommandThatFloodsIsEnded()
    {
        const ProgramCheck check =
            checkProgram({.program = {.command = {"yes"}}, .onlyPlay = true});
        QCOMPARE(check.problem->kind, ProgramProblem::Kind::Floods);
    }
#endif
};

TTT_SUITE("play", TestPlay)
#include "test_play.moc"
