#include "ui/coach/practice_window.h"

#include "text/coach_text.h"
#include "text/game_text.h"
#include "ui/board/annotations.h"
#include "ui/board/board_widget.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace ttt {

PracticeWindow::PracticeWindow(std::unique_ptr<Trainer> trainer, bool animated, QWidget* parent)
    : SideWindow(parent), m_trainer(std::move(trainer)), m_board(new BoardWidget),
      m_topics(new QTreeWidget), m_task(new PlainLabel), m_feedback(new PlainLabel)
{
    m_board->setAnimated(animated);
    m_board->takeKeysFrom(this);
    m_task->setObjectName("task");
    m_task->setEmphasis(1.15, QFont::Bold);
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

    QBoxLayout* column = layOutBeside(m_board);
    auto* buttons = new QHBoxLayout;
    column->addWidget(m_task);
    column->addWidget(m_feedback, 1);
    column->addLayout(buttons);
    m_retry = addButton(buttons, "retry");
    m_reveal = addButton(buttons, "reveal");
    buttons->addStretch();
    m_next = addButton(buttons, "next");
    column->addWidget(m_topics);

    const Trainer* model = m_trainer.get();
    connect(m_board, &BoardWidget::cellChosen, model, &Trainer::answer);
    connect(m_retry, &QPushButton::clicked, model, &Trainer::retry);
    connect(m_reveal, &QPushButton::clicked, model, &Trainer::revealAnswer);
    connect(m_next, &QPushButton::clicked, model, &Trainer::next);
    connect(m_topics, &QTreeWidget::currentItemChanged, model, [this](QTreeWidgetItem* item) {
        m_trainer->chooseTopic(allTopics.at(m_topics->indexOfTopLevelItem(item)));
    });

    connect(model, &Trainer::progressChanged, this, &PracticeWindow::showProgress);
    connect(model, &Trainer::exerciseSet, this, &PracticeWindow::setExercise);
    connect(model, &Trainer::answered, this, [this](const ReviewedMove& answer) {
        m_answer = answer;
        showExercise();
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

    keepTranslated(this, [this] {
        setWindowTitle(tr("Practice"));
        m_topics->setAccessibleName(tr("Topics"));
        m_topics->setHeaderLabels({tr("Topic"), tr("Solved")});
        m_retry->setText(tr("&Try again"));
        m_reveal->setText(tr("&Show the answer"));
        m_next->setText(tr("&Next"));
        showProgress();
        showExercise();
    });
    m_trainer->chooseTopic(m_trainer->progress().nextTopic());
    m_board->setFocus();
    resizeInLines(this, 48, 26);
}

QString PracticeWindow::nameOf(Topic topic)
{
    switch (topic) {
    case Topic::WinInOne: return tr("Win in one");
    case Topic::Block: return tr("Block");
    case Topic::MakeFork: return tr("Make a fork");
    case Topic::StopFork: return tr("Stop a fork");
    case Topic::WinInThree: return tr("Win in three");
    case Topic::OwnMistakes: break;
    }
    return tr("Your own mistakes");
}

QString PracticeWindow::task() const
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
    case Topic::OwnMistakes: break;
    }
    return tr("You are %1. You went wrong here once: find the best move.").arg(side);
}

QString PracticeWindow::feedback() const
{
    if (!m_exercise)
        return m_topic == Topic::OwnMistakes
                   ? tr("Mistakes from your recent games on small boards will appear here.")
                   : QString();
    if (!m_answer) {
        const Rules& rules = m_exercise->position.rules();
        return rules == Rules() ? tr("Choose a cell on the board.") : GameText::goal(rules);
    }
    QString reason = CoachText::reason(m_answer->played);
    if (!m_revealed)
        reason = (m_answer->played.grade == Grade::Best ? tr("Right! %1") : tr("Not quite. %1"))
                     .arg(reason);
    return (reason + '\n' + CoachText::continuation(*m_answer)).trimmed();
}

void PracticeWindow::setExercise(Topic topic, const std::optional<Exercise>& exercise)
{
    m_topic = topic;
    m_exercise = exercise;
    m_answer.reset();
    m_revealed = false;
    if (const int row = static_cast<int>(topic); row != m_topics->currentIndex().row()) {
        const QSignalBlocker onlyShowing(m_topics);
        m_topics->setCurrentItem(m_topics->topLevelItem(row));
    }
    if (focusWidget() != m_topics)
        m_board->setFocus();
    showExercise();
    announce(this, task());
}

void PracticeWindow::showProgress()
{
    for (const Topic topic : allTopics) {
        const int solved = m_trainer->progress().solvedOf(topic);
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

void PracticeWindow::showExercise()
{
    const Position position = m_exercise ? m_exercise->position : Position();
    BoardPicture picture = BoardPicture::of(position);
    if (m_answer) {
        const Cell move = m_answer->played.move.cell;
        picture = BoardPicture::of(position.result(move), move);
        picture.annotations = annotationsOf(*m_answer);
        if (m_revealed)
            picture.annotations.suggested = {move};
    }
    picture.coordinates = true; // the feedback names cells
    m_board->setPicture(picture);

    const bool open = m_exercise && !m_answer;
    const bool wrong = m_answer && m_answer->played.grade != Grade::Best;
    m_board->setPointerMark(open ? std::optional(position.sideToMove()) : std::nullopt);
    m_task->setText(task());
    m_feedback->setText(feedback());
    m_retry->setEnabled(wrong);
    m_reveal->setEnabled(open || wrong);
    m_next->setEnabled(m_exercise.has_value());
    m_next->setDefault(!open && !wrong);
}

} // namespace ttt
