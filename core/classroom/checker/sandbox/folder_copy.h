#pragma once

#include <QFileInfo>

namespace ttt::check {

// The limits of a copy.
constexpr qint64 largestFileCopied = 10'000'000;
constexpr qint64 mostBytesCopied = 50'000'000;
constexpr int mostFilesCopied = 2'000;

/// Whether it is hidden, made by a tool, or an environment of installed packages.
bool isClutter(const QFileInfo& entry);

/// Copies `needed`, if it is named, and then the other files of `source`, the nearest and smallest
/// first, within the limits. Clutter and links are left out. False if something could not be
/// written.
bool copyFolder(const QString& source, const QString& target, const QString& needed = {});

} // namespace ttt::check
