#pragma once

#include "classroom/minimax/python_listing.h"

#include <QPlainTextEdit>

namespace ttt::explorer {

/// Python to read or copy. Like any program text it is not translated.
class Listing : public QPlainTextEdit {
    Q_OBJECT

public:
    Listing();

    /// `marked` are the places of the lines to light up.
    void showCode(const textbook::Code& code, const std::vector<int>& marked);

    QSize sizeHint() const override { return QSize(12, 4) * fontMetrics().height(); }

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showMarks();

    std::vector<int> m_marked;
};

} // namespace ttt::explorer
