#include "ui/coach/setup_panel.h"

#include "text/coach_text.h"
#include "text/error_text.h"
#include "text/game_text.h"
#include "ui/board/annotations.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace ttt {

SetupPanel::SetupPanel(const Position& initial, Lineup lineup)
    : m_rules(initial.rules()), m_marks(initial.marks()), m_first(initial.first()),
      m_lineup(std::move(lineup)), m_verdict(new PlainLabel), m_outlook(new PlainLabel)
{
    auto* instructions = new PlainLabel;
    auto* oStarted = new QCheckBox;
    instructions->setMuted();
    oStarted->setObjectName("oStarted");
    oStarted->setChecked(m_first == Mark::O);
    m_verdict->setObjectName("verdict");
    setEmphasis(m_verdict, 1.15, QFont::Bold);
    m_outlook->setObjectName("outlook");
    m_outlook->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_outlook->reserveLines(3);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_verdict);
    column->addWidget(m_outlook);
    m_play = addButton(column, "playFromHere");
    m_analyse = addButton(column, "analyse");
    m_explore = addButton(column, "explore");
    column->addSpacing(12);
    column->addWidget(instructions);
    column->addWidget(oStarted);
    QPushButton* clear = addButton(column, "clear");
    column->addStretch();
    m_analyse->setCheckable(true);
    m_play->setDefault(true);

    connect(m_analyse, &QPushButton::toggled, &m_coach, &Coach::setShowValues);
    connect(oStarted, &QCheckBox::toggled, this, [this](bool started) {
        m_first = started ? Mark::O : Mark::X;
        showMarks();
    });
    connect(clear, &QPushButton::clicked, this, [this] {
        m_marks = Marks(m_marks.size());
        showMarks();
    });
    connect(m_play, &QPushButton::clicked, this, [this] { emit playRequested(scene().record); });
    connect(m_explore, &QPushButton::clicked, this, [this] { emit exploreRequested(*position()); });
    connect(&m_coach, &Coach::adviceChanged, this, [this](const Advice& advice) {
        m_advice = advice;
        showAdvice();
        announce(this, m_outlook->text());
    });

    keepTranslated(this, [this, instructions, oStarted, clear] {
        instructions->setText(tr("Click a cell for X, again for O, and once more to empty it."));
        oStarted->setText(tr("&O moved first"));
        clear->setText(tr("&Clear the board"));
        m_analyse->setText(tr("&Analyse"));
        m_explore->setText(tr("&Explore the search"));
        m_play->setText(tr("&Play from here"));
        showMarks();
    });
}

Scene SetupPanel::scene() const
{
    const auto shown = position();
    Scene scene{.record = {Game(shown ? *shown : Position(m_rules, m_first)), m_lineup},
                .picture = shown ? BoardPicture::of(*shown) : BoardPicture{m_rules, m_marks},
                .pointerMark = Mark::X};
    scene.picture.annotations = annotationsOf(m_advice);
    return scene;
}

void SetupPanel::chooseCell(Cell cell)
{
    std::optional<Mark>& mark = m_marks.at(m_rules.indexOf(cell));
    if (!mark)
        mark = Mark::X;
    else
        mark = mark == Mark::X ? std::optional(Mark::O) : std::nullopt;
    showMarks();
    announce(this, (m_verdict->text() + ' ' + m_outlook->text()).trimmed());
}

void SetupPanel::applySettings(const Settings& settings)
{
    if (std::exchange(m_valuesAsked, settings.showValues) != settings.showValues)
        m_analyse->setChecked(settings.showValues);
}

Expected<Position, PositionError> SetupPanel::position() const
{
    return Position::fromMarks(m_rules, m_marks, m_first);
}

void SetupPanel::showMarks()
{
    const auto shown = position();
    const bool playable = shown && !shown->isTerminal();
    if (!shown)
        m_verdict->setText(tr("No game can reach this position."));
    else if (playable)
        m_verdict->setText(tr("%1 is to move.").arg(GameText::mark(shown->sideToMove())));
    else
        m_verdict->setText(GameText::outcome(*shown->outcome()));
    for (QPushButton* button : {m_play, m_analyse, m_explore})
        button->setEnabled(playable);
    m_coach.setPosition(shown ? std::optional(*shown) : std::nullopt);
    showAdvice();
}

void SetupPanel::showAdvice()
{
    const auto shown = position();
    if (!shown)
        m_outlook->setText(ErrorText::of(shown.error()));
    else if (m_advice.values)
        m_outlook->setText(CoachText::outlook(shown->sideToMove(), m_advice.values->value));
    else
        m_outlook->setText(m_analyse->isChecked() && !shown->isTerminal() ? tr("Analysing…")
                                                                          : QString());
    emit sceneChanged();
}

} // namespace ttt
