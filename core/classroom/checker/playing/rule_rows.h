#pragma once

#include "classroom/checker/playing/last_words.h"

#include <set>

namespace ttt::check {

/// A fault that a run shows, with the keys that lead to it.
Fault faultOf(const Run& run, const Controls& controls, FaultKind kind, const QString& sentence);
Fault faultOf(const Run& run, const Controls& controls, const Failure& failure);

/// Gathers what games show of a program's rules, and judges it.
class RuleRows {
public:
    /// Gives the check that the turn fails, if any.
    std::optional<Check> addTurn(const GameRun& run, const Controls& controls, const Turn& turn);
    /// For a turn that has ended the game, as it should.
    void addEnding(const Fault& example, const Controls& controls, const Turn& turn);
    /// For a finished game that the program takes to go on.
    Check addPlayingOn(const GameRun& run, const Controls& controls, const Position& end);
    void addFault(Check check, const Fault& fault);
    /// Leaves the check not tried, unless it fails.
    void addDoubt(Check check, const QString& reason, const QString& printed = {});
    void addPass(Check check, const QString& detail);

    /// The rows that are settled so far.
    std::vector<Row> settled() const;
    /// All the rows but `starts`, once no more games will be played. `best moves` is among them
    /// only if something stands in its way.
    std::vector<Row> finalRows(int games, bool hasComputer, bool mayUsePictures) const;

private:
    /// A crash before the computer's reply was shown. The positions in which it happens tell which
    /// check it fails.
    struct Crash {
        Row examples{};
        std::set<Cell> moves{};
        bool isAlwaysBeforeAWin = true;
        bool isAlwaysBeforeADraw = true;
    };

    std::optional<Check> addFailure(const GameRun& run, const Controls& controls, const Turn& turn);
    Row rowOf(Check check) const;

    std::map<Check, Row> m_rows;
    std::map<QString, Crash> m_crashes; ///< By their sentence.
    std::set<Line> m_lines;             ///< Those that have ended a game.
    bool m_hasDrawn = false;
    bool m_hasReplied = false;
    LastWords m_lastWords;
};

} // namespace ttt::check
