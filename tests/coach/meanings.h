#pragma once

// Takes the coach at its word in Ultimate and Vanishing. What each English phrase says of a move is
// worked out here by playing moves, with none of the coach's own pattern finding. An idea whose
// words are not listed fails, so new wording needs a meaning.

#include "coach/coach_text.h"
#include "coach/ideas.h"
#include "coach/kind_text.h"
#include "formats/notation.h"
#include "games/ultimate/ultimate.h"
#include "rules/game_text.h"
#include "tests/coach/reasons.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace ttt::testing::meanings {

/// A move, and the words that follow a phrase about it.
struct Said {
    const Position& before;
    Cell move;
    QString rest;
    Position after = before.result(move);
    Mark me = before.sideToMove();
    Mark them = opponent(me);

    /// The cells that the words name, counted from 0.
    Cell cell(int index = 0) const
    {
        static const QRegularExpression name("\\b[a-i][1-9]\\b");
        auto matches = name.globalMatch(rest);
        for (int skipped = 0; skipped < index; ++skipped)
            matches.next();
        return *parseCell(matches.next().captured(), before.rules());
    }
    /// The first board that they name.
    Region board() const
    {
        return std::ranges::min(before.features().regions, {}, [this](const Region& region) {
            return static_cast<std::size_t>(rest.indexOf(GameText::region(region)));
        });
    }
};

using S = const Said&;

struct Phrase {
    QStringList forms; ///< As a hint and as a reason.
    bool (*isTrue)(S);
};

template <typename Test>
bool anyMove(const Position& position, const Test& test)
{
    return std::ranges::any_of(position.legalMoves(),
                               [&](Cell move) { return test(position, move); });
}

inline bool wins(const Position& position, Cell move)
{
    return !position.whyIllegal(move) && position.result(move).winner() == position.sideToMove();
}

// Vanishing.

inline bool losesAtOnce(const Position& position, Cell move)
{
    return anyMove(position.result(move), wins);
}

inline bool threatens(const Position& position, Cell move)
{
    return wins(position, move) || anyMove(position.result(move), losesAtOnce);
}

inline bool winsInTwo(const Position& position, Cell move)
{
    const Position after = position.result(move);
    return !after.isTerminal() && !anyMove(after, std::not_fn(losesAtOnce));
}

/// The one reply that stops the move's threat.
inline std::optional<Cell> blockOf(const Position& position, Cell move)
{
    const Position after = position.result(move);
    std::vector<Cell> replies = after.legalMoves();
    std::erase_if(replies, [&](Cell reply) { return losesAtOnce(after, reply); });
    return replies.size() == 1 ? std::optional(replies.front()) : std::nullopt;
}

inline bool forcesThenWinsInTwo(const Position& position, Cell move)
{
    const auto block = blockOf(position, move);
    return block && anyMove(position.result(move).result(*block), winsInTwo);
}

inline bool goesWithNextMove(const Position& position, Cell mark)
{
    return position.at(mark) && !anyMove(position, [mark](const Position& now, Cell move) {
               return now.result(move).at(mark).has_value();
           });
}

inline bool areInLine(const std::set<Cell>& cells)
{
    return std::ranges::any_of(Rules().lines(), [&](const Line& line) {
        return std::ranges::includes(std::set(line.begin(), line.end()), cells);
    });
}

/// Whether `cell` is in a line with two marks of `side`, one of which is `mark`.
inline bool seemsToComplete(const Position& position, Cell cell, Cell mark, Mark side)
{
    return position.at(mark) == side && std::ranges::any_of(Rules().cells(), [&](Cell other) {
               return other != mark && position.at(other) == side && areInLine({cell, mark, other});
           });
}

inline bool needsNoBlock(S s, Cell mark)
{
    return goesWithNextMove(s.after, mark) && !losesAtOnce(s.before, s.move) &&
           anyMove(s.before, [&](const Position& now, Cell gap) {
               return gap != s.move && seemsToComplete(now, gap, mark, s.them);
           });
}

