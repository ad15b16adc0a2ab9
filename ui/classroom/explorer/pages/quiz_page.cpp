#include "ui/classroom/explorer/pages/quiz_page.h"

#include "ui/classroom/explorer/text/search_text.h"
#include "ui/classroom/explorer/text/step_text.h"
#include "ui/classroom/explorer/widgets/cards.h"
#include "ui/classroom/explorer/widgets/controls.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QStringList>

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

QuizPage::QuizPage(QWidget* parent)
    : QWidget(parent), m_tree(new TreeCard(m_stepper, Content::Results)),
      m_prompt(newLabel("prompt", TextStyle::Strong)), m_verdict(newLabel("verdict")),
      m_tally(newLabel("tally")), m_value(newAnswerField("value")),
      m_alpha(newAnswerField("alpha")), m_beta(newAnswerField("beta"))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(newSplitter(m_tree, newScroller(newPanel())));

    connect(m_alpha, &QLineEdit::returnPressed, this, [this] {
        m_beta->setFocus();
        m_beta->selectAll();
    });
    connect(m_beta, &QLineEdit::returnPressed, this, &QuizPage::checkTyped);
    connect(m_value, &QLineEdit::returnPressed, this, &QuizPage::checkTyped);
    connect(m_check, &QPushButton::clicked, this, &QuizPage::checkTyped);
    connect(m_goOn, &QPushButton::clicked, this, [this] { check({0}); });
    connect(m_prune, &QPushButton::clicked, this, [this] { check({1}); });
    connect(m_showMe, &QPushButton::clicked, this, [this] {
        if (!m_question)
            return;
        ++m_asked;
        ask(textbook::nextQuestion(*trace(), m_question),
            Feedback{Feedback::Kind::Shown, *m_question});
    });
    connect(m_again, &QPushButton::clicked, this, [this] {
        if (trace())
            setTrace(SharedTrace(trace()));
    });
    connect(m_another, &QPushButton::clicked, this, &QuizPage::anotherWanted);
    setTexts();
}

QWidget* QuizPage::newPanel()
{
    auto* panel = new Card;
    QBoxLayout* column = newCardColumn(panel);
    column->setSpacing(10);
    const auto addRow = [column] {
        auto* row = new QHBoxLayout;
        column->addLayout(row);
        return row;
    };
    column->addWidget(m_prompt);
    QBoxLayout* fields = addRow();
    for (const auto& [field, name] :
         {std::pair(m_value, "v ="), std::pair(m_alpha, "α ="), std::pair(m_beta, "β =")}) {
        PlainLabel* label = newLabel("fieldName");
        label->setWordWrap(false);
        label->setText(name);
        m_fieldNames[field] = label;
        fields->addWidget(label);
        fields->addWidget(field);
    }
    fields->addStretch();
    QBoxLayout* answers = addRow();
    m_check = addButton(answers, "check");
    m_goOn = addButton(answers, "goOn");
    m_prune = addButton(answers, "prune");
    m_showMe = addButton(answers, "showMe");
    answers->addStretch();
    column->addWidget(m_verdict);
    column->addStretch();
    m_tally->setMuted();
    column->addWidget(m_tally);
    QBoxLayout* restarts = addRow();
    m_again = addButton(restarts, "again");
    m_another = addButton(restarts, "another");
    restarts->addStretch();
    return panel;
}

void QuizPage::setTrace(const SharedTrace& trace)
{
    m_stepper.setTrace(trace);
    m_asked = m_rightFirstTime = 0;
    ask(textbook::nextQuestion(*trace), std::nullopt);
}

void QuizPage::checkTyped()
{
    if (!m_question)
        return;
    const bool isValue = m_question->kind == Question::Kind::Value;
    std::vector<int> given;
    for (QLineEdit* field : isValue ? QList{m_value} : QList{m_alpha, m_beta}) {
        const auto number = textbook::parseScore(field->text());
        if (!number) {
            m_feedback = {Feedback::Kind::Unreadable, *m_question};
            field->setFocus();
            field->selectAll();
            m_verdict->say(feedbackText());
            return;
        }
        given.push_back(*number);
    }
    check(given);
}

