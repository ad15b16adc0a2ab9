#include "model/puzzle_progress.h"

#include <QJsonArray>

#include <algorithm>

namespace ttt {

namespace {

/// In the order of puzzleGames.
constexpr std::array puzzleGameFields{"classic", "misere", "ultimate", "vanishing",
                                      "five_in_a_row"};

/// Takes what it can from the file, and notes whether anything in it made no sense.
class ProgressReader {
public:
    explicit ProgressReader(const QJsonObject& file)
    {
        if (file.contains("games"))
            readGames(objectIn(file["games"]));
        else
            readTopics(objectIn(file["solved"]));
        for (const QString& key : textsIn(file["mistakes"]))
            progress.solvedMistakes.insert(key.toStdString());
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

    void readGames(const QJsonObject& games)
    {
        for (std::size_t i = 0; i < puzzleGames.size(); ++i) {
            const QJsonObject game = objectIn(games[puzzleGameFields.at(i)]);
            progress.games[puzzleGames.at(i)] = {
                countIn(game["solved"], mostSolved),
                countIn(game["points"], PuzzleStanding::mostPoints)};
        }
    }

    /// Version 1 counted by topic. Each classic one took three to finish, and is a difficulty now.
    void readTopics(const QJsonObject& solved)
    {
        constexpr int countOfATopic = 3;
        PuzzleStanding classic{.solved = countIn(solved["own_mistakes"], mostSolved)};
        for (const char* topic :
             {"win_in_one", "block", "make_fork", "stop_fork", "win_in_three"}) {
            const int count = countIn(solved[topic], mostSolved);
            classic.solved += count;
            classic.points += std::min(count, countOfATopic) * PuzzleStanding::pointsOfADifficulty /
                              countOfATopic;
        }
        classic.points = std::min(classic.points, PuzzleStanding::mostPoints);
        progress.games[Preset::Classic] = classic;

        const int wins = countIn(solved["find_the_win"], mostSolved);
        progress.games[Preset::FiveInARow] = {wins, std::min(wins, PuzzleStanding::mostPoints)};
    }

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

QJsonObject progressToJson(const PuzzleProgress& progress)
{
    QJsonObject games;
    for (std::size_t i = 0; i < puzzleGames.size(); ++i) {
        const auto [solved, points] = progress.of(puzzleGames.at(i));
        games[puzzleGameFields.at(i)] = QJsonObject{{"solved", solved}, {"points", points}};
    }
    QJsonArray mistakes;
    for (const std::string& key : progress.solvedMistakes)
        mistakes.append(QString::fromStdString(key));
    QJsonArray days;
    for (const QDate day : progress.days)
        days.append(day.toString(Qt::ISODate));
    return {{"version", 2}, {"games", games}, {"mistakes", mistakes}, {"days", days}};
}

} // namespace

void PuzzleStanding::rise()
{
    points = std::min(points + 1, mostPoints);
}

void PuzzleStanding::fall()
{
    points = std::max(points - pointsOfADifficulty, 0);
}

PuzzleStanding PuzzleProgress::of(Preset game) const
{
    return games.contains(game) ? games.at(game) : PuzzleStanding();
}

PuzzleProgress PuzzleProgress::load(Archive& archive)
{
    const ProgressReader read(archive.practice.load());
    if (read.isDamaged) {
        archive.practice.setAsideAsDamaged();
        archive.practice.change(
            [kept = read.progress](QJsonObject& file) { file = progressToJson(kept); });
    }
    return read.progress;
}

void PuzzleProgress::change(Archive& archive, const Change& change)
{
    archive.practice.change([change](QJsonObject& file) {
        PuzzleProgress progress = ProgressReader(file).progress;
        change(progress);
        file = progressToJson(progress);
    });
}

} // namespace ttt
