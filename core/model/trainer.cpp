#include "model/trainer.h"

#include <QJsonArray>

#include <algorithm>

namespace ttt {

namespace {

/// Mistakes come from the latest few hundred games.
constexpr qint64 recentHistoryBytes = 100'000;

QString fieldOf(Topic topic)
{
    constexpr std::array fields{"win_in_one", "block",        "make_fork",
                                "stop_fork",  "win_in_three", "own_mistakes"};
    return fields.at(static_cast<std::size_t>(topic));
}

std::optional<Exercise> firstMistake(const std::vector<GameRecord>& games,
                                     const std::set<std::string>& skipped, const Limits& limits)
{
    for (const GameRecord& record : games) {
        for (const Mark side : bothMarks) {
            if (!record.lineup[side].isHuman())
                continue;
            if (auto exercise = findMistake(record.game, side, skipped, limits))
                return exercise;
        }
    }
    return std::nullopt;
}

} // namespace

Topic PracticeProgress::nextTopic() const
{
    for (const Topic topic : allTopics) {
        if (solvedOf(topic) < goal)
            return topic;
    }
    return allTopics.back();
}

Trainer::Trainer(JsonStore store, HistorySnapshot history, Seed seed)
    : m_store(std::move(store)), m_history(std::move(history)), m_random(seed)
{
    load();
}

void Trainer::chooseTopic(Topic topic)
{
    m_topic = topic;
    m_awaitingAnswer = false;
    m_goalJustMet = false;
    const std::optional<Exercise> previous = std::exchange(m_exercise, std::nullopt);
    std::set<std::string> seen = m_progress.solvedMistakes;
    seen.insert(m_shownMistakes.begin(), m_shownMistakes.end());

    m_worker.start(
        [topic, previous, seen, solved = m_progress.solvedMistakes, history = m_history,
         seed = m_random.nextSeed()](const Worker::Job& job) -> std::optional<Exercise> {
            if (topic == Topic::OwnMistakes) {
                auto games = history.read(job.stop, recentHistoryBytes).games;
                std::ranges::reverse(games); // the latest first
                const auto fresh = firstMistake(games, seen, {.stop = job.stop});
                return fresh || seen == solved ? fresh
                                               : firstMistake(games, solved, {.stop = job.stop});
            }
            Random random(seed);
            Exercise exercise = generateExercise(topic, random.nextSeed());
            while (previous && exercise.position == previous->position)
                exercise = generateExercise(topic, random.nextSeed());
            return exercise;
        },
        [this](const std::optional<Exercise>& exercise) {
            m_exercise = exercise;
            m_awaitingAnswer = exercise.has_value();
            m_firstTry = true;
            if (exercise && m_topic == Topic::OwnMistakes &&
                !m_shownMistakes.insert(exercise->key()).second)
                m_shownMistakes = {exercise->key()}; // all have been shown: go round again
            emit exerciseSet(m_topic, m_exercise);
        });
}

void Trainer::next()
{
    chooseTopic(m_goalJustMet ? m_progress.nextTopic() : m_topic);
}

void Trainer::answer(Cell move)
{
    if (!m_awaitingAnswer || m_exercise->position.whyIllegal(move))
        return;
    m_awaitingAnswer = false;
    m_worker.start(
        [exercise = *m_exercise, move](const Worker::Job& job) {
            return reviewAnswer(exercise.position, move, exercise.analysis, {.stop = job.stop});
        },
        [this](const ReviewedMove& reviewed) {
            if (std::exchange(m_firstTry, false) && reviewed.played.grade == Grade::Best)
                countSolved();
            emit answered(reviewed);
        });
}

void Trainer::retry()
{
    if (!m_exercise || m_worker.isBusy())
        return;
    m_awaitingAnswer = true;
    emit exerciseSet(m_topic, m_exercise);
}

void Trainer::revealAnswer()
{
    if (!m_exercise || m_worker.isBusy())
        return;
    m_awaitingAnswer = false;
    m_firstTry = false;
    m_worker.start(
        [exercise = *m_exercise](const Worker::Job& job) {
            const Cell move = suggest(exercise.position, exercise.analysis).move.cell;
            return reviewAnswer(exercise.position, move, exercise.analysis, {.stop = job.stop});
        },
        [this](const ReviewedMove& answer) { emit answerRevealed(answer); });
}

void Trainer::load()
{
    const QJsonObject json = m_store.load();
    bool damaged = !json.isEmpty() && !(json["solved"].isObject() && json["mistakes"].isArray());
    for (const Topic topic : allTopics) {
        const QJsonValue stored = json["solved"][fieldOf(topic)];
        damaged = damaged || (!stored.isUndefined() && stored.toInt(-1) < 0);
        m_progress.solved[topic] = std::max(m_progress.solvedOf(topic), stored.toInt());
    }
    for (const auto& key : json["mistakes"].toArray())
        m_progress.solvedMistakes.insert(key.toString().toStdString());
    if (damaged) {
        m_store.setAsideAsDamaged();
        save();
    }
}

void Trainer::save()
{
    QJsonObject solved;
    for (const auto& [topic, count] : m_progress.solved)
        solved[fieldOf(topic)] = count;
    QJsonArray mistakes;
    for (const std::string& key : m_progress.solvedMistakes)
        mistakes.append(QString::fromStdString(key));
    m_store.save({{"solved", solved}, {"mistakes", mistakes}});
}

void Trainer::countSolved()
{
    load(); // another window may have added to it
    m_goalJustMet = ++m_progress.solved[m_topic] == PracticeProgress::goal;
    if (m_topic == Topic::OwnMistakes)
        m_progress.solvedMistakes.insert(m_exercise->key());
    save();
    emit progressChanged();
}

} // namespace ttt
