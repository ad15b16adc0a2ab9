#pragma once

#include "engine/level.h"
#include "rules/game.h"

#include <QDateTime>
#include <QString>

namespace ttt {

enum class PlayerKind { Human, Computer };

struct Player {
    PlayerKind kind = PlayerKind::Human;
    Level level = Level::Perfect; ///< Kept for a human too, so that switching back restores it.
    QString name{};               ///< Plain text. Empty for the default name.

    bool operator==(const Player&) const = default;
    bool isHuman() const { return kind == PlayerKind::Human; }
    /// Whether the two choose their moves the same way, whatever they are called.
    bool playsLike(const Player& other) const
    {
        return kind == other.kind && (isHuman() || level == other.level);
    }
};

/// Who plays each side.
struct Lineup {
    PerMark<Player> players{{PlayerKind::Human}, {PlayerKind::Computer}};
    /// Player 2 has X. Tells apart two players who are otherwise alike.
    bool swapped = false;

    bool operator==(const Lineup&) const = default;
    const Player& operator[](Mark mark) const { return players[mark]; }

    bool hasHuman() const { return players.x.isHuman() || players.o.isHuman(); }
    bool playsLike(const Lineup& other) const
    {
        return players.x.playsLike(other.players.x) && players.o.playsLike(other.players.o);
    }
    /// 1 or 2. It stays with the player when sides swap.
    int playerNumber(Mark mark) const { return (mark == Mark::X) != swapped ? 1 : 2; }
    Lineup withSidesSwapped() const { return {{players.o, players.x}, !swapped}; }
};

/// What helped the players during a game.
struct Help {
    bool undo = false;
    bool hints = false;
    bool playersChanged = false;

    bool operator==(const Help&) const = default;
};

/// A game as it is saved, resumed and kept in the history.
struct GameRecord {
    Game game{};
    Lineup lineup{};
    Help help{};
    QDateTime finishedAt{}; ///< Invalid while the game goes on, or if a file does not say.

    bool operator==(const GameRecord&) const = default;
};

} // namespace ttt
