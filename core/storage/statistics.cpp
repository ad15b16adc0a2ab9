#include "storage/statistics.h"

#include "storage/scoreboard.h"

#include <algorithm>

namespace ttt {

namespace {

void countResults(PairingStatistics& pairing)
{
    pairing.wins = static_cast<int>(std::ranges::count(pairing.results, GameResult::Win));
    pairing.draws = static_cast<int>(std::ranges::count(pairing.results, GameResult::Draw));
    pairing.losses = static_cast<int>(std::ranges::count(pairing.results, GameResult::Loss));

    int unbeaten = 0;
    std::optional<GameResult> previous;
    for (const GameResult result : pairing.results) {
        pairing.currentStreak = result == previous ? pairing.currentStreak + 1 : 1;
        unbeaten = result == GameResult::Loss ? 0 : unbeaten + 1;
        pairing.longestUnbeatenStreak = std::max(pairing.longestUnbeatenStreak, unbeaten);
        if (result == GameResult::Win)
            pairing.longestWinStreak = std::max(pairing.longestWinStreak, pairing.currentStreak);
        previous = result;
    }
}

} // namespace

std::vector<PairingStatistics> summarise(const std::vector<GameRecord>& games)
{
    QMap<QString, PairingStatistics> byKey;
    for (int index = 0; index < std::ssize(games); ++index) {
        const GameRecord& record = games[index];
        const Pairing pairing = Pairing::of(record.game.rules(), record.lineup);
        PairingStatistics& statistics = byKey[pairing.key];
        statistics.rules = record.game.rules();
        statistics.lineup = record.lineup;
        statistics.side = pairing.first;
        statistics.games.push_back(index);

        const auto winner = record.game.position().winner();
        const GameResult decided = winner == pairing.first ? GameResult::Win : GameResult::Loss;
        statistics.results.push_back(winner ? decided : GameResult::Draw);
    }

    std::vector<PairingStatistics> all(byKey.begin(), byKey.end());
    std::ranges::for_each(all, countResults);
    std::ranges::sort(all, std::greater(),
                      [](const PairingStatistics& pairing) { return pairing.games.back(); });
    return all;
}

} // namespace ttt
