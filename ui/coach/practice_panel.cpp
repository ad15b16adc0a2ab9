#include "ui/coach/practice_panel.h"

#include "text/coach_text.h"
#include "text/error_text.h"
#include "text/game_text.h"
#include "ui/board/annotations.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace ttt {

PracticePanel::PracticePanel(Storage& storage, const QStringList& people, const Rules& rules,
                             Seed seed)
    : m_trainer(storage, people.value(0), seed,
                rules.isFiveInARow() ? std::optional(Topic::FindTheWin) : std::nullopt),
      m_person(new QComboBox), m_topics(new QTreeWidget), m_task(new PlainLabel),
      m_feedback(new PlainLabel)
{
    m_person->setObjectName("person");
    m_person->addItems(people);
    m_person->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_feedback->reserveLines(3);
    m_task->setObjectName("task");
    setEmphasis(m_task, 1.15, QFont::Bold);
    m_feedback->setObjectName("feedback");
    m_feedback->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_topics->setColumnCount(2);
    m_topics->setRootIsDecorated(false);
    m_topics->setAllColumnsShowFocus(true);
    m_topics->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_topics->header()->setStretchLastSection(false);
    m_topics->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_topics->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (std::size_t row = 0; row < allTopics.size(); ++row)
        m_topics->addTopLevelItem(new QTreeWidgetItem);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    auto* buttons = new QHBoxLayout;
    column->addWidget(m_task);
    column->addWidget(m_feedback);
    column->addLayout(buttons);
    m_retry = addButton(buttons, "retry");
    m_next = addButton(buttons, "next");
    m_reveal = addButton(column, "reveal");
    column->addWidget(m_topics);
    column->addWidget(m_person);
    column->addStretch();

    const Trainer* model = &m_trainer;
    connect(m_person, &QComboBox::currentIndexChanged, model,
            [this, people](int index) { m_trainer.setPerson(people.value(index)); });
    connect(m_retry, &QPushButton::clicked, model, &Trainer::retry);
    connect(m_reveal, &QPushButton::clicked, model, &Trainer::revealAnswer);
    connect(m_next, &QPushButton::clicked, model, &Trainer::next);
    connect(m_topics, &QTreeWidget::currentItemChanged, model, [this](QTreeWidgetItem* item) {
        m_trainer.chooseTopic(allTopics.at(m_topics->indexOfTopLevelItem(item)));
    });

    connect(model, &Trainer::progressChanged, this, &PracticePanel::showProgress);
    connect(model, &Trainer::exerciseSet, this, &PracticePanel::setExercise);
    connect(model, &Trainer::answered, this, [this](const ReviewedMove& answer) {
        m_answer = answer;
        showExercise();
        emit cued(isWrong() ? Cue::Move : Cue::Win);
        (answer.played.grade == Grade::Best ? m_next : m_retry)->setFocus();
        announce(this, feedback());
    });
    connect(model, &Trainer::answerRevealed, this, [this](const ReviewedMove& answer) {
        m_answer = answer;
        m_revealed = true;
        showExercise();
        m_next->setFocus();
        announce(this, feedback());
    });

    keepTranslated(this, [this, people] {
        m_person->setAccessibleName(tr("Whose mistakes"));
        for (int index = 0; index < people.size(); ++index) {
            m_person->setItemText(index,
                                  people[index].isEmpty()
                                      ? tr("Mistakes made without a name")
                                      : tr("%1’s mistakes").arg(GameText::name(people[index])));
        }
        m_topics->setAccessibleName(tr("Topics"));
        m_topics->setHeaderLabels({tr("Topic"), tr("Solved")});
        m_retry->setText(tr("&Try again"));
        m_reveal->setText(tr("&Show the answer"));
        m_next->setText(tr("&Next"));
        showProgress();
        showExercise();
    });
}

QString PracticePanel::nameOf(Topic topic)
{
    switch (topic) {
    case Topic::WinInOne: return tr("Win in one");
    case Topic::Block: return tr("Block");
    case Topic::MakeFork: return tr("Make a fork");
    case Topic::StopFork: return tr("Stop a fork");
    case Topic::WinInThree: return tr("Win in three");
    case Topic::FindTheWin: return tr("Five in a row: find the win");
    case Topic::OwnMistakes: break;
    }
    return tr("Your own mistakes");
}

