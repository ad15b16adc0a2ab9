#pragma once

#include "engine/engine.h"
#include "engine/memory.h"

#include <QString>

#include <map>

namespace ttt {

/// Our engine's end of the Gomocup protocol, where an engine is called a brain. Its words are the
/// protocol's, and so are not translated.
class GomocupBrain {
public:
    struct Options {
        QString version{};
        Level level = Level::Perfect;
        Seed seed = 0;
        std::chrono::milliseconds time = defaultThinkingTime; ///< Until the manager sets it.
        int threads = 1;
    };

    explicit GomocupBrain(const Options& options);

    /// Takes one line from the manager, and gives the reply if one is due. It blocks to think.
    std::optional<QString> hear(const QString& line);
    bool hasEnded() const { return m_hasEnded; }

private:
    /// Ours are X, whoever started.
    using Stones = std::map<Cell, Mark>;

    std::optional<QString> obey(const QString& command, const QString& argument);
    std::optional<QString> hearOfBoard(const QString& line);
    void noteInfo(const QString& key, qint64 value);
    QString start(const std::vector<int>& sides);
    bool isFree(Cell cell) const;
    Expected<Position, QString> position() const;
    QString play();
    std::optional<std::chrono::milliseconds> timeLeft() const;
    std::chrono::milliseconds timeForMove() const;

    Options m_options;
    Random m_random;
    std::optional<Rules> m_rules; ///< The board, once a game is started.
    Stones m_stones;
    bool m_isReadingBoard = false;
    QString m_badBoardLine;
    bool m_hasEnded = false;

    qint64 m_rule = 0;
    std::optional<std::chrono::milliseconds> m_matchTime; ///< Zero for no limit.
    std::optional<std::chrono::milliseconds> m_timeLeft;
    std::size_t m_tableBytes = Memory::usualTableBytes;
    std::shared_ptr<Memory> m_memory;
};

} // namespace ttt
