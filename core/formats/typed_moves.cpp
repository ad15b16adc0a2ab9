#include "formats/typed_moves.h"

#include "formats/typed_text.h"

namespace ttt {

namespace {

using Form = TypedMove::Form;

/// One alternative for each thing that a line can hold. The first that fits is taken, and the
/// punctuation between them is passed over.
constexpr auto moveGrammar = R"re((?x)
    # A move
      (?<pair> [(\[{] [ \t'"]*+ (?<pairRow> NUMBER) [ ,;'"]++ (?<pairColumn> NUMBER) [ \t'"]*+ [)\]}] )
    | (?<board> POINT) [ \t]*+ [-/.:] [ \t]*+ (?<place> POINT) (?! LETTER | -?\d )
    | (?! x | o[ ] | p[12][ \t]*: ) (?<column> [a-z]) (?: - | [ ] (?!\d+x) )? (?<row> NUMBER)
    | (?<rowFirst> NUMBER) -? (?<columnLast> [a-wyz]) (?! LETTER | \d\d?(?![a-z\d]) )

    # What goes before a move. A mark that is followed as in "x . 0" or "x,,o" is a board's.
    | (?<side> SIDE) (?: 's )? (?= [a-z]\d | (?!LETTER) )
        (?! GAP*?,GAP*?, | (?=GAP*+\d) GAP*?[|._] )
    | (?: player GAP*+ | p (?=[12][ \t]*:) ) (?<player> NUMBER)
    | (?<moveNumber> NUMBER (?=[.):]) | (?<=\#) NUMBER ) (?= GAP*+. )
        (?! [^a-z\d(\[[:^ascii:]]*+ \d++[.):] GAP*+. )
        (?<isLikeATime> (?= [.:]\d++ (?! GAP*+[a-z](?!LETTER) ) ) )?

    # A cell's number, but neither "-5" nor the "3" of "3x3" or "3rd"
    | (?<!^-) (?<![^-a-z\d[:^ascii:]]-) (?! \d++[.):] GAP*+. )
        (?<number> NUMBER (?= (?!LETTER) | (?!x) (?: [a-z] | SIDE[a-z]? ) (?!LETTER) )
                 | (?<=[xo]|[xo][ ]) NUMBER (?=x) )

    # Up to eight words that end in a colon, of which only the last may be a number
    | (?= [xo]*+ (?!x|o)LETTER [xo]*+ LETTER )
        (?<label> (?: WORD GAP*+ ){0,7}? (?: WORD | \d++ ) ) (?= [ '")]*+ [:=] )
    | (?<filler> moves? | player | plays | played | takes | then | and | at | to ) (?!LETTER)
    | (?= LETTER | \d ) [^ \t,;]++
)re";

const QRegularExpression& compiledMoveGrammar()
{
    static const QRegularExpression grammar(QString(moveGrammar)
                                                .replace("WORD", R"((?![a-z]-?\d)LETTER++)")
                                                .replace("LETTER", "[a-z[:^ascii:]]")
                                                .replace("GAP", R"([^a-z\d[:^ascii:]])")
                                                .replace("NUMBER", R"(\d{1,9}+(?!\d))")
                                                .replace("POINT", "(?:[ns][we]|[nswec])")
                                                .replace("SIDE", sideWords));
    return grammar;
}

/// The place of a compass point in a square of three by three.
Cell compassPoint(const QString& word)
{
    static const QStringList points{"nw", "n", "ne", "w", "c", "e", "sw", "s", "se"};
    return classicRules.cellAt(static_cast<int>(points.indexOf(word)));
}

bool isPunctuation(QChar c)
{
    return c.unicode() < 0x80 && !c.isLetterOrNumber();
}

/// Notes in `move` the side, number or label that `token` gives it. False if it is none of those.
bool takeHeading(const QRegularExpressionMatch& token, TypedMove& move, bool followsACell)
{
    if (token.hasCaptured("side") && !move.side) {
        move.side = sideNamedIn(token.captured("side"));
    } else if (token.hasCaptured("player")) {
        move.label = 'p' + token.captured("player");
    } else if (token.hasCaptured("moveNumber")) {
        move.moveNumber = token.captured("moveNumber").toInt();
        return !followsACell || !token.hasCaptured("isLikeATime");
    } else if (token.hasCaptured("label")) {
        move.label = token.captured("label");
        if (const auto side = sideNamedIn(move.label))
            move.side = side;
        if (const auto counted = R"(^move\W*(\d{1,9})$)"_re.match(move.label); counted.hasMatch())
            move.moveNumber = counted.captured(1).toInt();
    } else {
        return token.hasCaptured("filler");
    }
    return true;
}

void takeMove(const QRegularExpressionMatch& token, const QString& line, TypedMove& move)
{
    const auto number = [&](const char* group) { return token.captured(group).toInt(); };
    const auto letter = [&](const char* group) { return token.captured(group)[0].unicode() - 'a'; };
    const QChar* const end = line.begin() + token.capturedEnd();
    move.text = token.captured();
    move.after = QStringView(end, std::find_if_not(end, line.end(), isPunctuation)).toString();
    if (token.hasCaptured("pair")) {
        move.form = Form::Pair;
        move.cell = {number("pairColumn"), number("pairRow")};
    } else if (token.hasCaptured("board")) {
        move.form = Form::Compass;
        move.cell =
            step(compassPoint(token.captured("place")), compassPoint(token.captured("board")), 3);
    } else if (token.hasCaptured("column")) {
        move.form = Form::Name;
        move.cell = {letter("column"), number("row") - 1};
    } else if (token.hasCaptured("rowFirst")) {
        move.form = Form::RowFirst;
        move.cell = {letter("columnLast"), number("rowFirst") - 1};
    } else if (token.hasCaptured("number")) {
        move.form = Form::Number;
        move.number = number("number");
    } else { // all from blank to blank, as far as a message could quote it
        constexpr int reach = 30;
        const qsizetype start = token.capturedStart();
        const QString before = line.mid(start - reach, reach);
        move.text = R"([^ \t,;]*$)"_re.match(before).captured() +
                    R"(^[^ \t,;]*)"_re.match(line.mid(start, reach)).captured();
    }
}

} // namespace

bool hasForm(const TypedMoves& moves, TypedMove::Form form)
{
    return std::ranges::find(moves, form, &TypedMove::form) != moves.end();
}

bool hasCells(const TypedMoves& moves)
{
    return std::ranges::any_of(moves, &TypedMove::isCell);
}

std::optional<Mark> sideNamedIn(const QString& text)
{
    static const QRegularExpression last(
        QString("^.*(?<![a-z[:^ascii:]])(%1)(?![a-z[:^ascii:]])").arg(sideWords));
    const QString word = last.match(text).captured(1);
    if (word.isEmpty())
        return std::nullopt;
    return word.contains("^(x|black|negras|黑)"_re) ? Mark::X : Mark::O;
}

bool joinsSideToNumber(const QString& text)
{
    return text.contains(R"((?<![a-z[:^ascii:]])x[^a-z\d\n[:^ascii:]]*+\d)"_re);
}

TypedMoves scanMoves(QString line, bool oIsASide)
{
    if (oIsASide || joinsSideToNumber(line))
        line.replace(R"((?<![a-z])o-?(?=\d))"_re, "o ");
    TypedMoves moves;
    TypedMove next{.startsLine = true};
    for (const QRegularExpressionMatch& token : compiledMoveGrammar().globalMatch(line)) {
        const bool followsACell = !moves.empty() && moves.back().isCell();
        const bool isInBrackets = token.hasCaptured("side") &&
                                  line.mid(token.capturedStart() - 1, 1) == "(" &&
                                  line.mid(token.capturedEnd(), 1) == ")";
        if (isInBrackets && followsACell && !moves.back().side) { // "b2 (x)"
            moves.back().side = sideNamedIn(token.captured());
        } else if (!takeHeading(token, next, followsACell)) {
            takeMove(token, line, next);
            moves.push_back(std::exchange(next, {}));
        }
        next.startsLine = false;
    }
    if (next.side) // a side with no move: more likely a row of a board
        moves.push_back({.text = wordsIn(line).constLast()});
    return moves;
}

bool namesACell(const QString& line)
{
    return hasCells(scanMoves(line));
}

bool holdsOnlyMoves(const QString& line)
{
    const TypedMoves moves = scanMoves(line);
    // "[1, 0, 2]" is more likely a row of a board.
    const bool isCodedRow = hasAnyOf(line, u"[({") && !hasCells(moves) &&
                            moves.size() >= Rules::minSide && !hasAnyOf(line, u"3456789");
    return !moves.empty() && !hasForm(moves, Form::Unknown) && !isCodedRow;
}

} // namespace ttt
