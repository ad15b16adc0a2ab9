// Whole games get a card. Each slip fails its own check, and what is not known is no verdict.

#include "classroom/checker/python_process.h"
#include "tests/checker/whole_game.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::check;
using namespace ttt::testing;
using namespace std::chrono_literals;

namespace {

/// The positions in which a program that plays O as flat.py does can be made to move.
constexpr int positionsOfO = 447;
const Edits forTwoPeople{
    {"get_move(board) if player == \"X\" else get_ai_move(board)", "get_move(board)"}};

void addCard(const char* name, const QByteArray& source, const char* marks, const char* words = "")
{
    QTest::newRow(name) << source << marks << words;
}

void addCardColumns()
{
    QTest::addColumn<QByteArray>("source");
    QTest::addColumn<QString>("marks");
    QTest::addColumn<QString>("words");
}

void compareCard()
{
    QFETCH(QByteArray, source);
    QFETCH(QString, marks);
    QFETCH(QString, words);
    const Report report = WholeGame(source).check();
    TTT_COMPARE_CARD(report, marks);
    QVERIFY2(wordsOn(report).contains(words), qPrintable(wordsOn(report)));
}

} // namespace

class TestPlay : public QObject {
    Q_OBJECT

private slots:
    static void init() { TTT_NEED_PYTHON(); }

    static void aRightGamePasses()
    {
        const Report report = WholeGame(edited("terminal")).check();
        TTT_COMPARE_CARD(report, "+++F++w++");
        QCOMPARE(report.isCorrect(), true); // though it crashes on a letter
        QVERIFY(report.isPlayed && report.isComplete);
        QCOMPARE(report.moves.o->checked, positionsOfO);
        QVERIFY(!report.moves.x);
    }

    static void eachSlipFailsItsCheck_data()
    {
        addCardColumns();
        const auto slip = [](const char* name, const char* before, const char* after,
                             const char* marks, const char* words) {
            addCard(name, plainGame({{before, after}}), marks, words);
        };
        addCard("none", plainGame(), "+++++++++", "“O wins!”, “It is a draw.”");
        slip("a draw is called early, and the prompt stays", "        if check_draw(board):",
             "        while None in board and all({'X', 'O'} <= {board[i] for i in each} for each "
             "in LINES):\n"
             "            print_board(board); print('Even'); input('Your move: ')\n"
             "        if check_draw(board):",
             "+++++++++", "each cell that was played");
        slip("a NameError before the first board", "board, player = new", "board, player = x, new",
             "F????????", "'x' is not defined (井字 game.py, line 61)");
        slip("the turn never passes", "player = \"O\" if player == \"X\" else \"X\"\n    print",
             "pass\n    print", "+F???????", "with O added on");
        slip("9 is refused", "123456789", "12345678", "+F++?????",
             "The free cell 9 does not get its mark.");
        slip("the board is printed wrongly", "enumerate(board)]", "enumerate(board[:8] + [None])]",
             "+F???????", "with X added on 9");
        slip("a taken cell is accepted", " and board[int(text) - 1] is None", "", "++F++++++",
             "After 1 → 1: A move on a taken cell");
        slip("0 is taken for 9", "list(\"123456789\")", "list(\"0123456789\")", "+++F+++++",
             "After 3 → 0: That is no cell");
        slip("10 is taken for 1", "input(\"Your move: \")", "input(\"Your move: \")[:1]",
             "+++F+++++", "After 3 → 10: That is no cell");
        slip("a crash at a win", "player + \" wins!\"", "winner", "++++F+???",
             "'winner' is not defined");
        slip("a crash at a draw", "\"It is a draw.\"", "draw", "+++++F?++",
             "'draw' is not defined");
        slip("play after a win", "wins!\"\n            break", "wins!\"", "++++F+?++",
             "but the game goes on");
        slip("the loser is congratulated", "player + \" wins!\"", "'You win!'", "++++++F++",
             "It says “You win!”, but the result is: O wins.");
        slip("a win is called a draw", "player + \" wins!\"", "'It is a draw.'", "++++++F++",
             "but the result is: O wins.");
        slip("a draw is not announced", "\"It is a draw.\"", "''", "++++++F++",
             "a win, but not a draw");
        slip("a win is not announced", "player + \" wins!\"", "''", "++++++?++",
             "No words were found for a win.");
        slip("the same words for all", "print(result)", "print('Game over')", "++++++w++",
             "To write: The game says who has won");
        slip("the computer plays on a mark", "else get_ai_move(board)",
             "else board.index('X') if board.count('X') == 3 else get_ai_move(board)", "++++???F?",
             "not one mark of its own on a free cell");
        slip("the computer passes", "make_move(board, move, player)\n        if",
             "make_move(board, move, None if board.count('X') == 4 and player == 'O' else "
             "player)\n        if",
             "+++++??F?", "makes no move");
    }
    static void eachSlipFailsItsCheck() { compareCard(); }

