#include "ui/classroom/checker/pages/console_page.h"

#include "classroom/checker/check_text.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ttt::checker {

ConsolePage::ConsolePage(QWidget* parent)
    : QWidget(parent), m_advice(new PlainLabel), m_output(new QPlainTextEdit),
      m_input(new QLineEdit)
{
    m_output->setObjectName("output");
    m_output->setReadOnly(true);
    m_output->setTabChangesFocus(true);
    m_output->setLineWrapMode(QPlainTextEdit::NoWrap);
    QFont code = font();
    code.setFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
    code.setStyleHint(QFont::Monospace);
    m_output->setFont(code);
    m_input->setObjectName("input");

    auto* column = new QVBoxLayout(this);
    auto* buttons = new QHBoxLayout;
    column->addWidget(m_advice);
    column->addWidget(m_output, 1);
    column->addWidget(m_input);
    column->addLayout(buttons);
    m_done = addButton(buttons, "typed");
    m_restart = addButton(buttons, "restart");
    buttons->addStretch();

    connect(m_input, &QLineEdit::returnPressed, this, [this] {
        replay(m_typed + QStringList(m_input->text()));
        m_input->clear();
    });
    connect(m_restart, &QPushButton::clicked, this, [this] { replay({}); });
    connect(m_done, &QPushButton::clicked, this, [this] { emit answered(m_typed); });
    keepTranslated(this, [this] {
        m_advice->setText(
            tr("Answer your game’s questions here, until it asks for your first move."));
        m_output->setAccessibleName(tr("Output"));
        m_output->setPlaceholderText(tr("What the program prints appears here."));
        m_input->setAccessibleName(tr("Your answer"));
        m_input->setPlaceholderText(tr("Your answer"));
        m_done->setText(tr("Check from Here"));
        m_restart->setText(tr("Start Over"));
    });
    setCheck({});
}

bool ConsolePage::asksForHelp() const
{
    using Kind = ProgramProblem::Kind;
    const auto& problem = m_check.problem;
    return problem && problem->isAboutPlay() && problem->kind != Kind::NoGame &&
           problem->kind != Kind::LostTrack && problem->kind != Kind::TooSlow;
}

void ConsolePage::setCheck(const ProgramCheck& check)
{
    const bool hasChanged = check.output != m_check.output || asksForHelp();
    m_check = check;
    m_worker.cancel();
    for (QWidget* widget : QWidgetList{m_advice, m_input, m_done, m_restart})
        widget->setVisible(asksForHelp());
    if (hasChanged)
        m_output->setPlainText(CheckText::output(check.output));
    if (asksForHelp())
        replay(check.request.typed);
}

void ConsolePage::replay(const QStringList& typed)
{
    m_typed = typed;
    CheckRequest request = m_check.request;
    request.typed = typed;
    m_worker.start([request](const Worker::Job& job) { return transcriptOf(request, job.stop); },
                   [this](const QString& transcript) { showText(transcript); });
}

void ConsolePage::showText(const QString& text)
{
    m_output->setPlainText(text);
    m_output->moveCursor(QTextCursor::End);
    if (m_input->hasFocus())
        announce(this, text.trimmed().section('\n', -1));
}

} // namespace ttt::checker
