#pragma once

// What every JSON file of the project shares: its encoding, its limits and its envelope,
// {"format": "tictactoe-KIND", "version": N, ...}.

#include "formats/notation.h"

#include <QJsonObject>

namespace ttt {

/// A kind of file, and the newest version of it that this release reads. A file is written as the
/// oldest version that can express it, so that older releases open all they can play correctly.
struct FileFormat {
    const char* name;
    int newestVersion;
};

inline constexpr FileFormat gameFormat{"tictactoe-game", 3};
inline constexpr FileFormat resumeFormat{"tictactoe-resume", 3};
inline constexpr FileFormat historyFormat{"tictactoe-history", 3};
inline constexpr FileFormat settingsFormat{"tictactoe-settings", 3};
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
Expected<QByteArray, FileError> readSmallFile(const QString& path);

/// Reads UTF-8, and UTF-16 or UTF-32 after a byte-order mark.
Expected<QString, FileError> decodeText(const QByteArray& bytes);
/// The same, with a replacement character for whatever is not text.
QString decodeLoosely(const QByteArray& bytes);

/// Checks the envelope. The result's field names are in lower case, however they were written.
Expected<QJsonObject, FileError> parseDocument(const QString& text, const FileFormat& format);

QJsonObject inEnvelope(QJsonObject content, const FileFormat& format, int version);

/// A text value that is a keyword, with case and blanks evened out.
QString keyword(const QJsonValue& value);

} // namespace ttt
