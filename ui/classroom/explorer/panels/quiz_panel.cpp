#include "ui/classroom/explorer/panels/quiz_panel.h"

#include "ui/classroom/explorer/text/search_text.h"
#include "ui/classroom/explorer/text/step_text.h"
#include "ui/common/side_window.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace ttt::explorer {

namespace {

using textbook::Question;
using textbook::Trace;

/// The questions of "You Try" and the reasons for their answers, in the learner's language.
class QuizText {
    Q_DECLARE_TR_FUNCTIONS(QuizText)

public:
    static QString question(const Trace& trace, const Question& question);
    /// Says where to look, and gives no number.
    static QString nudge(const Trace& trace, const Question& question);
    /// Works the right answer out.
    static QString working(const Trace& trace, const Question& question);
    /// The usual mistake that leads to `given`, if it is one. Otherwise empty.
    static QString likelyMistake(const Trace& trace, const Question& question,
                                 const std::vector<int>& given);

private:
    static QString valueWorking(const Trace& trace, int step);
};

/// What each move that was searched has returned.
std::vector<int> returnedTo(const textbook::NodeView& node, const textbook::TraceCursor& cursor)
{
    std::vector<int> values;
    for (const textbook::NodeView& child : cursor.childrenOf(node)) {
        if (child.score)
            values.push_back(child.score->value);
    }
    return values;
}

QString QuizText::question(const Trace& trace, const Question& question)
{
    const textbook::TraceCursor cursor(trace, question.step);
    const textbook::NodeView node = cursor.current();
    const QString name = node.name().isEmpty() ? tr("the root") : SearchText::route(node);
    switch (question.kind) {
    case Question::Kind::WindowOnEntry:
        return tr("The search enters %1. What are α and β there?").arg(name);
    case Question::Kind::WindowAfterMove: {
        const textbook::NodeView child = cursor.backedUp();
        return tr("%1 returns %2 to %3. What are α and β there now?")
            .arg(child.name(), SearchText::number(child.score->value, node.state), name);
    }
    case Question::Kind::Prune:
        return tr("Some moves are left at %1. Prune them, or go on?").arg(name);
    case Question::Kind::Value: break;
    }
    if (node.isLeaf)
        return tr("%1 is a leaf. What is it worth?").arg(name);
    if (const auto original = cursor.originalOf(node)) {
        return tr("The table has %1 from searching %2. What does it return?")
            .arg(name, SearchText::route(*original));
    }
    return tr("The search leaves %1. What value does it return?").arg(name);
}

QString QuizText::nudge(const Trace& trace, const Question& question)
{
    const textbook::TraceCursor cursor(trace, question.step);
    const textbook::NodeView node = cursor.current();
    switch (question.kind) {
    case Question::Kind::WindowOnEntry: return tr("Look at α and β in the node above.");
    case Question::Kind::WindowAfterMove:
        return tr("Whose move is it here, and is the value that came back better for them?");
    case Question::Kind::Prune: return tr("Compare α with β at this node.");
    case Question::Kind::Value: break;
    }
    if (node.isLeaf)
        return tr("Look at the board, and at the key to the values below the tree.");
    if (cursor.originalOf(node))
        return tr("Look at what the earlier search returned.");
    return tr("Whose move is it here? Look at the values that came back from below.");
}

QString QuizText::working(const Trace& trace, const Question& question)
{
    const textbook::TraceCursor cursor(trace, question.step);
    const textbook::NodeView node = cursor.current();
    const auto number = [&](int value) { return SearchText::number(value, node.state); };
    const auto [alpha, beta] = cursor.step().window;
    switch (question.kind) {
    case Question::Kind::WindowOnEntry:
        return tr("A node starts with its parent’s α and β as they stand: α = %1 and β = %2.")
            .arg(number(alpha), number(beta));
    case Question::Kind::WindowAfterMove: {
        const textbook::Window before =
            textbook::TraceCursor(trace, question.stepBefore()).node(node.index).latest->window;
        const QString returned = number(cursor.backedUp().score->value);
        if (node.state.isMax()) {
            return tr("At a MAX node α = max(%1, %2) = %3, and β stays %4.")
                .arg(number(before.alpha), returned, number(alpha), number(beta));
        }
        return tr("At a MIN node β = min(%1, %2) = %3, and α stays %4.")
            .arg(number(before.beta), returned, number(beta), number(alpha));
    }
    case Question::Kind::Prune:
        if (alpha >= beta)
            return StepText::sentence({trace, question.step + 1});
        return tr("α = %1 is still below β = %2, so a move that is left could change the answer.")
            .arg(number(alpha), number(beta));
    case Question::Kind::Value: break;
    }
    return valueWorking(trace, question.step);
}

QString QuizText::valueWorking(const Trace& trace, int step)
{
    const textbook::TraceCursor cursor(trace, step);
    const textbook::NodeView node = cursor.current();
    const QString value = SearchText::number(node.score->value, node.state);
    if (node.isLeaf)
        return StepText::leaf(cursor, node);
    if (const auto original = cursor.originalOf(node))
        return tr("It returns what %1 returned: %2.").arg(SearchText::route(*original), value);
    QStringList values;
    for (const int each : returnedTo(node, cursor))
        values << SearchText::number(each, node.state);
    const QString rule = node.state.isMax()
                             ? tr("MAX returns the highest of the moves searched: max(%1) = %2.")
                             : tr("MIN returns the lowest of the moves searched: min(%1) = %2.");
    return rule.arg(values.join(", "), value);
}

QString QuizText::likelyMistake(const Trace& trace, const Question& question,
                                const std::vector<int>& given)
{
    const textbook::TraceCursor cursor(trace, question.step);
    const textbook::NodeView node = cursor.current();
    const textbook::Window window = cursor.step().window;
    const bool isMax = node.state.isMax();
    switch (question.kind) {
    case Question::Kind::WindowOnEntry:
        return given == std::vector{-textbook::infinity, textbook::infinity}
                   ? tr("α and β do not start afresh at each node.")
                   : QString();
    case Question::Kind::WindowAfterMove:
        if (isMax ? given.at(1) != window.beta : given.at(0) != window.alpha)
            return tr("Only MAX changes α, and only MIN changes β.");
        return {};
    case Question::Kind::Prune:
        return window.alpha == window.beta ? tr("A tie is enough to prune.") : QString();
    case Question::Kind::Value: break;
    }
    if (node.isLeaf)
        return given.at(0) == -node.score->value ? tr("Values are always for X.") : QString();
    const bool isOwnBound = given.at(0) == (isMax ? window.alpha : window.beta);
    return isOwnBound ? tr("A node returns the best that it found itself, not α or β.") : QString();
}

} // namespace

