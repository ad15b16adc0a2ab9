#pragma once

#include <QWidget>

namespace ttt {

/// A puzzle's difficulty, as five dots of which that many are filled.
class DifficultyDots : public QWidget {
    Q_OBJECT

public:
    DifficultyDots();

    void setDifficulty(int difficulty);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showName();

    int m_difficulty = 1;
};

} // namespace ttt
