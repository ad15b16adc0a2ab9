// Correct programs pass, however they are written.

#include "tests/checker/learners.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace ttt;
using namespace ttt::check;
using namespace ttt::testing;

class TestShapes : public QObject {
    Q_OBJECT

private slots:
    static void init() { TTT_NEED_PYTHON(); }

    static void correctProgramsPass_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("function");
        QTest::addColumn<QString>("sides");
        const auto flat = [](const char* name, const Edits& edits,
                             const char* function = "get_ai_move", const char* sides = "o") {
            QTest::newRow(name) << edited("flat", edits) << function << sides;
        };
        QTest::newRow("CS50") << edited("course") << "minimax"
                              << "xo";
        QTest::newRow("nested") << edited("nested") << "findBestMove"
                                << "x";
        flat("flat", {});
        flat("None for a blank", {{"BLANK = \" \"", "BLANK = None"}});
        flat("an empty string for a blank", {{"BLANK = \" \"", "BLANK = ''"}});
        flat("numbers for marks", {{"\" \"", "0"}, {"\"O\"", "-1"}, {"\"X\"", "1"}});
        flat("a name that says nothing", {{"get_ai_move", "zug"}}, "zug");
        flat("empty cells show their numbers", {{"] == BLANK", "] not in ('X', 'O')"},
                                                {"[cell] = BLANK", "[cell] = cell"},
                                                {"[move] = BLANK", "[move] = move"}});
        flat("plays X", {{"\"O\"", "'_'"}, {"\"X\"", "'O'"}, {"'_'", "'X'"}}, "get_ai_move", "x");
        flat("is told its side",
             {{"get_ai_move(board)", "get_ai_move(board, player)"},
              {"board[move] = \"O\"", "board[move] = player"},
              {"minimax(board, False)", "minimax(board, player == 'X') * (-1) ** (player == 'X')"}},
             "get_ai_move", "xo");
        flat(
            "counts whose turn it is",
            {{"board[move] = \"O\"", "board[move] = p = 'XO'[board.count('X') > board.count('O')]"},
             {"minimax(board, False)", "minimax(board, p == 'X') * (-1) ** (p == 'X')"}},
            "get_ai_move", "xo");
        flat("gives a score too", {{"return choice", "return best, choice"}});
        flat("counts from 1, and its game knows",
             {{"return choice", "return choice + 1"},
              {"", "def turn(board): board[get_ai_move(board) - 1] = 'O'"}});
        flat("plays on a global board",
             {{"get_ai_move(board)", "computer_turn()"},
              {"return choice", "board[choice] = 'O'"},
              {"", "board = [BLANK] * 9"}},
             "computer_turn");
        flat("a dictionary from 1 to 9",
             {{"range(9)", "range(1, 10)"},
              {"(*board,", "(*board.values(),"},
              {"board[a] == board[b] == board[c]", "board[a + 1] == board[b + 1] == board[c + 1]"},
              {"1 if board[a]", "1 if board[a + 1]"},
              {"", "board = {key: BLANK for key in range(1, 10)}"}});
        flat("a class with a Tk window",
             {{"get_ai_move(board)", "_think(board)"},
              {"", "import tkinter as tk\n"
                   "class Game(tk.Frame):\n"
                   "    def __init__(self, root):\n"
                   "        self.board = [BLANK] * 9\n"
                   "        self.buttons = [tk.Button(root) for _ in range(9)]\n"
                   "    def ai_move(self):\n"
                   "        cell = _think(self.board)\n"
                   "        self.board[cell] = self.buttons[cell]['text'] = 'O'\n"
                   "root = tk.Tk()\nGame(root).pack()\nroot.mainloop()"}},
             "Game.ai_move");
        flat("starts pygame", {{"", "import pygame\nscreen = pygame.display.set_mode((3, 3))\n"
                                    "half = screen.get_width() // 2\nrunning = True\n"
                                    "while running:\n    for e in pygame.event.get(): pass"}});
        flat("starts a game that catches everything",
             {{"", "def main():\n    while True:\n        try: return int(input())\n"
                   "        except: pass\nname = input('Name?')\nmain()\nraise SystemExit"}});
        flat("prints what looks like answers", flatBeginsWith("print('ok\\tm0,0')"));
        flat("pauses for effect", flatBeginsWith("import time; time.sleep(1)"));
        flat("chooses among good moves at random",
             {{"move in free_cells(board)",
               "move in sorted(free_cells(board), key=lambda _: __import__('random').random())"}});
        flat("counts from 1", {{"return choice", "return choice + 1"}});
        flat("gives the next board",
             {{"return choice", "return best, board[:choice] + ['O'] + board[choice + 1:]"}});
        flat(
            "takes a flag for its side",
            {{"get_ai_move(board)", "get_ai_move(board, maxplayer)"},
             {"board[move] = \"O\"", "board[move] = 'XO'[bool(maxplayer)]"},
             {"minimax(board, False)", "minimax(board, not maxplayer) * (1 if maxplayer else -1)"}},
            "get_ai_move", "xo");
        flat("takes a mark, only to show it",
             {{"get_ai_move(board)", "get_ai_move(board, ai_symbol)"}});
        flat("rewraps its output",
             {{"", "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)"}});
        flat("sets a start method",
             {{"", "import multiprocessing as m\nm.set_start_method('spawn')"}});
        flat("has a global that must not be looked at",
             {{"",
               "class Proxy:\n    __class__ = property(lambda self: 1 / 0)\nrequest = Proxy()"}});
        QTest::newRow("gives the column first")
            << edited("nested", {{"return row, column", "return column, row"}}) << "findBestMove"
            << "x";
        QTest::newRow("saved on Windows")
            << "\xEF\xBB\xBF" + edited("flat").replace("\n", "\r\n") << "get_ai_move"
            << "o";
    }
    static void correctProgramsPass()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, function);
        QFETCH(QString, sides);
        const Homework homework(source);
        // A file that has a game is played, unless its function is named.
        const bool hasAGame =
            source.contains("mainloop") || source.contains("input()") || source.contains("pygame");
        const Report report =
            checkProgram({{.file = homework.file(), .function = hasAGame ? function : ""}});
        QVERIFY2(report.isCorrect() == true, qPrintable(wordsOn(report)));
        QCOMPARE(report.function, function);
        const auto& moves = report.moves;
        QCOMPARE(moves.x ? moves.x->checked : 0, sides.contains('x') ? 2423 : 0);
        QCOMPARE(moves.o ? moves.o->checked : 0, sides.contains('o') ? 2097 : 0);
        QVERIFY(!report.lostGame);
    }

    static void aNeighbourIsImportedAndNothingIsLeft()
    {
        const Homework homework("from .engine import get_ai_move\nprint('你好 <b>')\n");
        putFile(homework.folder() + "/engine.py", edited("flat", {{"", "while True: pass"}}));
        putFile(homework.folder() + "/json.py", "raise SystemExit('not the standard one')");
        const Report report = homework.check();
        QVERIFY2(report.isCorrect() == true, qPrintable(wordsOn(report)));
        QCOMPARE(report.output.text(), "你好 <b>\n");
        QCOMPARE(report.files.size(), 2);
        QCOMPARE(QDir(homework.folder()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(),
                 3);
    }

    static void aNotebookIsRead_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("isOld");
        const auto row = [](const char* name, const char* code, bool isOld = false) {
            QTest::newRow(name) << code << isOld;
        };
        row("commands", "!pip install x\n! pip list\n%time\nfiles = !ls\nlen?");
        row("another language", "%%html\n<b>My game</b>");
        row("indented", "  size = 3\n  cells = 9");
        row("Jupyter's functions",
            "from IPython.display import clear_output\nclear_output()\ndisplay(1)");
        row("a percent sign in a string", "assert \"\"\"\n%s\"\"\" % 1 == '\\n1'");
        row("nbformat 3", "size = 3", true);
    }
    static void aNotebookIsRead()
    {
        QFETCH(QString, code);
        QFETCH(bool, isOld);
        const Homework homework("");
        const QString notebook = homework.folder() + "/game.ipynb";
        const auto cell = [&](const char* type, const QString& source) {
            return QJsonObject{{"cell_type", type},
                               {isOld ? "input" : "source", QJsonArray{source}}};
        };
        const QJsonObject sheet{
            {"cells", QJsonArray{cell("markdown", "My game"), cell("code", code),
                                 cell("code", QString::fromUtf8(edited("flat")))}}};
        putFile(
            notebook,
            QJsonDocument(isOld ? QJsonObject{{"worksheets", QJsonArray{sheet}}} : sheet).toJson());
        const Report report = checkProgram({{.file = notebook}});
        TTT_COMPARE_CARD(report, "++");
    }

    static void oMayStart()
    {
        const Report report = Homework(edited("flat")).check({.first = Mark::O});
        QCOMPARE(report.isCorrect(), true);
        QCOMPARE(report.moves.o->checked, 2423);
    }

    static void slowWinsAreANote()
    {
        const Report blind = Homework(edited("flat")).check();
        QCOMPARE(blind.isCorrect(), true);
        QVERIFY(blind.moves.o->slower > 0);
        QCOMPARE(blind.rows.back().notes.size(), 1);
        QVERIFY(Homework(edited("nested")).check().rows.back().notes.isEmpty());
    }

    static void printingIsCutShort()
    {
        const Report report = Homework(edited("flat", flatBeginsWith("print('x' * 99)"))).check();
        QCOMPARE(report.output.bytes.size(), ProgramOutput::mostBytes);
    }

    static void aNamedFunctionMayNeedItsGame()
    {
        const Homework homework("me = input()\ndef best_move(board):\n    return me");
        const Report report = checkProgram({{.file = homework.file(), .function = "best_move"}});
        QVERIFY(wordsOn(report).contains("only its game sets: me"));
    }

    static void problemsNameTheirCause_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("marks");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* source, const char* marks,
                            const char* words) {
            QTest::newRow(name) << QByteArray(source) << marks << words;
        };
        const char* const doesNotStart = "F????????";
        row("no function", "print('Hello')", "??", "No function that chooses a move");
        row("syntax", "x = 1\ndef best_move(board)\n", doesNotStart, "(井字 game.py, line 2)");
        row("Python 2", "print 'Hello'", doesNotStart, "SyntaxError");
        row("raises as it loads", "\n\n1 / 0", doesNotStart,
            "division by zero (井字 game.py, line 3)");
        row("kills Python", "import os\nos.abort()", doesNotStart, "It crashes");
        row("no such module", "import no_such_module\nx = 1", "?????????",
            "No module named 'no_such_module'");
        row("an import from the folder above", "from ..engine import get_ai_move\nx = 1",
            "?????????", "attempted relative import");
        row("a board of its own class", "def best_move(board):\n    return board.free()[0]", "??",
            "best_move: AttributeError");
        row("an unknown parameter", "def best_move(board, explain):\n    return 0", "??",
            "best_move(explain)");
        row("answers in a form of its own",
            "def best_move(board):\n    return {'at': board.index(' ')}", "??", "It gives {'at': ");
    }
    static void problemsNameTheirCause()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, marks);
        QFETCH(QString, words);
        const Report report = Homework(source).check();
        TTT_COMPARE_CARD(report, marks);
        QVERIFY2(wordsOn(report).contains(words), qPrintable(wordsOn(report)));
    }
};

TTT_SUITE("shapes", TestShapes)
#include "test_shapes.moc"
