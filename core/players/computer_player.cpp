#include "players/computer_player.h"

#include "engine/memory.h"
#include "formats/notation.h"

namespace ttt {

namespace {

/// Our own engine, at one of its levels.
class LevelPlayer : public ComputerPlayer {
public:
    explicit LevelPlayer(Level level) : m_level(level) {}

    void beginGame(const Position&) override { m_memory = std::make_shared<Memory>(); }

    Reply chooseMove(const Game& game, Seed seed, const Limits& given) override
    {
        Limits limits = given;
        limits.memory = m_memory;
        // Here the search soon ends by itself. Cut short, Perfect could make a mistake.
        if (playsExactly(game.rules()))
            limits.time.reset();
        return ttt::chooseMove(game.position(), m_level, seed, limits);
    }

    void endGame() override { m_memory.reset(); }

private:
    Level m_level;
    std::shared_ptr<Memory> m_memory; ///< What the search keeps between moves.
};

} // namespace

Player playerFor(const std::shared_ptr<const Program>& program)
{
    return {.kind = PlayerKind::Program,
            .name = program->name().left(Player::maxNameLength),
            .program = program};
}

std::unique_ptr<ComputerPlayer> makeComputerPlayer(const Player& player)
{
    if (player.program)
        return player.program->makePlayer();
    return std::make_unique<LevelPlayer>(player.level);
}

Reply askForMove(ComputerPlayer& player, const Game& game, Seed seed, const Limits& limits)
{
    try {
        Reply reply = player.chooseMove(game, seed, limits);
        if (reply && game.position().whyIllegal(*reply))
            return Forfeit{Ending::IllegalMove, toText(*reply)};
        return reply;
    } catch (const std::exception& failure) {
        return Forfeit{Ending::Crash, QString::fromUtf8(failure.what())};
    }
}

} // namespace ttt
