// Each function has one fault. It must be named first, and any line that is blamed must be its own.

#include "tests/checker/learners.h"
#include "tests/support/minimax.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

#include <QProcess>

using namespace ttt;
using namespace ttt::check;
using namespace ttt::testing;
using namespace std::chrono_literals;

namespace {

/// "row: kind: cause"
QString diagnosisOf(const Report& report)
{
    const Row* row = report.firstToMend();
    if (!row || row->faults.empty())
        return wordsOn(report);
    const Fault& fault = row->faults.front();
    return row->name + ": " + keyOf(fault.kind) +
           (fault.blame.cause.isEmpty() ? "" : ": " + fault.blame.cause);
}

/// What plain Python prints for the file with `line` at its end, without the adapter.
QString printedBy(const QByteArray& source, const QString& line)
{
    const Homework homework(source + line.toUtf8());
    QProcess python;
    python.setProcessChannelMode(QProcess::MergedChannels);
    python.start(findPython(), {homework.file()});
    python.waitForFinished(patience);
    return QString::fromUtf8(python.readAll()).trimmed();
}

/// `blamed` is a part of a line that is to be blamed. If it is empty, none may be.
void addFault(const char* name, const char* program, const Edits& edits, const char* diagnosis,
              const char* blamed)
{
    const Edits withoutGame = QString(program) == "tutorial" ? Edits{{"\nmain()", ""}} : Edits();
    QTest::newRow(name) << edited(program, edits + withoutGame) << diagnosis << blamed;
}

void addSlip(const char* name, const char* program, const char* before, const char* after,
             const char* diagnosis, const char* blamed)
{
    addFault(name, program, {{before, after}}, diagnosis, blamed);
}

void addContractFaults()
{
    addSlip("a typing slip in a diagonal", "course", "(1, 1), (2, 0)]", "(1, 1), (2, 1)]",
            "winner: wrong answer", "(2, 1)]");
    addSlip("draws never end", "course", " or all(map(all, board))", "", "terminal: wrong answer",
            "");
    addSlip("X always moves", "course", "> cells.count(NOUGHT)", "< cells.count(NOUGHT)",
            "player: wrong answer", "< cells");
    addSlip("actions transposed", "course", "{(i, j) for i", "{(j, i) for i",
            "actions: wrong answer", "(j, i)");
    addFault("actions in a list", "course",
             {{"return {(i, j)", "return [(i, j)"}, {"is EMPTY}", "is EMPTY]"}},
             "actions: not a set", "");
    addSlip("a shallow copy", "course", "[row[:] for row in board]", "board[:]",
            "result: changes the board: board changed in place", "");
    addSlip("result returns nothing", "course", "    return after", "", "result: gives none", "");
    addSlip("minimises for both sides", "course", "key=lambda move: max_value",
            "key=lambda move: min_value", "minimax: wrong move: same side optimised twice",
            "return min(moves");
    addSlip("moves after a win", "course", "    if terminal(board):\n        return None",
            "    if not actions(board):\n        return None", "minimax: moves after the end", "");
    addSlip("a line is missing", "tutorial", ", (2, 5, 8)", "",
            "check_winner: wrong answer: line missed", "LINES =");
    addSlip("the board is printed wrongly", "tutorial",
            "(0, 3, 6):", "(0, 3, 3):", "print_board: wrong board", "");
    addSlip("a random move on a taken cell", "tutorial", "if board[i] is None])",
            "if i == 8 or board[i] is None])", "get_random_ai_move: illegal move", "i == 8");
}

void addSearchFaults()
{
    addSlip("the flag at the root", "flat", "minimax(board, False)", "minimax(board, True)",
            "best moves: wrong move", "minimax(board, True)");
    addSlip("the flag never turns", "flat", "not maximising))", "maximising))",
            "best moves: wrong move", "scores.append");
    addSlip("a trial move stays", "flat", "board[move] = BLANK", "pass",
            "legal moves: changes the board: board changed in place", "");
    addSlip("starts from a loss", "flat", "-2, None", "-1, None",
            "legal moves: gives none: no move when lost", "-1, None");
    addSlip("the root starts at 0", "flat", "-2, None", "0, 0",
            "legal moves: illegal move: best score starts at 0", "0, 0");
    addSlip("a column forgotten", "flat", "(1, 4, 7), ", "", "best moves: wrong move: line missed",
            "LINES =");
    addFault("no test for a full board", "nested",
             {{" or not spaces(rows)", ""},
              {"for space in spaces(rows))",
               "for space in spaces(rows)) if spaces(rows) else (99, -99)[is_max]"}},
             "best moves: wrong move: no test for a full board", "def search");
    addFault("depth outweighs the result", "flat",
             {{"search(board, maximising):", "search(board, maximising, depth):"},
              {"minimax(board, maximising):", "minimax(board, maximising, depth=0):"},
              {"= search(board, maximising)", "= search(board, maximising, depth)"},
              {"not maximising)", "not maximising, depth + 1)"},
              {"(*board,", "(*board, depth,"},
              {"return max(scores) if maximising else min(scores)",
               "return max(scores) + depth if maximising else min(scores) - depth"},
              {"-2, None", "-99, None"}},
             "best moves: wrong move: depth outweighs the result", "");
    // No small edit mends these, so nothing may be blamed.
    addFault("the first free cell", "flat", flatBeginsWith("return free_cells(board)[0]"),
             "best moves: wrong move", "");
    addSlip("looks two moves ahead", "flat", "minimax(board, not maximising)",
            "final_score(board) or 0", "best moves: wrong move", "");
    addFault("at random", "flat",
             flatBeginsWith("import random; return random.choice(free_cells(board))"),
             "best moves: wrong move", "");
}

} // namespace

