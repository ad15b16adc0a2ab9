#include "classroom/checker/playing/opening_search.h"

#include "classroom/checker/playing/menus.h"
#include "classroom/checker/playing/rule_rows.h"

#include <QRegularExpression>

namespace ttt::check {

namespace {

using namespace std::chrono_literals;

constexpr qsizetype mostAnswers = 8;
constexpr qsizetype mostClicks = 4;
constexpr int mostGuesses = 2;
constexpr int mostVisits = 600;
constexpr auto mostTime = 90s; // without the games that are played meanwhile

bool showsANewBoard(const Screen& screen)
{
    return std::ranges::any_of(screen.drawings, looksLikeANewBoard);
}

bool showsAnythingNew(const Screen& screen, const Screen& before)
{
    return std::ranges::any_of(screen.drawings, [&](const Drawing& drawing) {
        return std::ranges::none_of(before.drawings,
                                    [&](const Drawing& old) { return old.cells == drawing.cells; });
    });
}

bool hasJustShownABoard(const Run& run)
{
    return showsANewBoard(run.screen()) &&
           std::ranges::count_if(run.screens(), showsANewBoard) == 1;
}

/// Whether the last question is the one before it, now put to another player: only its numbers or
/// marks may differ. A refusal would add words, or, after an answer that was not offered, repeat
/// the question exactly.
bool isAskedOfAnother(const Run& run, bool wasOffered)
{
    static const QRegularExpression variable(R"(\P{L}|\b[xXoO]\b)");
    QString text = run.screen().text.trimmed();
    QString earlier = run.screens().rbegin()[1].text.trimmed();
    return (wasOffered || !earlier.endsWith(text)) &&
           earlier.remove(variable).endsWith(text.remove(variable));
}

} // namespace

OpeningSearch::OpeningSearch(Console& console, std::stop_token stop, std::function<void()> onBoard,
                             std::function<bool(const Controls&)> onGame)
    : m_console(console), m_stop(std::move(stop)), m_onBoard(std::move(onBoard)),
      m_onGame(std::move(onGame))
{
}

OpeningSearch::Facts OpeningSearch::run(const QStringList& given)
{
    // The last line or two may be a first move already.
    constexpr qsizetype mostLinesInAMove = 2;
    m_deadline.setRemainingTime(mostTime);
    for (qsizetype dropped = 0; dropped <= std::min(mostLinesInAMove, given.size()); ++dropped) {
        if (visit({given.first(given.size() - dropped)}) == Found::Game)
            break;
    }
    // The game may lie behind other answers than those that crashed.
    const std::optional<Breakdown>& crash = m_facts.breakdown;
    if (m_facts.hasDeadEnd && crash && !crash->isAtABoard && !crash->failure.isInSearch) {
        m_facts.sideCrash = crash->fault;
        m_facts.breakdown.reset();
    }
    return m_facts;
}

bool OpeningSearch::hasGivenUp()
{
    m_facts.isCutShort = m_facts.isCutShort || m_visits > mostVisits || m_deadline.hasExpired();
    return m_isDone || m_facts.isCutShort || m_stop.stop_requested();
}

void OpeningSearch::noteBoard()
{
    if (!std::exchange(m_facts.hasShownABoard, true))
        m_onBoard();
}

/// `isOurDoing` if what we typed can explain the failure, which is then not held against the
/// program.
void OpeningSearch::noteFailure(const Run& run, const Path& path, bool isOurDoing)
{
    const std::size_t answers = std::min(run.typed().size(), path.answers.size());
    const bool isAfterAMove = run.typed().size() > path.answers.size();
    const auto failure = run.failure();
    if (!failure || m_stop.stop_requested())
        return;
    // A guess may have asked for a board of 9 by 9.
    isOurDoing = isOurDoing || (path.guesses > 0 && failure->kind == FaultKind::TimeOut);
    const bool isAtABoard = showsANewBoard(run.screens()[answers]) || (m_known && isAfterAMove);
    if (!failure->isOurs && !isOurDoing) {
        ++m_breakdowns;
        if (!m_facts.breakdown || (isAtABoard && !m_facts.breakdown->isAtABoard))
            m_facts.breakdown = {*failure, isAfterAMove, isAtABoard, faultOf(run, {}, *failure)};
    }
    if (failure->isOurs)
        m_facts.obstacle = failure;
    m_isDone = m_isDone || (failure->kind == FaultKind::TimeOut && !isOurDoing);
}

/// Gives the path's answers, and searches on, depth first, if they lead to a new question.
OpeningSearch::Found OpeningSearch::visit(const Path& path)
{
    if (hasGivenUp())
        return Found::Nothing;
    ++m_visits;
    Run run(m_console, path.answers.mid(0, path.answers.size() - 1));
    if (!path.answers.isEmpty())
        run.give({.text = path.answers.last(),
                  .time = path.isOffered ? std::nullopt : std::optional(timeForATrial)});
    const Screen screen = run.screen();
    const auto failure = run.failure();
    const bool isNameError = failure && failure->message.startsWith("NameError");
    noteFailure(run, path,
                !path.answers.isEmpty() && failure && !failure->isInSearch &&
                    (failure->mayBeInput || (!path.isOffered && !isNameError)));
    if (showsANewBoard(screen))
        noteBoard();
    const bool goesOn = screen.isWaiting && !failure;
    const QString question = screen.isWindow ? screen.state : questionIn(screen.text);
    // A menu may come round once more: after a page of settings, or for the second player.
    const bool isAskedAgain = !path.questions.isEmpty() && !hasJustShownABoard(run) &&
                              (path.questions.count(question) > 1 ||
                               (path.questions.last().endsWith(question) &&
                                (screen.isWindow || !isAskedOfAnother(run, path.isOffered))));
    if (path.answers.isEmpty() ||
        (goesOn && !isAskedAgain && path.isOffered && path.answers.size() > m_transcribed &&
         path.answers.size() < 4)) {
        m_transcribed = path.answers.size();
        m_facts.transcript = run.transcript();
    }
    if (!goesOn || isAskedAgain)
        return Found::Nothing;
    m_facts.hasWaited = true;
    m_facts.mentionsAComputer =
        m_facts.mentionsAComputer || mentionsAComputer(screen.text + screen.choices.join('\n'));
    if (screen.isWindow) {
        if (m_windowStates.value(question, mostAnswers + 1) <= path.answers.size())
            return Found::Nothing;
        m_windowStates[question] = path.answers.size();
    }
    if (m_known && !GameRun(m_console, {path.answers, {}, m_known->format}).hasBegun())
        return Found::Nothing; // the program took one of our answers as a move

    // A guess may have asked for a larger board, whose moves are no menu.
    const bool isForAMove = path.guesses > 0 && m_known && !screen.isWindow &&
                            run.prompt() == m_movePrompt && menuLinesIn(screen.text).isEmpty();
    const int breakdowns = m_breakdowns;
    const Found found = isForAMove ? tryMoves(path, screen) : search(path, screen, question);
    if (found == Found::Question && m_breakdowns == breakdowns && path.guesses == 0)
        m_facts.hasDeadEnd = true;
    return found;
}

/// Tries moves and answers at one question.
OpeningSearch::Found OpeningSearch::search(const Path& path, const Screen& screen,
                                           const QString& question)
{
    // Trying every kind of move is slow, so what looks like a menu is answered first.
    const std::vector<Option> options = optionsOn(screen, m_console.source.words);
    const Screen lastLine{.text = screen.text.trimmed().section('\n', -1)};
    const bool looksLikeAMenu =
        !screen.isWindow && !showsANewBoard(screen) &&
        (menuLinesIn(screen.text).size() > 1 || options.size() <= 2 ||
         optionsOn(lastLine, m_console.source.words).size() == 2 ||
         std::ranges::none_of(options, [](const Option& each) { return each.text[0].isDigit(); }));
    const bool answersFirst = looksLikeAMenu && !m_known;
    Found answered = answersFirst ? answer(path, screen, question, true) : Found::Nothing;
    if (answered == Found::Game)
        return answered;
    // A window's settings do not hold up its game.
    const Found moves = tryMoves(path, screen);
    if (moves != Found::Nothing && !screen.isWindow)
        return moves;
    if (!answersFirst)
        answered = answer(path, screen, question, true);
    if (answered == Found::Nothing && !screen.isWindow && path.guesses < mostGuesses)
        answered = answer(path, screen, question, false);
    return std::max({moves, answered, Found::Question});
}

/// Answers with each option that the screen offers, or else with a name. If not `asOffered`, it
/// answers with guesses.
OpeningSearch::Found OpeningSearch::answer(const Path& path, const Screen& screen,
                                           const QString& question, bool asOffered)
{
    if (path.answers.size() >= (screen.isWindow ? mostClicks : mostAnswers))
        return Found::Question;
    const auto with = [&](const Option& option, bool isOffered) {
        return visit({path.answers + QStringList(option.text),
                      path.questions + QStringList(question), path.strength + option.strength,
                      path.isOffered && isOffered, path.guesses + (asOffered ? 0 : 1)});
    };
    Found found = Found::Nothing;
    QStringList tried = screen.isWindow ? path.answers : QStringList();
    for (const Option& option : optionsOn(screen, m_console.source.words)) {
        if (asOffered && !tried.contains(option.text))
            found = std::max(found, with(option, true));
        tried << option.text;
    }
    if (asOffered) {
        const auto name = std::ranges::find_if(
            someNames, [&](const QString& each) { return !path.answers.contains(each); });
        return found == Found::Nothing && !screen.isWindow && name != someNames.end()
                   ? with({*name}, false)
                   : found;
    }
    for (const QString& text : otherAnswersTo(screen.text)) {
        if (!tried.contains(text))
            found = std::max(found, with({text, strengthOf(text)}, false));
        tried << text;
    }
    return found;
}

/// Found::Question if moves are made here, but no game comes of them.
OpeningSearch::Found OpeningSearch::tryMoves(const Path& path, const Screen& screen)
{
    auto controls = m_known ? withKnownControls(path, screen) : std::nullopt;
    if (!controls && (!m_known || (screen.isWindow && showsANewBoard(screen) &&
                                   screen.keymaps.size() > 1 && path.answers.size() < 2)))
        controls = learnControls(path, screen);
    if (!controls)
        return Found::Nothing;
    noteBoard();
    const GameRun start(m_console, *controls);
    if (!start.hasBegun())
        return Found::Question;
    const bool works = learnTurns(*controls);
    // Keys that a menu misreads can seem to make moves, but hardly nine plain digits.
    const QString keys = controls->keys.join("");
    const bool areDigits = keys.size() == 9 && keys.toInt() > 0;
    const bool mayBeAMenu = !works && !m_known && !screen.isWindow && !areDigits;
    if (!m_known && !mayBeAMenu) {
        m_known = controls;
        m_movePrompt = start.prompt();
    }
    if (!works) {
        if (!GameRun(m_console, *controls).hasBegun())
            return Found::Question;
        m_facts.brokenGames.push_back(*controls);
        return mayBeAMenu ? Found::Nothing : Found::Game;
    }
    std::erase_if(m_facts.brokenGames, [&](const Controls& broken) {
        return !broken.isWindow && broken.opening == path.answers.mid(0, broken.opening.size());
    });
    const auto timeLeft = m_deadline.remainingTimeAsDuration();
    m_isDone = m_isDone || !m_onGame(*controls);
    m_deadline.setRemainingTime(timeLeft);
    return Found::Game;
}

std::optional<Controls> OpeningSearch::withKnownControls(const Path& path, const Screen& screen)
{
    if (screen.isWindow != m_known->isWindow)
        return std::nullopt;
    Controls controls{.opening = path.answers,
                      .keys = m_known->keys,
                      .format = m_known->format,
                      .isWindow = screen.isWindow,
                      .strength = path.strength};
    int landed = 0;
    for (const int cell : {5, 7, 3}) {
        GameRun run(m_console, controls);
        const std::size_t since = run.screens().size();
        if (run.position().at(Rules().cellAt(cell)))
            continue;
        run.give({.text = controls.keys[cell],
                  .time = path.guesses > 0 ? std::optional(3 * timeForATrial) : std::nullopt});
        const std::vector<Marks> boards = run.boardsSince(since);
        if (!std::ranges::any_of(boards,
                                 [&](const Marks& board) { return board[cell].has_value(); })) {
            const auto failure = run.failure();
            noteFailure(run, path, !failure || !failure->isInSearch);
            if (failure && failure->kind == FaultKind::TimeOut)
                break;
        } else if (++landed == 2) {
            return controls;
        }
    }
    return std::nullopt;
}

/// Plays each key as a first move, and gives up if too many draw nothing new.
FormatFit OpeningSearch::tryKeymap(const Path& path, const Screen& screen,
                                   const QStringList& keymap, KeymapTrials& trials)
{
    std::array<QList<Drawing>, 9> after;
    int tried = 0;
    int silent = 0;
    for (const int key : {5, 7, 4, 0, 8, 2, 6, 1, 3}) {
        if (hasGivenUp() || (silent == 2 && tried == 2) || silent > 9 - FormatFit::leastKeys)
            return {};
        Run run(m_console, path.answers);
        run.give({.text = keymap[key],
                  .time = m_console.canGoBack() ? std::nullopt : std::optional(timeForATrial)});
        ++tried;
        after[key] = run.screen().drawings;
        const bool isSilent =
            run.typed().size() < path.answers.size() + keymap[key].count('\n') + 1 ||
            !showsAnythingNew(run.screen(), screen);
        silent += isSilent ? 1 : 0;
        trials.hasDrawnAnything = trials.hasDrawnAnything || !isSilent;
        const auto failure = run.failure();
        if (failure && !trials.crashed && (failure->isInSearch || !failure->mayBeInput))
            trials.crashed.emplace(run);
        if (failure && failure->kind == FaultKind::TimeOut)
            return {};
    }
    return fitFormat(screen.drawings, after);
}

/// Tries each keymap, until one of them explains what is drawn.
std::optional<Controls> OpeningSearch::learnControls(const Path& path, const Screen& screen)
{
    constexpr int keysOfAGoodFit = 8; // the computer may have taken a cell
    FormatFit best;
    QStringList bestKeys;
    KeymapTrials trials;
    const std::optional<Run>& crashed = trials.crashed;
    for (const QStringList& keymap :
         screen.isWindow ? screen.keymaps : typedKeymaps() + m_console.source.keymaps) {
        const FormatFit fit = tryKeymap(path, screen, keymap, trials);
        if (fit.keys > best.keys) {
            best = fit;
            bestKeys = keymap;
        }
        if (best.keys >= keysOfAGoodFit ||
            (crashed && crashed->failure()->kind == FaultKind::TimeOut))
            break;
    }

    // Where we chose the points to click, a partial fit may mean that we missed the cells.
    if (best.keys < (screen.keymaps.size() > 1 ? keysOfAGoodFit : FormatFit::leastKeys)) {
        if (crashed) {
            const bool isAMove = crashed->failure()->isInSearch ||
                                 crashed->failure()->message.startsWith("NameError") ||
                                 (!trials.hasDrawnAnything && showsANewBoard(screen) &&
                                  optionsOn(screen, {}).size() != 2);
            noteFailure(*crashed, path, !isAMove);
        }
        return std::nullopt;
    }
    // In a terminal the cells are as it prints them, and in a window as they are clicked.
    Controls controls{.opening = path.answers,
                      .keys = bestKeys,
                      .format = best.format,
                      .isWindow = screen.isWindow,
                      .strength = path.strength};
    for (int key = 0; key < 9 && !screen.isWindow; ++key) {
        controls.keys[best.format.places[key]] = bestKeys[key];
        controls.format.places[key] = key;
    }
    return controls;
}

/// Whether two moves can be made: against a computer, between two people, or against a computer
/// that waits for Enter. If not, the controls are left at the likeliest.
bool OpeningSearch::learnTurns(Controls& controls)
{
    bool hasReplied = false;
    const auto works = [&](bool hasComputer, bool pauses) {
        controls.hasComputer = hasComputer;
        controls.pauses = pauses;
        int games = 0;
        for (const std::size_t choice : {5, 1, 3}) {
            GameRun run(m_console, controls);
            const auto plays = [&] {
                const Turn turn = run.play(run.position().legalMoves()[choice]);
                hasReplied = hasReplied || turn.reply || turn.kind == Turn::Kind::IllegalReply ||
                             turn.failure;
                m_isDone = m_isDone ||
                           (turn.failure && turn.failure->kind == FaultKind::TimeOut && !pauses);
                return turn.kind == Turn::Kind::Played;
            };
            games += !m_isDone && run.hasBegun() && plays() && plays() ? 1 : 0;
            if (games == (hasComputer ? 1 : 2))
                return true;
        }
        return false;
    };
    if (works(true, false))
        return true;
    const bool isAgainstAComputer = hasReplied;
    if (works(false, false) || (!controls.isWindow && works(true, true)))
        return true;
    controls.hasComputer = isAgainstAComputer;
    controls.pauses = false;
    return false;
}

} // namespace ttt::check
