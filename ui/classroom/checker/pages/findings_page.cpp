#include "ui/classroom/checker/pages/findings_page.h"

#include "classroom/checker/check_text.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QFontDatabase>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace ttt::checker {

namespace {

constexpr int placeOfTheGame = 1; // straight after the root cause

bool isSameEntry(const FindingsPage::Entry& first, const FindingsPage::Entry& second)
{
    const auto* one = std::get_if<check::Finding>(&first);
    const auto* other = std::get_if<check::Finding>(&second);
    if (!one || !other)
        return first.index() == second.index();
    return one->kind == other->kind && one->question.function == other->question.function;
}

} // namespace

FindingsPage::FindingsPage(QWidget* parent)
    : QWidget(parent), m_choice(new QComboBox), m_example(new PlainLabel), m_cause(new PlainLabel),
      m_lineLabel(new PlainLabel), m_line(new PlainLabel), m_summary(new PlainLabel),
      m_wrongCall(new PlainLabel), m_trace(new QTreeWidget)
{
    m_choice->setObjectName("findings");
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_example->setObjectName("example");
    m_cause->setObjectName("cause");
    setTextStyle(m_cause, TextStyle::Strong);
    m_lineLabel->setMuted();
    m_line->setObjectName("line");
    QFont code = font();
    code.setFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
    code.setStyleHint(QFont::Monospace);
    m_line->setFont(code);
    m_summary->setObjectName("summary");
    m_wrongCall->setObjectName("wrongCall");
    m_wrongCall->setMinimumWidth(1);
    m_trace->setObjectName("trace");
    m_trace->setFont(code);
    m_trace->setIndentation(14);
    m_trace->setMinimumHeight(9 * m_trace->fontMetrics().height());
    m_trace->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(m_summary);
    m_starter = addButton(column, "starter");
    column->addWidget(m_choice);
    for (PlainLabel* label : {m_example, m_cause, m_lineLabel, m_line}) {
        label->setMinimumWidth(1); // a long word of the program's must not widen the window
        column->addWidget(label);
    }
    m_copy = addButton(column, "copy");
    column->addWidget(m_wrongCall);
    column->addWidget(m_trace, 1);
    m_showGame = addButton(column, "showGame");
    for (QPushButton* button : {m_starter, m_copy, m_showGame})
        column->setAlignment(button, Qt::AlignLeft);
    column->addStretch();

    connect(m_choice, &QComboBox::currentIndexChanged, this, [this] {
        m_isUsersChoice = true;
        showCurrent();
    });
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(m_line->text()); });
    connect(m_starter, &QPushButton::clicked, this, [this] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const QString& language : starterLanguages()) {
            menu->addAction(language, this, [language] {
                QApplication::clipboard()->setText(starterIn(language));
            });
        }
        menu->popup(m_starter->mapToGlobal(m_starter->rect().bottomLeft()));
    });
    connect(m_showGame, &QPushButton::clicked, this, [this] {
        m_choice->setFocus();
        m_choice->setCurrentIndex(placeOfTheGame);
    });
    keepTranslated(this, [this] {
        m_showGame->setText(tr("Show the Game That Beats It"));
        m_choice->setAccessibleName(tr("Findings"));
        m_starter->setText(tr("Copy a Starter"));
        m_trace->setAccessibleName(tr("Its own search of this position"));
        m_trace->setHeaderLabels(CheckText::traceHeadings());
        m_copy->setText(tr("Copy the Line"));
        setCheck(ProgramCheck(m_check));
    });
}

void FindingsPage::setCheck(const ProgramCheck& check)
{
    const Entry chosen = m_isUsersChoice ? current() : Entry();
    m_check = check;
    const check::Report report = check.problem ? check::Report() : check.report;
    m_entries.assign(report.faults.begin(), report.faults.end());
    if (report.lostGame && !m_entries.empty())
        m_entries.emplace(m_entries.begin() + placeOfTheGame, *report.lostGame);
    if (report.isCorrect() && report.slowness)
        m_entries.emplace_back(*report.slowness);

    // The items are changed in place, so that an open list is not disturbed.
    const QSignalBlocker blocker(m_choice);
    const int count = static_cast<int>(m_entries.size());
    while (m_choice->count() > count)
        m_choice->removeItem(count);
    int shown = 0;
    for (int index = 0; index < count; ++index) {
        if (index == m_choice->count())
            m_choice->addItem({});
        m_choice->setItemText(
            index, QString("%1/%2  %3").arg(index + 1).arg(count).arg(titleOf(m_entries[index])));
        shown = isSameEntry(m_entries[index], chosen) ? index : shown;
    }
    m_choice->setCurrentIndex(shown);
    m_choice->setVisible(count > 0);
    m_isUsersChoice = shown > 0;
    showSummary();
    showCurrent();
}

void FindingsPage::showSummary()
{
    const auto& problem = m_check.problem;
    const bool needsABridge = problem && (problem->isAboutTheCall() || problem->isAboutPlay());
    QString summary;
    if (needsABridge) {
        summary =
            tr("Name the function that takes a board and gives a move, under Options. Or fill "
               "in a starter: a short bridge from the checker to your program.");
    } else if (!problem && m_check.report.isCorrect()) {
        summary = CheckText::whatWasChecked(m_check) + "\n\n" + CheckText::whatNext(m_check);
    }
    m_summary->setText(summary);
    m_summary->setVisible(!summary.isEmpty());
    m_starter->setVisible(needsABridge);
}

void FindingsPage::showTrace(const check::Trace& trace)
{
    m_wrongCall->setText(CheckText::wrongCall(trace));
    m_wrongCall->setVisible(trace.wrongCall() != nullptr);
    m_trace->setVisible(trace.calls.size() > 1);
    m_trace->clear();
    QList<QTreeWidgetItem*> callers{m_trace->invisibleRootItem()};
    for (const check::TracedCall& call : trace.calls) {
        callers.resize(call.depth + 1);
        auto* item = new QTreeWidgetItem(callers.last(), CheckText::traceRow(call));
        callers << item;
        item->setExpanded(true);
        if (call.isWrong)
            m_trace->setCurrentItem(item);
    }
}

FindingsPage::Entry FindingsPage::current() const
{
    return m_entries.empty() ? Entry() : m_entries.at(m_choice->currentIndex());
}

QString FindingsPage::titleOf(const Entry& entry) const
{
    const auto* finding = std::get_if<check::Finding>(&entry);
    return finding ? CheckText::headline(*finding, m_check) : tr("The shortest game that beats it");
}

void FindingsPage::showCurrent()
{
    const Entry entry = current();
    const auto* finding = std::get_if<check::Finding>(&entry);
    const auto* game = std::get_if<Game>(&entry);
    const QString aboutGame = game ? CheckText::lostGame(m_check) : QString();
    m_example->setText(finding ? CheckText::example(*finding, m_check) : aboutGame);
    m_cause->setText(finding ? CheckText::cause(*finding, m_check) : QString());
    m_line->setText(finding ? CheckText::reproduction(*finding, m_check) : QString());
    m_lineLabel->setText(CheckText::reproductionLabel(m_check));
    showTrace(finding ? finding->trace : check::Trace());
    m_cause->setVisible(!m_cause->text().isEmpty());
    for (QWidget* widget : QWidgetList{m_lineLabel, m_line, m_copy})
        widget->setVisible(finding != nullptr);
    m_showGame->setVisible(m_check.report.lostGame && finding);
    emit currentChanged();
}

} // namespace ttt::checker
