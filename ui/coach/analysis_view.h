#pragma once

#include "model/coach.h"
#include "ui/board/board_picture.h"

#include <QWidget>

class QToolButton;

namespace ttt {

class LineButton;
class PlainLabel;

/// The best few moves of a position, each with its chance or proven result and its line of play.
/// It looks ever deeper, until the result is proven or the player stops it.
class AnalysisView : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisView(const std::shared_ptr<Knowledge>& knowledge);

    /// An unfinished one, or none to stop.
    void setPosition(const std::optional<Position>& position);
    /// The line that the player points at, or else the moves' values.
    Annotations annotations() const;
    bool showsOpinion() const { return m_advice.values.has_value(); }

signals:
    /// What annotations() gives is new.
    void changed();
    void lineChosen(const std::vector<ttt::Cell>& line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString outlook() const;
    void showAdvice();

    std::optional<Position> m_position;
    Coach m_coach;
    Advice m_advice;

    PlainLabel* m_outlook;
    QToolButton* m_stop;
    std::vector<LineButton*> m_lines;
    const LineButton* m_pointedAt = nullptr; ///< By the mouse, or with the focus.
};

} // namespace ttt
