#pragma once

#include "engine/level.h"
#include "rules/game.h"

#include <QCoreApplication>

namespace ttt {

/// What is said differently in each kind of game, in the player's language.
class KindText {
    Q_DECLARE_TR_FUNCTIONS(KindText)

public:
    static const KindText& of(const Rules& rules);
    virtual ~KindText() = default;

    virtual QString name(const Rules& rules) const = 0;
    /// What a player has to do, as a sentence.
    virtual QString goal(const Rules& rules) const = 0;
    /// Of Easy, Medium or Hard.
    virtual QString skill(Level level, const Rules& rules) const = 0;
    /// What the marks alone do not show of an unfinished position. May be empty.
    virtual QString situation(const Position&) const { return {}; }
    /// The rule that is just coming into play, for a newcomer. Mostly empty.
    virtual QString lesson(const Game& game) const = 0;
    /// Why the board ended the game, where no winning line shows it.
    virtual QString ending(const Position&) const { return {}; }

    /// "the top left board"
    static QString region(const Region& region);
};

const KindText& mnkText();
const KindText& ultimateText();
const KindText& vanishingText();

} // namespace ttt
