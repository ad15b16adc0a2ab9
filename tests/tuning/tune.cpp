// Tunes the weights of the heuristic search. docs/engine.md says how to use it.

#include "tests/tuning/fitting.h"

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

void play(bool misere, int games, std::uint64_t nodes, Seed seed)
{
    Random random(seed);
    for (int game = 0; game < games; ++game) {
        const int side = 8 + random.below(4);
        const Rules rules =
            misere ? Rules{side, side, 3 + random.below(3), true} : rulesOf(Preset::FiveInARow);
        std::cout << playItself(rules, nodes, random) << '\n' << std::flush;
    }
}

} // namespace

int main(int argc, char* argv[])
try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 4 && (words[0] == "play" || words[0] == "play-misere")) {
        play(words[0] != "play", std::stoi(words[1]), std::stoull(words[2]), std::stoull(words[3]));
        return 0;
    }
    if (words == std::vector<std::string>{"fit"}) {
        const std::vector<SelfPlay> games{std::istream_iterator<SelfPlay>(std::cin), {}};
        printSource(games.at(0).rules.misere ? "misereWeights" : "usualWeights", fitWeights(games));
        return 0;
    }
    std::cerr << "usage: tune play|play-misere GAMES NODES SEED > games\n"
                 "       tune fit < games > weights.cpp\n";
    return 2;
} catch (const std::exception& failure) {
    std::cerr << "tune: " << failure.what() << '\n';
    return 1;
}
