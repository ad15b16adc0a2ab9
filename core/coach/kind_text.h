#pragma once

#include "coach/guide.h"
#include "engine/level.h"
#include "rules/game.h"

#include <QCoreApplication>

namespace ttt {

/// A game that the window offers.
struct Preset {
    struct Variant {
        Rules rules;
        QString name;
    };

    QString key; ///< Its name in files. Never translated.
    Rules rules;
    QString summary;                 ///< Its rule in one line.
    const char* sampleMoves;         ///< A game that shows the rule,
    Rules sampleBoard = rules;       ///< on a board small enough to make out.
    bool isMain = true;              ///< The main ones come first on the Games page.
    bool hasPuzzles = false;         ///< A stream of its own.
    std::vector<Variant> variants{}; ///< If there is a choice of rules. `rules` is the first.

    /// Whether these are its rules, or those of one of its variants.
    bool has(const Rules& other) const;
};

/// Of all kinds, the main ones first.
std::vector<Preset> allPresets();
std::optional<Preset> presetOf(const Rules& rules);

/// A rule in one line, for a newcomer.
struct Lesson {
    QString key; ///< Remembers that it was taught. Empty for one that is worth saying every time.
    QString text;
};

/// What is said differently in each kind of game, in the player's language.
class KindText {
public:
    virtual ~KindText() = default;

    virtual std::vector<Preset> presets() const = 0;
    virtual QString name(const Rules& rules) const = 0;
    /// What a player has to do, as a sentence.
    virtual QString goal(const Rules& rules) const = 0;
    /// How Easy, Medium or Hard plays.
    virtual QString skill(Level level, const Rules& rules) const = 0;
    virtual Guide guide(const Rules& rules) const = 0;
    /// What the marks alone do not show of an unfinished position. May be empty.
    virtual QString situation(const Position&) const { return {}; }
    /// Why the board ended the game, where no winning line shows it.
    virtual QString ending(const Position&) const { return {}; }

    /// The most pressing rule that matters in the unfinished game, and whose key is not `taught`.
    std::optional<Lesson> nextLesson(const Game& game, const QStringList& taught) const;

private:
    /// The rules that matter now, the most pressing first.
    virtual std::vector<Lesson> lessons(const Game&) const { return {}; }
};

} // namespace ttt
