#include "formats/typed_turn.h"

#include "formats/typed_board.h"
#include "formats/typed_moves.h"
#include "formats/typed_text.h"

#include <algorithm>

namespace ttt {

namespace {

// Bars part the phrases, and the question mark stands for a word for a side.
constexpr std::string_view phrasesOfTheTurn =
    "? to move|? to play|?'s turn|?'s move|? moves next|turn: ?|to move: ?|next: ?|next player: ?|"
    "current player: ?|player ?, enter|player ?, choose|?, your turn|?, your move|\"turn\": \"?\"|"
    "turno de ?|turno: ?|juega ?|轮到?|轮到 ?|?先";
constexpr std::string_view phrasesOfTheStart = "? starts|? started|? goes first|? moves first";

constexpr std::string_view endOfAPhrase = " \t.:!)";

/// Whether the rest of a line is only words, as ", who wins?" is, or a prompt's aside in brackets.
bool isAfterthought(const std::string& rest)
{
    const std::string_view aside = trimmed(rest, " :");
    return isTitle(rest) || (aside.starts_with('(') && aside.ends_with(')') && hasWord(aside));
}

bool hasMoves(const std::string& text)
{
    const Lines lines = fieldsOf(text, '\n');
    const auto board = findBoard(lines, {});
    const auto moves = findMoves(lines, board ? board->end : 0);
    return moves && !moves->empty();
}

/// Removes `pattern`, with `word` for its question mark, and the words that follow it on its line.
std::optional<TypedTurn> takePhrase(std::string& text, std::string_view pattern,
                                    std::string_view word, Mark side)
{
    const std::string phrase = std::string(pattern).replace(pattern.find('?'), 1, word);
    const std::size_t at = text.find(phrase);
    if (at == std::string::npos)
        return std::nullopt;
    const std::size_t end = at + phrase.size();
    const std::string rest = text.substr(end, text.find('\n', end) - end);
    const auto join = [](char left, char right) {
        return isLetter(left) && isLetter(right) && isAscii(left) && isAscii(right);
    };
    const bool isInAWord =
        (at > 0 && join(text[at - 1], text[at])) || join(text[end - 1], text[end]);
    // With a move after it, as in "o's turn: b2", it is that move's label.
    if (isInAWord || holdsOnlyMoves(rest))
        return std::nullopt;

    const bool endsLine = consistsOf(rest, endOfAPhrase);
    const std::size_t begin = at == 0 ? 0 : text.find_last_not_of(" \t#(,", at - 1) + 1;
    if (phrase.starts_with('"')) // a field of JSON
        text.erase(begin, end - begin);
    else if (endsLine || isAfterthought(rest))
        text.erase(begin, end + rest.size() - begin);
    else if (rest.starts_with(": ")) // the board follows
        text.erase(begin, end + 2 - begin);
    else
        return std::nullopt;

    const std::string above = text.substr(0, begin);
    auto of = endsLine && word.size() == 1 ? TypedTurn::Of::FirstListed : TypedTurn::Of::Either;
    if (phrasesOfTheStart.find(pattern) != std::string_view::npos)
        of = TypedTurn::Of::FirstMove;
    else if (hasMoves(above))
        of = TypedTurn::Of::NextMove;
    if (of == TypedTurn::Of::NextMove && hasMoves(text.substr(begin)))
        return std::nullopt; // among the moves it is a comment
    return TypedTurn{side, of, phrase, static_cast<std::size_t>(std::ranges::count(above, '\n'))};
}

} // namespace

bool TypedTurn::fits(const Game& game) const
{
    const bool fitsStart = game.start().sideToMove() == side;
    const bool fitsEnd =
        game.position().sideToMove() == side || (game.isOver() && game.moveCount() > 0);
    switch (of) {
    case Of::FirstMove: return game.start().first() == side;
    case Of::FirstListed: return fitsStart;
    case Of::NextMove: return fitsEnd;
    case Of::Either: break;
    }
    return fitsStart || fitsEnd;
}

std::optional<TypedTurn> takeTurn(std::string& text)
{
    for (const std::string_view phrases : {phrasesOfTheTurn, phrasesOfTheStart}) {
        for (const std::string& pattern : splitAt(phrases, "|")) {
            for (const auto& [word, side] : wordsForSides) {
                if (auto turn = takePhrase(text, pattern, word, side))
                    return turn;
            }
        }
    }
    return std::nullopt;
}

} // namespace ttt
