#pragma once

// The programs in one student's work, as far as its files show them without being run.

#include "rules/expected.h"

#include <QStringList>

#include <optional>

namespace ttt::check {

struct StudentProgram {
    enum class Language { Python, C, Cpp, Java };

    Language language = Language::Python;
    QString file;          ///< The one that it starts from.
    QStringList sources{}; ///< For a compiler: that file, and those that it may need.
    QString mainClass{};
    bool isUtf8 = true;
};

/// By its suffix. Empty for any other file.
std::optional<StudentProgram::Language> languageOf(const QString& path);

/// The largest first, and no more than a few. Paths are relative to `folder`, in which a Java file
/// may get the name of its public class. The error is a sentence that says why there is none.
Expected<std::vector<StudentProgram>, QString> programsIn(const QString& folder);

} // namespace ttt::check
