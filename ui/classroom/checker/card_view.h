#pragma once

#include "classroom/checker/report.h"

#include <QTreeWidget>

namespace ttt::checker {

/// Each has a shape of its own, for those who cannot tell the colours apart.
QIcon iconFor(check::Status status);

/// The rows of a report card. Until the user chooses one, the one to mend first is current.
class CardView : public QTreeWidget {
    Q_OBJECT

public:
    explicit CardView(QWidget* parent = nullptr);

    void setReport(const check::Report& report);
    /// The name of the current row. Empty if there are none.
    QString currentRow() const;
    /// Lets the card choose the current row again.
    void forgetChoice() { m_chosen.clear(); }

private:
    QString m_chosen;
};

} // namespace ttt::checker
