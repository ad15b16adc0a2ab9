#include "app/cli/arguments.h"

#include "rules/typed_text.h"
#include "words/error_words.h"

#include <QCommandLineParser>
#include <QRandomGenerator>

#include <algorithm>

namespace ttt::cli {

namespace {

struct CommandSyntax {
    QString name;
    Command command;
    bool takesInput;
    QStringList options; ///< Beyond those for all.
    QStringList required{};
};

std::vector<CommandSyntax> commandSyntaxes()
{
    return {
        {"play", Command::Play, false, {"x", "o", "seed"}},
        {"move", Command::Move, true, {"level", "seed"}},
        {"analyse", Command::Analyse, true, {"json"}},
        {"analyze", Command::Analyse, true, {"json"}},
        {"solve", Command::Solve, true, {"json"}},
        {"match", Command::Match, false, {"x", "o", "games", "seed", "json"}, {"x", "o", "games"}},
        {"review", Command::Review, true, {"json"}},
        {"search", Command::Search, true, {"algorithm", "json"}, {"algorithm"}}};
}

/// A position can start with "-", an empty cell, and would then be taken for an option.
QStringList withPositionsProtected(const QStringList& commandLine)
{
    if (commandLine.contains("--"))
        return commandLine;
    QStringList others;
    QStringList positions;
    for (const QString& word : commandLine) {
        const bool isDashedPosition =
            word.startsWith('-') && word.contains('/') && !word.contains('=');
        (isDashedPosition ? positions : others) << word;
    }
    return positions.isEmpty() ? others : others << "--" << positions;
}

/// Reads option values into Arguments, remembering the first thing that is wrong.
class ArgumentReader {
    Q_DECLARE_TR_FUNCTIONS(ArgumentReader)

public:
    ArgumentReader()
    {
        for (const QString name :
             {"x", "o", "seed", "level", "games", "algorithm", "board", "line", "time"})
            m_parser.addOption({name, {}, "value"});
        for (const QStringList& names :
             QList<QStringList>{{"json"}, {"misere"}, {"help", "h"}, {"version", "v"}})
            m_parser.addOption(QCommandLineOption(names));
    }

