#pragma once

#include "classroom/minimax/problem.h"
#include "ui/classroom/explorer/widgets.h"

class QCheckBox;
class QComboBox;

namespace ttt::explorer {

/// Says what to search and how: the game's position, an example, or what the learner has typed.
class ProblemBar : public QWidget {
    Q_OBJECT

public:
    ProblemBar();

    textbook::Problem problem() const;

    /// If the game is on show, this replaces it at once unless the learner `isBusy`.
    void setGame(const Position& game, bool isBusy);
    /// A root that is neither the game's nor an example.
    void showOwn(const textbook::Problem& problem);
    /// If it shows the game, and that is no search to do by hand, shows a small tree instead.
    void replaceLargeGame();
    /// As if it had been typed into the field.
    void enter(const QString& text);
    void focusField();

signals:
    void changed();
    /// The learner has typed or pasted a root, and it is now the problem's.
    void entered();

private:
    QComboBox* addChoice(QBoxLayout* row, const char* name, const QString& title,
                         const QStringList& items);
    void showSource(int source);
    void show(int source, const textbook::Problem& problem);
    void readField();
    void showNote();

    Position m_game;
    textbook::State m_root;

    QComboBox* m_source; ///< The game, and then the examples. None is current for one's own root.
    QLineEdit* m_field;
    QCheckBox* m_oStarts;
    QComboBox* m_algorithm;
    QComboBox* m_order;
    QComboBox* m_depth; ///< No limit, then each depth from 1.
    QComboBox* m_evaluation;
    PlainLabel* m_note;
};

} // namespace ttt::explorer