inline const std::vector<Phrase> vanishingPhrases{
    {{"complete a line right now", "completes a line"}, [](S s) { return wins(s.before, s.move); }},
    {{"Block X’s line.", "Block O’s line.", "will outlast the threat"},
     [](S s) {
         return !losesAtOnce(s.before, s.move) &&
                anyMove(s.before, [&](const Position& now, Cell other) {
                    return wins(now.result(other), s.move);
                });
     }},
    {{"vanishes now"},
     [](S s) {
         const auto fading = s.before.features().fading;
         return fading && s.before.at(*fading) == s.me && wins(s.after, *fading);
     }},
    {{"comes too late: the mark"},
     [](S s) { return s.before.at(s.cell()) == s.me && wins(s.after, s.cell()); }},
    {{"Make a line through it", "cannot block there"},
     [](S s) { return winsInTwo(s.before, s.move); }},
    {{"forces a block at"}, [](S s) { return forcesThenWinsInTwo(s.before, s.move); }},
    {{"with the mark that you played last"}, [](S s) { return threatens(s.before, s.move); }},
    {{"to reply at"},
     [](S s) { return wins(s.after, s.cell()) || blockOf(s.before, s.move) == s.cell(); }},
    {{"threatens nothing"},
     [](S s) {
         const auto block = blockOf(s.before, s.move);
         return block && !threatens(s.after, *block);
     }},
    {{"win by lining up"}, [](S s) { return !anyMove(s.after, winsInTwo); }},
    {{"no threat to make"}, [](S s) { return !anyMove(s.after, threatens); }},
    {{"a threat to make next"},
     [](S s) {
         return !anyMove(s.after, [](const Position& now, Cell reply) {
             return !anyMove(now.result(reply), threatens);
         });
     }},
    {{"’s newest mark, on"}, [](S s) { return areInLine({s.move, s.cell()}); }},
    {{" an edge"}, [](S s) { return (s.move.column + s.move.row) % 2 == 1; }},
    {{" the centre"}, [](S s) { return s.move == Cell{1, 1}; }},
    {{"need not block"}, [](S s) { return s.move != s.cell() && needsNoBlock(s, s.cell(1)); }},
    {{"would have completed"},
     [](S s) { return anyMove(s.before, wins) && !wins(s.before, s.move); }},
    {{" to win at"}, [](S s) { return wins(s.after, s.cell()); }},
    {{"makes no line"},
     [](S s) {
         return seemsToComplete(s.before, s.move, s.cell(), s.me) && !s.after.at(s.cell());
     }},
    {{"that was no threat"},
     [](S s) {
         return seemsToComplete(s.before, s.move, s.cell(), s.them) &&
                goesWithNextMove(s.after, s.cell());
     }},
    {{"cannot be blocked"}, [](S s) { return anyMove(s.after, winsInTwo); }},
    {{"force a block with"}, [](S s) { return anyMove(s.after, forcesThenWinsInTwo); }}};

// Ultimate.

inline Region boardWith(const Position& position, Cell cell)
{
    return position.features().regions.at(cell.row / 3 * 3 + cell.column / 3);
}

/// Whether, in some line of its small board through the empty `cell`, `side` has so many marks and
/// the opponent none.
inline bool joins(const Position& position, Cell cell, Mark side, int marks)
{
    static const std::vector<Line> lines = Rules().lines();
    const Cell corner{cell.column / 3 * 3, cell.row / 3 * 3};
    return std::ranges::any_of(lines, [&](const Line& line) {
        const auto countOf = [&](Mark mark) {
            return std::ranges::count_if(
                line, [&](Cell place) { return position.at(step(corner, place)) == mark; });
        };
        return std::ranges::count(line, step(cell, corner, -1)) > 0 && countOf(side) == marks &&
               countOf(opponent(side)) == 0;
    });
}

inline bool captures(const Position& position, Cell move)
{
    return !position.whyIllegal(move) &&
           boardWith(position.result(move), move).outcome == winFor(position.sideToMove());
}

inline bool blocks(const Position& position, Cell move)
{
    return !position.whyIllegal(move) && joins(position, move, opponent(position.sideToMove()), 2);
}

inline bool makesTwo(const Position& position, Cell move)
{
    return joins(position, move, position.sideToMove(), 1);
}

inline bool mayPlayIn(const Position& position, const Region& board)
{
    return boardWith(position, board.corner).isInPlay;
}

/// `after` follows `move`, which points to a closed board.
inline bool isFree(const Position& after, Cell move)
{
    return !after.isTerminal() && boardWith(after, {move.column % 3 * 3, move.row % 3 * 3}).outcome;
}

