#include "classroom/checker/playing/game_run.h"

#include <QRegularExpression>

namespace ttt::check {

namespace {

using Kind = Turn::Kind;

int marksOn(const Marks& board)
{
    return static_cast<int>(std::ssize(board) -
                            std::count(board.begin(), board.end(), std::nullopt));
}

/// The cells in which a board differs from a position.
std::vector<Cell> differences(const Marks& board, const Position& position)
{
    std::vector<Cell> cells = Rules().cells();
    std::erase_if(cells,
                  [&](Cell cell) { return board[Rules().indexOf(cell)] == position.at(cell); });
    return cells;
}

std::optional<Cell> moveThatEnds(const Position& position)
{
    for (const Cell move : position.legalMoves()) {
        if (position.result(move).isTerminal())
            return move;
    }
    return std::nullopt;
}

} // namespace

QStringList Controls::cellNames() const
{
    if (!isWindow)
        return QStringList(keys).replaceInStrings("\n", " ");
    return {CheckText::tr("top left"),    CheckText::tr("top"),    CheckText::tr("top right"),
            CheckText::tr("left"),        CheckText::tr("centre"), CheckText::tr("right"),
            CheckText::tr("bottom left"), CheckText::tr("bottom"), CheckText::tr("bottom right")};
}

Run::Run(Console& console, const QStringList& answers, int luck)
    : m_console(console), m_screens{console.begin(luck)}
{
    for (const QString& answer : answers)
        give({answer, luck});
}

void Run::give(Input input)
{
    for (const QString& line : input.text.split('\n')) {
        if (!screen().isWaiting)
            return;
        input.text = line;
        m_typed << line;
        m_screens.push_back(m_console.send(input));
        input.extra.remove("edit"); // an edit is made once, and stays
    }
}

std::optional<Failure> Run::failure(std::size_t since) const
{
    for (; since < m_screens.size(); ++since) {
        if (m_screens[since].failure)
            return m_screens[since].failure;
    }
    return std::nullopt;
}

int Run::outcomes(std::size_t since) const
{
    int most = 1;
    for (; since < m_screens.size(); ++since)
        most = std::max(most, m_screens[since].outcomes);
    return most;
}

QString Run::transcript() const
{
    constexpr int mostLines = 24;
    QString text;
    for (std::size_t index = 0; index < m_screens.size(); ++index) {
        text += m_screens[index].text;
        if (!m_screens[index].isWindow && index + 1 < m_screens.size())
            text += m_typed[static_cast<qsizetype>(index)] + '\n';
    }
    static const QRegularExpression needless(R"(^\s*\n|\s+$|\n(?=\n\n))");
    return text.section('\n', -mostLines).remove(needless);
}

QString Run::prompt() const
{
    static const QRegularExpression variable(R"([^\p{L}\n]+|\b[xXoO]\b)");
    return QString(screen().text).remove(variable).trimmed().section('\n', -1);
}

GameRun::GameRun(Console& console, const Controls& controls, int luck)
    : Run(console, controls.opening, luck), m_controls(controls), m_movePrompt(prompt())
{
    const std::vector<Marks> boards = allBoardsSince(0);
    m_hasShownStart = !boards.empty();
    const std::vector<Cell> marked =
        m_hasShownStart ? differences(boards.back(), Position()) : std::vector<Cell>();
    if (marked.size() == 1)
        m_position = Position({}, *boards.back()[Rules().indexOf(marked[0])]).result(marked[0]);
    m_hasBegun =
        screen().isWaiting && !failure() && marked.size() <= (controls.hasComputer ? 1U : 0U);
}

bool GameRun::asksForAMove() const
{
    return screen().isWaiting && screen().isWindow == m_controls.isWindow &&
           (screen().isWindow ? !screen().keymaps.isEmpty() : prompt() == m_movePrompt);
}

std::vector<Marks> GameRun::allBoardsSince(std::size_t screen) const
{
    std::vector<Marks> boards;
    for (; screen < screens().size(); ++screen)
        std::ranges::copy(m_controls.format.boardsIn(screens()[screen].drawings),
                          std::back_inserter(boards));
    return boards;
}

/// An empty board may also be a guide to the cells' numbers.
bool GameRun::isOfANewGame(const Marks& board) const
{
    return marksOn(board) <= (m_position.markCount() > 2 ? 1 : 0);
}

std::vector<Marks> GameRun::boardsSince(std::size_t screen) const
{
    std::vector<Marks> boards = allBoardsSince(screen);
    std::erase_if(boards, [this](const Marks& board) { return isOfANewGame(board); });
    return boards;
}

bool GameRun::hasClearedSince(std::size_t screen) const
{
    const std::vector<Marks> boards = allBoardsSince(screen);
    return m_position.markCount() > 2 && !boards.empty() && isOfANewGame(boards.back());
}

Turn GameRun::play(Cell move, const Input& how)
{
    constexpr int mostPauses = 3;
    const std::size_t since = screens().size();
    const auto after = [&](const QStringList& texts) {
        Input input = how;
        for (const QString& text : texts) {
            input.text = text;
            if (screens().size() > since)
                input.extra.remove("edit");
            give(input);
        }
        return read(move, since);
    };
    const QString key = m_controls.keys[Rules().indexOf(move)];
    const bool wasAsked = asksForAMove() || !m_controls.hasComputer;
    Turn turn = after({key});
    // A window may be slow to reply, or deaf to clicks while it draws.
    if (screen().isWindow && (turn.kind == Kind::NoReply || turn.kind == Kind::Refused))
        turn = after({waitForIt});
    if (screen().isWindow && turn.kind == Kind::Refused)
        turn = after({key, waitForIt});
    for (int pauses = 0; m_controls.pauses && pauses < mostPauses; ++pauses) {
        const bool isSeenToEnd =
            turn.kind == Kind::Played && turn.position().isTerminal() && turn.shown;
        if (!asksForAMove() && !isSeenToEnd)
            turn = after({""});
    }
    if (turn.kind == Kind::NoReply || turn.kind == Kind::Refused)
        turn.kind = confirmed(turn);
    // Our key may have answered some other question.
    if (!wasAsked && (turn.kind == Kind::Refused || turn.kind == Kind::WrongMark))
        turn.kind = Kind::Unread;
    if (turn.kind == Kind::Played)
        m_position = turn.position();
    return turn;
}

Turn GameRun::read(Cell move, std::size_t since) const
{
    Turn turn{.move = move, .failure = failure(since), .outcomes = outcomes(since)};
    for (std::size_t index = since; index < screens().size(); ++index)
        turn.text += screens()[index].text + '\n';
    const std::vector<Marks> boards = boardsSince(since);
    if (!boards.empty())
        turn.shown = boards.back();
    // Whoever starts may have either mark.
    const auto first = boards.empty() ? std::nullopt : boards.front()[Rules().indexOf(move)];
    turn.after = (m_position.markCount() > 0 ? m_position : Position({}, first.value_or(Mark::X)))
                     .result(move);
    compare(turn);

    // Many games end without showing their last move. If one can end the game, it is that.
    const bool hasEnded = !asksForAMove() || hasClearedSince(since);
    const bool isUnseen = turn.kind == Kind::NoReply ||
                          (turn.kind == Kind::Refused && (!turn.shown || !screen().isWaiting));
    if (isUnseen && hasEnded && !turn.failure &&
        (turn.after.isTerminal() || (m_controls.hasComputer && moveThatEnds(turn.after)))) {
        turn.kind = Kind::Played;
        turn.reply = moveThatEnds(turn.after);
    }
    const bool goesOn = turn.kind == Kind::Played && !turn.position().isTerminal();
    if ((isUnseen && turn.kind != Kind::Played) || goesOn) {
        if (!screen().isWaiting || (hasClearedSince(since) && screen().isWindow))
            turn.kind = Kind::Stopped;
    }
    if (turn.failure)
        turn.kind = Kind::Failed;
    return turn;
}

/// Sets the kind and the reply from the board that is shown.
void GameRun::compare(Turn& turn) const
{
    const Position& after = turn.after;
    if (!turn.shown || *turn.shown == m_position.marks()) {
        turn.kind = Kind::Refused;
        return;
    }
    const std::vector<Cell> changed = differences(*turn.shown, after);
    const auto markAt = [&](Cell cell) { return (*turn.shown)[Rules().indexOf(cell)]; };
    const bool isOneOfTheirs = changed.size() == 1 && markAt(changed[0]) == after.sideToMove();
    const bool keepsAll =
        std::ranges::none_of(changed, [&](Cell cell) { return after.at(cell).has_value(); });
    if (changed.empty()) {
        turn.kind = m_controls.hasComputer && !after.isTerminal() ? Kind::NoReply : Kind::Played;
    } else if (!m_controls.hasComputer) {
        turn.kind = Kind::WrongMark;
    } else if (after.isTerminal()) {
        turn.kind = keepsAll || isOneOfTheirs ? Kind::PlayedOn : Kind::WrongMark;
    } else if (isOneOfTheirs && keepsAll) {
        turn.kind = Kind::Played;
        turn.reply = changed[0];
    } else if (keepsAll && m_position.markCount() == 0 && !m_hasShownStart) {
        turn.kind = Kind::Unread; // the computer may have started unseen
    } else {
        turn.kind = keepsAll || isOneOfTheirs ? Kind::IllegalReply : Kind::WrongMark;
    }
    // Some games fill in the last cell for the player.
    if (keepsAll && after.markCount() >= 7 && marksOn(*turn.shown) == 9 &&
        turn.kind != Kind::Played && !after.isTerminal() &&
        Position::fromMarks({}, *turn.shown, after.first()))
        turn.kind = Kind::Unread;
}

/// A mark that is not shown may still have been made. So one more move is tried, and the board
/// after it tells.
Kind GameRun::confirmed(const Turn& turn)
{
    const std::vector<Cell> free = turn.after.isTerminal() && turn.after.markCount() < 9
                                       ? m_position.legalMoves()
                                       : turn.after.legalMoves();
    const auto other = std::ranges::find_if(free, [&](Cell cell) { return cell != turn.move; });
    if (other == free.end())
        return turn.shown && asksForAMove() ? turn.kind : Kind::Unread;
    const bool asked = asksForAMove();
    const std::size_t since = screens().size();
    give({.text = m_controls.keys[Rules().indexOf(*other)], .time = timeForATrial});
    const std::vector<Marks> boards = boardsSince(since);
    const auto landed = std::ranges::find_if(
        boards, [&](const Marks& board) { return board[Rules().indexOf(*other)].has_value(); });
    if (landed == boards.end())
        return turn.shown && (!asked || m_position.markCount() > 0) ? Kind::Stopped : Kind::Unread;

    const Mark own = opponent(turn.after.sideToMove());
    const auto count = [&](const Marks& board, Mark mark) {
        return std::ranges::count(board, std::optional(mark));
    };
    if (turn.kind == Kind::Refused) {
        // Until a move of ours has been seen, our mark is not known.
        const std::optional<Mark> there = (*landed)[Rules().indexOf(turn.move)];
        const bool isFirst = m_position.markCount() == 0;
        return there == own || (isFirst && (there || !m_hasShownStart)) ? Kind::Unread
                                                                        : Kind::Refused;
    }
    // After two moves of ours it may have replied once, but only to the second.
    const auto replies = count(*landed, opponent(own)) - count(turn.after.marks(), opponent(own));
    const bool isOurs = (*landed)[Rules().indexOf(*other)] == own;
    return isOurs && (replies == 0 || (replies == 1 && landed + 1 == boards.end() && asked))
               ? Kind::NoReply
               : Kind::Unread;
}

} // namespace ttt::check
