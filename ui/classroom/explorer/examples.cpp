#include "ui/classroom/explorer/examples.h"

namespace ttt::explorer {

std::vector<Example> Examples::all()
{
    using textbook::Algorithm;
    return {{tr("1. Three moves left"),
             tr("Values rise from the ends of the game: X takes the highest, O the lowest."),
             {"xo./xo./ox.", {Algorithm::Minimax}}},
            {tr("2. A branch to prune"),
             tr("One good reply is enough to rule a move out."),
             {"x.x/x../o.o"}},
            {tr("3. Win now or later"),
             tr("X can win at once on c3, but minimax takes the first +1 it finds."),
             {"xox/o.x/.o.", {Algorithm::Minimax}}},
            {tr("4. Opposite corners"),
             tr("Mirror images have the same value, so one search serves all."),
             {"x../.o./..x", {Algorithm::Symmetry}}},
            {tr("5. The whole game"),
             tr("With best play, every first move draws."),
             {".../.../...", {Algorithm::Minimax}}},
            {tr("6. A tree of numbers"),
             tr("Exams use trees like this one. Type your own in the field above."),
             {"[[3,12,8],[2,4,6],[14,5,2]]"}},
            {tr("7. A deep cut-off"),
             tr("A bound that is set at the root prunes a leaf four moves down."),
             {"[[[[6,8],[5,9]],[[11,12],[7,10]]],"
              "[[[4,2],[3,1]],[[13,14],[15,16]]]]"}}};
}

} // namespace ttt::explorer
