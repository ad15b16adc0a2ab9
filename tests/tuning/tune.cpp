// Trains the networks and fits the weights, from self-play. docs/engine.md says how to use it.

#include "games/ultimate/ultimate.h"
#include "tests/tuning/fitting.h"
#include "tests/tuning/training.h"

#include <iomanip>
#include <iostream>
#include <iterator>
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
                 "#include \"engine/mnk/heuristic/weights.h\"\n\n"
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

/// The game that is played at the `count`th time. Each kind takes turns among the rules that its
/// weights serve.
Rules rulesFor(const std::string& kind, int count, Random& random)
{
    if (kind == "ultimate")
        return {.width = 9, .height = 9, .kind = &ultimateKind, .mostBoards = count % 2 == 0};
    if (kind == "five")
        return count % 4 == 3 ? renjuRules : fiveInARowRules;
    if (kind != "misere")
        throw std::invalid_argument("no such game: " + kind);
    const int side = 8 + random.below(4);
    return {side, side, 3 + random.below(3), true};
}

void play(const std::string& kind, int games, std::uint64_t nodes, Seed seed)
{
    Random random(seed);
    for (int count = 0; count < games; ++count)
        std::cout << playItself(rulesFor(kind, count, random), nodes, random) << '\n' << std::flush;
}

std::vector<SelfPlay> readGames()
{
    std::vector<SelfPlay> games{std::istream_iterator<SelfPlay>(std::cin), {}};
    if (games.empty() || !std::cin.eof())
        throw std::invalid_argument("the input is not what `tune play` prints");
    return games;
}

} // namespace

int main(int argc, char* argv[])
try {
    std::ios::sync_with_stdio(false);
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 5 && words[0] == "play") {
        play(words[1], std::stoi(words[2]), std::stoull(words[3]), std::stoull(words[4]));
        return 0;
    }
    if (words.size() == 3 && (words[0] == "train" || words[0] == "train-afresh")) {
        const std::vector<SelfPlay> games = readGames();
        const auto train = games[0].rules.kind == &ultimateKind ? trainUltimate : trainFive;
        train(games, {std::stoi(words[1]), std::stoull(words[2]), words[0] != "train"}, std::cout);
        return 0;
    }
    if (words == std::vector<std::string>{"fit"}) {
        const std::vector<SelfPlay> games = readGames();
        printSource(games[0].rules.misere ? "misereWeights" : "usualWeights", fitWeights(games));
        return 0;
    }
    std::cerr << "usage: tune play ultimate|five|misere GAMES NODES SEED > games\n"
                 "       tune train|train-afresh BATCHES SEED < games > network.bin\n"
                 "       tune fit < games > weights.cpp\n";
    return 2;
} catch (const std::exception& failure) {
    std::cerr << "tune: " << failure.what() << '\n';
    return 1;
}
