#pragma once

#include "engine/verdict.h"
#include "players/player.h"
#include "rules/game.h"

#include <QCoreApplication>

namespace ttt {

/// Names for the parts of a game, in the player's language.
class GameText {
    Q_DECLARE_TR_FUNCTIONS(GameText)

public:
    static QString mark(Mark mark);
    /// Every sentence is written for X and O, in every language. This gives it for a board with
    /// stones: a lone X becomes Black and a lone O White, but not in a name().
    static QString forStones(QString sentence);
    /// With no space between two Chinese characters, and one between such a character and a Latin
    /// letter or a digit. A translation cannot know which of them will fill its gaps.
    static QString evenlySpaced(QString sentence);
    static QString cell(Cell cell);
    /// "a1, b2 and c3"
    static QString cells(const std::vector<Cell>& cells);

    /// "X b2 → O a1"
    static QString line(Mark first, const std::vector<Cell>& moves);

    /// The top level is "Perfect" only under rules where it is.
    static QString level(Level level, const Rules& rules);
    static QString levelDescription(Level level, const Rules& rules);
    /// "Human", "Program", or the computer's level.
    static QString playerType(const Player& player, const Rules& rules);
    /// A name as part of a sentence: shortened, safe from the two functions above, and with no
    /// effect on the direction of the rest.
    static QString name(const QString& typed);
    /// The player's own name, or a default that tells the two apart.
    static QString playerName(const Lineup& lineup, Mark side);
    /// The name, with the level if it is a computer's.
    static QString playerInFull(const Lineup& lineup, Mark side, const Rules& rules);
    /// Whether the game speaks to this player as "you": the only human, with no name.
    static bool isYou(const Lineup& lineup, Mark side);

    /// "Mia as X, Computer (Easy) as O"
    static QString players(const Lineup& lineup, const Rules& rules);

    static QString rules(const Rules& rules);
    /// What a player has to do, as a sentence.
    static QString goal(const Rules& rules);
    /// "X wins." or "It's a draw."
    static QString outcome(Outcome outcome);
    /// The same, by the players' names.
    static QString outcome(Outcome outcome, const Lineup& lineup);
    /// Why a finished game ended, as a sentence. Empty where the board makes it plain.
    static QString ending(const Game& game);
    static QString value(Value value);
};

} // namespace ttt
