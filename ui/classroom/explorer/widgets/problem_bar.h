#pragma once

#include "classroom/minimax/problem.h"
#include "rules/game.h"

#include <QWidget>

#include <stop_token>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLineEdit;
class QToolButton;

namespace ttt {
class PlainLabel;
}

namespace ttt::explorer {

/// The position of a game that is most worth searching.
struct GameRoot {
    enum class Why { Current, TurningPoint, NearTheEnd, OtherKind };

    Position position{};
    Why why = Why::Current;
    int moveNumber = 0; ///< Of the move that was played next, from 1. Not for Current.
    Cell played{};
};

/// For a game that is over, this reviews it, so it belongs on a worker's thread.
GameRoot rootOf(const Game& game, const std::stop_token& stop = {});

/// Says what to search and how: the game's position, an example, or what the learner has typed.
class ProblemBar : public QWidget {
    Q_OBJECT

public:
    explicit ProblemBar(QWidget* parent = nullptr);

    textbook::Problem problem() const;

    /// It is shown at once only if `follow` is set and the game is the source. Otherwise a button
    /// offers it.
    void setGame(const GameRoot& game, bool follow);
    void showGame();
    /// A root that is neither the game's nor an example.
    void showOwn(const textbook::State& root);
    /// If it shows the game, and that is no search to do by hand, shows a small tree instead.
    void replaceLargeGame();
    /// As if it had been typed into the field.
    void enter(const QString& text);
    void focusField();

signals:
    void changed();
    /// The learner has typed or pasted a root, and it is now the problem's.
    void entered();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showSource(int index);
    void show(int source, const textbook::Problem& problem);
    void readField();
    textbook::Options options() const;
    void showOptions(const textbook::Problem& problem);
    void nameOptions();
    void setTexts();
    void showNote();
    QString sourceNote() const;
    QString gameNote() const;
    int ownSource() const;
    bool showsGame() const;

    GameRoot m_game;
    textbook::State m_root;
    textbook::State m_own;
    bool m_fieldIsWrong = false;

    QComboBox* m_source; ///< The game, the examples, then the learner's own.
    QLineEdit* m_field;
    QCheckBox* m_oStarts;
    QComboBox* m_algorithm;
    QComboBox* m_order;
    QComboBox* m_depth; ///< No limit, then each depth from 1.
    QComboBox* m_evaluation;
    QBoxLayout* m_controls;
    PlainLabel* m_note;
    QToolButton* m_backToGame;
};

} // namespace ttt::explorer
