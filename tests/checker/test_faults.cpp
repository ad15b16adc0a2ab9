// Each program has one fault. It must be named first, with a position that shows it.

#include "classroom/checker/check_text.h"
#include "classroom/checker/judging/examination.h"
#include "classroom/checker/judging/judgement.h"
#include "tests/checker/learners.h"
#include "tests/support/minimax.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;
using namespace std::chrono_literals;

namespace {

/// "function: kind: cause"
QString diagnosisOf(const ProgramCheck& check)
{
    if (check.report.faults.empty())
        return CheckText::verdict(check);
    const check::Finding& fault = check.report.faults.front();
    const std::string cause = fault.cause ? ": " + std::string(keyOf(*fault.cause)) : "";
    return check.shape.nameOf(fault.question.function) + ": " +
           QString::fromStdString(std::string(keyOf(fault.kind)) + cause);
}

/// What plain Python prints for the file with `line` at its end, without the adapter.
QString printedBy(const QByteArray& source, const QString& line)
{
    const Homework homework(source + line.toUtf8());
    QProcess python;
    python.setProcessChannelMode(QProcess::MergedChannels);
    python.start(adapter::findPython(), {homework.file()});
    python.waitForFinished(patience);
    return QString::fromUtf8(python.readAll()).trimmed();
}

/// Answers at once, and only claims to have taken time.
class ScriptedProgram : public check::Examinee {
public:
    using Script = std::function<check::Answer(const Position&)>;

    explicit ScriptedProgram(Script script) : m_script(std::move(script)) {}

