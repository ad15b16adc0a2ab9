#include "model/next_level.h"

namespace ttt {

std::optional<Level> levelToOffer(const GameState& state, const HistorySummary& history)
{
    constexpr int winsBeforeMovingUp = 3;
    const Pairing pairing = Pairing::of(state.game().rules(), state.lineup());
    const Player& rival = state.lineup()[opponent(pairing.first)];
    if (!state.scored || !state.winner() || !state.lineup()[pairing.first].isHuman() ||
        rival.kind != PlayerKind::Computer || (state.matchBefore && !state.endsMatch()))
        return std::nullopt;

    const bool won = state.winner() == pairing.first;
    if (rival.level == Level::Perfect)
        return won ? std::nullopt : std::optional(Level::Medium);
    const PairingStatistics* statistics = history.find(pairing);
    if (!won || !statistics || statistics->latest.back() != GameResult::Win ||
        statistics->currentStreak < winsBeforeMovingUp)
        return std::nullopt;
    return allLevels.at(static_cast<std::size_t>(rival.level) + 1);
}

} // namespace ttt
