// The commands for tournaments: running a match, and playing in one as a Gomocup engine.

#include "app/cli/arguments.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/players.h"
#include "engine/match_score.h"
#include "engine/openings.h"
#include "players/gomocup_brain.h"
#include "rules/game_text.h"

#include <map>

namespace ttt::cli {

namespace {

/// The games of a match that were forfeited, by player and reason.
class Forfeits {
public:
    /// `player` is named by the side that the command line gave it.
    void add(Mark player, const Game& game, const Forfeit& forfeit)
    {
        Count& count = m_counts[{player, forfeit.reason}];
        if (count.games == 0)
            count.firstText = forfeitToText(game, forfeit);
        ++count.games;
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

/// Gives the opening that each game, or each pair of games, goes on from.
std::function<Game()> openingsIn(const Arguments& arguments)
{
    if (!arguments.isSet("openings"))
        return [start = arguments.start()] { return Game(start); };
    if (arguments.keyword("openings") == "balanced") {
        return [start = arguments.start(), random = Random(arguments.seed())]() mutable {
            if (const auto opening = balancedOpening(start, random))
                return *opening;
            throw Refusal(Terminal::tr("No balanced opening was found for this board."));
        };
    }
    return [all = gamesInFile(arguments.text("openings"), arguments.rules()),
            next = std::size_t()]() mutable { return all[next++ % all.size()]; };
}

QJsonValue eloToJson(double elo)
{
    return std::isfinite(elo) ? qRound(elo) : QJsonValue();
}

QString scoreToText(const MatchScore& score)
{
    QString points = Terminal::tr("The --x player won %1, lost %2 and drew %3, a score of %4%.")
                         .arg(score.wins)
                         .arg(score.losses)
                         .arg(score.draws)
                         .arg(QLocale().toString(100 * score.share(), 'f', 1));
    if (!std::isfinite(score.elo()))
        return points;
    return points + ' ' +
           Terminal::tr("Elo difference: %1 ± %2, with 95% confidence.")
               .arg(QString::asprintf("%+d", qRound(score.elo())))
               .arg(qRound(score.eloError()));
}

int runMatch(const Arguments& arguments)
{
    const auto games = *arguments.number("games", 1, 1'000'000'000);
    const bool swaps = arguments.isSet("swap") || arguments.isSet("openings");
    const auto nextOpening = openingsIn(arguments);
    Game opening = nextOpening();
    Seats seats(arguments, opening.start(), false);
    std::map<Outcome, int> results{{Outcome::XWon, 0}, {Outcome::OWon, 0}, {Outcome::Draw, 0}};
    MatchScore score;
    Forfeits forfeits;
    for (quint64 played = 0; played < games; ++played) {
        const bool isSwapped = swaps && played % 2 == 1;
        if (played > 0 && !isSwapped)
            opening = nextOpening();
        Game game = opening;
        seats.beginGame(game.start());
        while (!game.isOver()) {
            const Mark side = game.position().sideToMove();
            if (const Reply reply = seats.takeTurn(game); !reply)
                forfeits.add(isSwapped ? opponent(side) : side, game, reply.error());
        }
        ++results[game.result()->outcome];
        score.add(game.result()->outcome, isSwapped ? Mark::O : Mark::X);
        if (swaps)
            seats.swapSides();
    }

    if (arguments.isSet("json")) {
        QJsonObject json;
        for (const auto& [outcome, count] : results)
            json[keyOf(outcome)] = count;
        if (swaps) {
            json["wins"] = score.wins;
            json["losses"] = score.losses;
            json["score"] = score.share();
            json["elo"] = eloToJson(score.elo());
            json["elo_error"] = eloToJson(score.eloError());
        }
        forfeits.addTo(json);
        printJson(json);
        return 0;
    }
    console::printLine(Terminal::tr("X won: %1, O won: %2, drawn: %3")
                           .arg(results[Outcome::XWon])
                           .arg(results[Outcome::OWon])
                           .arg(results[Outcome::Draw]));
    if (swaps)
        console::printLine(scoreToText(score));
    forfeits.print();
    return 0;
}

int runGomocup(const Arguments& arguments)
{
    // Tournaments allow one core.
    GomocupBrain brain({.version = TTT_VERSION,
                        .level = levelIn(arguments, "level"),
                        .seed = arguments.seed(),
                        .time = *arguments.limits().time,
                        .threads = arguments.limits().threads.value_or(1)});
    while (!brain.hasEnded()) {
        const auto line = console::readLine();
        if (!line)
            break;
        if (const auto reply = brain.hear(*line))
            console::printLine(*reply);
    }
    return 0;
}

} // namespace

Command matchCommand()
{
    return {.names = {"match"},
            .synopsis = "--x WHO --o WHO --games N [--swap] [--openings balanced|FILE] [--seed N]\n"
                        "        [--python PATH] [--json]",
            .summary = Terminal::tr("Let two levels or programs play, and count the results."),
            .run = runMatch,
            .options = {"x", "o", "games", "openings", "seed", "python"},
            .flags = {"swap", "json"},
            .required = {"x", "o", "games"}};
}

Command gomocupCommand()
{
    return {.names = {"gomocup"},
            .synopsis = "[--level LEVEL] [--seed N]",
            .summary = Terminal::tr("Play five in a row as an engine, under the Gomocup protocol."),
            .run = runGomocup,
            .options = {"level", "seed"}};
}

} // namespace ttt::cli
