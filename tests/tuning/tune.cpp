// Trains the networks and fits the weights, from self-play. docs/engine.md says how to use it.

#include "tests/tuning/fitting.h"
#include "tests/tuning/rounds.h"

#include <iomanip>
#include <iostream>
#include <span>

namespace {

using namespace ttt;
using namespace ttt::tuning;

/// In rows, of which each is `growth` longer than the last.
void print(const char* title, std::span<const int> weights, std::size_t length, std::size_t growth)
{
    std::cout << "    { // " << title << '\n';
    for (; !weights.empty(); weights = weights.subspan(length), length += growth) {
        std::cout << "    ";
        for (const int weight : weights.first(length))
            std::cout << std::setw(5) << weight << ',';
        std::cout << '\n';
    }
    std::cout << "    },\n";
}

void printSource(const char* name, const heuristic::Weights& weights)
{
    std::cout << "// Written by tests/tuning. A triangle has a row and a column for each Shape.\n\n"
                 "#include \"games/mnk/search/heuristic/weights.h\"\n\n"
                 "// clang-format off\n"
                 "const ttt::heuristic::Weights ttt::heuristic::"
              << name << "{\n";
    print("moving", weights.moving, 1, 1);
    print("waiting", weights.waiting, 1, 1);
    print("attack", weights.attack, 1, 1);
    print("defence", weights.defence, 1, 1);
    print("situations", weights.situations, 6, 0);
    std::cout << "};\n";
}

/// Prints usual_weights.cpp or misere_weights.cpp.
void fit(bool misere, int count, Seed seed)
{
    Random random(seed);
    std::vector<SelfPlay> games;
    while (std::ssize(games) < count) {
        const int side = 8 + random.below(4);
        const Rules rules = misere ? Rules{side, side, 3 + random.below(3), true} : fiveInARowRules;
        games.push_back(playItself(rules, fiveTrainee().nodesAMove, random));
    }
    printSource(misere ? "misereWeights" : "usualWeights", fitWeights(games));
}

/// `words` are the game, the rounds, the seed, the folder, and perhaps the first round's games.
void train(const std::vector<std::string>& words)
{
    Trainee trainee = words[0] == "five" ? fiveTrainee() : ultimateTrainee();
    if (words.size() == 5)
        trainee.gamesInFirstRound = std::stoi(words[4]);
    const int rounds = std::stoi(words[1]);
    const Seed seed = std::stoull(words[2]);
    // Each recipe has a folder of its own, so that none goes on from another's work.
    const QDir folder(QString("%1/%2-%3-%4")
                          .arg(words[3].c_str(), words[0].c_str())
                          .arg(seed)
                          .arg(trainee.gamesInFirstRound));
    folder.mkpath(".");
    trainInRounds(trainee, seed, rounds, folder);
    std::cout << folder.filePath(QString("round-%1.bin").arg(rounds)).toStdString() << '\n';
}

} // namespace

int main(int argc, char* argv[])
try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if ((words.size() == 4 || words.size() == 5) &&
        (words[0] == "five" || words[0] == "ultimate")) {
        train(words);
        return 0;
    }
    if (words.size() == 3 && (words[0] == "usual" || words[0] == "misere")) {
        fit(words[0] == "misere", std::stoi(words[1]), std::stoull(words[2]));
        return 0;
    }
    std::cerr << "usage: tune five|ultimate ROUNDS SEED FOLDER [GAMES_IN_FIRST_ROUND]\n"
                 "       tune usual|misere GAMES SEED > weights.cpp\n";
    return 2;
} catch (const std::exception& failure) {
    std::cerr << "tune: " << failure.what() << '\n';
    return 1;
}
