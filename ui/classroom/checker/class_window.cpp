#include "ui/classroom/checker/class_window.h"

#include "classroom/checker/card_text.h"
#include "classroom/checker/class_check.h"
#include "classroom/checker/report_data.h"
#include "storage/safe_write.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace ttt {

ClassWindow::ClassWindow(QWidget* parent, const QString& folder, const QStringList& files,
                         const check::CheckRequest& request)
    : SideWindow(parent), m_folder(folder), m_reports(files.size()), m_table(new QTreeWidget),
      m_status(new PlainLabel), m_progress(new QProgressBar)
{
    m_table->setObjectName("submissions");
    m_table->setRootIsDecorated(false);
    m_table->setAlternatingRowColors(true);
    m_table->setColumnCount(3);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const QString& file : files) {
        const QString name = QDir::toNativeSeparators(QDir(folder).relativeFilePath(file));
        m_table->addTopLevelItem(new QTreeWidgetItem({name}));
    }
    m_table->setCurrentItem(m_table->topLevelItem(0));
    m_status->setObjectName("status");
    m_progress->setObjectName("progress");
    m_progress->setTextVisible(false);
    m_progress->setRange(0, static_cast<int>(files.size()));

    auto* column = new QVBoxLayout(this);
    auto* buttons = new QHBoxLayout;
    column->addWidget(m_status);
    column->addWidget(m_progress);
    column->addWidget(m_table, 1);
    column->addLayout(buttons);
    m_open = addButton(buttons, "open");
    m_save = addButton(buttons, "save");
    buttons->addStretch();
    m_cancel = addButton(buttons, "cancel");

    const auto openCurrent = [this, files] {
        emit fileChosen(files.at(m_table->currentIndex().row()));
    };
    connect(m_open, &QPushButton::clicked, this, openCurrent);
    connect(m_table, &QTreeWidget::itemActivated, this, openCurrent);
    connect(m_save, &QPushButton::clicked, this, [this] {
        askForFileToSave(this, tr("Save the Table"), tr("CSV files (*.csv)"),
                         QDir(m_folder).dirName() + ".csv",
                         [this](const QString& path) { saveCsv(path); });
    });
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_worker.cancel();
        showProgress();
    });

    m_worker.start(
        [this, files, request](const Worker::Job& job) {
            checkEach(files, request, job.stop,
                      [this, &job](int index, const check::Report& report) {
                          job.post([this, index, report] {
                              m_reports[index] = report;
                              showRow(index);
                              showProgress();
                          });
                      });
            return true;
        },
        [this](bool) {
            showProgress();
            announce(this, m_status->text());
        });
    setWindowTitle(QDir(m_folder).dirName() + " – " + tr("Submissions"));
    m_table->setHeaderLabels({tr("File"), tr("Result"), tr("Finding")});
    m_table->setAccessibleName(tr("Submissions"));
    m_progress->setAccessibleName(tr("Checking…"));
    m_open->setText(tr("Show Its Card"));
    m_save->setText(tr("Save as CSV…"));
    m_cancel->setText(tr("Cancel"));
    for (int index = 0; index < std::ssize(m_reports); ++index)
        showRow(index);
    showProgress();
    resizeInLines(this, 60, 30);
}

void ClassWindow::showRow(int index)
{
    if (const auto& report = m_reports[index]) {
        m_table->topLevelItem(index)->setText(1, resultOf(*report));
        m_table->topLevelItem(index)->setText(2, summaryOf(*report));
    }
}

void ClassWindow::showProgress()
{
    int correct = 0;
    int faulty = 0;
    int refused = 0;
    for (const auto& report : m_reports) {
        if (report && !report->isCorrect().has_value())
            ++refused;
        else if (report)
            ++(*report->isCorrect() ? correct : faulty);
    }
    const int done = correct + faulty + refused;
    m_status->setText(tr("%L1 of %L2 done. Correct: %L3. Faulty: %L4. No verdict: %L5.")
                          .arg(done)
                          .arg(m_reports.size())
                          .arg(correct)
                          .arg(faulty)
                          .arg(refused));
    m_progress->setValue(done);
    m_progress->setVisible(m_worker.isBusy());
    m_cancel->setVisible(m_worker.isBusy());
    m_save->setEnabled(done > 0);
}

void ClassWindow::saveCsv(const QString& path)
{
    std::vector<check::Report> done;
    for (int index = 0; index < std::ssize(m_reports); ++index) {
        if (m_reports[index])
            done.emplace_back(*m_reports[index]).program.file =
                m_table->topLevelItem(index)->text(0);
    }
    // Without a byte order mark, a spreadsheet may not take it for UTF-8.
    if (const auto error = replaceFile(path, (QChar(QChar::ByteOrderMark) + toCsv(done)).toUtf8()))
        warn(this, tr("“%1” could not be saved.").arg(QDir::toNativeSeparators(path)),
             error->reason);
}

} // namespace ttt