void QuizPage::check(const std::vector<int>& given)
{
    if (!m_question)
        return;
    if (given != textbook::rightAnswer(*trace(), *m_question)) {
        m_feedback = {m_isFirstTry ? Feedback::Kind::Nudge : Feedback::Kind::Wrong, *m_question,
                      given};
        m_isFirstTry = false;
        if (m_question->kind != Question::Kind::Prune)
            focusAnswer();
        m_verdict->say(feedbackText());
        return;
    }
    ++m_asked;
    m_rightFirstTime += m_isFirstTry ? 1 : 0;
    ask(textbook::nextQuestion(*trace(), m_question), Feedback{Feedback::Kind::Right, *m_question});
}

void QuizPage::ask(std::optional<Question> question, std::optional<Feedback> feedback)
{
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_question = question;
    m_feedback = std::move(feedback);
    m_isFirstTry = true;
    m_stepper.goTo(question ? question->stepBefore() : m_stepper.lastStep());
    if (question)
        m_tree->view()->pointAt(textbook::TraceCursor(*trace(), question->step).current().path);

    const bool asksToPrune = question && question->kind == Question::Kind::Prune;
    const bool asksValue = question && question->kind == Question::Kind::Value;
    for (const auto& [field, name] : m_fieldNames) {
        const bool isAsked = question && !asksToPrune && asksValue == (field == m_value);
        field->clear();
        field->setVisible(isAsked);
        name->setVisible(isAsked);
    }
    m_check->setVisible(question && !asksToPrune);
    m_goOn->setVisible(asksToPrune);
    m_prune->setVisible(asksToPrune);
    m_showMe->setVisible(question.has_value());
    setTexts();
    if (hadFocus) {
        focusAnswer();
        announce(this, SearchText::join(m_verdict->text(), m_prompt->text()));
    }
}

void QuizPage::focusAnswer()
{
    if (!m_question) {
        m_another->setFocus();
    } else if (m_question->kind == Question::Kind::Prune) {
        m_goOn->setFocus(Qt::TabFocusReason);
    } else {
        QLineEdit* field = m_question->kind == Question::Kind::Value ? m_value : m_alpha;
        field->setFocus();
        field->selectAll();
    }
}

void QuizPage::setTexts()
{
    m_value->setAccessibleName(tr("Value"));
    m_alpha->setAccessibleName(tr("Alpha"));
    m_beta->setAccessibleName(tr("Beta"));
    m_check->setText(tr("Check"));
    m_goOn->setText(tr("Go On"));
    m_prune->setText(tr("Prune"));
    m_showMe->setText(tr("Show Me"));
    m_again->setText(tr("Start Again"));
    m_another->setText(tr("Another"));
    if (!trace())
        return;
    m_prompt->setText(m_question ? QuizText::question(*trace(), *m_question)
                                 : StepText::sentence(m_stepper.cursor()));
    m_verdict->setText(feedbackText());
    m_tally->setText(tr("Right at the first try: %1 of %2").arg(m_rightFirstTime).arg(m_asked));
}

QString QuizPage::feedbackText() const
{
    QString howToType = tr("Type a whole number, or inf or -inf for infinity.");
    if (!m_feedback)
        return m_question ? howToType : QString();
    QString working = QuizText::working(*trace(), m_feedback->question);
    switch (m_feedback->kind) {
    case Feedback::Kind::Right: return tr("Right! %1").arg(working);
    case Feedback::Kind::Nudge:
    case Feedback::Kind::Wrong:
        if (m_feedback->kind == Feedback::Kind::Nudge)
            working = QuizText::nudge(*trace(), m_feedback->question);
        return tr("Not quite. %1")
            .arg(SearchText::join(
                QuizText::likelyMistake(*trace(), m_feedback->question, m_feedback->given),
                working));
    case Feedback::Kind::Shown: return working;
    case Feedback::Kind::Unreadable: break;
    }
    return howToType;
}

} // namespace ttt::explorer