QuizPanel::QuizPanel(Stepper& stepper, TreeView& tree)
    : Panel(stepper, tree), m_prompt(addLabel(column(), "prompt", TextStyle::Strong))
{
    QBoxLayout* typed = addRow();
    m_value = addAnswerField(typed, "value", tr("Value"));
    m_alpha = addAnswerField(typed, "alpha", tr("Alpha"));
    m_beta = addAnswerField(typed, "beta", tr("Beta"));
    m_alpha->setPlaceholderText("α");
    m_beta->setPlaceholderText("β");
    typed->addStretch();
    const auto addAnswer = [this](QBoxLayout* row, const char* name, const QString& text,
                                  auto act) {
        QPushButton* button = addButton(row, name);
        button->setText(text);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    QBoxLayout* answers = addRow();
    m_check = addAnswer(answers, "check", tr("Check"), &QuizPanel::checkTyped);
    m_goOn = addAnswer(answers, "goOn", tr("Go On"), [this] { check({0}); });
    m_prune = addAnswer(answers, "prune", tr("Prune"), [this] { check({1}); });
    m_showMe = addAnswer(answers, "showMe", tr("Show Me"), &QuizPanel::goForward);
    m_goOn->hide(); // all four at once would widen the window
    m_prune->hide();
    m_verdict = addLabel(column(), "verdict");
    column()->addStretch();
    m_tally = addLabel(column(), "tally");
    m_tally->setMuted();
    m_another = addAnswer(column(), "another", tr("Another"), &QuizPanel::anotherWanted);

    connect(m_alpha, &QLineEdit::returnPressed, this,
            [this] { m_beta->setFocus(Qt::TabFocusReason); });
    connect(m_beta, &QLineEdit::returnPressed, this, &QuizPanel::checkTyped);
    connect(m_value, &QLineEdit::returnPressed, this, &QuizPanel::checkTyped);
}

void QuizPanel::setTrace(const SharedTrace& trace)
{
    m_trace = trace;
    m_question = textbook::nextQuestion(*trace);
    m_asked = m_rightFirstTime = 0;
    m_isFirstTry = true;
    m_verdict->setText(tr("Type a whole number, or inf or -inf for infinity."));
}

void QuizPanel::resume()
{
    emit asking(true);
    if (!m_trace)
        return;
    stepper().show(m_trace, m_question ? m_question->stepBefore() : m_trace->lastStep());
    if (m_question)
        tree().pointAt(textbook::TraceCursor(*m_trace, m_question->step).current().path);

    const bool asksToPrune = m_question && m_question->kind == Question::Kind::Prune;
    for (QLineEdit* field : {m_value, m_alpha, m_beta}) {
        field->clear();
        field->setVisible(fields().contains(field));
    }
    m_check->setVisible(!fields().isEmpty());
    m_goOn->setVisible(asksToPrune);
    m_prune->setVisible(asksToPrune);
    m_showMe->setVisible(m_question.has_value());
    m_prompt->setText(m_question ? QuizText::question(*m_trace, *m_question)
                                 : StepText::sentence(stepper().cursor()));
    m_tally->setText(tr("Right at the first try: %1 of %2").arg(m_rightFirstTime).arg(m_asked));
    if (fields().isEmpty())
        (asksToPrune ? m_goOn : m_another)->setFocus(Qt::TabFocusReason);
    else
        fields().first()->setFocus();
    announce(this, SearchText::join(m_verdict->text(), m_prompt->text()));
}

void QuizPanel::goForward()
{
    if (m_question)
        askNext(QuizText::working(*m_trace, *m_question));
}

QList<QLineEdit*> QuizPanel::fields() const
{
    if (!m_question || m_question->kind == Question::Kind::Prune)
        return {};
    return m_question->kind == Question::Kind::Value ? QList{m_value} : QList{m_alpha, m_beta};
}

void QuizPanel::checkTyped()
{
    std::vector<int> given;
    for (QLineEdit* field : fields()) {
        const auto number = textbook::parseScore(field->text());
        if (!number) {
            field->setFocus();
            field->selectAll();
            m_verdict->say(tr("Type a whole number, or inf or -inf for infinity."));
            return;
        }
        given.push_back(*number);
    }
    check(given);
}

void QuizPanel::check(const std::vector<int>& given)
{
    if (!m_question)
        return;
    const QString working = QuizText::working(*m_trace, *m_question);
    if (given == textbook::rightAnswer(*m_trace, *m_question)) {
        m_rightFirstTime += m_isFirstTry ? 1 : 0;
        askNext(tr("Right! %1").arg(working));
        return;
    }
    const QString help =
        std::exchange(m_isFirstTry, false) ? QuizText::nudge(*m_trace, *m_question) : working;
    m_verdict->say(
        tr("Not quite. %1")
            .arg(SearchText::join(QuizText::likelyMistake(*m_trace, *m_question, given), help)));
    if (!fields().isEmpty()) {
        fields().first()->setFocus();
        fields().first()->selectAll();
    }
}

void QuizPanel::askNext(const QString& verdict)
{
    ++m_asked;
    m_question = textbook::nextQuestion(*m_trace, m_question);
    m_isFirstTry = true;
    m_verdict->setText(verdict);
    resume();
}

} // namespace ttt::explorer
