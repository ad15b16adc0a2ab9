#include "ui/classroom/checker/class_window.h"

#include "classroom/checker/card_text.h"
#include "classroom/checker/report_data.h"
#include "storage/safe_write.h"
#include "ui/classroom/checker/consent.h"
#include "ui/classroom/checker/report_view.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>

namespace ttt {

namespace {

constexpr int firstCheckColumn = 4;

} // namespace

ClassWindow::ClassWindow(QWidget* parent, const QString& path, check::CheckRequest request)
    : SideWindow(parent), m_request(std::move(request)), m_status(new PlainLabel),
      m_progress(new QProgressBar), m_table(new QTreeWidget), m_card(new checker::ReportView)
{
    const QString name = QFileInfo(QDir::cleanPath(path)).completeBaseName();
    setWindowTitle(name + " – " + tr("Submissions"));
    layOut();
    connect(m_table, &QTreeWidget::currentItemChanged, this, &ClassWindow::showCard);
    connect(m_run, &QPushButton::clicked, this, [this] {
        if (m_worker.isBusy())
            m_worker.cancel();
        else
            askBeforeMarking(this, [this] { mark(); });
        showTable();
    });
    connect(m_save, &QPushButton::clicked, this, [this, name] {
        askForFileToSave(this, tr("Save the Table"), tr("CSV files (*.csv)"), name + ".csv",
                         [this](const QString& file) { saveCsv(file); });
    });
    connect(m_feedback, &QPushButton::clicked, this, [this] {
        askForFolder(this, tr("Choose a Folder for the Pages"), [this](const QString& folder) {
            if (const auto problem = saveFeedback(m_reports, folder))
                warn(this, *problem);
            else
                m_status->say(tr("A page for each student is in “%1”.")
                                  .arg(QDir::toNativeSeparators(folder)));
        });
    });
    list(path);
    resizeInLines(this, 70, 42);
}

void ClassWindow::layOut()
{
    m_table->setObjectName("submissions");
    m_table->setAccessibleName(tr("Submissions"));
    m_table->setRootIsDecorated(false);
    m_table->setAllColumnsShowFocus(true);
    m_table->header()->setMaximumSectionSize(16 * roomyLineHeight(this));
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_status->setObjectName("status");
    m_status->setMinimumWidth(1);
    m_progress->setObjectName("progress");
    m_progress->setAccessibleName(tr("Checking…"));
    m_progress->setTextVisible(false);

    auto* column = new QVBoxLayout(this);
    auto* top = new QHBoxLayout;
    auto* splitter = new QSplitter(Qt::Vertical);
    column->addLayout(top);
    top->addWidget(m_status, 1);
    m_run = addButton(top, "run");
    m_save = addButton(top, "save", tr("Save as CSV…"));
    m_feedback = addButton(top, "feedback", tr("Save Feedback…"));
    column->addWidget(m_progress);
    column->addWidget(splitter, 1);
    splitter->addWidget(m_table);
    splitter->addWidget(m_card);
}

void ClassWindow::list(const QString& path)
{
    struct Listing {
        check::Roster roster;
        std::vector<check::Report> reports{};
        std::vector<int> waiting{};
    };
    const auto read = [path](const Worker::Job& job) -> Expected<Listing, QString> {
        const auto roster = check::rosterOf(path);
        if (!roster)
            return roster.error();
        Listing listing{*roster};
        for (const check::Student& student : roster->students) {
            if (job.stop.stop_requested())
                break;
            const auto files = whatWouldRun(student);
            if (files)
                listing.waiting.push_back(static_cast<int>(listing.reports.size()));
            check::Report& report = listing.reports.emplace_back(
                check::untried(files ? tr("It has not been checked yet.") : files.error()));
            report.student = student.name;
            report.program.file = files ? files->join(", ") : QString();
        }
        return listing;
    };
    m_worker.start(read, [this](const Expected<Listing, QString>& listing) {
        if (listing)
            std::tie(m_roster, m_reports, m_waiting) =
                std::tie(listing->roster, listing->reports, listing->waiting);
        showTable();
        m_status->say(listing ? m_status->text() : listing.error());
        m_table->setCurrentItem(m_table->topLevelItem(0));
        m_run->setFocus();
    });
    showTable();
}

void ClassWindow::mark()
{
    const auto work = [this, roster = m_roster, places = m_waiting,
                       request = m_request](const Worker::Job& job) {
        const auto markOne = [&](int index) {
            return check::mark(roster.students[places[index]], request, job.stop);
        };
        check::checkEach(static_cast<int>(places.size()), markOne, job.stop,
                         [&](int index, const check::Report& report) {
                             job.post([this, place = places[index], report] {
                                 m_reports[place] = report;
                                 std::erase(m_waiting, place);
                                 showRow(place);
                                 showTable();
                                 if (place == m_table->currentIndex().row())
                                     showCard();
                             });
                         });
        return true;
    };
    m_worker.start(work, [this](bool) {
        showTable();
        announce(this, m_status->text());
    });
    showTable();
}

void ClassWindow::showRow(int index)
{
    const check::Report& report = m_reports[index];
    QTreeWidgetItem* item = index < m_table->topLevelItemCount() ? m_table->topLevelItem(index)
                                                                 : new QTreeWidgetItem(m_table);
    const bool isWaiting = std::ranges::binary_search(m_waiting, index);
    item->setText(0, report.student);
    item->setText(1,
                  report.program.file.isEmpty() ? report.rows.front().detail : report.program.file);
    if (isWaiting)
        return;
    item->setText(2, resultOf(report));
    item->setText(3,
                  QString("%1/%2").arg(report.count(check::Status::Pass)).arg(report.rows.size()));
    for (int column = firstCheckColumn; const QString& name : std::as_const(m_checks)) {
        const check::Row* row = report.row(name);
        item->setIcon(column, row ? checker::iconFor(row->status) : QIcon());
        item->setData(column++, Qt::AccessibleTextRole,
                      row ? titleOf(*row) + ", " + wordFor(row->status) : QString());
    }
}

void ClassWindow::showTable()
{
    const auto all = static_cast<int>(m_reports.size());
    const auto waiting = static_cast<int>(m_waiting.size());
    if (std::exchange(m_checks, checksOf(m_reports)) != m_checks ||
        m_table->topLevelItemCount() < all) {
        QStringList titles{tr("Student"), tr("Program"), tr("Result"), tr("Passed")};
        for (const QString& name : std::as_const(m_checks))
            titles << check::titleOf({name});
        m_table->setHeaderLabels(titles);
        for (int index = 0; index < all; ++index)
            showRow(index);
    }
    const auto count = [this](bool isCorrect) {
        return std::ranges::count(m_reports, std::optional(isCorrect), &check::Report::isCorrect);
    };
    QString status =
        tr("Students: %L1. Still to check: %L2. Correct: %L3. Faulty: %L4. No verdict: %L5.")
            .arg(all)
            .arg(waiting)
            .arg(count(true))
            .arg(count(false))
            .arg(all - waiting - count(true) - count(false));
    if (!m_roster.skipped.isEmpty())
        status += ' ' + CheckText::tr("Skipped: %1.").arg(m_roster.skipped.join(", "));
    m_status->setText(all == 0 && m_worker.isBusy() ? tr("Reading the submissions…") : status);
    m_progress->setRange(0, all);
    m_progress->setValue(all - waiting);
    m_progress->setVisible(m_worker.isBusy());
    m_run->setText(m_worker.isBusy() ? tr("Cancel") : tr("Run the Checks"));
    m_run->setEnabled(waiting > 0);
    m_run->setDefault(waiting > 0 && !m_worker.isBusy());
    m_save->setEnabled(all > 0);
    m_feedback->setEnabled(all > 0);
}

void ClassWindow::showCard()
{
    m_card->forgetChoice();
    m_card->setReport(m_reports.at(m_table->currentIndex().row()));
}

void ClassWindow::saveCsv(const QString& path)
{
    if (const auto error = replaceFile(path, toCsv(m_reports).toUtf8()))
        warn(this, tr("“%1” could not be saved.").arg(QDir::toNativeSeparators(path)),
             error->reason);
    else
        m_status->say(tr("The table is in “%1”.").arg(QDir::toNativeSeparators(path)));
}

} // namespace ttt
