#include "coach/puzzles/puzzle.h"

#include "coach/grade.h"
#include "coach/puzzles/win_search.h"
#include "formats/notation.h"

#include <algorithm>

namespace ttt {

namespace {

// Any change to how puzzles are found or rated, or to the engine that confirms a save, changes the
// puzzle of a seed or a date.

constexpr int longestPuzzle = 7; ///< In plies.
constexpr int longestMistake = 6;
constexpr int mostHidden = 2;
constexpr std::int64_t nodesForAPosition = 40'000;

/// A game ends on the winner's move, but in misère on the loser's.
Puzzle::Goal goalWithin(int plies, const Rules& rules)
{
    const bool endsOnOwnMove = plies % 2 == 1;
    return endsOnOwnMove == rules.misere ? Puzzle::Goal::Save : Puzzle::Goal::Win;
}

/// The moves that win in `plies`. None if there is a quicker win, or `wrongMove` is one of them.
std::vector<Cell> winningAnswers(WinSearch& search, const Position& position, int plies,
                                 Cell wrongMove)
{
    const Mark side = position.sideToMove();
    const auto winning = [&](const std::vector<Cell>& moves) {
        return search.movesThatWinFor(position, moves, side, plies);
    };
    // Most positions have no win, and it is cheaper to pass over those where no likely move has.
    if (search.wins(position, side, std::max(0, plies - 2)) ||
        winning(likelyMoves(position)).empty() || !winning({wrongMove}).empty())
        return {};
    return winning(position.legalMoves());
}

/// The moves that avoid a loss in `plies`. None unless `wrongMove` loses, and some move takes all
/// those plies to lose.
std::vector<Cell> savingAnswers(WinSearch& search, const Position& position, int plies,
                                Cell wrongMove)
{
    const auto holding = [&](const std::vector<Cell>& moves, int within) {
        const Mark rival = opponent(position.sideToMove());
        return within > 0 ? search.movesThatHold(position, moves, rival, within) : moves;
    };
    if (!holding({wrongMove}, plies).empty())
        return {};
    const std::vector<Cell> plausible = holding(position.legalMoves(), plies - 2);
    const std::vector<Cell> answers = holding(plausible, plies);
    return answers == plausible ? std::vector<Cell>() : answers;
}

/// A move that saves must do more than put off the loss, and the player must have no win instead.
bool isFair(WinSearch& search, Puzzle& puzzle, Evidence enough, const std::stop_token& stop)
{
    if (puzzle.goal == Puzzle::Goal::Win)
        return true;
    const Position& position = puzzle.position();
    const int horizon = horizonBeyond(puzzle.plies, position.rules());
    return search.movesThatWinFor(position, puzzle.answers, opponent(puzzle.side()), horizon)
               .empty() &&
           search.movesThatWinFor(position, puzzle.answers, puzzle.side(), puzzle.plies + 1)
               .empty() &&
           !search.gaveUp() && confirmSaves(puzzle, enough, stop);
}

/// How hard the answers are to spot, from 0 to 2. It scores a point if the wrong moves that appeal
/// as much as any answer outnumber the answers two to one, and a point if a single answer is among
/// eight moves or more.
int hiddenness(const Puzzle& puzzle)
{
    const Position& position = puzzle.position();
    const Appeal appeal = appealOf(position);
    const auto appealOfMove = [&](Cell move) { return appeal.at(position.rules().indexOf(move)); };
    const int best = appealOfMove(std::ranges::max(puzzle.answers, {}, appealOfMove));
    const std::vector<Cell> moves = position.legalMoves();
    const auto decoys = std::ranges::count_if(
        moves, [&](Cell move) { return !puzzle.isAnswer(move) && appealOfMove(move) >= best; });
    const auto answers = std::ssize(puzzle.answers);
    return (decoys >= 2 * answers ? 1 : 0) + (answers == 1 && moves.size() >= 8 ? 1 : 0);
}

/// A puzzle of one move is the easiest. Any other scores its plies and its hiddenness, on a scale
/// that is shorter for a 3×3 board, where nothing is very deep.
int difficultyFrom(int plies, int hidden, const Rules& rules)
{
    if (plies <= 2)
        return 1;
    const std::array steps = rules.hasNumberedCells() ? std::array{4, 5, 6} : std::array{5, 7, 9};
    const auto isReached = [&](int score) { return plies + hidden >= score; };
    return 2 + static_cast<int>(std::ranges::count_if(steps, isReached));
}

/// Most moves must miss a win. Half of them may save, as after the first move of the classic game.
bool isEasyToGuess(const Puzzle& puzzle)
{
    const std::size_t right = puzzle.answers.size();
    const std::size_t wrong = puzzle.position().legalMoves().size() - right;
    return puzzle.goal == Puzzle::Goal::Win ? right >= wrong : right > wrong;
}

/// The puzzle of exactly `plies` at the end of `game`, if there is one that `wrongMove` fails.
std::optional<Puzzle> puzzleAfter(WinSearch& search, const Game& game, int plies, Cell wrongMove)
{
    search.allow(nodesForAPosition);
    Puzzle puzzle{game, goalWithin(plies, game.rules()), plies};
    puzzle.answers = puzzle.goal == Puzzle::Goal::Win
                         ? winningAnswers(search, game.position(), plies, wrongMove)
                         : savingAnswers(search, game.position(), plies, wrongMove);
    if (puzzle.answers.empty() || search.gaveUp())
        return std::nullopt;
    puzzle.difficulty = difficultyFrom(plies, hiddenness(puzzle), game.rules());
    return puzzle;
}

Cell anyMove(const Position& position, Random& random)
{
    while (true) {
        const Cell move = position.rules().cellAt(random.below(position.rules().cellCount()));
        if (!position.whyIllegal(move))
            return move;
    }
}

/// Mostly the most appealing move. On a 3×3 board any move, or its few games would all be alike.
Cell casualMove(const Position& position, Random& random)
{
    constexpr int percentTaken = 80;
    const Rules& rules = position.rules();
    if (!rules.hasNumberedCells()) {
        std::vector<Cell> cells = rules.cells();
        random.shuffle(cells);
        for (const Cell move : byAppeal(cells, appealOf(position), rules)) {
            if (!position.whyIllegal(move) && random.chance(percentTaken))
                return move;
        }
    }
    return anyMove(position, random);
}

/// The last unfinished stages of a casual game, where its wins and losses are near. They end before
/// any position repeats, so that no puzzle can end in a draw by repetition.
std::vector<Game> casualEnding(const Position& start, Random& random)
{
    constexpr int stagesKept = 16;
    std::vector<Game> stages;
    Game game(start);
    while (true) {
        static_cast<void>(game.play(casualMove(game.position(), random)));
        if (game.isOver() || game.isRepeating())
            break;
        stages.push_back(game);
    }
    if (std::ssize(stages) > stagesKept)
        stages.erase(stages.begin(), stages.end() - stagesKept);
    return stages;
}

/// The lengths, in plies, that a puzzle of this difficulty can have.
std::vector<int> lengthsFor(int difficulty, const Rules& rules)
{
    std::vector<int> lengths;
    for (int plies = 1; plies <= longestPuzzle; ++plies) {
        if (difficultyFrom(plies, 0, rules) <= difficulty &&
            difficulty <= difficultyFrom(plies, mostHidden, rules))
            lengths.push_back(plies);
    }
    return lengths;
}

/// The puzzle at the end of `game`, if `played` was a mistake there and not just a slower win.
std::optional<Puzzle> mistakeAfter(WinSearch& search, const Game& game, Cell played,
                                   const std::stop_token& stop)
{
    const Position after = game.position().result(played);
    for (int plies = 1; plies <= longestMistake; ++plies) {
        auto puzzle = puzzleAfter(search, game, plies, played);
        if (!puzzle || !isFair(search, *puzzle, Evidence::Estimate, stop))
            continue;
        const bool stillWins =
            search.wins(after, puzzle->side(), horizonBeyond(plies, game.rules()) - 1);
        return stillWins || search.gaveUp() ? std::nullopt : puzzle;
    }
    return std::nullopt;
}

} // namespace

bool Puzzle::isAnswer(Cell move) const
{
    return std::ranges::binary_search(answers, move);
}

bool confirmSaves(Puzzle& puzzle, Evidence enough, const std::stop_token& stop)
{
    // Where the rival seems even a little ahead, a longer search now and then proves a loss.
    constexpr int mostChanceOfRival = 45;
    // Most answers that fail do so at once, so all get a short search before any gets a long one.
    const std::uint64_t longSearch = enough == Evidence::Proof ? 10'000 : 100'000;
    std::vector<Cell> unproven = puzzle.answers;
    for (const std::uint64_t nodes : {std::uint64_t{1'000}, longSearch}) {
        for (const Cell answer : std::exchange(unproven, {})) {
            const Position after = puzzle.position().result(answer);
            if (after.isTerminal())
                continue;
            const Analysis rivals = analyse(after, {.time = {}, .nodes = nodes, .stop = stop});
            const int chance = chanceOf(analysisOf(rivals.best.front(), rivals)).value_or(100);
            if (rivals.value ? rivals.value == Value::Win : chance > mostChanceOfRival)
                return false;
            if (!rivals.value)
                unproven.push_back(answer);
        }
    }
    puzzle.isEstimate = !unproven.empty();
    return !stop.stop_requested() && (!puzzle.isEstimate || enough == Evidence::Estimate);
}

std::vector<Cell> candidatesOf(const Puzzle& puzzle)
{
    const Position& position = puzzle.position();
    std::vector<Cell> cells = byAppeal(position.legalMoves(), appealOf(position), position.rules());
    std::erase_if(cells, [&](Cell move) { return puzzle.isAnswer(move); });
    cells.resize(std::min<std::size_t>(cells.size() / 2, 2));
    cells.push_back(puzzle.answers.front());
    std::ranges::sort(cells);
    return cells;
}

std::optional<Puzzle> generatePuzzle(const Position& start, int difficulty, Seed seed,
                                     const std::stop_token& stop)
{
    // Some twenty times what the hardest puzzles of the usual games take on average.
    constexpr int mostGames = 1'000;
    constexpr std::int64_t mostNodes = 6'000'000;
    constexpr int gamesForALength = 3;

    Random random(seed * Puzzle::hardest + difficulty);
    WinSearch search(stop);
    int plies = 0;
    for (int games = 0; games < mostGames && search.nodes() < mostNodes; ++games) {
        // A length gets several games, or the saves, which are rarer, would seldom be set.
        if (games % gamesForALength == 0)
            plies = random.pick(lengthsFor(difficulty, start.rules()));
        std::vector<Game> stages = casualEnding(start, random);
        random.shuffle(stages);
        for (const Game& game : stages) {
            if (stop.stop_requested())
                return std::nullopt;
            // The fewer the answers, the likelier that a guess is wrong and the position is taken.
            const Cell guess = anyMove(game.position(), random);
            auto puzzle = puzzleAfter(search, game, plies, guess);
            if (puzzle && puzzle->difficulty == difficulty && !isEasyToGuess(*puzzle) &&
                isFair(search, *puzzle, Evidence::Proof, stop))
                return puzzle;
        }
    }
    return std::nullopt;
}

int difficultyOf(Seed seed)
{
    return 2 + static_cast<int>(seed % 3);
}

int difficultyOf(QDate day)
{
    return std::array{1, 2, 2, 3, 3, 4, 5}.at(day.dayOfWeek() - Qt::Monday);
}

std::vector<Preset> puzzleGames()
{
    std::vector<Preset> games = allPresets();
    std::erase_if(games, std::not_fn(&Preset::hasPuzzles));
    return games;
}

Preset puzzleGameOf(const Rules& rules)
{
    const auto family = [](const Rules& of) {
        return std::tuple(of.kind, of.misere, of.isFiveInARow());
    };
    const std::vector<Preset> games = puzzleGames();
    const auto alike = std::ranges::find_if(
        games, [&](const Preset& game) { return family(game.rules) == family(rules); });
    return alike == games.end() ? games.front() : *alike;
}

Rules gameOfDay(QDate day)
{
    // A list of its own, so that a new game changes no date's puzzle.
    constexpr std::array keys{"classic", "misere", "ultimate", "vanishing", "five_in_a_row"};
    const QString key = keys.at(static_cast<Seed>(day.toJulianDay()) % keys.size());
    const std::vector<Preset> games = puzzleGames();
    return std::ranges::find(games, key, &Preset::key)->rules;
}

QString puzzleKey(const Game& game)
{
    const Position& position = game.position();
    const Rules& rules = game.rules();
    const QString starter = position.first() == Mark::O ? " o-first" : "";
    if (!position.tools().setUp)
        return toText(game.moves()) + ' ' + rules.kind->key + starter;
    return toText(position) + ' ' + QString::number(rules.lineLength) +
           (rules.misere ? " misere" : "") + starter + (rules.exact ? " exact" : "") +
           (rules.renju ? " renju" : "");
}

std::optional<Puzzle> findMistake(const std::vector<PlayedGame>& games,
                                  const std::set<QString>& skipped, const std::stop_token& stop)
{
    constexpr int mostPositions = 300;
    constexpr std::int64_t mostNodes = 100'000;
    WinSearch search(stop);
    int positions = 0;
    for (const auto& [played, side] : games) {
        Game game(played.start());
        for (const Cell move : played.moves()) {
            if (stop.stop_requested() || positions == mostPositions || search.nodes() > mostNodes)
                return std::nullopt;
            if (game.isRepeating()) // a puzzle from here could end in a draw by repetition
                break;
            if (game.position().sideToMove() == side && !skipped.contains(puzzleKey(game))) {
                ++positions;
                if (auto puzzle = mistakeAfter(search, game, move, stop))
                    return puzzle;
            }
            static_cast<void>(game.play(move)); // it was legal then
        }
    }
    return std::nullopt;
}

} // namespace ttt
