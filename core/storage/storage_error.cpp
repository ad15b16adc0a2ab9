#include "storage/storage_error.h"

#include <QDir>

namespace ttt {

QString StorageError::message() const
{
    const QString file = QDir::toNativeSeparators(path);
    switch (kind) {
    case Kind::CannotWrite:
        return tr("%1 cannot be saved (%2). You can play on: it will be tried again, and what was "
                  "saved before is safe.")
            .arg(file, detail.isEmpty() ? tr("the disk is full, read-only or busy") : detail);
    case Kind::CannotRead:
        return tr("%1 cannot be read (%2). It is left as it is.").arg(file, detail);
    case Kind::Damaged:
        return tr("%1 was damaged. What could be read is kept, and the original is set aside as "
                  "%2.")
            .arg(file, QFileInfo(detail).fileName());
    case Kind::NotJson:
        return (line > 0 ? tr("%1 has a mistake at or just before line %2, so it starts afresh.")
                               .arg(file, QString::number(line))
                         : tr("%1 makes no sense, so it starts afresh.").arg(file)) +
               ' ' + tr("The original is set aside as %1.").arg(QFileInfo(detail).fileName());
    case Kind::NewerVersion: break;
    }
    return tr("%1 is from a newer Tic-Tac-Toe. It is left as it is, and nothing is saved to it.")
        .arg(file);
}

} // namespace ttt
