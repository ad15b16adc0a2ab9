#pragma once

#include "storage/storage_error.h"

#include <QWidget>

namespace ttt {

class PlainLabel;

/// Tells of trouble with stored data without interrupting play. Hidden until there is any.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    NoticeBar();

public slots:
    void report(const ttt::StorageError& error);
    /// Takes back the news that something cannot be saved.
    void withdrawWriteErrors();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showFirst();

    QList<StorageError> m_waiting; ///< Shown one at a time.
    PlainLabel* m_text;
};

} // namespace ttt
