#pragma once

#include <QWidget>

class QComboBox;
class QSlider;

namespace ttt::explorer {

class Stepper;

/// The controls that move through a search, as in a media player.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(Stepper& stepper, QWidget* parent = nullptr);

private:
    void setTexts();
    void showStep();

    Stepper& m_stepper;
    QAction* m_nextCutOff;
    QSlider* m_timeline;
    QComboBox* m_speed;
};

} // namespace ttt::explorer
