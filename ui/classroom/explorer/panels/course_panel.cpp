#include "ui/classroom/explorer/panels/course_panel.h"

#include "classroom/minimax/quiz.h"
#include "ui/classroom/explorer/panels/listing.h"
#include "ui/classroom/explorer/text/search_text.h"
#include "ui/common/side_window.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace ttt::explorer {

namespace {

using Aid = Lesson::Aid;

/// A line for each call that has not returned, the first at the top, with the values that it has.
QStringList callStack(const textbook::TraceCursor& cursor, bool beginsWithBestMove)
{
    const textbook::Path path = cursor.current().path;
    QStringList calls;
    for (int depth = 0; depth <= std::ssize(path); ++depth) {
        const textbook::NodeView node = cursor.at({path.begin(), path.begin() + depth});
        const bool isBestMove = beginsWithBestMove && depth == 0;
        QStringList values;
        for (const textbook::NodeView& child : cursor.childrenOf(node)) {
            const bool isOnStack = depth < std::ssize(path) && child.path.back() == path[depth];
            if (child.status == textbook::Status::Done && !isOnStack)
                values << (isBestMove ? QString("%1: ").arg(child.path.back()) : QString()) +
                              QString::number(child.score->value);
        }
        const QString call =
            isBestMove ? QString("get_ai_move(board)")
                       : QString("minimax(board, '%1')").arg(node.state.isMax() ? 'X' : 'O');
        const QString list = QString(isBestMove ? "  {%1}" : "  [%1]").arg(values.join(", "));
        calls << QString(depth, ' ') + call + (node.isLeaf ? QString() : list);
    }
    return calls;
}

/// The positions that each algorithm visits from the empty board, in each order. It is HTML.
QString tableOfCounts(const std::stop_token& stop)
{
    QString html = "<table cellpadding=3><tr><td>";
    for (const QString& order : SearchText::orders())
        html += "<th align=right>" + order;
    for (const textbook::Algorithm algorithm : textbook::allAlgorithms) {
        html += "<tr><td>" + SearchText::algorithms().at(static_cast<int>(algorithm));
        for (const textbook::Order order : textbook::allOrders) {
            const auto answer =
                textbook::search({{}, {algorithm, order}}, {.time = {}, .stop = stop});
            html += QString("<td align=right>%L1").arg(answer.nodes);
        }
    }
    return html + "</table>";
}

} // namespace

CoursePanel::CoursePanel(Stepper& stepper, TreeView& tree, QStringList done)
    : Panel(stepper, tree), m_done(std::move(done)), m_choice(new QComboBox),
      m_listing(new Listing), m_counts(new QLabel)
{
    m_choice->setObjectName("lesson");
    m_choice->setAccessibleName(tr("Lesson"));
    m_choice->setMinimumWidth(1);
    m_choice->setMaxVisibleItems(static_cast<int>(m_lessons.size()));
    setTextStyle(m_choice, TextStyle::Strong);
    m_choice->addItems(QStringList(std::ssize(m_lessons), QString()));
    const auto open = std::ranges::find_if(
        m_lessons, [this](const Lesson& each) { return !m_done.contains(each.key); });
    m_choice->setCurrentIndex(open == m_lessons.end() ? 0
                                                      : static_cast<int>(open - m_lessons.begin()));
    column()->addWidget(m_choice);
    m_text = addLabel(column(), "lessonText");
    m_question = addLabel(column(), "question", TextStyle::Strong);
    QBoxLayout* buttons = addRow();
    m_answer = addAnswerField(buttons, "answer", tr("Your answer"));
    m_next = addButton(buttons, "next");
    m_next->setDefault(true); // for its accent colour
    m_skip = addButton(buttons, "skip");
    m_verdict = addLabel(column(), "verdict");
    column()->addWidget(m_listing);
    m_stack = addLabel(column(), "callStack");
    m_stack->setFont(m_listing->font());
    setTextStyle(m_stack, TextStyle::Caption);
    m_counts->setObjectName("counts");
    m_counts->setWordWrap(true);
    m_counts->setMinimumWidth(1);
    setTextStyle(m_counts, TextStyle::Caption);
    column()->addWidget(m_counts);
    column()->addStretch();
    m_tally = addLabel(column(), "lessonsDone", TextStyle::Caption);
    m_tally->setMuted();

    connect(m_next, &QPushButton::clicked, this, [this] {
        if (lesson().aid == Aid::Checker) {
            markDone();
            emit checkerWanted();
        } else if (m_phase == Phase::Asked) {
            check();
        } else {
            goForward();
        }
    });
    connect(m_skip, &QPushButton::clicked, this, [this] {
        if (m_phase == Phase::Watching && !lesson().exercises.empty())
            ask(0);
        else
            goForward();
    });
    connect(m_answer, &QLineEdit::returnPressed, this, &CoursePanel::check);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &CoursePanel::startLesson);
    connect(&stepper, &Stepper::stepChanged, this, &CoursePanel::showStep);
}

