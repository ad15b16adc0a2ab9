#pragma once

#include "coach/practice.h"
#include "coach/review.h"
#include "model/worker.h"
#include "storage/storage.h"

#include <map>

namespace ttt {

struct PracticeProgress {
    /// Solving this many of a topic at the first try moves the player on to the next.
    static constexpr int goal = 3;

    std::map<Topic, int> solved{};
    std::set<std::string> solvedMistakes{}; ///< By Exercise::key().

    int solvedOf(Topic topic) const { return solved.contains(topic) ? solved.at(topic) : 0; }
    /// The easiest classic topic whose goal is not met yet, and after them the player's mistakes.
    Topic nextTopic() const;
};

/// Sets practice exercises, judges the answers and keeps the progress.
class Trainer : public QObject {
    Q_OBJECT

public:
    /// Sets the first exercise once it has read the progress. `storage` outlives it.
    Trainer(Storage& storage, QString person, Seed seed, std::optional<Topic> first = {});

    const PracticeProgress& progress() const { return m_progress; }

public slots:
    /// Whose mistakes are practised, by name.
    void setPerson(const QString& person);
    void chooseTopic(ttt::Topic topic);
    /// Moves on to the next topic if the last answer met this one's goal.
    void next();
    void answer(ttt::Cell move);
    /// Offers the same exercise again. Solving it now does not count.
    void retry();
    void revealAnswer();

signals:
    /// With no `exercise`, the player has no mistakes left to practise.
    void exerciseSet(ttt::Topic topic, const std::optional<ttt::Exercise>& exercise);
    void answered(const ttt::ReviewedMove& answer);
    void answerRevealed(const ttt::ReviewedMove& answer);
    void progressChanged();

private:
    void setExercise(const std::vector<GameRecord>& recentGames);
    void countSolved();

    Storage& m_storage;
    QString m_person;
    Random m_random;
    PracticeProgress m_progress;
    Topic m_topic = Topic::WinInOne;
    std::optional<Exercise> m_exercise;
    std::set<std::string> m_shownMistakes; ///< Not to be set again until the others have been.
    bool m_awaitingAnswer = false;
    bool m_firstTry = false;
    bool m_goalJustMet = false;
    Worker m_worker{QThread::LowPriority};
};

} // namespace ttt
