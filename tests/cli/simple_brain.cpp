// simple_brain HABIT LOG: a Gomocup engine that plays some empty cell of a 15×15 board. Like those
// built on Piskvork's template, it clears its board only on RESTART. It adds "launched" to the file
// LOG, and then every line that it hears.

#include <fstream>
#include <iostream>
#include <set>
#include <string>

namespace {

class Brain {
public:
    explicit Brain(std::string habit) : m_habit(std::move(habit)) {}

    void hear(const std::string& line)
    {
        const std::string command = line.substr(0, line.find(' '));
        const std::string argument = line.substr(line.find(' ') + 1);
        if (command == "START") {
            say("OK");
        } else if (command == "RESTART" && m_habit == "knows-no-restart") {
            say("UNKNOWN");
        } else if (command == "RESTART") {
            m_taken.clear();
            say("OK");
        } else if (command == "TURN") {
            take(argument);
            think();
        } else if (command == "BEGIN" || command == "DONE") {
            think();
        } else if (command == "PLAY") {
            play(argument);
        } else if (command != "BOARD" && command != "INFO") {
            take(line.substr(0, line.rfind(',')));
        }
    }

private:
    void say(const std::string& line) const
    {
        std::cout << line << (m_habit == "ends-lines-with-cr" ? '\r' : '\n') << std::flush;
    }

    void take(const std::string& cell)
    {
        if (!m_taken.insert(cell).second)
            say("ERROR " + cell + " is taken");
    }

    void play(const std::string& cell)
    {
        take(cell);
        say(m_habit == "talks-after-its-move" ? cell + " (depth 1, 2 nodes)" : cell);
    }

    /// Its stones lie too far apart to make a forbidden point.
    void think()
    {
        for (int index = 0; index < 15 * 15; index += 11) {
            const std::string cell = std::to_string(index % 15) + ',' + std::to_string(index / 15);
            if (m_taken.contains(cell))
                continue;
            if (m_habit == "suggests")
                say("SUGGEST " + cell);
            else
                play(cell);
            return;
        }
    }

    std::string m_habit;
    std::set<std::string> m_taken;
};

} // namespace

int main(int argc, char* argv[])
{
    if (argc != 3)
        return 2;
    Brain brain(argv[1]);
    std::ofstream log(argv[2], std::ios::app);
    log << "launched\n" << std::flush;
    for (std::string line; std::getline(std::cin, line);) {
        std::erase(line, '\r');
        log << line << '\n' << std::flush;
        if (line == "END")
            break;
        brain.hear(line);
    }
}
