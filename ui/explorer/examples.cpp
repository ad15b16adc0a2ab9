#include "ui/explorer/examples.h"

#include "rules/notation.h"

#include <QCoreApplication>

namespace ttt::explorer {

std::vector<Example> examples()
{
    return {
        {QCoreApplication::translate("Examples", "1. Three moves left"),
         QCoreApplication::translate(
             "Examples",
             "Values rise from the ends of the game: X takes the highest, O the lowest."),
         *parsePosition("xo./xo./ox."), Algorithm::Minimax},
        {QCoreApplication::translate("Examples", "2. A branch to prune"),
         QCoreApplication::translate("Examples", "One good reply is enough to rule a move out."),
         *parsePosition("x.x/x../o.o"), Algorithm::AlphaBeta},
        {QCoreApplication::translate("Examples", "3. Win now or later"),
         QCoreApplication::translate(
             "Examples", "X can win at once on c3, but minimax takes the first +1 it finds."),
         *parsePosition("xox/o.x/.o."), Algorithm::Minimax},
        {QCoreApplication::translate("Examples", "4. Opposite corners"),
         QCoreApplication::translate(
             "Examples", "Mirror images have the same value, so one search serves all."),
         *parsePosition("x../.o./..x"), Algorithm::Symmetry},
        {QCoreApplication::translate("Examples", "5. The whole game"),
         QCoreApplication::translate("Examples", "With best play, every first move draws."),
         Position(), Algorithm::Minimax}};
}

} // namespace ttt::explorer
