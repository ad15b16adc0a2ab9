#include "model/trainer.h"

#include <QJsonArray>

#include <algorithm>

namespace ttt {

namespace {

constexpr int gamesSearchedForMistakes = 500;

QString fieldOf(Topic topic)
{
    constexpr std::array fields{"win_in_one",   "block",        "make_fork",   "stop_fork",
                                "win_in_three", "own_mistakes", "find_the_win"};
    return fields.at(static_cast<std::size_t>(topic));
}

QJsonObject progressToJson(const PracticeProgress& progress)
{
    QJsonObject solved;
    for (const auto& [topic, count] : progress.solved)
        solved[fieldOf(topic)] = count;
    QJsonArray mistakes;
    for (const std::string& key : progress.solvedMistakes)
        mistakes.append(QString::fromStdString(key));
    return {{"solved", solved}, {"mistakes", mistakes}};
}

PracticeProgress progressFromJson(const QJsonObject& json)
{
    PracticeProgress progress;
    for (const Topic topic : allTopics)
        progress.solved[topic] = std::max(0, json["solved"][fieldOf(topic)].toInt());
    for (const auto& key : json["mistakes"].toArray())
        progress.solvedMistakes.insert(key.toString().toStdString());
    return progress;
}

PracticeProgress loadProgress(Archive& archive)
{
    const QJsonObject json = archive.practice.load();
    PracticeProgress progress = progressFromJson(json);
    const auto isBadCount = [&](Topic topic) {
        const QJsonValue count = json["solved"][fieldOf(topic)];
        return !count.isUndefined() && count.toInt(-1) < 0;
    };
    if (!json.isEmpty() && (!json["solved"].isObject() || !json["mistakes"].isArray() ||
                            std::ranges::any_of(allTopics, isBadCount))) {
        archive.practice.setAsideAsDamaged();
        archive.practice.change([progress](QJsonObject& file) { file = progressToJson(progress); });
    }
    return progress;
}

std::optional<Exercise> firstMistake(const std::vector<GameRecord>& games, const QString& person,
                                     const std::set<std::string>& skipped, const Limits& limits)
{
    for (const GameRecord& record : games) {
        for (const Mark side : bothMarks) {
            if (!record.lineup[side].isHuman() || record.lineup[side].name != person)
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
        if (topic < Topic::OwnMistakes && solvedOf(topic) < goal)
            return topic;
    }
    return Topic::OwnMistakes;
}

Trainer::Trainer(Storage& storage, QString person, Seed seed, std::optional<Topic> first)
    : m_storage(storage), m_person(std::move(person)), m_random(seed)
{
    storage.ask(this, &loadProgress, [this, first](const PracticeProgress& progress) {
        m_progress = progress;
        emit progressChanged();
        chooseTopic(first.value_or(m_progress.nextTopic()));
    });
}

void Trainer::setPerson(const QString& person)
{
    if (std::exchange(m_person, person) != person && m_topic == Topic::OwnMistakes)
        chooseTopic(m_topic);
}

void Trainer::chooseTopic(Topic topic)
{
    m_topic = topic;
    m_awaitingAnswer = false;
    m_goalJustMet = false;
    m_worker.cancel();
    if (topic != Topic::OwnMistakes) {
        setExercise({});
        return;
    }
    m_exercise.reset();
    m_storage.ask(
        this,
        [](Archive& archive) {
            return archive.history.latestGames({}, 0, gamesSearchedForMistakes);
        },
        [this](const std::vector<GameRecord>& games) {
            if (m_topic == Topic::OwnMistakes)
                setExercise(games);
        });
}

void Trainer::setExercise(const std::vector<GameRecord>& recentGames)
{
    const std::optional<Exercise> previous = std::exchange(m_exercise, std::nullopt);
    std::set<std::string> seen = m_progress.solvedMistakes;
    seen.insert(m_shownMistakes.begin(), m_shownMistakes.end());

    m_worker.start(
        [topic = m_topic, person = m_person, previous, seen, solved = m_progress.solvedMistakes,
         recentGames,
         seed = m_random.nextSeed()](const Worker::Job& job) -> std::optional<Exercise> {
            if (topic == Topic::OwnMistakes) {
                const auto fresh = firstMistake(recentGames, person, seen, {.stop = job.stop});
                return fresh || seen == solved
                           ? fresh
                           : firstMistake(recentGames, person, solved, {.stop = job.stop});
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
    chooseTopic(m_goalJustMet && m_topic != Topic::FindTheWin ? m_progress.nextTopic() : m_topic);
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

void Trainer::countSolved()
{
    const auto count = [topic = m_topic, key = m_exercise->key()](PracticeProgress& progress) {
        if (topic == Topic::OwnMistakes)
            progress.solvedMistakes.insert(key);
        return ++progress.solved[topic];
    };
    m_goalJustMet = count(m_progress) == PracticeProgress::goal;
    // In the file as it is by then, since another window may have added to it.
    m_storage.post([count](Archive& archive) {
        archive.practice.change([count](QJsonObject& file) {
            PracticeProgress stored = progressFromJson(file);
            count(stored);
            file = progressToJson(stored);
        });
    });
    emit progressChanged();
}

} // namespace ttt