    void ask(std::span<const check::Question> questions, const Listener& heard) override
    {
        for (const check::Question& question : questions) {
            if (!heard(question, m_script(question.position)))
                return;
        }
    }
    void forget() override {}

private:
    Script m_script;
};

Cell firstRightMove(const Position& position)
{
    static const check::SolvedGame game(Mark::X);
    return std::ranges::max(position.legalMoves(), {},
                            [&](Cell move) { return game.after(position, move); });
}

void addFault(const char* name, const char* program, const Edits& edits, const char* diagnosis)
{
    QTest::newRow(name) << edited(program, edits) << diagnosis;
}

void addCourseFaults()
{
    const auto row = [](const char* name, const char* before, const char* after,
                        const char* diagnosis) {
        addFault(name, "course", {{before, after}}, diagnosis);
    };
    row("a diagonal forgotten", ", [(0, 2), (1, 1), (2, 0)]", "",
        "winner: wrong answer: line missed");
    row("a typing slip in a diagonal", "(1, 1), (2, 0)]", "(1, 1), (2, 1)]",
        "winner: wrong answer");
    row("empty lines win", "board[e][f] is not EMPTY", "board[e][f]",
        "winner: wrong answer: empty line taken for a win");
    row("a full board has no winner",
        "def winner(board):", "def winner(board):\n    if all(map(all, board)): return None",
        "winner: wrong answer: last cell called a draw");
    row("draws never end", " or all(map(all, board))", "", "terminal: wrong answer");
    row("utility for O", "{X: 1, NOUGHT: -1", "{X: -1, NOUGHT: 1",
        "utility: wrong answer: signs swapped");
    row("X always moves", "> cells.count(NOUGHT)", "< cells.count(NOUGHT)", "player: wrong answer");
    row("actions transposed", "{(i, j) for i", "{(j, i) for i",
        "actions: wrong answer: row and column swapped");
    addFault("terminal is misled by actions", "course",
             {{"all(map(all, board))", "not actions(board)"},
              {"for j in range(3) if", "for j in range(2) if"}},
             "actions: wrong answer");
    addFault("actions in a list", "course",
             {{"return {(i, j)", "return [(i, j)"}, {"is EMPTY}", "is EMPTY]"}},
             "actions: not a set");
    row("a shallow copy", "[row[:] for row in board]", "board[:]",
        "result: changes the board: board changed in place");
    row("result returns nothing", "    return after", "", "result: gives none: no return");
    row("minimises for both sides", "key=lambda move: max_value", "key=lambda move: min_value",
        "minimax: wrong move: same side optimised twice");
    row("max_value calls itself", "max(min_value(", "max(max_value(",
        "minimax: wrong move: same side optimised twice");
    row("O maximises", "return min(moves", "return max(moves",
        "minimax: wrong move: signs swapped");
    row("moves after a win", "    if terminal(board):\n        return None",
        "    if not actions(board):\n        return None", "minimax: moves after the end");
}

void addOneFunctionFaults()
{
    const auto flat = [](const char* name, const char* before, const char* after,
                         const char* diagnosis) {
        addFault(name, "flat", {{before, after}}, diagnosis);
    };
    flat("the flag at the root", "minimax(board, False)", "minimax(board, True)",
         "get_ai_move: wrong move: same side optimised twice");
    flat("the flag never turns", "not maximising))", "maximising))",
         "get_ai_move: wrong move: same side optimised twice");
    flat("scores for X", "1 if board[a] == \"O\" else -1", "-1 if board[a] == \"O\" else 1",
         "get_ai_move: wrong move: signs swapped");
    flat("a trial move stays", "board[move] = BLANK", "pass",
         "get_ai_move: changes the board: board changed in place");
    flat("starts from a loss", "-2, None", "-1, None",
         "get_ai_move: gives none: no move when lost");
    flat("the root starts at 0", "-2, None", "0, 0",
         "get_ai_move: illegal move: best score starts at 0");
    flat("a level starts at 0", "min(scores)", "min(0, *scores)",
         "get_ai_move: wrong move: best score starts at 0");
    addFault("no test for a full board", "flat",
             {{"None if free_cells(board) else 0", "None"},
              {"max(scores) if maximising else min(scores)",
               "max(-9, -9, *scores) if maximising else min(9, 9, *scores)"},
              {"-2, None", "-99, None"}},
             "get_ai_move: wrong move: no test for a full board");
    addFault("depth outweighs the result", "flat",
             {{"search(board, maximising):", "search(board, maximising, depth):"},
              {"minimax(board, maximising):", "minimax(board, maximising, depth=0):"},
              {"= search(board, maximising)", "= search(board, maximising, depth)"},
              {"not maximising)", "not maximising, depth + 1)"},
              {"(*board,", "(*board, depth,"},
              {"return final_score(board)", "return final_score(board) * (2 - depth)"}},
             "get_ai_move: wrong move: depth outweighs the result");
    addFault("a move as a score", "flat",
             {{"return max(scores) if maximising else min(scores)",
               "return free_cells(board)[scores.index((max, min)[maximising](scores))]"},
              {"1 if board[a] == \"O\" else -1", "-1 if board[a] == \"O\" else 1"},
              {"-2, None", "99, None"},
              {"score > best", "score < best"}},
             "get_ai_move: wrong move: move used as a score");
    addFault(
        "one best move for all depths", "flat",
        {{"    scores = []\n", "    global chosen\n    scores = []\n"},
         {"board[cell] = BLANK", "board[cell] = BLANK\n        if scores[-1] > max(scores[:-1], "
                                 "default=-2): chosen = cell"},
         {"    best, choice = -2", "    search(board, True); return chosen\n    best, choice = -2"},
         {"if key not in known", "if key not in known or board.count(BLANK) < 3"}},
        "get_ai_move: wrong move: shared best move");
    flat("a column forgotten", "(1, 4, 7), ", "", "get_ai_move: wrong move: line missed");
    flat("empty lines win, flat", " != BLANK:", ":",
         "get_ai_move: wrong move: empty line taken for a win");

    const auto nested = [](const char* name, const char* before, const char* after,
                           const char* diagnosis) {
        addFault(name, "nested", {{before, after}}, diagnosis);
    };
    nested("the draw is tested first", "def search(rows, is_max):",
           "def search(rows, is_max):\n    if not spaces(rows): return 0",
           "findBestMove: wrong move: last cell called a draw");
    nested("the flag at the root, with depth", "player), False)", "player), True)",
           "findBestMove: wrong move: same side optimised twice");

    // These have none of the usual causes, and must not be given one.
    const char* const noCause = "get_ai_move: wrong move";
    addFault("the first free cell", "flat", flatBeginsWith("return free_cells(board)[0]"), noCause);
    flat("looks two moves ahead", "minimax(board, not maximising)", "final_score(board) or 0",
         noCause);
    flat("only takes a win", "minimax(board, False)", "final_score(board) or 0", noCause);
    addFault("a bad opening book", "flat",
             flatBeginsWith("if board[4] == 'X' and board.count(BLANK) == 8: return 1"), noCause);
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
        addCourseFaults();
        addOneFunctionFaults();
    }
    static void theRootCauseComesFirst()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, diagnosis);
        const ProgramCheck check = Homework(source).check();
        QCOMPARE(diagnosisOf(check), diagnosis);

        const check::Finding& fault = check.report.faults.front();
        const QString line = CheckText::reproduction(fault, check);
        const QString printed = printedBy(source, line);
        if (fault.kind == check::FaultKind::ChangesBoard) {
            const QString board = line.section("; ", 0, 0).section(" = ", 1);
            QVERIFY2(printed.endsWith(']') && !printed.endsWith(board), qPrintable(printed));
        } else {
            // print() leaves out the quotes that a lone string has in Python.
            QCOMPARE(QString(printed).remove('\''),
                     QString::fromStdString(fault.answer.text).remove('\''));
        }
        const Position& position = fault.question.position;
        if (fault.kind == check::FaultKind::WrongMove) {
            const Cell move = std::get<Cell>(fault.answer.value);
            QVERIFY(minimaxAfter(position, move).value < minimax(position).value);
        } else if (fault.kind == check::FaultKind::WrongAnswer) {
            QVERIFY(check::rightAnswer(fault.question) != fault.answer.value);
        }
    }

    static void aNamedFunctionMustFollowTheManual_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("diagnosis");
        addFault("returns nothing", "flat", {{"return choice", ""}},
                 "get_ai_move: gives none: no return");
        addFault("off by one", "flat", {{"return choice", "return choice + 1"}},
                 "get_ai_move: illegal move: counts from one");
        addFault("column, row", "nested", {{"return row, column", "return column, row"}},
                 "findBestMove: illegal move: row and column swapped");
    }
    static void aNamedFunctionMustFollowTheManual()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, diagnosis);
        const Homework homework(source);
        QCOMPARE(diagnosisOf(checkProgram(
                     {{.file = homework.file(), .function = diagnosis.section(':', 0, 0)}})),
                 diagnosis);
    }

    static void theDeepestWrongCallIsMarked()
    {
        const ProgramCheck check = Homework(edited("flat", {{"(1, 4, 7), ", ""}})).check();
        const check::Trace& trace = check.report.faults.front().trace;
        QCOMPARE(trace.calls.front().function, "get_ai_move");
        const check::TracedCall* wrong = trace.wrongCall();
        QVERIFY(wrong);
        QCOMPARE(wrong->function, "search");
        QVERIFY(wrong->board[1] != '.' && wrong->board[1] == wrong->board[4] &&
                wrong->board[4] == wrong->board[7]);
        QVERIFY(edited("flat").split('\n').at(wrong->place.line - 1).contains("return"));
    }

    static void perfectPlayIsSaidFirst()
    {
        const ProgramCheck check = Homework(edited("course", {{"i < 0 or j < 0 or ", ""}})).check();
        QVERIFY(!check.report.isCorrect());
        QVERIFY(CheckText::verdict(check).startsWith("It plays perfectly. But result accepts"));
    }

    static void countsAndTheLostGame()
    {
        const check::Report report =
            Homework(
                edited("course", {{"key=lambda move: max_value", "key=lambda move: min_value"}}))
                .check()
                .report;
        QCOMPARE(report.moves.x->wrong, 0);
        QCOMPARE(report.moves.o->wrong, 321);
        QCOMPARE(report.faults.front().count, 321);
        QCOMPARE(report.lostGame->position().winner(), Mark::X);

        const check::Report naive =
            Homework(edited("flat", flatBeginsWith("return free_cells(board)[0]"))).check().report;
        QCOMPARE(textOf(naive.lostGame->moves()), "a1 b1 a2 c1 a3");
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
        row("dies", "import os; os.kill(os.getpid(), 9)", "crash", "It ended without an answer");
#ifdef Q_OS_LINUX
        row("eats memory", "[bytes(1 << 26) for _ in range(99)]", "out of memory", "line 39");
#endif
    }
    static void untidyCalls()
    {
        QFETCH(QString, statement);
        QFETCH(QString, kind);
        QFETCH(QString, words);
        const Edits edits = flatBeginsWith("if board == list('XO  X    '): " + statement);
        const ProgramCheck check = Homework(edited("flat", edits)).check();
        QCOMPARE(diagnosisOf(check), "get_ai_move: " + kind);
        const check::Finding& fault = check.report.faults.front();
        QCOMPARE(textOf(fault.question.position), "xo./.x./...");
        QVERIFY2(CheckText::example(fault, check).contains(words),
                 qPrintable(CheckText::example(fault, check)));
        QCOMPARE(check.report.moves.o->checked, 2097);
        QCOMPARE(check.report.moves.o->wrong, 1);
    }

    static void aSlipThatAlwaysRaisesIsAFault()
    {
        for (const char* slip : {"minimax(board)", "minmax(board, False)"}) {
            const Homework homework(edited("flat", {{"minimax(board, False)", slip}}));
            QCOMPARE(diagnosisOf(homework.check()), "get_ai_move: exception");
        }
    }

    static void aProgramThatAlwaysHangsIsGivenUp()
    {
        const ProgramCheck check =
            Homework("def best_move(board):\n    while True:\n        pass\n")
                .check({.time = 50ms});
        QCOMPARE(diagnosisOf(check), "best_move: time-out");
        QCOMPARE(check.report.answered, 3);
        QVERIFY(CheckText::coverage(check).contains("stopped early"));
        QVERIFY(CheckText::example(check.report.faults.front(), check).contains("within 0.05 s"));
    }

    static void oneTimeOutDoesNotEndTheCheck()
    {
        ScriptedProgram program([](const Position& position) {
            return textOf(position) == "xo./.x./..."
                       ? check::Answer{.failure = check::FaultKind::TimeOut, .time = 1s}
                       : check::Answer{.value = firstRightMove(position)};
        });
        const check::Report report = check::examine(program, {.sides = {false, true}});
        QVERIFY(report.isComplete());
        QCOMPARE(report.faults.front().kind, check::FaultKind::TimeOut);
        QCOMPARE(report.moves.o->wrong, 1);
    }

    static void aRareBadThrowIsFound()
    {
        // Right the first three times, so one question would miss it.
        ScriptedProgram program([throws = 0](const Position& position) mutable {
            if (textOf(position) != ".../.x./...")
                return check::Answer{.value = firstRightMove(position)};
            ++throws;
            return check::Answer{.value = Cell{throws < 4 ? 0 : 1, 0}, .usedChance = true};
        });
        const check::Report report = check::examine(program, {.sides = {false, true}});
        QCOMPARE(report.faults.front().kind, check::FaultKind::WrongMove);
        QVERIFY(report.faults.front().varies);
    }

    static void chanceIsNoticed()
    {
        const Edits edits =
            flatBeginsWith("if board == list('    X    '): return random.choice([1, 3])");
        const ProgramCheck check =
            Homework(edited("flat", edits + Edits{{"", "import random"}})).check();
        QVERIFY(check.report.faults.front().varies);
    }
};

TTT_SUITE("faults", TestFaults)
#include "test_faults.moc"
