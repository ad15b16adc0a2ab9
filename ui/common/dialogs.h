#pragma once

// Small window-modal dialogs. None of them blocks: each returns at once and answers by callback,
// so no nested event loop ever runs under a game in progress.

#include <QDialog>
#include <QImage>

#include <functional>

class QMenu;
class QToolButton;

namespace ttt {

/// Shows `text` and `detail` as plain text.
void warn(QWidget* parent, const QString& text, const QString& detail = {});

/// Runs `confirmed` only if the player presses the button called `verb`. Cancel is the default.
void confirm(QWidget* parent, const QString& question, const QString& detail, const QString& verb,
             const std::function<void()>& confirmed);

/// Offers each of `answers` as a button, and Cancel. `chosen` gets the place of the one pressed.
void askToChoose(QWidget* parent, const QString& question, const QString& detail,
                 const QStringList& answers, const std::function<void(int)>& chosen);

/// Asks for one short line of text.
void askForText(QWidget* parent, const QString& title, const QString& label,
                const std::function<void(const QString&)>& typed);

using FileChosen = std::function<void(const QString& path)>;
void askForFileToOpen(QWidget* parent, const QString& title, const QString& filter,
                      const FileChosen& chosen);
void askForFolder(QWidget* parent, const QString& title, const FileChosen& chosen);
/// A name that ends in none of the suffixes in `filter` gets that of the chosen type of file, or
/// else of `suggestedName`. An existing file is chosen only after a question.
void askForFileToSave(QWidget* parent, const QString& title, const QString& filter,
                      const QString& suggestedName, const FileChosen& chosen);

/// Asks where, then saves `picture` or says why it could not. A PNG, unless the name says
/// otherwise.
void exportPicture(QWidget* parent, const QImage& picture, const QString& suggestedName);

/// Makes a press on `button` open `menu`.
void attachMenu(QToolButton* button, QMenu* menu);

/// Gives a new window its first size, in multiples of its line height, within the screen.
void resizeInLines(QWidget* window, qreal width, qreal height);

} // namespace ttt
