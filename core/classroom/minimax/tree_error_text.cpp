#include "classroom/minimax/tree_error_text.h"

namespace ttt {

QString TreeErrorText::of(const textbook::TreeError& error)
{
    using textbook::NumberTree;
    using Cause = textbook::TreeError::Cause;
    switch (error.cause) {
    case Cause::Brackets:
        return tr("The brackets do not match. A tree is one list, as in %1.").arg("[[3,12],[2,4]]");
    case Cause::EmptyList: return tr("A pair of brackets has nothing in it.");
    case Cause::NotANumber:
        return tr("“%2” is not a whole number from −%1 to %1.")
            .arg(QString::number(NumberTree::maxNumber),
                 QString::fromStdString(error.text).left(20));
    case Cause::TooDeep:
        return tr("A tree can be at most %1 moves deep.").arg(NumberTree::maxDepth);
    case Cause::TooLarge: break;
    }
    return tr("A tree can have at most %1 nodes, in %L2 characters.")
        .arg(NumberTree::maxNodes)
        .arg(NumberTree::maxTextBytes);
}

} // namespace ttt
