#pragma once

#include "classroom/minimax/python_listing.h"

#include <QPlainTextEdit>

namespace ttt::explorer {

/// The algorithm in Python, to read or copy, with the lines that the search has just run marked.
/// Like any program text it is not translated.
class Listing : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit Listing(QWidget* parent = nullptr);

    void setAlgorithm(textbook::Algorithm algorithm);
    /// Nothing is marked unless the search is at `node`.
    void showNode(const textbook::TraceCursor& cursor, const textbook::NodeView& node);
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showMarks();

    std::optional<textbook::Algorithm> m_algorithm;
    std::vector<textbook::CodeLine> m_code;
    std::vector<int> m_marked;
};

} // namespace ttt::explorer
