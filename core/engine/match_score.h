#pragma once

#include "rules/rules.h"

#include <cmath>
#include <numbers>

namespace ttt {

/// One player's results in a match, and how much stronger they show it to be.
struct MatchScore {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    void add(Outcome outcome, Mark side)
    {
        if (outcome == Outcome::Draw)
            ++draws;
        else
            ++(outcome == winFor(side) ? wins : losses);
    }

    int games() const { return wins + draws + losses; }
    /// Of the points, from 0 to 1.
    double share() const { return (wins + draws / 2.0) / games(); }
    /// Infinite if one player took every point.
    double elo() const { return 400 * std::log10(share() / (1 - share())); }
    /// Half the 95% confidence interval, taking the games as independent. Not finite if elo() is
    /// not.
    double eloError() const
    {
        const double variance = (wins + draws / 4.0) / games() - share() * share();
        const double eloForAShare = 400 / (std::numbers::ln10 * share() * (1 - share()));
        return 1.96 * std::sqrt(variance / games()) * eloForAShare;
    }
};

} // namespace ttt
