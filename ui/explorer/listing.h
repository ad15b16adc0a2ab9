#pragma once

#include "learn/search/moment.h"

#include <QWidget>

namespace ttt::explorer {

/// The function that the search is in, as pseudocode, with the lines it has just run marked.
/// Like any program text it is not translated.
class Listing : public QWidget {
    Q_OBJECT

public:
    explicit Listing(QWidget* parent = nullptr);

    void setMoment(const textbook::Moment& moment);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct CodeLine {
        QString text;
        bool current = false;
    };

    static QList<CodeLine> linesAt(const textbook::Moment& moment);
    int lineHeight() const;

    QList<CodeLine> m_lines;
};

} // namespace ttt::explorer
