#include "text/storage_text.h"

#include <QDir>

namespace ttt {

QString StorageText::of(const StorageError& error)
{
    const QString path = QDir::toNativeSeparators(error.path);
    switch (error.kind) {
    case StorageError::Kind::CannotWrite:
        return tr("%1 cannot be saved (%2). You can play on: it will be tried again, and what was "
                  "saved before is safe.")
            .arg(path,
                 error.detail.isEmpty() ? tr("the disk is full, read-only or busy") : error.detail);
    case StorageError::Kind::CannotRead:
        return tr("%1 cannot be read (%2). It is left as it is.").arg(path, error.detail);
    case StorageError::Kind::Damaged:
        return tr("%1 was damaged. What could be read is kept, and the original is set aside as "
                  "%2.")
            .arg(path, QFileInfo(error.detail).fileName());
    case StorageError::Kind::NotJson:
        return (error.line > 0 ? tr("%1 has a mistake in line %2, so it starts afresh.")
                                     .arg(path, QString::number(error.line))
                               : tr("%1 makes no sense, so it starts afresh.").arg(path)) +
               ' ' + tr("The original is set aside as %1.").arg(QFileInfo(error.detail).fileName());
    case StorageError::Kind::NewerVersion: break;
    }
    return tr("%1 is from a newer Tic-Tac-Toe. It is left as it is, and nothing is saved to it.")
        .arg(path);
}

} // namespace ttt
