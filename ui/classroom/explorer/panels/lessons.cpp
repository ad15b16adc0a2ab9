#include "ui/classroom/explorer/panels/lessons.h"

namespace ttt::explorer {

namespace {

using namespace textbook;
using Asks = Exercise::Asks;

const Options plain{Algorithm::Minimax};
const char* const classicTree = "[[3,12,8],[2,4,6],[14,5,2]]";

} // namespace

int Exercise::answerIn(const Trace& trace) const
{
    switch (asks) {
    case Asks::CallCount: return static_cast<int>(trace.nodes.size());
    case Asks::BestMove: return *trace.answer.move;
    case Asks::WrongLine: return wrongLine;
    case Asks::PrunedLeaves:
        return static_cast<int>(std::ssize(trace.problem.root.numbers()->leaves()) -
                                std::ranges::count(trace.nodes, Exit::Leaf, &Trace::Node::exit));
    default: return trace.nodes.at(askedAt(trace).second).score.value;
    }
}

std::pair<int, int> Exercise::askedAt(const Trace& trace) const
{
    if (asks == Asks::LastLeaf)
        return {0, static_cast<int>(trace.nodes.size()) - 1};
    if (asks == Asks::BestMove || asks == Asks::WrongLine)
        return {trace.lastStep() - (asks == Asks::BestMove ? 1 : 0), 0};
    if (asks != Asks::AnswerFromTable)
        return {0, 0};
    const auto answered = std::ranges::find(trace.nodes, Exit::FoundInTable, &Trace::Node::exit);
    return {answered->firstStep - 1, static_cast<int>(answered - trace.nodes.begin())};
}

Code Exercise::codeWithSlip() const
{
    Code numbered = code;
    for (int number = 1; CodeLine & line : numbered) {
        line.text = QString("%1 %2").arg(number, 2).arg(number == wrongLine ? slip : line.text);
        ++number;
    }
    return numbered;
}

std::vector<Lesson> Course::lessons()
{
    std::vector<Lesson> all;
    for (const auto& part : {minimax(), writingIt(), pruning()})
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

std::vector<Lesson> Course::minimax()
{
    const Options sooner{.algorithm = Algorithm::Minimax, .evaluation = Evaluation::Sooner};
    return {
        {"minimax/leaves",
         tr("Leaves"),
         tr("A game tree has a position at the top, and under each position all its moves. Where "
            "the game ends is a leaf. A leaf is scored for X, whoever moved last: +1 if X has won, "
            "−1 if O has, and 0 for a draw."),
         {},
         {{"xox/xoo/.x.", plain}},
         {{tr("What is the marked leaf worth?"),
           {"xox/xoo/..x", plain},
           Asks::LastLeaf,
           tr("O has the middle column, and a leaf is always scored for X.")}}},
        {"minimax/max-min",
         tr("MAX and MIN"),
         tr("X wants the highest score and is called MAX. O wants the lowest and is called MIN. "
            "Textbooks draw MAX as a triangle that points up and MIN as one that points down, with "
            "any numbers for leaves."),
         {},
         {{"[3,7,5]", plain}},
         {{tr("Here MIN is to move. What is A worth?"),
           {"[6,2,9]", plain, Mark::O},
           Asks::RootValue,
           tr("MIN takes the lowest of the leaves.")}}},
        {"minimax/backing-up",
         tr("Backing up"),
         tr("A position is worth its best move, for whoever is to move there. So values rise from "
            "the leaves, the lowest and the highest in turn. That is all of minimax."),
         tr("Watch MAX pass over the 14: MIN would never allow it."),
         {{classicTree, plain}},
         {{tr("What is A worth?"),
           {"[[5,9],[7,6],[1,8]]", plain},
           Asks::RootValue,
           tr("B, C and D are each worth their lowest leaf, and A takes the highest of those.")}}},
        {"minimax/depth",
         tr("Why depth matters"),
         tr("If every win scores +1, minimax takes the first that it finds, however slow, and "
            "seems not to see a quick one. So score a win as 10 less its depth: then the winner "
            "hurries, and the loser holds out."),
         tr("Here X can win at once on c3, or two moves later by b2."),
         {{"xox/o.x/.o.", sooner}},
         {{tr("X cannot stop both of O’s threats. What is the position worth, scored this way?"),
           {"oox/xo./x..", sooner},
           Asks::RootValue,
           tr("O wins at depth 2, whatever X plays. Take that from 10; a win for O is "
              "negative.")}}}};
}

std::vector<Lesson> Course::writingIt()
{
    const WrittenProblem drawn{"xxo/o.x/.o.", plain};
    return {
        {"minimax/recursion",
         tr("The recursion"),
         tr("A program needs no tree. One function plays a move, calls itself for the other "
            "player, and takes the move back. Each call is one position, and has its own list of "
            "values. Here a win is simply +1 or −1 again."),
         tr("Watch the calls pile up below the code, each waiting for the next to return."),
         {{"xox/o.x/.o.", plain}},
         {{tr("How often is minimax called for this tree? Count the first call too."),
           {"xox/xoo/..x", plain},
           Asks::CallCount,
           tr("There is one call for each position, and a leaf is a position too.")}},
         Lesson::Aid::Minimax},
        {"minimax/move",
         tr("From a value to a move"),
         tr("minimax gives a value, but a player needs a move. So a second function tries each "
            "move, asks minimax what it is worth with the other side to play, and returns the move "
            "with the best value. A move is a cell’s index: 0, 1 and 2 are the top row."),
         tr("This one plays O, so the lowest value is best."),
         {{"xoo/.x./x.o", plain, Mark::O}},
         {{tr("Which index does get_ai_move return here?"),
           {"xoo/.ox/x..", plain, Mark::O},
           Asks::BestMove,
           tr("O takes the move with the lowest value. The rows are 0 1 2, 3 4 5 and 6 7 8.")}},
         Lesson::Aid::BestMove},
        {"minimax/slips",
         tr("Spot the slip"),
         tr("Each of these functions has one of the slips that people make most often. The tree "
            "shows what a right program finds."),
         {},
         {},
         {{tr("It gives +1 for this position, which is a draw. Which line is wrong?"), drawn,
           Asks::WrongLine,
           tr("The turn must pass with each call, or one side makes all the moves."),
           minimaxListing(), 7, "        v = minimax(board, player)"},
          {tr("After a search, the board has marks that nobody played. Which line is wrong?"),
           drawn, Asks::WrongLine,
           tr("Each move must be taken back. Two equals signs compare, and change nothing."),
           minimaxListing(), 8, "        board[move] == None"},
          {tr("Here O plays b3 and loses, instead of blocking on c3. Which line is wrong?"),
           {"xox/ox./o..", plain, Mark::O},
           Asks::WrongLine,
           tr("Once O has moved it is X’s turn. If O seems to move twice, it never needs to "
              "block."),
           bestMoveListing(),
           5,
           "        values[move] = minimax(board, 'O')"}}},
        {"minimax/own-program",
         tr("Write your own"),
         tr("You now know all that a perfect player needs. Check My Program starts from an empty "
            "Python file, names one small function at a time, and checks it whenever you save. The "
            "last one is get_ai_move.\n\nThe lessons’ code needs four helpers of your own. "
            "is_over(board) tells whether the game has ended, and score(board) gives +1, −1 or 0. "
            "free_cells(board) lists the empty indexes, and other(player) turns X into O and O "
            "into X.\n\nCome back afterwards, to make it faster."),
         {},
         {},
         {},
         Lesson::Aid::Checker}};
}

std::vector<Lesson> Course::pruning()
{
    const Options bestFirst{.order = Order::Best};
    const Options lines{Algorithm::Minimax, Order::Reading, 1, Evaluation::Lines};
    const QString further = tr("Going further: %1");
    return {
        {"minimax/cut-off",
         tr("Alpha-beta"),
         tr("α is what MAX can already get, and β what MIN can already hold MAX to. Both are "
            "passed down the tree. Once α ≥ β at a node, one side has a choice at least as good "
            "higher up, so the node’s other moves are pruned."),
         tr("Watch what happens at C. Its value stays unknown: ≤ 2 is a bound, and that is "
            "enough."),
         {{classicTree}},
         {{tr("How many leaves does alpha-beta prune here?"),
           {"[[6,8],[4,9,7],[7,5,3]]"},
           Asks::PrunedLeaves,
           tr("B sets α = 6. Under C and under D, the first leaf of 6 or less prunes all that "
              "follow it.")}}},
        {"minimax/order",
         further.arg(tr("Move order")),
         tr("A good move sets a tight bound early, so more is pruned when each side tries its best "
            "move first. The answer stays the same."),
         tr("This is the tree of the last lesson in that order: four leaves are pruned instead of "
            "two."),
         {{classicTree, bestFirst}},
         {{tr("From left to right, nothing here is pruned. How many leaves are, if each side tries "
              "its best move first?"),
           {"[[3,2],[5,4],[9,8]]", bestFirst},
           Asks::PrunedLeaves,
           tr("D comes first and sets α = 8. Under each of the others, one leaf is then enough.")}},
         Lesson::Aid::Counts},
        {"minimax/table",
         further.arg(tr("The table")),
         tr("The same moves in another order lead to the same position. A transposition table "
            "remembers what each search returned, and whether that was the value or only a bound."),
         tr("Watch for a position that is answered from the table."),
         {{"..o/xx./.xo", {Algorithm::Table}}},
         {{tr("The marked position has been searched before. What does the table answer?"),
           {"..x/xx./.oo", {Algorithm::Table}},
           Asks::AnswerFromTable,
           tr("A board further left in the same row has the same marks, and the table kept its "
              "value.")}}},
        {"minimax/evaluation",
         further.arg(tr("Evaluation")),
         tr("Most games are too large to search to the end. So stop at a depth limit and estimate. "
            "Here a position scores the lines still open to X less those open to O, and a win "
            "scores 100."),
         tr("Even one move deep, that finds the centre."),
         {{".../.../...", lines}},
         {{tr("O is to move, and looks one move ahead. What is the position worth?"),
           {".../.x./...", lines},
           Asks::RootValue,
           tr("Four lines are open to O either way. O in a corner leaves X five, and on an edge "
              "six. O takes the lower difference.")}}}};
}

} // namespace ttt::explorer
