#pragma once

#include "classroom/checker/report.h"

#include <QIcon>
#include <QWidget>

class QBoxLayout;

namespace ttt {
class BoardWidget;
}

namespace ttt::checker {

class CardView;
class EvidenceView;

/// Each has a shape of its own, for those who cannot tell the colours apart.
QIcon iconFor(check::Status status);

/// A report card, with the evidence and the board of its selected row.
class ReportView : public QWidget {
    Q_OBJECT

public:
    ReportView();

    /// The selection stays on the row that the user chose, until forgetChoice().
    void setReport(const check::Report& report);
    void forgetChoice();
    /// The position of the selected row's example, if the computer had a move to make there.
    std::optional<Position> exampleChoice() const;
    /// For buttons.
    QBoxLayout* underBoard() const { return m_underBoard; }

signals:
    void rowShown();

private:
    void showRow();

    check::Report m_report;
    CardView* m_card;
    EvidenceView* m_evidence;
    BoardWidget* m_board;
    QBoxLayout* m_underBoard;
};

} // namespace ttt::checker
