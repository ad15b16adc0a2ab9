#include "formats/reader.h"

#include "formats/records.h"
#include "formats/typed_board.h"
#include "formats/typed_moves.h"
#include "formats/typed_text.h"

namespace ttt {

namespace {

using ReadResult = Expected<Reading, NotationError>;

/// A phrase that says whose turn it is, or who started.
struct TurnPhrase {
    Mark side = Mark::X;
    bool isOfTheStart = false; ///< "o started"
    bool isBare = false;       ///< "o to move" and no more, as Copy Moves writes it.
    QString phrase{};
    int line = 0;
};

/// What a text holds, before any rules are applied to it.
struct Parts {
    std::vector<Grid> grids;
    TypedMoves moves;
    WantedSize sizeInTitle;
};

/// Gives those phrases, and removes them from `lines`, each with the words that follow it there.
std::vector<TurnPhrase> removeTurnPhrases(QStringList& lines)
{
    static const QRegularExpression phrases(QString(R"re([ \t#(,]{0,9}(?<![a-z])(?<phrase>(?|
        (%1)(?:\sto\s(?:move|play)|'s\s(?:turn|move)|\smoves\snext|,\syour\s(?:turn|move)|先)|
        (?:turno?|to\smove|next|(?:next|current)\splayer):\s(%1)|"turn":\s"(%1)"|
        player\s(%1),\s(?:enter|choose)|(?:turno\sde\s|juega\s|轮到\s?)(%1)|
        (%1)\s(?<start>starts|started|goes\sfirst|moves\sfirst)))(?![a-z])(?<rest>.*))re")
                                                .arg(sideWords),
                                            QRegularExpression::ExtendedPatternSyntaxOption);
    std::vector<TurnPhrase> turns;
    for (int number = 1; QString & line : lines) {
        const QRegularExpressionMatch found = phrases.match(line);
        const QString word = found.captured(2);
        const QString rest = found.captured("rest");
        const bool endsLine = consistsOf(rest, u" \t.:!)");
        const bool isAfterthought =
            isTitle(rest) || (rest.contains(R"(^[ :]*+\(.*\)[ :]*$)"_re) && hasWord(rest));
        const bool boardFollows = found.captured("phrase").startsWith('"') || rest.startsWith(": ");
        // With a move after it, as in "o's turn: b2", it is that move's label.
        if (found.hasMatch() && !holdsOnlyMoves(rest) &&
            (endsLine || isAfterthought || boardFollows)) {
            line.truncate(found.capturedStart());
            if (found.captured("phrase").startsWith('"') || (!endsLine && !isAfterthought))
                line += QString(rest).remove("^: "_re);
            turns.push_back({*sideNamedIn(word), found.hasCaptured("start"),
                             endsLine && word.size() == 1, found.captured("phrase"), number});
        }
        ++number;
    }
    return turns;
}

bool fits(const TurnPhrase& turn, const TypedMoves& moves, const Game& game)
{
    const bool fitsStart = game.start().sideToMove() == turn.side;
    const bool fitsEnd =
        game.position().sideToMove() == turn.side || (game.isOver() && game.moveCount() > 0);
    if (turn.isOfTheStart)
        return game.start().first() == turn.side;
    if (moves.empty() || turn.line >= moves.back().line)
        return fitsEnd;
    if (turn.line >= moves.front().line) // among the moves it is a comment
        return true;
    return fitsStart || (fitsEnd && !turn.isBare); // a title may speak of either
}

/// As in "Gomoku 15x15".
WantedSize sizeInTitle(const QStringList& lines)
{
    for (const QString& line : lines) {
        const QString word = R"((?<![^ \t,.:()])\d+x\d+(?![^ \t,.:()]))"_re.match(line).captured();
        const auto size = parseBoardSize(word);
        if (size && RuleChoices{*size}.rules() && (hasWord(line) || word == line.trimmed()))
            return *size;
    }
    return std::nullopt;
}

Expected<Parts, NotationError> partsOf(QStringList lines, WantedSize wanted)
{
    for (QString& line : lines) { // code fences and comments
        const qsizetype comment = line.indexOf("# |// "_re);
        if (line.trimmed().startsWith("```"))
            line.clear();
        else if (comment >= 0 && hasWord(line.mid(comment)))
            line.truncate(comment);
    }
    const auto board = findBoard(lines, wanted);
    if (const auto error = board ? whyNotOneBoard(*board, lines, wanted) : std::nullopt)
        return *error;
    const auto moves = findMoves(lines, board ? board->end : 0);
    if (!moves)
        return moves.error();
    if (board)
        return Parts{board->grids, *moves, {}};
    if (!moves->empty())
        return Parts{{}, *moves, sizeInTitle(lines)};
    const auto title = std::ranges::find_if(lines, isTitle);
    return NotationError{SyntaxError::Empty, title == lines.end() ? "" : title->trimmed()};
}

/// Plays the moves from the board. The label of the first can show that the other side started.
Expected<Game, NotationError> playFrom(const Grid& grid, const TypedMoves& moves,
                                       RuleChoices choices)
{
    for (const TypedMove& move : moves) {
        const bool isCountedAsDrawn = grid.countsFromZero && move.form == TypedMove::Form::Pair;
        if (move.isCell() ? grid.hasOtherNames && !isCountedAsDrawn : grid.isKeypad)
            return move.error(SyntaxError::OtherLabels);
    }
    const auto countFrom = grid.countsFromZero ? choices.countFrom.value_or(0) : choices.countFrom;
    const auto usual = choices.setUp(grid.size, grid.marks);
    choices.first = opponent(choices.first);
    const auto other = choices.setUp(grid.size, grid.marks);
    const auto toMove = moves.empty() ? std::nullopt : moves.front().side;
    if (other && other->sideToMove() == toMove && !(usual && usual->sideToMove() == toMove))
        return play(moves, *other, countFrom);
    if (usual)
        return play(moves, *usual, countFrom);
    NotationError error = usual.error();
    const auto game = other ? play(moves, *other, countFrom) : other.error();
    error.readings = game ? std::vector{*game} : std::vector<Game>();
    return error;
}

ReadResult playFromBoard(const Parts& parts, RuleChoices choices)
{
    // With its lines of dashes as rules and as rows, a drawing can show two boards.
    const auto first = playFrom(parts.grids.front(), parts.moves, choices);
    const auto last = playFrom(parts.grids.back(), parts.moves, choices);
    if (first && last && parts.grids.size() > 1)
        return NotationError{.cause = SyntaxError::RuledOrEmptyRows, .readings = {*first, *last}};
    if (!first && !last)
        return first.error();
    return Reading{first ? *first : *last, Inferred::Position};
}

ReadResult playFromStart(const Parts& parts, RuleChoices choices)
{
    Inferred inferred = Inferred::Moves;
    if (choices.kind->tools.setUp) { // the other kinds have one board each
        if (parts.sizeInTitle && choices.board && parts.sizeInTitle != choices.board)
            return NotationError{SyntaxError::WrongBoardSize, toText(*parts.sizeInTitle)};
        if (!choices.board) {
            choices.board = parts.sizeInTitle ? parts.sizeInTitle : boardToHold(parts.moves);
            inferred = choices.board && !parts.sizeInTitle ? Inferred::Board : inferred;
        }
    }
    choices.first = parts.moves.front().side.value_or(choices.first);
    const auto start = choices.start();
    const auto game = start ? play(parts.moves, *start, choices.countFrom) : start.error();
    if (!game)
        return game.error();
    return Reading{*game, inferred};
}

/// If the text says whose turn it is, that decides who started.
ReadResult playWithTurn(const Parts& parts, const std::vector<TurnPhrase>& turns,
                        RuleChoices choices)
{
    const auto playOut = parts.grids.empty() ? playFromStart : playFromBoard;
    const auto misfit = [&](const Game& game) {
        return std::ranges::find_if_not(
            turns, [&](const TurnPhrase& turn) { return fits(turn, parts.moves, game); });
    };
    const auto fitsTurn = [&](const ReadResult& reading) {
        if (reading)
            return misfit(reading->game) == turns.end();
        const std::vector<Game>& readings = reading.error().readings;
        return readings.size() > 1 && misfit(readings.front()) == turns.end();
    };
    ReadResult usual = playOut(parts, choices);
    if (turns.empty() || fitsTurn(usual))
        return usual;
    choices.first = opponent(choices.first);
    if (ReadResult other = playOut(parts, choices); fitsTurn(other))
        return other;
    if (!usual || usual->game.isOver())
        return usual;
    const auto turn = misfit(usual->game);
    return NotationError{.cause = SyntaxError::WrongTurn, .text = turn->phrase, .line = turn->line};
}

/// For text that is neither a board nor moves: the error for whichever it was meant to be.
NotationError likeliestError(const QString& text, const NotationError& asMoves,
                             const RuleChoices& choices)
{
    const QStringList lines = text.split('\n');
    if (findBoard(lines, choices.board) || namesACell(text))
        return asMoves;
    if (const auto position = parsePosition(text, choices);
        !position && text.contains('/') && !hasAnyOf(text, u"0123456789[({|,"))
        return position.error();
    const bool hasMarks = !wordsIn(text).filter("^[._-]*+[xo][xo._-]*+$"_re).isEmpty();
    const bool couldBeMoves =
        hasAnyOf(text, u"123456789") && (text.contains(':') || !hasAnyOf(text, u"[({|,."));
    return hasMarks && !couldBeMoves && !asMoves.is(SyntaxError::MoveInWords) ? whyNoBoard(lines)
                                                                              : asMoves;
}

} // namespace

