#include "ui/classroom/explorer/pages/course_page.h"

#include "classroom/minimax/quiz.h"
#include "ui/classroom/explorer/widgets/actions.h"
#include "ui/classroom/explorer/widgets/cards.h"
#include "ui/classroom/explorer/widgets/controls.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace ttt::explorer {

CoursePage::CoursePage(QWidget* parent)
    : QWidget(parent), m_tree(new TreeCard(m_stepper)), m_steps(new StepCard(m_stepper)),
      m_choice(newChoice("lesson", static_cast<int>(m_lessons.size()))),
      m_text(newLabel("lessonText", 1.1)), m_question(newLabel("question", 1.1, QFont::DemiBold)),
      m_answer(newAnswerField("answer")), m_verdict(newLabel("verdict", 1.1))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(newSplitter(m_tree, newScroller(newPanel())), 1);
    column->addWidget(m_steps);

    newAction(this, Action::StepForward, [this] { goOn(); });
    newAction(this, Action::StepBack, [this] { goBack(); });
    newAction(this, Action::NextCutOff, [this] {
        if (!awaitsAnswer())
            m_stepper.goToNextCutOff();
    });
    connect(m_next, &QPushButton::clicked, this, &CoursePage::goOn);
    connect(m_answer, &QLineEdit::returnPressed, this, &CoursePage::check);
    connect(m_back, &QPushButton::clicked, this, &CoursePage::goBack);
    connect(m_skip, &QPushButton::clicked, this, &CoursePage::ask);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &CoursePage::startLesson);
    connect(&m_stepper, &Stepper::stepChanged, this, &CoursePage::nameNextButton);
    startLesson();
    keepTranslated(this, [this] {
        m_lessons = Course::lessons();
        setTexts();
    });
}

QWidget* CoursePage::newPanel()
{
    auto* panel = new Card;
    QBoxLayout* column = newCardColumn(panel);
    column->setSpacing(12);
    setEmphasis(m_choice, 1.15, QFont::DemiBold);
    for (QWidget* part : QWidgetList{m_choice, m_text, m_question, m_answer})
        column->addWidget(part);
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    m_back = addButton(buttons, "back");
    m_next = addButton(buttons, "next");
    m_next->setDefault(true); // for its accent colour
    buttons->setStretchFactor(m_next, 1);
    column->addWidget(m_verdict);
    column->addStretch();
    m_skip = addButton(column, "skip");
    return panel;
}

const Lesson& CoursePage::lesson() const
{
    return m_lessons.at(m_choice->currentIndex());
}

void CoursePage::focusNext()
{
    (awaitsAnswer() ? static_cast<QWidget*>(m_answer) : m_next)->setFocus();
    announce(this, awaitsAnswer() ? m_question->text() : m_text->text());
}

// The lessons' trees are so small that recording one is quicker than painting it.

void CoursePage::startLesson()
{
    m_stepper.setTrace(textbook::record(lesson().shown.read()));
    setStage(Stage::Watching);
    if (isVisible())
        announce(this, m_text->text());
}

void CoursePage::ask()
{
    const SharedTrace solved = textbook::record(lesson().asked.read());
    m_rightAnswer = lesson().answerIn(*solved);
    // The moves are drawn in the order tried, which would give a better order away.
    textbook::Problem posed = solved->problem;
    posed.options.order = textbook::Order::Reading;
    const auto [step, node] = lesson().askedAt(*solved);
    m_stepper.setTrace(textbook::record(posed), step);
    m_tree->view()->pointAt(textbook::TraceCursor(*solved, step).node(node).path);
    m_answer->clear();
    setStage(Stage::Asked);
    focusNext();
}

void CoursePage::check()
{
    const auto given = textbook::parseScore(m_answer->text().toStdString());
    if (given == m_rightAnswer) {
        const SharedTrace solved = textbook::record(lesson().asked.read());
        m_stepper.setTrace(solved, solved->lastStep());
        m_next->setFocus();
        setStage(Stage::Right);
    } else {
        m_answer->setFocus();
        m_answer->selectAll();
        setStage(given ? Stage::Wrong : Stage::Unreadable);
    }
    announce(this, m_verdict->text());
}

void CoursePage::goOn()
{
    if (awaitsAnswer())
        check();
    else if (m_stepper.step() < m_stepper.lastStep())
        m_stepper.goBy(+1);
    else if (m_stage == Stage::Watching)
        ask();
    else if (m_choice->currentIndex() + 1 < m_choice->count())
        m_choice->setCurrentIndex(m_choice->currentIndex() + 1);
    else
        emit finished();
}

void CoursePage::goBack()
{
    if (awaitsAnswer()) {
        m_next->setFocus();
        startLesson();
    } else if (m_stepper.step() > 0) {
        m_stepper.goBy(-1);
    } else if (m_stage == Stage::Watching && m_choice->currentIndex() > 0) {
        m_choice->setCurrentIndex(m_choice->currentIndex() - 1);
    }
}

void CoursePage::setStage(Stage stage)
{
    m_stage = stage;
    m_question->setVisible(stage != Stage::Watching);
    m_answer->setVisible(stage != Stage::Watching);
    m_answer->setEnabled(awaitsAnswer());
    m_skip->setVisible(stage == Stage::Watching);
    m_steps->setVisible(!awaitsAnswer()); // it counts steps, which would be a clue
    setTexts();
}

void CoursePage::setTexts()
{
    m_choice->setAccessibleName(tr("Lesson"));
    for (int index = 0; index < m_choice->count(); ++index)
        m_choice->setItemText(index, QString("%1. %2").arg(index + 1).arg(m_lessons[index].title));
    m_text->setText(lesson().text);
    m_question->setText(lesson().question);
    m_answer->setAccessibleName(tr("Your answer"));
    m_verdict->setText(verdict());
    m_back->setText(tr("Back"));
    m_skip->setText(tr("Skip to the Question"));
    nameNextButton();
}

void CoursePage::nameNextButton()
{
    const bool isLastLesson = m_choice->currentIndex() + 1 == m_choice->count();
    if (awaitsAnswer())
        m_next->setText(tr("Check"));
    else if (m_stepper.step() < m_stepper.lastStep())
        m_next->setText(tr("Step"));
    else if (m_stage == Stage::Watching)
        m_next->setText(tr("Ask Me"));
    else
        m_next->setText(isLastLesson ? tr("Explore") : tr("Next Lesson"));
}

QString CoursePage::verdict() const
{
    switch (m_stage) {
    case Stage::Unreadable: return tr("Type a whole number, such as 3 or -1.");
    case Stage::Wrong: return tr("Not quite. %1").arg(lesson().working);
    case Stage::Right: return tr("Right! %1").arg(lesson().working);
    default: return {};
    }
}

} // namespace ttt::explorer