    static void twoPeopleGetACardToo_data()
    {
        addCardColumns();
        addCard("right", plainGame(forTwoPeople), "+++++++ww", "each of the 8 line");
        addCard("a computer that no trial finds",
                plainGame({{"get_move(board) if player == \"X\" else",
                            "get_move(board) if player == \"X\" or len(__file__) > 3 else"}}),
                "+++++++??", "Only a game for two people was found.");
        const auto behind = [](const char* menu) {
            return plainGame(forTwoPeople +
                             Edits{{"def main():\n", QString("def main():\n    ") + menu + '\n'}});
        };
        addCard("a choice of marks", behind("input('Who starts (X/O)? ')"), "+++++++ww");
        addCard("a menu that speaks of a computer", behind("input('Computer or friend? ')"),
                "+++++++??");
        addCard("a part of the menu that is not passed",
                behind("while input('Modus (1/2)? ') == '2': input('Kennwort: '); exit()"),
                "+++++++??");
        addCard("a part of the menu that crashes",
                behind("if input('Modus (1/2)? ') == '2': gegner()"), "+++++++??");
        addCard("a computer with no search",
                plainGame({{"get_move(board) if player == \"X\" else get_ai_move",
                            "get_move(board) if len(__file__) > 3 else get_random_ai_move"}}),
                "+++++++??");
        addCard(
            "the loser is named",
            plainGame(forTwoPeople + Edits{{"player + \" wins", "'XO'[player == 'X'] + \" wins"}}),
            "++++++Fww", "It says “O wins!”, but the result is: X wins.");
        addCard("a line is missing", plainGame(forTwoPeople + Edits{{", (2, 5, 8)", ""}}),
                "++++F+Fww", "line 6:\n    LINES = ");
        addCard(
            "nothing that can be read once nobody can win",
            plainGame(forTwoPeople +
                      Edits{{"def get_move(board):\n",
                             "def get_move(board):\n"
                             "    while board.count(None) == 1 and not any(\n"
                             "            all(board[i] != 'O' for i in each) for each in LINES):\n"
                             "        input('Your move: ')\n"}}),
            "+++++?+ww");
        addCard("no end at a draw", plainGame(forTwoPeople + Edits{{"None not in board", "False"}}),
                "+++++F+ww", "The board is full, but the game goes on.");
    }
    static void twoPeopleGetACardToo() { compareCard(); }

