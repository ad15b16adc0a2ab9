#include "classroom/minimax/typed_root.h"

#include "formats/error_text.h"
#include "formats/reader.h"
#include "formats/typed_text.h"

namespace ttt::textbook {

QString TreeErrorText::of(const TreeError& error)
{
    using Cause = TreeError::Cause;
    switch (error.cause) {
    case Cause::DoesNotBranch:
        return tr("That is not a flat list of leaves that fills a tree of %1 moves in each "
                  "position.")
            .arg(error.text);
    case Cause::Flat:
    case Cause::NoList:
        return tr("To write a tree, put the leaves of each move in brackets, and all the moves in "
                  "one more pair: %1.")
            .arg("[[3,12,8],[2,4,6],[14,5,2]]");
    case Cause::OutOfTurn:
        return tr("MAX and MIN take turns, so “%1” is at the wrong depth.").arg(error.text);
    case Cause::Brackets:
        return tr("The brackets do not match. A tree is one list, as in %1.").arg("[[3,12],[2,4]]");
    case Cause::EmptyList: return tr("A pair of brackets has nothing in it.");
    case Cause::NotANumber:
        return tr("“%2” is not a whole number from −%1 to %1.")
            .arg(QString::number(NumberTree::maxNumber), error.text.left(20));
    case Cause::TooDeep:
        return tr("A tree can be at most %1 moves deep.").arg(NumberTree::maxDepth);
    case Cause::TooLarge: break;
    }
    return tr("A tree can have at most %1 nodes, in %L2 characters.")
        .arg(NumberTree::maxNodes)
        .arg(NumberTree::maxTextLength);
}

Expected<State, QString> readRoot(const QString& text, const Rules& likely, Mark first)
{
    const QString plain = normalised(text);
    const auto tree = NumberTree::parse(text, first);
    // Programs print boards and (row, column) pairs as lists too, but only with small numbers.
    const auto isSmall = [](int number) { return number >= -1 && number <= 2; };
    if (tree && !std::ranges::all_of(tree->leaves(), isSmall))
        return State(*tree);

    auto game = parseGame(text, RuleChoices::exactly(likely, first));
    if (!game)
        game = parseGame(text, {.first = first});
    // A list of small numbers is a board if it can be one, but never moves.
    const bool isNumbers = tree || tree.error().cause == TreeError::Cause::Flat;
    if (game && (!isNumbers || game->moveCount() == 0))
        return State(game->position());
    if (tree)
        return State(*tree);

    // It is neither. The message is for whichever it was meant to be.
    const bool saysSides = tree.error().cause == TreeError::Cause::OutOfTurn ||
                           plain.startsWith("max") || plain.startsWith("min");
    const bool isList = hasAnyOf(plain, u"[({") && !hasAnyOf(plain, u"xo");
    const bool isLeaves = hasAnyOf(plain, u"0123456789") && consistsOf(plain, u"0123456789+-,; \n");
    return saysSides || isList || isLeaves ? TreeErrorText::of(tree.error())
                                           : ErrorText::of(game.error());
}

} // namespace ttt::textbook
