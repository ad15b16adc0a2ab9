#include "ui/classroom/explorer/pages/lessons.h"

namespace ttt::explorer {

namespace {

int firstAnsweredByTable(const textbook::Trace& trace)
{
    const auto found =
        std::ranges::find(trace.nodes, textbook::Exit::FoundInTable, &textbook::Trace::Node::exit);
    return static_cast<int>(found - trace.nodes.begin());
}

} // namespace

int Lesson::answerIn(const textbook::Trace& trace) const
{
    if (asks != Asks::PrunedLeaves)
        return trace.nodes.at(askedAt(trace).second).score.value;
    const auto visited =
        std::ranges::count(trace.nodes, textbook::Exit::Leaf, &textbook::Trace::Node::exit);
    return static_cast<int>(std::ssize(trace.problem.root.numbers()->leaves()) - visited);
}

std::pair<int, int> Lesson::askedAt(const textbook::Trace& trace) const
{
    if (asks == Asks::LastLeaf)
        return {0, static_cast<int>(trace.nodes.size()) - 1};
    if (asks != Asks::AnswerFromTable)
        return {0, 0};
    const int node = firstAnsweredByTable(trace);
    return {trace.nodes.at(node).firstStep - 1, node};
}

std::vector<Lesson> Course::lessons()
{
    using namespace textbook;
    using Asks = Lesson::Asks;
    const Options minimax{Algorithm::Minimax};
    const Options sooner{.algorithm = Algorithm::Minimax, .evaluation = Evaluation::Sooner};
    const Options lines{Algorithm::Minimax, Order::Reading, 1, Evaluation::Lines};
    const Options bestFirst{.order = Order::Best};
    const char* const classic = "[[3,12,8],[2,4,6],[14,5,2]]";
    return {
        {"minimax/leaves",
         tr("Leaves"),
         tr("A game tree has a position at the top, and under each position all its moves. Where "
            "the game ends is a leaf. A leaf is scored for X, whoever moved last: +1 if X has won, "
            "−1 if O has, and 0 for a draw."),
         {},
         {"xox/xoo/.x.", minimax},
         tr("O is to move. What is the leaf after b3 worth?"),
         {"xox/xoo/..x", minimax},
         Asks::LastLeaf,
         tr("O on b3 completes the middle column, and a leaf is always scored for X.")},
        {"minimax/max-min",
         tr("MAX and MIN"),
         tr("X wants the highest score and is called MAX. O wants the lowest and is called MIN. "
            "Textbooks draw MAX as a triangle that points up and MIN as one that points down, with "
            "any numbers for leaves."),
         {},
         {"[3,7,5]", minimax},
         tr("Here MIN is to move. What is A worth?"),
         {"[6,2,9]", minimax, Mark::O},
         Asks::RootValue,
         tr("MIN takes the lowest of the leaves.")},
        {"minimax/backing-up",
         tr("Backing up"),
         tr("A position is worth its best move, for whoever is to move there. So values rise from "
            "the leaves, the lowest and the highest in turn. That is all of minimax."),
         tr("Watch MAX pass over the 14: MIN would never allow it."),
         {classic, minimax},
         tr("What is A worth?"),
         {"[[5,9],[7,6],[1,8]]", minimax},
         Asks::RootValue,
         tr("B, C and D are each worth their lowest leaf, and A takes the highest of those.")},
        {"minimax/depth",
         tr("Why depth matters"),
         tr("If every win scores +1, minimax takes the first that it finds, however slow, and "
            "seems not to see a quick one. So score a win as 10 less its depth: then the winner "
            "hurries, and the loser holds out."),
         tr("Here X can win at once on c3, or two moves later by b2."),
         {"xox/o.x/.o.", sooner},
         tr("X cannot stop both of O’s threats. What is the position worth, scored this way?"),
         {"oox/xo./x..", sooner},
         Asks::RootValue,
         tr("O wins at depth 2, whatever X plays. Take that from 10; a win for O is negative.")},
        {"minimax/cut-off",
         tr("The first cut-off"),
         tr("α is what MAX can already get, and β what MIN can already hold MAX to. Both are "
            "passed down the tree. Once α ≥ β at a node, one side has a choice at least as good "
            "higher up, so the node’s other moves are pruned."),
         tr("Watch what happens at C."),
         {classic},
         tr("How many leaves does alpha-beta prune here?"),
         {"[[6,8],[4,9,7],[7,5,3]]"},
         Asks::PrunedLeaves,
         tr("B sets α = 6. Under C and under D, the first leaf of 6 or less prunes all that follow "
            "it.")},
        {"minimax/order",
         tr("Move order"),
         tr("A good move sets a tight bound early, so more is pruned when each side tries its best "
            "move first. The answer stays the same."),
         tr("This is the tree of the last lesson in that order: four leaves are pruned instead of "
            "two."),
         {classic, bestFirst},
         tr("From left to right, nothing here is pruned. How many leaves are, if each side tries "
            "its best move first?"),
         {"[[3,2],[5,4],[9,8]]", bestFirst},
         Asks::PrunedLeaves,
         tr("D comes first and sets α = 8. Under each of the others, one leaf is then enough.")},
        {"minimax/table",
         tr("The table"),
         tr("The same moves in another order lead to the same position. A transposition table "
            "remembers what each search returned, and whether that was the value or only a bound."),
         tr("Watch for a position that is answered from the table."),
         {"..o/xx./.xo", {Algorithm::Table}},
         tr("The marked position has been searched before. What does the table answer?"),
         {"..x/xx./.oo", {Algorithm::Table}},
         Asks::AnswerFromTable,
         tr("Look to the left in the same row, for a board with the same marks.")},
        {"minimax/evaluation",
         tr("Cutting off with an evaluation"),
         tr("Most games are too large to search to the end. So stop at a depth limit and estimate. "
            "Here a position scores the lines still open to X less those open to O, and a win "
            "scores 100."),
         tr("Even one move deep, that finds the centre."),
         {".../.../...", lines},
         tr("O is to move, and looks one move ahead. What is the position worth?"),
         {".../.x./...", lines},
         Asks::RootValue,
         tr("Four lines are open to O either way. O in a corner leaves X five, and on an edge six. "
            "O takes the lower difference.")}};
}

} // namespace ttt::explorer
