#include "players/gomocup_brain.h"

#include "players/gomocup.h"

#include <QElapsedTimer>

namespace ttt {

namespace {

using std::chrono::milliseconds;

const QString okay = "OK";

QString error(const QString& cause)
{
    return "ERROR " + cause;
}

} // namespace

GomocupBrain::GomocupBrain(const Options& options) : m_options(options), m_random(options.seed) {}

std::optional<QString> GomocupBrain::hear(const QString& line)
{
    const QString text = line.simplified();
    const QString command = text.section(' ', 0, 0).toUpper();
    m_hasEnded = command == "END";
    if (text.isEmpty() || m_hasEnded)
        return std::nullopt;
    return m_isReadingBoard ? hearOfBoard(text) : obey(command, text.section(' ', 1));
}

std::optional<QString> GomocupBrain::obey(const QString& command, const QString& argument)
{
    if (command == "INFO") {
        noteInfo(argument.section(' ', 0, 0).toLower(), argument.section(' ', 1).toLongLong());
        return std::nullopt;
    }
    if (command == "ABOUT")
        return QString(R"(name="tictactoe", version="%1")").arg(m_options.version);
    if (command == "START" || command == "RECTSTART")
        return start(gomocup::numbersIn(argument, command == "START" ? 1 : 2));
    if (command == "BOARD") {
        m_stones.clear();
        m_badBoardLine.clear();
        m_isReadingBoard = true;
        return std::nullopt;
    }
    if (!QStringList{"RESTART", "BEGIN", "TURN", "TAKEBACK"}.contains(command))
        return "UNKNOWN";
    if (!m_rules)
        return error("START must come first");
    if (command == "RESTART")
        return start({m_rules->width, m_rules->height});
    if (command == "BEGIN")
        return play();

    const std::vector numbers = gomocup::numbersIn(argument, 2);
    if (numbers.empty())
        return error(command + " needs a cell, as column,row");
    const Cell cell{numbers[0], numbers[1]};
    if (command == "TAKEBACK")
        return m_stones.erase(cell) > 0 ? okay : error("there is no stone on that cell");
    if (!isFree(cell))
        return error("that cell is taken or off the board");
    m_stones[cell] = Mark::O;
    return play();
}

std::optional<QString> GomocupBrain::hearOfBoard(const QString& line)
{
    if (line.toUpper() == "DONE") {
        m_isReadingBoard = false;
        if (!m_rules)
            return error("START must come first");
        return m_badBoardLine.isEmpty() ? play() : error("bad stone in BOARD: " + m_badBoardLine);
    }
    const std::vector numbers = gomocup::numbersIn(line, 3);
    if (!numbers.empty() && isFree({numbers[0], numbers[1]}) &&
        (numbers[2] == 1 || numbers[2] == 2))
        m_stones[{numbers[0], numbers[1]}] = numbers[2] == 1 ? Mark::X : Mark::O;
    else if (m_badBoardLine.isEmpty())
        m_badBoardLine = line.left(40);
    return std::nullopt;
}

void GomocupBrain::noteInfo(const QString& key, qint64 value)
{
    constexpr qint64 mostThreads = 256;
    // The rest is for the program itself, and for the exact search of a board that is nearly full.
    constexpr qint64 partForTable = 8;
    const milliseconds time(std::clamp<qint64>(value, 0, std::numeric_limits<int>::max()));
    if (key == "timeout_turn") {
        m_options.time = time;
    } else if (key == "timeout_match") {
        m_matchTime = time;
    } else if (key == "time_left") {
        m_timeLeft = time;
    } else if (key == "rule") {
        m_rule = value;
    } else if (key == "thread_num") {
        m_options.threads = static_cast<int>(std::clamp<qint64>(value, 1, mostThreads));
    } else if (key == "max_memory") {
        const std::size_t allowed = value > 0 ? value / partForTable : Memory::usualTableBytes;
        const std::size_t bytes = std::min(allowed, Memory::usualTableBytes);
        if (bytes != m_tableBytes)
            m_memory.reset();
        m_tableBytes = bytes;
    }
}

QString GomocupBrain::start(const std::vector<int>& sides)
{
    const Rules rules =
        sides.empty() ? Rules{0} : Rules{sides.front(), sides.back(), gomocup::lineLength};
    if (rules.whyInvalid())
        return error(QString("the sides must be from %1 to %2")
                         .arg(gomocup::lineLength)
                         .arg(Rules::maxSide));
    if (!m_stones.empty())
        m_timeLeft.reset(); // that was the last game's
    m_rules = rules;
    m_stones.clear();
    return okay;
}

bool GomocupBrain::isFree(Cell cell) const
{
    return m_rules && m_rules->contains(cell) && !m_stones.contains(cell);
}

Expected<Position, QString> GomocupBrain::position() const
{
    if ((m_rule & ~(gomocup::exactlyFive | gomocup::renju)) != 0)
        return QString("only freestyle (rule 0), exactly five (1) and renju (4) are supported");
    Rules rules = *m_rules;
    rules.renju = (m_rule & gomocup::renju) != 0;
    rules.exact = m_rule == gomocup::exactlyFive;
    if (rules.whyInvalid())
        return QString("renju needs a board of 15 by 15");

    // The protocol never names colours. Under renju we are White if the opponent has more stones.
    const auto ourStones = std::ranges::count(m_stones, Mark::X, &Stones::value_type::second);
    const Mark ours = rules.renju && 2 * ourStones < std::ssize(m_stones) ? Mark::O : Mark::X;
    Marks marks(rules.cellCount());
    for (const auto& [cell, mark] : m_stones)
        marks[rules.indexOf(cell)] = mark == Mark::X ? ours : opponent(ours);
    if (const auto unfinished = Position::withAnyMarks(rules, marks, ours))
        return *unfinished;
    return QString("the game is over");
}

QString GomocupBrain::play()
{
    const auto current = position();
    if (!current)
        return error(current.error());

    QElapsedTimer clock;
    clock.start();
    if (!m_memory)
        m_memory = std::make_shared<Memory>(m_tableBytes);
    const Cell move =
        chooseMove(*current, m_options.level, m_random.nextSeed(),
                   {.time = timeForMove(), .threads = m_options.threads, .memory = m_memory});
    if (const auto left = timeLeft()) // for a manager that does not say before each move
        m_timeLeft = *left - milliseconds(clock.elapsed());
    m_stones[move] = Mark::X;
    return gomocup::toText(move);
}

/// Empty if the match has no limit. The manager may send the two times in either order.
std::optional<milliseconds> GomocupBrain::timeLeft() const
{
    if (m_matchTime == milliseconds(0))
        return std::nullopt;
    return m_timeLeft ? m_timeLeft : m_matchTime;
}

/// Any overrun loses, so some is held back for the pipes and for a busy machine.
milliseconds GomocupBrain::timeForMove() const
{
    constexpr int movesPlannedFor = 20;
    milliseconds time = m_options.time;
    if (const auto left = timeLeft())
        time = std::min(time, *left / movesPlannedFor);
    return time - std::min(milliseconds(10) + time / 20, milliseconds(200));
}

} // namespace ttt