    Expected<Arguments, QString> read(const QStringList& commandLine)
    {
        if (!m_parser.parse(withPositionsProtected(commandLine)))
            return m_parser.errorText();
        if (m_parser.isSet("help") || m_parser.isSet("version"))
            return Arguments{m_parser.isSet("help") ? Command::Help : Command::Version};
        readCommand();
        readRules();
        readPlayers();
        m_arguments.json = m_parser.isSet("json");
        m_arguments.seed = number("seed", 0, std::numeric_limits<Seed>::max())
                               .value_or(QRandomGenerator::system()->generate64());
        m_arguments.games = static_cast<int>(number("games", 1, 1'000'000'000).value_or(0));
        if (const auto time = number("time", 1, 1'000'000'000))
            m_arguments.time = std::chrono::milliseconds(*time);
        if (const auto algorithm = algorithmFromKey(value("algorithm")))
            m_arguments.algorithm = *algorithm;
        else
            refuseValueOf("algorithm", "minimax, alphabeta, table, symmetry");

        if (!m_error.isEmpty())
            return m_error;
        return m_arguments;
    }

private:
    void fail(const QString& message)
    {
        if (m_error.isEmpty())
            m_error = message;
    }

    /// Does nothing if the option was not given.
    void refuseValueOf(const QString& option, const QString& choices)
    {
        if (m_parser.isSet(option))
            fail(tr("--%1 cannot be “%2”. Choose from: %3.")
                     .arg(option, m_parser.value(option), choices));
    }

    std::string value(const QString& option) const
    {
        return normalised(m_parser.value(option).toStdString());
    }

    std::optional<quint64> number(const QString& option, quint64 least, quint64 most)
    {
        if (!m_parser.isSet(option))
            return std::nullopt;
        bool isNumber = false;
        const quint64 given = QString::fromStdString(value(option)).toULongLong(&isNumber);
        if (isNumber && given >= least && given <= most)
            return given;
        fail(tr("--%1 must be a whole number from %2 to %3, not “%4”.")
                 .arg(option, QString::number(least), QString::number(most),
                      m_parser.value(option)));
        return std::nullopt;
    }

    void readCommand()
    {
        QStringList words = m_parser.positionalArguments();
        const QString name = words.isEmpty() ? QString() : words.takeFirst().toLower();
        const std::vector<CommandSyntax> syntaxes = commandSyntaxes();
        const auto syntax = std::ranges::find(syntaxes, name, &CommandSyntax::name);
        if (syntax == syntaxes.end()) {
            fail(name.isEmpty() ? tr("A command is needed. See --help.")
                                : tr("“%1” is not a command. See --help.").arg(name));
            return;
        }
        m_arguments.command = syntax->command;

        const QStringList allowed =
            syntax->options + QStringList{"board", "line", "misere", "time"};
        for (const QString& option : m_parser.optionNames()) {
            if (!allowed.contains(option))
                fail(tr("%1 does not take --%2.").arg(name, option));
        }
        for (const QString& option : syntax->required) {
            if (!m_parser.isSet(option))
                fail(tr("%1 needs --%2.").arg(name, option));
        }
        // Moves may come without quotes, as separate words.
        const qsizetype mostWords = syntax->takesInput ? 1 : 0;
        if (syntax->command != Command::Review && words.size() > mostWords)
            fail(tr("%1 does not expect “%2”.").arg(name, words[mostWords]));
        if (syntax->command == Command::Review && words.isEmpty())
            fail(tr("review needs moves or a game file."));
        if (!words.isEmpty())
            m_arguments.input = words.join(' ');
    }

    void readRules()
    {
        RuleChoices& rules = m_arguments.rules;
        rules.misere = m_parser.isSet("misere");
        if (const auto length = number("line", Rules::minLineLength, Rules::maxLineLength))
            rules.lineLength = static_cast<int>(*length);
        if (m_parser.isSet("board")) {
            if (const auto size = parseBoardSize(value("board")))
                rules.board = *size;
            else
                fail(ErrorWords::of(size.error()));
        }
        // Without --board, a position's shape may still give the line room.
        if (const auto chosen = rules.rules(); !chosen && (rules.board || !m_arguments.input))
            fail(ErrorWords::of(chosen.error()));
    }

    void readPlayers()
    {
        const QString levels = "random, easy, medium, hard, perfect";
        if (const auto level = levelFromKey(value("level")))
            m_arguments.level = *level;
        else
            refuseValueOf("level", levels);

        const bool humansPlay = m_arguments.command == Command::Play;
        for (const Mark side : bothMarks) {
            const QString option = side == Mark::X ? "x" : "o";
            const auto level = levelFromKey(value(option));
            if (level || (humansPlay && value(option) == "human"))
                m_arguments.players[side] = level;
            else
                refuseValueOf(option, humansPlay ? "human, " + levels : levels);
        }
    }

    QCommandLineParser m_parser;
    Arguments m_arguments;
    QString m_error;
};

} // namespace

Expected<Arguments, QString> parseArguments(const QStringList& commandLine)
{
    return ArgumentReader().read(commandLine);
}

QString usage()
{
    const auto entry = [](const char* syntax, const QString& meaning) {
        return QString("  %1\n      %2\n").arg(syntax, meaning);
    };
    return ArgumentReader::tr("Usage: tictactoe-cli COMMAND [OPTIONS]") + "\n\n" +
           entry(
               "play [--x WHO] [--o WHO] [--seed N]",
               ArgumentReader::tr(
                   "Play a game. WHO is human or a level; the default is human against perfect.")) +
           entry("move [--level LEVEL] [--seed N] [POSITION]",
                 ArgumentReader::tr("Print the cell that the computer plays.")) +
           entry("analyse [--json] [POSITION]",
                 ArgumentReader::tr("Give the value of every legal move.")) +
           entry("solve [--json] [POSITION]",
                 ArgumentReader::tr("Give the value of the position.")) +
           entry("match --x LEVEL --o LEVEL --games N [--seed N] [--json]",
                 ArgumentReader::tr("Let two levels play, and count the results.")) +
           entry("review [--json] MOVES|FILE",
                 ArgumentReader::tr("Grade and explain each move of a game.")) +
           entry("search --algorithm minimax|alphabeta|table|symmetry [--json] [POSITION]",
                 ArgumentReader::tr("Run a textbook search and count the positions it visits.")) +
           '\n' +
           ArgumentReader::tr(
               "Options for every command:\n"
               "  --board WxH   the board's size, each side from 3 to 19\n"
               "  --line K      how many in a row end the game, from 3 to 6\n"
               "  --misere      whoever makes a line loses\n"
               "  --time MS     the time allowed for each position\n"
               "\n"
               "LEVEL is random, easy, medium, hard or perfect.\n"
               "POSITION is its rows from the top, as in x../.o./... Without one the board is\n"
               "empty, and - reads positions from standard input, one a line.\n"
               "MOVES are cells, as in \"b2 a1 c3\"; a1 is at the top left.");
}

} // namespace ttt::cli
