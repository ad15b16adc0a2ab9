#pragma once

#include "storage/game_record.h"

namespace ttt {

enum class GameResult { Win, Draw, Loss };

/// How one player has done against one opponent on one board.
struct PairingStatistics {
    Rules rules{};
    Lineup lineup{};     ///< Of the latest game.
    Mark side = Mark::X; ///< The player's side in that lineup.

    std::vector<int> games{};          ///< Indexes into the history, oldest first.
    std::vector<GameResult> results{}; ///< One for each of `games`; never empty.
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int currentStreak = 0; ///< How many games in a row have ended like the latest.
    int longestWinStreak = 0;
    int longestUnbeatenStreak = 0;
};

/// One entry for each pairing among the finished `games`, the latest played first.
std::vector<PairingStatistics> summarise(const std::vector<GameRecord>& games);

} // namespace ttt