class TestFaults : public QObject {
    Q_OBJECT

private slots:
    static void init() { TTT_NEED_PYTHON(); }

    static void theRootCauseComesFirst_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("diagnosis");
        QTest::addColumn<QString>("blamed");
        addContractFaults();
        addSearchFaults();
    }
    static void theRootCauseComesFirst()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, diagnosis);
        QFETCH(QString, blamed);
        const Report report = Homework(source).check();
        QCOMPARE(diagnosisOf(report), diagnosis);

        const Fault& fault = report.firstToMend()->faults.front();
        const auto isBlamed = [&](const SourceLine& line) {
            return line.text.contains(blamed) &&
                   source.split('\n').at(line.line - 1).trimmed() == line.text.toUtf8();
        };
        QVERIFY2(blamed.isEmpty() ? fault.blame.lines.empty()
                                  : std::ranges::any_of(fault.blame.lines, isBlamed),
                 qPrintable(wordsOn(report)));
        if (fault.kind == FaultKind::WrongMove)
            QVERIFY(minimaxAfter(*fault.choice, *fault.move).value < minimax(*fault.choice).value);
        // print() leaves out the quotes that a lone string has in Python.
        if (fault.kind != FaultKind::ChangesBoard && !source.contains("random.choice(free") &&
            !diagnosis.contains("random"))
            QCOMPARE(printedBy(source, fault.reproduce).remove('\''),
                     QString(fault.gave).remove('\'').trimmed());
    }

    static void oneBestMoveForAllDepths()
    {
        const Report report =
            Homework(
                edited(
                    "flat",
                    {{"def get_ai_move", "def _unused"},
                     {"", "def rate(board, mark):\n    global chosen\n    if final_score(board) is "
                          "not None:\n        return -abs(final_score(board))\n    top = -2\n"
                          "    for cell in free_cells(board):\n        score = -rate(board[:cell] "
                          "+ [mark] + board[cell + 1:], 'XO'[mark == 'X']) if top < 1 else -2\n"
                          "        if score > top:\n            top, chosen = score, cell\n    "
                          "return top\n"
                          "def best_move(board):\n    rate(board, 'O')\n    return chosen"}}))
                .check();
        QCOMPARE(diagnosisOf(report), "best moves: wrong move: shared best move");
    }

    static void withNoLineItsCallsAreShown()
    {
        const Report report =
            Homework(edited("flat",
                            {{"max(scores) if maximising else min(scores)", "sum(scores) / 1000"}}))
                .check();
        const Blame& blame = report.firstToMend()->faults.front().blame;
        QVERIFY(blame.lines.empty() && blame.cause.isEmpty());
        QCOMPARE(blame.calls.at(0).function, "minimax");
        QVERIFY(blame.calls.at(0).truth.has_value());
    }

    static void aNamedFunctionMustFollowTheManual_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("diagnosis");
        QTest::addColumn<QString>("function");
        addSlip("returns nothing", "flat", "return choice", "",
                "legal moves: gives none: no return", "get_ai_move");
        addSlip("off by one", "flat", "return choice", "return choice + 1",
                "legal moves: illegal move: counts from one", "get_ai_move");
        addSlip("column, row", "nested", "return row, column", "return column, row",
                "legal moves: illegal move: row and column swapped", "findBestMove");
    }
    static void aNamedFunctionMustFollowTheManual()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, function);
        const Homework homework(source);
        QTEST(diagnosisOf(checkProgram({{.file = homework.file(), .function = function}})),
              "diagnosis");
    }

    static void theCoursesStubsAreNotWritten()
    {
        const Report report =
            Homework(edited("course", {{"return {X: 1, NOUGHT: -1, None: 0}[winner(board)]",
                                        "raise NotImplementedError"}}))
                .check();
        TTT_COMPARE_CARD(report, "++++++w?");
        QVERIFY(!report.isCorrect().has_value());
        QCOMPARE(report.rows.back().detail, "It needs utility, which is not written yet.");
    }

    static void aFunctionWithOtherParametersIsNotTried()
    {
        const Report report = Homework("def new_board():\n    return [None] * 9\ndef "
                                       "check_winner(board, player):\n    return False")
                                  .check();
        QCOMPARE(report.row("check_winner")->status, Status::NotTried);
    }

    static void countsAndTheLostGame()
    {
        const Report report =
            Homework(
                edited("course", {{"key=lambda move: max_value", "key=lambda move: min_value"}}))
                .check();
        QCOMPARE(report.moves.x->wrong, 0);
        QCOMPARE(report.moves.o->wrong, 321);
        QCOMPARE(report.row("minimax")->faults.front().count, 321);
        QCOMPARE(report.lostGame->position().winner(), Mark::X);

        const Report naive =
            Homework(edited("flat", flatBeginsWith("return free_cells(board)[0]"))).check();
        QCOMPARE(toText(naive.lostGame->moves()), "a1 b1 a2 c1 a3");
        QVERIFY(wordsOn(naive).contains("X 0 → O 1 → X 3 → O 2 → X 6"));
    }

    static void untidyCalls_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* statement, const char* kind,
                            const char* words) {
            QTest::newRow(name) << statement << kind << words;
        };
        row("raises", "board[9]", "exception",
            "IndexError: list index out of range (井字 game.py, line 39)");
        row("asks", "input('Move? ')", "asks for input", "input('Move? ') (井字 game.py, line 39)");
        row("exits", "exit(3)", "exits", "SystemExit: 3");
        row("recurses", "get_ai_move(board)", "endless recursion", "RecursionError");
        row("dies", "import os; os.abort()", "crash", "It crashes");
        row("sleeps", "import time; time.sleep(1000)", "time-out", "line 39");
