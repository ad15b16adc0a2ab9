#include "storage/game_file.h"

#include <QJsonDocument>

namespace ttt {

Expected<GameRecord, FileError> readGame(const QByteArray& bytes, const ReadingDefaults& defaults)
{
    if (bytes.size() > maxDocumentBytes)
        return FileError{FileError::Kind::TooLarge};
    const auto text = decodeText(bytes);
    if (!text)
        return text.error();

    if (text->contains('{') || text->contains('[')) {
        const auto document = parseDocument(*text, gameFormat);
        if (!document)
            return document.error();
        return recordFromJson(*document);
    }
    const auto game = parseGame(text->toStdString(), defaults.rules);
    if (!game)
        return FileError{FileError::Kind::BadGame, {}, game.error()};
    return GameRecord{*game, defaults.lineup};
}

Expected<GameRecord, FileError> readGameFile(const QString& path, const ReadingDefaults& defaults)
{
    const auto bytes = readSmallFile(path);
    if (!bytes)
        return bytes.error();
    return readGame(*bytes, defaults);
}

Expected<GameRecord, FileError> readGameBeside(const GameRecord& current, const QByteArray& bytes)
{
    auto record = readGame(bytes, {RuleChoices::exactly(current.game.rules()), current.lineup});
    const bool otherShape =
        !record && record.error().notation &&
        record.error().notation->cause == NotationError{SyntaxError::WrongBoardSize}.cause;
    return otherShape ? readGame(bytes, {{}, current.lineup}) : record;
}

std::optional<WriteError> writeGameFile(const QString& path, const GameRecord& record)
{
    return replaceFile(
        path, QJsonDocument(inEnvelope(toJson(record), gameFormat, versionOf(record))).toJson());
}

QString toMoveListText(const Game& game)
{
    QString moves = QString::fromStdString(toText(game.moves()));
    if (game.start().markCount() == 0 && game.moveCount() > 0)
        return moves;
    return (QString::fromStdString(toText(game.start())) + '\n' + moves).trimmed();
}

} // namespace ttt
