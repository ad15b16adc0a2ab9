#include "ui/coach/setup_panel.h"

#include "formats/error_text.h"
#include "rules/game_text.h"
#include "ui/coach/analysis_view.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace ttt {

SetupPanel::SetupPanel(const GameRecord& record, const std::shared_ptr<Knowledge>& knowledge)
    : m_rules(record.game.rules()), m_marks(record.game.position().marks()),
      m_first(record.game.start().first()), m_lineup(record.lineup),
      m_rowsFromTop(record.rowsFromTop), m_verdict(new PlainLabel), m_problem(new PlainLabel),
      m_analysis(new AnalysisView(knowledge)), m_instructions(new PlainLabel),
      m_oStarted(new QCheckBox)
{
    m_instructions->setMuted();
    m_oStarted->setObjectName("oStarted");
    m_oStarted->setChecked(m_first == Mark::O);
    m_oStarted->setEnabled(m_rules.mayStart(Mark::O));
    m_verdict->setObjectName("verdict");
    setTextStyle(m_verdict, TextStyle::Strong);
    m_problem->setObjectName("problem");
    m_problem->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_problem->reserveLines(3);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(space::small);
    column->addWidget(m_instructions);
    auto* editing = new QHBoxLayout;
    column->addLayout(editing);
    editing->addWidget(m_oStarted, 1);
    QPushButton* clear = addButton(editing, "clear", tr("&Clear the board"));
    column->addSpacing(space::medium);
    column->addWidget(m_verdict);
    column->addWidget(m_problem);
    m_play = addButton(column, "playFromHere", tr("&Play from here"));
    auto* studying = new QHBoxLayout;
    column->addLayout(studying);
    m_analyse = addButton(studying, "analyse", tr("&Analyse"));
    m_explore = addButton(studying, "explore", tr("&Explore the search"));
    column->addWidget(m_analysis);
    column->addStretch();
    m_analyse->setCheckable(true);
    m_play->setDefault(true);

    connect(m_analyse, &QPushButton::toggled, this, &SetupPanel::showMarks);
    connect(m_oStarted, &QCheckBox::toggled, this, [this](bool started) {
        m_first = started ? Mark::O : Mark::X;
        showMarks();
    });
    connect(clear, &QPushButton::clicked, this, [this] {
        m_marks = Marks(m_marks.size());
        showMarks();
    });
    connect(m_play, &QPushButton::clicked, this, [this] { emit playRequested(scene().record); });
    connect(m_explore, &QPushButton::clicked, this, [this] { emit exploreRequested(*position()); });
    connect(m_analysis, &AnalysisView::changed, this, &Activity::sceneChanged);
    connect(m_analysis, &AnalysisView::lineChosen, this, &SetupPanel::variationRequested);

    showMarks();
}

Scene SetupPanel::scene() const
{
    const auto shown = position();
    Scene scene{.record = {.game = Game(shown ? *shown : Position(m_rules, m_first)),
                           .lineup = m_lineup,
                           .rowsFromTop = m_rowsFromTop},
                .picture = shown ? BoardPicture::of(*shown) : BoardPicture{m_rules, m_marks},
                .pointerMark = Mark::X};
    scene.picture.annotations = m_analysis->annotations();
    scene.showsOpinion = m_analysis->showsOpinion();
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
    announce(this, (m_verdict->text() + ' ' + m_problem->text()).trimmed());
}

void SetupPanel::applySettings(const Settings& settings)
{
    showMarks();
    if (settings.showValues == m_valuesAsked)
        return;
    m_valuesAsked = settings.showValues;
    m_analyse->setChecked(settings.showValues);
}

Expected<Position, PositionError> SetupPanel::position() const
{
    return Position::fromMarks(m_rules, m_marks, m_first);
}

void SetupPanel::showMarks()
{
    const auto shown = position();
    const PerMark<QString> sides = GameText::sides(m_rules);
    m_instructions->setText(
        tr("Click a cell for %1, again for %2, and once more to empty it.").arg(sides.x, sides.o));
    m_oStarted->setText(tr("%1 moved &first").arg(sides.o));
    const bool playable = shown && !shown->isTerminal();
    if (!shown)
        m_verdict->setText(tr("No game can reach this position."));
    else if (playable)
        m_verdict->setText(tr("%1 is to move.").arg(sides[shown->sideToMove()]));
    else
        m_verdict->setText(GameText::outcome(*shown->outcome(), m_rules));
    m_explore->setVisible(Position(m_rules).isExplorable());
    for (QPushButton* button : {m_play, m_analyse, m_explore})
        button->setEnabled(playable);
    m_problem->setText(shown ? QString() : ErrorText::of(shown.error(), m_rules));
    const bool isAnalysed = playable && m_analyse->isChecked();
    m_analysis->setVisible(isAnalysed);
    m_analysis->setPosition(isAnalysed ? std::optional(*shown) : std::nullopt);
    emit sceneChanged();
}

} // namespace ttt
