#include "model/autosave.h"

#include "storage/game_json.h"

namespace ttt {

Autosave::Autosave(const QDir& folder, const StorageErrorHandler& onError)
    : m_store(claimFile(folder), resumeFormat, onError)
{
}

QString Autosave::claimFile(const QDir& folder)
{
    folder.mkpath(".");
    for (int window = 1;; ++window) {
        const QString name = window == 1 ? "resume" : "resume-" + QString::number(window);
        m_lock = std::make_unique<QLockFile>(folder.filePath(name + ".lock"));
        m_lock->setStaleLockTime(0);
        // Removal succeeds only if no running process holds the lock. Where no lock can be made at
        // all, the disk is full or read-only, and the game should still be resumed.
        if (m_lock->tryLock() || (m_lock->removeStaleLockFile() && m_lock->tryLock()) ||
            m_lock->error() != QLockFile::LockFailedError || !QFileInfo(folder.path()).isWritable())
            return folder.filePath(name + ".json");
    }
}

std::optional<Autosave::Content> Autosave::load()
{
    const QJsonObject json = m_store.load();
    if (json.isEmpty())
        return std::nullopt;
    const auto record = recordFromJson(json);
    if (!record) {
        m_store.setAsideAsDamaged();
        return std::nullopt;
    }

    Content content{{*record},
                    QUuid::fromString(json["history_id"].toString()),
                    json["history_pending"].toBool()};
    content.state.scored = json["scored"].toBool(true);
    if (const auto lineup = lineupFromJson(json["finished_by"]);
        lineup && json.contains("finished_by"))
        content.state.finishedBy = *lineup;
    if (const auto undone =
            parseMoves(json["undone"].toString().toStdString(), record->game.position()))
        content.state.undoneMoves = undone->moves();
    else
        m_store.setAsideAsDamaged();
    return content;
}

void Autosave::save(const Content& content)
{
    QJsonObject json = toJson(content.state.record);
    json["undone"] = QString::fromStdString(toText(content.state.undoneMoves));
    json["scored"] = content.state.scored;
    if (content.state.finishedBy)
        json["finished_by"] = toJson(*content.state.finishedBy);
    if (!content.historyId.isNull())
        json["history_id"] = content.historyId.toString(QUuid::WithoutBraces);
    if (content.historyPending)
        json["history_pending"] = true;
    m_store.save(json);
}

} // namespace ttt
