#pragma once

#include "tests/support/files.h"
#include "tests/support/players.h"

#include <QTemporaryDir>

namespace ttt::testing {

/// A real session in a temporary folder, with two humans at the board.
class Home {
public:
    explicit Home(PlayerFactory makePlayer = firstFreeCell) : m_makePlayer(std::move(makePlayer))
    {
        restart();
        playUnder(*m_session, quickSettings(human, human));
    }

    void quit() { m_session.reset(); }
    void restart()
    {
        m_session.emplace(folders(), 1, m_makePlayer);
        QObject::connect(&m_session->storage(), &Storage::failed,
                         [this](const StorageError& error) { errors.push_back(error); });
        m_session->start();
    }

    Session* operator->() { return &*m_session; }
    Session& operator*() { return *m_session; }
    Folders folders() const { return {m_folder.path(), m_folder.path()}; }
    QString file(const QString& name) const { return m_folder.filePath(name); }

    void play(const QString& moves)
    {
        for (const QString& move : moves.split(' '))
            m_session->game().play(cellOf(move));
    }
    void bringBack()
    {
        m_session->bringBack();
        settle(*m_session);
    }

    const GameState& state() { return m_session->game().state(); }
    QString moves() { return toText(state().game().moves()); }
    std::vector<GameRecord> games() { return gamesOf(*m_session); }
    Score score()
    {
        settle(*m_session);
        return *m_session->score();
    }
    void change(const std::function<void(Settings&)>& change) { m_session->changeSettings(change); }

    std::vector<StorageError> errors;

private:
    QTemporaryDir m_folder;
    PlayerFactory m_makePlayer;
    std::optional<Session> m_session;
};

} // namespace ttt::testing
