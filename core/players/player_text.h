#pragma once

#include "formats/game_record.h"
#include "rules/game_text.h"

namespace ttt {

/// Names for players and levels, in the player's language.
class PlayerText {
    Q_DECLARE_TR_FUNCTIONS(PlayerText)

public:
    /// The top level is "Perfect" only under rules where it is.
    static QString level(Level level, const Rules& rules);
    /// The name of the character that plays at this level.
    static QString character(Level level);
    /// "Pip (Easy)"
    static QString characterInFull(Level level, const Rules& rules);
    /// What that character says as a game begins from the empty board.
    static QString greeting(Level level, const Rules& rules);
    /// What it says when a game has had this `result` for the human. It has two lines for each
    /// result, and alternates them by `gameNumber`, which counts from 1.
    static QString farewell(Level level, const Rules& rules, Value result, int gameNumber);
    static QString levelDescription(Level level, const Rules& rules);
    /// "Human", "Program", or the computer's level.
    static QString playerType(const Player& player, const Rules& rules);
    /// A name as part of a sentence: shortened, and with no effect on the direction of the rest.
    static QString name(const QString& typed);
    /// The player's own name, or a default that tells the two apart.
    static QString playerName(const Lineup& lineup, Mark side);
    /// The name, with the level if it is a computer's.
    static QString playerInFull(const Lineup& lineup, Mark side, const Rules& rules);
    /// Whether the game speaks to this player as "you": the only human, with no name.
    static bool isYou(const Lineup& lineup, Mark side);

    /// "Mia as X, Pip (Easy) as O"
    static QString players(const Lineup& lineup, const Rules& rules);
    /// "You win!", "Mia wins." or "It's a draw."
    static QString outcome(Outcome outcome, const Lineup& lineup);
    /// Why a finished game ended, where no winning line shows it: "Mia resigned."
    static QString ending(const GameRecord& record);
};

} // namespace ttt
