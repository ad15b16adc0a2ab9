#pragma once

// What every JSON file of the project shares: its encoding, its limits and its envelope,
// {"format": "tictactoe-KIND", "version": N, ...}.

#include "formats/notation.h"

#include <QJsonObject>

namespace ttt {

/// A kind of file, and the version of it that this release writes. It reads all up to that one.
struct FileFormat {
    const char* name;
    int version;
};

inline constexpr FileFormat gameFormat{"tictactoe-game", 3};
inline constexpr FileFormat resumeFormat{"tictactoe-resume", 4};
inline constexpr FileFormat historyFormat{"tictactoe-history", 4};
inline constexpr FileFormat settingsFormat{"tictactoe-settings", 4};
inline constexpr FileFormat practiceFormat{"tictactoe-practice", 2};

constexpr qsizetype maxDocumentBytes = 1'000'000;

struct FileError {
    enum class Kind {
        CannotRead, ///< detail: the system's reason
        TooLarge,
        NotText,
        TooDeep,
        BadJson, ///< detail: the line number
        WrongFormat,
        NewerVersion, ///< detail: the version
        BadField,     ///< detail: the field's name
        UnknownRule,  ///< detail: its name
        BadGame       ///< notation says why
    };

    Kind kind = Kind::CannotRead;
    QString detail{};
    std::optional<NotationError> notation{};
};

/// Stops at the size limit, so a huge or endless file is refused at once.
Expected<QString, FileError> readTextFile(const QString& path,
                                          qsizetype mostBytes = maxDocumentBytes);

/// Checks the envelope. The result's field names are in lower case, however they were written.
Expected<QJsonObject, FileError> parseDocument(const QString& text, const FileFormat& format);

QJsonObject inEnvelope(QJsonObject content, const FileFormat& format);

/// A text value that is a keyword, with case and blanks evened out.
QString keyword(const QJsonValue& value);

} // namespace ttt
