#pragma once

#include "storage/storage_error.h"

#include <QWidget>

namespace ttt {

class PlainLabel;

/// Tells of storage errors, and how a text was read, without interrupting play. Otherwise hidden.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    NoticeBar();

public slots:
    void report(const ttt::StorageError& error);
    /// Call it when saving works again.
    void withdrawWriteErrors();
    /// Shown once no error is waiting.
    void setNote(const QString& note);
    void clearNote() { setNote({}); }
    /// The player has gone on to something else. The notice goes, unless it says that saving fails.
    void moveOn();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showFirst();

    QList<StorageError> m_waiting; ///< Shown one at a time.
    QString m_note;
    PlainLabel* m_text;
};

} // namespace ttt
