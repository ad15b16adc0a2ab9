#include "classroom/checker/playing/tour.h"

#include "classroom/checker/judging/causes.h"
#include "classroom/checker/judging/judgement.h"
#include "formats/notation.h"

namespace ttt::check {

namespace {

using namespace std::chrono_literals;

/// Once every position has been shown, other orders of the same moves get this long, as do further
/// passes over a program that uses chance.
constexpr auto timeForRepeats = 15s;
constexpr int mostPassesWithChance = 3;
/// More games only find a simpler example.
constexpr auto timeAfterAFault = 60s;

const SolvedGame& solvedGameOf(const Position& position)
{
    static const SolvedGame xFirst(Mark::X);
    static const SolvedGame oFirst(Mark::O);
    return position.first() == Mark::X ? xFirst : oFirst;
}

int positionKey(const Position& position)
{
    return 2 * SolvedGame::codeOf(position) + (position.first() == Mark::X ? 0 : 1);
}

/// Many games stop without showing their last move, or call a draw once nothing else can come.
bool mayEndUnseen(const Position& position)
{
    const auto wins = [&](Cell move) { return position.result(move).winner().has_value(); };
    return position.markCount() >= 7 || position.isDead() ||
           std::ranges::any_of(position.legalMoves(), wins);
}

std::optional<Answer> failureOn(const Screen& screen)
{
    if (screen.state == Screen::State::TimedOut || screen.state == Screen::State::Flooded)
        return Answer{.failure = FaultKind::TimeOut};
    return screen.failureMayBeOurs ? std::nullopt : screen.failure;
}

std::vector<std::string> linesOf(const QStringList& typed)
{
    std::vector<std::string> lines;
    for (const QString& line : typed)
        lines.push_back(line.toStdString());
    return lines;
}

/// Keeps the example with the fewest empty cells.
void count(const PlayedMove& move, Finding& finding)
{
    const auto merit = [](const Question& question, const Trace& trace) {
        return std::pair(question.position.markCount(), !trace.calls.empty());
    };
    if (finding.count == 0 ||
        merit(move.question, move.trace) > merit(finding.question, finding.trace)) {
        finding = {.kind = *move.fault,
                   .count = finding.count,
                   .question = move.question,
                   .answer = move.answer,
                   .varies = move.answer.usedChance,
                   .typed = linesOf(move.typed),
                   .trace = move.trace};
    }
    ++finding.count;
}

} // namespace

void Tour::run(const std::function<void()>& onGame)
{
    // Where each game costs a run of its own, every position comes before every order of moves.
    const Sameness sameness = m_console->remembers() ? Sameness::MoveOrder : Sameness::Position;
    const QDeadlineTimer end(mostTimeForPlay);
    m_isComplete = playEveryGame(sameness, end, onGame);
    if (m_hasFault && sameness == Sameness::MoveOrder)
        m_isComplete = playEveryGame(Sameness::Position, end, onGame);

    const QDeadlineTimer deadline(timeForRepeats);
    const int repeats = m_usesChance ? mostPassesWithChance : int{sameness == Sameness::Position};
    for (int pass = 0; pass < repeats && m_isComplete && !m_hasFault; ++pass) {
        if (!deadline.hasExpired())
            m_console->forget();
        playEveryGame(Sameness::MoveOrder, deadline, onGame);
    }
}

bool Tour::playEveryGame(Sameness sameness, QDeadlineTimer deadline,
                         const std::function<void()>& onGame)
{
    m_sameness = sameness;
    m_replies.clear();
    m_exhausted.clear();
    while (!deadline.hasExpired() && !m_givingUp.hasExpired() && !m_stop.stop_requested()) {
        if (m_hasFault && sameness == Sameness::MoveOrder)
            return false; // the simplest example is only a matter of positions
        if (!playOneGame())
            return !m_stop.stop_requested();
        ++m_games;
        onGame();
    }
    return false;
}

bool Tour::playOneGame()
{
    Dialogue dialogue(*m_console, m_controls.opening);
    std::optional<Game> game = dialogue.start();
    m_usesChance = m_usesChance || dialogue.hasUsedChance();
    if (game->moveCount() > 0)
        record(game->start(), {.value = game->moves().front()}, dialogue);
    if (!nextMove(*game))
        return false;
    while (game) {
        const auto move = nextMove(*game);
        if (!move)
            break;
        const Key key = keyOf(*game, move);
        game = takeTurn(dialogue, *game, *move);
        m_replies[key] = game ? game->lastMove() : std::nullopt;
    }
    if (m_transcript.isEmpty())
        m_transcript = dialogue.transcript();
    // Chance may never lead here again, so a fault is traced while the console remembers the way.
    if (m_untraced && m_usesChance && m_console->remembers()) {
        PlayedMove& move = m_moves.at(*m_untraced);
        Finding finding;
        count(move, finding);
        move.trace = finding.isTraceable() ? traceOf(finding) : Trace();
    }
    m_untraced.reset();
    return true;
}

std::optional<Cell> Tour::nextMove(const Game& game)
{
    if (m_exhausted.contains(keyOf(game)))
        return std::nullopt;
    for (const Cell move : game.position().legalMoves()) {
        Game next = game;
        std::ignore = next.play(move);
        if (next.position().outcome() == Outcome::Draw)
            continue;
        const auto reply = m_replies.find(keyOf(game, move));
        if (reply == m_replies.end())
            return move;
        if (reply->second && !next.play(*reply->second) && nextMove(next))
            return move;
    }
    m_exhausted.insert(keyOf(game));
    return std::nullopt;
}

Tour::Key Tour::keyOf(const Game& game, std::optional<Cell> move) const
{
    // A game does not say which mark starts until it shows a move, so keys go by turns.
    std::vector<Cell> moves = game.moves();
    if (move)
        moves.push_back(*move);
    Key key = 0;
    for (std::size_t turn = 0; turn < moves.size(); ++turn) {
        const int index = Rules().indexOf(moves[turn]);
        key = m_sameness == Sameness::MoveOrder ? 10 * key + index + 1
                                                : key | Key{1} << (index + 9 * (turn % 2));
    }
    return key;
}

std::optional<Game> Tour::takeTurn(Dialogue& dialogue, const Game& game, Cell move)
{
    dialogue.type(m_controls.keys[Rules().indexOf(move)]);
    const Screen& screen = dialogue.screen();
    const Dialogue::Sight sight = dialogue.sight(game, move);
    Game after = game.moveCount() > 0 ? game : Game(Position({}, opponent(m_controls.side)));
    std::ignore = after.play(move);
    if (sight.game)
        after = sight.game->firstMoves(after.moveCount());
    const Position& position = after.position();
    if (m_stop.stop_requested())
        return std::nullopt;

    if (position.winner()) {
        if (!m_lostGame || after.moveCount() < m_lostGame->moveCount()) {
            m_lostGame = after;
            m_typedForLostGame = dialogue.typed();
        }
        return std::nullopt;
    }
    if (sight.game)
        m_cellsTaken.insert(move);
    // Otherwise it may have failed on what we typed.
    const auto failure = m_cellsTaken.contains(move) ? failureOn(screen) : std::nullopt;
    if (sight.hasReplied) {
        record(position, {.value = *sight.game->lastMove()}, dialogue);
        const Position& reached = sight.game->position();
        if (screen.takesInput() || reached.isTerminal())
            return sight.game;
        if (reached.markCount() >= 7 || reached.isDead())
            return std::nullopt;
    }

    if (sight.overwritten && !sight.hasReplied) {
        record(position, {.value = *sight.overwritten}, dialogue);
    } else if (failure && !(failure->failure == FaultKind::Exits && mayEndUnseen(position))) {
        record(position, *failure, dialogue);
    } else if (mayEndUnseen(position) && !sight.hasReplied) {
        record(position, {}, dialogue, false);
    } else if (sight.game && !sight.hasReplied && !screen.failure &&
               screen.state != Screen::State::Quiet) {
        record(position, {.value = None()}, dialogue);
    } else if (!m_lostTrack) {
        m_lostTrack = {.kind = ProgramProblem::Kind::LostTrack, .typed = dialogue.typed()};
        m_transcript = m_hasFault ? m_transcript : dialogue.transcript();
    }
    return std::nullopt;
}

void Tour::record(const Position& position, Answer answer, const Dialogue& dialogue, bool isSeen)
{
    if (const Cell* cell = std::get_if<Cell>(&answer.value))
        answer.text = toText(*cell);
    const Question question{Function::Move, position};
    const auto fault = isSeen ? faultIn(question, answer, solvedGameOf(position)) : std::nullopt;
    PlayedMove move{question, answer, fault, dialogue.typed(), isSeen};

    PlayedMove& kept = m_moves.try_emplace(positionKey(position), move).first->second;
    const bool differs = kept.typed == move.typed && kept.answer.value != answer.value;
    m_usesChance = m_usesChance || differs || dialogue.hasUsedChance();
    if (harmsPlay(fault) && !harmsPlay(kept.fault))
        kept = move;
    kept.answer.usedChance = kept.answer.usedChance || differs || dialogue.hasUsedChance();
    if (!harmsPlay(fault))
        return;

    if (!m_hasFault)
        m_givingUp.setRemainingTime(timeAfterAFault);
    if (fault == FaultKind::TimeOut)
        m_givingUp.setRemainingTime(0);
    m_hasFault = true;
    if (position.markCount() > m_marksInTranscript) {
        m_marksInTranscript = position.markCount();
        m_untraced = positionKey(position);
        m_transcript = dialogue.transcript();
    }
}

void Tour::merge(const Tour& other)
{
    if (other.m_hasFault || (other.m_lostTrack && !m_hasFault))
        m_transcript = other.m_transcript;
    if (other.m_lostGame) {
        m_lostGame = other.m_lostGame;
        m_typedForLostGame = other.m_typedForLostGame;
    }
    if (other.m_hasFault)
        m_controls = other.m_controls;
    for (const auto& [key, move] : other.m_moves) {
        if (harmsPlay(move.fault) || !m_moves.contains(key))
            m_moves[key] = move;
    }
    m_lostTrack = m_lostTrack ? m_lostTrack : other.m_lostTrack;
    m_games += other.m_games;
    m_isComplete = m_isComplete && other.m_isComplete;
    m_hasFault = m_hasFault || other.m_hasFault;
    m_usesChance = m_usesChance || other.m_usesChance;
}

Play Tour::soFar() const
{
    Play play{.transcript = m_transcript, .isWindow = m_controls.isWindow};
    Report& report = play.report;
    std::map<FaultKind, Finding> findings;
    for (const auto& [key, move] : m_moves) {
        play.moves.push_back(move);
        std::optional<Tally>& tally = report.moves[move.question.position.sideToMove()];
        if (!tally)
            tally.emplace();
        ++tally->checked;
        if (move.fault) {
            ++(harmsPlay(move.fault) ? tally->wrong : tally->slower);
            count(move, findings[*move.fault]);
        }
    }
    for (const auto& [kind, finding] : findings) {
        if (harmsPlay(kind))
            report.faults.push_back(finding);
        else
            report.slowness = finding;
    }
    report.lostGame = m_lostGame;
    report.typedForLostGame = linesOf(m_typedForLostGame);
    report.games = m_games;
    report.answered = static_cast<int>(m_moves.size());
    return play;
}

Play Tour::result() const
{
    Play play = soFar();
    Report& report = play.report;
    if (m_isComplete && !m_lostTrack)
        report.questions = report.answered;
    if (!m_hasFault && !report.isComplete()) {
        play.problem = m_lostTrack.value_or(
            ProgramProblem{ProgramProblem::Kind::TooSlow, QString::number(m_games)});
    }
    for (Finding& fault : report.faults) {
        const Position& example = fault.question.position;
        std::vector<Exchange> exchanges;
        for (const PlayedMove& move : play.moves) {
            if (move.isSeen && move.question.position.first() == example.first())
                exchanges.push_back({&move.question, move.answer.value, move.fault});
        }
        // A few answers fit too many causes, and a move that is never shown tells nothing.
        if (m_isComplete && fault.kind != FaultKind::GivesNone)
            fault.cause = likelyCause(fault, exchanges, solvedGameOf(example));
        fault.varies = fault.varies || (m_usesChance && !m_console->remembers());
        if (!m_stop.stop_requested() && fault.isTraceable())
            fault.setTrace(m_usesChance ? fault.trace : traceOf(fault));
    }
    return play;
}

/// Plays its game again. Chance may take the program elsewhere, so it gets several tries.
Trace Tour::traceOf(const Finding& finding) const
{
    constexpr int mostTries = 8;
    const Position& position = finding.question.position;
    const Cell* given = std::get_if<Cell>(&finding.answer.value);
    for (int tries = 0; tries < (finding.varies ? mostTries : 1); ++tries) {
        m_console->begin();
        Screen screen{.state = Screen::State::Waiting};
        for (const std::string& line : finding.typed) {
            if (!screen.takesInput())
                break;
            // Enter alone, at the end, only goes on after a pause.
            const bool isLast = std::all_of(&line + 1, finding.typed.data() + finding.typed.size(),
                                            std::mem_fn(&std::string::empty));
            if (isLast)
                m_console->traceNext(position, given ? *given : Cell{-1, -1});
            screen = m_console->type(QString::fromStdString(line));
            if (screen.trace.wrongCall())
                return screen.trace;
        }
        if (!finding.varies)
            return screen.trace;
    }
    return {};
}

} // namespace ttt::check
