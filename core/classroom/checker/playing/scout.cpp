#include "classroom/checker/playing/scout.h"

#include <numeric>

namespace ttt::check {

namespace {

constexpr int mostRuns = 300; // for one search
constexpr int mostTimeOutsOnTrial = 2;
constexpr std::size_t mostQuestions = 7;

/// One of the eight ways to turn or mirror the board.
Cell turned(int index, int symmetry)
{
    Cell cell = Rules().cellAt(index);
    if ((symmetry & 1) != 0)
        cell.column = 2 - cell.column;
    if ((symmetry & 2) != 0)
        cell.row = 2 - cell.row;
    return (symmetry & 4) != 0 ? Cell{cell.row, cell.column} : cell;
}

bool isPromising(const QString& answer, const Prompt& prompt)
{
    const auto option = std::ranges::find(prompt.options, answer, &Option::text);
    return option != prompt.options.end() && option->promise > Option::Promise::Unknown;
}

/// A window's settings do not hold up its game, so the good ones are clicked before any move: one
/// for the level, and one for the opponent.
bool isWorthClickingFirst(const Option& option, const QStringList& clicked, const Prompt& prompt)
{
    const auto isLevel = [](const Option& each) { return each.promise >= Option::Promise::Hard; };
    return option.promise > Option::Promise::Unknown &&
           std::ranges::none_of(prompt.options, [&](const Option& other) {
               return clicked.contains(other.text) && other.promise > Option::Promise::Unknown &&
                      isLevel(other) == isLevel(option);
           });
}

/// Then an answer has been taken for a move.
bool showsAGameUnderWay(const Screen& screen)
{
    const std::vector<Marks> boards = boardsIn(screen.text);
    return !boards.empty() && std::ranges::count(boards.front(), std::optional<Mark>()) < 8;
}

} // namespace

std::optional<Controls> Scout::find(const QStringList& given, const QStringList& liked)
{
    m_liked = liked;
    m_runs = 0;
    m_timeOuts = 0;
    m_console.setOnTrial(true);
    auto controls = search(given, {});
    m_console.setOnTrial(false);
    return controls;
}

bool Scout::hasGivenUp() const
{
    return m_runs >= mostRuns || m_timeOuts >= mostTimeOutsOnTrial || m_stop.stop_requested();
}

/// Depth first. `prompts` are those that the end of `opening` answers.
std::optional<Controls> Scout::search(const QStringList& opening, std::vector<Prompt> prompts)
{
    const Dialogue dialogue(m_console, opening);
    const Screen& screen = dialogue.screen();
    noteObstacle(dialogue, false);
    if (!screen.takesInput() || (!prompts.empty() && showsAGameUnderWay(screen)))
        return std::nullopt;
    const Prompt prompt = promptOn(screen);
    const bool isAskedAgain = !prompts.empty() && !prompt.question.isEmpty() &&
                              prompts.back().question == prompt.question;
    // Two menus may end in the same question.
    const bool isANewMenu = isAskedAgain && prompt.text.count('\n') > 1 &&
                            !prompts.back().text.endsWith(prompt.text.section('\n', -3));
    if (isAskedAgain && !screen.isWindow && !isANewMenu)
        return std::nullopt;
    prompts.push_back(prompt);

    QStringList beforeMoves;
    QStringList afterMoves;
    for (const Option& option : prompt.options) {
        if (screen.isWindow && opening.contains(option.text))
            continue;
        const bool comesFirst = screen.isWindow ? isWorthClickingFirst(option, opening, prompt)
                                                : !prompt.seemsToWantAMove;
        (comesFirst ? beforeMoves : afterMoves) << option.text;
    }
    afterMoves << prompt.guesses;

    if (auto controls = searchAnswers(beforeMoves, opening, prompts))
        return controls;
    Controls controls{.opening = opening, .prompts = prompts, .isWindow = screen.isWindow};
    const Trial trial = tryKeymaps(screen, controls);
    if (trial == Trial::Answered)
        return controls;
    // Of the clicks that leave a window as it was, only a good setting is worth building on.
    const bool isADeadEnd = screen.isWindow ? isAskedAgain && !isPromising(opening.last(), prompt)
                                            : trial == Trial::Unanswered;
    if (isADeadEnd)
        return std::nullopt;
    afterMoves.removeIf([&](const QString& answer) { return beforeMoves.contains(answer); });
    return searchAnswers(afterMoves, opening, prompts);
}

std::optional<Controls> Scout::searchAnswers(const QStringList& answers, const QStringList& opening,
                                             const std::vector<Prompt>& prompts)
{
    QStringList inOrder = answers;
    inOrder.removeDuplicates();
    std::ranges::stable_partition(inOrder, [&](const QString& answer) {
        return m_liked.value(opening.size(), "\n") == answer;
    });
    for (const QString& answer : std::as_const(inOrder)) {
        if (hasGivenUp() || prompts.size() > mostQuestions)
            break;
        if (auto controls = search(opening + QStringList(answer), prompts))
            return controls;
    }
    return std::nullopt;
}

Scout::Trial Scout::tryKeymaps(const Screen& screen, Controls& controls)
{
    QList<QStringList> keymaps = screen.isWindow ? screen.keymaps : typedKeymaps();
    if (keymaps.contains(m_lastKeymap))
        keymaps.move(keymaps.indexOf(m_lastKeymap), 0);
    for (const QStringList& keymap : std::as_const(keymaps)) {
        const Trial trial = tryKeymap(keymap, controls);
        if (trial != Trial::Refused) {
            m_lastKeymap = keymap;
            return trial;
        }
    }
    return Trial::Refused;
}

/// Opens several games with it, until only one way of turning the board fits them all.
Scout::Trial Scout::tryKeymap(const QStringList& keymap, Controls& controls)
{
    std::vector<int> symmetries(8);
    std::iota(symmetries.begin(), symmetries.end(), 0);
    int movesSeen = 0;
    int movesNeeded = 2;
    Trial trial = Trial::Unanswered;
    for (const int index : {1, 8, 3, 2, 7, 6, 5, 0}) {
        if (symmetries.empty() || hasGivenUp())
            break;
        Dialogue dialogue(m_console, controls.opening);
        const Game start = dialogue.start();
        // A key that fails is excused if its cell may be taken, so more must be seen to work.
        movesNeeded = start.moveCount() > 0 ? 4 : movesNeeded;
        dialogue.type(keymap[index]);
        bool isSeen = false;
        std::erase_if(symmetries, [&](int symmetry) {
            const Cell move = turned(index, symmetry);
            if (start.position().at(move))
                return false;
            const Dialogue::Sight sight = dialogue.sight(start, move);
            isSeen = isSeen || sight.game;
            if (sight.hasReplied) {
                trial = Trial::Answered;
                controls.side = opponent(sight.game->position().sideToMove());
                controls.first = sight.game->start().first();
            }
            return !sight.game;
        });
        movesSeen += isSeen ? 1 : 0;
        noteObstacle(dialogue, movesSeen >= movesNeeded);
        m_hasTriedAMove = true;
        if (symmetries.size() == 1 && movesSeen >= movesNeeded) {
            controls.keys = keymap;
            for (int key = 0; key < keymap.size(); ++key)
                controls.keys[Rules().indexOf(turned(key, symmetries.front()))] = keymap[key];
            return trial;
        }
    }
    return Trial::Refused;
}

/// Counts the run, and keeps it if it says more than any before.
void Scout::noteObstacle(const Dialogue& dialogue, bool showsOurMove)
{
    using Kind = ProgramProblem::Kind;
    const Screen& screen = dialogue.screen();
    ++m_runs;
    m_timeOuts += screen.state == Screen::State::TimedOut ? 1 : 0;

    // Many programs fail or loop on input that they do not expect, so only the first tries count.
    const bool wasFairlyTried = !m_hasTriedAMove || showsOurMove;
    ProgramProblem obstacle{Kind::NoBoard};
    if (screen.problem)
        obstacle = *screen.problem;
    else if (wasFairlyTried && screen.state == Screen::State::TimedOut)
        obstacle.kind = Kind::Hangs;
    else if (wasFairlyTried && screen.state == Screen::State::Flooded)
        obstacle.kind = Kind::Floods;
    else if (screen.failure && wasFairlyTried)
        obstacle = {screen.failureMayBeOurs ? Kind::BeyondStandIns : Kind::GameFailed,
                    QString::fromStdString(screen.failure->text), screen.failure->place};
    else if (showsOurMove)
        obstacle.kind = Kind::NoReply;
    else if (screen.isWindow || !boardsIn(screen.text).empty())
        obstacle.kind = Kind::MoveNotTaken;

    if (screen.problem || obstacle.kind > m_obstacle.kind ||
        (obstacle.kind == m_obstacle.kind && m_transcript.isEmpty())) {
        m_obstacle = obstacle;
        m_obstacle.typed = dialogue.typed();
        m_transcript = dialogue.transcript();
    }
}

} // namespace ttt::check