const Lesson& CoursePanel::lesson() const
{
    return m_lessons.at(m_choice->currentIndex());
}

int CoursePanel::doneCount() const
{
    return static_cast<int>(std::ranges::count_if(
        m_lessons, [this](const Lesson& each) { return m_done.contains(each.key); }));
}

bool CoursePanel::isUnderWay() const
{
    return doneCount() > 0 && doneCount() < std::ssize(m_lessons);
}

void CoursePanel::markDone()
{
    if (m_done.contains(lesson().key))
        return;
    m_done << lesson().key;
    emit lessonDone(lesson().key);
    resume();
}

// The lessons' searches are so small that they are recorded on the GUI thread.

void CoursePanel::startLesson()
{
    m_phase = Phase::Watching;
    m_rightAnswers = 0;
    m_verdict->clear();
    if (!lesson().shown && !lesson().exercises.empty()) {
        ask(0);
        return;
    }
    // The learner's own program will search the whole game, of which this is the top.
    const textbook::WrittenProblem firstMoves{".../.../...", {textbook::Algorithm::Minimax, {}, 2}};
    m_trace = textbook::record(lesson().shown.value_or(firstMoves).read());
    m_step = 0;
    if (lesson().aid == Aid::Counts && m_counts->text().isEmpty())
        countPositions();
    resume();
}

void CoursePanel::countPositions()
{
    m_counter.start([](const Worker::Job& job) { return tableOfCounts(job.stop); },
                    [this](const QString& table) {
                        m_counts->setText("<p>" + tr("Positions visited from the empty board:") +
                                          table);
                    });
}

void CoursePanel::ask(int exercise)
{
    m_exercise = exercise;
    m_phase = Phase::Asked;
    // The moves are drawn in the order tried, which would give a better order away.
    textbook::Problem posed = lesson().exercises.at(exercise).problem.read();
    posed.options.order = textbook::Order::Reading;
    m_trace = textbook::record(posed);
    m_answer->clear();
    m_verdict->clear();
    resume();
}

void CoursePanel::check()
{
    const Exercise& exercise = lesson().exercises.at(m_exercise);
    const auto given = textbook::parseScore(m_answer->text());
    if (given == exercise.answerIn(*textbook::record(exercise.problem.read()))) {
        showAnswer(tr("Right! %1").arg(exercise.working));
        if (++m_rightAnswers == std::ssize(lesson().exercises))
            markDone();
        return;
    }
    m_answer->setFocus();
    m_answer->selectAll();
    m_verdict->say(given ? tr("Not quite. %1").arg(exercise.working)
                         : tr("Type a whole number, such as 3 or -1."));
}

void CoursePanel::showAnswer(const QString& verdict)
{
    const Exercise& exercise = lesson().exercises.at(m_exercise);
    m_phase = Phase::Answered;
    m_trace = textbook::record(exercise.problem.read());
    m_step = m_trace->lastStep();
    m_answer->setText(QString::number(exercise.answerIn(*m_trace)));
    m_verdict->setText(verdict);
    resume();
}

void CoursePanel::goForward()
{
    const int next = m_phase == Phase::Watching ? 0 : m_exercise + 1;
    if (m_phase == Phase::Asked)
        showAnswer(lesson().exercises.at(m_exercise).working);
    else if (lesson().shown && m_step < m_trace->lastStep())
        Panel::goForward();
    else if (next < std::ssize(lesson().exercises))
        ask(next);
    else if (m_choice->currentIndex() + 1 < m_choice->count())
        m_choice->setCurrentIndex(m_choice->currentIndex() + 1);
    else
        emit finished();
}

