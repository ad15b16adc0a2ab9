#include "storage/history_index.h"

#include <algorithm>

namespace ttt {

void HistoryIndex::add(const HistoryEntry& entry, qint64 place)
{
    using enum HistoryEntry::Kind;
    if (entry.kind == Game) {
        addGame(entry, place);
    } else if (entry.kind == Unfinished && !has(entry)) {
        m_gameWithId.insert(entry.id, static_cast<int>(m_games.size()));
        m_games.append({entry.id, place});
    } else if (entry.kind == Withdrawal && m_gameWithId.contains(entry.id)) {
        m_games[m_gameWithId.value(entry.id)].withdrawn = true;
    } else if (entry.kind == ScoreReset && m_pairingWithKey.contains(entry.pairing)) {
        IndexedPairing& pairing = m_pairings[m_pairingWithKey.value(entry.pairing)];
        pairing.scoreFrom = std::max(pairing.scoreFrom, pairing.lastNamed + 1);
    } else if (entry.kind == Header) {
        for (IndexedPairing& pairing : m_pairings)
            pairing.lastNamed = -1;
    }
}

void HistoryIndex::addGame(const HistoryEntry& entry, qint64 place)
{
    const GameRecord& record = entry.record;
    const int number = m_gameWithId.value(entry.id, m_games.size());
    if (number == m_games.size()) {
        const auto [key, first] = Pairing::of(record.game.rules(), record.lineup);
        const int pairing = m_pairingWithKey.value(key, m_pairings.size());
        if (pairing == m_pairings.size()) {
            m_pairingWithKey.insert(key, pairing);
            m_pairings.append({record.game.rules()});
        }
        m_pairings[pairing].lineup = record.lineup;

        const auto winner = record.game.result()->winner();
        const GameResult decided = winner == first ? GameResult::Win : GameResult::Loss;
        m_games.append(
            {entry.id, place, pairing, winner ? decided : GameResult::Draw, record.isUnaided()});
        m_gameWithId.insert(entry.id, number);
    }
    if (const auto pairing = m_games.at(number).pairing)
        m_pairings[*pairing].lastNamed = number;
}

bool HistoryIndex::has(const HistoryEntry& entry) const
{
    const int number = m_gameWithId.value(entry.id, -1);
    return number >= 0 && (entry.holdsAGame() || m_games[number].withdrawn);
}

HistorySummary HistoryIndex::summary() const
{
    HistorySummary summary;
    std::vector<PairingStatistics> all;
    for (const IndexedPairing& indexed : m_pairings) {
        const Pairing pairing = Pairing::of(indexed.rules, indexed.lineup);
        all.push_back({pairing.key, indexed.rules, indexed.lineup, pairing.first});
    }
    std::vector<int> latestGame(m_pairings.size(), -1);
    for (int number = 0; number < m_games.size(); ++number) {
        const IndexedGame& game = m_games[number];
        if (game.withdrawn)
            continue;
        summary.latest = game.id;
        if (!game.pairing) {
            ++summary.unfinished;
            continue;
        }
        all[*game.pairing].add(game.id, game.result, game.unaided,
                               number >= m_pairings[*game.pairing].scoreFrom);
        latestGame[*game.pairing] = number;
    }

    std::erase(latestGame, -1);
    std::ranges::sort(latestGame, std::greater());
    for (const int number : latestGame)
        summary.pairings.push_back(all[*m_games[number].pairing]);
    return summary;
}

std::vector<qint64> HistoryIndex::latestPlaces(int skipped, int count,
                                               std::optional<HistoryEntry::Kind> kind) const
{
    using enum HistoryEntry::Kind;
    std::vector<qint64> places;
    for (auto game = m_games.rbegin(); game != m_games.rend() && std::ssize(places) < count;
         ++game) {
        if (game->withdrawn || (kind && kind != (game->pairing ? Game : Unfinished)))
            continue;
        if (skipped > 0)
            --skipped;
        else
            places.push_back(game->place);
    }
    return places;
}

} // namespace ttt
