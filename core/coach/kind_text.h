#pragma once

// A kind of game in words and pictures: its cards, its How to Play, and its lessons.

#include "coach/explain.h"
#include "engine/level.h"
#include "rules/game.h"

#include <QCoreApplication>
#include <QStringList>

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
    bool hasPuzzles = false;         ///< Otherwise it shares those of a game like it.
    std::vector<Variant> variants{}; ///< If there is a choice of rules. `rules` is the first.

    /// Whether these are its rules, or those of one of its variants.
    bool has(const Rules& other) const;
};

/// Of all kinds, the main ones first.
std::vector<Preset> allPresets();
std::optional<Preset> presetOf(const Rules& rules);

/// A position, with what to look at in it. Cells are named in lists such as "a1 b2".
struct Diagram {
    Position position;
    std::optional<Cell> lastMove{};
    Idea shown{}; ///< Its cells are outlined.
    std::vector<ForbiddenPoint> forbidden{};

    static Diagram after(const Rules& rules, const char* moves);
    /// Only the marks that matter, with X to move.
    static Diagram of(const Rules& rules, const char* xs, const char* os);
    static Diagram of(const Rules& rules, const std::vector<Cell>& xs, const std::vector<Cell>& os);

    // Each gives a copy with one thing more.
    Diagram playing(Cell move) const;
    Diagram outlining(const char* cells) const;
    /// `ends` names the two ends of each line.
    Diagram lighting(Mark owner, const char* ends) const;
    Diagram outliningBoardOf(const char* cell) const;
    Diagram fading(const char* cell) const;
    Diagram forbidding(const char* cell, MoveError reason) const;
};

struct Figure {
    QString title;
    QString text;
    Diagram diagram;
};

/// What How to Play shows for one game.
struct Guide {
    std::vector<Figure> rules;
    std::vector<Figure> ideas; ///< The ideas that win games.
    /// Where there is a way never to lose: steps of which the first that can be taken decides the
    /// move. A test plays these words against every line.
    QString recipeIntroduction{};
    QStringList recipe{};
};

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
