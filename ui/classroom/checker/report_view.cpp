#include "ui/classroom/checker/report_view.h"

#include "classroom/checker/card_text.h"
#include "classroom/checker/move_tally.h"
#include "ui/board/board_widget.h"
#include "ui/theme/scale.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QHeaderView>
#include <QPainter>
#include <QTextEdit>
#include <QTreeWidget>

namespace ttt::checker {

using check::Status;

namespace {

/// The row's example. The free cells have the learner's own names, and where the computer was to
/// move, their true values.
BoardPicture pictureOf(const check::Row& row)
{
    const check::Fault fault = row.faults.empty() ? check::Fault() : row.faults.front();
    BoardPicture picture{.marks = fault.board};
    if (fault.move) {
        picture.marks[Rules().indexOf(*fault.move)] = fault.choice->sideToMove();
        picture.annotations.blamed = fault.move;
    }
    for (const Cell cell : Rules().cells()) {
        const QString name = row.cellNames.value(Rules().indexOf(cell));
        if (picture.at(cell))
            continue;
        Annotations::Label& label = picture.annotations.labels[cell] = {name, name};
        if (fault.move) {
            label.value = -check::valueOf(fault.choice->result(cell));
            label.best = check::keepsValue(*fault.choice, cell);
        }
    }
    return picture;
}

} // namespace

QIcon iconFor(Status status)
{
    const Theme& theme = Theme::current();
    QPixmap pixmap(80, 80);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isJudged = status == Status::Pass || status == Status::Fail;
    painter.setPen(isJudged ? QPen(Qt::NoPen)
                            : QPen(theme.mutedText, 5,
                                   status == Status::Waiting ? Qt::DotLine : Qt::SolidLine));
    const QColor judged = status == Status::Pass ? theme.good : theme.bad;
    painter.setBrush(isJudged ? judged : theme.surface);
    painter.drawEllipse(QPoint(40, 40), 35, 35);
    painter.setPen(
        QPen(isJudged ? theme.surface : theme.mutedText, 9, Qt::SolidLine, Qt::RoundCap));
    if (status == Status::Pass)
        painter.drawLines(QList<QLine>{{24, 42, 35, 53}, {35, 53, 56, 29}});
    else if (status == Status::Fail)
        painter.drawLines(QList<QLine>{{27, 27, 53, 53}, {27, 53, 53, 27}});
    else if (status == Status::NotTried)
        painter.drawLine(27, 40, 53, 40);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

/// The rows of a report card. Until the user chooses one, the one to mend first is current.
class CardView : public QTreeWidget {
public:
    CardView()
    {
        setColumnCount(2);
        setHeaderHidden(true);
        setRootIsDecorated(false);
        setAllColumnsShowFocus(true);
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(0, QHeaderView::Stretch);
        header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        connect(this, &QTreeWidget::currentItemChanged, this, [this] { m_chosen = currentRow(); });
    }

    void setReport(const check::Report& report)
    {
        const QSignalBlocker blocker(this);
        const check::Row* shown =
            report.row(m_chosen) ? report.row(m_chosen) : report.firstToMend();
        // The items are changed in place, so that the focus and a screen reader stay where they
        // are.
        while (topLevelItemCount() > std::ssize(report.rows))
            delete takeTopLevelItem(topLevelItemCount() - 1);
        for (int index = 0; index < std::ssize(report.rows); ++index) {
            const check::Row& row = report.rows[index];
            QTreeWidgetItem* item =
                index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
            item->setData(0, Qt::UserRole, row.name);
            item->setIcon(0, iconFor(row.status));
            item->setText(0, titleOf(row));
            item->setText(1, row.status == Status::Waiting ? QString() : wordFor(row.status));
            item->setData(0, Qt::AccessibleTextRole, titleOf(row) + ", " + wordFor(row.status));
            item->setSizeHint(0, {0, fontMetrics().height() * 8 / 5});
            if (shown ? &row == shown : index + 1 == std::ssize(report.rows))
                setCurrentItem(item);
        }
    }

    /// The name of the current row. Empty if there are none.
    QString currentRow() const
    {
        return currentItem() ? currentItem()->data(0, Qt::UserRole).toString() : QString();
    }

    /// Lets the card choose the current row again.
    void forgetChoice() { m_chosen.clear(); }

private:
    QString m_chosen;
};

/// One row's sentence and evidence. All of it is plain text, since much is the learner's own.
class EvidenceView : public QTextEdit {
public:
    EvidenceView()
    {
        setReadOnly(true);
        setTabChangesFocus(true);
        setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        document()->setDocumentMargin(space::small);
    }

    /// It keeps its scroll position if nothing has changed.
    void setParagraphs(const QString& heading, const std::vector<check::Paragraph>& paragraphs)
    {
        QString all = heading + Theme::current().window.name();
        for (const check::Paragraph& paragraph : paragraphs)
            all += paragraph.text;
        if (std::exchange(m_shown, all) == all)
            return;

        clear();
        QTextCursor cursor(document());
        QTextCharFormat strong;
        strong.setFontWeight(QFont::DemiBold);
        cursor.setBlockFormat({});
        cursor.insertText(heading, strong);
        for (const check::Paragraph& paragraph : paragraphs) {
            QTextBlockFormat block;
            QTextCharFormat letters;
            block.setTopMargin(paragraph.isCode ? space::tight : space::medium);
            if (paragraph.isCode) {
                block.setBackground(Theme::current().window);
                letters.setFontFamilies(
                    QFontDatabase::systemFont(QFontDatabase::FixedFont).families() +
                    QStringList("monospace"));
            }
            cursor.insertBlock(block, letters);
            cursor.insertText(QString(paragraph.text).replace('\n', QChar::LineSeparator));
        }
        moveCursor(QTextCursor::Start);
    }

private:
    QString m_shown;
};

ReportView::ReportView()
    : m_card(new CardView), m_evidence(new EvidenceView), m_board(new BoardWidget),
      m_underBoard(new QVBoxLayout)
{
    m_card->setObjectName("card");
    m_card->setAccessibleName(tr("Report card"));
    m_evidence->setObjectName("evidence");
    m_evidence->setAccessibleName(tr("Evidence"));
    m_evidence->setAcceptDrops(false);
    m_board->setAnimated(false);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(space::medium);
    columns->addWidget(m_card, 5);
    columns->addWidget(m_evidence, 8);
    columns->addLayout(m_underBoard, 5);
    m_underBoard->addWidget(m_board, 1);
    connect(m_card, &CardView::currentItemChanged, this, &ReportView::showRow);
}

void ReportView::setReport(const check::Report& report)
{
    m_report = report;
    m_card->setReport(report);
    showRow();
}

void ReportView::forgetChoice()
{
    m_card->forgetChoice();
}

void ReportView::showRow()
{
    const check::Row* current = m_report.row(m_card->currentRow());
    const check::Row row = current ? *current : check::Row();
    std::vector<check::Paragraph> paragraphs = evidenceOf(row);
    if (const QString refusals = refusalsOf(m_report); !refusals.isEmpty())
        paragraphs.push_back({refusals});
    m_evidence->setParagraphs(row.status == Status::Waiting ? check::dutyOf(row.name) : row.detail,
                              paragraphs);
    m_board->setPicture(pictureOf(row));
    emit rowShown();
}

std::optional<Position> ReportView::exampleChoice() const
{
    const check::Row* row = m_report.row(m_card->currentRow());
    return row && !row->faults.empty() ? row->faults.front().choice : std::nullopt;
}

} // namespace ttt::checker
