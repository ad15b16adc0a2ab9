#include "model/trainer.h"

namespace ttt {

namespace {

constexpr int puzzlesForEachMistake = 3;

/// The recent games of `people` that count as `game`, the latest first.
std::vector<PlayedGame> recentGamesOf(History& history, const QStringList& people,
                                      const QString& game)
{
    constexpr int gamesSearched = 500;
    std::vector<PlayedGame> games;
    for (const HistoryEntry& entry : history.latest(0, gamesSearched, HistoryEntry::Kind::Game)) {
        const GameRecord& record = entry.record;
        for (const Mark side : bothMarks) {
            const Player& player = record.lineup[side];
            if (player.isHuman() && people.contains(player.name) &&
                puzzleGameOf(record.game.rules()).key == game)
                games.push_back({record.game, side});
        }
    }
    return games;
}

/// A puzzle that is not among `seen`, if a few tries find one. A 3×3 board has only so many.
std::optional<Puzzle> freshPuzzle(const Rules& rules, int difficulty, Seed seed,
                                  const std::set<QString>& seen, const std::stop_token& stop)
{
    constexpr int tries = 8;
    Random random(seed);
    std::optional<Puzzle> puzzle;
    for (int tried = 0; tried < tries; ++tried) {
        puzzle = generatePuzzle(Position(rules), difficulty, random.nextSeed(), stop);
        if (!puzzle || !seen.contains(puzzleKey(puzzle->game)))
            break;
    }
    return puzzle;
}

} // namespace

Game Attempt::game() const
{
    Game played = step.game;
    if (move)
        static_cast<void>(played.play(*move));
    if (move && response) {
        for (const Cell next : response->line)
            static_cast<void>(played.play(next));
    }
    return played;
}

Trainer::Trainer(Storage& storage, QStringList people, Seed seed)
    : m_storage(storage), m_people(std::move(people)), m_random(seed)
{
    // The storage answers in order, so this is known before any puzzle is chosen.
    storage.ask(this, &PuzzleProgress::load, [this](const PuzzleProgress& progress) {
        m_progress = progress;
        m_hasProgress = true;
        emit changed();
    });
}

void Trainer::chooseGame(const Rules& rules)
{
    m_rules = puzzleGameOf(rules).rules;
    if (rules.isFiveInARow()) {
        m_rules.exact = rules.exact;
        m_rules.renju = rules.renju;
    }
    next();
}

void Trainer::chooseDay(QDate day)
{
    m_day = day;
    m_rules = gameOfDay(day);
    clearAttempt();
    m_worker.start(
        [rules = m_rules, day](const Worker::Job& job) {
            return generatePuzzle(Position(rules), difficultyOf(day), day.toJulianDay(), job.stop);
        },
        [this](const std::optional<Puzzle>& puzzle) {
            if (puzzle)
                m_attempt = {Attempt::Source::Day, *puzzle};
            emit changed();
        });
}

void Trainer::next()
{
    clearAttempt();
    const bool wantsMistake = m_puzzlesAsked % puzzlesForEachMistake == 0;
    m_storage.ask(
        this,
        [wantsMistake, people = m_people, game = puzzleGameOf(m_rules).key](Archive& archive) {
            return wantsMistake ? recentGamesOf(archive.history, people, game)
                                : std::vector<PlayedGame>();
        },
        [this, asked = m_puzzlesAsked](const std::vector<PlayedGame>& games) {
            if (asked == m_puzzlesAsked)
                setFromStream(games);
        });
}

void Trainer::clearAttempt()
{
    ++m_puzzlesAsked;
    m_worker.cancel();
    m_attempt.reset();
    emit changed();
}

/// Sets a mistake from `games` if they have one, and otherwise a new puzzle.
void Trainer::setFromStream(const std::vector<PlayedGame>& games)
{
    std::set<QString> seen = m_seen;
    seen.insert(m_progress.solvedMistakes.begin(), m_progress.solvedMistakes.end());
    const auto find = [games, seen, rules = m_rules, seed = m_random.nextSeed(),
                       difficulty = m_progress.games.value(puzzleGameOf(m_rules).key).difficulty()](
                          const Worker::Job& job) -> std::optional<Attempt> {
        if (const auto mistake = findMistake(games, seen, job.stop))
            return Attempt{Attempt::Source::OwnMistake, *mistake};
        if (const auto puzzle = freshPuzzle(rules, difficulty, seed, seen, job.stop))
            return Attempt{Attempt::Source::Stream, *puzzle};
        return std::nullopt;
    };
    m_worker.start(find, [this](const std::optional<Attempt>& attempt) {
        m_attempt = attempt;
        if (attempt)
            m_seen.insert(puzzleKey(attempt->puzzle.game));
        emit changed();
    });
}

void Trainer::answer(Cell move)
{
    if (!m_attempt || m_attempt->move || m_attempt->step.position().whyIllegal(move))
        return;
    m_attempt->move = move;
    m_attempt->response.reset();
    if (!m_attempt->step.isAnswer(move))
        countMiss();
    m_worker.start([step = m_attempt->step,
                    move](const Worker::Job& job) { return respond(step, move, job.stop); },
                   [this](const Response& response) { takeResponse(response); });
    emit changed();
}

void Trainer::takeResponse(const Response& response)
{
    m_attempt->response = response;
    if (response.rest) {
        m_attempt->step = *response.rest;
        m_attempt->isHinted = false;
        m_attempt->move.reset();
    }
    if (m_attempt->isSolved())
        countSolved();
    emit changed();
}

void Trainer::retry()
{
    if (!m_attempt || !m_attempt->isWrong())
        return;
    m_attempt->move.reset();
    m_attempt->response.reset();
    emit changed();
}

void Trainer::reveal()
{
    if (!m_attempt || m_attempt->isSolved())
        return;
    m_attempt->isRevealed = true;
    if (m_attempt->source == Attempt::Source::Day) {
        m_progress.revealedDay = m_day;
        saveProgress();
    }
    countMiss();
    if (m_attempt->isWrong())
        retry();
    else
        emit changed();
}

void Trainer::hint()
{
    if (!m_attempt || m_attempt->isSolved())
        return;
    m_attempt->isFirstTry = false;
    m_attempt->isHinted = true;
    if (m_attempt->isWrong())
        retry();
    else
        emit changed();
}

bool Trainer::earnsCredit() const
{
    const bool wasSeen =
        m_attempt->source == Attempt::Source::Day && m_progress.revealedDay == m_day;
    return !m_attempt->isRevealed && !wasSeen;
}

/// A day counts however many tries it took. Only the stream's own puzzles move its difficulty.
void Trainer::countSolved()
{
    if (!earnsCredit())
        return;
    PuzzleStanding& standing = m_progress.games[puzzleGameOf(m_rules).key];
    if (m_attempt->source == Attempt::Source::Day) {
        m_progress.days.insert(m_day);
    } else if (m_attempt->isFirstTry) {
        ++standing.solved;
        if (m_attempt->source == Attempt::Source::OwnMistake)
            m_progress.solvedMistakes.insert(puzzleKey(m_attempt->puzzle.game));
        else
            standing.rise();
    }
    saveProgress();
}

void Trainer::countMiss()
{
    if (m_attempt->isFirstTry && m_attempt->source == Attempt::Source::Stream) {
        m_progress.games[puzzleGameOf(m_rules).key].fall();
        saveProgress();
    }
    m_attempt->isFirstTry = false;
}

/// Does nothing until the stored progress has been read, since that would be overwritten.
void Trainer::saveProgress()
{
    if (m_hasProgress)
        m_storage.post(
            [json = m_progress.toJson()](Archive& archive) { archive.practice.set(json); });
}

} // namespace ttt
