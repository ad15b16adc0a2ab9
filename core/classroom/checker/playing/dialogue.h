#pragma once

#include "classroom/checker/playing/console.h"

namespace ttt::check {

/// The 3×3 boards in what a program has printed, the last first.
std::vector<Marks> boardsIn(const QString& printed);
/// Without the codes that colour a terminal's text or clear it.
QString withoutEscapes(QString printed);

/// One run of a game from its start: what has been typed, and what it has shown.
class Dialogue {
public:
    /// What the program shows after a move of ours.
    struct Sight {
        /// With our move, and its reply if it made one. Empty if no board can be believed.
        std::optional<Game> game{};
        bool hasReplied = false;
        std::optional<Cell> overwritten{}; ///< A cell of ours that has taken its mark instead.
    };

    /// Starts the program, and types the answers to its opening questions.
    Dialogue(Console& console, const QStringList& opening);

    /// Types each line of `text`, and Enter wherever the program asks for just that.
    void type(const QString& text);
    /// The text is all that has been printed since type() was called.
    const Screen& screen() const { return m_screen; }
    /// Anywhere in this run.
    bool hasUsedChance() const { return m_hasUsedChance; }
    const QStringList& typed() const { return m_typed; }
    const QString& transcript() const { return m_transcript; }

    /// The game before our first move: the program's opening move, if it has shown one.
    Game start() const;
    /// Believes a board only if it is `before`, plus `move`, plus at most one reply. The first
    /// move of a game may be X's or O's.
    Sight sight(const Game& before, Cell move) const;

private:
    void take(const Screen& next);
    void typeLine(const QString& line);
    void pressEnterIfAsked();

    Console& m_console;
    Screen m_screen;
    QStringList m_typed;
    bool m_hasUsedChance = false;
    QString m_transcript;
    QString m_openingText; ///< The transcript of the opening, without our answers.
};

} // namespace ttt::check