QString PracticePanel::task() const
{
    if (!m_exercise)
        return m_topic == Topic::OwnMistakes ? tr("No mistakes to practise") : QString();
    const QString side = GameText::mark(m_exercise->position.sideToMove());
    switch (m_topic) {
    case Topic::WinInOne: return tr("You are %1. Win with one move.").arg(side);
    case Topic::Block: return tr("You are %1. Stop your opponent’s line.").arg(side);
    case Topic::MakeFork: return tr("You are %1. Make two threats at once.").arg(side);
    case Topic::StopFork: return tr("You are %1. Don’t let your opponent make a fork.").arg(side);
    case Topic::WinInThree: return tr("You are %1. Find the move that wins in three.").arg(side);
    case Topic::FindTheWin: return tr("You are %1. Find a move that forces a win.").arg(side);
    case Topic::OwnMistakes: break;
    }
    if (!playsExactly(m_exercise->position.rules()))
        return tr("You are %1. You had a win here once: find it.").arg(side);
    return tr("You are %1. You went wrong here once: find the best move.").arg(side);
}

void PracticePanel::chooseCell(Cell cell)
{
    const auto error =
        m_exercise && !m_answer ? m_exercise->position.whyIllegal(cell) : std::nullopt;
    if (error)
        m_feedback->say(ErrorText::of(*error, GameText::cell(cell)));
    else
        m_trainer.answer(cell);
}

QString PracticePanel::feedback() const
{
    if (!m_exercise)
        return m_topic == Topic::OwnMistakes
                   ? tr("Mistakes from your recent games will appear here.")
                   : QString();
    if (!m_answer) {
        const Rules& rules = m_exercise->position.rules();
        return rules == Rules() ? tr("Choose a cell on the board.") : GameText::goal(rules);
    }
    if (isWrong())
        return tr("Not quite. %1").arg(whyItFails());
    QString reason = CoachText::reason(m_answer->played);
    if (!m_revealed)
        reason = tr("Right! %1").arg(reason);
    return (reason + '\n' + CoachText::continuation(*m_answer)).trimmed();
}

/// What the try leads to, with no word of the move that was missed.
QString PracticePanel::whyItFails() const
{
    const MoveAnalysis& move = m_answer->played.move;
    const QString cell = GameText::cell(move.cell);
    const QString them = GameText::mark(opponent(m_answer->played.side));
    if (move.value == Value::Win)
        return tr("%1 still wins, but there is a quicker way.").arg(cell);
    if (!move.value)
        return tr("After %1, the coach finds no forced win.").arg(cell);
    if (move.value == Value::Draw)
        return tr("After %1, %2 can hold a draw.").arg(cell, them);
    return (tr("After %1, %2 wins.").arg(cell, them) + '\n' + CoachText::continuation(*m_answer))
        .trimmed();
}

void PracticePanel::setExercise(Topic topic, const std::optional<Exercise>& exercise)
{
    m_topic = topic;
    m_exercise = exercise;
    m_answer.reset();
    m_revealed = false;
    if (const int row = static_cast<int>(topic); row != m_topics->currentIndex().row()) {
        const QSignalBlocker onlyShowing(m_topics);
        m_topics->setCurrentItem(m_topics->topLevelItem(row));
    }
    if (!m_topics->hasFocus() && !m_person->hasFocus())
        emit boardFocusWanted();
    showExercise();
    announce(this, task());
}

void PracticePanel::showProgress()
{
    for (const Topic topic : allTopics) {
        const int solved = m_trainer.progress().solvedOf(topic);
        QTreeWidgetItem* item = m_topics->topLevelItem(static_cast<int>(topic));
        item->setText(0, nameOf(topic));
        if (topic == Topic::OwnMistakes)
            item->setText(1, QString::number(solved));
        else if (solved >= PracticeProgress::goal)
            item->setText(1, QString("%1 ✓").arg(solved));
        else
            item->setText(1, tr("%1 of %2").arg(solved).arg(PracticeProgress::goal));
    }
}

void PracticePanel::showExercise()
{
    const bool open = m_exercise && !m_answer;
    m_task->setText(task());
    m_feedback->setText(feedback());
    m_retry->setEnabled(isWrong());
    m_reveal->setEnabled(open || isWrong());
    m_next->setEnabled(m_exercise.has_value());
    m_next->setDefault(!open && !isWrong());
    m_person->setVisible(m_topic == Topic::OwnMistakes && m_person->count() > 1);
    emit sceneChanged();
}

Scene PracticePanel::scene() const
{
    Game game(m_exercise ? m_exercise->position : Position());
    if (m_answer)
        static_cast<void>(game.play(m_answer->played.move.cell));
    Scene scene{.record = {game}, .picture = BoardPicture::of(game.position(), game.lastMove())};
    Annotations& annotations = scene.picture.annotations;
    if (isWrong()) {
        scene.possible = {Request::Undo};
        if (m_answer->played.move.value == Value::Loss)
            annotations = annotationsOf(game.position().sideToMove(), m_answer->continuation);
    } else if (m_answer) {
        annotations = annotationsOf(*m_answer);
        if (m_revealed)
            annotations.suggested = game.moves();
    } else if (m_exercise) {
        scene.pointerMark = game.position().sideToMove();
    }
    return scene;
}

} // namespace ttt