void CoursePanel::goBack()
{
    if (lesson().shown && m_phase != Phase::Asked && m_step > 0)
        Panel::goBack();
    else if (m_phase != Phase::Watching && (lesson().shown || m_exercise > 0))
        startLesson();
    else
        m_choice->setCurrentIndex(std::max(0, m_choice->currentIndex() - 1));
}

void CoursePanel::resume()
{
    if (!m_trace) {
        startLesson();
        return;
    }
    const bool isWatching = m_phase == Phase::Watching;
    emit asking(m_phase == Phase::Asked || !lesson().shown);
    if (m_phase == Phase::Asked) {
        const auto [step, node] = lesson().exercises.at(m_exercise).askedAt(*m_trace);
        stepper().show(m_trace, step);
        tree().pointAt(stepper().cursor().node(node).path);
    } else {
        stepper().show(m_trace, m_step);
    }

    for (int index = 0; const Lesson& each : m_lessons) {
        const QString tick = m_done.contains(each.key) ? "  ✓" : "";
        m_choice->setItemText(index, QString("%1. %2").arg(index + 1).arg(each.title) + tick);
        ++index;
    }
    m_text->setText(SearchText::join(lesson().idea, isWatching ? lesson().aboutShown : QString()));
    m_question->setText(isWatching ? QString() : lesson().exercises.at(m_exercise).question);
    for (QWidget* part : QWidgetList{m_question, m_answer, m_verdict})
        part->setVisible(!isWatching);
    m_answer->setEnabled(m_phase == Phase::Asked);
    m_skip->setVisible(m_phase != Phase::Answered);
    const QString skipText =
        lesson().exercises.empty() ? tr("Next Lesson") : tr("Skip to the Question");
    m_skip->setText(isWatching ? skipText : tr("Show Me"));
    m_counts->setVisible(lesson().aid == Aid::Counts);
    m_tally->setText(tr("Lessons done: %1 of %2").arg(doneCount()).arg(m_lessons.size()));
    if (!m_choice->hasFocus())
        (m_phase == Phase::Asked ? static_cast<QWidget*>(m_answer) : m_next)->setFocus();
    const QString news = m_phase == Phase::Asked ? m_question->text() : m_verdict->text();
    announce(this, isWatching ? m_text->text() : news);
}

void CoursePanel::showStep()
{
    if (stepper().trace() != m_trace)
        return;
    m_step = stepper().step();
    m_next->setText(nextButtonText());
    showCode();
}

void CoursePanel::showCode()
{
    const bool isBestMove = lesson().aid == Aid::BestMove;
    const bool followsCode = isBestMove || lesson().aid == Aid::Minimax;
    const textbook::TraceCursor cursor = stepper().cursor();
    textbook::Code code;
    std::vector<int> marked;
    if (followsCode) {
        code = isBestMove ? textbook::bestMoveListing() : textbook::minimaxListing();
        // While minimax runs, get_ai_move waits in its call.
        constexpr int lineOfCall = 4;
        marked = isBestMove && cursor.step().node != 0 ? std::vector{lineOfCall}
                                                       : linesJustRun(code, cursor.current());
        m_stack->setText(tr("Call stack, with each call’s values:") + '\n' +
                         callStack(cursor, isBestMove).join('\n'));
    } else if (m_phase != Phase::Watching) {
        const Exercise& exercise = lesson().exercises.at(m_exercise);
        code = exercise.codeWithSlip();
        if (m_phase == Phase::Answered && !code.empty())
            marked = {exercise.wrongLine - 1};
    }
    m_listing->showCode(code, marked);
    m_listing->setFixedHeight(static_cast<int>(code.size() + 2) *
                              m_listing->fontMetrics().lineSpacing());
    m_listing->setVisible(!code.empty());
    m_stack->setVisible(followsCode && m_phase == Phase::Watching);
}

QString CoursePanel::nextButtonText() const
{
    if (lesson().aid == Aid::Checker)
        return tr("Check My Program");
    if (m_phase == Phase::Asked)
        return tr("Check");
    if (m_step < m_trace->lastStep())
        return tr("Step");
    if (m_phase == Phase::Watching || m_exercise + 1 < std::ssize(lesson().exercises))
        return tr("Ask Me");
    return m_choice->currentIndex() + 1 < m_choice->count() ? tr("Next Lesson") : tr("Finish");
}

} // namespace ttt::explorer
