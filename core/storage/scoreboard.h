#pragma once

#include "storage/game_record.h"

#include <QJsonObject>
#include <QMap>

namespace ttt {

struct Score {
    PerMark<int> wins{};
    int draws = 0;

    bool operator==(const Score&) const = default;
};

/// Two players on one kind of board, whichever of them has X.
/// A human is known by name and a computer by level.
struct Pairing {
    QString key;
    Mark first = Mark::X; ///< The side of the player the key names first: a human, if any.

    static Pairing of(const Rules& rules, const Lineup& lineup);
};

/// The score of every pairing. It follows the players, not the marks.
class Scoreboard {
public:
    Score score(const Pairing& pairing) const;
    /// Counts a finished game, or with `times` of -1 takes it back.
    void count(const GameRecord& record, int times = 1);
    void reset(const QString& pairingKey) { m_tallies.remove(pairingKey); }

    QJsonObject toJson() const;
    static std::optional<Scoreboard> fromJson(const QJsonValue& json);

private:
    struct Tally {
        int firstWon = 0;
        int secondWon = 0;
        int draws = 0;
    };
    QMap<QString, Tally> m_tallies;
};

} // namespace ttt
