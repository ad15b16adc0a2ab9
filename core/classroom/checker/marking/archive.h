#pragma once

#include <QString>

#include <optional>

namespace ttt::check {

struct ArchiveLimits {
    qint64 bytes = 0; ///< Once unpacked.
    int entries = 0;
};

constexpr ArchiveLimits limitsForAStudent{200'000'000, 20'000};
constexpr ArchiveLimits limitsForAClass{2'000'000'000, 100'000};

/// By its name: zip, tar, 7z or rar.
bool isArchive(const QString& path);

/// Writes the archive's plain files into `folder`, and nothing outside it. Gives a sentence if it
/// is damaged or too large, and has then written only a part.
std::optional<QString> unpack(const QString& archive, const QString& folder, ArchiveLimits limits);

} // namespace ttt::check