    static void levelsAndOrders_data()
    {
        addCardColumns();
        const QString weak = "lambda b: b.index(BLANK)";
        const auto game = [](const QString& code) { return edited("terminal", opensWith(code)); };
        addCard("a weak level is no fault",
                game("easy = input('Stufe (1/2)? ') != '2'\nplay((" + weak +
                     ") if easy else get_ai_move)"),
                "+++F++w++");
        const Edits mayStart{{"def play(think):", "def play(think, starts=False):"},
                             {"[BLANK] * 9", "[BLANK] * 8 + ['O' if starts else BLANK]"}};
        const auto ordered = [&](const QString& code) {
            return edited("terminal", mayStart + opensWith(code));
        };
        addCard("both orders",
                ordered("play(get_ai_move, input('Wer beginnt? 1- Mensch, 2- Computer: ') == '2')"),
                "+++F++w++", "second as O, first as O");
        addCard("a coin is tossed",
                ordered("import random\nplay(get_ai_move, random.random() > 0.9)"), "+++F++w++",
                "second as O, first as O");
        addCard("weak in one order",
                ordered("starts = input('Wer beginnt? 1- Mensch, 2- Computer: ') == "
                        "'2'\nplay(get_ai_move if starts else " +
                        weak + ", starts)"),
                "+++F++w+F", "After 1 → ");
        addCard("a rare blunder",
                game("import random\nplay(lambda b: b.index(BLANK) if random.randint(1, 1000) == 1 "
                     "else get_ai_move(b))"),
                "+++F++w+F", "It uses chance");
        addCard("a level that cannot be chosen", game("difficulty = 0\nplay(" + weak + ")"),
                "+++F++w+?", "may have a harder level");
    }
    static void levelsAndOrders() { compareCard(); }

    static void whatIsNotKnownIsNoVerdict_data()
    {
        addCardColumns();
        addCard("no board",
                edited("terminal", {{"        show(board)\n", ""}, {"    show(board)\n", ""}}),
                "?????????", "no board that could be read");
        addCard(
            "a password",
            edited("terminal",
                   opensWith("while input('Order: ') != 'new ' + 'game': pass\nplay(get_ai_move)")),
            "?????????", "--type");
        addCard("a crash beside a game that is not reached",
                edited("terminal", opensWith("if input('Modus (1/2)? ') == '2': laden()\n"
                                             "while input('Order: ') != 'new ' + 'game': pass")),
                "?????????", "After 2: It crashes. NameError");
        addCard("a library that does not load",
                edited("terminal", opensWith("import sys; sys.hash_info = None; import fractions")),
                "?????????");
        addCard("a missing module", edited("terminal", opensWith("import no_such_module")),
                "?????????", "No module named");
        addCard("an import from the folder above",
                edited("terminal", opensWith("from .. import engine")), "?????????",
                "attempted relative import");
        addCard(
            "a missing sound for a wrong key",
            plainGame({{"return int(text) - 1", "return int(text) - 1\n        open('beep.wav')"}}),
            "++??+++++", "beep.wav");
        addCard("a file that is not there",
                edited("terminal", opensWith("open('../sounds/win.wav')")), "?????????", "win.wav");
    }
    static void whatIsNotKnownIsNoVerdict() { compareCard(); }

