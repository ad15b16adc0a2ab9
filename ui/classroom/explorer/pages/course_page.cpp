#include "ui/classroom/explorer/pages/course_page.h"

#include "classroom/minimax/quiz.h"
#include "ui/classroom/explorer/text/search_text.h"
#include "ui/classroom/explorer/widgets/actions.h"
#include "ui/classroom/explorer/widgets/cards.h"
#include "ui/classroom/explorer/widgets/controls.h"
#include "ui/classroom/explorer/widgets/listing.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace ttt::explorer {

CoursePage::CoursePage(QStringList done)
    : m_done(std::move(done)), m_tree(new TreeCard(m_stepper)), m_listing(new Listing),
      m_steps(new StepCard(m_stepper)),
      m_choice(newChoice("lesson", static_cast<int>(m_lessons.size()) + 1)),
      m_tally(newLabel("lessonsDone", TextStyle::Caption)), m_text(newLabel("lessonText")),
      m_question(newLabel("question", TextStyle::Strong)), m_answer(newAnswerField("answer")),
      m_verdict(newLabel("verdict"))
{
    m_choice->setCurrentIndex(firstOpen());
    m_listing->setAlgorithm(textbook::Algorithm::Minimax);
    setTextStyle(m_listing, TextStyle::Body);
    auto* picture = new QWidget;
    auto* treeOrCode = new QVBoxLayout(picture);
    treeOrCode->setContentsMargins({});
    treeOrCode->addWidget(m_tree);
    treeOrCode->addWidget(m_listing);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(space::small);
    column->addWidget(newSplitter(picture, newScroller(newPanel())), 1);
    column->addWidget(m_steps);

    newAction(this, Action::StepForward, [this] { goOn(); });
    newAction(this, Action::StepBack, [this] { goBack(); });
    newAction(this, Action::NextCutOff, [this] {
        if (!awaitsAnswer() && m_stage != Stage::Ending)
            m_stepper.goToNextCutOff();
    });
    connect(m_next, &QPushButton::clicked, this, &CoursePage::goOn);
    connect(m_answer, &QLineEdit::returnPressed, this, &CoursePage::check);
    connect(m_back, &QPushButton::clicked, this, &CoursePage::goBack);
    connect(m_skip, &QPushButton::clicked, this, &CoursePage::ask);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &CoursePage::startLesson);
    connect(&m_stepper, &Stepper::stepChanged, this, &CoursePage::nameNextButton);
    startLesson();
    m_lessons = Course::lessons();
    setTexts();
}

QWidget* CoursePage::newPanel()
{
    auto* panel = new Card;
    QBoxLayout* column = newCardColumn(panel);
    column->setSpacing(12);
    setTextStyle(m_choice, TextStyle::Strong);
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
    m_tally->setMuted();
    column->addWidget(m_tally);
    return panel;
}

const Lesson& CoursePage::lesson() const
{
    return m_lessons.at(m_choice->currentIndex());
}

int CoursePage::doneCount() const
{
    return static_cast<int>(std::ranges::count_if(
        m_lessons, [this](const Lesson& each) { return m_done.contains(each.key); }));
}

int CoursePage::firstOpen() const
{
    const auto isDone = [this](const Lesson& each) { return m_done.contains(each.key); };
    return static_cast<int>(std::ranges::find_if_not(m_lessons, isDone) - m_lessons.begin());
}

bool CoursePage::isUnderWay() const
{
    return doneCount() > 0 && doneCount() < std::ssize(m_lessons);
}

QString CoursePage::title() const
{
    return m_stage == Stage::Ending ? QString() : lesson().title;
}

QString CoursePage::words() const
{
    if (m_stage == Stage::Ending)
        return {};
    return showsQuestion() ? text() + "\n\n" + lesson().question : text();
}

void CoursePage::focusNext()
{
    (awaitsAnswer() ? static_cast<QWidget*>(m_answer) : m_next)->setFocus();
    announce(this, awaitsAnswer() ? m_question->text() : m_text->text());
}

// The lessons' trees are so small that recording one is quicker than painting it.

