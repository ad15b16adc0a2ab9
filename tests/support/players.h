#pragma once

// Line-ups and stand-in opponents for tests.

#include "model/session.h"
#include "tests/support/positions.h"

#include <QAbstractEventDispatcher>
#include <QEventLoop>

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace ttt::testing {

inline const Player human{PlayerKind::Human};
inline const Player computer{PlayerKind::Computer};

constexpr auto xWins = "a1 a2 b1 b2 c1";
constexpr auto oWins = "a1 a2 b1 b2 c3 c2";
constexpr auto drawn = "a1 b1 c1 b2 a2 c2 b3 a3 c3";

inline Settings quickSettings(const Player& x = human, const Player& o = computer)
{
    Settings settings{.timeControl = {.pause = {}}, .language = "en", .stones = false};
    settings.setMatchup({}, {{{x, o}}});
    return settings;
}

/// Makes them the preferences, and begins the game that they describe.
inline void playUnder(Session& session, const Settings& settings)
{
    session.changeSettings([&](Settings& current) { current = settings; });
    session.startGame(settings.rules, settings.matchup);
}

/// Waits until the session has read its history and tried to write all it has. Returns the number
/// of finished games that are in no file.
inline int settle(Session& session)
{
    std::optional<int> gamesAtRisk;
    QEventLoop loop;
    while (!gamesAtRisk || !session.history()) {
        session.storage().flush(&loop, [&](int count) {
            gamesAtRisk = count;
            loop.quit();
        });
        loop.exec();
    }
    return *gamesAtRisk;
}

/// The entries of that kind in the session's history, oldest first.
inline std::vector<HistoryEntry> entriesOf(Session& session, HistoryEntry::Kind kind)
{
    settle(session);
    std::vector<HistoryEntry> entries;
    QEventLoop loop;
    session.storage().ask(
        &loop, [kind](Archive& archive) { return archive.history.latest(0, 1'000'000, kind); },
        [&](const std::vector<HistoryEntry>& latest) {
            entries.assign(latest.rbegin(), latest.rend());
            loop.quit();
        });
    loop.exec();
    return entries;
}

/// The finished games, oldest first.
inline std::vector<GameRecord> gamesOf(Session& session)
{
    std::vector<GameRecord> games;
    for (const HistoryEntry& entry : entriesOf(session, HistoryEntry::Kind::Game))
        games.push_back(entry.record);
    return games;
}

/// The moves of the unfinished games, oldest first.
inline QStringList unfinishedOf(Session& session)
{
    QStringList games;
    for (const HistoryEntry& entry : entriesOf(session, HistoryEntry::Kind::Unfinished))
        games << toText(entry.record.game.moves());
    return games;
}

/// A computer player that is one function.
class ScriptedPlayer : public ComputerPlayer {
public:
    using Script = std::function<Reply(const Position&, const Limits&)>;

    explicit ScriptedPlayer(Script script) : m_script(std::move(script)) {}
    Reply chooseMove(const Game& game, Seed, const Limits& limits) override
    {
        return m_script(game.position(), limits);
    }

private:
    Script m_script;
};

/// A predictable opponent.
inline std::unique_ptr<ComputerPlayer> firstFreeCell(const Player&)
{
    return std::make_unique<ScriptedPlayer>(
        [](const Position& position, const Limits&) { return position.legalMoves().front(); });
}

/// A search that goes on until it is released or stopped, and then plays the first free cell.
class HeldSearch {
public:
    PlayerFactory makePlayer()
    {
        const auto search = [this](const Position& position, const Limits& limits) -> Reply {
            thread = QThread::currentThread();
            limits.onProgress({});
            ++started;
            std::unique_lock lock(m_mutex);
            m_changed.wait(lock, limits.stop, [this] { return m_released; });
            ++finished;
            return position.legalMoves().front();
        };
        return [search](const Player&) { return std::make_unique<ScriptedPlayer>(search); };
    }

    void release()
    {
        const std::scoped_lock lock(m_mutex);
        m_released = true;
        m_changed.notify_all();
    }

    /// Returns once the worker has posted its reply, which is not delivered meanwhile.
    void awaitReplyPosted() const
    {
        QMetaObject::invokeMethod(
            QAbstractEventDispatcher::instance(thread), [] {}, Qt::BlockingQueuedConnection);
    }

    std::atomic<int> started = 0;
    std::atomic<int> finished = 0;
    std::atomic<QThread*> thread = nullptr;

private:
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    bool m_released = false;
};

} // namespace ttt::testing