    static void windows_data()
    {
        addCardColumns();
        const char* const right = "+++?++w++";
        const auto tk = [](const char* before, const char* after) {
            return edited("buttons", {{before, after}});
        };
        addCard("tkinter", edited("buttons"), right);
        addCard("a result in a box",
                tk("\"Game over\"", "'End', 'I win' if final_score(self.marks()) else 'A draw'"),
                "+++?+++++", "“I win”");
        addCard("a button with a picture", tk("text=\"Start\"", "image=tk.PhotoImage()"),
                "+++?++?++");
        addCard("grid_slaves",
                tk("self.cells[index].config", "self.grid_slaves(*divmod(index, 3))[0].config"),
                right);
        addCard("constants and variables",
                tk("class Game",
                   "from tkinter import *\nINSERT + WORD + StringVar(value=0).get()\nclass Game"),
                right);
        addCard("the menu of a drop-down list",
                tk("self.cells = []", "self.cells = []; tk.OptionMenu(self, tk.StringVar(), "
                                      "'a')['menu'].config(font='Arial')"),
                right);
        addCard("an option that was never set",
                tk("self.cells = []", "self.cells = []; self['borderwidth'] - 1"), "?????????");
        addCard("a misspelt widget",
                tk("tk.Button(self, text=\"Start\"", "tk.button(self, text=\"Start\""), "?????????",
                "'button'");
        addCard("a misspelt box", tk("showinfo", "showInfo"), "+++????++", "'showInfo'");
        addCard("a reply that only a variable has",
                edited("buttons",
                       {{"self.cells = []", "self.cells, self.board = [], [BLANK] * 9"},
                        {"return [cell[\"text\"] for cell in self.cells]", "return self.board"},
                        {"self.cells[index].config(text=mark)",
                         "self.board[index] = mark\n        if mark == 'X': "
                         "self.cells[index].config(text=mark)"}}),
                "+F???????");
        addCard("a taken button", tk("self.marks()[index] == BLANK and ", ""), "++F?++w++",
                "After Start → top left → top left");
        addCard("a part that is not imitated",
                tk("self.ends_with(get_ai_move(self.marks()), \"O\")",
                   "self.winfo_containing(0, 0).config(text='O')"),
                "+????????", "winfo_containing");
        addCard("a last screen in place of the board",
                tk("messagebox.showinfo(\"Game over\")",
                   "return [cell.destroy() for cell in self.cells]"),
                right);
        addCard(
            "the winner as a picture",
            edited("buttons",
                   {{"\"Game over\"",
                     "'Winner!' if final_score(self.marks()) else 'Even', icon=tk.PhotoImage()"},
                    {"get_ai_move(self.marks())", "self.marks().index(BLANK)"}}),
            "+++?++?+F");
        addCard("a mouse that is read before the events",
                edited("pixels", {{"        for event in",
                                   "        x, y = pygame.mouse.get_pos()\n        for event in"},
                                  {"x, y = event.pos", "pass"}}),
                "+++?++?++");
        addCard("pygame", edited("pixels"), "+++?++?++");
        addCard("a polled mouse",
                edited("pixels", {{"event.type == pygame.MOUSEBUTTONDOWN",
                                   "pygame.mouse.get_pressed(num_buttons=3)[0]"},
                                  {"event.pos", "pygame.mouse.get_pos()"}}),
                "+++?++?++");
        addCard("a search that no click reaches",
                edited("pixels", {{"grid[row][column] = 1",
                                   "grid[row][column] = 1 + sum(map(bool, sum(grid, []))) % 2"},
                                  {"reply_at = pygame.time.get_ticks() + 400", "pass"}}),
                "+++?++???", "Only a game for two");
        addCard("a crash at the first click", edited("pixels", {{"x // SIDE", "x / SIDE"}}),
                "+F???????", "TypeError");
    }
    static void windows() { compareCard(); }

    static void whatItSaysToTypeShowsTheFault()
    {
        const WholeGame game(edited("terminal"),
                             {{"minimax(board, False)", "minimax(board, True)"}});
        const Report report = game.check();
        const Fault& fault = report.row("best moves")->faults.at(0);
        QString shown = game.printedFor(fault.typed)
                            .section("Your move: ", fault.typed.size(), fault.typed.size());
        QString expected;
        for (const auto mark : fault.choice->result(*fault.move).marks())
            expected += letterOf(mark).toUpper();
        QCOMPARE(shown.remove(QRegularExpression("[-+|\n]")).remove(' '), expected.remove('.'));
        QVERIFY2(wordsOn(report).contains("flat.py, line 42:\n    score = minimax(board, True)"),
                 qPrintable(wordsOn(report)));
        QCOMPARE(report.lostGame->position().winner(), Mark::X);
    }

    static void answersMayBeGiven()
    {
        const WholeGame game(edited(
            "terminal",
            opensWith("while input('Order: ') != 'new ' + 'game': pass\nplay(get_ai_move)")));
        QCOMPARE(checkProgram({{.file = game.file()}, {}, {}, true, {"new game"}}).isCorrect(),
                 true);
    }