inline bool sends(S s)
{
    return !s.after.isTerminal() && !isFree(s.after, s.move);
}

/// Whether `board` is in a line of boards that `side` can still complete, with so many won.
inline bool isInOpenLine(const Position& position, Cell board, Mark side, int leastWon)
{
    return std::ranges::any_of(Rules().lines(), [&](const Line& line) {
        const auto countOf = [&](std::optional<Outcome> outcome) {
            return std::ranges::count_if(line, [&](Cell each) {
                return boardWith(position, step({}, each, 3)).outcome == outcome;
            });
        };
        return std::ranges::count(line, board) > 0 && countOf(winFor(side)) >= leastWon &&
               countOf(winFor(side)) + countOf({}) == 3;
    });
}

inline const std::vector<Phrase> ultimatePhrases{
    {{"win the game right now", " wins the game."}, [](S s) { return wins(s.before, s.move); }},
    {{"only one legal move", "the only legal move"},
     [](S s) { return s.before.legalMoves().size() == 1; }},
    {{"Win a small board", "wins a small board"}, [](S s) { return captures(s.before, s.move); }},
    {{"in an open line with one"},
     [](S s) {
         return captures(s.before, s.move) &&
                isInOpenLine(s.before, {s.move.column / 3, s.move.row / 3}, s.me, 1);
     }},
    {{"’s line in a small board"}, [](S s) { return blocks(s.before, s.move); }},
    {{" out of "}, [](S s) { return !mayPlayIn(s.after, s.board()); }},
    {{"cannot make a line"}, [](S s) { return sends(s) && !anyMove(s.after, captures); }},
    {{"can do nothing"},
     [](S s) {
         return sends(s) && !anyMove(s.after, captures) && !anyMove(s.after, blocks) &&
                !anyMove(s.after, makesTwo);
     }},
    {{"can never be one of"},
     [](S s) {
         return sends(s) && !isInOpenLine(s.after, {s.move.column % 3, s.move.row % 3}, s.them, 0);
     }},
    {{"two in a line in a small board"}, [](S s) { return makesTwo(s.before, s.move); }},
    {{"where X has a mark", "where O has a mark"},
     [](S s) { return joins(s.before, s.move, s.them, 1); }},
    {{"on the fewest lines"},
     [](S s) { return sends(s) && (s.move.column % 3 + s.move.row % 3) % 2 == 1; }},
    {{"has no mark yet"},
     [](S s) {
         return sends(s) && std::ranges::none_of(s.after.rules().cells(), [&](Cell cell) {
                    return boardWith(s.after, cell).isInPlay && s.after.at(cell) == s.them;
                });
     }},
    {{"the middle cell"}, [](S s) { return s.move.column % 3 == 1 && s.move.row % 3 == 1; }},
    {{"not give"}, [](S s) { return !isFree(s.after, s.move); }},
    {{"every reply gives"},
     [](S s) {
         return sends(s) && !anyMove(s.after, [](const Position& now, Cell reply) {
                    return !isFree(now.result(reply), reply) &&
                           !anyMove(now.result(reply), captures);
                });
     }},
    {{"Play in the centre board", "is in the centre board"},
     [](S s) { return boardWith(s.before, s.move).corner == Cell{3, 3}; }},
    {{"would have won the game"},
     [](S s) { return anyMove(s.before, wins) && !wins(s.before, s.move); }},
    {{"passes up the"},
     [](S s) { return captures(s.before, s.cell()) && !captures(s.before, s.move); }},
    {{"wins the game, at"}, [](S s) { return wins(s.after, s.cell()); }},
    {{"lets X win", "lets O win"},
     [](S s) { return captures(s.after, s.cell()) && s.board().contains(s.cell()); }},
    {{"block the line in"},
     [](S s) { return blocks(s.after, s.cell()) && s.board().contains(s.cell()); }},
    {{" to the centre board"}, [](S s) { return sends(s) && mayPlayIn(s.after, {{3, 3}}); }},
    {{"to a closed board"}, [](S s) { return isFree(s.after, s.move); }}};

