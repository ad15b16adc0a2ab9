#include "app/cli/arguments.h"

#include "formats/error_text.h"
#include "formats/typed_text.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <algorithm>

namespace ttt::cli {

namespace {

const QStringList optionsForAll{"game", "board", "line", "first", "from", "time", "threads"};
const QStringList flagsForAll{"misere", "most-boards", "exact", "renju"};

/// A position can start with "-", an empty cell or a frame, and would then be taken for an option.
bool isDashedPosition(const QString& word)
{
    static const QRegularExpression option("^--?[A-Za-z][-A-Za-z0-9]*(=|$)");
    static const QRegularExpression cells("^[-xoXO]{9,}$");
    constexpr qsizetype shortest = 5;
    return word.startsWith('-') && word.size() >= shortest &&
           (!word.contains(option) || word.contains(cells));
}

QStringList withPositionsProtected(const QStringList& commandLine,
                                   const QStringList& optionsWithValue)
{
    if (commandLine.contains("--"))
        return commandLine;
    QStringList others;
    QStringList positions;
    bool isValue = false;
    for (const QString& word : commandLine) {
        (!isValue && isDashedPosition(word) ? positions : others) << word;
        isValue = !isValue && word.startsWith("--") && optionsWithValue.contains(word.mid(2));
    }
    return positions.isEmpty() ? others : others << "--" << positions;
}

QStringList kindKeys()
{
    QStringList keys;
    for (const Kind* kind : allKinds())
        keys << kind->key;
    return keys;
}

} // namespace

Arguments::Arguments(const QStringList& commandLine, const std::vector<Command>& commands)
{
    QStringList options = optionsForAll;
    QStringList flags = flagsForAll;
    for (const Command& command : commands) {
        options << command.options;
        flags << command.flags;
    }
    options.removeDuplicates();
    flags.removeDuplicates();
    for (const QString& name : std::as_const(options))
        m_parser.addOption({name, {}, "value"});
    for (const QString& name : std::as_const(flags))
        m_parser.addOption(QCommandLineOption(name));
    m_parser.addOption(QCommandLineOption(QStringList{"help", "h"}));
    m_parser.addOption(QCommandLineOption(QStringList{"version", "v"}));

    if (!m_parser.parse(withPositionsProtected(commandLine, options)))
        throw Refusal(m_parser.errorText());
    if (isSet("help") || isSet("version"))
        return;
    m_words = m_parser.positionalArguments();
    if (m_words.isEmpty())
        throw Refusal(tr("A command is needed. See --help."));
    const QString name = m_words.takeFirst().toLower();
    const auto found = std::ranges::find_if(
        commands, [&](const Command& command) { return command.names.contains(name); });
    if (found == commands.end())
        throw Refusal(tr("“%1” is not a command. See --help.").arg(name));
    m_command = &*found;
    // A list of moves may come without quotes, and is still one POSITION.
    const auto isMove = [](const QString& word) { return hasAnyOf(word, u"0123456789"); };
    if (m_command->mostWords == 1 && m_words.size() > 1 && std::ranges::all_of(m_words, isMove))
        m_words = QStringList(m_words.join(' '));
    checkAgainstCommand(name);
}

void Arguments::checkAgainstCommand(const QString& name) const
{
    const QStringList allowed = m_command->options + m_command->flags + optionsForAll + flagsForAll;
    for (const QString& option : m_parser.optionNames()) {
        if (!allowed.contains(option))
            throw Refusal(tr("%1 does not take --%2.").arg(name, option));
    }
    for (const QString& option : m_command->required) {
        if (!isSet(option))
            throw Refusal(tr("%1 needs --%2.").arg(name, option));
    }
    if (m_words.size() > m_command->mostWords)
        throw Refusal(tr("%1 does not expect “%2”.").arg(name, m_words[m_command->mostWords]));
}

QString Arguments::keyword(const QString& option) const
{
    return normalised(text(option));
}

std::optional<quint64> Arguments::number(const QString& option, quint64 least, quint64 most) const
{
    if (!isSet(option))
        return std::nullopt;
    bool isNumber = false;
    const quint64 given = keyword(option).toULongLong(&isNumber);
    if (isNumber && given >= least && given <= most)
        return given;
    throw Refusal(tr("--%1 must be a whole number from %2 to %3, not “%4”.")
                      .arg(option, QString::number(least), QString::number(most), text(option)));
}

std::optional<int> Arguments::choice(const QString& option, const QStringList& keys) const
{
    if (!isSet(option))
        return std::nullopt;
    const qsizetype index = keys.indexOf(keyword(option));
    if (index < 0)
        throw badChoice(option, keys);
    return static_cast<int>(index);
}

Refusal Arguments::badChoice(const QString& option, const QStringList& keys) const
{
    return Refusal(
        tr("--%1 cannot be “%2”. Choose from: %3.").arg(option, text(option), keys.join(", ")));
}

RuleChoices Arguments::rules() const
{
    RuleChoices rules{.misere = isSet("misere"),
                      .first = bothMarks.at(choice("first", {"x", "o"}).value_or(0)),
                      .countFrom = choice("from", {"0", "1"}),
                      .mostBoards = isSet("most-boards"),
                      .exact = isSet("exact"),
                      .renju = isSet("renju")};
    if (const auto kind = choice("game", kindKeys()))
        rules.kind = allKinds().at(*kind);
    if (const auto length = number("line", Rules::minLineLength, Rules::maxLineLength))
        rules.lineLength = static_cast<int>(*length);
    if (isSet("board")) {
        const auto size = parseBoardSize(keyword("board"));
        if (!size)
            throw Refusal(ErrorText::of(size.error()));
        rules.board = *size;
    } else if (rules.renju) {
        rules.board = {renjuRules.width, renjuRules.height};
    }
    // Without a board, a position's shape may still give the line room.
    if (const auto chosen = rules.rules(); rules.board && !chosen)
        throw Refusal(ErrorText::of(chosen.error()));
    return rules;
}

Position Arguments::start() const
{
    const auto position = rules().start();
    if (!position)
        throw Refusal(ErrorText::of(position.error()));
    return *position;
}

Limits Arguments::limits(std::chrono::milliseconds byDefault) const
{
    const auto time = number("time", 1, 1'000'000'000);
    return {.time = time ? std::chrono::milliseconds(*time) : byDefault,
            .threads = number("threads", 1, 256)};
}

Seed Arguments::seed() const
{
    return number("seed", 0, std::numeric_limits<Seed>::max())
        .value_or(QRandomGenerator::system()->generate64());
}

QString Arguments::usage(const std::vector<Command>& commands)
{
    QString text = tr("Usage: tictactoe-cli COMMAND [OPTIONS]") + "\n\n";
    for (const Command& command : commands) {
        text += QString("  %1 %2\n      %3\n")
                    .arg(command.names.first(), command.synopsis, command.summary);
    }
    return text + '\n' +
           tr("Options for every command:\n"
              "  --game GAME   %1, which take MOVES for a POSITION\n"
              "  --most-boards in Ultimate, with no line, whoever has more boards wins\n"
              "  --board WxH   the board's size, each side from 3 to 20\n"
              "  --line K      how many in a row end the game, from 3 to 6\n"
              "  --misere      whoever makes a line loses\n"
              "  --exact       only a line of exactly K counts\n"
              "  --renju       15x15, and X may make no overline, double four or double three\n"
              "  --first x|o   who starts; x by default\n"
              "  --from 0|1    where (row, column) pairs and cell numbers start\n"
              "  --time MS     the time allowed for each position\n"
              "  --threads N   how many threads search; by default one for each core\n"
              "\n"
              "LEVEL is random, easy, medium, hard or perfect.\n"
              "POSITION is its rows from the top, as in x../.o./..., a drawn board, a Python\n"
              "list, or MOVES. Without one the board is empty, and - reads positions from\n"
              "standard input, one a line.\n"
              "MOVES are cells, as in \"b2 a1 c3\"; a1 is at the top left.")
               .arg(kindKeys().mid(1).join(", "));
}

} // namespace ttt::cli
