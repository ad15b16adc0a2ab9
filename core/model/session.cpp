#include "model/session.h"

#include "rules/game_text.h"

namespace ttt {

namespace {

const Rules& rulesOf(const GameState& state)
{
    return state.game().rules();
}

QString positionKey(const Position& position)
{
    return keyOf(position.rules()) + toText(position);
}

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

Matchup matchupToPlay(const Settings& settings, const Rules& rules)
{
    Matchup matchup = settings.matchupFor(rules);
    if (matchup.starter == Starter::O && settings.xAlwaysStarts(rules)) {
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
      m_resumed(Autosave::load(m_storage.beforeStart(), m_settings)), m_waiting(m_resumed.waiting),
      m_random(seed), m_game(m_random.nextSeed(), std::move(makePlayer))
{
    connect(&m_game, &GameModel::finished, this, [this] {
        if (state().scored)
            m_newEntries.push_back(finishedEntry(state()));
    });
    connect(&m_game, &GameModel::reopening, this, [this] {
        if (!state().historyId.isNull())
            m_newEntries.push_back({HistoryEntry::Kind::Withdrawal, state().historyId});
    });
    connect(&m_game, &GameModel::changed, this, &Session::save);
    connect(&m_storage, &Storage::historyChanged, this, [this](const HistorySummary& summary) {
        m_history = summary;
        emit changed();
    });
}

void Session::start()
{
    announceSettings();
    if (m_resumed.current)
        m_game.begin(*m_resumed.current);
    else if (m_waiting.empty())
        m_game.begin(firstGame(m_settings.rules));
    else
        m_game.begin(takeWaiting(m_waiting.front().game().rules()).value());
    m_storage.start();
}

void Session::changeSettings(const std::function<void(Settings&)>& change)
{
    const Settings before = m_settings;
    change(m_settings);
    if (m_settings == before)
        return;
    m_storage.post([json = toJson(m_settings)](Archive& archive) { archive.settings.set(json); });
    announceSettings();
}

void Session::announceSettings()
{
    m_game.setTimeControl(m_settings.timeControl);
    GameText::useStones(m_settings.stones);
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
    if (!state().isVisit)
        return gameAfter(state());
    return m_waiting.empty() ? firstGame(m_settings.rules) : gameAfter(m_waiting.front());
}

GameState Session::gameAfter(const GameState& last) const
{
    const Rules& rules = last.game().rules();
    const Matchup matchup = matchupToPlay(m_settings, rules);

    const bool matchGoesOn = last.matchBefore && !last.endsMatch();

    // An abandoned game is begun again as it was. After a finished one, the turn to start may pass
    // to the other player: by a change of sides, or else to the other mark.
    const bool swapsSides = matchup.starter == Starter::SwapSides;
    const bool takeTurns = swapsSides || matchup.starter == Starter::TakeTurns || last.matchBefore;
    const bool passes = last.isOver() && takeTurns;
    const bool swaps = passes && (swapsSides || last.opening || m_settings.xAlwaysStarts(rules));
    const Mark lastFirst = last.game().start().first();

    GameState next = firstGame(rules);
    next.record.lineup = ableToPlay(last.lineup(), rules, matchup.level);
    if (takeTurns && !swapsSides)
        next.record.game =
            Game(Position(rules, passes && !swaps ? opponent(lastFirst) : lastFirst));
    if (matchGoesOn) {
        next.matchBefore = last.match();
        repeatOpening(last, next);
    }
    if (swaps)
        next.setLineup(next.lineup().withSidesSwapped());
    return next;
}

const GameState* Session::ownGame(const Rules& rules) const
{
    if (!state().isVisit && state().game().rules() == rules)
        return &state();
    const auto found = std::ranges::find(m_waiting, rules, rulesOf);
    return found == m_waiting.end() ? nullptr : &*found;
}

std::vector<Rules> Session::gamesPlayed() const
{
    std::vector<Rules> games;
    for (const GameState& game : m_waiting) {
        if (game.hasBegun())
            games.push_back(rulesOf(game));
    }
    if (m_history) {
        for (const PairingStatistics& pairing : m_history->pairings)
            games.push_back(pairing.rules);
    }
    return games;
}

bool Session::hasEarnedAStar() const
{
    const PairingStatistics* pairing =
        m_history && state().isOver() ? m_history->find(Pairing::of(state().record)) : nullptr;
    return pairing && !pairing->star.isNull() && pairing->star == state().historyId;
}

void Session::play(const Rules& rules)
{
    changeSettings([&](Settings& settings) { settings.switchTo(rules); });
    const GameState* own = ownGame(rules);
    if (!own)
        show(firstGame(rules));
    else if (own->isOver())
        show(gameAfter(*own));
    else
        show(GameState(*own), true);
}

void Session::newGame()
{
    show(nextGame());
}

void Session::startGame(const Rules& rules, const Matchup& matchup)
{
    changeSettings([&](Settings& settings) {
        settings.switchTo(rules);
        settings.setMatchup(rules, matchup);
    });
    show(firstGame(rules));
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
    show(visit);
}

std::optional<GameState> Session::takeWaiting(const Rules& rules)
{
    const auto found = std::ranges::find(m_waiting, rules, rulesOf);
    if (found == m_waiting.end())
        return std::nullopt;
    GameState game = *found;
    m_waiting.erase(found);
    return game;
}

/// Every change of game comes through here. `next` replaces the own game of the same rules, unless
/// `isThatGame` says that it is that very game, coming back.
void Session::show(const GameState& next, bool isThatGame)
{
    const GameState left = state();
    m_sentAGameToHistory = false;
    if (!left.isVisit)
        m_waiting.insert(m_waiting.begin(), left);
    const auto replaced = next.isVisit ? std::nullopt : takeWaiting(rulesOf(next));
    if (replaced && !isThatGame) {
        // The next game of a match carries its score on, and so leaves none to return to.
        const bool endsItsMatch =
            replaced->hasMatchScore() && next.matchBefore != gameAfter(*replaced).matchBefore;
        if (replaced->hasMovesToLose || endsItsMatch)
            moveToHistory(*replaced);
    }
    if (left.isVisit && left.hasMovesToLose)
        moveToHistory(left);

    const bool mayBeAMistake =
        m_sentAGameToHistory || (next.isVisit && !left.isVisit && left.isWorthKeeping());
    m_movesAtReplacement = mayBeAMistake ? std::optional(next.game().moveCount()) : std::nullopt;
    m_game.begin(next);
}

void Session::moveToHistory(const GameState& game)
{
    m_newEntries.push_back(
        unfinishedEntry(game, QUuid::createUuid(), QDateTime::currentDateTime()));
    m_sentAGameToHistory = true;
}

/// Whether Bring Back is for the game that a visit has interrupted.
bool Session::returnsFromVisit() const
{
    const bool historyHasOne = m_history && m_history->unfinished > 0;
    return state().isVisit && !m_sentAGameToHistory && !m_waiting.empty() &&
           (m_waiting.front().hasBegun() || !historyHasOne);
}

bool Session::canBringBack() const
{
    return m_sentAGameToHistory || returnsFromVisit() || (m_history && m_history->unfinished > 0);
}

void Session::bringBack()
{
    if (returnsFromVisit()) {
        show(GameState(m_waiting.front()), true);
        return;
    }
    m_storage.ask(
        this,
        [](Archive& archive) {
            return archive.history.latest(0, 1, HistoryEntry::Kind::Unfinished);
        },
        [this](const std::vector<HistoryEntry>& latest) {
            if (!latest.empty())
                continueGame(latest.front());
        });
}

void Session::continueGame(const HistoryEntry& entry)
{
    if (m_continued.contains(entry.id))
        return;
    m_continued << entry.id;
    m_newEntries.push_back({HistoryEntry::Kind::Withdrawal, entry.id});
    GameState game = stateOf(entry);
    game.hasMovesToLose = true;
    if (game.canBeHelped() && m_positionsHelped.contains(positionKey(game.position())))
        game.record.assistance.hints = true;
    show(game);
}

bool Session::hasJustReplacedAGame() const
{
    return m_movesAtReplacement && state().game().moveCount() <= *m_movesAtReplacement + 1;
}

void Session::setLineup(const Lineup& lineup)
{
    if (lineup == state().lineup())
        return;
    if (!state().isVisit) {
        const Player& before = state().lineup()[state().lineup().ownSide()];
        if (before.isHuman() && before.name.isEmpty() && lineup[lineup.ownSide()].isHuman())
            nameThePlayer(lineup[lineup.ownSide()].name);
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
        show(next);
    }
}

/// Whoever gives themselves a name has it in each game where they had none.
void Session::nameThePlayer(const QString& name)
{
    const auto rename = [&name](Lineup& lineup) {
        Player& own = lineup.players[lineup.ownSide()];
        if (own.isHuman() && own.name.isEmpty() && lineup[opponent(lineup.ownSide())].name != name)
            own.name = name;
    };
    changeSettings([&](Settings& settings) {
        for (Matchup& matchup : settings.otherGames)
            rename(matchup.lineup);
    });
    for (GameState& game : m_waiting) {
        if (!game.isOver())
            rename(game.record.lineup);
    }
}

void Session::setPlayer(Mark side, const Player& player)
{
    Lineup lineup = state().lineup();
    lineup.players[side] = player;
    setLineup(lineup);
}

void Session::setStarter(Starter starter)
{
    const Rules rules = rulesOf(state());
    changeSettings([&](Settings& settings) {
        Matchup matchup = matchupToPlay(settings, rules);
        matchup.starter = starter;
        settings.setMatchup(rules, matchup);
    });
    if (!state().isVisit && !state().isWorthKeeping() && !state().isOver())
        show(firstGame(rules));
}

void Session::noteHelp(const Position& position)
{
    // The empty board is every game's, so an opinion of it is about none in particular.
    if (position.markCount() == 0)
        return;
    m_positionsHelped << positionKey(position);
    for (GameState& game : m_waiting) {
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

void Session::save()
{
    const std::vector<HistoryEntry> entries = std::exchange(m_newEntries, {});
    m_storage.post([saved = Autosave{state(), m_waiting}, entries](Archive& archive) {
        archive.setGames(saved.toJson());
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
