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

/// A five-in-a-row record is of other people's game, so no computer takes a seat.
Expected<OpenedGame, FileError> openRecord(const QString& text, const RuleChoices& rules)
{
    const auto reading = readTyped(text, rules);
    if (!reading)
        return FileError{FileError::Kind::BadGame, {}, reading.error()};
    Lineup lineup;
    for (const Mark side : bothMarks) {
        const QString name = reading->names[side].simplified();
        const bool isLegible = !name.contains(QChar::ReplacementCharacter);
        lineup.players[side] = {.name = isLegible ? name.left(Player::maxNameLength).trimmed()
                                                  : QString()};
    }
    return OpenedGame{
        {.game = reading->game, .lineup = lineup, .rowsFromTop = reading->rowsFromTop},
        reading->inferred};
}

} // namespace

Expected<OpenedGame, FileError> openGame(const QString& text, const ReadingDefaults& defaults)
{
    if (text.size() > maxDocumentBytes)
        return FileError{FileError::Kind::TooLarge};
    if (!text.trimmed().startsWith('{') && isRecord(text))
        return openRecord(text, defaults.rules);
    if (hasJsonField(text, "format|version|moves|rules"))
        return openJson(text);

    const auto reading = readTyped(text, defaults.rules);
    // Other JSON is taken only as a board, whose cells may have names: {"top-left": "X", ...}.
    const bool isBoard = reading ? reading->inferred == Inferred::Position
                                 : std::holds_alternative<PositionError>(reading.error().cause) ||
                                       reading.error().is(SyntaxError::WrongBoardSize);
    if (!isBoard && hasJsonField(text, R"([^"]*+)"))
        return openJson(text);
    if (!reading && text.contains(QChar::ReplacementCharacter))
        return FileError{FileError::Kind::NotText};
    if (!reading)
        return FileError{FileError::Kind::BadGame, {}, reading.error()};
    return OpenedGame{{reading->game, defaults.lineup}, reading->inferred};
}

Expected<OpenedGame, FileError> openGameBeside(const GameRecord& current, const QString& text)
{
    const Position& start = current.game.start();
    auto here = openGame(text, {RuleChoices::exactly(start.rules()), current.lineup});
    if (here || !here.error().notation)
        return here;
    auto elsewhere = openGame(text, {{}, current.lineup});
    if (!start.tools().setUp) {
        // An illegal move in Ultimate or Vanishing is reported as one. The text is taken for
        // another game only if it names cells beyond this board.
        const auto isBeyond = [&](Cell cell) { return !start.rules().contains(cell); };
        const bool isLarger =
            elsewhere && std::ranges::any_of(elsewhere->record.game.moves(), isBeyond);
        return isLarger ? elsewhere : here;
    }
    const bool hasOwnBoard = here.error().notation->is(SyntaxError::WrongBoardSize);
    const bool fitsElsewhere =
        elsewhere ? elsewhere->inferred != Inferred::Nothing
                  : !elsewhere.error().notation.value_or(NotationError()).readings.empty();
    return hasOwnBoard || (fitsElsewhere && here.error().notation->readings.empty()) ? elsewhere
                                                                                     : here;
}

std::optional<WriteError> writeGameFile(const QString& path, const GameRecord& record)
{
    if (path.endsWith(".sgf", Qt::CaseInsensitive) && sgf::canHold(record.game.rules())) {
        const PerMark<QString> names{record.lineup[Mark::X].name, record.lineup[Mark::O].name};
        return replaceFile(path, sgf::write(record.game, names, record.rowsFromTop).toUtf8());
    }
    return replaceFile(path, QJsonDocument(inEnvelope(toJson(record), gameFormat)).toJson());
}

} // namespace ttt
