#pragma once

#include "learn/search/trace_cursor.h"

#include <QWidget>

namespace ttt::explorer {

/// The function for a node, as pseudocode. If the search is there, the lines it has just run are
/// marked. Like any program text it is not translated.
class Listing : public QWidget {
    Q_OBJECT

public:
    explicit Listing(QWidget* parent = nullptr);

    void showNode(const textbook::TraceCursor& moment, const textbook::NodeView& node);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct CodeLine {
        QString text;
        bool current = false;
    };

    static QList<CodeLine> linesAt(const textbook::TraceCursor& moment,
                                   const textbook::NodeView& node);
    int lineHeight() const;

    QList<CodeLine> m_lines;
};

} // namespace ttt::explorer
