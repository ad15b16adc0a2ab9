#include "classroom/checker/playing/probes.h"

#include "classroom/checker/card_text.h"
#include "formats/typed_text.h"

namespace ttt::check {

namespace {

/// Whether the question names that answer, as in "or 0 to quit".
bool isOfferedBy(const Screen& screen, const QString& text)
{
    const QString word = QRegularExpression::escape(text.simplified().section(' ', 0, 0));
    return !text.isEmpty() && screen.text.trimmed().section('\n', -1).contains(
                                  QRegularExpression(R"((?<![\w-]))" + word + R"(\b(?!-))"));
}

/// Gives `text`, and then makes a move. Empty if nothing is seen to have changed. `change` is the
/// sentence for a board that has.
std::optional<Fault> faultAfter(GameRun& run, const Controls& controls, const QString& text,
                                const QString& change)
{
    const std::size_t since = run.screens().size();
    const Marks before = run.position().marks();
    const bool isOffered = isOfferedBy(run.screen(), text);
    // A row that is refused at once is not followed by a column.
    const bool asksTwice = controls.keys[0].contains('\n');
    run.give({.text = text.section('\n', 0, 0), .time = timeForATrial});
    if (asksTwice &&
        (!run.asksForAMove() || (!text.isEmpty() && run.screen().text.trimmed().isEmpty())))
        run.give({.text = text.section('\n', -1), .time = timeForATrial});
    if (controls.isWindow)
        run.give({waitForIt});
    const auto fault = [&](FaultKind kind, const QString& sentence) {
        Fault found = faultOf(run, controls, kind, sentence);
        found.board = before;
        return found;
    };
    if (const auto failure = run.failure(since)) {
        Fault found = faultOf(run, controls, *failure);
        found.board = before;
        return found;
    }
    if (!run.screen().isWaiting)
        return isOffered ? std::nullopt
                         : std::optional(fault(FaultKind::Exits, CheckText::tr("The game ends.")));
    const std::vector<Marks> boards = run.boardsSince(since);
    if (!boards.empty() && boards.back() != before)
        return fault(FaultKind::AcceptsIllegalMove, change);

    // A turn that was lost may show only now.
    if (!run.asksForAMove() && asksTwice)
        return std::nullopt;
    const Turn turn = run.play(run.position().legalMoves().back(), {.time = timeForATrial});
    if (turn.kind == Turn::Kind::WrongMark || turn.kind == Turn::Kind::IllegalReply)
        return fault(FaultKind::AcceptsIllegalMove, change);
    return std::nullopt;
}

/// A letter, an empty line, and the numbers next to the range, each in the form of a move.
QStringList badInputsFor(const QStringList& keys)
{
    const QRegularExpression& digit = R"(\d)"_re;
    const QStringList digits = keys.join("").split("").filter(digit);
    QStringList inputs{QString(keys[4]).replace(R"(\w)"_re, "k"), ""};
    if (!digits.isEmpty()) {
        const auto [least, most] = std::ranges::minmax(digits);
        inputs << QString(keys[4]).replace(digit, QString::number(most.toInt() + 1));
        inputs << QString(keys[4]).replace(digit, QString::number(least.toInt() - 1));
    }
    return inputs;
}

} // namespace

void probeInput(Console& console, const Controls& controls, RuleRows& rows)
{
    // Each probe is made after one move that works, and only if the move after it works too.
    const auto probe = [&](Check check, std::size_t first,
                           const std::function<QString(const Turn&)>& textFor,
                           const QString& change) {
        const auto opened = [&](GameRun& run) {
            return run.play(run.position().legalMoves()[first]);
        };
        GameRun run(console, controls);
        const Turn turn = run.hasBegun() ? opened(run) : Turn();
        if (turn.kind != Turn::Kind::Played)
            return;
        const auto fault = faultAfter(run, controls, textFor(turn), change);
        if (!fault) {
            rows.addPass(check, dutyOf(keyOf(check)));
            return;
        }
        if (const auto failure = run.failure(); failure && failure->isOurs) {
            rows.addDoubt(check, fault->sentence, fault->printed);
            return;
        }
        GameRun plain(console, controls);
        if (plain.hasBegun() && opened(plain).kind == Turn::Kind::Played &&
            plain.play(plain.position().legalMoves().back()).kind == Turn::Kind::Played)
            rows.addFault(check, *fault);
    };
    const auto keyOfCell = [&](Cell cell) { return controls.keys[Rules().indexOf(cell)]; };
    const QString taken = CheckText::tr("A move on a taken cell changes the game.");
    for (const std::size_t first : {0, 4}) {
        probe(
            Check::TakenCell, first, [&](const Turn& turn) { return keyOfCell(turn.move); }, taken);
        probe(
            Check::TakenCell, first,
            [&](const Turn& turn) { return keyOfCell(turn.reply.value_or(turn.move)); }, taken);
    }
    // The first and last cells stay free, since "10" may be read as 1, and "0" as the index -1.
    for (const QString& text : controls.isWindow ? QStringList() : badInputsFor(controls.keys))
        probe(
            Check::BadInput, 2, [&](const Turn&) { return text; },
            CheckText::tr("That is no cell, but it changes the game."));
    if (controls.isWindow)
        rows.addDoubt(Check::BadInput, CheckText::tr("A window takes no typed moves."));
}

bool goesOn(GameRun& run, const Controls& controls)
{
    const Position end = run.position();
    const bool asksForAMove = run.asksForAMove() && !run.hasClearedSince(run.screens().size() - 1);
    std::vector<Cell> free = Rules().cells();
    std::erase_if(free, [&](Cell cell) { return end.at(cell).has_value(); });
    const std::size_t since = run.screens().size();
    run.give({.text = controls.keys[free.empty() ? 0 : Rules().indexOf(free.front())],
              .time = timeForATrial});
    const std::vector<Marks> boards = run.boardsSince(since);
    if (free.empty()) {
        // A full board can take no move, but a terminal may ask for one for ever.
        const bool isNewGame = std::ranges::any_of(boards, [](const Marks& board) {
            return std::count(board.begin(), board.end(), std::nullopt) > 0;
        });
        return !controls.isWindow && asksForAMove && !run.prompt().isEmpty() &&
               run.screen().isWaiting && !isNewGame && !run.hasClearedSince(since);
    }
    return std::ranges::any_of(boards, [&](Marks board) {
        const bool isMarked = board[Rules().indexOf(free.front())].has_value();
        for (const Cell cell : free)
            board[Rules().indexOf(cell)].reset();
        return isMarked && board == end.marks();
    });
}

} // namespace ttt::check
