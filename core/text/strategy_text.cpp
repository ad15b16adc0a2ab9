#include "text/strategy_text.h"

namespace ttt {

QString StrategyText::introduction()
{
    return tr("A threat is two in a line with the third cell empty, and a fork is two threats at "
              "once. From your first move on, follow the first of these rules that you can:");
}

QStringList StrategyText::rules()
{
    return {
        tr("Complete your line."),
        tr("Block your opponent’s line."),
        tr("Make a fork."),
        tr("If your opponent could make a fork, make a threat that cannot be blocked with one."),
        tr("Take the centre."),
        tr("Take a corner."),
        tr("Take an edge.")};
}

} // namespace ttt
