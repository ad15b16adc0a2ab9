#pragma once

// Who is in a class, and what each has handed in.

#include "rules/expected.h"

#include <QTemporaryDir>

#include <memory>

namespace ttt::check {

/// A folder, an archive or a file.
struct Upload {
    QString path;
    QString name; ///< As the student named it, before a learning platform did.
};

struct Student {
    QString name; ///< No other in the class has it.
    std::vector<Upload> uploads{};
};

struct Roster {
    QString folder;
    std::vector<Student> students{};           ///< By name.
    QStringList skipped{};                     ///< The names of hidden entries and the like.
    std::shared_ptr<QTemporaryDir> unpacked{}; ///< Holds `folder`, if the class came as an archive.
};

/// Each folder, archive or file directly in the folder or archive is one student, but for those
/// that Moodle or Canvas has named as one student's. The error is a sentence.
Expected<Roster, QString> rosterOf(const QString& path);

/// Puts the student's work into an empty folder, with its archives unpacked. Gives a sentence if
/// a part of it is missing there.
std::optional<QString> gather(const Student& student, const QString& folder);

} // namespace ttt::check
