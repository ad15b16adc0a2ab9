#include "ui/classroom/explorer/quiz_page.h"

#include "ui/classroom/explorer/controls.h"
#include "ui/classroom/explorer/quiz_text.h"
#include "ui/classroom/explorer/search_text.h"
#include "ui/classroom/explorer/step_text.h"
#include "ui/classroom/explorer/tree_card.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace ttt::explorer {

using textbook::Question;

QuizPage::QuizPage(QWidget* parent)
    : QWidget(parent), m_tree(new TreeCard(m_stepper, Content::Results)),
      m_prompt(newLabel("prompt", 1.2, QFont::DemiBold)), m_verdict(newLabel("verdict", 1.1)),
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
    keepTranslated(this, [this] { setTexts(); });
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
        PlainLabel* label = newLabel("fieldName", 1.1);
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
        const auto number = textbook::parseScore(field->text().toStdString());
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
        m_isFirstTry = false;
        m_feedback = {Feedback::Kind::Wrong, *m_question, given};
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
    case Feedback::Kind::Wrong:
        return tr("Not quite. %1")
            .arg(SearchText::join(QuizText::slip(*trace(), m_feedback->question, m_feedback->given),
                                  working));
    case Feedback::Kind::Shown: return working;
    case Feedback::Kind::Unreadable: break;
    }
    return howToType;
}

} // namespace ttt::explorer
