#pragma once

#include "model/puzzle_progress.h"
#include "model/session.h"

#include <QWidget>

class QBoxLayout;
class QToolButton;

namespace ttt {

class GameButton;
class GameOptions;
class OpponentButton;

/// One game: its opponents with their stars, its record, its variants, its puzzles and its options.
/// It starts and continues games in the session.
class GameCard : public QWidget {
    Q_OBJECT

public:
    /// The key of the card whose board the player chooses.
    static constexpr auto customKey = "custom";

    /// `session` outlives the card.
    GameCard(Session& session, Preset game);

    /// Those of its variant, or custom board, that was played last.
    Rules rules() const;
    /// Shows the stars and record of `person`, or of everyone.
    void refresh(const std::optional<QString>& person, const PuzzleProgress& puzzles);

signals:
    void puzzlesRequested(const ttt::Rules& rules);
    void optionsOpened(QWidget* options);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isCustom() const { return m_game.key == customKey; }
    QToolButton* addSmallButton(QBoxLayout* row, const QString& name, const QString& text) const;
    void showOptions(bool shown);
    void showGame();
    void start(const OpponentButton* chosen);
    const GameState* waitingGame(const Rules& rules) const;

    Session& m_session;
    Preset m_game;
    GameButton* m_head;
    std::vector<OpponentButton*> m_opponents;
    std::vector<QToolButton*> m_variants;
    QToolButton* m_puzzles = nullptr;
    QToolButton* m_optionsButton = nullptr;
    GameOptions* m_options = nullptr; ///< Made when first opened, and kept with its draft.
    Rules m_rulesOfOptions;
};

} // namespace ttt
