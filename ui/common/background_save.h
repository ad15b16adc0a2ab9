#pragma once

#include "storage/safe_write.h"

#include <functional>

class QWidget;

namespace ttt {

using FileWrite = std::function<std::optional<WriteError>()>;

/// Runs `write` off the GUI thread, after the earlier saves of `parent`, and shows `failure` with
/// the reason if it fails. Closing the window waits for it, and is called off if it fails.
/// `write` takes copies of what it needs.
void saveInBackground(QWidget* parent, const FileWrite& write, const QString& failure);

} // namespace ttt
