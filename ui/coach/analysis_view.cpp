#include "ui/coach/analysis_view.h"

#include "coach/coach_text.h"
#include "rules/game_text.h"
#include "ui/board/annotations.h"
#include "ui/common/live_text.h"
#include "ui/theme/style.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>

namespace ttt {

/// One move of the analysis: its value over a bar for its chance, and then its line.
class LineButton : public QAbstractButton {
    Q_DECLARE_TR_FUNCTIONS(LineButton)

public:
    LineButton() { setFocusPolicy(Qt::TabFocus); }

    /// Empty while there is no move.
    const std::vector<Cell>& line() const { return m_move.line; }

    void setMove(Mark side, const MoveAnalysis& move, int valueWidth)
    {
        m_move = move;
        if (m_move.line.empty())
            m_move.line = {move.cell};
        m_valueWidth = valueWidth;
        updateAccessibleName(
            this,
            tr("%1, %2: %3").arg(toText(move.cell), valueOf(move), GameText::line(side, line())));
        setCursor(Qt::PointingHandCursor);
        update();
    }

    /// It stays in view, so that it keeps the focus from one position to the next.
    void clear()
    {
        m_move = {};
        updateAccessibleName(this, tr("Analysing…"));
        update();
    }

    static QString valueOf(const MoveAnalysis& move)
    {
        return move.value ? CoachText::moveValue(move) : CoachText::percent(move);
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().height() * 8, fontMetrics().height() * 3 / 2};
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent*) override
    {
        if (line().empty())
            return;
        const Theme& theme = Theme::current();
        QPainter painter(this);
        painter.setLayoutDirection(Qt::LeftToRight); // as the board is
        if (underMouse() || hasFocus())
            paintCard(painter, rect(), theme.tint(theme.x), hasFocus() ? theme.x : theme.outline,
                      radius::control);

        const int gap = fontMetrics().height() / 2;
        const QRectF bar(2, 2, m_valueWidth + 2 * gap, height() - 4);
        const QColor colour = m_move.value ? theme.of(*m_move.value) : theme.x;
        paintCard(painter, bar, theme.surface, theme.outline, 5);
        painter.setClipRect(bar.adjusted(
            0, 0, m_move.value ? 0 : bar.width() * (chanceOf(m_move).value_or(0) - 100) / 100, 0));
        paintCard(painter, bar, withAlpha(colour, m_move.value ? 0.1 : 0.25), Qt::transparent, 5);
        painter.setClipping(false);
        painter.setPen(m_move.value ? colour : theme.text);
        painter.drawText(bar, Qt::AlignCenter, valueOf(m_move));

        // As many whole moves as there is room for, the first in bold.
        int left = qRound(bar.right()) + gap;
        for (bool isFirst = true; const Cell move : line()) {
            painter.setFont(scaledFont(font(), 1, isFirst ? QFont::Bold : QFont::Normal));
            painter.setPen(isFirst ? theme.text : theme.mutedText);
            const QString name = toText(move);
            const QRect place(left, 0, painter.fontMetrics().horizontalAdvance(name), height());
            if (place.right() > width() - gap)
                break;
            painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, name);
            left = place.right() + gap;
            isFirst = false;
        }
    }

private:
    MoveAnalysis m_move{};
    int m_valueWidth = 0;
};

AnalysisView::AnalysisView(const std::shared_ptr<Knowledge>& knowledge)
    : m_coach(knowledge), m_outlook(new PlainLabel), m_stop(new QToolButton)
{
    m_outlook->setObjectName("outlook");
    m_outlook->setMuted();
    m_stop->setObjectName("stopAnalysis");
    m_stop->setAutoRaise(true);
    m_stop->setForegroundRole(QPalette::Link);

    auto* column = new QVBoxLayout(this);
    auto* heading = new QHBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
    heading->addStrut(m_stop->sizeHint().height());
    heading->addWidget(m_outlook, 1);
    heading->addWidget(m_stop);
    for (int rank = 1; rank <= mostMovesShown; ++rank) {
        auto* button = new LineButton;
        button->setObjectName(QString("line%1").arg(rank));
        button->installEventFilter(this);
        connect(button, &QAbstractButton::clicked, this, [this, button] {
            // A copy, since playing it clears the button.
            if (const std::vector<Cell> line = button->line(); !line.empty())
                emit lineChosen(line);
        });
        column->addWidget(button);
        m_lines.push_back(button);
    }
    column->addStretch();

    m_coach.setShowValues(true);
    m_coach.setDeepens(true);
    connect(m_stop, &QToolButton::clicked, this,
            [this] { m_coach.setDeepens(!m_advice.isDeepening); });
    connect(&m_coach, &Coach::adviceChanged, this, [this](const Advice& advice) {
        m_advice = advice;
        showAdvice();
        if (advice.values && !advice.isDeepening)
            announce(this,
                     outlook() + '\n' +
                         (m_lines.front()->line().empty() ? QString()
                                                          : m_lines.front()->accessibleName()));
        emit changed();
    });
    showAdvice();
}

void AnalysisView::setPosition(const std::optional<Position>& position)
{
    if (position == m_position)
        return;
    m_position = position;
    m_coach.setPosition(position);
    m_coach.setDeepens(true);
}

Annotations AnalysisView::annotations() const
{
    if (m_position && m_pointedAt && !m_pointedAt->line().empty())
        return annotationsOf(m_position->sideToMove(), m_pointedAt->line());
    return annotationsOf(m_advice);
}

bool AnalysisView::eventFilter(QObject* watched, QEvent* event)
{
    const bool arrives = event->type() == QEvent::Enter || event->type() == QEvent::FocusIn;
    const bool leaves = event->type() == QEvent::Leave || event->type() == QEvent::FocusOut;
    if (arrives || (leaves && watched == m_pointedAt)) {
        auto* button = static_cast<LineButton*>(watched);
        m_pointedAt = arrives ? button : nullptr;
        button->update();
        emit changed();
    }
    return false;
}

QString AnalysisView::outlook() const
{
    if (!m_position || !m_advice.values)
        return tr("Analysing…");
    const Mark side = m_position->sideToMove();
    if (m_advice.values->value)
        return tr("%1 is to move.").arg(GameText::side(side, m_position->rules())) + ' ' +
               CoachText::outlook(*m_position, m_advice.values->value);
    return tr("%1’s chances, looking %n move(s) ahead", nullptr, m_advice.values->depth)
        .arg(GameText::side(side, m_position->rules()));
}

void AnalysisView::showAdvice()
{
    m_outlook->setText(outlook());
    m_stop->setText(m_advice.isDeepening ? tr("Stop") : tr("Go on"));
    m_stop->setVisible(!m_advice.values || !m_advice.values->value);
    if (!m_position || !m_advice.values) {
        std::ranges::for_each(m_lines, &LineButton::clear);
        return;
    }

    std::vector<MoveAnalysis> best = movesWorthShowing(*m_advice.values);
    best.resize(std::min(best.size(), m_lines.size()));
    int valueWidth = fontMetrics().height() * 3;
    for (const MoveAnalysis& move : best)
        valueWidth =
            std::max(valueWidth, fontMetrics().horizontalAdvance(LineButton::valueOf(move)));
    for (std::size_t rank = 0; rank < m_lines.size(); ++rank) {
        const bool isKnown = rank < best.size();
        m_lines[rank]->setVisible(isKnown || (m_advice.isDeepening && !m_advice.values->value));
        if (isKnown)
            m_lines[rank]->setMove(m_position->sideToMove(), best[rank], valueWidth);
        else
            m_lines[rank]->clear();
    }
}

} // namespace ttt
