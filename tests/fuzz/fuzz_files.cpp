// Any bytes are either refused, or read as something that can be written and read back.

#include "formats/records.h"
#include "formats/typed_text.h"
#include "storage/game_file.h"
#include "storage/history_entry.h"

#include <QJsonDocument>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace ttt;
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    if (const auto opened = openGame(decodeText(bytes), {})) {
        const GameRecord* record = &opened->record;
        const GameRecord again =
            openGame(QJsonDocument(inEnvelope(toJson(*record), gameFormat)).toJson(), {})->record;
        if (again.game != record->game || again.lineup != record->lineup ||
            again.assistance != record->assistance)
            std::abort();
        const Game& game = record->game;
        if (sgf::canHold(game.rules()) &&
            readRecord(sgf::write(game, {}), {})->game.position() != game.position())
            std::abort();
    }
    static_cast<void>(versionInHeader(bytes));
    if (const auto entry = HistoryEntry::fromLine(bytes);
        entry && !entry->id.isNull() && !HistoryEntry::fromLine(entry->toLine()))
        std::abort();
    return 0;
}
