#include "model/puzzle_progress.h"

#include "model/migration.h"

#include <QJsonArray>

#include <algorithm>

namespace ttt {

namespace {

/// Takes what it can from the file, and notes whether anything in it made no sense.
class ProgressReader {
public:
    explicit ProgressReader(const QJsonObject& file)
    {
        const QJsonObject games = objectIn(file["games"]);
        for (const QString& key : games.keys()) {
            const QJsonObject game = objectIn(games[key]);
            progress.games[key] = {countIn(game["solved"], mostSolved),
                                   countIn(game["points"], PuzzleStanding::mostPoints)};
        }
        progress.revealedDay = QDate::fromString(file["revealed"].toString(), Qt::ISODate);
        for (const QString& key : textsIn(file["mistakes"]))
            progress.solvedMistakes.insert(key);
        for (const QString& text : textsIn(file["days"])) {
            const QDate day = QDate::fromString(text, Qt::ISODate);
            if (day.isValid())
                progress.days.insert(day);
            else
                isDamaged = true;
        }
    }

    PuzzleProgress progress;
    bool isDamaged = false;

private:
    static constexpr int mostSolved = 100'000'000;

    // A missing value is no damage.

    int countIn(const QJsonValue& value, int most)
    {
        const int count = value.isUndefined() ? 0 : value.toInt(-1);
        isDamaged = isDamaged || count < 0 || count > most;
        return std::clamp(count, 0, most);
    }

    QJsonObject objectIn(const QJsonValue& value)
    {
        isDamaged = isDamaged || !(value.isObject() || value.isUndefined());
        return value.toObject();
    }

    QStringList textsIn(const QJsonValue& value)
    {
        isDamaged = isDamaged || !(value.isArray() || value.isUndefined());
        QStringList texts;
        for (const auto& item : value.toArray()) {
            if (item.isString())
                texts << item.toString();
            else
                isDamaged = true;
        }
        return texts;
    }
};

} // namespace

void PuzzleStanding::rise()
{
    points = std::min(points + 1, mostPoints);
}

void PuzzleStanding::fall()
{
    points = std::max(points - pointsOfADifficulty, 0);
}

PuzzleProgress PuzzleProgress::load(Archive& archive)
{
    const ProgressReader read(migratedPractice(archive.practice));
    if (read.isDamaged) {
        archive.practice.setAsideAsDamaged();
        archive.practice.set(read.progress.toJson());
    }
    return read.progress;
}

QJsonObject PuzzleProgress::toJson() const
{
    QJsonObject standings;
    for (auto game = games.begin(); game != games.end(); ++game)
        standings[game.key()] = QJsonObject{{"solved", game->solved}, {"points", game->points}};
    QJsonArray mistakes;
    for (const QString& key : solvedMistakes)
        mistakes.append(key);
    QJsonArray dates;
    for (const QDate day : days)
        dates.append(day.toString(Qt::ISODate));
    return {{"games", standings},
            {"mistakes", mistakes},
            {"days", dates},
            {"revealed", revealedDay.toString(Qt::ISODate)}};
}

} // namespace ttt
