#include "ui/classroom/explorer/typed_root.h"

#include "classroom/minimax/tree_error_text.h"
#include "formats/notation.h"
#include "formats/typed_text.h"
#include "text/error_text.h"

namespace ttt::explorer {

Expected<textbook::State, QString> readRoot(const QString& text, const Rules& likely, Mark first)
{
    const std::string typed = text.toStdString();
    const std::string plain = normalised(typed);
    const bool isList = plain.starts_with('[') || plain.starts_with('(');
    const auto tree = textbook::NumberTree::parse(typed, first);
    // Programs print boards and (row, column) pairs as lists too, but only with small numbers.
    const auto isSmall = [](int number) { return number >= -1 && number <= 2; };
    if (tree && !std::ranges::all_of(tree->leaves(), isSmall))
        return textbook::State(*tree);

    auto game = parseGame(typed, RuleChoices::exactly(likely, first));
    if (!game)
        game = parseGame(typed, {.first = first});
    // A list of small numbers is a board if it can be one, but never moves.
    if (game && (!tree || game->moveCount() == 0))
        return textbook::State(game->position());
    if (tree)
        return textbook::State(*tree);
    const bool hasMarks = plain.find_first_of("xo") != std::string::npos;
    return isList && !hasMarks ? TreeErrorText::of(tree.error()) : ErrorText::of(game.error());
}

} // namespace ttt::explorer