#ifdef Q_OS_LINUX
        row("eats memory", "[bytes(1 << 26) for _ in range(99)]", "out of memory", "line 39");
#endif
    }
    static void untidyCalls()
    {
        QFETCH(QString, statement);
        QFETCH(QString, kind);
        QFETCH(QString, words);
        const Report report =
            Homework(edited("flat", flatBeginsWith("if board == list('XO  X    '): " + statement)))
                .check();
        QCOMPARE(diagnosisOf(report), "legal moves: " + kind);
        TTT_COMPARE_CARD(report, "F?");
        QCOMPARE(toText(*report.rows[0].faults[0].choice), "xo./.x./...");
        QVERIFY2(report.rows[0].detail.contains(words), qPrintable(wordsOn(report)));
        QCOMPARE(report.moves.o->wrong, 1);
    }

    static void aProgramThatAlwaysHangsCostsOneTimeOut()
    {
        const Report report = Homework("def best_move(board):\n    while True:\n        pass\n")
                                  .check({.time = 50ms});
        QCOMPARE(diagnosisOf(report), "legal moves: time-out");
        QCOMPARE(report.moves.x.value_or(MoveCounts()).checked +
                     report.moves.o.value_or(MoveCounts()).checked,
                 1);
        QVERIFY(!report.isComplete);
    }

    static void aRareBadThrowIsFound()
    {
        const Edits edits =
            flatBeginsWith("if board == list('    X    ') and random.random() < 0.001: return 1");
        const Report report =
            Homework(edited("flat", edits + Edits{{"", "import random"}})).check();
        TTT_COMPARE_CARD(report, "+F");
        QVERIFY(report.rows[1].faults[0].usedChance);
    }
};

TTT_SUITE("faults", TestFaults)
#include "test_faults.moc"
