#include "app/cli/games.h"

#include "app/cli/drawing.h"
#include "app/cli/output.h"
#include "app/cli/players.h"
#include "text/error_text.h"
#include "text/game_text.h"
#include "text/kind_text.h"

#include <map>

namespace ttt::cli {

namespace {

/// Asks until the answer is a legal move. Empty if the player leaves.
std::optional<Cell> askHuman(const Position& position)
{
    const Rules& rules = position.rules();
    const QString prompt = rules.hasNumberedCells()
                               ? Terminal::tr("%1 to move (1-9, or a cell such as b2):")
                               : Terminal::tr("%1 to move (a cell such as b2):");
    while (true) {
        console::print(prompt.arg(GameText::mark(position.sideToMove())) + ' ');
        const auto line = console::readLine();
        if (!line || QStringList{"q", "quit", "exit"}.contains(line->trimmed().toLower()))
            return std::nullopt;
        if (line->trimmed().isEmpty())
            continue;

        const auto cell = parseCell(line->toStdString(), rules);
        const QString invalid = Terminal::tr("That entry is invalid. %1");
        if (!cell) {
            console::printLine(invalid.arg(ErrorText::of(cell.error())));
        } else if (const auto error = position.whyIllegal(*cell)) {
            const QString cause = ErrorText::of(*error, GameText::cell(*cell));
            console::printLine(error == MoveError::Taken ? cause : invalid.arg(cause));
        } else {
            return *cell;
        }
    }
}

/// The computer players of a lineup, each seated once for all its games.
class Seats {
public:
    Seats(const Arguments& arguments, bool humansPlay)
        : m_random(arguments.seed()), m_limits(arguments.limits())
    {
        const Lineup lineup = lineupIn(arguments, humansPlay);
        for (const Mark side : bothMarks) {
            if (!lineup[side].isHuman())
                m_players[side] = seatIn(arguments, lineup[side]);
        }
    }

    bool isHuman(Mark side) const { return !m_players[side]; }

    /// Has the side to move play its move, or forfeit the game.
    Reply takeTurn(Game& game)
    {
        const Mark side = game.position().sideToMove();
        Reply reply = askForMove(m_players[side], game.position(), m_random.nextSeed(), m_limits);
        if (reply)
            static_cast<void>(game.play(*reply)); // askForMove() has checked it
        else
            game.concede(side, reply.error().reason);
        return reply;
    }

private:
    Random m_random;
    Limits m_limits;
    PerMark<ComputerPlayer> m_players;
};

/// Why the game was forfeited, and what the player said or played.
QString forfeitToText(const Game& game, const Forfeit& forfeit)
{
    const QString ending = GameText::ending(game);
    return forfeit.detail.isEmpty() ? ending
                                    : ending + " (" + withoutControls(forfeit.detail) + ')';
}

/// The games of a match that were forfeited, by side and reason.
class Forfeits {
public:
    void add(const Game& game, const Forfeit& forfeit)
    {
        Count& count = m_counts[{game.position().sideToMove(), forfeit.reason}];
        if (count.games++ == 0)
            count.firstText = forfeitToText(game, forfeit);
    }

    void addTo(QJsonObject& json) const
    {
        const std::map<Ending, QString> keys{{Ending::Crash, "crash"},
                                             {Ending::TimeOut, "time-out"},
                                             {Ending::IllegalMove, "illegal move"}};
        QJsonArray list;
        for (const auto& [who, count] : m_counts) {
            list.append(QJsonObject{{"side", GameText::mark(who.first).toLower()},
                                    {"reason", keys.at(who.second)},
                                    {"count", count.games}});
        }
        if (!list.isEmpty())
            json["forfeits"] = list;
    }

    void print() const
    {
        for (const auto& [who, count] : m_counts)
            console::printLine(QString("%1 × %2").arg(count.games).arg(count.firstText));
    }

private:
    struct Count {
        int games = 0;
        QString firstText;
    };
    std::map<std::pair<Mark, Ending>, Count> m_counts;
};

int runPlay(const Arguments& arguments)
{
    Seats seats(arguments, true);
    Game game(arguments.start());
    console::printLine(GameText::goal(game.rules()));
    console::printLine(drawing(game.position()));

    while (!game.isOver()) {
        const Mark side = game.position().sideToMove();
        if (seats.isHuman(side)) {
            const auto move = askHuman(game.position());
            if (!move || game.play(*move)) {
                console::printLine('\n' + Terminal::tr("Goodbye."));
                return 0;
            }
        } else if (const Reply reply = seats.takeTurn(game)) {
            console::printLine(
                Terminal::tr("%1 plays %2.").arg(GameText::mark(side), GameText::cell(*reply)));
        } else {
            console::printLine(forfeitToText(game, reply.error()));
            break;
        }
        console::printLine(drawing(game.position()));
        const QString remark = game.isOver()
                                   ? GameText::ending(game)
                                   : KindText::of(game.rules()).situation(game.position());
        if (!remark.isEmpty())
            console::printLine(remark);
    }
    console::printLine(GameText::outcome(game.result()->outcome));
    return 0;
}

int runMatch(const Arguments& arguments)
{
    Seats seats(arguments, false);
    const Position start = arguments.start();
    std::map<Outcome, int> results{{Outcome::XWon, 0}, {Outcome::OWon, 0}, {Outcome::Draw, 0}};
    Forfeits forfeits;
    for (auto left = *arguments.number("games", 1, 1'000'000'000); left > 0; --left) {
        Game game(start);
        while (!game.isOver()) {
            if (const Reply reply = seats.takeTurn(game); !reply)
                forfeits.add(game, reply.error());
        }
        ++results[game.result()->outcome];
    }

    if (arguments.isSet("json")) {
        QJsonObject json;
        for (const auto& [outcome, count] : results)
            json[keyOf(outcome)] = count;
        forfeits.addTo(json);
        printJson(json);
    } else {
        console::printLine(Terminal::tr("X won: %1, O won: %2, drawn: %3")
                               .arg(results[Outcome::XWon])
                               .arg(results[Outcome::OWon])
                               .arg(results[Outcome::Draw]));
        forfeits.print();
    }
    return 0;
}

} // namespace

Command playCommand()
{
    return {.names = {"play"},
            .synopsis = "[--x WHO] [--o WHO] [--seed N] [--python PATH]",
            .summary = Terminal::tr("Play a game; by default human against perfect. WHO is human, "
                                    "a level, program:FILE.py or program:COMMAND."),
            .run = runPlay,
            .options = {"x", "o", "seed", "python"}};
}

Command matchCommand()
{
    return {.names = {"match"},
            .synopsis = "--x WHO --o WHO --games N [--seed N] [--python PATH] [--json]",
            .summary = Terminal::tr("Let two levels or programs play, and count the results."),
            .run = runMatch,
            .options = {"x", "o", "games", "seed", "python"},
            .flags = {"json"},
            .required = {"x", "o", "games"}};
}

} // namespace ttt::cli