void CoursePage::startLesson()
{
    const bool isEnding = m_choice->currentIndex() == std::ssize(m_lessons);
    // The ending shows no tree, but Present and Export still need one.
    m_stage = isEnding ? Stage::Ending : Stage::Watching;
    m_stepper.setTrace(textbook::record((isEnding ? m_lessons.front() : lesson()).shown.read()));
    setStage(m_stage);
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
    const auto given = textbook::parseScore(m_answer->text());
    if (given == m_rightAnswer) {
        const SharedTrace solved = textbook::record(lesson().asked.read());
        m_stepper.setTrace(solved, solved->lastStep());
        m_next->setFocus();
        if (!m_done.contains(lesson().key)) {
            m_done << lesson().key;
            emit lessonDone(lesson().key);
        }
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
    if (m_stage == Stage::Ending && doneCount() == std::ssize(m_lessons))
        emit checkerWanted();
    else if (m_stage == Stage::Ending)
        m_choice->setCurrentIndex(firstOpen());
    else if (awaitsAnswer())
        check();
    else if (m_stepper.step() < m_stepper.lastStep())
        m_stepper.goBy(+1);
    else if (m_stage == Stage::Watching)
        ask();
    else
        m_choice->setCurrentIndex(m_choice->currentIndex() + 1);
}

void CoursePage::goBack()
{
    if (awaitsAnswer()) {
        m_next->setFocus();
        startLesson();
    } else if (m_stepper.step() > 0) {
        m_stepper.goBy(-1);
    } else if (!showsQuestion() && m_choice->currentIndex() > 0) {
        m_choice->setCurrentIndex(m_choice->currentIndex() - 1);
    }
}

void CoursePage::setStage(Stage stage)
{
    m_stage = stage;
    m_tree->setVisible(stage != Stage::Ending);
    m_listing->setVisible(stage == Stage::Ending);
    m_question->setVisible(showsQuestion());
    m_answer->setVisible(showsQuestion());
    m_answer->setEnabled(awaitsAnswer());
    m_skip->setVisible(stage == Stage::Watching);
    // During a question, its count of steps would be a clue.
    m_steps->setVisible(stage == Stage::Watching || stage == Stage::Right);
    setTexts();
}

void CoursePage::setTexts()
{
    m_choice->setAccessibleName(tr("Lesson"));
    int index = 0;
    for (const Lesson& each : m_lessons) {
        const QString tick = m_done.contains(each.key) ? "  ✓" : "";
        m_choice->setItemText(index, QString("%1. %2").arg(index + 1).arg(each.title) + tick);
        ++index;
    }
    m_choice->setItemText(index, tr("Your own program"));
    m_tally->setText(tr("Lessons done: %1 of %2").arg(doneCount()).arg(m_lessons.size()));
    m_text->setText(text());
    m_question->setText(showsQuestion() ? lesson().question : QString());
    m_answer->setAccessibleName(tr("Your answer"));
    m_verdict->setText(verdict());
    m_back->setText(tr("Back"));
    m_skip->setText(tr("Skip to the Question"));
    nameNextButton();
}

void CoursePage::nameNextButton()
{
    const bool isLastLesson = m_choice->currentIndex() + 1 == std::ssize(m_lessons);
    if (m_stage == Stage::Ending)
        m_next->setText(doneCount() == std::ssize(m_lessons) ? tr("Check My Program")
                                                             : tr("Next Lesson"));
    else if (awaitsAnswer())
        m_next->setText(tr("Check"));
    else if (m_stepper.step() < m_stepper.lastStep())
        m_next->setText(tr("Step"));
    else if (m_stage == Stage::Watching)
        m_next->setText(tr("Ask Me"));
    else
        m_next->setText(isLastLesson ? tr("Finish") : tr("Next Lesson"));
}

QString CoursePage::text() const
{
    if (m_stage == Stage::Watching)
        return SearchText::join(lesson().idea, lesson().aboutShown);
    if (m_stage != Stage::Ending)
        return lesson().idea;
    const int left = static_cast<int>(m_lessons.size()) - doneCount();
    const QString standing = left == 0 ? tr("Well done: you have finished the course!")
                                       : tr("%n lesson(s) still to do.", nullptr, left);
    return standing + "\n\n" +
           tr("Now write a player that never loses. This Python is all of its search. Add the "
              "game: "
              "is_leaf, score, children and x_to_move. Then add a function that takes a board and "
              "returns the move with the best value.") +
           "\n\n" +
           tr("Check My Program tries it in every position, and shows you where it goes wrong.");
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