    static void theFileThatStartsTheGameIsFound()
    {
        const WholeGame game(edited("terminal"));
        const Report report = checkProgram({{.file = game.folder() + "/flat.py"}});
        QVERIFY(report.isPlayed);
        QCOMPARE(report.isCorrect(), true);
        QVERIFY(report.files.contains(QFileInfo(game.file()).canonicalFilePath()));
    }

    static void aGameMayImportItsOwnFolderAsAPackage()
    {
        const WholeGame game(edited("terminal", opensWith("")));
        const QString package = game.folder() + "/noughts";
        QVERIFY(QDir().mkdir(package));
        QVERIFY(QFile::copy(game.file(), package + "/turns.py"));
        QVERIFY(QFile::copy(game.folder() + "/flat.py", package + "/flat.py"));
        putFile(package + "/start.py", "from noughts import turns\nturns.play(turns.get_ai_move)");
        const Report report = checkProgram({{.file = package + "/start.py"}});
        TTT_COMPARE_CARD(report, "+++F++w++");
    }

    static void theTutorialTurnsGreenStepByStep()
    {
        const QByteArrayList parts = edited("tutorial").replace("\n\n\n", "\f").split('\f');
        const QStringList cards{"wwwwwwwwwwwwwwwww", "+wwwwwwwwwwwwwwww", "++wwwwwwwwwwwwwww",
                                "+++wwwwwwwwwwwwww", "++++wwwwwwwwwwwww", "+++++wwwwwwwwwwww",
                                "++++++wwwwwwwwwww", "++++++wwwwwww+www", "++++++wwwwwww+www",
                                "++++++wwwwwww++++", "++++++wwwwwww++++", "+++++++++++++++++"};
        for (qsizetype step = 0; step < cards.size(); ++step) {
            const Report report =
                Homework(step == 0 ? "" : parts.first(step + 1).join("\n\n")).check();
            TTT_COMPARE_CARD(report, cards[step]);
        }
    }

#ifdef Q_OS_UNIX
    static void aHangCostsOneTimeOutAndNamesItsLine()
    {
        const Edits hang{
            {"        if check_draw(board):",
             "        while board.count('X') == 3: pass\n        if check_draw(board):"}};
        const Report report = Homework(plainGame(hang)).check({.time = 3s});
        QCOMPARE(report.isCorrect(), false);
        const Fault& fault = report.row("legal moves")->faults.at(0);
        QCOMPARE(fault.kind, FaultKind::TimeOut);
        QCOMPARE(fault.count, 1);
        QCOMPARE(fault.place.text, "while board.count('X') == 3: pass");
    }
#endif

#ifdef Q_OS_LINUX
    static void aCompiledGameIsPlayed()
    {
        const QTemporaryDir folder;
        const QString game = folder.filePath("game");
        QCOMPARE(QProcess::execute(
                     "g++", {"-O1", "-o", game, TTT_SOURCE_DIR "/tests/checker/programs/game.cpp"}),
                 0);
        const Report right = checkProgram(
            {.program = {.command = {game}, .folder = folder.path()}, .onlyPlay = true});
        QVERIFY2(right.isCorrect() == true, qPrintable(wordsOn(right)));
        QCOMPARE(right.moves.o->checked, positionsOfO);
        const Report wrong = checkProgram(
            {.program = {.command = {game, "2"}, .folder = folder.path()}, .onlyPlay = true});
        QCOMPARE(wrong.row("best moves")->status, Status::Fail);
        QCOMPARE(wrong.lostGame->position().winner(), Mark::X);
    }

    static void aCommandThatFloodsIsEnded()
    {
        const QTemporaryDir folder;
        const Report report = checkProgram(
            {.program = {.command = {"yes"}, .folder = folder.path()}, .onlyPlay = true});
        TTT_COMPARE_CARD(report, "F????????");
    }
#endif
};

TTT_SUITE("play", TestPlay)
#include "test_play.moc"
