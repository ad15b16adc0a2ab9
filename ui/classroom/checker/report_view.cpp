#include "ui/classroom/checker/report_view.h"

#include "ui/board/board_widget.h"
#include "ui/classroom/checker/card_view.h"
#include "ui/classroom/checker/evidence_view.h"
#include "ui/theme/scale.h"

#include <QBoxLayout>

namespace ttt::checker {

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
    m_evidence->setParagraphs(
        row.status == check::Status::Waiting ? check::dutyOf(row.name) : row.detail, paragraphs);
    m_board->setPicture(pictureOf(row));
    emit rowShown();
}

std::optional<Position> ReportView::exampleChoice() const
{
    const check::Row* row = m_report.row(m_card->currentRow());
    return row && !row->faults.empty() ? row->faults.front().choice : std::nullopt;
}

} // namespace ttt::checker
