#include "ui/game/after_game.h"

#include "model/session.h"
#include "players/player_text.h"
#include "ui/game/status_line.h"
#include "ui/theme/pictures.h"

namespace ttt {

namespace {

/// How a lone human has done against the computer, in a game that counts.
struct Encounter {
    Level level;
    GameResult result;
    std::set<Level> stars; ///< Those that they have in this game.
};

std::optional<Encounter> finishedEncounter(const Session& session)
{
    const GameState& state = session.state();
    const Lineup& lineup = state.lineup();
    const std::optional<Level> level = lineup.computersLevel();
    if (!state.isOver() || !state.scored || !level || !lineup.hasHuman() || !session.history())
        return std::nullopt;
    const Mark own = lineup.ownSide();
    const GameResult decided = state.winner() == own ? GameResult::Win : GameResult::Loss;
    return Encounter{*level, state.winner() ? decided : GameResult::Draw,
                     session.history()->standing(state.game().rules(), lineup[own].name).stars};
}

/// The easiest level whose star is still to be had: after a win, one above the last; after any
/// other game against the top level, one below it.
std::optional<Level> levelAfter(const Encounter& last)
{
    const bool goesUp = last.result == GameResult::Win;
    if (!goesUp && last.level != Level::Perfect)
        return std::nullopt;
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Perfect}) {
        if (!last.stars.contains(level) && (goesUp ? level > last.level : level < last.level))
            return level;
    }
    return std::nullopt;
}

void showOffer(StatusLine& status, Session& session, const std::optional<Encounter>& last)
{
    const GameState& state = session.state();
    const bool matchGoesOn = state.matchBefore && !state.endsMatch();
    const auto level = last && !state.isVisit && !matchGoesOn ? levelAfter(*last) : std::nullopt;
    if (level) {
        const Mark side = opponent(state.lineup().ownSide());
        const QString text = *level < last->level ? StatusLine::tr("Try an easier opponent: %1")
                                                  : StatusLine::tr("Next opponent: %1");
        status.setOffer(text.arg(PlayerText::characterInFull(*level, state.game().rules())),
                        characterIcon(level), [&session, side, level] {
                            session.setPlayer(side, {PlayerKind::Computer, *level});
                        });
    } else if (session.hasJustReplacedAGame()) {
        status.setOffer(StatusLine::tr("Bring back the last game"), iconOf("undo"),
                        [&session] { session.bringBack(); });
    } else {
        status.setOffer({});
    }
}

StatusLine::Star starOf(const Session& session, const std::optional<Encounter>& last)
{
    const GameRecord& record = session.state().record;
    if (session.hasEarnedAStar())
        return StatusLine::Star::Earned;
    const bool wasMissed = last && !record.isUnaided() && !last->stars.contains(last->level) &&
                           earnsStar(record.game.rules(), last->level, last->result);
    return wasMissed ? StatusLine::Star::MissedByHelp : StatusLine::Star::None;
}

} // namespace

void followSession(StatusLine& status, Session& session)
{
    QObject::connect(&session, &Session::changed, &status, [&status, &session] {
        const std::optional<Encounter> last = finishedEncounter(session);
        status.setNextLineup(session.nextGame().lineup());
        status.setStar(starOf(session, last));
        showOffer(status, session, last);
    });
}

} // namespace ttt
