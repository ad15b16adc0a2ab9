#include "ui/classroom/checker/card_view.h"

#include "classroom/checker/card_text.h"
#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QPainter>

namespace ttt::checker {

using check::Status;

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

CardView::CardView(QWidget* parent) : QTreeWidget(parent)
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

void CardView::setReport(const check::Report& report)
{
    const QSignalBlocker blocker(this);
    const check::Row* shown = report.row(m_chosen) ? report.row(m_chosen) : report.firstToMend();
    // The items are changed in place, so that the focus and a screen reader stay where they are.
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

QString CardView::currentRow() const
{
    return currentItem() ? currentItem()->data(0, Qt::UserRole).toString() : QString();
}

} // namespace ttt::checker
