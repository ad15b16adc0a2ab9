#pragma once

#include <QWidget>

class QComboBox;
class QSlider;

namespace ttt::explorer {

class Command;
class Stepper;

/// The controls that move through a search, as in a media player.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(Stepper& stepper, QWidget* parent = nullptr);

private:
    void setIcons();
    void setTexts();
    void showPlaying();
    void showStep();

    Stepper& m_stepper;
    Command* m_first;
    Command* m_back;
    Command* m_play;
    Command* m_forward;
    Command* m_over;
    Command* m_last;
    QSlider* m_timeline;
    QComboBox* m_speed;
};

} // namespace ttt::explorer
