#include "ui/coach/setup_window.h"

#include "text/coach_text.h"
#include "text/error_text.h"
#include "text/game_text.h"
#include "ui/board/annotations.h"
#include "ui/board/board_widget.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ttt {

SetupWindow::SetupWindow(const Position& initial, QWidget* parent)
    : SideWindow(parent), m_rules(initial.rules()), m_marks(initial.marks()),
      m_board(new BoardWidget), m_verdict(new PlainLabel), m_outlook(new PlainLabel)
{
    auto* instructions = new PlainLabel;
    instructions->setMuted();
    m_verdict->setObjectName("verdict");
    m_verdict->setEmphasis(1.15, QFont::Bold);
    m_outlook->setObjectName("outlook");
    m_board->takeKeysFrom(this);

    QBoxLayout* column = layOutBeside(m_board);
    column->addWidget(instructions);
    column->addWidget(m_verdict);
    column->addWidget(m_outlook);
    column->addStretch();
    QPushButton* clear = addButton(column, "clear");
    m_analyse = addButton(column, "analyse");
    m_play = addButton(column, "playFromHere");
    m_analyse->setCheckable(true);
    m_play->setDefault(true);

    connect(m_board, &BoardWidget::cellChosen, this, &SetupWindow::cycle);
    connect(m_analyse, &QPushButton::toggled, &m_coach, &Coach::setShowValues);
    connect(clear, &QPushButton::clicked, this, [this] {
        m_marks = Marks(m_marks.size());
        showMarks();
    });
    connect(m_play, &QPushButton::clicked, this, [this] {
        emit playRequested(*Position::fromMarks(m_rules, m_marks));
        accept();
    });
    connect(&m_coach, &Coach::adviceChanged, this, [this](const Advice& advice) {
        m_advice = advice;
        showAdvice();
        announce(this, m_outlook->text());
    });

    keepTranslated(this, [this, instructions, clear] {
        setWindowTitle(tr("Set Up a Position"));
        instructions->setText(tr("Click a cell for X, again for O, and once more to empty it."));
        clear->setText(tr("&Clear the board"));
        m_analyse->setText(tr("&Analyse"));
        m_play->setText(tr("&Play from here"));
        showMarks();
    });
    m_board->setFocus();
    resizeInLines(this, m_rules.hasNumberedCells() ? 43 : 62, m_rules.hasNumberedCells() ? 23 : 33);
}

void SetupWindow::cycle(Cell cell)
{
    std::optional<Mark>& mark = m_marks.at(m_rules.indexOf(cell));
    if (!mark)
        mark = Mark::X;
    else
        mark = mark == Mark::X ? std::optional(Mark::O) : std::nullopt;
    showMarks();
    announce(this, (m_verdict->text() + ' ' + m_outlook->text()).trimmed());
}

void SetupWindow::showMarks()
{
    const auto position = Position::fromMarks(m_rules, m_marks);
    const bool playable = position && !position->isTerminal();
    BoardPicture picture = position ? BoardPicture::of(*position) : BoardPicture{m_rules, m_marks};
    picture.coordinates = true;
    m_board->setPicture(picture);
    m_board->setPointerMark(Mark::X);

    if (!position)
        m_verdict->setText(tr("No game can reach this position."));
    else if (playable)
        m_verdict->setText(tr("%1 is to move.").arg(GameText::mark(position->sideToMove())));
    else
        m_verdict->setText(GameText::outcome(*position->outcome()));
    m_analyse->setEnabled(playable);
    m_play->setEnabled(playable);
    m_coach.setPosition(position ? std::optional(*position) : std::nullopt);
    showAdvice();
}

void SetupWindow::showAdvice()
{
    const auto position = Position::fromMarks(m_rules, m_marks);
    m_board->setAnnotations(annotationsOf(m_advice));
    if (!position)
        m_outlook->setText(ErrorText::of(position.error()));
    else if (m_advice.values)
        m_outlook->setText(CoachText::outlook(position->sideToMove(), m_advice.values->value));
    else
        m_outlook->setText(m_analyse->isChecked() && !position->isTerminal() ? tr("Analysing…")
                                                                             : QString());
}

} // namespace ttt
