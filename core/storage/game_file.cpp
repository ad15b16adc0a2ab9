#include "storage/game_file.h"

#include "formats/records.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace ttt {

namespace {

/// Whether the text has a JSON field whose name matches the pattern `names`.
bool hasJsonField(const QString& text, const QString& names)
{
    const QRegularExpression field(QString(R"re("(%1)"\s*+:)re").arg(names),
                                   QRegularExpression::CaseInsensitiveOption);
    return text.contains('{') && text.contains(field);
}

Expected<OpenedGame, FileError> openJson(const QString& text)
{
    const auto document = parseDocument(text, gameFormat);
    const auto record = document ? recordFromJson(*document) : document.error();
    if (record)
        return OpenedGame{*record};
    FileError error = record.error();
    if (error.notation)
        error.notation->readings.clear(); // a game file says who started
    return error;
}

/// It was other people's game, so no computer takes a seat.
Expected<OpenedGame, FileError> openRecord(const std::string& text, const RuleChoices& rules)
{
    const auto reading = readTyped(text, rules);
    if (!reading)
        return FileError{FileError::Kind::BadGame, {}, reading.error()};
    Lineup lineup;
    for (const Mark side : bothMarks) {
        const QString name = QString::fromStdString(reading->names[side]).simplified();
        const bool isLegible = !name.contains(QChar::ReplacementCharacter);
        lineup.players[side] = {.name = isLegible ? name.left(Player::maxNameLength).trimmed()
                                                  : QString()};
    }
    return OpenedGame{
        {.game = reading->game, .lineup = lineup, .rowsFromTop = reading->rowsFromTop},
        reading->inferred};
}

} // namespace

Expected<OpenedGame, FileError> openGame(const QByteArray& bytes, const ReadingDefaults& defaults)
{
    if (bytes.size() > maxDocumentBytes)
        return FileError{FileError::Kind::TooLarge};
    // A record's moves are ASCII, whatever code page its comments are in.
    if (const QString loose = decodeLoosely(bytes);
        !loose.trimmed().startsWith('{') && isRecord(loose.toStdString()))
        return openRecord(loose.toStdString(), defaults.rules);
    const auto text = decodeText(bytes);
    if (!text)
        return text.error();
    if (hasJsonField(*text, "format|version|moves|rules"))
        return openJson(*text);

    const auto reading = readTyped(text->toStdString(), defaults.rules);
    // Other JSON is taken only as a board, whose cells may have names: {"top-left": "X", ...}.
    const bool isBoard =
        reading ? reading->inferred == Inferred::Position
                : std::holds_alternative<PositionError>(reading.error().cause) ||
                      reading.error().cause == NotationError{SyntaxError::WrongBoardSize}.cause;
    if (!isBoard && hasJsonField(*text, R"([^"]*+)"))
        return openJson(*text);
    if (!reading)
        return FileError{FileError::Kind::BadGame, {}, reading.error()};
    return OpenedGame{{reading->game, defaults.lineup}, reading->inferred};
}

Expected<OpenedGame, FileError> openGameBeside(const GameRecord& current, const QByteArray& bytes)
{
    const Position& start = current.game.start();
    auto here = openGame(bytes, {RuleChoices::exactly(start.rules()), current.lineup});
    if (here || !here.error().notation)
        return here;
    const auto& cause = here.error().notation->cause;
    auto elsewhere = openGame(bytes, {{}, current.lineup});
    if (!start.tools().setUp) {
        // A slip in Ultimate stays a slip: only cells beyond its board make it another game.
        const auto isBeyond = [&](Cell cell) { return !start.rules().contains(cell); };
        const bool isLarger =
            elsewhere && std::ranges::any_of(elsewhere->record.game.moves(), isBeyond);
        return isLarger ? elsewhere : here;
    }
    const bool hasOwnBoard = cause == NotationError{SyntaxError::WrongBoardSize}.cause;
    const bool fitsElsewhere =
        elsewhere ? elsewhere->inferred != Inferred::Nothing
                  : !elsewhere.error().notation.value_or(NotationError()).readings.empty();
    return hasOwnBoard || (fitsElsewhere && here.error().notation->readings.empty()) ? elsewhere
                                                                                     : here;
}

Expected<GameRecord, FileError> readGame(const QByteArray& bytes, const ReadingDefaults& defaults)
{
    const auto opened = openGame(bytes, defaults);
    if (!opened)
        return opened.error();
    return opened->record;
}

Expected<GameRecord, FileError> readGameFile(const QString& path, const ReadingDefaults& defaults)
{
    const auto bytes = readSmallFile(path);
    if (!bytes)
        return bytes.error();
    return readGame(*bytes, defaults);
}

std::optional<WriteError> writeGameFile(const QString& path, const GameRecord& record)
{
    if (path.endsWith(".sgf", Qt::CaseInsensitive) && sgf::canHold(record.game.rules())) {
        const PerMark<std::string> names{record.lineup[Mark::X].name.toStdString(),
                                         record.lineup[Mark::O].name.toStdString()};
        return replaceFile(
            path, QByteArray::fromStdString(sgf::write(record.game, names, record.rowsFromTop)));
    }
    return replaceFile(
        path, QJsonDocument(inEnvelope(toJson(record), gameFormat, versionOf(record))).toJson());
}

} // namespace ttt
