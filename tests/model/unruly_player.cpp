// unruly_player crash|hang|ANSWER: an outside program that reads a position and then misbehaves.

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <string>
#include <thread>

int main(int argc, char* argv[])
{
    const std::string habit = argc > 1 ? argv[1] : "";
    for (std::string position; std::getline(std::cin, position);) {
        if (habit == "crash")
            std::_Exit(3);
        if (habit == "hang")
            std::this_thread::sleep_for(std::chrono::minutes(10));
        std::cout << habit << '\n' << std::flush;
    }
}
