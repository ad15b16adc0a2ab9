#include "tests/tuning/rounds.h"

#include <QFile>
#include <QSaveFile>
#include <QThread>

#include <cmath>
#include <future>
#include <iostream>
#include <iterator>
#include <sstream>

namespace ttt::tuning {

namespace {

/// Each round has this many times the games of the last, since a better network needs more.
constexpr double growth = 1.5;
/// Older games were played too badly to learn from.
constexpr int roundsRemembered = 4;
/// A kill loses no more than this many games for each thread.
constexpr int gamesInAFile = 500;

QByteArray readAll(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error((path + ": " + file.errorString()).toStdString());
    return file.readAll();
}

void writeWhole(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.commit())
        throw std::runtime_error((path + ": " + file.errorString()).toStdString());
}

/// Games that have a seed and a file to themselves, so that any thread can play them.
struct Batch {
    int round = 0;
    QString path;
    Seed seed = 0;
    int games = 0;
};

void play(const Trainee& trainee, const Batch& batch)
{
    Random random(batch.seed);
    std::ostringstream text;
    for (int game = 0; game < batch.games; ++game) {
        const Rules& rules = trainee.rules[game % trainee.rules.size()];
        text << playItself(rules, trainee.nodesAMove, random) << '\n';
    }
    writeWhole(batch.path, QByteArray::fromStdString(text.str()));
}

void playMissing(const Trainee& trainee, const std::vector<Batch>& batches)
{
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t at = next++; at < batches.size(); at = next++) {
            if (QFile::exists(batches[at].path))
                continue;
            play(trainee, batches[at]);
            std::cerr << QString("\rround %1: %2% played")
                             .arg(batches[at].round)
                             .arg(100 * (at + 1) / batches.size())
                             .toStdString();
        }
    };
    std::vector<std::future<void>> threads(QThread::idealThreadCount());
    for (auto& thread : threads)
        thread = std::async(std::launch::async, work);
    for (auto& thread : threads)
        thread.get();
}

std::vector<SelfPlay> gamesOf(const std::vector<Batch>& batches)
{
    std::vector<SelfPlay> games;
    for (const Batch& batch : batches) {
        std::istringstream text(readAll(batch.path).toStdString());
        games.insert(games.end(), std::istream_iterator<SelfPlay>(text), {});
    }
    return games;
}

} // namespace

void trainInRounds(const Trainee& trainee, Seed seed, int rounds, const QDir& folder)
{
    Random seeds(seed);
    QByteArray weights = trainee.randomWeights(seeds);
    std::vector<Batch> remembered;
    for (int round = 1; round <= rounds; ++round) {
        // The seeds are drawn whether or not the round is done already.
        std::vector<Batch> batches;
        const auto games =
            static_cast<int>(trainee.gamesInFirstRound * std::pow(growth, round - 1));
        for (int first = 0; first < games; first += gamesInAFile) {
            batches.push_back({round,
                               folder.filePath(QString("round-%1-%2.games").arg(round).arg(first)),
                               seeds.nextSeed(), std::min(gamesInAFile, games - first)});
        }
        Random random(seeds.nextSeed());
        std::erase_if(remembered,
                      [&](const Batch& old) { return old.round <= round - roundsRemembered; });
        remembered.insert(remembered.end(), batches.begin(), batches.end());

        const QString path = folder.filePath(QString("round-%1.bin").arg(round));
        if (!QFile::exists(path)) {
            trainee.use(weights);
            playMissing(trainee, batches);
            std::cerr << "\rround " << round << ": " << games << " games played; training on ";
            writeWhole(path, trainee.train(weights, gamesOf(remembered), random));
        }
        weights = readAll(path);
    }
}

} // namespace ttt::tuning