/// Whether each phrase in `words` is true of `move`.
inline std::vector<bool> truthsOf(const QString& words, const Position& position, Cell move)
{
    std::vector<bool> truths;
    const bool isUltimate = position.rules().kind == &ultimateKind;
    for (const Phrase& phrase : isUltimate ? ultimatePhrases : vanishingPhrases) {
        for (const QString& form : phrase.forms) {
            for (auto at = words.indexOf(form); at >= 0; at = words.indexOf(form, at + 1))
                truths.push_back(phrase.isTrue({position, move, words.mid(at)}));
        }
    }
    return truths;
}

inline bool fits(const QString& words, const Position& position, Cell move)
{
    return std::ranges::count(truthsOf(words, position, move), false) == 0;
}

/// Otherwise the idea speaks only of the move's value.
inline bool isInGamesTerms(const Idea& idea)
{
    return !isOfTheValue(whyOf(idea.reason));
}

inline bool namesAFault(const Explanation& said, const Position& position)
{
    return std::ranges::any_of(
        position.rules().kind->ideas(position).faults,
        [&](const IdeaRow& row) { return row.reason.name == said.reason.name; });
}

/// Every idea has a phrase, and every phrase is true of the move.
inline bool isTrue(const QString& words, const Explanation& said, const Position& position)
{
    const int ideas = isInGamesTerms(said) ? 1 : 0;
    const std::vector<bool> truths = truthsOf(words, position, said.move.cell);
    return std::ssize(truths) == ideas && std::ranges::count(truths, false) == 0;
}

/// It keeps a proven value, holds out longest, or by estimate gives up less than 5 points.
inline bool isGoodMove(const MoveAnalysis& move, const Analysis& analysis)
{
    if (analysis.isBest(move.cell) || move.value == Value::Loss)
        return analysis.isBest(move.cell);
    if (analysis.value)
        return move.value == analysis.value;
    return chanceOf(move) > *chanceOf(analysis.bestFirst().front()) - 5;
}

/// The moves that the hint's words describe.
inline std::vector<MoveAnalysis> movesFitting(const Explanation& hint, const Position& position,
                                              const Analysis& analysis)
{
    const QString words = CoachText::idea(hint);
    std::vector<MoveAnalysis> moves = analysis.moves;
    std::erase_if(moves,
                  [&](const MoveAnalysis& move) { return !fits(words, position, move.cell); });
    return moves;
}

/// What the coach says in one position that is untrue or misleading. Adds to `heard` every reason
/// that it gives.
inline QStringList untruthsIn(const Position& position, const Analysis& analysis,
                              std::set<Why>& heard)
{
    QStringList untruths;
    const auto check = [&](bool holds, const QString& what, const Explanation& said,
                           const QString& words) {
        heard.insert(whyOf(said.reason));
        if (!holds || !isTrue(words, said, position))
            untruths << what + ": " + words;
    };

    const Explanation hint = suggest(position, analysis);
    const bool leadsToGoodMoves =
        !isInGamesTerms(hint) ||
        std::ranges::all_of(movesFitting(hint, position, analysis),
                            [&](const MoveAnalysis& move) { return isGoodMove(move, analysis); });
    if (isInGamesTerms(hint))
        check(leadsToGoodMoves, "hint", hint, CoachText::idea(hint));
    check(isGoodMove(hint.move, analysis), "hinted move", hint, CoachText::reason(hint));

    for (const Cell move : position.legalMoves()) {
        const Explanation played = explain(position, move, analysis);
        const QString words = CoachText::reason(played);
        check(!namesAFault(played, position) || !fits(words, position, analysis.best.front()),
              "move", played, words);
        if (analysis.isBest(move))
            continue;
        const Explanation better = suggestInstead(position, move, analysis);
        const QString why = CoachText::reason(better);
        check(std::ranges::count(truthsOf(why, position, move), true) == 0,
              "instead of " + toText(move), better, why);
    }
    return untruths;
}

/// A game between Easy and Medium, either of which may start.
inline Game easyAgainstMedium(const Rules& rules, Random& random)
{
    const Mark easy = random.chance(50) ? Mark::X : Mark::O;
    Game game{Position(rules)};
    while (!game.isOver()) {
        const Level level = game.position().sideToMove() == easy ? Level::Easy : Level::Medium;
        static_cast<void>(
            game.play(chooseMove(game.position(), level, random.nextSeed(), {.time = {}})));
    }
    return game;
}

} // namespace ttt::testing::meanings
