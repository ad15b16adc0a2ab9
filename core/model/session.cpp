#include "model/session.h"

namespace ttt {

namespace {

constexpr std::size_t mostGamesKept = 8;

/// The computer stands in for a program that is not running, or cannot play this game.
Lineup ableToPlay(Lineup lineup, const Rules& rules, Level level)
{
    for (const Mark side : bothMarks) {
        const Player& player = lineup[side];
        if (player.isAbsent() || (player.program && !player.program->canPlay(rules)))
            lineup.players[side] = {PlayerKind::Computer, level};
    }
    return lineup;
}

/// In five in a row with stones, and in renju, whoever starts takes Black, which is X.
bool xAlwaysStarts(const Settings& settings, const Rules& rules)
{
    return !rules.mayStart(Mark::O) || (settings.stones && rules.isFiveInARow());
}

Matchup matchupToPlay(const Settings& settings, const Rules& rules)
{
    Matchup matchup = settings.matchupFor(rules);
    if (matchup.starter == Starter::O && xAlwaysStarts(settings, rules)) {
        matchup.lineup = matchup.lineup.withSidesSwapped();
        matchup.starter = Starter::X;
    }
    return matchup;
}

/// A match plays each opening twice, so that each player has it with both colours.
void repeatOpening(const GameState& last, GameState& next)
{
    if (!last.opening || (last.isOver() && last.opening->isRepeated))
        return;
    next.opening = {last.opening->length, last.isOver() || last.opening->isRepeated};
    next.record.game = last.game().firstMoves(last.opening->length);
    if (next.clock)
        next.clock->startMove(last.opening->length);
}

} // namespace

Session::Session(const Folders& folders, Seed seed, PlayerFactory makePlayer)
    : m_storage(folders), m_settings(loadSettings(m_storage.beforeStart().settings)),
      m_resumed(Autosave::load(m_storage.beforeStart(), m_settings)
                    .value_or(Autosave{firstGame(m_settings.rules)})),
      m_replaced(m_resumed.replaced), m_random(seed),
      m_game(m_random.nextSeed(), std::move(makePlayer))
{
    using Kind = HistoryEntry::Kind;
    connect(&m_game, &GameModel::finished, this, [this] { noteForHistory(Kind::Game); });
    connect(&m_game, &GameModel::finished, this, &Session::leaveMatchBehind);
    connect(&m_game, &GameModel::reopening, this, [this] { noteForHistory(Kind::Withdrawal); });
    connect(&m_game, &GameModel::changed, this, &Session::save);
    connect(&m_storage, &Storage::historyChanged, this, [this](const HistorySummary& summary) {
        m_history = summary;
        emit changed();
    });
}

void Session::start()
{
    m_game.setTimeControl(m_settings.timeControl);
    emit settingsChanged(m_settings);
    m_game.begin(m_resumed.current);
    m_storage.start();
}

void Session::changeSettings(const std::function<void(Settings&)>& change)
{
    const Settings before = m_settings;
    change(m_settings);
    if (m_settings == before)
        return;
    m_storage.post([difference = changeBetween(before, m_settings)](Archive& archive) {
        archive.settings.change(difference);
    });
    m_game.setTimeControl(m_settings.timeControl);
    emit settingsChanged(m_settings);
}

GameState Session::firstGame(const Rules& rules) const
{
    const Matchup matchup = matchupToPlay(m_settings, rules);
    const Position start(rules, matchup.starter == Starter::O ? Mark::O : Mark::X);
    GameState first{{Game(start), ableToPlay(matchup.lineup, rules, matchup.level)}};
    if (matchup.isMatch)
        first.matchBefore.emplace();
    if (matchup.timeLimit)
        first.clock = {*matchup.timeLimit};
    if (matchup.hasFairStart)
        first.opening.emplace();
    return first;
}

GameState Session::nextGame() const
{
    const auto interrupted = std::ranges::find(m_replaced, false, &GameState::isVisit);
    if (state().isVisit && interrupted == m_replaced.end())
        return firstGame(m_settings.rules);
    const GameState& last = state().isVisit ? *interrupted : state();
    const Rules& rules = last.game().rules();
    const Matchup matchup = matchupToPlay(m_settings, rules);

    const bool matchGoesOn = last.matchBefore && !last.endsMatch();

    // An abandoned game is begun again as it was. After a finished one, the turn to start may pass
    // to the other player: by a change of sides, or else to the other mark.
    const bool takeTurns =
        m_settings.swapSides || matchup.starter == Starter::TakeTurns || last.matchBefore;
    const bool passes = last.isOver() && takeTurns;
    const bool swaps =
        passes && (m_settings.swapSides || last.opening || xAlwaysStarts(m_settings, rules));
    const Mark lastFirst = last.game().start().first();

    GameState next = firstGame(rules);
    next.record = {Game(Position(rules, passes && !swaps ? opponent(lastFirst) : lastFirst)),
                   ableToPlay(last.lineup(), rules, matchup.level)};
    if (matchGoesOn) {
        next.matchBefore = last.match();
        repeatOpening(last, next);
    }
    if (swaps)
        next.setLineup(next.lineup().withSidesSwapped());
    return next;
}

void Session::newGame()
{
    replaceGame(nextGame());
}

void Session::startGame(const Rules& rules, const Matchup& matchup)
{
    changeSettings([&](Settings& settings) {
        settings.switchTo(rules);
        settings.setMatchup(rules, matchup);
        if (matchup.starter == Starter::TakeTurns) // with both, the same player would always start
            settings.swapSides = false;
    });
    replaceGame(firstGame(rules));
}

void Session::open(const GameRecord& record)
{
    // Moves that are brought in may be for study, so the computer waits to be asked.
    const bool isUnderWay = !record.game.isOver() && record.game.moveCount() > 0;
    GameState visit{
        .record = record, .isVisit = true, .scored = !record.game.isOver(), .paused = isUnderWay};
    visit.record.assistance.givenStart |= isUnderWay;
    for (const Mark side : bothMarks) {
        const auto& program = record.lineup[side].program;
        if (program && !program->canPlay(record.game.rules()))
            visit.record.lineup.players[side] = {PlayerKind::Computer};
    }
    replaceGame(visit);
}

void Session::replaceGame(const GameState& next)
{
    // The next game of a match carries its score, and so leaves nothing to return to.
    const bool carriesMatchOn =
        !state().hasMovesToLose() && next.matchBefore && next.matchBefore == nextGame().matchBefore;
    const bool mayBeASlip = state().isWorthKeeping() && !carriesMatchOn;
    m_movesAtReplacement = mayBeASlip ? std::optional(next.game().moveCount()) : std::nullopt;

    // A visit keeps the game that it interrupts in any case, since the next game follows from it.
    if (mayBeASlip || (next.isVisit && !state().isVisit))
        m_replaced.insert(m_replaced.begin(), state());
    if (!next.isVisit)
        std::erase_if(m_replaced, [](const GameState& game) { return !game.isWorthKeeping(); });
    if (m_replaced.size() > mostGamesKept)
        m_replaced.pop_back();
    m_game.begin(next);
}

void Session::bringBack()
{
    if (m_replaced.empty())
        return;
    const auto begun = std::ranges::find_if(m_replaced, &GameState::hasBegun);
    const auto latest = begun == m_replaced.end() ? m_replaced.begin() : begun;
    const GameState wanted = std::move(*latest);
    m_replaced.erase(latest);
    if (state().isWorthKeeping() || (wanted.isVisit && !state().isVisit))
        m_replaced.push_back(state());
    m_movesAtReplacement.reset();
    m_game.begin(wanted);
}

bool Session::hasJustReplacedAGame() const
{
    return canBringBack() && m_movesAtReplacement &&
           state().game().moveCount() <= *m_movesAtReplacement + 1;
}

/// Once a game of a match is decided, the earlier states of that match are out of date.
void Session::leaveMatchBehind()
{
    const QString pairing = Pairing::of(state().record).key;
    for (GameState& game : m_replaced) {
        if (state().matchBefore && Pairing::of(game.record).key == pairing)
            game.matchBefore.reset();
    }
}

void Session::setLineup(const Lineup& lineup)
{
    if (lineup == state().lineup())
        return;
    if (!state().isVisit) {
        changeSettings([&](Settings& settings) {
            const Rules& rules = state().game().rules();
            Matchup matchup = matchupToPlay(settings, rules);
            matchup.lineup = lineup;
            settings.setMatchup(rules, matchup);
        });
    }
    if (!state().isOver()) {
        m_game.setLineup(lineup);
    } else if (state().isVisit) {
        open({Game(Position(state().game().rules())), lineup});
    } else {
        GameState next = nextGame();
        next.setLineup(lineup);
        replaceGame(next);
    }
}

void Session::setPlayer(Mark side, const Player& player)
{
    Lineup lineup = state().lineup();
    if (!player.isHuman() && lineup[side].isHuman() && !lineup[opponent(side)].isHuman())
        lineup = lineup.withSidesSwapped();
    lineup.players[side] = player;
    setLineup(lineup);
}

void Session::swapSides()
{
    setLineup(state().lineup().withSidesSwapped());
}

void Session::noteHelp(const Position& position)
{
    // The empty board is every game's, so an opinion of it is about none in particular.
    if (position.markCount() == 0)
        return;
    for (GameState& game : m_replaced) {
        if (game.position() == position && game.canBeHelped()) {
            game.record.assistance.hints = true;
            save();
        }
    }
    if (state().position() == position)
        m_game.noteHelp();
}

std::optional<Score> Session::score() const
{
    if (!m_history)
        return std::nullopt;
    return m_history->score(Pairing::of(state().record));
}

void Session::resetScore()
{
    m_newEntries.push_back(
        {.kind = HistoryEntry::Kind::ScoreReset, .pairing = Pairing::of(state().record).key});
    save();
}

QStringList Session::people() const
{
    QStringList names;
    for (const Matchup& matchup : QList{m_settings.matchup} + m_settings.otherGames.values()) {
        for (const Mark side : bothMarks)
            names << (matchup.lineup[side].isHuman() ? matchup.lineup[side].name : QString());
    }
    if (m_history)
        names << m_history->people();
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

void Session::noteForHistory(HistoryEntry::Kind kind)
{
    if (!state().historyId.isNull())
        m_newEntries.push_back({kind, state().historyId, state().record});
}

void Session::save()
{
    const std::vector<HistoryEntry> entries = std::exchange(m_newEntries, {});
    m_storage.post([saved = Autosave{state(), m_replaced}, entries](Archive& archive) {
        archive.resume.setGame(saved.toJson());
        for (const HistoryEntry& entry : entries)
            archive.history.add(entry);
    });
    if (!entries.empty()) {
        ++m_unconfirmed;
        m_storage.flush(this, [this](int gamesAtRisk) {
            --m_unconfirmed;
            m_gamesAtRisk = gamesAtRisk;
        });
    }
    emit changed();
}

} // namespace ttt