ReadResult readTyped(const QString& typed, const RuleChoices& choices)
{
    if (isRecord(typed))
        return readRecord(typed, choices);
    if (typed.size() > maxTypedLength)
        return NotationError{SyntaxError::TooLong};

    const QString text = inPlainCharacters(typed);
    const bool isOneLine = !text.trimmed().contains('\n');
    const auto plain = parsePlainGame(text, choices);
    if (plain && plain->moveCount() == 0 && isOneLine) // it has no other reading
        return Reading{*plain};

    QStringList lines = text.split('\n');
    const std::vector<TurnPhrase> turns = removeTurnPhrases(lines);
    const auto parts = partsOf(lines, choices.board);
    const ReadResult reading = parts ? playWithTurn(*parts, turns, choices) : parts.error();
    if (reading)
        return plain && *plain == reading->game ? Reading{*plain} : *reading;
    NotationError error = reading.error();
    if (std::holds_alternative<SyntaxError>(error.cause) && error.readings.empty())
        error = likeliestError(lines.join('\n'), error, choices);
    error.line = isOneLine ? 0 : error.line;
    return error;
}

Expected<Game, NotationError> parseGame(const QString& text, const RuleChoices& choices)
{
    const auto reading = readTyped(text, choices);
    if (!reading)
        return reading.error();
    return reading->game;
}

} // namespace ttt
