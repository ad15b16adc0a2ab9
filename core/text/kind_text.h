#pragma once

#include "engine/level.h"
#include "rules/game.h"
#include "text/guide.h"

#include <QCoreApplication>

namespace ttt {

/// What a sentence about an idea can name. Each is empty if the idea has none.
struct Subjects {
    Subjects(const Idea& idea, const Explanation& explanation);

    QString move;
    QString me;
    QString them;
    QString cell;  ///< The first of the idea's.
    QString cells; ///< "a1, b2 and c3"
    QString board;
    QString fading;
};

/// The two ways to say an idea.
struct Wording {
    QString reason; ///< Begins with the move's cell.
    /// What to look for, without naming the cell. It describes only moves that the idea's Finder
    /// finds. A fault has none.
    QString hint{};
};

/// A rule in one line, for a newcomer.
struct Lesson {
    QString key; ///< Remembers that it was taught. Empty for one that is worth saying every time.
    QString text;
};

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
    /// Why the board ended the game, where no winning line shows it.
    virtual QString ending(const Position&) const { return {}; }
    /// Empty for a reason that is none of this kind's own.
    virtual std::optional<Wording> wording(const Idea& idea, const Subjects& subjects) const = 0;
    virtual Guide guide(const Rules& rules) const = 0;

    /// The most pressing rule that matters in the unfinished game, and whose key is not `taught`.
    std::optional<Lesson> nextLesson(const Game& game, const QStringList& taught) const;

    /// "the top left board"
    static QString region(const Region& region);

private:
    /// The rules that matter now, the most pressing first.
    virtual std::vector<Lesson> lessons(const Game& game) const = 0;
};

const KindText& mnkText();
const KindText& ultimateText();
const KindText& vanishingText();

// The part of mnkText() that is about five in a row.
std::optional<Wording> fiveWording(const Idea& idea, const Subjects& subjects);
Guide fiveGuide(const Rules& rules);

} // namespace ttt
