#pragma once

#include "engine/level.h"
#include "rules/rules.h"

#include <QString>

#include <memory>

namespace ttt {

class Program;

enum class PlayerKind { Human, Computer, Program };

/// Who has a side. It only describes them: a ComputerPlayer does the playing.
struct Player {
    static constexpr qsizetype maxNameLength = 200;

    PlayerKind kind = PlayerKind::Human;
    Level level = Level::Perfect; ///< Only the computer's has a meaning.
    QString name{};               ///< Plain text. Empty for the default name.
    /// Never stored, so that opening a file starts no program.
    std::shared_ptr<const Program> program{};

    bool operator==(const Player&) const = default;
    bool isHuman() const { return kind == PlayerKind::Human; }
    /// A program that a stored game knows only by name, and so cannot move.
    bool isAbsent() const { return kind == PlayerKind::Program && !program; }
    /// Whether the two choose their moves the same way, whatever they are called.
    bool playsLike(const Player& other) const
    {
        return kind == other.kind && program == other.program &&
               (kind != PlayerKind::Computer || level == other.level);
    }
};

/// Who plays each side.
struct Lineup {
    static PerMark<Player> humanAndComputer()
    {
        return {{PlayerKind::Human}, {PlayerKind::Computer}};
    }

    PerMark<Player> players = humanAndComputer();
    /// Player 2 has X. Tells apart two players who are otherwise alike.
    bool swapped = false;

    bool operator==(const Lineup&) const = default;
    const Player& operator[](Mark mark) const { return players[mark]; }

    bool hasHuman() const { return players.x.isHuman() || players.o.isHuman(); }
    /// Empty unless exactly one side is the computer's.
    std::optional<Level> computersLevel() const
    {
        const bool xIsComputer = players.x.kind == PlayerKind::Computer;
        if (xIsComputer == (players.o.kind == PlayerKind::Computer))
            return std::nullopt;
        return xIsComputer ? players.x.level : players.o.level;
    }
    bool playsLike(const Lineup& other) const
    {
        return players.x.playsLike(other.players.x) && players.o.playsLike(other.players.o);
    }
    /// The side of the only human, or else of player 1.
    Mark ownSide() const
    {
        const bool areAlike = players.x.isHuman() == players.o.isHuman();
        const bool isX = areAlike ? !swapped : players.x.isHuman();
        return isX ? Mark::X : Mark::O;
    }
    /// 1 or 2. It stays with the player when sides swap.
    int playerNumber(Mark mark) const { return (mark == Mark::X) != swapped ? 1 : 2; }
    Lineup withSidesSwapped() const { return {{players.o, players.x}, !swapped}; }
};

} // namespace ttt
