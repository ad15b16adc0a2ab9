#include "model/session.h"

namespace ttt {

namespace {

/// The computer stands in for a program that cannot play this game.
Lineup ableToPlay(Lineup lineup, const Rules& rules)
{
    for (const Mark side : bothMarks) {
        if (lineup[side].program && !lineup[side].program->canPlay(rules))
            lineup.players[side] = {PlayerKind::Computer};
    }
    return lineup;
}

} // namespace

Session::Session(const Folders& folders, Seed seed, PlayerFactory makePlayer)
    : m_storage(folders), m_defaults(loadSettings(m_storage.beforeStart().settings)),
      m_saved(Autosave::load(m_storage.beforeStart()).value_or(Autosave{freshGame()})),
      m_random(seed), m_game(m_random.nextSeed(), std::move(makePlayer))
{
    using Kind = HistoryEntry::Kind;
    connect(&m_game, &GameModel::finished, this, [this] { noteForHistory(Kind::Game); });
    connect(&m_game, &GameModel::reopening, this, [this] { noteForHistory(Kind::Withdrawal); });
    connect(&m_game, &GameModel::changed, this, &Session::save);
    connect(&m_storage, &Storage::historyChanged, this, [this](const HistorySummary& summary) {
        m_history = summary;
        emit standingsChanged();
    });
}

void Session::start()
{
    m_game.setTimeControl(m_defaults.timeControl);
    emit settingsChanged(m_defaults);
    m_game.begin(GameState(m_saved.current));
    m_storage.start();
}

Settings Session::settings() const
{
    Settings settings = m_defaults;
    if (const GameState& state = m_game.state(); !state.isOver()) {
        settings.rules = state.game().rules();
        settings.matchup.lineup = state.lineup();
    }
    return settings;
}

std::optional<Score> Session::score() const
{
    if (!m_history)
        return std::nullopt;
    return m_history->score(Pairing::of(m_game.state().game().rules(), m_game.state().lineup()));
}

QStringList Session::people() const
{
    QStringList names;
    for (const Matchup& matchup : QList{m_defaults.matchup} + m_defaults.otherGames.values()) {
        for (const Mark side : bothMarks)
            names << (matchup.lineup[side].isHuman() ? matchup.lineup[side].name : QString());
    }
    if (m_history)
        names << m_history->people();
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

void Session::newGame()
{
    const GameState last = m_game.state();
    if (last.game().rules() != m_defaults.rules || last.lineup() != m_defaults.matchup.lineup) {
        begin(freshGame());
        return;
    }

    // The same players go on, so they take turns and their match continues.
    const bool swaps = last.isOver() && m_defaults.swapSides;
    if (swaps) {
        Settings defaults = m_defaults;
        defaults.matchup.lineup = last.lineup().withSidesSwapped();
        adopt(defaults);
    }
    const Mark first = last.game().start().first();
    GameState next = freshGame(last.isOver() && !swaps ? opponent(first) : first);
    if (const auto wins = last.match(); wins && next.matchBefore && !last.endsMatch())
        next.matchBefore = swaps ? PerMark<int>{wins->o, wins->x} : *wins;
    begin(next);
}

void Session::startGame(const Rules& rules, const Matchup& matchup)
{
    Settings defaults = m_defaults;
    defaults.switchTo(rules);
    defaults.matchup = matchup;
    defaults.swapSides = defaults.swapSides && matchup.starter != Starter::TakeTurns;
    adopt(defaults);
    begin(freshGame());
}

void Session::open(const GameRecord& record)
{
    // Moves that are brought in may be for study, so the computer waits to be asked.
    const bool isUnderWay = !record.game.isOver() && record.game.moveCount() > 0;
    GameState state{.record = record, .scored = !record.game.isOver(), .paused = isUnderWay};
    state.record.assistance.givenStart |= isUnderWay;
    state.record.lineup = ableToPlay(record.lineup, record.game.rules());
    begin(state);
}

void Session::bringBack()
{
    if (const auto previous = std::exchange(m_saved.previous, std::nullopt))
        begin(*previous);
}

void Session::setSettings(const Settings& chosen)
{
    const Settings shown = settings();
    const bool newRules = chosen.rules != shown.rules;
    const bool newPlayers = chosen.matchup.lineup != shown.matchup.lineup;

    // What a game only brought with it does not become the player's own.
    Settings defaults = chosen;
    defaults.rules = m_defaults.rules;
    defaults.matchup = m_defaults.matchup;
    if (newRules)
        defaults.switchTo(chosen.rules);
    defaults.matchup = chosen.matchup;
    if (!newPlayers)
        defaults.matchup.lineup = m_defaults.matchup.lineup;
    adopt(defaults);

    if (newRules)
        begin(freshGame());
    else if (newPlayers)
        m_game.setLineup(chosen.matchup.lineup);
}

void Session::changeSettings(const std::function<void(Settings&)>& change)
{
    Settings changed = settings();
    change(changed);
    setSettings(changed);
}

void Session::setPlayer(Mark side, const Player& player)
{
    Lineup lineup = m_game.state().lineup();
    if (!player.isHuman() && lineup[side].isHuman() && !lineup[opponent(side)].isHuman())
        lineup = lineup.withSidesSwapped();
    lineup.players[side] = player;
    setLineup(lineup);
}

void Session::swapSides()
{
    setLineup(m_game.state().lineup().withSidesSwapped());
}

void Session::resetScore()
{
    const Pairing pairing = Pairing::of(m_game.state().game().rules(), m_game.state().lineup());
    m_newEntries.push_back({.kind = HistoryEntry::Kind::ScoreReset, .pairing = pairing.key});
    save(m_game.state());
}

/// `first` starts if the players take turns to.
GameState Session::freshGame(std::optional<Mark> first) const
{
    const auto& [lineup, starter, isMatch] = m_defaults.matchup;
    if (starter != Starter::TakeTurns)
        first = starter == Starter::O ? Mark::O : Mark::X;
    const Position start(m_defaults.rules, first.value_or(Mark::X));
    GameState state{{Game(start), ableToPlay(lineup, start.rules())}};
    if (isMatch)
        state.matchBefore.emplace();
    return state;
}

void Session::begin(const GameState& state)
{
    m_movesAtReplacement.reset();
    if (const GameState& last = m_game.state(); !last.isOver() && !last.wholeLine().empty()) {
        m_saved.previous = last;
        m_movesAtReplacement = state.game().moveCount();
    }
    m_game.begin(state);
}

void Session::setLineup(const Lineup& lineup)
{
    if (lineup == m_game.state().lineup())
        return;
    Settings defaults = m_defaults;
    defaults.matchup.lineup = lineup;
    adopt(defaults);
    if (m_game.state().isOver())
        begin(freshGame());
    else
        m_game.setLineup(lineup);
}

void Session::adopt(const Settings& defaults)
{
    if (defaults == m_defaults)
        return;
    m_storage.post([change = changeBetween(m_defaults, defaults)](Archive& archive) {
        archive.settings.change(change);
    });
    m_defaults = defaults;
    m_game.setTimeControl(m_defaults.timeControl);
    emit settingsChanged(m_defaults);
}

void Session::noteForHistory(HistoryEntry::Kind kind)
{
    if (const GameState& state = m_game.state(); !state.historyId.isNull())
        m_newEntries.push_back({kind, state.historyId, state.record});
}

void Session::save(const GameState& state)
{
    m_saved.current = state;
    const std::vector<HistoryEntry> entries = std::exchange(m_newEntries, {});
    m_storage.post([saved = m_saved, entries](Archive& archive) {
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
    emit standingsChanged();
}

} // namespace ttt
